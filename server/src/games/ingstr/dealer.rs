//! Balanced deals: from a stock that is refilled in the background, or else made while the room waits.

use std::{
    collections::HashMap,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use shared::{
    engine::DealKind,
    games::ingstr::{Deal, Ingstr, Options, balanced::Planter},
    registry,
    registry::{GameKind, Registered, Setup},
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

/// For each dictionary. Only the usual deal for two players is stocked.
const STOCK: usize = 128;
/// For a deal of the host's own words or length, whose cost the host chooses. The usual deal takes a small part of it.
const LONGEST_DEALING: Duration = Duration::from_secs(3);

pub struct BalancedDealer {
    dictionaries: Arc<Dictionaries>,
    pools: Arc<Pools>,
    /// By the dictionary's id. Each is begun when it is first wanted, so a server that never deals pays nothing.
    sources: Mutex<HashMap<String, Arc<Source>>>,
}

/// One dictionary, without any room's own words.
struct Source {
    dictionary: Arc<Dictionary>,
    planter: OnceLock<Planter>,
    stock: Mutex<Vec<Deal>>,
    is_refilling: AtomicBool,
}

#[async_trait]
impl Dealer for BalancedDealer {
    fn game(&self) -> GameKind {
        Ingstr::KIND
    }

    async fn deal(&self, setup: &Setup, client: Option<Address>) -> Result<Option<registry::Deal>, PoolError> {
        Ok(self.planted_deal(setup, client).await?.map(Into::into))
    }

    fn plantable_words(&self, setup: &Setup, count: usize) -> Vec<String> {
        self.source_for(setup).planter().words().sample(&mut rand::rng(), count).cloned().collect()
    }
}

impl BalancedDealer {
    pub fn new(dictionaries: Arc<Dictionaries>, pools: Arc<Pools>) -> Self {
        Self { dictionaries, pools, sources: Mutex::default() }
    }

    fn source_for(&self, setup: &Setup) -> Arc<Source> {
        let dictionary = self.dictionaries.nearest(setup);
        let new = || {
            let dictionary = Arc::clone(dictionary);
            Arc::new(Source {
                dictionary,
                planter: OnceLock::new(),
                stock: Mutex::default(),
                is_refilling: false.into(),
            })
        };
        Arc::clone(self.sources.lock().entry(dictionary.referee().id.clone()).or_insert_with(new))
    }

    /// For a balanced game, or one with the host's own words. `None` for any other, and if there is no word to plant.
    async fn planted_deal(&self, setup: &Setup, client: Option<Address>) -> Result<Option<Deal>, PoolError> {
        let Some(options) = setup.options::<Ingstr>() else { return Ok(None) };
        let has_own_words = setup.own_words.is_some();
        if options.field.is_some() || (setup.deal.is_classic() && !has_own_words) {
            return Ok(None);
        }

        let source = self.source_for(setup);
        let letters = options.letters;
        let is_duel = setup.seat_count == 2 && setup.deal == DealKind::Balanced;
        if is_duel && !has_own_words && letters == Options::balanced_letters(2) {
            return self.usual_deal(source, client).await;
        }

        let dictionary = self.dictionaries.for_searches(setup);
        let setup = setup.clone();
        let make = move || {
            let own_planter = has_own_words.then(|| Planter::of_words(setup.plantable_words()));
            let planter = own_planter.as_ref().unwrap_or_else(|| source.planter());
            if is_duel {
                let deadline = Instant::now() + LONGEST_DEALING;
                Deal::most_even(planter, &dictionary.vocabulary(), letters, &mut rng, &|| Instant::now() >= deadline)
            } else {
                // No choice of deal evens out three or four seats; their set does.
                planter.plant(letters, &mut rng)
            }
        };
        self.pools.deals.run(client, make).await
    }

    async fn usual_deal(&self, source: Arc<Source>, client: Option<Address>) -> Result<Option<Deal>, PoolError> {
        let stocked = source.take();
        self.refill(Arc::clone(&source));
        if stocked.is_some() {
            return Ok(stocked);
        }
        let thread = self.pools.deals.reserve(client).await?;
        match source.take() {
            Some(deal) => Ok(Some(deal)),
            None => thread.run(move || source.make_usual_deal()).await,
        }
    }

    /// One deal to a job, so that bots and hints get their turns on the search pool.
    fn refill(&self, source: Arc<Source>) {
        if source.is_refilling.swap(true, Ordering::Relaxed) {
            return;
        }
        let pools = Arc::clone(&self.pools);
        tokio::spawn(async move {
            while source.stock.lock().len() < STOCK {
                let maker = Arc::clone(&source);
                let Ok(Some(deal)) = pools.searches.run(None, move || maker.make_usual_deal()).await else { break };
                source.stock.lock().push(deal);
            }
            source.is_refilling.store(false, Ordering::Relaxed);
        });
    }
}

impl Source {
    fn take(&self) -> Option<Deal> {
        self.stock.lock().pop()
    }

    /// The first call reads the whole list, and so belongs on a pool.
    fn planter(&self) -> &Planter {
        self.planter.get_or_init(|| Planter::new(&self.dictionary.vocabulary()))
    }

    /// It is never hurried: a deal chosen from fewer candidates favours the first seat.
    fn make_usual_deal(&self) -> Option<Deal> {
        Deal::most_even(self.planter(), &self.dictionary.vocabulary(), Options::balanced_letters(2), &mut rng, &|| {
            false
        })
    }
}
