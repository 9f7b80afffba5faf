//! Puzzles from a dictionary's everyday words, for the languages that have no themes.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use shared::{
    games::puzzle::{Deal, Options, Puzzle, WORD_LENGTHS, daily, themes},
    registry::{self, GameKind, Registered, Setup},
    spelling::LanguageTag,
};

use crate::{
    dictionary::{Dictionaries, Dictionary},
    rooms::Dealer,
    support::{
        limits::Address,
        rng,
        work_pool::{PoolError, Pools},
    },
};

pub struct ListDealer {
    dictionaries: Arc<Dictionaries>,
    pools: Arc<Pools>,
    /// By the dictionary's id.
    sources: Mutex<HashMap<String, Arc<Source>>>,
}

/// What one dictionary's puzzles are made from. Its methods may read the whole list, and so belong on a pool.
pub struct Source {
    dictionary: Arc<Dictionary>,
    words: OnceLock<Vec<String>>,
}

impl ListDealer {
    pub fn new(dictionaries: Arc<Dictionaries>, pools: Arc<Pools>) -> Self {
        Self { dictionaries, pools, sources: Mutex::default() }
    }

    pub fn source_for(&self, dictionary: &Arc<Dictionary>) -> Arc<Source> {
        let new = || Arc::new(Source { dictionary: Arc::clone(dictionary), words: OnceLock::new() });
        Arc::clone(self.sources.lock().entry(dictionary.referee().id.clone()).or_insert_with(new))
    }
}

impl Source {
    fn words(&self) -> &[String] {
        self.words.get_or_init(|| self.dictionary.vocabulary().everyday_tiles(WORD_LENGTHS))
    }

    /// `None` if the list has no word that suits.
    pub fn daily(&self, day: u32) -> Option<Deal> {
        let language = self.dictionary.language();
        if has_themes(language) { daily::themed(language, day) } else { daily::unthemed(self.words(), day) }
    }
}

#[async_trait]
impl Dealer for ListDealer {
    fn game(&self) -> GameKind {
        Puzzle::KIND
    }

    async fn deal(&self, setup: &Setup, client: Option<Address>) -> Result<Option<registry::Deal>, PoolError> {
        let is_from_list = |options: &&Options| options.level.is_none() && !has_themes(setup.language.as_ref());
        let Some(options) = setup.options::<Puzzle>().filter(is_from_list).cloned() else { return Ok(None) };
        let source = self.source_for(self.dictionaries.nearest(setup));
        let deal = move || match options.daily {
            Some(room) => source.daily(room.day),
            None => Deal::draw(None, source.words(), options.difficulty.unwrap_or_default(), &mut rng),
        };
        Ok(self.pools.deals.run(client, deal).await?.map(Into::into))
    }
}

/// A list whose language is unknown may be in any.
fn has_themes(language: Option<&LanguageTag>) -> bool {
    language.is_some() && !themes::of(language).is_empty()
}
