//! A pool of connections. Each write is its own transaction, and PostgreSQL groups their commits.

mod session;

use std::{error::Error, time::Duration};

use bytes::BytesMut;
use deadpool_postgres::{GenericClient, Manager, Object, Pool};
use session::{Connector, PATIENCE, Session, Taken};
use tokio::{
    sync::{Mutex, mpsc},
    time::{Instant, sleep, timeout},
};
use tokio_postgres::{
    error::Severity,
    types::{IsNull, ToSql, Type, to_sql_checked},
};

use super::{
    LockMode, Result, StoreError,
    health::Health,
    sql::{Row, Statement, Value, sql},
};

const CONNECTIONS: usize = 16;
/// By this time PostgreSQL has let go of the lock of a connection that died unseen, which may be this server's own.
const DEAD_SESSION: Duration = Duration::from_secs(30);
/// Writes that nobody waits for; further ones are dropped.
const LATER: usize = 16_384;

pub(super) struct Postgres {
    pool: Pool,
    urgent: Pool,
    later: mpsc::Sender<Statement>,
    health: Health,
    connector: Connector,
    lock_mode: LockMode,
    session: Mutex<Session>,
}

impl Postgres {
    pub async fn open(url: &str, lock_mode: LockMode) -> anyhow::Result<Self> {
        let connector = Connector::new(url)?;
        let session = Mutex::new(connector.open_session(lock_mode).await?);
        let pool_of =
            |size| Pool::builder(Manager::new(connector.config.clone(), connector.tls.clone())).max_size(size).build();
        let (pool, urgent) = (pool_of(CONNECTIONS)?, pool_of(1)?);
        let (later, mut queue) = mpsc::channel(LATER);
        let connections = pool.clone();
        tokio::spawn(async move {
            while let Some(statement) = queue.recv().await {
                write(&connections, &[statement]).await.ok();
            }
        });
        Ok(Self { pool, urgent, later, health: Health::default(), connector, lock_mode, session })
    }

    /// Takes the lock again whenever the database comes back.
    pub async fn keep_lock(&self) -> anyhow::Error {
        let mut session = self.session.lock().await;
        loop {
            (&mut session.connection).await.ok();
            self.health.note(Some(&StoreError::Unavailable("the connection is lost".into())));
            let lost_at = Instant::now();
            *session = loop {
                match self.connector.open_session(self.lock_mode).await {
                    Ok(session) => break session,
                    Err(error) if error.is::<Taken>() && lost_at.elapsed() > DEAD_SESSION => {
                        return error.context("cannot go on with the PostgreSQL database");
                    }
                    Err(_) => sleep(Duration::from_millis(250)).await,
                }
            };
        }
    }

    pub async fn is_writable(&self) -> bool {
        !self.health.is_failing()
            || self.write(vec![sql!("UPDATE ingstr_migrations SET number = 1 WHERE number = 1")]).await.is_ok()
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Result<()> {
        let outcome = write(self.pool_for(&statements), &statements).await;
        self.health.note(outcome.as_ref().err().filter(|error| !matches!(error, StoreError::Conflict)));
        outcome
    }

    pub fn write_later(&self, statement: Statement) {
        self.later.try_send(statement).ok();
    }

    pub async fn read(&self, queries: Vec<Statement>) -> Result<Vec<Vec<Row>>> {
        with_connection(self.pool_for(&queries), async |client| {
            let mut tables = Vec::new();
            for query in &queries {
                let rows = client.query(&prepare(client, query).await?, &params(query)).await?;
                tables.push(
                    rows.iter().map(|row| Row((0..row.len()).map(|column| value(row, column)).collect())).collect(),
                );
            }
            Ok(tables)
        })
        .await
    }

    fn pool_for(&self, statements: &[Statement]) -> &Pool {
        if statements.iter().any(|statement| statement.is_urgent) { &self.urgent } else { &self.pool }
    }
}

async fn with_connection<T>(pool: &Pool, work: impl AsyncFnOnce(&mut Object) -> Result<T>) -> Result<T> {
    let unavailable = |cause: String| StoreError::Unavailable(cause.into());
    let connection =
        timeout(PATIENCE, pool.get()).await.map_err(|_| unavailable("no connection came free in time".into()))?;
    let mut connection = connection.map_err(|error| unavailable(format!("{:#}", anyhow::Error::from(error))))?;
    timeout(PATIENCE, work(&mut connection)).await.unwrap_or_else(|_| {
        // Out of the pool, since it is still busy.
        drop(Object::take(connection));
        Err(StoreError::Unsure("it did not answer in time".into()))
    })
}

async fn write(pool: &Pool, statements: &[Statement]) -> Result<()> {
    with_connection(pool, async |client| {
        if let [only] = statements {
            return execute(client, only).await;
        }
        let transaction = client.transaction().await?;
        for statement in statements {
            execute(&transaction, statement).await?;
        }
        Ok(transaction.commit().await?)
    })
    .await
}

async fn execute(client: &impl GenericClient, statement: &Statement) -> Result<()> {
    let changed = client.execute(&prepare(client, statement).await?, &params(statement)).await?;
    if statement.must_change && changed == 0 { Err(StoreError::Conflict) } else { Ok(()) }
}

async fn prepare(client: &impl GenericClient, statement: &Statement) -> Result<tokio_postgres::Statement> {
    Ok(client.prepare_cached(&statement.sql.replace('?', "$")).await?)
}

fn params(statement: &Statement) -> Vec<&(dyn ToSql + Sync)> {
    statement.params.iter().map(|value| value as _).collect()
}

fn value(row: &tokio_postgres::Row, column: usize) -> Value {
    if *row.columns()[column].type_() == Type::INT8 {
        row.get::<_, Option<i64>>(column).into()
    } else {
        row.get::<_, Option<String>>(column).into()
    }
}

impl ToSql for Value {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> std::result::Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql_checked(kind, out),
            Self::Text(text) => text.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error() {
            // Class 23 is a broken constraint.
            Some(refusal) if refusal.code().code().starts_with("23") => Self::Conflict,
            Some(refusal) if refusal.parsed_severity() == Some(Severity::Error) => {
                Self::Unavailable(refusal.message().into())
            }
            _ => Self::Unsure(format!("{:#}", anyhow::Error::from(error)).into()),
        }
    }
}
