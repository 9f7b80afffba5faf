//! The WebSocket routes: the upgrade, and what is checked before a socket is served.

mod connection;
mod event_room;
mod feed;
mod group_feed;
mod identity;
mod key_guard;
mod quick_match;
mod room;

use std::sync::{Arc, Once};

use axum::{
    body::Body,
    extract::{Path, Request, State, rejection::PathRejection},
    http::{
        Uri,
        header::{SEC_WEBSOCKET_KEY, UPGRADE},
    },
    response::Response,
};
use connection::{CloseReason, Connection};
use event_room::SpectatorPass;
use identity::Claim;
use room::Role;
use shared::protocol::ServerError;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::{ApiResult, App, AppState, query_value};
use crate::limits::{Address, OVER_LIMIT_DELAY, Permit};

enum Endpoint {
    /// With the code as it was given, so that a wrong one is refused on the socket.
    Room(String, Role),
    /// With its address, so that a wrong language is refused on the socket too.
    QuickMatch(Box<Uri>),
    Feed,
}

type RoomCode = Result<Path<String>, PathRejection>;

pub async fn play(State(app): AppState, address: Address, room: RoomCode, request: Request) -> ApiResult<Response> {
    let role = if query_value(request.uri(), "guest").is_some() { Role::Guest } else { Role::Player };
    upgrade(app, address, request, Endpoint::Room(room?.0, role))
}

pub async fn watch(State(app): AppState, address: Address, room: RoomCode, request: Request) -> ApiResult<Response> {
    upgrade(app, address, request, Endpoint::Room(room?.0, Role::Spectator))
}

pub async fn quick_match(State(app): AppState, address: Address, request: Request) -> ApiResult<Response> {
    let endpoint = Endpoint::QuickMatch(Box::new(request.uri().clone()));
    upgrade(app, address, request, endpoint)
}

pub async fn feed(State(app): AppState, address: Address, request: Request) -> ApiResult<Response> {
    upgrade(app, address, request, Endpoint::Feed)
}

/// Even a socket that will be refused is upgraded, since a browser cannot read why an upgrade failed. axum's own
/// WebSocket is not used, because it hides the stream that [`Connection`] writes to.
fn upgrade(app: Arc<App>, address: Address, mut request: Request, endpoint: Endpoint) -> ApiResult<Response> {
    if request.headers().contains_key(SEC_WEBSOCKET_KEY) && !request.headers().contains_key(UPGRADE) {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            tracing::warn!(
                "a WebSocket request has no Upgrade header; the proxy must pass it on (see docs/hosting.md)"
            );
        });
        return Err(ServerError::UpgradeDropped.into());
    }
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| ServerError::BadRequest { detail: format!("this is a WebSocket address ({error})") })?;
    let upgraded = hyper::upgrade::on(&mut request);
    let tracked = app.connections.token();
    let connection_permit = request.extensions_mut().remove::<Arc<Permit>>();
    let mut claim = Claim::of(&app, request.headers());
    let mut pass = Box::new(SpectatorPass::default());
    if matches!(endpoint, Endpoint::Room(_, Role::Spectator)) {
        pass.claim = claim.take();
        pass.screen = query_value(request.uri(), "screen").and_then(|screen| screen.parse().ok());
    }
    // What happens once is boxed, so that it takes no room in a task that lives as long as the socket.
    tokio::spawn(async move {
        let Some(mut connection) = Box::pin(Connection::accept(upgraded, &app, address)).await else { return };
        if let Err(reason) = Box::pin(admit(&mut connection, claim, &endpoint)).await {
            return Box::pin(connection.close(reason)).await;
        }
        let reason = match &endpoint {
            Endpoint::Room(code, role) => room::serve(&mut connection, code, *role, pass).await,
            Endpoint::QuickMatch(uri) => Box::pin(quick_match::serve(&mut connection, uri)).await,
            Endpoint::Feed => Box::pin(feed::serve(&mut connection)).await,
        };
        Box::pin(connection.close(reason)).await;
        drop((tracked, connection_permit));
    });
    Ok(response)
}

async fn admit(
    connection: &mut Connection<'_>,
    claim: Option<Box<Claim>>,
    endpoint: &Endpoint,
) -> Result<(), CloseReason> {
    if let Err(error) = connection.admit() {
        tokio::time::sleep(OVER_LIMIT_DELAY).await;
        return Err(error.into());
    }
    if let Some(claim) = claim {
        connection.identity = claim.verify(connection.app, !matches!(endpoint, Endpoint::Feed)).await?;
    }
    Ok(())
}
