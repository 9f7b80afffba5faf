//! Making, changing and deleting players.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order, Query, UpdateStatement};
use shared::protocol::{PlayerId, ProfileId, RoomId};

use super::{
    NewDevice, Result, Store, devices,
    query::{NULL, delete, insert, is, select, update, val},
    row::{Parsed, from_millis},
};

const SEATS_AT_ONCE: u64 = 500;

/// Stops the player from ever expiring.
pub(super) fn keep(player: PlayerId) -> UpdateStatement {
    update("players", [("idle_since", NULL.into())], is("id", player).and(Expr::col("idle_since").is_not_null()))
}

fn queue_erasures(of_seats: Expr) -> InsertStatement {
    Query::insert()
        .into_table("pending_erasures")
        .columns(["room", "key_hash"])
        .select_from(select("seats", ["room", "key_hash"], of_seats.and(is("is_owner", true))))
        .expect("each column has a value")
        .on_conflict(OnConflict::new().do_nothing().to_owned())
        .take()
}

impl Store {
    pub async fn create_player(
        &self,
        player: PlayerId,
        profile: ProfileId,
        name: &str,
        device: &NewDevice,
    ) -> Result<()> {
        let now = SystemTime::now();
        let mut write = self.begin();
        write.add(&insert(
            "players",
            [
                ("id", val(player)),
                ("name", val(name)),
                ("profile", val(profile)),
                ("created_at", val(now)),
                ("idle_since", val(now)),
                ("banned_until", val(0_i64)),
            ],
        ));
        write.add(&devices::insert_device(player, device));
        self.commit(write).await
    }

    pub async fn rename_player(&self, player: PlayerId, name: &str) -> Result<()> {
        self.execute(&update("players", [("name", val(name))], is("id", player))).await
    }

    pub async fn profile_of(&self, player: PlayerId) -> Result<Option<ProfileId>> {
        let row = self.fetch_optional(&select("players", ["profile"], is("id", player))).await?;
        Ok(row.map(|(Parsed(profile),)| profile))
    }

    /// With their name.
    pub async fn player_with_profile(&self, profile: ProfileId) -> Result<Option<(PlayerId, String)>> {
        let row = self.fetch_optional(&select("players", ["id", "name"], is("profile", profile))).await?;
        Ok(row.map(|(Parsed(player), name)| (player, name)))
    }

    /// A time in the past lifts a ban. Returns whether there is such a player.
    pub async fn ban(&self, player: PlayerId, until: SystemTime) -> Result<bool> {
        self.execute_if_any(&update("players", [("banned_until", val(until))], is("id", player))).await
    }

    pub async fn banned_until(&self, player: PlayerId) -> Result<SystemTime> {
        let row = self.fetch_optional(&select("players", ["banned_until"], is("id", player))).await?;
        Ok(from_millis(row.map_or(0, |(until,)| until)))
    }

    /// Each with their name, and when the ban ends.
    pub async fn banned_players(&self) -> Result<Vec<(PlayerId, String, SystemTime)>> {
        let is_banned = Expr::col("banned_until").gt(val(SystemTime::now()));
        let mut query = select("players", ["id", "name", "banned_until"], is_banned);
        let rows = self.fetch_all(query.order_by("banned_until", Order::Asc)).await?;
        Ok(rows.into_iter().map(|(Parsed(player), name, until)| (player, name, from_millis(until))).collect())
    }

    /// Leaves a pending erasure for each of the player's own seats.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        // In slices first, so that no move waits long behind a player of many thousand games.
        let mut after_slice = select("seats", ["created_at"], is("player", player));
        after_slice.order_by("created_at", Order::Asc).limit(1).offset(SEATS_AT_ONCE);
        while let Some((until,)) = self.fetch_optional::<(i64,)>(&after_slice).await? {
            let in_slice = is("player", player).and(Expr::col("created_at").lte(val(until)));
            let mut write = self.begin();
            write.add(&queue_erasures(in_slice.clone()));
            write.add(&delete("seats", in_slice));
            self.commit(write).await?;
        }

        let mut write = self.begin();
        write.add(select("players", ["id"], is("id", player)).lock_exclusive());
        write.add(&queue_erasures(is("player", player)));
        write.add(&update("devices", devices::signed_out(), is("player", player)));
        for table in ["stage_clears", "stage_help"] {
            let own_stages = select("stages", ["id"], is("author", player));
            write.add(&delete(table, Expr::col("stage").in_subquery(own_stages)));
        }
        write.add(&delete("players", is("id", player)));
        self.commit(write).await
    }

    /// Rooms, each with the hash of the key whose name and chat must go.
    pub async fn pending_erasures(&self, limit: u64) -> Result<Vec<(RoomId, String)>> {
        let query = Query::select().columns(["room", "key_hash"]).from("pending_erasures").limit(limit).take();
        Ok(self.fetch_all(&query).await?.into_iter().map(|(Parsed(room), key_hash)| (room, key_hash)).collect())
    }

    pub async fn finish_erasure(&self, room: RoomId, key_hash: &str) -> Result<()> {
        self.execute(&delete("pending_erasures", is("room", room).and(is("key_hash", key_hash)))).await
    }

    /// Deletes some of the players who have never finished a game and were last seen before then. Returns how many.
    pub async fn expire_players(&self, before: SystemTime, limit: u64) -> Result<usize> {
        let is_idle = || Expr::col("idle_since").lt(val(before));
        let rows: Vec<(String,)> = self.fetch_all(select("players", ["id"], is_idle()).limit(limit)).await?;
        if rows.is_empty() {
            return Ok(0);
        }
        let mut write = self.begin();
        for (id,) in &rows {
            // Unlike a deleted player's, these devices are not told, and so keep their seat keys.
            let if_idle = select("players", ["id"], is("id", id).and(is_idle()));
            let devices = select("devices", ["id"], Expr::col("player").in_subquery(if_idle));
            write.add(&delete("device_keys", Expr::col("device").in_subquery(devices.clone())));
            write.add(&delete("devices", Expr::col("id").in_subquery(devices)));
            write.add(&delete("players", is("id", id).and(is_idle())));
        }
        self.commit(write).await?;
        Ok(rows.len())
    }
}
