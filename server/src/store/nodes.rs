//! Which nodes are alive, and which of them owns each room. PostgreSQL only; its clock is the only one that counts.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shared::protocol::RoomId;

use super::{Result, Store, StoreError, sql::sql};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

impl Store {
    /// Returns whether the lease was still running. If it was not, any of the node's rooms may have been taken over.
    pub async fn renew_lease(&self, node: NodeId, lease: Duration) -> Result<bool> {
        let extend =
            "UPDATE nodes SET expires_at = now() + ?2::bigint * interval '1 ms' WHERE id = ?1 AND expires_at > now()";
        let begin = "INSERT INTO nodes VALUES (?1, now() + ?2::bigint * interval '1 ms') ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at";
        let lease = lease.as_millis() as i64;
        match self.write(vec![sql!(extend, node.0, lease).urgent().or_conflict()]).await {
            Err(StoreError::Conflict) => {
                let tidy = sql!("DELETE FROM nodes WHERE expires_at < now() - interval '1 day'");
                self.write(vec![sql!(begin, node.0, lease).urgent(), tidy]).await.map(|()| false)
            }
            extended => extended.map(|()| true),
        }
    }

    pub async fn end_lease(&self, node: NodeId) -> Result<()> {
        self.write(vec![sql!("DELETE FROM nodes WHERE id = ?1", node.0)]).await
    }

    pub async fn live_nodes(&self) -> Result<Vec<NodeId>> {
        Ok(self
            .read(sql!("SELECT id FROM nodes WHERE expires_at > now()").urgent())
            .await?
            .iter()
            .map(|row| NodeId(row.integer(0)))
            .collect())
    }

    /// Takes the room unless a live node has it, and returns its owner; `None` if there is no such room.
    pub async fn claim(&self, room: RoomId, node: NodeId) -> Result<Option<NodeId>> {
        // The last line is read before any wait for the row, so of two nodes that claim at once the second fails.
        let take = "UPDATE rooms SET owner = ?2 WHERE id = ?1
                    AND NOT EXISTS (SELECT FROM nodes WHERE nodes.id = rooms.owner AND expires_at > now())
                    AND owner IS NOT DISTINCT FROM (SELECT owner FROM rooms WHERE id = ?1)";
        self.write(vec![sql!(take, room, node.0)]).await?;
        Ok(self
            .read(sql!("SELECT owner FROM rooms WHERE id = ?1", room))
            .await?
            .first()
            .map(|row| NodeId(row.integer(0))))
    }
}
