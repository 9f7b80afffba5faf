//! What the `bots` and `deals` benchmarks both need to play ingStr under its real rules, with no server.

use std::{collections::BTreeSet, fs, path::Path};

use shared::{
    Seat,
    engine::{ApplyError, Phase, Vocabulary},
    registry::Command,
    room::{Fact, Room, Verdict},
};

/// The list as the server's build script has compiled it.
pub fn built_in_words(list: &str) -> Vocabulary {
    let folder = Path::new(env!("OUT_DIR")).join("data").join(list);
    assert!(folder.is_dir(), "there is no built-in list called {list}");
    let read = |name| fst::Set::new(fs::read(folder.join(name)).unwrap()).unwrap().stream().into_strs().unwrap();
    let everyday: BTreeSet<String> = read("everyday").into_iter().collect();
    Vocabulary::new(&read("words").iter().map(|word| (word, everyday.contains(word))).collect::<Vec<_>>())
}

/// `words` is the referee.
pub fn play_turn(room: &mut Room, seat: Seat, commands: Vec<Command>, words: &Vocabulary) {
    for command in commands {
        let played = |verdict| Fact::Played { seat, id: String::new(), command: command.clone(), verdict }.into();
        match room.apply(played(None)) {
            Err(ApplyError::Ask(word)) => {
                let is_word = words.find(&word).is_some_and(|found| words.is_word(found));
                room.apply(played(Some(Verdict { is_word, fallback: false }))).unwrap();
            }
            outcome => assert!(outcome.is_ok() || room.phase() == Phase::Over, "{outcome:?}"),
        }
    }
}

/// Of a game that is over. A tie counts half.
pub fn first_seats_share(room: &Room) -> f64 {
    let winners = room.snapshot().outcome.unwrap().winners;
    f64::from(winners.contains(&0)) / winners.len() as f64
}
