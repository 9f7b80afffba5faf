//! Interplayer's list of stages, and its files: stages that an operator adds or an author checks, and programs.

mod stage_command;
mod stage_files;
mod tolerance_command;

use std::sync::Arc;

use axum::{Json, Router, extract::State, routing::get};
use shared::games::interplayer::Listing;
pub use stage_command::StageCommand;
pub use stage_files::Options;
pub use tolerance_command::ToleranceOptions;

use crate::http::{App, AppState};

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/api/stages", get(listings))
}

async fn listings(State(app): AppState) -> Json<Vec<Listing>> {
    Json(app.library.campaign.stages().iter().map(|stage| stage.listing.clone()).collect())
}
