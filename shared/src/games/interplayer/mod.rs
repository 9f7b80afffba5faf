//! Interplayer: walk a map collecting tokens, which become a program. `docs/interplayer.md` has the rules.

mod campaign;
mod editing;
mod game;
mod map;
mod messages;
mod modes;
mod notation;
mod presentation;
mod route;
pub mod search;
mod sharing;
mod stage;
mod stage_file;
mod stage_text;
mod text_view;
pub mod tolerance;

pub use campaign::Campaign;
pub use game::Interplayer;
pub use map::{Cell, Map, Walker};
pub use messages::{Command, Deal, Event, MoveError, MoveErrorCode, Options, Progress, Trial, View};
pub use route::{Direction, Route};
pub use sharing::{Clear, HelpRequest, OwnStage, SearchReport, StageHelp, StageInfo, StagePublished};
pub use stage::{Pair, Stage};
pub use stage_file::{PlayableStage, StageFile};
pub use stage_text::{StageDraft, StageError};
