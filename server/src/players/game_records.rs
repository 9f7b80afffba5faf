//! What a game keeps about its players beyond seats and ratings, such as daily scores or cleared stages.

use std::{future::ready, time::SystemTime};

use futures_util::future::BoxFuture;
use sea_query::SelectStatement;
use serde_json::{Map, Value};
use shared::{
    ids::PlayerId,
    protocol::{Import, Me, Profile},
    room::Summary,
};

use super::queries::Merge;
use crate::{db, db::Write};

pub type Pending<'a, T = ()> = BoxFuture<'a, db::Result<T>>;

/// A game's folder implements the methods that it needs, and `games` hands it in.
pub trait GameRecords: Send + Sync {
    /// Adds to the write that counts a result. It is called for the rooms of every game.
    fn count(&self, write: &mut Write, game: &FinishedGame<'_>);

    /// Once that write is committed.
    fn after_count<'a>(&'a self, _game: &'a FinishedGame<'_>) -> Pending<'a> {
        Box::pin(ready(Ok(())))
    }

    fn merge(&self, merge: &mut Merge);

    /// For rows that no foreign key deletes with the player.
    fn delete(&self, _write: &mut Write, _player: PlayerId) {}

    fn add_to_me<'a>(&'a self, _me: &'a mut Me) -> Pending<'a> {
        Box::pin(ready(Ok(())))
    }

    /// For the player's own eyes only.
    fn add_to_profile<'a>(&'a self, player: PlayerId, profile: &'a mut Profile) -> Pending<'a>;

    fn add_to_export<'a>(&'a self, player: PlayerId, export: &'a mut Map<String, Value>) -> Pending<'a>;

    /// Takes over what a browser has kept by itself. Its seats have been claimed.
    fn import<'a>(&'a self, player: PlayerId, import: &'a Import) -> Pending<'a>;

    /// From that day on, of the players that the subquery selects.
    fn daily_scores(&self, _players: SelectStatement, _since: u32) -> Pending<'_, Vec<DailyScore>> {
        Box::pin(ready(Ok(Vec::new())))
    }
}

pub struct FinishedGame<'a> {
    pub room: &'a Summary,
    /// By seat.
    pub owners: &'a [Option<PlayerId>],
    /// `None` if it is counted again, because a seat has found its player since.
    pub finished_at: Option<SystemTime>,
}

pub struct DailyScore {
    pub player: PlayerId,
    pub day: u32,
    pub score: usize,
}
