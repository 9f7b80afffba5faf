//! Which devices have used which seat keys.

use std::time::SystemTime;

use sea_query::{ExprTrait, InsertStatement};
use shared::ids::{DeviceId, PlayerId, RoomId};

use crate::{
    db,
    db::{
        Db, FromRow, Row,
        query::{SelectExt, insert, insert_selected, is, keep_existing, same, select, val},
        tables::{DeviceKeys, Devices, Players},
    },
};

/// A device that has used a key.
pub enum KeyHolder {
    SignedIn { device: DeviceId, player: PlayerId, banned_until: SystemTime },
    SignedOut,
}

impl FromRow for KeyHolder {
    fn from_row(row: &Row) -> db::Result<Self> {
        let Some(player) = row.get(Players::Id)? else { return Ok(Self::SignedOut) };
        Ok(Self::SignedIn {
            device: row.get(DeviceKeys::Device)?,
            player,
            banned_until: row.get(Players::BannedUntil)?,
        })
    }
}

/// A rematch is opened by the same keys, so they must die with the same devices.
pub(super) fn copy_keys_to_rematch(room: RoomId, rematch: RoomId) -> InsertStatement {
    let mut rows = select([DeviceKeys::KeyHash, DeviceKeys::Device], is(DeviceKeys::Room, room));
    let columns = [DeviceKeys::KeyHash, DeviceKeys::Device, DeviceKeys::Room];
    insert_selected(columns, rows.expr(val(rematch).cast_as("text")).take())
}

pub async fn key_holders(db: &Db, room: RoomId, key_hash: &str) -> db::Result<Vec<KeyHolder>> {
    let query = select([DeviceKeys::Device], is(DeviceKeys::Room, room).and(is(DeviceKeys::KeyHash, key_hash)))
        .with_columns([Players::Id, Players::BannedUntil])
        .left_join(Devices::Table, same(Devices::Id, DeviceKeys::Device))
        .left_join(Players::Table, same(Players::Id, Devices::Player))
        .take();
    db.fetch_all(&query).await
}

pub async fn add_key_holder(db: &Db, room: RoomId, key_hash: &str, device: DeviceId) -> db::Result<()> {
    let row = [(DeviceKeys::Room, val(room)), (DeviceKeys::KeyHash, val(key_hash)), (DeviceKeys::Device, val(device))];
    db.execute(insert(row).on_conflict(keep_existing())).await
}
