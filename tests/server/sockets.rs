use std::collections::HashSet;

use futures_util::SinkExt;
use futures_util::future::join_all;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::harness::Server;

#[tokio::test]
async fn thirty_sockets_join_in_the_same_instant_and_each_gets_its_own_seat() {
    let server = Server::start();
    let room = server.room();
    let mut clients = join_all((0..30).map(|_| server.enter(&room, None))).await;
    let tokens = join_all(clients.iter_mut().enumerate().map(async |(number, client)| {
        let token = client.token().await;
        client.join(number % 2, "Kim").await;
        // Only those on a team see the teams, and only 30 seats make the 30th name.
        client.until("\"Kim 30").await;
        token
    }));
    assert_eq!(tokens.await.into_iter().collect::<HashSet<_>>().len(), 30);

    let mut late = server.enter(&room, None).await;
    late.until("Purple is full").await;
}

#[tokio::test]
async fn a_token_resumes_its_seat_on_a_new_socket() {
    let server = Server::start();
    let room = server.room();
    let mut first = server.enter(&room, None).await;
    let token = first.token().await;
    first.join(1, "Ida").await;
    first.until("Switch to Purple").await;

    let mut second = server.enter(&room, Some(&token)).await;
    second.until("\"Ida (you)\"").await;
    first.assert_refused("another tab").await;
    drop(second);
    server.enter(&room, Some(&token)).await.until("Switch to Purple").await;
}

#[tokio::test]
async fn a_bad_message_gets_its_answer_and_nobody_else_notices() {
    let server = Server::start();
    let room = server.room();
    let mut bystander = server.enter(&room, None).await;
    let piece =
        |kind, last| Message::Frame(Frame::message(vec![0; 1500], OpCode::Data(kind), last));
    for (messages, reason) in [
        (vec![Message::binary(vec![0xc1])], "cannot read"),
        (vec![Message::text("hello")], "cannot read"),
        (vec![Message::binary(vec![0; 2049])], "over 2048 bytes"),
        (vec![piece(Data::Binary, false), piece(Data::Continue, true)], "over 2048 bytes"),
    ] {
        for is_first in [true, false] {
            let mut client = match is_first {
                true => server.painter(&room).await,
                false => server.enter(&room, None).await,
            };
            for message in messages.clone() {
                client.socket.send(message).await.unwrap();
            }
            client.assert_refused(reason).await;
        }
    }
    bystander.join(0, "Ida").await;
    bystander.until("Switch to Green").await;
}

#[tokio::test]
async fn an_unknown_room_is_refused_and_an_old_painter_is_told_to_reload() {
    let server = Server::start();
    server.enter("/r/BKTRMX", None).await.assert_refused("no room with this code").await;
    let mut old = server.socket(&format!("{}/ws?protocol=0", server.room())).await;
    old.send(["anything"]).await;
    old.until("[-3]").await;
}
