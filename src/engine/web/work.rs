//! Saves a pupil's work as they type. Like all of the editor's routes, this is for the pages of the same release.
//!
//! ```text
//! POST /r/CODE/code/work        an `EditorReport` in JSON; answers {"state": …, "reason": …, "games": …}
//! POST /r/CODE/code/work?all    the same, and the answer also has the whole "work"
//! ```
//!
//! The studio has `make` in place of `code`.
//!
//! | state | the editor is to |
//! |---|---|
//! | `saved` | drop its own copy of the changes |
//! | `not_kept` | say that this server will lose them, and offer the file |
//! | `not_yet` | send them again soon |
//! | `unreachable` | the same, and its press too |
//! | `refused` | keep them, and show the reason |
//! | `signed_out` | keep them for when their owner is back, and close |
//! | `room_gone` | the same, and offer the file if the server has lost the room |

use std::slice;

use actix_web::{HttpRequest, HttpResponse, web};
use serde_json::{Map, Value, json};

use super::guard::Guard;
use super::registry::Registry;
use super::store::NotSaved;
use super::{entrance, language};
use crate::room::{Code, EditorRefusal, EditorReport, Refusal};
use crate::words::{MESSAGES, Words, words};
use crate::work::{GameChange, Link, LinkKey, Work};

enum Failure {
    Unreachable,
    NotYet,
    Refused(Words),
    SignedOut,
    RoomGone,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config.route("/r/{code}/{page:code|make}/work", web::post().to(answer));
}

async fn answer(
    request: HttpRequest,
    body: web::Bytes,
    registry: web::Data<Registry>,
) -> HttpResponse {
    let say = |words: Words| language::of_page(&request).say(&words);
    let Ok(mut report) = serde_json::from_slice::<EditorReport>(&body) else {
        return HttpResponse::BadRequest()
            .json(json!({ "state": "refused", "reason": say(Refusal::Malformed.into()) }));
    };
    if let Some(GameChange::Share { key, .. }) = &mut report.update.game_change {
        *key = Some(LinkKey::random(&mut rand::rng()));
    }
    let answer: Value = match save(&request, &report, &registry).await {
        Ok(work) => json!({
            "state": if registry.site.keeps_rooms { "saved" } else { "not_kept" },
            "games": about_games(&work),
            "work": (request.query_string().split('&').any(|field| field == "all")).then_some(work),
        }),
        Err(Failure::Unreachable) => json!({ "state": "unreachable" }),
        Err(Failure::RoomGone) => {
            json!({ "state": "room_gone", "reason": say(words!("work-room-gone")) })
        }
        Err(Failure::NotYet) => json!({ "state": "not_yet" }),
        Err(Failure::Refused(reason)) => json!({ "state": "refused", "reason": say(reason) }),
        Err(Failure::SignedOut) => {
            json!({ "state": "signed_out", "reason": say(EditorRefusal::SignedOut.into()) })
        }
    };
    HttpResponse::Ok().json(answer)
}

/// What the host or another tab may have changed.
fn about_games(work: &Work) -> Value {
    let link = |(game, link): (&String, &Link)| {
        (game.clone(), json!({ "key": link.key, "allows_remix": link.allows_remix }))
    };
    json!({ "links": Map::from_iter(work.links.iter().map(link)), "deleted": work.deleted })
}

async fn save(
    request: &HttpRequest,
    report: &EditorReport,
    registry: &Registry,
) -> Result<Work, Failure> {
    let code = Code::parse(request.match_info().query("code")).map_err(|_| Failure::RoomGone)?;
    let room = entrance::open_room(request, slice::from_ref(&report.token)).await;
    let room = room
        .map_err(|it| if it.is_temporary() { Failure::Unreachable } else { Failure::RoomGone })?;
    if room.is_closed() {
        return Err(Failure::Unreachable);
    }
    room.with_room(|room| room.handle_editor(report)).map_err(|refusal| match refusal {
        EditorRefusal::SignedOut => Failure::SignedOut,
        _ => Failure::Refused(refusal.into()),
    })?;

    let may_add = |bytes| entrance::shared::<Guard>(request).may_add_work(request, bytes);
    let (store, quota) = (&registry.store, &registry.work_quota);
    let saved = async {
        let work = store.update_work((code, report.work), &report.update, quota, may_add).await?;
        if let Some(GameChange::Share { game, .. }) = &report.update.game_change
            && let Some(link) = work.links.get(game)
        {
            store.add_link(&link.key, (code, report.work)).await?;
        }
        Ok(work)
    };
    let saved = saved.await;
    // The host may have deleted the pupil or the room while this was being written.
    if !room.with_room(|room| room.has_work(report.work)) {
        let deleted = store.delete_work(code, report.work).await;
        deleted.unwrap_or_else(|fault| fault.report("deleting work"));
        return Err(Failure::SignedOut);
    }
    match saved {
        // Work that no stored record leads to would be lost in a crash.
        Ok(_) if !report.update.changes.is_empty() && !room.has_stored_owner_of(report.work) => {
            Err(Failure::NotYet)
        }
        Ok(work) => Ok(work),
        Err(NotSaved::Excess(excess)) => Err(Failure::Refused(excess.into())),
        Err(NotSaved::Fault(fault)) => {
            fault.report("saving work");
            Err(Failure::NotYet)
        }
    }
}
