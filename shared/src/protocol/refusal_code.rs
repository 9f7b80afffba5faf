//! A refusal's code as a value, and the HTTP status that each is sent with.

use super::ServerErrorCode;
use crate::{
    games::{GameErrorCode, ingstr},
    room::RoomErrorCode,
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
            Self::Server(code) => server_status(code),
            Self::Room(code) => room_status(code),
            Self::Game(GameErrorCode::Ingstr(ingstr::MoveErrorCode::OnlyInPractice)) => 403,
            // An illegal move or option.
            Self::Game(_) | Self::Unknown => 400,
        }
    }
}

fn server_status(code: ServerErrorCode) -> u16 {
    use ServerErrorCode::*;
    match code {
        BadMessage | BadRequest | BadKey | BadChat | BlockedWord | ChatOff | NoQuickMatch | NoSuchDictionary => 400,
        ReadOnly | NotJoined | AlreadyJoined | JoinTimeout | Unreachable | Unreadable | UpgradeDropped => 400,
        BlockedName | CoarseWord | NotText | WorkbookTooLarge | TooManyRounds => 400,
        Unauthorized | PlayerNeeded | SignedOut => 401,
        CrossOrigin | Banned | DailyUnplayed | NotGroupHost | GroupLocked | RemovedFromGroup => 403,
        NotClaimed | LobbyOff | NoSuchSeat | NotFirstKey | KeyRevoked => 403,
        NotFound | NoSuchRoom | NoDefinition | NoSuchPlayer | WrongCode | NoSuchGroup | NoSuchEvent | NoSuchGame => 404,
        MemberRemoved => 404,
        MethodNotAllowed => 405,
        NotOver | CannotPetition | PetitionTooSoon | PetitionPending => 409,
        GroupFull | LastHost | TooManyHosts | TooManyGroups | TooManyLists | ListNameTaken | TooManyReports => 409,
        EventUnderWay | EventOver | RoundRunning | NoRoundRunning | WrongRound | TooFewEntrants | NoPairsLeft => 409,
        TooLarge => 413,
        RateLimited | TooManyRooms | TooManySockets | TooManyGuesses | TooManyPlayers => 429,
        RoomDamaged => 500,
        ServerFull | StorageUnavailable | ClusterUnavailable | NoPage => 503,
        DictionaryUnavailable | DefinitionsUnavailable | ErasurePending => 503,
    }
}

fn room_status(code: RoomErrorCode) -> u16 {
    use RoomErrorCode::*;
    match code {
        BadName | BadOption | OutOfRange | NoSuchRule | NoBots | SeatCount | WrongGame => 400,
        BadLanguage | NoWordList | BadWord | TooManyWords | NoPlayableWords | NeedsClock | NotInThisEvent => 400,
        RoomFull | AlreadyOut | NotYourTurn | Stale | IdReused | CannotClose => 400,
        NotHost | AlreadyStarted | CannotFree | SeatFreed | NoOtherKeys => 400,
        NoRematch | NoRematchOffer | RematchNotReady => 400,
        RatedNeedsTwoPlayers | RatedNeedsClock | RatedNeedsBalancedDeal | RatedHasNoUndo | RatedHasNoOwnWords => 400,
        NotStarted | GameOver => 409,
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
