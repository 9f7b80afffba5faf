//! A list of statements that are committed together or not at all.

use std::time::SystemTime;

use sea_query::{PostgresQueryBuilder, QueryStatementWriter, SqliteQueryBuilder, Value};

#[derive(Clone, Copy)]
pub(super) enum Dialect {
    Sqlite,
    Postgres,
}

pub(super) struct Statement {
    pub sql: String,
    /// Every integer is an `i64`, since PostgreSQL does not widen a parameter to its `BIGINT` column.
    pub params: Vec<Value>,
    /// The whole write fails as `Fenced` if this statement matches no row.
    pub is_fence: bool,
}

pub struct Write {
    dialect: Dialect,
    pub(super) statements: Vec<Statement>,
    /// When it was begun, for the times that it stores.
    pub now: SystemTime,
}

impl Dialect {
    pub fn build(self, query: &impl QueryStatementWriter) -> Statement {
        let (sql, values) = match self {
            Self::Sqlite => query.build(SqliteQueryBuilder),
            Self::Postgres => query.build(PostgresQueryBuilder),
        };
        Statement { sql, params: values.0, is_fence: false }
    }
}

impl Statement {
    /// For SQL that only one database has.
    pub fn raw(sql: impl Into<String>) -> Self {
        Self { sql: sql.into(), params: Vec::new(), is_fence: false }
    }
}

impl Write {
    pub(super) fn new(dialect: Dialect, now: SystemTime) -> Self {
        Self { dialect, statements: Vec::new(), now }
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        self.statements.extend(later.statements);
    }

    pub fn add(&mut self, query: &impl QueryStatementWriter) {
        self.statements.push(self.dialect.build(query));
    }

    /// Adds a statement that must select or change at least one row.
    pub fn require(&mut self, query: &impl QueryStatementWriter) {
        self.statements.push(Statement { is_fence: true, ..self.dialect.build(query) });
    }

    /// Like [`Self::require`], ahead of the statements added so far.
    pub fn require_first(&mut self, query: &impl QueryStatementWriter) {
        self.require(query);
        self.statements.rotate_right(1);
    }
}
