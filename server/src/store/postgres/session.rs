//! Connecting, migrating, and the lock that says how the database is being served.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tokio::{task::JoinHandle, time::sleep};
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::LockMode;

/// A released migration is never edited; a change is a new one.
const MIGRATIONS: &[&str] = &[include_str!("1_tables.sql")];

/// Advisory locks: "iStr", and the number after it.
const SERVING: i64 = 0x6953_7472;
const MIGRATING: i64 = SERVING + 1;

pub const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Connector {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

/// A connection that holds the lock. The task ends when it breaks.
pub struct Session {
    _client: Client,
    pub connection: JoinHandle<()>,
}

#[derive(Debug, thiserror::Error)]
#[error("another ingstr is serving it; servers can share a database only if each of them has --nats")]
pub struct Taken;

impl Connector {
    pub fn new(url: &str) -> Result<Self> {
        let mut config: Config =
            url.parse().ok().context("its URL should look like postgres://user:password@host/name")?;
        // A node that freezes must not keep a room's row locked, nor one that loses power the database's own lock.
        let limits = "-c idle_in_transaction_session_timeout=3s -c tcp_keepalives_idle=10 -c tcp_keepalives_interval=2 -c tcp_keepalives_count=3";
        let options = format!("{} {limits}", config.get_options().unwrap_or_default());
        config.options(options).application_name("ingstr").connect_timeout(PATIENCE).keepalives_idle(2 * PATIENCE);
        let mut roots = rustls::RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let tls = rustls::ClientConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
        let tls = tls.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth();
        Ok(Self { config, tls: MakeRustlsConnect::new(tls) })
    }

    pub async fn open_session(&self, lock_mode: LockMode) -> Result<Session> {
        let (mut client, connection) = self.config.connect(self.tls.clone()).await?;
        let connection = tokio::spawn(async { drop(connection.await) });
        if lock_mode != LockMode::Unlocked {
            lock(&client, lock_mode).await?;
        }
        migrate(&mut client).await?;
        Ok(Session { _client: client, connection })
    }
}

/// Waits a moment, since PostgreSQL may not have noticed yet that the server before this one has gone.
async fn lock(client: &Client, lock_mode: LockMode) -> Result<()> {
    let lock = if lock_mode == LockMode::Shared {
        "SELECT pg_try_advisory_lock_shared($1)"
    } else {
        "SELECT pg_try_advisory_lock($1)"
    };
    for _ in 0..10 {
        if client.query_one(lock, &[&SERVING]).await?.get(0) {
            return Ok(());
        }
        sleep(Duration::from_millis(100)).await;
    }
    bail!(Taken)
}

async fn migrate(client: &mut Client) -> Result<()> {
    let transaction = client.transaction().await?;
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATING]).await?;
    transaction.batch_execute("CREATE TABLE IF NOT EXISTS ingstr_migrations (number BIGINT PRIMARY KEY)").await?;
    let done: i64 = transaction.query_one("SELECT count(*) FROM ingstr_migrations", &[]).await?.get(0);
    let known = MIGRATIONS.len();
    ensure!(
        done as usize <= known,
        "it was written by a newer ingstr (format {done}; this release reads up to {known})"
    );
    for (number, migration) in (1_i64..).zip(MIGRATIONS).skip(done as usize) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO ingstr_migrations VALUES ($1)", &[&number]).await?;
    }
    Ok(transaction.commit().await?)
}
