//! Why a dictionary has refused a text, a list or a look-up.

use shared::refusal::{Refusal, RoomError, ServerError};

use crate::support::error::{Cause, Refusable};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The rules in `shared` have refused a move, an option or a name.
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("there is no dictionary called {name}")]
    NoSuchDictionary { name: String },
    #[error("the text has a blocked word")]
    BlockedWord,
    #[error("the name has a blocked word")]
    BlockedName,
    #[error("the list is over {bytes} bytes")]
    TooLarge { bytes: usize },
    #[error("the file is neither text nor a workbook")]
    NotText,
    #[error("the workbook unpacks to over {mebibytes} MiB")]
    WorkbookTooLarge { mebibytes: u64 },
    #[error("the remote dictionary gives no answer")]
    DictionaryUnavailable,
    #[error("the word has no definition")]
    NoDefinition,
    #[error("there is no source of definitions")]
    DefinitionsUnavailable,
    #[error("cannot read WordNet")]
    WordNet(#[source] Cause),
}

impl From<RoomError> for Error {
    fn from(error: RoomError) -> Self {
        Self::Rules(error.into())
    }
}

impl Refusable for Error {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Rules(refusal) => refusal.clone(),
            Self::NoSuchDictionary { name } => ServerError::NoSuchDictionary { name: name.clone() }.into(),
            Self::BlockedWord => ServerError::BlockedWord.into(),
            Self::BlockedName => ServerError::BlockedName.into(),
            &Self::TooLarge { bytes } => ServerError::TooLarge { bytes }.into(),
            Self::NotText => ServerError::NotText.into(),
            &Self::WorkbookTooLarge { mebibytes } => ServerError::WorkbookTooLarge { mebibytes }.into(),
            Self::DictionaryUnavailable => ServerError::DictionaryUnavailable.into(),
            Self::NoDefinition => ServerError::NoDefinition.into(),
            Self::DefinitionsUnavailable => ServerError::DefinitionsUnavailable.into(),
            Self::WordNet(_) => ServerError::DefinitionsUnavailable.into(),
        }
    }
}
