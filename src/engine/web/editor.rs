//! The pages on which pupils write code. A game brings their contents.

use actix_web::http::StatusCode;
use actix_web::http::header::{CONTENT_SECURITY_POLICY, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, web};
use askama::Template;

use super::base_path::base_path;
use super::front::page_context;
use super::pages::{self, Answer, Problem};
use super::policy::Policy;
use super::requests::{page, read};
use super::{assets, entrance, language};
use crate::game::{Editor, PageContext, editor_in};
use crate::room::{Code, Secret};
use crate::words::{Language, MESSAGES, Words, words};

/// Makes a room for one, and goes on to its editor.
#[derive(Template)]
#[template(path = "alone.html")]
struct AlonePage {
    language: Language,
    title: String,
    contents: String,
}

/// The room's page, with the editor beside the game.
#[derive(Template)]
#[template(path = "editor.html")]
struct EditorPage<'a> {
    language: Language,
    chosen: Option<Language>,
    title: String,
    code: Code,
    page: &'a str,
    /// "code" or "make", which the addresses of its connections have after the room's.
    line: &'a str,
    panel: String,
}

#[derive(Template)]
#[template(path = "sandbox.html")]
struct Sandbox<'a> {
    script: &'a str,
    nonce: &'a str,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/code{slash:/?}", page(alone))
        .route("/code/sandbox", read().to(sandbox))
        .route("/r/{code}/{page:code}{slash:/?}", page(editor));
}

fn the_editor(request: &HttpRequest) -> Result<&'static Editor, Problem> {
    let editor = editor_in(pages::catalog(request)).map(|(_, editor)| editor);
    editor.ok_or_else(|| Problem::no_page(request))
}

async fn alone(request: HttpRequest) -> Answer {
    let editor = the_editor(&request)?;
    Ok(solo_page(&request, &editor.title, editor.solo))
}

async fn editor(request: HttpRequest) -> Answer {
    let editor = the_editor(&request)?;
    room_page(&request, &editor.title, editor.panel).await
}

pub fn solo_page(
    request: &HttpRequest,
    title: &Words,
    contents: fn(&PageContext) -> String,
) -> HttpResponse {
    let context = page_context(request);
    let (title, contents) = (context.say(title), contents(&context));
    pages::html(StatusCode::OK, AlonePage { language: context.language, title, contents })
}

pub async fn room_page(
    request: &HttpRequest,
    title: &Words,
    panel: fn(&PageContext) -> String,
) -> Answer {
    pages::in_room(request, |code, _| {
        let nonce = Secret::random(&mut rand::rng()).reveal().to_owned();
        let context = PageContext { room_code: code.to_string(), nonce, ..page_context(request) };
        let page = EditorPage {
            language: context.language,
            chosen: language::chosen(request),
            title: context.say(title),
            code,
            page: "",
            line: request.match_info().query("page"),
            panel: panel(&context),
        };
        under_policy(page, entrance::shared::<Policy>(request).with_styles(&context.nonce))
    })
    .await
}

async fn sandbox(request: HttpRequest) -> Answer {
    let (script, nonce) = (the_editor(&request)?.sandbox_script, Secret::random(&mut rand::rng()));
    Ok(under_policy(Sandbox { script, nonce: nonce.reveal() }, Policy::of_sandbox(nonce.reveal())))
}

fn under_policy(page: impl Template, policy: String) -> HttpResponse {
    let mut response = pages::html(StatusCode::OK, page);
    let policy = HeaderValue::try_from(policy).expect("a policy is plain text");
    response.headers_mut().insert(CONTENT_SECURITY_POLICY, policy);
    response
}
