//! The Oxford Dictionaries API as a referee. Replies are not cached: Oxford's terms tie that to one plan.

mod client;
mod queries;
mod quota;
mod reply;

use std::time::Duration;

use shared::protocol::Definition;
use tokio::sync::Semaphore;
use url::Url;

pub use self::{client::Client, quota::QuotaKey};
use self::{quota::Quota, reply::Reply};
use super::error::{Error, Result};
use crate::{
    db,
    db::Db,
    support::limits::{Address, parse_time},
};

const CONCURRENT_LOOK_UPS: usize = 8;
const CREDIT: &str = "Oxford Languages © Oxford University Press";

#[derive(Clone, clap::Args)]
#[group(id = "oxford")]
pub struct Options {
    /// The API's address, which ends in /api/v2
    #[arg(long, env = "INGSTR_OXFORD_URL", value_name = "URL", hide_env_values = true)]
    #[arg(default_value = "https://od-api.oxforddictionaries.com/api/v2")]
    oxford_url: Url,
    /// Which of Oxford's English dictionaries judges
    #[arg(long, env = "INGSTR_OXFORD_LANGUAGE", value_name = "CODE", default_value = "en-gb")]
    #[arg(value_parser = ["en-gb", "en-us"])]
    oxford_language: String,
    /// How long a look-up may take, its wait in the queue included
    #[arg(long, env = "INGSTR_OXFORD_TIMEOUT", value_name = "TIME", default_value = "5s", value_parser = parse_time)]
    oxford_timeout: Duration,
    /// The most calls to Oxford in a day (UTC)
    #[arg(long, env = "INGSTR_OXFORD_DAILY_CAP", value_name = "N", default_value = "1000")]
    oxford_daily_cap: u32,
    /// Judge by the built-in list while Oxford is unavailable, and tell the players
    #[arg(long, env = "INGSTR_OXFORD_FALLBACK", value_parser = clap::builder::BoolishValueParser::new())]
    oxford_fallback: bool,
}

/// Why Oxford gave no answer. Nothing here holds credentials or text from a reply, so all of it may be logged.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unavailable {
    #[error("no answer in time")]
    TimedOut,
    #[error("the daily cap is reached")]
    Capped,
    #[error("one client has spent its share of the daily cap")]
    ShareSpent,
    #[error("Oxford asked for a pause with Retry-After")]
    Paused,
    #[error("status {status}{}", if matches!(status.as_u16(), 401 | 403) { "; check the credentials and the plan" } else { "" })]
    Status { status: reqwest::StatusCode, retry_after: Option<Duration> },
    #[error("the reply is too large")]
    TooLarge,
    #[error("the reply cannot be read")]
    Malformed,
    #[error("{:#}", .0)]
    Network(anyhow::Error),
}

pub(super) struct Oxford {
    client: Client,
    quota: Quota,
    slots: Semaphore,
}

impl Oxford {
    pub async fn new(client: Client, db: Db, has_shares: bool) -> db::Result<Self> {
        Ok(Self { client, quota: Quota::load(db, has_shares).await?, slots: Semaphore::new(CONCURRENT_LOOK_UPS) })
    }

    pub fn may_fall_back(&self) -> bool {
        self.client.options.oxford_fallback
    }

    pub async fn is_word(&self, word: &str, client: QuotaKey) -> Result<bool, Unavailable> {
        Ok(self.look_up(word, client, self.client.options.oxford_daily_cap).await?.has_ordinary_reading())
    }

    pub async fn define(&self, word: &str, address: Address) -> Result<Definition> {
        // Anyone watching may ask for definitions, so the last fifth of the cap is kept for moves.
        let cap = self.client.options.oxford_daily_cap;
        let client = QuotaKey { address: Some(address), is_between_people: false };
        let reply = self.look_up(word, client, cap - cap / 5).await.map_err(|_| Error::DictionaryUnavailable)?;
        let senses = reply.senses(word);
        if senses.is_empty() { Err(Error::NoDefinition) } else { Ok(Definition { senses, credit: CREDIT.to_owned() }) }
    }

    async fn look_up(&self, word: &str, client: QuotaKey, cap: u32) -> Result<Reply, Unavailable> {
        let ask = async {
            let _slot = self.slots.acquire().await;
            self.quota.spend(client, cap).await?;
            let reply = self.client.fetch(word).await;
            if let Err(Unavailable::Status { retry_after: Some(pause), .. }) = reply {
                self.quota.pause_for(pause);
            }
            reply
        };
        let outcome =
            tokio::time::timeout(self.client.options.oxford_timeout, ask).await.unwrap_or(Err(Unavailable::TimedOut));
        match &outcome {
            // Not a warning, or one client could fill the log.
            Err(cause @ Unavailable::ShareSpent) => tracing::debug!(%cause, "Oxford is not asked"),
            Err(cause) => tracing::warn!(%cause, "Oxford is unavailable"),
            Ok(_) => {}
        }
        outcome
    }
}
