//! A party: word chain with everybody in one room, game after game.

use rand::seq::SliceRandom;
use shared::{
    Seat,
    games::GameKind,
    protocol::{GameResult, NewRoom, Points, Refusal, Score, ServerError},
};

use super::{FormatRules, PlannedRoom, RoundInput, RoundPlan, default_option, refuse_if_set};
use crate::{
    dictionary::Dictionaries,
    store::{EventRoom, EventSettings},
};

const USUAL_LIVES: usize = 3;
const USUAL_TURN_SECONDS: u64 = 15;

pub struct Party;

impl FormatRules for Party {
    fn configure(
        &self,
        settings: &mut EventSettings,
        mut room: NewRoom,
        stages: &[String],
    ) -> Result<NewRoom, Refusal> {
        refuse_if_set([
            ("rated", room.rated),
            ("round_seconds", settings.round_seconds.is_some()),
            ("stages", !stages.is_empty()),
        ])?;
        // Each game has as many seats as there are people then.
        room.humans = Some(1);
        room.lives.get_or_insert(USUAL_LIVES);
        room.speed_up.get_or_insert(true);
        room.turn_seconds.get_or_insert(USUAL_TURN_SECONDS);
        default_option(&mut room, "undo_depth", 0);
        Ok(room)
    }

    /// People come before bots. If even they are too many, those who have played most sit this game out.
    fn plan(&self, input: RoundInput, _: &Dictionaries) -> Result<RoundPlan, Refusal> {
        let RoundInput { mut setup, mut entrants, .. } = input;
        let least = if setup.bots.is_empty() { 2 } else { 1 };
        if entrants.len() < least {
            return Err(ServerError::TooFewEntrants { least }.into());
        }
        let most = *GameKind::Chain.seats().end();
        entrants.shuffle(&mut rand::rng());
        entrants.sort_by_key(|(_, results)| results.len());
        let players: Vec<_> = entrants.into_iter().take(most).map(|(player, _)| player).collect();
        setup.bots.truncate(most - players.len());
        setup.seat_count = players.len() + setup.bots.len();
        Ok(RoundPlan { rooms: vec![PlannedRoom { setup, players }], ..RoundPlan::default() })
    }

    fn score(&self, room: &EventRoom, seat: Seat) -> Score {
        let has_won = room.summary.result_of(seat) == Some(GameResult::Won);
        Score { points: if has_won { Points::ONE } else { Points::ZERO }, ..Score::default() }
    }
}
