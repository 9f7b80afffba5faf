//! The routes.

mod api;
mod error;
mod learning;
mod monitoring;
mod page;
mod socket;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, FromRequestParts, Path, Request, State},
    http::{HeaderValue, header, request::Parts},
    middleware::{self, Next},
    response::{Redirect, Response},
    routing::{get, post},
};
use error::ApiError;
pub use page::Page;
use shared::{
    games::Library,
    protocol::{Fault, RoomId, ServerInfo},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    daily::Dailies,
    limits::{Address, Gate},
    rooms::{Rooms, Services},
};

/// What every route may use.
pub struct App {
    pub services: Arc<Services>,
    pub rooms: Arc<Rooms>,
    pub dailies: Dailies,
    pub gate: Gate,
    pub page: Page,
    pub library: Library,
    pub info: ServerInfo,
    pub metrics_token: Option<String>,
    pub stopping: CancellationToken,
    /// Connections and sockets, which a stopping server waits for.
    pub connections: TaskTracker,
}

type AppState = State<Arc<App>>;
type Answer<T> = Result<T, ApiError>;

/// The `{room}` of a route.
struct RoomPath(RoomId);

/// `base` is empty, or a path with a slash before and none after.
pub fn router(app: Arc<App>, base: &str) -> Router {
    let monitoring =
        || Router::new().route("/healthz", get(monitoring::health)).route("/metrics", get(monitoring::metrics));
    let routes = monitoring()
        .route("/api/server", get(api::server))
        .route("/api/stages", get(api::stages))
        .route("/api/rooms", post(api::create_room))
        .route("/api/rooms/{room}", get(api::snapshot))
        .route("/api/rooms/{room}/definitions/{word}", get(api::definition))
        .route("/api/rooms/{room}/replay", get(api::replay))
        .route("/api/rooms/{room}/hint", get(learning::hint))
        .route("/api/rooms/{room}/review", get(learning::review))
        .route("/api/daily", get(learning::daily).post(learning::attempt_daily))
        .route("/ws/{room}/play", get(socket::play))
        .route("/ws/{room}/watch", get(socket::watch))
        .route("/g/{game}", get(page::index))
        .route("/r/{room}", get(page::index))
        .route("/r/{room}/", get(page::index))
        .route("/r/{room}/watch", get(page::index))
        .route("/r/{room}/review", get(page::index))
        .route("/{file}", get(page::asset));
    let routes = if base.is_empty() {
        routes
    } else {
        let to_home = get(Redirect::temporary(&format!("{base}/")));
        monitoring().route("/", to_home.clone()).route(base, to_home).nest(base, routes)
    };
    routes
        .route(&format!("{base}/"), get(page::index))
        .fallback(async || ApiError::from(Fault::NotFound))
        .method_not_allowed_fallback(async || ApiError::from(Fault::MethodNotAllowed))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard_and_log))
        .with_state(app)
}

async fn guard_and_log(State(app): AppState, request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let mut response = next.run(request).await;
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), "request");
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, app.page.policy().clone());
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A room's address is all that it takes to get in.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = <ConnectInfo<SocketAddr> as FromRequestParts<()>>::Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Self::Rejection> {
        let ConnectInfo(peer) = ConnectInfo::<SocketAddr>::from_request_parts(parts, &()).await?;
        Ok(Self::of(peer.ip(), &parts.headers, &app.services.limits.trusted_proxy))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for RoomPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        Ok(Self(Path::<String>::from_request_parts(parts, state).await?.parse()?))
    }
}
