//! Builds the closed enums over all games from one list, so that no match has to be kept in step by hand.

/// Each `Name => folder` needs `folder::Name: Rules`, and `folder::{Options, Deal, Command, Event, View, MoveError}`.
macro_rules! games {
    ($($name:ident => $folder:ident),+ $(,)?) => {
        use std::ops::RangeInclusive;

        use schemars::JsonSchema;
        use serde::{Deserialize, Serialize};
        use serde_json::Value;
        use strum::VariantNames;

        use crate::{
            Seat,
            bots::BotContext,
            language::Language,
            letters,
            protocol::{Command, NewRoom, Referee, Refusal, SeatResult, Snapshot},
            room::{RoomError, Setup, Start, Table},
        };

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum GameKind { $($name),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "game", content = "options", rename_all = "snake_case")]
        pub enum GameOptions { $($name($folder::Options)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Deal {
            $($name($folder::Deal),)+
            /// For ingStr. Since format 2.
            Balanced(ingstr::balanced::BalancedDeal),
        }

        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameCommand { $($name($folder::Command)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameEvent { $($name($folder::Event)),+ }

        /// Untagged on the wire, so each game's view must require a field that the views before it lack.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameView { $($name($folder::View)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameErrorCode { $($name($folder::MoveErrorCode)),+ }

        #[derive(Clone, Debug)]
        pub(crate) enum Game { $($name($folder::$name)),+ }

        $(
            impl From<$folder::Command> for Command {
                fn from(command: $folder::Command) -> Self {
                    Self::Game(GameCommand::$name(command))
                }
            }

            impl From<$folder::Event> for GameEvent {
                fn from(event: $folder::Event) -> Self {
                    Self::$name(event)
                }
            }
        )+

        impl GameErrorCode {
            pub(crate) fn parse(code: &str) -> Option<Self> {
                $(if let Ok(code) = code.parse() {
                    return Some(Self::$name(code));
                })+
                None
            }
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn seats(self) -> RangeInclusive<usize> {
                match self { $(Self::$name => $folder::$name::SEATS),+ }
            }

            pub fn usual_seats(self) -> usize {
                match self { $(Self::$name => $folder::$name::USUAL_SEATS),+ }
            }

            pub fn has_turns(self) -> bool {
                match self { $(Self::$name => $folder::$name::HAS_TURNS),+ }
            }

            pub fn has_bots(self) -> bool {
                match self { $(Self::$name => $folder::$name::HAS_BOTS),+ }
            }

            /// The room that two strangers are given, if the game has quick matches.
            pub fn quick_match(self) -> Option<NewRoom> {
                let turn_seconds = Some(match self { $(Self::$name => $folder::$name::QUICK_TURN_SECONDS?),+ });
                let options = Some(match self { $(Self::$name => $folder::$name::quick_options()),+ });
                let dictionary = (self.words() != DictionaryUse::None).then(|| Referee::DEFAULT_ID.into());
                let deal = match self { $(Self::$name => $folder::$name::QUICK_DEAL),+ };
                let room = NewRoom::of(self);
                Some(NewRoom { humans: Some(2), turn_seconds, options, dictionary, public: true, deal, ..room })
            }

            /// Whether players have a rating in it.
            pub fn is_rated(self) -> bool {
                match self { $(Self::$name => $folder::$name::QUICK_TURN_SECONDS.is_some()),+ }
            }

            pub fn is_positional(self) -> bool {
                match self { $(Self::$name => $folder::$name::IS_POSITIONAL),+ }
            }

            pub fn words(self) -> DictionaryUse {
                match self { $(Self::$name => $folder::$name::WORDS),+ }
            }

            pub fn title(self, language: Language) -> String {
                match self { $(Self::$name => $folder::$name::title(language)),+ }
            }

            pub fn pitch(self, language: Language) -> String {
                match self { $(Self::$name => $folder::$name::pitch(language)),+ }
            }

            /// Reads a line that a player typed.
            pub fn read(self, line: &str, language: Language) -> Result<ParsedLine, Refusal> {
                match self { $(Self::$name => $folder::$name::read(line, language)),+ }
            }

            pub fn refusal_codes(self) -> &'static [&'static str] {
                match self { $(Self::$name => $folder::MoveError::VARIANTS),+ }
            }
        }

        impl GameOptions {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$name(_) => GameKind::$name),+ }
            }

            pub(crate) fn read(
                kind: GameKind,
                options: Value,
                has_dictionary: bool,
                library: &Library,
            ) -> Result<Self, Refusal> {
                let unreadable =
                    |error: serde_json::Error| RoomError::BadOption { detail: letters::quote(&error.to_string()) };
                match kind {
                    $(GameKind::$name => {
                        let options = serde_json::from_value(options).map_err(unreadable)?;
                        $folder::$name::check(options, has_dictionary, library).map(Self::$name)
                    })+
                }
            }

            pub(crate) fn is_repeatable(&self) -> bool {
                match self { $(Self::$name(options) => $folder::$name::is_repeatable(options)),+ }
            }

            pub(crate) fn deal(&self, lexicon: Option<&dyn Lexicon>, rng: &mut dyn FnMut(usize) -> usize) -> Deal {
                match self { $(Self::$name(options) => Deal::$name($folder::$name::deal(options, lexicon, rng))),+ }
            }
        }

        impl GameCommand {
            /// `None` if no game has a command with this tag.
            pub(crate) fn from_tagged(tag: &str, value: &Value) -> Option<serde_json::Result<Self>> {
                $(if $folder::Command::VARIANTS.contains(&tag) {
                    return Some($folder::Command::deserialize(value).map(Self::$name));
                })+
                None
            }

            pub(crate) fn text(&self) -> Option<&str> {
                match self { $(Self::$name(command) => $folder::$name::text(command)),+ }
            }

            pub(crate) fn normalised(self) -> Self {
                match self { $(Self::$name(command) => Self::$name($folder::$name::normalise(command))),+ }
            }
        }

        impl GameEvent {
            pub(crate) fn is_evaluation(&self) -> bool {
                match self { $(Self::$name(event) => $folder::$name::is_evaluation(event)),+ }
            }

            pub(crate) fn is_history(&self) -> bool {
                match self { $(Self::$name(event) => $folder::$name::is_history(event)),+ }
            }

            pub(crate) fn keeps_position(&self) -> bool {
                match self { $(Self::$name(event) => $folder::$name::keeps_position(event)),+ }
            }

            pub(crate) fn typed(&self) -> Option<(Seat, String)> {
                match self { $(Self::$name(event) => $folder::$name::typed(event)),+ }
            }

            pub(crate) fn describe(&self, room: &Snapshot, language: Language) -> Option<String> {
                match self { $(Self::$name(event) => $folder::$name::describe(event, room, language)),+ }
            }
        }

        impl GameView {
            /// The position as lines of text, for a terminal that is `width` columns wide.
            pub fn sketch(&self, room: &Snapshot, viewer: Option<Seat>, language: Language, width: usize) -> Vec<StyledLine> {
                match self { $(Self::$name(view) => $folder::$name::sketch(view, room, viewer, language, width)),+ }
            }

            pub(crate) fn scores(&self) -> Vec<usize> {
                match self { $(Self::$name(view) => $folder::$name::scores(view)),+ }
            }

            pub(crate) fn turn(&self) -> Option<Seat> {
                match self { $(Self::$name(view) => $folder::$name::turn(view)),+ }
            }
        }

        impl Game {
            pub fn start(setup: &Setup, start: &Start, table: &mut Table) -> Result<Self, Refusal> {
                match (&setup.game, &start.deal) {
                    $((GameOptions::$name(options), Deal::$name(deal)) => {
                        $folder::$name::start(setup, options, deal, start.first, table).map(Self::$name)
                    })+
                    (GameOptions::Ingstr(options), Deal::Balanced(deal)) => {
                        ingstr::Ingstr::start_balanced(setup, options, deal, start.first, table).map(Self::Ingstr)
                    }
                    _ => Err(RoomError::WrongGame.into()),
                }
            }

            pub fn play(
                &mut self,
                table: &mut Table,
                seat: Seat,
                command: &GameCommand,
                is_word: Option<bool>,
            ) -> Result<(), ApplyError> {
                match (self, command) {
                    $((Self::$name(game), GameCommand::$name(command)) => game.play(table, seat, command, is_word),)+
                    _ => Err(RoomError::WrongGame.into()),
                }
            }

            pub fn undo(&mut self, table: &mut Table, seat: Seat) -> Result<(), Refusal> {
                match self { $(Self::$name(game) => game.undo(table, seat)),+ }
            }

            pub fn vet(&self, lexicon: &dyn Lexicon) -> Result<(), Refusal> {
                match self { $(Self::$name(game) => game.vet(lexicon)),+ }
            }

            pub fn waits_for(&self, table: &Table, seat: Seat) -> bool {
                match self { $(Self::$name(game) => game.waits_for(table, seat)),+ }
            }

            pub fn plan(&self, table: &Table, seat: Seat, context: &mut BotContext<'_>) -> Vec<Command> {
                match self { $(Self::$name(game) => game.plan(table, seat, context)),+ }
            }

            pub fn time_out(&mut self, table: &mut Table, seat: Seat) {
                match self { $(Self::$name(game) => game.time_out(table, seat)),+ }
            }

            pub fn carry_on_without(&mut self, table: &mut Table, seat: Seat) {
                match self { $(Self::$name(game) => game.carry_on_without(table, seat)),+ }
            }

            pub fn leaders(&self, table: &Table) -> Vec<Seat> {
                match self { $(Self::$name(game) => game.leaders(table)),+ }
            }

            pub fn results(&self) -> Vec<SeatResult> {
                match self { $(Self::$name(game) => game.results()),+ }
            }

            pub fn apply_evaluation(&mut self, table: &mut Table, seat: Seat, event: &GameEvent) -> Result<(), Refusal> {
                match (self, event) {
                    $((Self::$name(game), GameEvent::$name(event)) => game.apply_evaluation(table, seat, event),)+
                    _ => Err(RoomError::WrongGame.into()),
                }
            }

            pub fn is_exhausted(&self, lexicon: &dyn Lexicon) -> bool {
                match self { $(Self::$name(game) => game.is_exhausted(lexicon)),+ }
            }

            pub fn has_claimed(&self, word: &str) -> bool {
                match self { $(Self::$name(game) => game.has_claimed(word)),+ }
            }

            pub fn view(&self, table: &Table) -> GameView {
                match self { $(Self::$name(game) => GameView::$name(game.view(table))),+ }
            }
        }
    };
}

pub(super) use games;
