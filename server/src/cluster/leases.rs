//! Which nodes of a cluster are alive, and which of them owns each room. Only the database's clock counts.

use std::{sync::Arc, time::Duration};

use shared::ids::RoomId;

use crate::{
    db::{Postgres, Result},
    rooms::NodeId,
};

pub struct Leases(Arc<Postgres>);

impl Leases {
    pub fn new(postgres: Arc<Postgres>) -> Self {
        Self(postgres)
    }

    /// Returns whether the lease was still running. If it was not, any of the node's rooms may have been taken over.
    pub async fn renew(&self, node: NodeId, lease: Duration) -> Result<bool> {
        const EXTEND: &str =
            "UPDATE nodes SET expires_at = now() + $2 * interval '1 s' WHERE id = $1 AND expires_at > now()";
        const BEGIN: &str = "INSERT INTO nodes VALUES ($1, now() + $2 * interval '1 s')
                             ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at";
        const DELETE_OLD: &str = "DELETE FROM nodes WHERE expires_at < now() - interval '1 day'";
        let seconds = lease.as_secs_f64();
        let outcome = self
            .0
            .with_reserved_client(async |client| {
                if client.execute(&client.prepare_cached(EXTEND).await?, &[&node.0, &seconds]).await? > 0 {
                    return Ok(true);
                }
                client.execute(BEGIN, &[&node.0, &seconds]).await?;
                client.execute(DELETE_OLD, &[]).await?;
                Ok(false)
            })
            .await;
        self.0.record_write(&outcome);
        outcome
    }

    pub async fn end(&self, node: NodeId) -> Result<()> {
        self.0
            .with_reserved_client(async |client| {
                client.execute("DELETE FROM nodes WHERE id = $1", &[&node.0]).await?;
                Ok(())
            })
            .await
    }

    pub async fn live_nodes(&self) -> Result<Vec<NodeId>> {
        self.0
            .with_reserved_client(async |client| {
                let select = client.prepare_cached("SELECT id FROM nodes WHERE expires_at > now()").await?;
                Ok(client.query(&select, &[]).await?.iter().map(|row| NodeId(row.get("id"))).collect())
            })
            .await
    }

    /// Takes the room unless a live node has it, and returns its owner; `None` if there is no such room.
    pub async fn claim(&self, room: RoomId, node: NodeId) -> Result<Option<NodeId>> {
        // The last line is read before any wait for the row, so of two nodes that claim at once the second fails.
        const TAKE: &str = "UPDATE rooms SET owner = $2 WHERE id = $1
                            AND NOT EXISTS (SELECT FROM nodes WHERE nodes.id = rooms.owner AND expires_at > now())
                            AND owner IS NOT DISTINCT FROM (SELECT owner FROM rooms WHERE id = $1)";
        const OWNER: &str = "SELECT owner FROM rooms WHERE id = $1 AND owner IS NOT NULL";
        let outcome = self
            .0
            .with_client(async |client| {
                client.execute(&client.prepare_cached(TAKE).await?, &[&room.as_str(), &node.0]).await?;
                let row = client.query_opt(&client.prepare_cached(OWNER).await?, &[&room.as_str()]).await?;
                Ok(row.map(|row| NodeId(row.get("owner"))))
            })
            .await;
        self.0.record_write(&outcome);
        outcome
    }
}
