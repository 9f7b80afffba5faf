//! A refusal's code as a value, and the HTTP status that each is sent with.

use crate::{
    refusal::{ErrorCode, Refusal, RoomErrorCode, ServerError, ServerErrorCode},
    registry::GameErrorCode,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalCode {
    Server(ServerErrorCode),
    Room(RoomErrorCode),
    Game(GameErrorCode),
    /// From a later release.
    Unknown,
}

impl RefusalCode {
    pub(super) fn parse(code: &str) -> Self {
        if let Ok(code) = code.parse() {
            Self::Server(code)
        } else if let Ok(code) = code.parse() {
            Self::Room(code)
        } else {
            GameErrorCode::parse(code).map_or(Self::Unknown, Self::Game)
        }
    }

    /// Whether the same request may succeed after a pause.
    pub fn is_transient(self) -> bool {
        use ServerErrorCode::*;
        matches!(
            self,
            Self::Server(
                JoinTimeout
                    | RateLimited
                    | TooManySockets
                    | ServerFull
                    | StorageUnavailable
                    | ClusterUnavailable
                    | ErasurePending
                    | Unreachable
                    | Unreadable
                    | UpgradeDropped
            )
        )
    }

    pub fn http_status(self) -> u16 {
        match self {
            Self::Server(code) => code.http_status(),
            Self::Room(code) => code.http_status(),
            Self::Game(code) => code.http_status(),
            Self::Unknown => 400,
        }
    }
}

impl From<ServerErrorCode> for RefusalCode {
    fn from(code: ServerErrorCode) -> Self {
        Self::Server(code)
    }
}

impl From<RoomErrorCode> for RefusalCode {
    fn from(code: RoomErrorCode) -> Self {
        Self::Room(code)
    }
}

impl Refusal {
    /// [`Self::code`] as a value.
    pub fn kind(&self) -> RefusalCode {
        RefusalCode::parse(&self.code)
    }

    pub fn has_code(&self, code: impl Into<RefusalCode>) -> bool {
        self.kind() == code.into()
    }

    /// Whether trying again later would be refused in the same way.
    pub fn is_final(&self) -> bool {
        !self.kind().is_transient()
    }

    /// The refusal of a `join` or a `seek`, in which a blocked word can only be in the name.
    #[must_use]
    pub fn of_joining(self) -> Self {
        if self.has_code(ServerErrorCode::BlockedWord) { ServerError::BlockedName.into() } else { self }
    }
}
