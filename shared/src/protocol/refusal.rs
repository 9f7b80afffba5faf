//! Errors sent to clients, as a code with arguments that each client can translate.

use std::{collections::BTreeMap, fmt};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumDiscriminants, EnumString, VariantNames};

use super::RefusalCode;
use crate::language::{Arg, Language};

/// The body of `refused` and of every HTTP error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    pub code: String,
    /// In English.
    pub message: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<String, Arg>,
}

/// An enum of reasons to refuse, serialised with `tag = "code", content = "args"`.
/// The variant `FooBar` needs the message `refusal-foo_bar`, which may use the variant's fields.
pub trait RefusalCause: Serialize + VariantNames {}

impl<C: RefusalCause> From<C> for Refusal {
    fn from(cause: C) -> Self {
        // By way of text, whose writer the page has anyway.
        Self::from_tagged(&serde_json::to_string(&cause).unwrap_or_default())
    }
}

impl Refusal {
    fn from_tagged(json: &str) -> Self {
        let cause: Value = json.parse().unwrap_or_default();
        let mut args = BTreeMap::new();
        for (name, value) in cause["args"].as_object().into_iter().flatten() {
            args.insert(
                name.clone(),
                value.as_u64().map_or_else(|| value.as_str().unwrap_or_default().into(), Arg::Number),
            );
        }
        let mut refusal =
            Self { code: cause["code"].as_str().unwrap_or_default().to_owned(), message: String::new(), args };
        refusal.message = refusal.text(Language::ENGLISH);
        refusal
    }

    /// The message in this language, or as the server sent it if the code is from a later release.
    pub fn text(&self, language: Language) -> String {
        let args: Vec<_> = self.args.iter().map(|(name, value)| (name.as_str(), value.clone())).collect();
        language.try_say(&format!("refusal-{}", self.code), &args).unwrap_or_else(|| self.message.clone())
    }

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

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// Refusals that come from the server and its limits, not from a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(ServerErrorCode), derive(EnumString), strum(serialize_all = "snake_case"), non_exhaustive)]
pub enum ServerError {
    BadMessage {
        detail: String,
    },
    BadRequest {
        detail: String,
    },
    BadKey {
        least: usize,
        most: usize,
    },
    TooLarge {
        bytes: usize,
    },
    NotFound,
    MethodNotAllowed,
    Unauthorized,
    NoSuchRoom,
    RoomDamaged,
    ReadOnly,
    NotJoined,
    AlreadyJoined,
    JoinTimeout,
    RateLimited,
    TooManyRooms,
    TooManySockets,
    ServerFull,
    StorageUnavailable,
    ClusterUnavailable,
    DictionaryUnavailable,
    NoSuchDictionary {
        name: String,
    },
    NotClaimed,
    NoDefinition,
    DefinitionsUnavailable,
    NotOver,
    BadChat {
        most: usize,
    },
    BlockedWord,
    /// For a name at the table, raised by a client; see [`Refusal::of_joining`].
    BlockedName,
    ChatOff,
    LobbyOff,
    NoQuickMatch,
    CannotPetition,
    PetitionTooSoon {
        seconds: u64,
    },
    PetitionPending,
    NotFirstKey,
    KeyRevoked,
    ErasurePending,
    NoSuchSeat,
    NoPage,
    Unreachable,
    /// Raised by a client, for a frame or an answer that it cannot parse.
    Unreadable,
    /// HTTP gets through and WebSockets do not, as behind a proxy that drops the `Upgrade` header.
    UpgradeDropped,
    PlayerNeeded,
    /// The token was signed out, or its player deleted.
    SignedOut,
    CrossOrigin,
    NoSuchPlayer,
    WrongCode,
    TooManyGuesses,
    TooManyPlayers,
    Banned {
        hours: u64,
    },
    DailyUnplayed,
    NoSuchGroup,
    NoSuchEvent,
    NotGroupHost,
    GroupLocked,
    GroupFull {
        most: usize,
    },
    /// For joining it again.
    RemovedFromGroup,
    /// For all else in a group, which to them does not exist.
    MemberRemoved,
    CoarseWord,
    ListNameTaken {
        name: String,
    },
    TooManyReports {
        most: usize,
    },
    LastHost,
    TooManyHosts {
        most: usize,
    },
    TooManyGroups {
        most: usize,
    },
    TooManyLists {
        most: usize,
    },
    NotText,
    WorkbookTooLarge {
        mebibytes: u64,
    },
    EventUnderWay,
    EventOver,
    RoundRunning,
    NoRoundRunning,
    WrongRound,
    TooFewEntrants {
        least: usize,
    },
    TooManyRounds {
        players: usize,
        most: usize,
    },
    NoPairsLeft,
    NoSuchGame,
}

impl RefusalCause for ServerError {}
