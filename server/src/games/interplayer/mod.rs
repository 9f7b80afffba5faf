//! Interplayer's routes, and its files: stages that an operator adds or an author checks, and programs.

mod stage_command;
mod stage_files;
mod stage_routes;
mod tolerance_command;

pub use stage_command::StageCommand;
pub use stage_files::Options;
pub use stage_routes::routes;
pub use tolerance_command::ToleranceOptions;
