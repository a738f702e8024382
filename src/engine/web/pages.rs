//! The HTML pages, and the redirects that lead from a form to a room.

use std::sync::Arc;

use actix_web::http::{StatusCode, header};
use actix_web::{FromRequest, HttpRequest, HttpResponse, ResponseError, web};
use askama::Template;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::base_path::base_path;
use super::calendar::today;
use super::front::FrontPage;
use super::guard::Guard;
use super::live_room::LiveRoom;
use super::registry::{CreateError, Registry};
use super::requests::{page, read};
use super::store::Fault;
use super::{assets, entrance, language, spreadsheet};
use crate::game::{Catalog, Form, RunningGame};
use crate::room::{Code, Games, Programs, Refusal, Room, Secret};
use crate::words::{Language, MESSAGES, Words, words};
use crate::work::{Excess, Link, LinkKey};

pub type Answer = Result<HttpResponse, Problem>;

#[derive(Template)]
#[template(path = "room.html")]
struct RoomPage<'a> {
    language: Language,
    chosen: Option<Language>,
    title: String,
    code: Code,
    /// "watch" or "replay", or nothing for the game itself.
    page: &'a str,
}

/// An error, shown as the front page with the cause on it, so that the visitor can try again at once.
#[derive(Debug, thiserror::Error)]
#[error("{status}")]
pub struct Problem {
    status: StatusCode,
    page: String,
}

#[derive(Deserialize)]
struct JoinForm {
    #[serde(default)]
    code: String,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("", page(front))
        .route("/", page(front))
        .route("/healthz", read().to(|| async { "ok\n" }))
        .route("/rooms", web::post().to(async |request: HttpRequest| propose_code(&request)))
        .route(
            "/join",
            read()
                .to(async |request: HttpRequest| join(&request, request.query_string().as_bytes())),
        )
        // The front page posts, as what is pasted there may be a private link.
        .route(
            "/join",
            web::post().to(async |request: HttpRequest, form: web::Bytes| join(&request, &form)),
        )
        .route("/r/{code}", web::post().to(create))
        .route("/r/{code}/watch.json", read().to(summary))
        .route("/r/{code}/results.csv", read().to(results))
        .route("/r/{code}{slash:/?}", page(room))
        .route("/r/{code}/{page:watch|replay}{slash:/?}", page(room));
}

pub async fn not_found(request: HttpRequest) -> Answer {
    Err(Problem::no_page(&request))
}

async fn front(request: HttpRequest) -> HttpResponse {
    html(StatusCode::OK, front_page(&request))
}

fn front_page(request: &HttpRequest) -> FrontPage<'static> {
    let (language, chosen) = (language::of_page(request), language::chosen(request));
    FrontPage { catalog: catalog(request), language, chosen, problem: None, typed_code: "" }
}

pub fn catalog(request: &HttpRequest) -> Catalog {
    entrance::shared::<Registry>(request).catalog
}

/// The browser posts its form again to the room's own address, so that a proxy which routes by
/// the code in the path sends the creation to the right server.
fn propose_code(request: &HttpRequest) -> HttpResponse {
    redirect(StatusCode::TEMPORARY_REDIRECT, address_of(Code::random(&mut rand::rng()), request))
}

/// The room's address, in the language that this request has chosen, if any.
fn address_of(code: Code, request: &HttpRequest) -> String {
    format!("{}/r/{code}{}", base_path(), language::query(language::chosen(request)))
}

async fn create(
    request: HttpRequest,
    code: web::Path<String>,
    form: web::Bytes,
    registry: web::Data<Registry>,
    guard: web::Data<Guard>,
) -> Answer {
    let code = parse_code(&request, &code)?;
    let problem = |status, words| Problem::new(&request, status, words);
    let bad = |cause| problem(StatusCode::BAD_REQUEST, cause);
    let form = Form::parse(&form).map_err(bad)?;
    let (source, link) =
        (form.verbatim("source").map(String::from), form.verbatim("link").map(String::from));
    let (mut room, secret) = new_room(code, form, registry.catalog).map_err(bad)?;
    if !guard.may_create(&request) {
        return Err(problem(StatusCode::TOO_MANY_REQUESTS, words!("problem-too-many-rooms")));
    }
    match (link, source) {
        _ if room.game_kind().studio.is_none() => {}
        (Some(key), _) => {
            let Link { key, source, .. } = follow(&request, &key).await?;
            room.play(source, Some(key)).map_err(bad)?;
        }
        (None, Some(source)) => {
            let bytes = source.len();
            room.play(source, None).map_err(bad)?;
            // The room keeps the code for as long as a pupil's work is kept.
            if !guard.may_add_work(&request, bytes) {
                return Err(problem(StatusCode::TOO_MANY_REQUESTS, Excess::Server.into()));
            }
        }
        (None, None) => {}
    }
    match registry.create(code, room).await {
        Ok(()) => {
            // Marks the room as known to this address, so that others' wrong guesses cannot lock its maker out.
            guard.note_answer(&request, code, true);
            Ok(redirect(
                StatusCode::SEE_OTHER,
                format!("{}#host={}", address_of(code, &request), secret.reveal()),
            ))
        }
        Err(CreateError::CodeTaken) => Ok(propose_code(&request)),
        Err(CreateError::ServerFull) => {
            Err(problem(StatusCode::SERVICE_UNAVAILABLE, words!("problem-server-full")))
        }
    }
}

