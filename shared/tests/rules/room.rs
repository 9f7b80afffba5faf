use serde_json::json;
use shared::{
    engine::{Level, Phase, RoomCommand},
    ids::RoomId,
    links::{Links, Reach},
    protocol::ServerInfo,
    room::{Fact, Header, Name, Room},
};

use crate::support::setup;

#[test]
fn a_room_is_checked_before_it_is_made() {
    for (request, message) in [
        (json!({ "game": "ingstr", "humans": 5 }), "humans must be from 1 to 4."),
        (json!({ "game": "chain", "humans": 0 }), "humans must be from 1 to 16."),
        (json!({ "game": "ingstr", "first": 2 }), "first must be from 0 to 1."),
        (json!({ "game": "ingstr", "turn_seconds": 0 }), "turn_seconds must be from 1 to 86400."),
    ] {
        assert_eq!(setup(request).unwrap_err().message, message);
    }
}

#[test]
fn a_room_keeps_the_rules_version_of_its_header() {
    let setup = setup(json!({ "game": "chain" })).unwrap();
    assert_eq!(Room::new(setup.clone()).rules_version(), Header::RULES);

    let older = Header::RULES - 1;
    let mut room = Room::from_header(Header { rules: older, ..Header::new(setup) });
    room.apply(Fact::Joined { name: "Ada".parse().unwrap(), key_hash: "k".into(), start: None }.into()).unwrap();
    // Changing the seats builds a new table.
    let command = RoomCommand::AddBot { level: Level::Easy }.into();
    room.apply(Fact::Played { seat: 0, id: "a".into(), command, verdict: None }.into()).unwrap();
    room.apply(room.next_to_start(None, &mut |_| 0).unwrap().into()).unwrap();
    assert_eq!((room.phase(), room.rules_version()), (Phase::Playing, older));
}

#[test]
fn a_name_is_one_line_of_visible_text() {
    let name = |typed: &str| typed.parse::<Name>().ok().map(|name| name.to_string());
    assert_eq!(name(" A\u{202e}da\u{1b}\n  <b>\u{9b}L "), Some("Ada <b>L".into()));
    assert_eq!(name("שרה 👩\u{200d}💻"), Some("שרה 👩\u{200d}💻".into()));
    for unfit in ["", " \t", "\u{200b}\u{3164}", &"x".repeat(41)] {
        assert_eq!(name(unfit), None);
    }
}

#[test]
fn a_room_code_may_be_typed_loosely() {
    assert_eq!("BCDFG-hjk 23".parse::<RoomId>().unwrap().as_str(), "bcdfghjk23");
    assert!(["bcdfg", "bcdfghjk2a", "бцдфг"].iter().all(|code| code.parse::<RoomId>().is_err()));
}

#[test]
fn an_invite_works_for_whoever_gets_it() {
    let invite = |public: Option<&str>, lan: Option<&str>, host: &str| {
        let mut server = ServerInfo::default();
        (server.public_url, server.lan_url) = (public.map(String::from), lan.map(String::from));
        let links = Links::new(&server, &format!("http://{host}/"), host, "bcdfghjk23".parse().unwrap());
        (links.invite.replace("/r/bcdfghjk23", ""), links.reach)
    };
    let lan = Some("http://192.0.2.5");
    assert_eq!(invite(None, None, "localhost"), ("http://localhost".into(), Reach::ThisComputer));
    assert_eq!(invite(None, lan, "[::1]"), ("http://192.0.2.5".into(), Reach::Network));
    assert_eq!(invite(None, lan, "games.test"), ("http://games.test".into(), Reach::Anyone));
    assert_eq!(invite(Some("https://games.test/x"), lan, "127.0.0.1"), ("https://games.test/x".into(), Reach::Anyone));
}
