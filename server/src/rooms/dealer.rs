//! Balanced deals: from a stock that is refilled in the background, or else made while the room waits.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use parking_lot::Mutex;
use shared::{
    games::{
        Deal,
        ingstr::{
            Options,
            balanced::{BalancedDeal, Planter},
        },
    },
    protocol::{DealKind, ServerError},
    room::{Fact, Setup},
};

use super::{Services, rng};
use crate::{dictionary::Dictionary, limits::Address, work_pool::WorkPool};

/// For each dictionary. Only the usual deal for two players is stocked.
const STOCK: usize = 128;
/// For a deal of the host's own words or length, whose cost the host chooses. The usual deal takes a small part of it.
const LONGEST_DEALING: Duration = Duration::from_secs(3);

pub struct Dealer {
    pool: WorkPool,
    /// By the dictionary's id. A stock is begun when it is first wanted, so a server that never deals pays nothing.
    stocks: Mutex<HashMap<String, Stock>>,
}

#[derive(Default)]
struct Stock {
    deals: Vec<BalancedDeal>,
    is_refilling: bool,
}

impl Dealer {
    pub fn new() -> Result<Self> {
        Ok(Self { pool: WorkPool::for_deals()?, stocks: Mutex::default() })
    }

    /// For other work that people wait for before a game can start.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Option<Address>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        self.pool.run(client, job).await
    }

    fn with_stock<T>(&self, dictionary: &Dictionary, change: impl FnOnce(&mut Stock) -> T) -> T {
        change(self.stocks.lock().entry(dictionary.referee().id.clone()).or_default())
    }
}

/// If `fact` starts a balanced game, or one with the host's own words, replaces its classic deal. That stays only if
/// the list has no word to plant.
pub async fn balance_deal(
    services: &Arc<Services>,
    setup: &Setup,
    fact: &mut Fact,
    client: Option<Address>,
) -> Result<(), ServerError> {
    let (Some(options), Some(start)) = (Options::of(setup), fact.start_mut()) else { return Ok(()) };
    let has_own_words = setup.own_words.is_some();
    if options.field.is_some() || (setup.deal.is_classic() && !has_own_words) {
        return Ok(());
    }
    let dictionary = services.dictionaries.for_searches(setup);
    let letters = options.letters;
    let is_duel = setup.seat_count == 2 && setup.deal == DealKind::Balanced;
    let deal = if is_duel && !has_own_words && letters == Options::balanced_letters(2) {
        usual_deal(services, dictionary, client).await?
    } else {
        let setup = setup.clone();
        let make = move || {
            let own_planter = has_own_words.then(|| Planter::of_words(setup.plantable_words()));
            let planter = own_planter.as_ref().unwrap_or_else(|| dictionary.planter());
            if is_duel {
                let deadline = Instant::now() + LONGEST_DEALING;
                BalancedDeal::most_even(planter, &dictionary.vocabulary(), letters, &mut rng, &|| {
                    Instant::now() >= deadline
                })
            } else {
                // No choice of deal evens out three or four seats; their set does.
                planter.plant(letters, &mut rng)
            }
        };
        services.dealer.pool.run(client, make).await?
    };
    if let Some(deal) = deal {
        start.deal = Deal::Balanced(deal);
    }
    Ok(())
}

/// It is never hurried: a deal chosen from fewer candidates favours the first seat.
async fn usual_deal(
    services: &Arc<Services>,
    dictionary: Arc<Dictionary>,
    client: Option<Address>,
) -> Result<Option<BalancedDeal>, ServerError> {
    let from_stock = || services.dealer.with_stock(&dictionary, |stock| stock.deals.pop());
    let mut deal = from_stock();
    refill(services, &dictionary);
    if deal.is_none() {
        let thread = services.dealer.pool.reserve(client).await?;
        deal = from_stock();
        if deal.is_none() {
            deal = thread.run(move || deal_for_stock(&dictionary)).await?;
        }
    }
    Ok(deal)
}

fn deal_for_stock(dictionary: &Dictionary) -> Option<BalancedDeal> {
    let letters = Options::balanced_letters(2);
    BalancedDeal::most_even(dictionary.planter(), &dictionary.vocabulary(), letters, &mut rng, &|| false)
}

/// One deal to a job, so that bots and hints get their turns on the search pool.
fn refill(services: &Arc<Services>, dictionary: &Arc<Dictionary>) {
    if services.dealer.with_stock(dictionary, |stock| std::mem::replace(&mut stock.is_refilling, true)) {
        return;
    }
    let services = Arc::clone(services);
    let dictionary = Arc::clone(dictionary);
    tokio::spawn(async move {
        let dealer = &services.dealer;
        while dealer.with_stock(&dictionary, |stock| stock.deals.len() < STOCK) {
            let source = Arc::clone(&dictionary);
            let make = move || deal_for_stock(&source);
            let Ok(Some(deal)) = services.search_pool.run(None, make).await else { break };
            dealer.with_stock(&dictionary, |stock| stock.deals.push(deal));
        }
        dealer.with_stock(&dictionary, |stock| stock.is_refilling = false);
    });
}
