//! ingStr's own routes: hints, reviews and the daily puzzle.

mod analysis_routes;
mod daily_puzzles;
mod daily_routes;

use std::sync::Arc;

use axum::Router;

use crate::http::App;

pub fn routes() -> Router<Arc<App>> {
    analysis_routes::routes().merge(daily_routes::routes())
}
