//! What a room reads and writes of the group and the event that it belongs to.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use sea_query::ExprTrait;
use shared::{
    engine::WordTable,
    ids::{EventId, GroupId, PlayerId, RoomId},
    registry::Setup,
};
use tokio::sync::Mutex;

use crate::{
    db,
    db::{
        Db,
        query::{is, select, update, val},
        tables::{Events, Groups, Members, PendingRenames},
    },
};

/// Events' own words, which are stored once and held in memory once, however many rooms play them. Locked while a
/// list is read, so that a round's rooms, which open all at once, cause one read.
#[derive(Default)]
pub struct EventWords(Mutex<HashMap<EventId, Weak<WordTable>>>);

impl EventWords {
    pub(super) async fn of(&self, db: &Db, event: EventId) -> db::Result<Arc<WordTable>> {
        let mut tables = self.0.lock().await;
        if let Some(table) = tables.get(&event).and_then(Weak::upgrade) {
            return Ok(table);
        }
        let own_words = event_setups(db, event).await?.pop().and_then(|setup| setup.own_words);
        let table = own_words.map(|own| own.entries).unwrap_or_default();
        tables.retain(|_, table| table.strong_count() > 0);
        tables.insert(event, Arc::downgrade(&table));
        Ok(table)
    }
}

/// The rounds take them in turn.
pub async fn event_setups(db: &Db, event: EventId) -> db::Result<Vec<Setup>> {
    let row = db.rows(&select([Events::Setups], is(Events::Id, event))).await?.pop();
    row.map_or(Ok(Vec::new()), |row| row.json(Events::Setups))
}

pub async fn allows_coarse_words(db: &Db, group: GroupId) -> db::Result<bool> {
    db.exists(&select([Groups::Id], is(Groups::Id, group).and(is(Groups::AllowsCoarseWords, true)))).await
}

/// Takes a member out of the group's next rounds.
pub async fn withdraw_member(db: &Db, group: GroupId, player: PlayerId) -> db::Result<()> {
    let is_member = is(Members::GroupId, group).and(is(Members::Player, player));
    db.execute(&update([(Members::IsEntered, val(false))], is_member)).await
}

/// The name that the group has queued for the player's seat. An empty one stands for the seat's number.
pub async fn pending_name(db: &Db, room: RoomId, player: PlayerId) -> db::Result<Option<String>> {
    let query = select([PendingRenames::Name], is(PendingRenames::Player, player).and(is(PendingRenames::Room, room)));
    db.fetch_value(&query, PendingRenames::Name).await
}
