//! A round that is on while its room is read, stopped or taken over.

use futures_util::future::join_all;

use crate::harness::{Client, Server, signal, until};
use crate::storage::playing_until;
use crate::stores::Store;

const FLYING: &str = "You are a Core Commander";

/// Ida, against one bot. With her token.
async fn in_round(server: &Server) -> (String, Client, String) {
    let room =
        server.post("/r/BKTRMX", &[("bots", "1")]).location.split('#').next().unwrap().to_owned();
    let mut ida = server.enter(&room, None).await;
    let token = ida.token().await;
    ida.join(0, "Ida").await;
    ida.press("Core Commander", "").await;
    ida.until(FLYING).await;
    (room, ida, token)
}

#[tokio::test]
async fn no_reader_and_no_other_spelling_takes_a_room_from_its_server_or_gets_its_snapshot() {
    join_all(Store::both().await.map(async |store| {
        let (home, other) = (store.server(), store.server());
        let (room, mut ida, _) = in_round(&home).await;
        playing_until(&mut ida, "a snapshot", || store.has_snapshot()).await;
        let tenure = store.record(&room).unwrap()["tenure"].clone();
        for (path, status) in [
            ("/r/bktrmx/watch.json", 200),
            ("/r/8KT-RMX/watch.json", 200),
            ("/r/BKTRMX", 200),
            ("/r/BKTRMX/watch", 200),
            ("/r/bktrmx/results.csv", 403),
            ("/r/BKTRMX.round", 400),
            ("/r/BKTRMX/round", 404),
        ] {
            assert_eq!(
                [&home, &other].map(|server| server.get(path).status),
                [status; 2],
                "{path}"
            );
        }
        other.enter("/r/bktrmx", None).await.assert_refused("in capital letters").await;
        assert_eq!(
            (&store.record(&room).unwrap()["tenure"], other.metric("rooms")),
            (&tenure, 0.0)
        );
    }))
    .await;
}

#[tokio::test]
async fn a_round_goes_on_after_a_stop_a_kill_and_a_move_and_its_snapshot_goes_with_its_end() {
    join_all(Store::both().await.map(async |store| {
        let mut server = store.server();
        let (room, mut ida, token) = in_round(&server).await;
        playing_until(&mut ida, "a snapshot", || store.has_snapshot()).await;
        for stop in [Some("TERM"), Some("KILL"), None] {
            if let Some(name) = stop {
                signal(&server.process, name);
                until("the exit", || server.process.try_wait().unwrap().is_some()).await;
            }
            let next = store.server();
            ida = next.enter(&room, Some(&token)).await;
            assert!(
                ida.until(FLYING).await.to_string().contains("The game goes on in"),
                "{stop:?}"
            );
            server = next;
        }
        drop(ida);
        until("the snapshot to go", || !store.has_snapshot()).await;
    }))
    .await;
}
