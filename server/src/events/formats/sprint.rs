//! A sprint: in each round everybody plays the same deal or stage at once, alone.

use std::collections::HashMap;

use rand::seq::{IndexedRandom, SliceRandom};
use shared::{
    Seat,
    games::{
        Deal, GameKind, GameOptions,
        ingstr::{self, balanced::BalancedDeal},
    },
    protocol::{
        DealKind, Effort, NewRoom, PlantedWord, Points, Reason, Refusal, RoundPuzzle, Score, ServerError, Standing,
    },
    room::{OwnWord, RoomError, Setup},
};

use super::{FormatRules, PlannedRoom, RankKey, RoundInput, RoundPlan, default_option, has_given_field, refuse_if_set};
use crate::{
    dictionary::Dictionaries,
    rooms::rng,
    store::{EventRoom, EventSettings, RoomTemplate},
};

const USUAL_ROUNDS: usize = 3;
const USUAL_SECONDS: u64 = 180;
const USUAL_TURNS: usize = 8;
const MOST_WORDS: usize = 6;
const MOST_LETTERS: usize = 45;

pub struct Sprint;

impl FormatRules for Sprint {
    fn configure(
        &self,
        settings: &mut EventSettings,
        mut room: NewRoom,
        stages: &[String],
    ) -> Result<NewRoom, Refusal> {
        let is_ingstr = room.game == GameKind::Ingstr;
        refuse_if_set([
            ("bots", !room.bots.is_empty()),
            ("rated", room.rated),
            ("stages", is_ingstr && !stages.is_empty()),
        ])?;
        settings.round_seconds.get_or_insert(USUAL_SECONDS);
        settings.rounds.get_or_insert(if is_ingstr { USUAL_ROUNDS } else { stages.len().max(1) });
        room.humans = Some(1);
        if is_ingstr {
            default_option(&mut room, "turns", USUAL_TURNS);
            // A balanced game ends when no word is left.
            room.deal = if has_given_field(&room) { DealKind::Classic } else { DealKind::Balanced };
        }
        Ok(room)
    }

    fn has_private_results(&self) -> bool {
        true
    }

    fn plan(&self, input: RoundInput, dictionaries: &Dictionaries) -> Result<RoundPlan, Refusal> {
        let RoundInput { mut setup, entrants, earlier_words, .. } = input;
        if entrants.is_empty() {
            return Err(ServerError::TooFewEntrants { least: 1 }.into());
        }
        let mut puzzle = RoundPuzzle::default();
        let mut deal = None;
        setup.hide_hint();
        if let GameOptions::Interplayer(options) = &setup.game
            && let Some(stage) = &options.puzzle
        {
            puzzle.stage = Some(stage.listing.clone());
        } else if setup.deal == DealKind::Balanced {
            let planted = BalancedDeal::of_words(&choose_words(&setup, &earlier_words, dictionaries)?, &mut rng);
            puzzle.words = planted.planted.iter().map(|tiles| describe(tiles, &setup)).collect();
            deal = Some(Deal::Balanced(planted));
        }
        let room = |(player, _)| PlannedRoom { setup: setup.clone(), players: vec![player] };
        let rooms = entrants.into_iter().map(room).collect();
        Ok(RoundPlan { rooms, byes: Vec::new(), puzzle: Some((puzzle, RoomTemplate { setup, deal })) })
    }

    fn score(&self, room: &EventRoom, seat: Seat) -> Score {
        let summary = &room.summary;
        let Some(result) = summary.results.get(seat) else { return Score::default() };
        let reason = summary.outcome.as_ref().map(|outcome| outcome.reason);
        if summary.game == GameKind::Ingstr {
            // The last word may take the last turn.
            let is_cleared = result.score > 0 && matches!(reason, Some(Reason::Exhausted | Reason::TurnsUsed));
            let effort = is_cleared.then_some(Effort { steps: 0, ms: room.elapsed_ms });
            Score { points: Points::whole(result.score), words: result.words.clone(), effort, note: None }
        } else if reason == Some(Reason::Cleared) {
            let effort = Effort { steps: result.score, ms: room.elapsed_ms };
            Score { points: Points::ONE, effort: Some(effort), ..Score::default() }
        } else {
            Score::default()
        }
    }

    /// Points, then rounds cleared, and in those the fewest steps and the least time.
    fn rank_keys(&self, rows: &mut [Standing], _: usize) -> Vec<RankKey> {
        let key = |row: &Standing| {
            let effort = row.effort.unwrap_or_default();
            let cleared = row.results.iter().filter(|result| result.score.effort.is_some()).count();
            [row.points.halves() as i64, cleared as i64, -(effort.steps as i64), -effort.ms.cast_signed()]
        };
        rows.iter().map(key).collect()
    }
}

/// As many as can be claimed in the room's turns, of those that the group has had least often.
fn choose_words(setup: &Setup, earlier: &[String], dictionaries: &Dictionaries) -> Result<Vec<String>, Refusal> {
    let turns = ingstr::Options::of(setup).and_then(|options| options.turns).unwrap_or(USUAL_TURNS);
    let wanted = turns.min(MOST_WORDS);
    let mut candidates = setup.plantable_words();
    if candidates.is_empty() {
        let dictionary = dictionaries.for_searches(setup);
        let enough = wanted + earlier.len();
        candidates = dictionary.planter().words().sample(&mut rand::rng(), enough).cloned().collect();
    }
    candidates.shuffle(&mut rand::rng());
    let spelling = setup.spelling();
    let mut times = HashMap::<String, usize>::new();
    for tiles in earlier {
        *times.entry(spelling.key(tiles)).or_default() += 1;
    }
    candidates.sort_by_cached_key(|tiles| times.get(&spelling.key(tiles)).copied());
    let mut words = Vec::new();
    let mut letters = 0;
    for word in candidates.into_iter().take(wanted) {
        if letters + word.chars().count() <= MOST_LETTERS {
            letters += word.chars().count();
            words.push(word);
        }
    }
    if words.is_empty() { Err(RoomError::NoPlayableWords.into()) } else { Ok(words) }
}

fn describe(tiles: &str, setup: &Setup) -> PlantedWord {
    let own = setup.own_words.as_ref().and_then(|own| own.find(tiles, setup.spelling())).cloned();
    let entry =
        own.unwrap_or_else(|| OwnWord { word: setup.spelling().lowercase(tiles), written: None, meaning: None });
    PlantedWord { tiles: tiles.to_owned(), entry, found_by: 0 }
}
