//! Builds the enums over all games from one list, so that no match has to be kept in step by hand.

/// Each `Name => folder` needs `folder::Name: Presentation`, and `folder::{MoveError, MoveErrorCode}`. An attribute
/// goes on the game's variant of `Deal`. The list opens with a `$`, which a macro needs in order to define others.
macro_rules! register {
    ($d:tt $($(#[$deal:meta])* $name:ident => $folder:ident),+ $(,)?) => {
        use schemars::JsonSchema;
        use serde::{Deserialize, Serialize};
        use strum::VariantNames;

        use crate::{
            engine::Rules,
            games::{$($folder::{self, $name}),+},
        };

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[derive(strum::Display, strum::EnumString)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum GameKind { $($name),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "game", content = "options", rename_all = "snake_case")]
        pub enum GameOptions { $($name(<$name as Rules>::Options)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Deal { $($(#[$deal])* $name(<$name as Rules>::Deal)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameCommand { $($name(<$name as Rules>::Command)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameEvent { $($name(<$name as Rules>::Event)),+ }

        /// Untagged on the wire, so each game's view must require a field that the views after it lack.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(untagged)]
        pub enum GameView { $($name(<$name as Rules>::View)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameErrorCode { $($name($folder::MoveErrorCode)),+ }

        #[derive(Clone, Debug)]
        pub(crate) enum Game { $($name($name)),+ }

        /// What a server has for rooms to be made from, besides dictionaries. The default is what ships.
        #[derive(Clone, Debug, Default)]
        pub struct Library { $(pub $folder: <$name as Rules>::Library),+ }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn refusal_codes(self) -> &'static [&'static str] {
                match self { $(Self::$name => $folder::MoveError::VARIANTS),+ }
            }
        }

        impl GameErrorCode {
            pub(crate) fn parse(code: &str) -> Option<Self> {
                None$(.or_else(|| code.parse().ok().map(Self::$name)))+
            }
        }

        $(
            impl Registered for $name {
                const KIND: GameKind = GameKind::$name;

                fn options_in(options: &GameOptions) -> Option<&Self::Options> {
                    if let GameOptions::$name(options) = options { Some(options) } else { None }
                }

                fn deal_in(deal: &Deal) -> Option<&Self::Deal> {
                    if let Deal::$name(deal) = deal { Some(deal) } else { None }
                }

                fn command_in(command: &GameCommand) -> Option<&Self::Command> {
                    if let GameCommand::$name(command) = command { Some(command) } else { None }
                }

                fn event_in(event: &GameEvent) -> Option<&Self::Event> {
                    if let GameEvent::$name(event) = event { Some(event) } else { None }
                }

                fn view_in(view: &GameView) -> Option<&Self::View> {
                    if let GameView::$name(view) = view { Some(view) } else { None }
                }

                fn library_in(library: &Library) -> &Self::Library {
                    &library.$folder
                }
            }

            enums::variant!(GameOptions::$name($folder::Options));
            enums::variant!(Deal::$name($folder::Deal));
            enums::variant!(GameCommand::$name($folder::Command));
            enums::variant!(GameEvent::$name($folder::Event));
            enums::variant!(GameView::$name($folder::View));
            enums::variant!(Game::$name($name));

            impl From<$folder::Command> for Command {
                fn from(command: $folder::Command) -> Self {
                    Self::Game(command.into())
                }
            }

            impl From<engine::Setup<$folder::Options>> for Setup {
                fn from(setup: engine::Setup<$folder::Options>) -> Self {
                    setup.with_game(setup.game.clone().into())
                }
            }
        )+

        /// `with_game!(kind, G => G::SEATS)` evaluates an expression with `G` as the game of that [`GameKind`].
        macro_rules! with_game {
            ($d kind:expr, $d game:ident => $d body:expr) => {
                match $d kind {
                    $(crate::registry::GameKind::$name => {
                        type $d game = crate::games::$folder::$name;
                        $d body
                    })+
                }
            };
        }

        /// `with_variant!(GameView(view) = value, G => G::turn(view))` does the same for any of the other enums, and
        /// binds what the value holds.
        macro_rules! with_variant {
            ($d kind:ident($d inner:pat) = $d value:expr, $d game:ident => $d body:expr) => {
                match $d value {
                    $($d kind::$name($d inner) => {
                        type $d game = crate::games::$folder::$name;
                        $d body
                    })+
                }
            };
        }

        pub(crate) use {with_game, with_variant};
    };
}

macro_rules! variant {
    ($whole:ident::$name:ident($part:ty)) => {
        impl From<$part> for $whole {
            fn from(part: $part) -> Self {
                Self::$name(part)
            }
        }
    };
}

pub(super) use register;
pub(super) use variant;
