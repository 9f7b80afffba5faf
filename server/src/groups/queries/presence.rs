//! Who follows each group, on any node. Like a socket's heartbeat, it goes by the system's time.

use std::{
    collections::HashSet,
    time::{Duration, SystemTime},
};

use sea_query::ExprTrait;
use shared::ids::{GroupId, PlayerId};

use crate::{
    db,
    db::{
        Db,
        query::{col, delete, insert, is, select, to_json, val},
        tables::GroupPresence,
    },
};

/// Replaces what this `writer` has said before.
pub async fn set_presence(
    db: &Db,
    group: GroupId,
    writer: i64,
    online: &[PlayerId],
    lifetime: Duration,
) -> db::Result<()> {
    let mut write = db.begin();
    let is_obsolete = is(GroupPresence::Writer, writer).or(col(GroupPresence::ExpiresAt).lt(val(SystemTime::now())));
    write.add(&delete(GroupPresence::Table, is(GroupPresence::GroupId, group).and(is_obsolete)));
    if !online.is_empty() {
        write.add(&insert([
            (GroupPresence::GroupId, val(group)),
            (GroupPresence::Writer, val(writer)),
            (GroupPresence::Players, val(to_json(&online))),
            (GroupPresence::ExpiresAt, val(SystemTime::now() + lifetime)),
        ]));
    }
    db.commit(write).await
}

pub async fn players_online_in(db: &Db, group: GroupId) -> db::Result<HashSet<PlayerId>> {
    let is_current = is(GroupPresence::GroupId, group).and(col(GroupPresence::ExpiresAt).gte(val(SystemTime::now())));
    let mut online = HashSet::new();
    for row in db.rows(&select([GroupPresence::Players], is_current)).await? {
        online.extend(row.json::<Vec<PlayerId>>(GroupPresence::Players)?);
    }
    Ok(online)
}
