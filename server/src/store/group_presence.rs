//! Who follows each group, on any node.

use std::{collections::HashSet, time::SystemTime};

use sea_query::{Expr, ExprTrait};
use shared::protocol::{GroupId, PlayerId};

use super::{
    Result, Store, from_json,
    query::{delete, insert, is, select, val},
    to_json,
};

fn has_expired() -> Expr {
    Expr::col("expires_at").lt(val(SystemTime::now()))
}

impl Store {
    /// Replaces what this `writer` has said before.
    pub async fn set_presence(
        &self,
        group: GroupId,
        writer: i64,
        players: &[PlayerId],
        until: SystemTime,
    ) -> Result<()> {
        let mut write = self.begin();
        write.add(&delete("group_presence", is("group_id", group).and(is("writer", writer).or(has_expired()))));
        if !players.is_empty() {
            let row = [
                ("group_id", val(group)),
                ("writer", val(writer)),
                ("players", val(to_json(&players))),
                ("expires_at", val(until)),
            ];
            write.add(&insert("group_presence", row));
        }
        self.commit(write).await
    }

    pub async fn players_online_in(&self, group: GroupId) -> Result<HashSet<PlayerId>> {
        let query = select("group_presence", ["players"], is("group_id", group).and(has_expired().not()));
        let mut online = HashSet::new();
        for (players,) in self.fetch_all::<(String,)>(&query).await? {
            online.extend(from_json::<Vec<PlayerId>>(&players)?);
        }
        Ok(online)
    }
}
