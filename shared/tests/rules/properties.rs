use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;
use shared::{
    games::{
        chain::{Chain, links_newest_first},
        ingstr::Command,
    },
    language::Language,
    protocol::ServerMessage,
    registry::{GameKind, ParsedLine},
    room::{Room, Snapshot},
};

use crate::support::Game;

fn command(largest: usize) -> impl Strategy<Value = Command> {
    let (id, bound) = (0..=largest / 2, 0..=largest);
    prop_oneof![
        4 => (id.clone(), bound.clone(), bound).prop_map(|(string, low, high)| Command::Substring { string, low, high }),
        3 => (id.clone(), id.clone()).prop_map(|(first, second)| Command::Concat { first, second }),
        2 => id.clone().prop_map(|string| Command::Reverse { string }),
        4 => id.prop_map(|string| Command::Identify { string }),
        1 => prop_oneof![Just(Command::EndTurn), Just(Command::End)],
    ]
}

/// Lines, each with a seat; `None` is whoever's turn it is.
fn script(line: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<(Option<usize>, String)>> {
    prop::collection::vec((prop::option::weighted(0.15, 0..4_usize), line), 0..80)
}

fn letters(game: &Game) -> Vec<char> {
    let state = game.state();
    let mut letters: Vec<char> =
        format!("{}{}", state["field"], state["inventories"]).chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters
}

fn over_the_wire(message: &ServerMessage) -> ServerMessage {
    serde_json::from_str(&json!(message).to_string()).unwrap()
}

/// Plays a script, checking that a refusal changes nothing, that a client's view keeps up, and that the log replays.
fn follow(mut game: Game, script: Vec<(Option<usize>, String)>, after_each: impl Fn(&Game)) {
    let mut view: Snapshot = game.room.snapshot();
    for (seat, line) in script {
        let seat = seat.or(game.turn()).unwrap_or(0) % view.seats.len();
        if let Ok(update) = game.attempt_after(7, seat, &line) {
            let ServerMessage::Update(update) = over_the_wire(&ServerMessage::Update(update)) else { panic!() };
            view.advance(&update);
        }
        assert_eq!(view, game.room.snapshot(), "after {line}");
        after_each(&game);
    }
    let mut replayed = Room::new(view.setup.clone());
    for entry in &game.log {
        replayed.apply(serde_json::from_str(&json!(entry).to_string()).unwrap()).unwrap();
    }
    assert_eq!(
        over_the_wire(&ServerMessage::Snapshot(Box::new(replayed.snapshot()))),
        ServerMessage::Snapshot(Box::new(view))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() })]

    #[test]
    fn ingstr_conserves_letters_and_a_refusal_changes_nothing(
        players in 1..=4_usize,
        field in prop::collection::vec("CAT|TAC|RATS|STAR|[ARST]{3,6}", 1..6),
        script in script(prop_oneof![60 => command(6).prop_map(|command| command.to_string()), 1 => "resign"]),
    ) {
        let game = Game::ingstr(players, &field.join(" "));
        let dealt = letters(&game);
        follow(game, script, |game| assert_eq!(letters(game), dealt));
    }

    #[test]
    fn a_chain_stays_linked_and_a_refusal_changes_nothing(
        players in 1..=4_usize,
        script in script(prop_oneof![50 => "[abAB][abь-]{0,3}", 10 => "!!", 1 => "!#"]),
    ) {
        let game = Game::new(json!({ "game": "chain", "humans": players, "turn_seconds": 60, "options": { "undo_depth": 3 } }));
        follow(game, script, |game| {
            let room = game.room.snapshot();
            let words: Vec<String> = links_newest_first(room.events::<Chain>()).map(|link| link.word.to_lowercase()).collect();
            assert!(words.windows(2).all(|pair| pair[1].trim_end_matches(['ь', '-']).ends_with(&pair[0][..1])), "{words:?}");
            assert_eq!(words.iter().collect::<std::collections::HashSet<_>>().len(), words.len());
        });
    }

    #[test]
    fn commands_round_trip_through_text(command in command(usize::MAX)) {
        for line in [command.to_string(), format!(" {} ", command.to_string().to_uppercase().replace(' ', " \t "))] {
            prop_assert_eq!(GameKind::Ingstr.read(&line, Language::ENGLISH), Ok(ParsedLine::Command(command.into())));
        }
    }

    #[test]
    fn no_line_makes_an_error_that_could_disturb_a_terminal(line in "(help |!|cut )?(?s:.){0,30}") {
        for game in GameKind::ALL {
            let message = game.read(&line, Language::ENGLISH).err().map(|refusal| refusal.message).unwrap_or_default();
            prop_assert!(!message.contains(char::is_control));
        }
    }
}
