//! The routes.

mod api;
mod assets;
mod error;
mod headers;
mod link_preview;
mod monitoring;
mod people;
mod request;
mod socket;

use std::sync::Arc;

pub use assets::Page;
use axum::{
    Router,
    extract::State,
    middleware,
    response::Redirect,
    routing::{get, post},
};
use error::ApiError;
pub use request::RoomPath;
use request::{hash_key, language_of, read_json};
use shared::{
    games::Library,
    protocol::{ServerError, ServerInfo},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    games,
    limits::RateLimits,
    rooms::{Rooms, Services},
};

/// What every route may use.
pub struct App {
    pub services: Arc<Services>,
    pub rooms: Arc<Rooms>,
    pub rate_limits: RateLimits,
    pub page: Page,
    pub library: Library,
    pub info: ServerInfo,
    pub metrics_token: Option<String>,
    pub stopping: CancellationToken,
    /// Connections and sockets, which a stopping server waits for.
    pub connections: TaskTracker,
}

pub type AppState = State<Arc<App>>;
pub type ApiResult<T> = Result<T, ApiError>;

/// `base` is empty, or a path with a slash before and none after.
pub fn router(app: Arc<App>, base: &str) -> Router {
    let monitoring =
        || Router::new().route("/healthz", get(monitoring::health)).route("/metrics", get(monitoring::metrics));
    let routes = monitoring()
        .merge(games::routes())
        .route("/api/server", get(api::server))
        .route("/api/rooms", post(api::create_room))
        .route("/api/rooms/{room}", get(api::snapshot))
        .route("/api/rooms/{room}/definitions/{word}", get(api::definition))
        .route("/api/rooms/{room}/replay", get(api::replay))
        .route("/api/rooms/{room}/transcript", get(api::transcript))
        .route("/api/rooms/{room}/petitions", post(people::petition))
        .route("/api/rooms/{room}/erase", post(people::erase))
        .route("/api/rooms/{room}/qr", get(people::qr_code))
        .route("/api/summaries", post(people::summaries))
        .route("/api/lobby", get(people::lobby))
        .route("/api/schema", get(api::schema))
        .route("/ws/match", get(socket::quick_match))
        .route("/ws/{room}/play", get(socket::play))
        .route("/ws/{room}/watch", get(socket::watch))
        .route("/g/{game}", get(assets::index))
        .route("/g/{game}/match", get(assets::index))
        .route("/games", get(assets::index))
        .route("/r/{room}", get(link_preview::room_page))
        .route("/r/{room}/", get(link_preview::room_page))
        .route("/r/{room}/watch", get(link_preview::room_page))
        .route("/r/{room}/replay", get(link_preview::room_page))
        .route("/r/{room}/review", get(link_preview::room_page))
        .route("/{file}", get(assets::asset));
    let routes = if base.is_empty() {
        routes
    } else {
        let to_home = get(Redirect::temporary(&format!("{base}/")));
        monitoring().route("/", to_home.clone()).route(base, to_home).nest(base, routes)
    };
    routes
        .route(&format!("{base}/"), get(assets::index))
        .fallback(assets::not_found)
        .method_not_allowed_fallback(async || ApiError::from(ServerError::MethodNotAllowed))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), headers::guard_and_log))
        .with_state(app)
}
