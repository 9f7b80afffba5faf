//! Word chain with lives, sixteen seats and a clock that shortens.

use serde_json::json;
use shared::{engine::Phase, games::chain::shortened_turn_ms, room::Fact};

use crate::support::{Game, seeded_rng, setup};

fn party(players: usize) -> Game {
    Game::new(json!({ "game": "chain", "humans": players, "lives": 3, "turn_seconds": 15, "speed_up": true }))
}

/// Different for every number, and any may follow any other.
fn nth_word(number: usize) -> String {
    format!("a{}a", format!("{number:04}").bytes().map(|digit| char::from(digit + 49)).collect::<String>())
}

#[test]
fn a_timeout_costs_a_life_and_passes_the_turn() {
    let mut game = party(2);
    game.play(0, "cat").time_out();
    assert_eq!(
        (game.state()["lives"].take(), game.state()["letter"].take(), game.turn()),
        (json!([3, 2]), json!("t"), Some(0))
    );
    assert_eq!(game.refusal(0, "!undo").code, "cannot_undo");
    game.time_out().time_out().time_out();
    assert_eq!((game.state()["lives"].take(), game.room.phase()), (json!([1, 1]), Phase::Playing));
    assert_eq!(game.time_out().outcome(), json!({ "winners": [0], "reason": "timeout" }));
}

#[test]
fn the_clock_shortens_with_each_word_down_to_a_floor() {
    let mut game = party(16);
    for number in 0..40 {
        game.play(number % 16, &nth_word(number));
    }
    assert_eq!((game.room.clock().unwrap().left_ms, game.room.snapshot().turn_ms()), (7500, Some(7500)));
    assert_eq!([15_000, 60_000, 2000].map(|first| shortened_turn_ms(first, 500)), [3000, 12_000, 2000]);
}

#[test]
fn settings_that_mean_nothing_are_refused() {
    let code = |request| setup(request).unwrap_err().code;
    assert_eq!(code(json!({ "game": "chain", "humans": 17 })), "out_of_range");
    assert_eq!(code(json!({ "game": "chain", "lives": 0 })), "out_of_range");
    assert_eq!(code(json!({ "game": "chain", "lives": 6 })), "out_of_range");
    assert_eq!(code(json!({ "game": "chain", "speed_up": true })), "needs_clock");
    assert_eq!(code(json!({ "game": "ingstr", "lives": 2 })), "no_such_rule");
    assert_eq!(setup(json!({ "game": "chain", "lives": 1 })), setup(json!({ "game": "chain" })));
}

/// The model: finding and typing a word takes `usual_ms` times a random factor from 0.5 to 2.5, mostly near 1.
#[test]
fn a_modelled_party_of_twelve_lasts_five_to_ten_minutes() {
    for (seed, usual_ms) in (0..12).zip([3000, 4000, 5000, 6000].repeat(3)) {
        let mut rng = seeded_rng(seed);
        let mut game = party(12);
        let mut elapsed_ms = 0;
        while let Some(clock) = game.room.clock() {
            let percent = 50 + rng(100) + if rng(5) == 0 { rng(100) } else { 0 };
            let needed_ms = usual_ms * percent as u64 / 100;
            elapsed_ms += needed_ms.min(clock.left_ms);
            if needed_ms < clock.left_ms {
                game.play(clock.seat, &nth_word(game.log.len()));
            } else {
                game.time_out();
            }
        }
        assert!((300_000..=600_000).contains(&elapsed_ms), "{elapsed_ms} ms at {usual_ms} ms a word");
    }
}

#[test]
fn those_who_do_not_turn_up_forfeit() {
    let forfeit =
        |game: &mut Game, seats: &[usize]| game.enter(Fact::Forfeited { seats: seats.to_vec() }.into()).unwrap();
    let mut game = party(3);
    forfeit(&mut game, &[0]);
    assert_eq!(game.turn(), Some(1));
    forfeit(&mut game, &[1]);
    assert_eq!(game.outcome(), json!({ "winners": [2], "reason": "no_show" }));
    let mut game = party(2);
    forfeit(&mut game, &[0, 1]);
    assert_eq!(game.outcome(), json!({ "winners": [], "reason": "no_show" }));
}
