mod client;
mod imitation;
mod program;
mod server;
mod services;

use std::time::Duration;

pub use client::{Client, key_of};
pub use imitation::{Imitation, Reply};
pub use program::{Program, ingstr, run};
use serde_json::{Value, json};
pub use server::Server;
pub use services::{Backing, Nats, Postgres};

/// Only there to end a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(90);

pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// For what the server does not announce.
pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    soon(what, async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

pub fn ingstr_with(field: &str) -> Value {
    json!({ "game": "ingstr", "first": 0, "options": { "field": field.split(' ').collect::<Vec<_>>() } })
}

pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn solo_chain() -> Value {
    json!({ "game": "chain", "humans": 1 })
}

pub fn reverse(string: usize) -> Value {
    json!({ "type": "reverse", "string": string })
}

pub fn identify(string: usize) -> Value {
    json!({ "type": "identify", "string": string })
}

pub fn word(word: &str) -> Value {
    json!({ "type": "word", "word": word })
}

pub fn bare(kind: &str) -> Value {
    json!({ "type": kind })
}

/// Different for every number, and any may follow any other in a chain.
pub fn nth_word(number: usize) -> String {
    format!("a{}a", format!("{number:05}").bytes().map(|digit| char::from(digit + 49)).collect::<String>())
}
