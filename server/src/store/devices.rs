//! Devices with their tokens, and the codes that add one. Only hashes of either are stored.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order};
use shared::protocol::{Device, DeviceId, PlayerId};

use super::{
    Merge, Result, Store, merge,
    query::{NULL, delete, insert, is, select, update, val},
    row::{Parsed, from_millis},
};
use crate::limits::DEVICES_PER_PLAYER;

pub struct NewDevice {
    pub id: DeviceId,
    pub token_hash: String,
    pub label: String,
    pub origin: Option<String>,
}

/// A player, on one of their devices.
#[derive(Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub name: String,
    pub banned_until: SystemTime,
    pub device: DeviceId,
    /// Of the page that the device signed in on.
    pub origin: Option<String>,
    pub seen_at: SystemTime,
}

pub enum TokenState {
    Valid(Caller),
    SignedOut,
    /// It has expired, or is another server's.
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeKind {
    /// Works once, and not for long.
    Link,
    Recovery,
}

impl CodeKind {
    fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Recovery => "recovery",
        }
    }
}

pub(super) fn insert_device(player: PlayerId, device: &NewDevice) -> InsertStatement {
    insert(
        "devices",
        [
            ("id", val(device.id)),
            ("token_hash", val(&device.token_hash)),
            ("player", val(player)),
            ("label", val(&device.label)),
            ("origin", val(device.origin.as_ref())),
            ("seen_at", val(SystemTime::now())),
        ],
    )
}

pub(super) fn signed_out() -> [(&'static str, Expr); 2] {
    [("player", NULL.into()), ("label", val(""))]
}

fn is_code_of(player: PlayerId, kind: CodeKind) -> Expr {
    is("player", player).and(is("kind", kind.name()))
}

impl Store {
    pub async fn token_state(&self, token_hash: &str) -> Result<TokenState> {
        let query = select("devices", [("devices", "id")], is("token_hash", token_hash))
            .columns(["origin", "seen_at", "player", "name", "banned_until"])
            .left_join("players", Expr::col(("players", "id")).equals("player"))
            .take();
        Ok(match self.fetch_optional(&query).await? {
            Some((Parsed(device), origin, seen_at, Some(Parsed(player)), Some(name), Some(banned_until))) => {
                let banned_until = from_millis(banned_until);
                TokenState::Valid(Caller { player, name, banned_until, device, origin, seen_at: from_millis(seen_at) })
            }
            Some(_) => TokenState::SignedOut,
            None => TokenState::Unknown,
        })
    }

    /// Nothing waits for this write.
    pub fn mark_seen(&self, caller: &Caller) {
        let now = SystemTime::now();
        let can_expire = is("id", caller.player).and(Expr::col("idle_since").is_not_null());
        let mut write = self.begin();
        write.add(&update("players", [("idle_since", val(now))], can_expire));
        write.add(&update("devices", [("seen_at", val(now))], is("id", caller.device)));
        self.commit_in_background(write);
    }

    pub async fn devices(&self, caller: &Caller) -> Result<Vec<Device>> {
        let mut query = select("devices", ["id", "label", "seen_at"], is("player", caller.player));
        let rows: Vec<(_, _, i64)> = self.fetch_all(query.order_by("seen_at", Order::Desc)).await?;
        let device = |(Parsed(device), label, seen_at): (Parsed<DeviceId>, String, i64)| Device {
            device,
            label,
            seen_at: seen_at.cast_unsigned(),
            current: device == caller.device,
        };
        Ok(rows.into_iter().map(device).collect())
    }

    /// Returns whether it was one of the caller's. Signing another device out voids any link that it may have made.
    pub async fn sign_out(&self, caller: &Caller, device: DeviceId) -> Result<bool> {
        let mut write = self.begin();
        write.require(&update("devices", signed_out(), is("id", device).and(is("player", caller.player))));
        if device != caller.device {
            write.add(&delete("sign_in_codes", is_code_of(caller.player, CodeKind::Link)));
        }
        self.commit_unless_fenced(write).await
    }

    /// Whether the caller's player can be merged into `other`: that must change no other device, and move no ban.
    pub async fn may_merge(&self, caller: &Caller, other: PlayerId) -> Result<bool> {
        let query = merge::if_allowed(caller.player, other, Some(caller.device));
        Ok(self.fetch_optional::<(String,)>(&query).await?.is_some())
    }

    pub async fn forget_signed_out_devices(&self, seen_before: SystemTime) -> Result<()> {
        let is_old = Expr::col("player").is_null().and(Expr::col("seen_at").lt(val(seen_before)));
        self.execute(&delete("devices", is_old)).await
    }

    /// It replaces the player's earlier code of that kind.
    pub async fn set_code(&self, player: PlayerId, kind: CodeKind, hash: &str) -> Result<()> {
        let now = SystemTime::now();
        let row = [("player", val(player)), ("kind", val(kind.name())), ("hash", val(hash)), ("created_at", val(now))];
        let replace = OnConflict::columns(["player", "kind"]).update_columns(["hash", "created_at"]).to_owned();
        self.execute(insert("sign_in_codes", row).on_conflict(replace)).await
    }

    pub async fn has_recovery_code(&self, player: PlayerId) -> Result<bool> {
        let query = select("sign_in_codes", ["kind"], is_code_of(player, CodeKind::Recovery));
        Ok(self.fetch_optional::<(String,)>(&query).await?.is_some())
    }

    /// Whose code it is. A link counts only if it was made since `links_since`.
    pub async fn owner_of_code(&self, hash: &str, links_since: SystemTime) -> Result<Option<PlayerId>> {
        let is_valid = is("kind", CodeKind::Recovery.name()).or(Expr::col("created_at").gt(val(links_since)));
        let row = self.fetch_optional(&select("sign_in_codes", ["player"], is("hash", hash).and(is_valid))).await?;
        Ok(row.map(|(Parsed(player),)| player))
    }

    /// Adds the device to the code's player, in place of the one that it was as `present`. Returns false if the code has
    /// been used meanwhile, or the merge is no longer allowed.
    pub async fn sign_in(
        &self,
        (player, code_hash): (PlayerId, &str),
        device: &NewDevice,
        present: Option<&Caller>,
        merge: Option<&Merge>,
    ) -> Result<bool> {
        let mut write = self.begin();
        write.require(select("sign_in_codes", ["player"], is("hash", code_hash)).lock_exclusive());
        write.add(&delete("sign_in_codes", is("hash", code_hash).and(is("kind", CodeKind::Link.name()))));
        write.add(&insert_device(player, device));
        if let Some(present) = present {
            if merge.is_some() || present.player == player {
                write.add(&update("device_keys", [("device", val(device.id))], is("device", present.device)));
            }
            write.add(&delete("devices", is("id", present.device)));
        }
        if let Some(merge) = merge {
            merge.add_to(&mut write);
        }
        let latest = select("devices", ["id"], is("player", player))
            .order_by("seen_at", Order::Desc)
            .limit(DEVICES_PER_PLAYER)
            .take();
        write.add(&update("devices", signed_out(), is("player", player).and(Expr::col("id").not_in_subquery(latest))));
        self.commit_unless_fenced(write).await
    }
}
