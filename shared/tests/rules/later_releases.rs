//! Clients read what a later release may send. Requests and stored logs are still read strictly.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use shared::{
    bots::Level,
    games::GameKind,
    language::Language,
    protocol::{ClientMessage, Lobby, NewRoom, Phase, Reason, Replay, ServerMessage, Snapshot, Summaries, Summary},
    room::{Header, Room},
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

fn add_unknown_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(add_unknown_keys),
        Value::Object(fields) => {
            fields.values_mut().for_each(add_unknown_keys);
            fields.insert("novelty".into(), json!({ "size": [1.5] }));
        }
        _ => {}
    }
}

/// One room in each phase.
fn rooms() -> [Room; 3] {
    let mut finished = Game::ingstr(2, "CAT DOG");
    finished.play(0, "identify 0; resign");
    [Room::new(setup(json!({ "game": "chain" })).unwrap()), Game::ingstr(2, "CAT").room, finished.room]
}

#[test]
fn unknown_keys_are_ignored_at_every_depth() {
    let games = [
        json!({ "game": "ingstr", "turn_seconds": 9, "options": { "letters": 20, "turns": 4 } }),
        json!({ "game": "chain", "bots": ["hard"], "options": { "shortest": 3 } }),
        json!({ "game": "interplayer" }),
    ];
    for room in games.map(|request| Game::new(request).room).into_iter().chain(rooms()) {
        let mut frame = frame(&room);
        add_unknown_keys(&mut frame);
        assert_eq!(snapshot(&frame), room.snapshot());
        assert_eq!(read::<Snapshot>(&frame).unwrap(), room.snapshot());
        assert_eq!(read::<Replay>(&json!({ "start": frame, "updates": [] })).unwrap().start, room.snapshot());
    }
}

#[test]
fn an_unknown_value_of_one_option_leaves_the_others() {
    let room = Game::chain(2, json!({ "shortest": 3 })).room;
    let mut frame = frame(&room);
    frame["options"]["undo_depth"] = json!("unlimited");
    assert_eq!(snapshot(&frame), room.snapshot());
}

#[test]
fn an_unknown_phase_is_inferred_from_the_rest() {
    for room in rooms() {
        let mut frame = frame(&room);
        frame["phase"] = json!("paused");
        assert_eq!(snapshot(&frame), room.snapshot());

        let summary = Summary::of("bcdfghjk23".parse().unwrap(), room.snapshot());
        let mut list = json!([summary]);
        list[0]["phase"] = json!("paused");
        assert_eq!(read::<Summaries>(&list).unwrap().0, [summary]);
    }
}

#[test]
fn a_bot_of_an_unknown_level_is_still_a_bot() {
    let mut frame = frame(&Game::new(json!({ "game": "chain", "humans": 1, "bots": ["easy", "hard"] })).room);
    frame["bots"][0] = json!("master");
    frame["seats"][1]["bot"] = json!("master");
    let room = snapshot(&frame);
    assert_eq!(room.setup.bots, [Level::Medium, Level::Hard]);
    assert_eq!(Vec::from_iter(room.seats.iter().map(|seat| seat.bot)), [None, Some(Level::Medium), Some(Level::Hard)]);

    let mut room = rooms()[0].snapshot();
    let events = json!([
        { "type": "seats_changed", "seat_count": 2, "bots": ["master"], "freed": null },
        { "type": "player_joined", "seat": 0, "name": "Ada" },
        { "type": "player_joined", "seat": 1, "name": "Razor", "bot": "master" },
    ]);
    advance(&mut room, events, Value::Null);
    assert_eq!((room.setup.humans(), room.name(1), room.seats[1].bot), (1, "Razor", Some(Level::Medium)));
}

#[test]
fn an_unknown_view_or_reason_leaves_the_seats_and_the_result() {
    let mut frame = frame(&Game::ingstr(2, "CAT").room);
    frame["state"] = json!({ "hexagons": [] });
    let mut room = snapshot(&frame);
    assert_eq!((&room.state, room.name(1)), (&None, "P1"));
    advance(&mut room, json!([{ "type": "applause" }]), json!({ "hexagons": [] }));
    assert_eq!(room.phase, Phase::Playing);
    advance(&mut room, json!([{ "type": "game_over", "winners": [1], "reason": "eclipse" }]), json!({}));
    let outcome = room.outcome.unwrap();
    assert_eq!((room.phase, outcome.winners, outcome.reason), (Phase::Over, vec![1], Reason::Unknown));
}

#[test]
fn lists_skip_unknown_games_and_a_snapshot_of_one_names_it() {
    let known = Summary::of("bcdfghjk23".parse().unwrap(), rooms()[0].snapshot());
    let mut list = json!([known, known]);
    list[0]["game"] = json!("chess");
    let lobby: Lobby = read(&json!({ "open": list, "live": list, "seeking": ["chess", "chain"] })).unwrap();
    assert_eq!(lobby.seeking, [GameKind::Chain]);
    for rooms in [lobby.open, lobby.live, read::<Summaries>(&list).unwrap().0] {
        assert_eq!(rooms, std::slice::from_ref(&known));
    }

    let mut frame = frame(&rooms()[0]);
    frame["game"] = json!("chess");
    assert!(read::<ServerMessage>(&frame).unwrap_err().to_string().contains("chess"));
}

#[test]
fn a_refusal_is_read_whatever_its_arguments() {
    let args = json!({ "rating": -1.5, "seats": [0], "rated": true });
    let frame = json!({ "type": "refused", "code": "too_strong", "message": "Too strong.", "args": args });
    let ServerMessage::Refused { refusal, .. } = read(&frame).unwrap() else { panic!("not a refusal") };
    assert_eq!(refusal.text(Language::ENGLISH), "Too strong.");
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
