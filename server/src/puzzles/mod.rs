//! Interplayer's files: stages that an operator adds or an author checks, and tolerance programs.

mod stages;
mod tolerance;

pub use stages::{StageCommand, load_library};
pub use tolerance::ToleranceOptions;
