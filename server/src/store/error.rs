//! Why the store did not do something, in the same terms for both databases.

use std::{
    num::NonZeroU32,
    sync::{Arc, LazyLock},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use rusqlite::{ErrorCode, ffi};
use shared::protocol::{Refusal, ServerError};
use tokio_postgres::error::{Severity, SqlState};

/// Nothing was written, unless it is [`Self::Indeterminate`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a row with that key exists already")]
    Duplicate,
    /// A statement added with `Write::require` matched no row, as when another node has taken the room over.
    #[error("the stored state is not as the write requires")]
    Fenced,
    /// Any other broken constraint, such as a reference to a room that has been deleted.
    #[error("{0}")]
    Constraint(Arc<str>),
    #[error("{0}")]
    Unavailable(Arc<str>),
    /// The connection broke before the answer, so the write may have been made.
    #[error("{0}")]
    Indeterminate(Arc<str>),
}

impl StoreError {
    /// Whether the database itself has failed, and has not merely rejected one write.
    pub(super) fn is_outage(&self) -> bool {
        matches!(self, Self::Unavailable(_) | Self::Indeterminate(_))
    }
}

/// An outage fails every request, and a line for each would flood the log.
const LOG_RATE: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

/// The refusal does not carry the cause, so this is where it is logged.
impl From<StoreError> for ServerError {
    fn from(error: StoreError) -> Self {
        static LOGGED: LazyLock<DefaultDirectRateLimiter> = LazyLock::new(|| RateLimiter::direct(LOG_RATE));
        if LOGGED.check().is_ok() {
            tracing::error!(cause = ?error.to_string(), "the database has failed a request");
        }
        Self::StorageUnavailable
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        ServerError::from(error).into()
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error().filter(|failure| failure.code == ErrorCode::ConstraintViolation)
        else {
            return Self::Unavailable(error.to_string().into());
        };
        match failure.extended_code.get() {
            ffi::SQLITE_CONSTRAINT_PRIMARYKEY | ffi::SQLITE_CONSTRAINT_UNIQUE => Self::Duplicate,
            _ => Self::Constraint(error.to_string().into()),
        }
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        const INTEGRITY_VIOLATION_CLASS: &str = "23";
        match error.as_db_error() {
            Some(error) if *error.code() == SqlState::UNIQUE_VIOLATION => Self::Duplicate,
            Some(error) if error.code().code().starts_with(INTEGRITY_VIOLATION_CLASS) => {
                Self::Constraint(error.message().into())
            }
            Some(error) if error.parsed_severity() == Some(Severity::Error) => {
                Self::Unavailable(error.message().into())
            }
            _ => Self::Indeterminate(format!("{:#}", anyhow::Error::from(error)).into()),
        }
    }
}