/// Builds a room from the form, and returns it with the secret that makes its holder the host.
fn new_room(code: Code, form: Form, catalog: Catalog) -> Result<(Room, Secret), Words> {
    let programs = if form.switch("programs", false)? { Programs::Allowed } else { Programs::Off };
    let wants_seat = form.switch("seat", false)?;
    let (seed, is_class) = (rand::random(), form.switch("class", false)?);
    let is_for_one = form.switch("alone", false)?;
    let games =
        Games::new(catalog, RunningGame::from_form(catalog, form, is_class, seed)?, seed, []);

    let key = Secret::random(&mut rand::rng());
    let room = Room::new(code, &key, games, is_class, today(), rand::make_rng());
    let mut room = room.with_programs(programs).for_one(is_for_one);
    if !wants_seat {
        return Ok((room, key));
    }
    // A browser keeps the address that it is sent on to in its history. So the front page asks for the
    // token of a host's seat, which can be revoked, in place of the key.
    let token = Secret::random(&mut rand::rng());
    room.reserve_for_host(&key, &token);
    Ok((room, token))
}

fn join(request: &HttpRequest, form: &[u8]) -> Answer {
    let JoinForm { code } =
        fields(form).map_err(|cause| Problem::new(request, StatusCode::BAD_REQUEST, cause))?;
    let end = code.rsplit_once("/play/").and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
    if let Some(key) = end.and_then(LinkKey::parse) {
        let query = language::query(language::chosen(request));
        return Ok(redirect(
            StatusCode::SEE_OTHER,
            format!("{}/play/{}{query}", base_path(), key.as_str()),
        ));
    }
    Ok(redirect(StatusCode::SEE_OTHER, address_of(parse_code(request, &code)?, request)))
}

#[derive(Deserialize)]
struct RoomPath {
    code: String,
    #[serde(default)]
    page: String,
}

async fn room(request: HttpRequest) -> Answer {
    in_room(&request, |code, room| {
        let (language, chosen) = (language::of_page(&request), language::chosen(&request));
        let title = language.say(&room.map_or(&catalog(&request)[0], LiveRoom::game).title);
        let page = request.match_info().query("page");
        html(StatusCode::OK, RoomPage { language, chosen, title, code, page })
    })
    .await
}

/// Shows one of a room's pages, or redirects to it if the code is not spelt in its usual form.
///
/// An address that has guessed too much gets the page whether or not there is such a room. A host's key is only
/// sent when the page connects, and then still opens the room.
pub async fn in_room(
    request: &HttpRequest,
    show: impl FnOnce(Code, Option<&LiveRoom>) -> HttpResponse,
) -> Answer {
    let path = web::Path::<RoomPath>::extract(request).await.expect("the route has a code");
    let code = parse_code(request, &path.code)?;
    if code.as_str() != path.code {
        let rest = if path.page.is_empty() { String::new() } else { format!("/{}", path.page) };
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        return Ok(redirect(
            StatusCode::SEE_OTHER,
            format!("{}/r/{code}{rest}{query}", base_path()),
        ));
    }
    match look_up(request, code, &[]).await {
        Err(Problem { status: status @ StatusCode::TOO_MANY_REQUESTS, .. }) => {
            let mut page = show(code, None);
            *page.status_mut() = status;
            Ok(page)
        }
        found => Ok(show(code, Some(&*found?))),
    }
}

#[derive(Deserialize)]
struct KeyQuery {
    key: Option<Secret>,
}

async fn results(request: HttpRequest, code: web::Path<String>) -> Answer {
    let code = parse_code(&request, &code)?;
    let problem = |status, words| Problem::new(&request, status, words);
    let KeyQuery { key } =
        query(&request).map_err(|cause| problem(StatusCode::BAD_REQUEST, cause))?;
    let results = look_up(&request, code, key.as_slice()).await?.results(key.as_ref());
    let results = results.map_err(|refusal| problem(status_of(refusal), refusal.into()))?;
    let (game, results) =
        results.ok_or_else(|| problem(StatusCode::NOT_FOUND, words!("problem-no-results")))?;
    let dialect = spreadsheet::Dialect::of(&request);
    Ok(HttpResponse::Ok()
        .content_type(dialect.content_type())
        .insert_header(header::ContentDisposition::attachment(format!("results-{game}-{code}.csv")))
        .body(spreadsheet::csv(&results, language::of_page(&request), dialect)))
}

