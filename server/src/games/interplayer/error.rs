//! Why a request about a stage is refused.

use shared::{
    games::interplayer::MoveError,
    refusal::{Refusal, ServerError},
};

use crate::{db, support::error::Refusable};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Rules(Refusal),
    #[error("the database has failed")]
    Db(#[from] db::Error),
    #[error("the stage has a blocked word")]
    BlockedWord,
    #[error("the server holds as many stages as it may")]
    ServerFull,
    #[error("the player has published no such stage")]
    NotFound,
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        Self::Rules(error.into())
    }
}

impl Refusable for Error {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Rules(refusal) => refusal.clone(),
            Self::Db(error) => error.refusal(),
            Self::BlockedWord => ServerError::BlockedWord.into(),
            Self::ServerFull => ServerError::ServerFull.into(),
            Self::NotFound => ServerError::NotFound.into(),
        }
    }
}
