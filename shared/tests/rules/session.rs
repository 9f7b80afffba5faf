use serde_json::{Value, json};
use shared::{
    client::session::{SeatCredentials, Session, SessionEvent},
    engine,
    games::ingstr::Command,
    protocol::ServerMessage,
    registry,
};

use crate::support::Game;

fn synced(game: &Game) -> Session {
    let mut session = Session::new(Some(SeatCredentials { name: "Ada".into(), key: "k".into() }), Vec::new());
    assert_eq!(session.receive(ServerMessage::Snapshot(Box::new(game.room.snapshot()))), SessionEvent::Synced);
    session
}

fn frame(message: Value) -> ServerMessage {
    serde_json::from_value(message).unwrap()
}

#[test]
fn unanswered_commands_go_again_with_their_ids_until_answered() {
    let mut session = synced(&Game::ingstr(2, "ABC"));
    for id in ["a", "b"] {
        session.submit(id.into(), Command::Reverse { string: 0 }.into());
    }
    session.submit("c".into(), registry::Command::RESIGN);
    assert!(matches!(
        session.receive(frame(json!({ "type": "accepted", "id": "a", "rev": 3 }))),
        SessionEvent::Accepted(_)
    ));
    assert_eq!(
        json!(session.greeting()),
        json!([
            { "type": "join", "name": "Ada", "key": "k" },
            { "type": "command", "id": "b", "rev": 3, "command": { "type": "reverse", "string": 0 } },
            { "type": "command", "id": "c", "command": { "type": "resign" } },
        ])
    );
}

#[test]
fn a_move_waits_for_the_one_before_and_is_dropped_if_that_is_refused() {
    let mut session = synced(&Game::ingstr(2, "ABC"));
    for id in ["a", "b"] {
        session.submit(id.into(), Command::Reverse { string: 0 }.into());
    }
    assert_eq!([session.outgoing().len(), session.outgoing().len()], [1, 0]);
    session.receive(frame(json!({ "type": "refused", "id": "a", "code": "stale", "message": "" })));
    assert!(session.outgoing().is_empty() && session.unanswered().is_empty());
}

#[test]
fn a_gap_is_noticed_and_what_is_unknown_is_ignored() {
    let mut session = synced(&Game::ingstr(2, "ABC"));
    assert_eq!(session.receive(frame(json!({ "type": "fireworks", "count": 3 }))), SessionEvent::Nothing);
    assert_eq!(session.receive(frame(json!({ "type": "update", "rev": 4, "events": [] }))), SessionEvent::Gap);
    session.receive(frame(json!({ "type": "update", "rev": 3, "events": [{ "type": "applause" }], "mood": "good" })));
    assert_eq!(session.room().unwrap().rev, 3);
}

#[test]
fn a_second_free_seat_keeps_the_rev_that_its_seat_was_read_at() {
    let mut session = synced(&Game::ingstr(2, "ABC"));
    for (id, seat) in [("a", 1), ("b", 2)] {
        session.submit(id.into(), engine::RoomCommand::FreeSeat { seat }.into());
    }
    assert_eq!(session.outgoing().len(), 1);
    session.receive(frame(json!({ "type": "accepted", "id": "a", "rev": 3 })));
    assert_eq!(
        json!(session.outgoing()),
        json!([{ "type": "command", "id": "b", "rev": 2, "command": { "type": "free_seat", "seat": 2 } }])
    );
}