/// Serves `watch.json`. Any page may read it, as a scoreboard on another site must.
async fn summary(request: HttpRequest, code: web::Path<String>) -> HttpResponse {
    let refused = |refusal| (status_of(refusal), Words::from(refusal));
    let summary = async {
        let code = Code::parse(&code).map_err(|_| refused(Refusal::UnknownRoom))?;
        let key = query(&request).map(|KeyQuery { key }| key);
        let credentials = key.as_ref().map(Option::as_slice).unwrap_or_default();
        let room = entrance::look_up(&request, code, credentials).await.map_err(refused)?;
        let key = key.map_err(|cause| (StatusCode::FORBIDDEN, cause))?;
        room.summary(key.as_ref()).map_err(refused)
    };
    let (status, body) = match summary.await {
        Ok(summary) => (StatusCode::OK, summary),
        Err((status, cause)) => {
            (status, serde_json::json!({ "error": Language::ENGLISH.say(&cause) }))
        }
    };
    HttpResponse::build(status).insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")).json(body)
}

pub async fn look_up(
    request: &HttpRequest,
    code: Code,
    credentials: &[Secret],
) -> Result<Arc<LiveRoom>, Problem> {
    entrance::look_up(request, code, credentials).await.map_err(|refusal| {
        let typed = Words::verbatim(code.as_str());
        let words = match refusal {
            Refusal::UnknownRoom if entrance::shared::<Registry>(request).site.keeps_rooms => {
                words!("problem-no-room", code = typed)
            }
            Refusal::UnknownRoom => words!("problem-no-room-not-kept", code = typed),
            Refusal::TooManyGuesses => refusal.into(),
            _ if refusal.is_temporary() => words!("problem-room-unavailable"),
            _ => refusal.into(),
        };
        Problem::with_code(request, status_of(refusal), words, code.as_str())
    })
}

/// The game that a link with this key plays.
pub async fn follow(request: &HttpRequest, typed: &str) -> Result<Link, Problem> {
    let gone = || Problem::new(request, StatusCode::NOT_FOUND, words!("games-no-link"));
    let key = LinkKey::parse(typed).ok_or_else(gone)?;
    let link = entrance::shared::<Registry>(request).store.follow(&key).await;
    link.map_err(|fault| Problem::of_store(request, &fault))?.ok_or_else(gone)
}

/// Reads the query. Actix's extractor would answer a bad one in plain text of its own.
fn query<T: DeserializeOwned>(request: &HttpRequest) -> Result<T, Words> {
    fields(request.query_string().as_bytes())
}

fn fields<T: DeserializeOwned>(encoded: &[u8]) -> Result<T, Words> {
    serde_urlencoded::from_bytes(encoded).map_err(|error| {
        words!("problem-unreadable-address", cause = Words::verbatim(error.to_string()))
    })
}

fn status_of(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::UnknownRoom => StatusCode::NOT_FOUND,
        Refusal::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
        _ if refusal.is_temporary() => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::FORBIDDEN,
    }
}

pub fn parse_code(request: &HttpRequest, typed: &str) -> Result<Code, Problem> {
    Code::parse(typed)
        .map_err(|error| Problem::with_code(request, StatusCode::BAD_REQUEST, error.into(), typed))
}

fn redirect(status: StatusCode, to: String) -> HttpResponse {
    HttpResponse::build(status).insert_header((header::LOCATION, to)).finish()
}

pub fn html(status: StatusCode, page: impl Template) -> HttpResponse {
    HttpResponse::build(status).insert_header(header::ContentType::html()).body(page.to_string())
}

impl Problem {
    pub fn new(request: &HttpRequest, status: StatusCode, words: Words) -> Self {
        Self::with_code(request, status, words, "")
    }

    pub fn no_page(request: &HttpRequest) -> Self {
        Self::new(request, StatusCode::NOT_FOUND, words!("problem-no-page"))
    }

    pub fn of_store(request: &HttpRequest, fault: &Fault) -> Self {
        fault.report("reading work");
        Self::new(request, StatusCode::SERVICE_UNAVAILABLE, words!("problem-room-unavailable"))
    }

    fn with_code(
        request: &HttpRequest,
        status: StatusCode,
        words: Words,
        typed_code: &str,
    ) -> Self {
        let problem = language::of_page(request).say(&words);
        let page = FrontPage { problem: Some(&problem), typed_code, ..front_page(request) };
        Self { status, page: page.to_string() }
    }
}

impl ResponseError for Problem {
    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        response.insert_header(header::ContentType::html()).body(self.page.clone())
    }
}
