//! An event's own words, which are stored once and held in memory once, however many rooms play them.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use shared::{protocol::EventId, room::WordTable};
use tokio::sync::Mutex;

use super::{Result, Store};

/// Locked while a list is read, so that a round's rooms, which open all at once, cause one read.
#[derive(Default)]
pub(super) struct EventWords(Mutex<HashMap<EventId, Weak<WordTable>>>);

impl Store {
    pub(super) async fn words_of(&self, event: EventId) -> Result<Arc<WordTable>> {
        let mut tables = self.event_words.0.lock().await;
        if let Some(table) = tables.get(&event).and_then(Weak::upgrade) {
            return Ok(table);
        }
        let own_words = self.event_setups(event).await?.pop().and_then(|setup| setup.own_words);
        let table = own_words.map(|own| own.entries).unwrap_or_default();
        tables.retain(|_, table| table.strong_count() > 0);
        tables.insert(event, Arc::downgrade(&table));
        Ok(table)
    }
}
