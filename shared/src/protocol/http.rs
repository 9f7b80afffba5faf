//! The bodies of HTTP requests and answers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{ListLanguages, RoomId};
use crate::{Seat, bots::Level, games::GameKind, language::Language, room::OwnWord, spelling::LanguageTag, t};

/// `POST /api/rooms`, unchecked. [`crate::room::Setup`] is the checked form.
// Unknown fields are refused so that a misspelt rule is not silently left out of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    pub game: GameKind,
    pub humans: Option<usize>,
    #[serde(default)]
    pub bots: Vec<Level>,
    pub first: Option<Seat>,
    pub turn_seconds: Option<u64>,
    /// The id of one of [`ServerInfo::dictionaries`].
    pub dictionary: Option<String>,
    pub options: Option<Map<String, Value>>,
    /// Lists the room in the lobby.
    #[serde(default)]
    pub public: bool,
    #[serde(default, skip_serializing_if = "DealKind::is_classic")]
    pub deal: DealKind,
    /// Chooses the letter rules, and the dictionary unless one is named. The default is the dictionary's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    /// For two players with a clock, and in ingStr a balanced deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// The host's own. They count beside the dictionary, and ingStr plants them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<String>,
    /// For any of `words`, what is shown when it is claimed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub meanings: BTreeMap<String, String>,
    /// Switches the dictionary off, so that only `words` count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_words: bool,
    /// In word chain, how many timeouts put a player out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<usize>,
    /// In word chain, the clock shortens as the chain grows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed_up: Option<bool>,
}

/// How ingStr's letters are dealt.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum DealKind {
    /// Each letter is drawn by its frequency.
    #[default]
    Classic,
    /// Everyday words are planted inside each other, in a deal that favours no seat. Includes the fair start, and makes
    /// three or four players play a set.
    Balanced,
}

impl DealKind {
    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

impl NewRoom {
    pub fn of(game: GameKind) -> Self {
        Self {
            game,
            humans: None,
            bots: Vec::new(),
            first: None,
            turn_seconds: None,
            dictionary: None,
            options: None,
            public: false,
            deal: DealKind::Classic,
            language: None,
            rated: false,
            words: Vec::new(),
            meanings: BTreeMap::new(),
            only_words: false,
            lives: None,
            speed_up: None,
        }
    }

    pub fn set_words(&mut self, entries: &[OwnWord]) {
        self.words = entries.iter().map(|entry| entry.as_written().to_owned()).collect();
        self.words.dedup();
        self.meanings =
            entries.iter().filter_map(|entry| Some((entry.as_written().to_owned(), entry.meaning.clone()?))).collect();
    }

    /// Sets one of the game's own options.
    pub fn set(&mut self, option: &str, value: impl Into<Value>) {
        self.options.get_or_insert_default().insert(option.to_owned(), value.into());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoomCreated {
    pub room: RoomId,
}

/// `GET /api/server`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Changes whenever the page does.
    pub build: Option<String>,
    /// From `--public-url`, without a final slash.
    pub public_url: Option<String>,
    /// Where other computers on the network reach the server, without a final slash.
    pub lan_url: Option<String>,
    /// The default one first.
    pub dictionaries: Vec<Referee>,
    #[serde(default)]
    pub languages: ListLanguages,
    /// Whether there are public rooms and quick match.
    #[serde(default)]
    pub lobby: bool,
}

/// A dictionary that can judge a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Referee {
    pub id: String,
    pub kind: RefereeKind,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefereeKind {
    Builtin,
    Oxford,
    #[serde(other)]
    List,
}

impl Referee {
    /// The id of whichever dictionary the operator has made the default. Rooms store it, so they outlive a change.
    pub const DEFAULT_ID: &str = "default";
    /// The id of the built-in English list, which rooms can choose even when it is not the default.
    pub const BUILTIN_ID: &str = "english";

    pub fn title(&self, language: Language) -> String {
        match self.kind {
            RefereeKind::Builtin => t!(language, "dictionary-builtin", name = &self.name),
            RefereeKind::Oxford => t!(language, "dictionary-oxford"),
            RefereeKind::List => t!(language, "dictionary-list", name = &self.name),
        }
    }
}

/// `GET /api/rooms/{room}/definitions/{word}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Definition {
    /// Never empty.
    pub senses: Vec<Sense>,
    /// The source, which must be shown with the senses.
    pub credit: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sense {
    /// The base form: `goose` for `geese`.
    pub headword: String,
    pub part_of_speech: String,
    pub text: String,
}
