//! The routes.

mod api;
mod error;
mod learning;
mod monitoring;
mod page;
mod people;
mod preview;
mod socket;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, FromRequestParts, Path, Request, State},
    http::{HeaderMap, HeaderValue, header, request::Parts},
    middleware::{self, Next},
    response::{Redirect, Response},
    routing::{get, post},
};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use error::ApiError;
pub use page::Page;
use sha2::{Digest, Sha256};
use shared::{
    games::Library,
    language::Language,
    protocol::{Fault, LONGEST_KEY, Refusal, RoomId, SHORTEST_KEY, ServerInfo},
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
        .route("/g/{game}", get(page::index))
        .route("/g/{game}/match", get(page::index))
        .route("/games", get(page::index))
        .route("/r/{room}", get(preview::room_page))
        .route("/r/{room}/", get(preview::room_page))
        .route("/r/{room}/watch", get(preview::room_page))
        .route("/r/{room}/replay", get(preview::room_page))
        .route("/r/{room}/review", get(preview::room_page))
        .route("/{file}", get(page::asset));
    let routes = if base.is_empty() {
        routes
    } else {
        let to_home = get(Redirect::temporary(&format!("{base}/")));
        monitoring().route("/", to_home.clone()).route(base, to_home).nest(base, routes)
    };
    routes
        .route(&format!("{base}/"), get(page::index))
        .fallback(page::not_found)
        .method_not_allowed_fallback(async || ApiError::from(Fault::MethodNotAllowed))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard_and_log))
        .with_state(app)
}

/// A key goes no further than this.
fn hash_key(key: &str) -> Result<String, Refusal> {
    if !(SHORTEST_KEY..=LONGEST_KEY).contains(&key.chars().count()) {
        return Err(Fault::BadKey { least: SHORTEST_KEY, most: LONGEST_KEY }.into());
    }
    Ok(BASE64_STANDARD_NO_PAD.encode(Sha256::digest(key)))
}

/// The first that the server has of those in `Accept-Language`, which browsers list in order of preference.
fn language_of(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split([',', ';']).find_map(|tag| Language::from_tag(tag.trim())).unwrap_or_default()
}

async fn guard_and_log(State(app): AppState, request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let mut response = next.run(request).await;
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), "request");
    let headers = response.headers_mut();
    // The page's own assets are no documents, and each copy of the policy would count towards its first load.
    if !headers.contains_key(header::ETAG)
        || headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
    {
        headers.insert(header::CONTENT_SECURITY_POLICY, app.page.policy().clone());
    }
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
