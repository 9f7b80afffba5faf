//! Lines typed into each game, by whoever has the turn.
#![no_main]

use serde_json::json;
use shared::{
    engine::ApplyError,
    language::Language,
    letters,
    registry::{Command, GameKind, Library, ParsedLine, Setup},
    room::{Fact, NewRoom, Room, Verdict},
};

fn open(game: GameKind) -> Room {
    let mut room = Room::new(Setup::new(NewRoom::of(game), &Library::default()).unwrap());
    for seat in 0..room.setup().seat_count {
        let start = room.start_if_last(None, &mut |bound| bound / 2);
        room.apply(Fact::Joined { name: "Ada".parse().unwrap(), key_hash: seat.to_string(), start }.into()).unwrap();
    }
    room
}

fn play(room: &mut Room, command: Command) {
    let command = command.normalised();
    assert_eq!(command.clone().normalised(), command, "a logged command is judged the same on replay");
    assert_eq!(serde_json::from_value::<Command>(json!(command)).unwrap(), command);
    let seat = room.snapshot().turn().unwrap_or(0);
    let played = |verdict| Fact::Played { seat, id: String::new(), command: command.clone(), verdict }.into();
    if let Err(ApplyError::Ask(word)) = room.apply(played(None)) {
        room.apply(played(Some(Verdict { is_word: word.len() % 2 == 1, fallback: false }))).ok();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in GameKind::ALL {
        let mut room = open(game);
        for line in text.lines() {
            match game.read(line, Language::ENGLISH) {
                Ok(ParsedLine::Command(command)) => play(&mut room, command),
                Ok(_) => {}
                Err(refusal) => assert!(!refusal.message.contains(|c: char| c.is_control()), "{refusal:?}"),
            }
        }
        let room = room.snapshot();
        let sketch = room.sketch(Some(0), Language::ENGLISH, 40);
        assert!(!sketch.iter().flatten().any(|(_, text)| text.contains(|c: char| c.is_control())));
        assert_eq!(letters::fold(&letters::fold(text)), letters::fold(text));
    }
});
