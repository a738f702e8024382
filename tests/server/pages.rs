use std::process::Command;

use crate::harness::{PROGRAM, Server};

#[test]
fn a_room_is_created_under_its_own_code() {
    let server = Server::start();
    let form = [("game", " Stratego"), ("bots", "5")];
    let proposal = server.post("/rooms", &form);
    let room = proposal.location;
    assert_eq!(
        (proposal.status, room.len(), server.get(&room).status),
        (307, "/r/BKTRMX".len(), 404)
    );

    let created = server.post(&room, &form);
    assert_eq!(created.status, 303);
    assert!(
        created.location.strip_prefix(&format!("{room}#host=")).is_some_and(|key| key.len() > 20)
    );
    for page in ["", "/", "/watch"] {
        assert_eq!(server.get(&format!("{room}{page}")).status, 200);
    }

    let taken = server.post(&room, &form);
    assert!(taken.status == 307 && taken.location != room);
}

#[test]
fn a_typed_code_leads_to_its_room_or_to_the_cause() {
    let server = Server::start();
    for path in
        ["/join?code=bkt-rmx", "/join?code=https%3A%2F%2Fgames.example%2Fr%2FBKTRMX", "/r/bktrmx"]
    {
        assert_eq!(server.get(path).location, "/r/BKTRMX");
    }
    for (path, status, text) in [
        ("/r/BKTRMX", 404, "There is no room with the code BKTRMX"),
        ("/join", 400, "Type the room"),
        ("/join?code=BKTRM", 400, "6 letters, and that has 5"),
        ("/join?code=%22%3E%3Cb%3E", 400, r#"value="&#34;&#62;&#60;b&#62;""#),
        ("/nothing", 404, "There is no page"),
    ] {
        let answer = server.get(path);
        assert!(answer.status == status && answer.body.contains(text), "{path}: {}", answer.body);
    }
}

#[test]
fn a_page_is_in_the_browsers_language_unless_another_is_chosen_and_a_choice_follows_into_the_room()
{
    let server = Server::start();
    for (path, language, text) in [
        ("/", "sv", "Har du en kod?"),
        ("/?lang=da", "da", "Har du en kode?"),
        ("/?lang=+DA-dk", "da", r#"action="/rooms?lang=da""#),
        ("/?lang=xx", "sv", r#"action="/rooms""#),
        ("/join?code=B&lang=en", "en", "A code has 6 letters"),
        ("/r/BKTRMX", "sv", "Det finns inget rum"),
    ] {
        let page = server.ask("GET", path, ("Accept-Language", "fi, sv-SE;q=0.9, en;q=0.8")).body;
        assert!(
            page.contains(&format!(r#"<html lang="{language}""#)) && page.contains(text),
            "{path}"
        );
    }
    let room = server.post("/rooms?lang=da", &[]).location;
    assert!(server.post(&room, &[]).location.contains("?lang=da#host="));
    assert_eq!(server.get(&format!("/join?code={}&lang=da", &room[3..9])).location, room);
    let summary = server.ask("GET", "/r/BKTRMX/watch.json?lang=da", ("Accept-Language", "da")).body;
    assert!(summary.contains("There is no room"));
}

#[test]
fn a_bad_form_is_explained() {
    let server = Server::start();
    for (field, text) in [
        (("game", "chess"), "no such game"),
        (("bots", "16"), "from 0 to 15"),
        (("bots", "x"), "from 0 to 15"),
        (("first_to", "10"), "from 0 to 9"),
    ] {
        let answer = server.post("/r/BKTRMX", &[field]);
        assert!(answer.status == 400 && answer.body.contains(text), "{field:?}");
    }
}

#[test]
fn a_bad_query_gets_its_routes_own_kind_of_error() {
    let server = Server::start();
    let room = server.room();
    for (path, status) in [(&*room, 403), ("/r/BKTRMX", 404)] {
        let answer = server.get(&format!("{path}/watch.json?key=A&key=A"));
        let body: serde_json::Value = serde_json::from_str(&answer.body).unwrap();
        assert!(answer.status == status && body["error"].is_string(), "{body}");
    }
    for (path, status, text) in [
        ("/join?code=A&code=B".into(), 400, "The address cannot be read"),
        (format!("{room}/results.csv?key=A&key=A"), 400, "The address cannot be read"),
        (format!("{room}/results.csv?key=A"), 403, "Only the host"),
        (format!("{room}/results.csv"), 403, "Only the host"),
    ] {
        let answer = server.get(&path);
        assert!(
            answer.status == status && answer.body.contains("<html") && answer.body.contains(text),
            "{path}"
        );
    }
}

#[test]
fn simulate_reports_in_json() {
    let flags = ["simulate", "--rounds", "3", "--seed", "7", "--team-size", "2", "--json"];
    let report: serde_json::Value =
        serde_json::from_slice(&Command::new(PROGRAM).args(flags).output().unwrap().stdout)
            .unwrap();
    assert_eq!(
        ["purple", "green", "draws"]
            .iter()
            .map(|count| report[count].as_u64().unwrap())
            .sum::<u64>(),
        3
    );
    assert!(report["median_round_seconds"].as_f64().unwrap() > 10.0);
}

#[test]
fn pages_may_be_framed_only_by_the_sites_that_are_set() {
    for (settings, ending) in [
        (&[][..], "'self'"),
        (&[("EMBED_IN", "teams.microsoft.com")], "'self' https://teams.microsoft.com"),
    ] {
        let policy = Server::with(settings).get("/").policy;
        assert!(
            policy.starts_with("default-src 'self';")
                && policy.ends_with(&format!("frame-ancestors {ending}")),
            "{policy}"
        );
    }
}
