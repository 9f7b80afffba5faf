//! Taking over the daily results and cleared stages that a browser has kept by itself.

use std::collections::BTreeMap;

use shared::{
    games::{Library, ingstr::Options},
    protocol::{ImportedAttempt, PlayerId, Referee},
};

use super::{Players, results::is_in_time};
use crate::store::{Attempt, StoreError, today};

/// No release had a daily puzzle this long ago, which bounds what one player can store.
const OLDEST_ATTEMPT_DAYS: u32 = 3660;

impl Players {
    /// The seats must have been claimed first.
    pub async fn import_attempts(&self, player: PlayerId, claimed: Vec<ImportedAttempt>) -> Result<(), StoreError> {
        let mut attempts = Vec::new();
        for attempt in claimed {
            attempts.extend(self.check_attempt(player, attempt).await?);
        }
        if attempts.is_empty() { Ok(()) } else { self.services.store.import_attempts(player, &attempts).await }
    }

    /// The room has the last word. If it is gone, the browser is believed about past days, for the player's own streak.
    async fn check_attempt(&self, player: PlayerId, claimed: ImportedAttempt) -> Result<Option<Attempt>, StoreError> {
        let store = &self.services.store;
        let ImportedAttempt { day, room, score, dictionary } = claimed;
        let dictionary = dictionary.unwrap_or_else(|| Referee::DEFAULT_ID.to_owned());
        let Some(language) = self.services.dictionaries.get(&dictionary).map(|list| list.language()) else {
            return Ok(None);
        };
        let is_theirs = store.seat_records(room).await?.iter().any(|record| record.player == player && record.is_owner);
        if is_theirs
            && let Some(summary) = store.summaries(&[room]).await?.found.remove(&room)
            && summary.daily == Some(day)
            && summary.language.as_ref().is_none_or(|tag| Some(tag) == language)
        {
            let score = summary.results.first().map(|result| result.score);
            let is_judged = store.last_entry_at(room).await?.is_some_and(|at| is_in_time(day, at));
            return Ok(Some(Attempt { day, dictionary, room: Some(room), score, is_judged }));
        }
        let is_plausible = (today() - OLDEST_ATTEMPT_DAYS..today()).contains(&day)
            && score.is_some_and(|score| score <= *Options::GIVEN_LETTERS.end());
        Ok(is_plausible.then_some(Attempt { day, dictionary, room: None, score, is_judged: false }))
    }

    /// The browser is believed: nobody is ranked by these.
    pub async fn import_clears(
        &self,
        player: PlayerId,
        claimed: BTreeMap<String, usize>,
        library: &Library,
    ) -> Result<(), StoreError> {
        let is_plausible =
            |(stage, steps): &(String, usize)| library.campaign.get(stage).is_some() && u16::try_from(*steps).is_ok();
        let clears: Vec<_> = claimed.into_iter().filter(is_plausible).collect();
        if clears.is_empty() { Ok(()) } else { self.services.store.import_clears(player, &clears).await }
    }
}
