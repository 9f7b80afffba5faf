//! ingStr in duels, sprints, sets and the daily puzzle.

use super::{Deal, Ingstr, Options, View};
use crate::{
    engine::{
        BalancedDeals, DailyPuzzles, DealKind, Duel, Planted, Preset, RawOptions, Reason, Rng, SeatResult, Setup,
        Sprint, SprintScore,
    },
    refusal::{Refusal, RoomError},
};

const DUEL_TURN_SECONDS: u64 = 60;
const SPRINT_TURNS: usize = 8;
const MOST_SPRINT_WORDS: usize = 6;
const MOST_SPRINT_LETTERS: usize = 45;

pub(super) struct Modes;

fn has_given_field(asked: &RawOptions) -> bool {
    asked.get("field").is_some_and(|field| !field.is_null())
}

impl Duel<Ingstr> for Modes {
    fn preset(&self, asked: &RawOptions) -> Preset {
        let deal = (!has_given_field(asked)).then_some(DealKind::Balanced);
        Preset { turn_seconds: Some(DUEL_TURN_SECONDS), deal, ..Preset::default() }
    }

    /// Hints and undo are for practice only, and a balanced deal has no chosen field.
    fn make_rated(&self, setup: &mut Setup<Options>, _: &RawOptions) -> Result<(), RoomError> {
        if setup.deal.is_classic() { Err(RoomError::RatedNeedsBalancedDeal) } else { Ok(()) }
    }
}

impl Sprint<Ingstr> for Modes {
    fn preset(&self, asked: &RawOptions) -> Preset {
        // A balanced game ends when no word is left.
        let deal = if has_given_field(asked) { DealKind::Classic } else { DealKind::Balanced };
        Preset { deal: Some(deal), ..Preset::default() }.with_option("turns", SPRINT_TURNS)
    }

    fn score(&self, result: &SeatResult, ending: Option<Reason>) -> SprintScore {
        // The last word may take the last turn.
        let is_cleared = result.score > 0 && matches!(ending, Some(Reason::Exhausted | Reason::TurnsUsed));
        SprintScore { points: result.score, words: result.words.clone(), cleared_in_steps: is_cleared.then_some(0) }
    }

    /// As many as can be claimed in the room's turns.
    fn words_per_round(&self, setup: &Setup<Options>) -> usize {
        if setup.deal.is_classic() { 0 } else { setup.game.turns.unwrap_or(SPRINT_TURNS).min(MOST_SPRINT_WORDS) }
    }

    fn plant(&self, words: &[String], rng: &mut Rng<'_>) -> Option<Planted<Deal>> {
        let mut fitting = Vec::new();
        let mut letters = 0;
        for word in words {
            if letters + word.chars().count() <= MOST_SPRINT_LETTERS {
                letters += word.chars().count();
                fitting.push(word.clone());
            }
        }
        let deal = Deal::of_words(&fitting, rng);
        (letters > 0).then(|| Planted { words: deal.planted.clone(), deal })
    }
}

impl BalancedDeals<Ingstr> for Modes {
    fn balance(&self, setup: &mut Setup<Options>, asked: &RawOptions) -> Result<(), Refusal> {
        if setup.game.field.is_some() {
            let detail = "a balanced deal cannot open with a given `field`".to_owned();
            return Err(RoomError::BadOption { detail }.into());
        }
        fit_to_seats(setup, asked.contains_key("letters"));
        Ok(())
    }

    fn rebalance(&self, setup: &mut Setup<Options>, seats_before: usize) {
        fit_to_seats(setup, setup.game.letters != Options::balanced_letters(seats_before));
    }

    fn scores(&self, view: &View) -> Vec<usize> {
        view.scores()
    }
}

fn fit_to_seats(setup: &mut Setup<Options>, has_own_letter_count: bool) {
    setup.game.fair_start = setup.seat_count > 1;
    if !has_own_letter_count {
        setup.game.letters = Options::balanced_letters(setup.seat_count);
    }
}

impl DailyPuzzles<Ingstr> for Modes {
    fn day(&self, options: &Options) -> Option<u32> {
        options.daily.map(|daily| daily.day)
    }
}
