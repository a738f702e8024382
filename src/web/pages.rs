//! The HTML pages, and the redirects that lead from a form to a room.

use std::sync::Arc;

use actix_web::http::{StatusCode, header};
use actix_web::{FromRequest, HttpRequest, HttpResponse, ResponseError, web};
use askama::Template;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::base_path::base_path;
use super::games::RoomForm;
use super::guard::Guard;
use super::live_room::LiveRoom;
use super::registry::{CreateError, Registry};
use super::requests::read;
use super::{assets, entrance, language, spreadsheet};
use crate::room::{Code, Refusal, Secret};
use crate::words::{Language, Words, words};

pub type Answer = Result<HttpResponse, Problem>;

#[derive(Template, Default)]
#[template(path = "front.html")]
struct FrontPage<'a> {
    language: Language,
    chosen: Option<Language>,
    problem: Option<&'a str>,
    typed_code: &'a str,
}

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

/// Shown as the front page with the cause on it, so that the next try is right there.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    status: StatusCode,
    language: Language,
    chosen: Option<Language>,
    message: String,
    typed_code: String,
}

#[derive(Deserialize)]
struct JoinQuery {
    #[serde(default)]
    code: String,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("", read().to(front))
        .route("/", read().to(front))
        .route("/healthz", read().to(|| async { "ok\n" }))
        .route("/rooms", web::post().to(async |request: HttpRequest| propose_code(&request)))
        .route("/join", read().to(join))
        .route("/r/{code}", web::post().to(create))
        .route("/r/{code}/watch.json", read().to(summary))
        .route("/r/{code}/results.csv", read().to(results))
        .route("/r/{code}{slash:/?}", read().to(room))
        .route("/r/{code}/{page:watch|replay}{slash:/?}", read().to(room));
}

pub async fn not_found(request: HttpRequest) -> Answer {
    Err(Problem::new(&request, StatusCode::NOT_FOUND, words!("problem-no-page")))
}

async fn front(request: HttpRequest) -> HttpResponse {
    let (language, chosen) = (language::of_page(&request), language::chosen(&request));
    html(StatusCode::OK, FrontPage { language, chosen, ..FrontPage::default() })
}

/// The browser posts its form again to the room's own address, so that a proxy which routes by
/// the code in the path sends the creation to the right server.
fn propose_code(request: &HttpRequest) -> HttpResponse {
    redirect(StatusCode::TEMPORARY_REDIRECT, address_of(Code::random(&mut rand::rng()), request))
}

/// In the language that this request has chosen, if any.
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
    let form: RoomForm = serde_urlencoded::from_bytes(&form).map_err(|error| {
        let cause = Words::verbatim(error.to_string());
        problem(StatusCode::BAD_REQUEST, words!("form-unreadable", cause = cause))
    })?;
    let game = form.choice().map_err(|error| problem(StatusCode::BAD_REQUEST, error.into()))?;
    if !guard.may_create(&request) {
        return Err(problem(StatusCode::TOO_MANY_REQUESTS, words!("problem-too-many-rooms")));
    }
    match registry.create(code, game, form.wants_seat()).await {
        Ok(secret) => {
            // From now on the room is known to this address, however much is guessed from it.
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

async fn join(request: HttpRequest) -> Answer {
    let query: JoinQuery =
        query(&request).map_err(|cause| Problem::new(&request, StatusCode::BAD_REQUEST, cause))?;
    Ok(redirect(StatusCode::SEE_OTHER, address_of(parse_code(&request, &query.code)?, &request)))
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
        let title = room.map_or_else(|| words!("stratego-name"), |room| room.game().title());
        let (title, page) = (language.say(&title), request.match_info().query("page"));
        html(StatusCode::OK, RoomPage { language, chosen, title, code, page })
    })
    .await
}

/// One of a room's pages; or first the way to it, if the code is spelt otherwise.
///
/// An address that has guessed too much gets the page whether or not there is such a room. A host's key
/// is not sent before the page connects, and can then still open it.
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

/// Any page may read it, as a scoreboard on another site must.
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

async fn look_up(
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
            _ if refusal.is_passing() => words!("problem-room-unavailable"),
            _ => refusal.into(),
        };
        Problem { typed_code: code.to_string(), ..Problem::new(request, status_of(refusal), words) }
    })
}

/// An extractor would answer a bad one in plain text of its own.
fn query<T: DeserializeOwned>(request: &HttpRequest) -> Result<T, Words> {
    serde_urlencoded::from_str(request.query_string()).map_err(|error| {
        words!("problem-unreadable-address", cause = Words::verbatim(error.to_string()))
    })
}

fn status_of(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::UnknownRoom => StatusCode::NOT_FOUND,
        Refusal::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
        _ if refusal.is_passing() => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::FORBIDDEN,
    }
}

fn parse_code(request: &HttpRequest, typed: &str) -> Result<Code, Problem> {
    Code::parse(typed).map_err(|error| Problem {
        typed_code: typed.into(),
        ..Problem::new(request, StatusCode::BAD_REQUEST, error.into())
    })
}

fn redirect(status: StatusCode, to: String) -> HttpResponse {
    HttpResponse::build(status).insert_header((header::LOCATION, to)).finish()
}

pub fn html(status: StatusCode, page: impl Template) -> HttpResponse {
    let page = page.render().expect("a page's values can all be written");
    HttpResponse::build(status).insert_header(header::ContentType::html()).body(page)
}

impl Problem {
    fn new(request: &HttpRequest, status: StatusCode, words: Words) -> Self {
        let (language, chosen) = (language::of_page(request), language::chosen(request));
        Self { status, language, chosen, message: language.say(&words), typed_code: String::new() }
    }
}

impl ResponseError for Problem {
    fn error_response(&self) -> HttpResponse {
        let &Self { status, language, chosen, ref message, ref typed_code } = self;
        html(status, FrontPage { language, chosen, problem: Some(message), typed_code })
    }
}
