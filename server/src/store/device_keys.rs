//! Which devices have used which seat keys.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Query};
use shared::protocol::{DeviceId, PlayerId, RoomId};

use super::{
    Result, Store,
    query::{insert, is, select, val},
    row::{Parsed, from_millis},
};

/// A device that has used a key.
pub enum KeyHolder {
    SignedIn { device: DeviceId, player: PlayerId, banned_until: SystemTime },
    SignedOut,
}

impl KeyHolder {
    pub fn may_play(&self) -> bool {
        matches!(self, Self::SignedIn { banned_until, .. } if *banned_until <= SystemTime::now())
    }
}

/// A rematch is opened by the same keys, so they must die with the same devices.
pub(super) fn copy_to_rematch(room: RoomId, rematch: RoomId) -> InsertStatement {
    let mut rows = select("device_keys", ["key_hash", "device"], is("room", room));
    Query::insert()
        .into_table("device_keys")
        .columns(["key_hash", "device", "room"])
        .select_from(rows.expr(val(rematch).cast_as("text")).take())
        .expect("each column has a value")
        .take()
}

impl Store {
    pub async fn key_holders(&self, room: RoomId, key_hash: &str) -> Result<Vec<KeyHolder>> {
        let query =
            select("device_keys", ["device", "player", "banned_until"], is("room", room).and(is("key_hash", key_hash)))
                .left_join("devices", Expr::col(("devices", "id")).equals("device"))
                .left_join("players", Expr::col(("players", "id")).equals("player"))
                .take();
        let holder = |row| match row {
            (Some(Parsed(device)), Some(Parsed(player)), Some(banned_until)) => {
                KeyHolder::SignedIn { device, player, banned_until: from_millis(banned_until) }
            }
            _ => KeyHolder::SignedOut,
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(holder).collect())
    }

    pub async fn add_key_holder(&self, room: RoomId, key_hash: &str, device: DeviceId) -> Result<()> {
        let mut row =
            insert("device_keys", [("room", val(room)), ("key_hash", val(key_hash)), ("device", val(device))]);
        self.execute(row.on_conflict(OnConflict::new().do_nothing().to_owned())).await
    }
}
