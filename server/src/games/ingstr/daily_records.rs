//! Attempts at the daily puzzle, as part of a player's record.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use sea_query::SelectStatement;
use serde_json::{Map, Value, json};
use shared::{
    engine::{Referee, streaks},
    games::ingstr::Options,
    ids::PlayerId,
    protocol::{Import, ImportedAttempt, Profile},
};

use super::{queries, queries::Attempt};
use crate::{
    db,
    db::{Db, Write},
    dictionary::Dictionaries,
    players::{DailyScore, FinishedGame, GameRecords, Pending, queries::Merge},
    rooms,
    support::clock::day_of,
};

/// An attempt that is under way at midnight counts for its own day if it is finished within this time.
const GRACE: Duration = Duration::from_hours(1);
/// No release had a daily puzzle this long ago, which bounds what one player can store.
const OLDEST_ATTEMPT_DAYS: u32 = 3660;

pub struct DailyRecords {
    pub db: Db,
    pub dictionaries: Arc<Dictionaries>,
}

fn is_in_time(day: u32, finished_at: SystemTime) -> bool {
    day_of(finished_at - GRACE) <= day
}

impl GameRecords for DailyRecords {
    fn count(&self, write: &mut Write, game: &FinishedGame<'_>) {
        if let (Some(day), Some(finished_at)) = (game.room.daily, game.finished_at)
            && is_in_time(day, finished_at)
            && let Some(result) = game.room.results.first()
        {
            queries::score_attempt(write, game.room.room, result.score);
        }
    }

    fn merge(&self, merge: &mut Merge) {
        queries::merge_attempts(merge);
    }

    fn add_to_profile<'a>(&'a self, player: PlayerId, profile: &'a mut Profile) -> Pending<'a> {
        Box::pin(async move {
            (profile.streak, _) = streaks(&queries::finished_days(&self.db, player).await?, day_of(self.db.now()));
            Ok(())
        })
    }

    fn add_to_export<'a>(&'a self, player: PlayerId, export: &'a mut Map<String, Value>) -> Pending<'a> {
        let attempt = |attempt| {
            let Attempt { day, dictionary, room, score, is_judged } = attempt;
            json!({ "day": day, "dictionary": dictionary, "room": room, "score": score, "is_judged": is_judged })
        };
        Box::pin(async move {
            let attempts = queries::attempts_of(&self.db, player, 0).await?;
            export.insert("daily".to_owned(), attempts.into_iter().map(attempt).collect());
            Ok(())
        })
    }

    fn import<'a>(&'a self, player: PlayerId, import: &'a Import) -> Pending<'a> {
        Box::pin(async move {
            let mut attempts = Vec::new();
            for claimed in &import.daily {
                attempts.extend(self.check_attempt(player, claimed).await?);
            }
            if attempts.is_empty() { Ok(()) } else { queries::import_attempts(&self.db, player, &attempts).await }
        })
    }

    fn daily_scores(&self, players: SelectStatement, since: u32) -> Pending<'_, Vec<DailyScore>> {
        Box::pin(queries::best_scores(&self.db, players, since))
    }
}

impl DailyRecords {
    /// The room has the last word. If it is gone, the browser is believed about past days, for the player's own streak.
    async fn check_attempt(&self, player: PlayerId, claimed: &ImportedAttempt) -> db::Result<Option<Attempt>> {
        let &ImportedAttempt { day, room, score, ref dictionary } = claimed;
        let dictionary = dictionary.as_deref().unwrap_or(Referee::DEFAULT_ID).to_owned();
        let Some(language) = self.dictionaries.get(&dictionary).map(|list| list.language()) else { return Ok(None) };

        let records = rooms::queries::seat_records(&self.db, room).await?;
        if records.iter().any(|record| record.player == player && record.is_owner)
            && let Some(summary) = rooms::queries::summary_of(&self.db, room).await?
            && summary.daily == Some(day)
            && summary.language.as_ref().is_none_or(|tag| Some(tag) == language)
        {
            let score = summary.results.first().map(|result| result.score);
            let is_judged = rooms::queries::last_entry_at(&self.db, room).await?.is_some_and(|at| is_in_time(day, at));
            return Ok(Some(Attempt { day, dictionary, room: Some(room), score, is_judged }));
        }

        let today = day_of(self.db.now());
        let is_plausible = (today - OLDEST_ATTEMPT_DAYS..today).contains(&day)
            && score.is_some_and(|score| score <= *Options::GIVEN_LETTERS.end());
        Ok(is_plausible.then_some(Attempt { day, dictionary, room: None, score, is_judged: false }))
    }
}
