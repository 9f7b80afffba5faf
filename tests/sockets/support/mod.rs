mod client;
mod mock_oxford;
mod server;
mod services;

use std::{path::Path, time::Duration};

pub use client::{Client, key_of};
pub use mock_oxford::{MockOxford, Reply};
use serde_json::{Value, json};
pub use server::{Backing, Server};
pub use services::{Nats, Postgres, Program, run, soon};
use tokio::process::Command;

/// Sees nothing of the developer's own settings or data.
pub fn ingstr(home: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ingstr"));
    command.args(args).env_clear().env("HOME", home).current_dir(home).kill_on_drop(true);
    command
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
