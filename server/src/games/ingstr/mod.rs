//! ingStr's own routes: hints, reviews and the daily puzzle.

mod daily;
mod routes;

pub use routes::routes;
