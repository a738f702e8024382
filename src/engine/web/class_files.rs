//! What a host prints and downloads about their people. The page posts its seat's token for each.

use std::io::{Cursor, Write};

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, web};
use askama::Template;
use serde::Deserialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::pages::{self, Answer, Problem};
use super::registry::Registry;
use super::requests::read;
use super::{assets, entrance, language, spreadsheet};
use crate::game::{Task, tasks_in};
use crate::room::{ClassList, Code, ListedMember, Refusal, Secret};
use crate::words::{Language, MESSAGES, Words, words};
use crate::work::Work;

#[derive(Template)]
#[template(path = "cards.html")]
struct Cards<'a> {
    language: Language,
    code: Code,
    way_in: Words,
    members: &'a [ListedMember],
}

#[derive(Deserialize)]
struct HostForm {
    token: Secret,
    /// The page's own, as a proxy may hide it.
    #[serde(default)]
    origin: String,
}

pub fn routes(config: &mut web::ServiceConfig) {
    let path = r"/r/{code}/{file:cards|code\.zip|progress\.csv|matches\.csv|season\.csv}";
    // Without a token it says how to get the file.
    config.route(path, web::post().to(serve)).route(path, read().to(serve));
}

/// A request that has been found to be a host's.
pub struct HostRequest {
    pub code: Code,
    pub token: Secret,
    origin: String,
    pub class: ClassList,
}

impl HostRequest {
    pub async fn check(request: &HttpRequest, form: &[u8]) -> Result<Self, Problem> {
        let code = pages::parse_code(request, request.match_info().query("code"))?;
        let not_host = || Problem::new(request, StatusCode::FORBIDDEN, Refusal::NotHost.into());
        let HostForm { token, origin } =
            serde_urlencoded::from_bytes(form).map_err(|_| not_host())?;
        let room = pages::look_up(request, code, std::slice::from_ref(&token)).await?;
        let class = room.with_room(|room| room.class_list(&token, language::of_page(request)));
        Ok(Self { code, token, origin, class: class.map_err(|_| not_host())? })
    }
}

async fn serve(request: HttpRequest, form: web::Bytes, registry: web::Data<Registry>) -> Answer {
    let host = HostRequest::check(&request, &form).await?;
    let (code, language) = (host.code, language::of_page(&request));
    let tasks = Vec::from_iter(tasks_in(registry.catalog));

    let file = request.match_info().query("file");
    let (headings, rows) = match file {
        "cards" => {
            let site = registry.site.seen_from(&host.origin).front_page();
            let way_in = words!("cards-way-in", site = site, code = code.as_str());
            let cards = Cards { language, code, way_in, members: &host.class.members };
            return Ok(pages::html(StatusCode::OK, cards));
        }
        "code.zip" => {
            let archive = archive(&read_all(&request, &host).await?);
            return Ok(attachment(file, code, "application/zip", archive));
        }
        "progress.csv" => progress(&read_all(&request, &host).await?, &tasks),
        "matches.csv" => host.class.matches,
        _ => standings(host.class),
    };
    let dialect = spreadsheet::Dialect::of(&request);
    let sheet = spreadsheet::table(headings, rows, language, dialect);
    Ok(attachment(file, code, dialect.content_type(), sheet))
}

/// Every pupil's work, or a problem, so that a file never lacks someone unnoticed.
pub async fn read_all<'a>(
    request: &HttpRequest,
    host: &'a HostRequest,
) -> Result<Vec<(&'a ListedMember, Work)>, Problem> {
    let mut all = Vec::new();
    for member in &host.class.members {
        let Some(id) = member.work else { continue };
        let work = entrance::shared::<Registry>(request).store.read_work(host.code, id).await;
        all.push((member, work.map_err(|fault| Problem::of_store(request, &fault))?));
    }
    Ok(all)
}

fn progress(pupils: &[(&ListedMember, Work)], tasks: &[&Task]) -> spreadsheet::Table {
    let goals = || tasks.iter().filter(|task| task.can_be_passed);
    let about = [words!("progress-passed"), words!("progress-task"), words!("progress-date")];
    let row = |(ListedMember { name, .. }, work): &(&ListedMember, Work)| {
        let passed = || goals().map(|task| u32::from(work.passed.contains(&task.id)));
        let task = tasks.iter().find(|task| Some(&task.id) == work.task.as_ref());
        let date = (!work.is_empty()).then(|| work.used.to_string().into());
        let about = [Some(passed().sum::<u32>().into()), task.map(|task| task.title.clone()), date];
        let about = about.map(Option::unwrap_or_default);
        (name.clone(), about.into_iter().chain(passed().map(Words::from)).collect())
    };
    let headings = about.into_iter().chain(goals().map(|task| task.title.clone()));
    (headings.collect(), pupils.iter().map(row).collect())
}

fn standings(class: ClassList) -> spreadsheet::Table {
    let headings = vec![words!("season-matches"), words!("season-wins"), words!("results-honours")];
    let rows = class.standings.into_iter().map(|(name, tally)| {
        (name, [tally.matches, tally.wins, tally.honours].map(Words::from).into())
    });
    (headings, rows.collect())
}

/// A folder for each pupil, with a file for each task. The number keeps a folder's name apart from others, and from
/// those that Windows forbids.
fn archive(pupils: &[(&ListedMember, Work)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for ((ListedMember { name, .. }, work), number) in pupils.iter().zip(1..) {
        let plain = name.as_str().replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
        for (task, text) in &work.texts {
            let path = format!("{number:02} {plain}/{task}.js");
            zip.start_file(path, SimpleFileOptions::default()).expect("each path is new");
            zip.write_all(text.text.as_bytes()).expect("writing to memory cannot fail");
        }
    }
    zip.finish().expect("writing to memory cannot fail").into_inner()
}

fn attachment(file: &str, code: Code, content_type: &str, body: Vec<u8>) -> HttpResponse {
    let name = file.replace('.', &format!("-{code}."));
    let disposition = header::ContentDisposition::attachment(name);
    HttpResponse::Ok().content_type(content_type).insert_header(disposition).body(body)
}
