//! What rooms ask of a game beyond its pure rules. A game's folder implements what it needs, and `games` hands it in.

use futures_util::future::BoxFuture;
use shared::registry::{Deal, GameKind, Library, Setup};

use crate::{
    db,
    support::{limits::Address, work_pool::PoolError},
};

/// For a game whose good deals take a search, and so are not left to its rules.
pub trait Dealer: Send + Sync {
    fn game(&self) -> GameKind;

    /// `None` keeps the deal that the rules have drawn. The work is counted against `client`.
    fn deal<'a>(&'a self, setup: &'a Setup, client: Option<Address>) -> BoxFuture<'a, Result<Option<Deal>, PoolError>>;

    /// Up to `count` random words of the room's dictionary that are fit to plant, as tiles. It runs on a pool.
    fn plantable_words(&self, _setup: &Setup, _count: usize) -> Vec<String> {
        Vec::new()
    }
}

/// For a game that has stages besides those that it is shipped with.
pub trait StageSource: Send + Sync {
    /// Adds the listed stages, and of the unlisted ones those that a request has `named`.
    fn add_to<'a>(&'a self, library: &'a mut Library, named: &'a [String]) -> BoxFuture<'a, db::Result<()>>;
}
