//! What travels between a client and the server, as JSON. `docs/protocol.md` describes it for other languages.

mod chat;
mod command;
mod dictionary_languages;
mod event;
mod feed;
mod group_events;
mod groups;
mod http;
mod ids;
mod lobby;
mod players;
mod profile;
mod refusal;
mod refusal_code;
mod rematch;
mod schema;
mod seat_requests;
mod series;
mod snapshot;
mod socket;
mod transcript;
mod word_lists;

pub use chat::ChatLine;
pub use command::{Command, RoomCommand};
pub use dictionary_languages::{ListLanguage, ListLanguages};
pub use event::{Event, Outcome, Reason, RoomEvent};
pub use feed::Topics;
pub use group_events::{
    AddTime, Effort, EventCreated, EventPhase, EventView, Format, NewEvent, PlantedWord, Points, ReplayRound,
    RoundPuzzle, RoundResult, Ruling, RunningGame, Score, ScoreNote, SetResult, Standing, WhichRound,
};
pub use groups::{
    DailyStanding, EventListing, GroupChange, GroupCreated, GroupListing, GroupRecords, GroupView, HeadToHead,
    JoinGroup, Member, MemberChange, NewGroup, Role,
};
pub use http::{DealKind, Definition, NewRoom, Referee, RefereeKind, RoomCreated, Sense, ServerInfo};
pub use ids::{
    DeviceId, EventId, GroupCode, GroupId, ListId, PlayerId, ProfileId, RoomId, ScreenId, StageId, display_code,
    draw_code, parse_code,
};
pub use lobby::{Lobby, SeatResult, Seek, Sought, Summaries, Summary};
pub use players::{
    Device, Devices, Import, ImportedAttempt, ImportedSeat, Me, NewLink, NewReport, PlayerName, SignIn, SignInCode,
    SignedIn,
};
pub use profile::{
    GameRecord, GameResult, GamesPage, Leader, Leaderboard, Opponent, PlayedGame, Profile, Rating, SeatRating, Tally,
};
pub use refusal::{Refusal, RefusalCause, ServerError, ServerErrorCode};
pub use refusal_code::RefusalCode;
pub use rematch::Rematch;
pub use schema::schema;
pub use seat_requests::{Erasure, NewPetition, Petition, SeatFound, SeatQuery};
pub use series::GameSet;
pub use snapshot::{ClockView, Phase, Replay, SeatView, Snapshot, Update};
pub use socket::{ClientMessage, Request, ServerMessage};
pub use word_lists::{
    IfTaken, ListChange, ListChoices, ListDoubt, ListLayout, ListListing, ProblemLine, ReadWords, SavedList, Separator,
    WordProblem,
};

/// Shorter keys could be guessed.
pub const SHORTEST_KEY: usize = 16;
pub const LONGEST_KEY: usize = 256;
pub const LONGEST_COMMAND_ID: usize = 64;
