//! The routes, flags and commands that belong to one game. Playing needs none of them.

mod chain;
mod ingstr;
mod interplayer;

use std::sync::Arc;

use anyhow::Result;
use axum::Router;
pub use interplayer::Options;
use shared::t;
use tokio::runtime::Runtime;

use crate::{http::App, terminal::locale};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = t!(locale(), "about-words"))]
    Words(chain::WordsOptions),
    #[command(about = t!(locale(), "about-tolerance"))]
    Tolerance(interplayer::ToleranceOptions),
    /// Check an Interplayer stage file, or manage published stages
    #[command(subcommand)]
    Stage(interplayer::StageCommand),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Words(options) => Runtime::new()?.block_on(chain::words(options)),
            Self::Tolerance(options) => options.run(),
            Self::Stage(command) => command.run(),
        }
    }
}

pub fn routes() -> Router<Arc<App>> {
    ingstr::routes().merge(interplayer::routes())
}
