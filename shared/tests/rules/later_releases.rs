//! Clients read what a later release may send. Requests and stored logs are still read strictly.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use shared::{
    engine::{Phase, Reason},
    protocol::{ClientMessage, ServerMessage},
    registry::GameKind,
    room::{Header, NewRoom, Room, Snapshot},
};

use crate::support::{Game, setup};

fn read<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    serde_json::from_str(&value.to_string())
}

fn frame(room: &Room) -> Value {
    json!(ServerMessage::Snapshot(Box::new(room.snapshot())))
}

fn snapshot(frame: &Value) -> Snapshot {
    let ServerMessage::Snapshot(snapshot) = read(frame).unwrap() else { panic!("not a snapshot: {frame}") };
    *snapshot
}

fn advance(room: &mut Snapshot, events: Value, state: Value) {
    let frame = json!({ "type": "update", "rev": room.rev + 1, "events": events, "state": state });
    let ServerMessage::Update(update) = read(&frame).unwrap() else { panic!("not an update: {frame}") };
    room.advance(&update);
}

#[test]
fn an_unknown_key_event_or_reason_leaves_the_seats_and_the_result() {
    let game = Game::ingstr(2, "CAT");
    let mut frame = frame(&game.room);
    frame["novelty"] = json!({ "size": [1.5] });
    let mut room = snapshot(&frame);
    assert_eq!(room, game.room.snapshot());
    advance(&mut room, json!([{ "type": "applause" }]), frame["state"].clone());
    assert_eq!(room.phase, Phase::Playing);
    advance(&mut room, json!([{ "type": "game_over", "winners": [1], "reason": "eclipse" }]), frame["state"].clone());
    let outcome = room.outcome.unwrap();
    assert_eq!((room.phase, outcome.winners, outcome.reason), (Phase::Over, vec![1], Reason::Unknown));
}

#[test]
fn requests_and_stored_logs_are_read_strictly() {
    for game in GameKind::ALL {
        let refusal = setup(json!({ "game": game, "options": { "novelty": 1 } })).unwrap_err();
        assert!(refusal.message.contains("unknown field `novelty`"), "{refusal}");

        let header = json!(Header::new(setup(json!({ "game": game })).unwrap()));
        assert!(read::<Header>(&header).is_ok());
        for (key, value) in [("options", json!({ "novelty": 1 })), ("bots", json!(["master"]))] {
            let mut header = header.clone();
            header["setup"][key] = value;
            assert!(read::<Header>(&header).is_err(), "{header}");
        }
    }
    assert!(read::<NewRoom>(&json!({ "game": "chain", "bots": ["master"] })).is_err());
    assert!(read::<NewRoom>(&json!({ "game": "chain", "novelty": 1 })).is_err());
    let add_bot = |level| json!({ "type": "command", "id": "a", "command": { "type": "add_bot", "level": level } });
    assert!(read::<ClientMessage>(&add_bot("hard")).is_ok() && read::<ClientMessage>(&add_bot("master")).is_err());
}
