//! The sockets: from the upgrade, through `join`, to the close.

mod connection;
mod quick_match;

use std::sync::Arc;

use axum::{
    extract::{
        Path, State, WebSocketUpgrade,
        rejection::PathRejection,
        ws::{close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use connection::{CloseReason, Connection, Incoming};
use shared::protocol::{ClientMessage, Refusal, RoomCommand, ServerError};
use tokio::time::{Instant, timeout_at};

use super::{ApiError, App, AppState, hash_key};
use crate::{
    limits::{Address, LARGEST_FRAME},
    rooms::{Credentials, Subscription},
};

/// Holds a usual command; it grows for a longer frame.
const READ_BUFFER: usize = 256;
/// The most frames written with one flush.
const BATCH: usize = 32;

#[derive(Clone, Copy)]
enum Role {
    Player,
    Spectator,
    /// Waits for a quick match, in no room.
    Seeker,
}

type Room = Result<Path<String>, PathRejection>;
type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub async fn play(State(app): AppState, address: Address, room: Room, upgrade: Upgrade) -> Result<Response, ApiError> {
    Ok(accept(app, address, room?.0, upgrade?, Role::Player))
}

pub async fn watch(State(app): AppState, address: Address, room: Room, upgrade: Upgrade) -> Result<Response, ApiError> {
    Ok(accept(app, address, room?.0, upgrade?, Role::Spectator))
}

pub async fn quick_match(State(app): AppState, address: Address, upgrade: Upgrade) -> Result<Response, ApiError> {
    Ok(accept(app, address, String::new(), upgrade?, Role::Seeker))
}

/// Even a socket that will be refused is upgraded, since a browser cannot read why an upgrade failed.
fn accept(app: Arc<App>, address: Address, room: String, upgrade: WebSocketUpgrade, role: Role) -> Response {
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_frame_size(LARGEST_FRAME).max_message_size(LARGEST_FRAME);
    let tracked = app.connections.token();
    // What happens once is boxed, so that it takes no room in a task that lives as long as the socket.
    upgrade.on_upgrade(move |socket| {
        let socket = Box::new(socket);
        async move {
            let mut connection = Connection::new(socket, &app);
            let reason = match app.rate_limits.admit_socket(address) {
                Ok(_permit) if matches!(role, Role::Seeker) => {
                    Box::pin(quick_match::serve(&app, address, &mut connection)).await
                }
                Ok(_permit) => serve_room(&app, address, &mut connection, &room, role).await,
                Err(fault) => CloseReason::Refused(fault.into()),
            };
            Box::pin(connection.close(reason)).await;
            drop(tracked);
        }
    })
}

async fn serve_room(
    app: &App,
    address: Address,
    connection: &mut Connection<'_>,
    room: &str,
    role: Role,
) -> CloseReason {
    let mut subscription = match Box::pin(enter(app, connection, room, role)).await {
        Ok(subscription) => subscription,
        Err(reason) => return reason,
    };
    let Err(reason) = relay(app, address, connection, &mut subscription, role).await;
    subscription.leave().await;
    reason
}

async fn enter(
    app: &App,
    connection: &mut Connection<'_>,
    room: &str,
    role: Role,
) -> Result<Subscription, CloseReason> {
    let room = app.rooms.open(room.parse()?).await?;
    if let Role::Spectator = role {
        return Ok(room.enter(None).await?);
    }
    let deadline = Instant::now() + app.services.limits.join_timeout;
    loop {
        let incoming =
            timeout_at(deadline, connection.listen()).await.map_err(|_| Refusal::from(ServerError::JoinTimeout))?;
        match connection.decode(incoming?).await? {
            Some(ClientMessage::Join { name, key }) => {
                match async { room.enter(Some(Credentials { name, key_hash: hash_key(&key)? })).await }.await {
                    Ok(subscription) => return Ok(subscription),
                    Err(refusal) => connection.refuse(None, refusal).await?,
                }
            }
            Some(ClientMessage::Command(request)) => {
                connection.refuse(Some(request.id), ServerError::NotJoined).await?
            }
            Some(ClientMessage::Chat { id, .. }) => connection.refuse(id, ServerError::NotJoined).await?,
            _ => {}
        }
    }
}

async fn relay(
    app: &App,
    address: Address,
    connection: &mut Connection<'_>,
    subscription: &mut Subscription,
    role: Role,
) -> Result<std::convert::Infallible, CloseReason> {
    // Whatever the client has sent already, the snapshot comes first.
    connection.send(subscription.outbox.recv_async().await.ok()).await?;
    loop {
        let incoming = tokio::select! {
            // Writing first keeps a client's own answers from piling up behind its commands.
            biased;
            frame = subscription.outbox.recv_async() => {
                let frame = frame.map_err(|_| CloseReason::Closed(close_code::AGAIN, "connect again for a new snapshot"))?;
                connection.send([frame].into_iter().chain(subscription.outbox.try_iter().take(BATCH))).await?;
                continue;
            }
            incoming = connection.listen() => incoming?,
        };
        Box::pin(handle_message(app, address, connection, subscription, role, incoming)).await?;
    }
}

async fn handle_message(
    app: &App,
    address: Address,
    connection: &mut Connection<'_>,
    subscription: &Subscription,
    role: Role,
    incoming: Incoming,
) -> Result<(), CloseReason> {
    match (connection.decode(incoming).await?, role) {
        (None, _) => {}
        (Some(ClientMessage::Join { .. } | ClientMessage::Seek(_)), Role::Player) => {
            connection.refuse(None, ServerError::AlreadyJoined).await?
        }
        (Some(ClientMessage::Command(request)), Role::Player)
            if request.command == RoomCommand::Rematch.into()
                && let Err(fault) = app.rate_limits.admit_room(address) =>
        {
            connection.refuse(Some(request.id), fault).await?;
        }
        (Some(message), Role::Player) => subscription.say(message).await,
        (Some(ClientMessage::Command(request)), _) => {
            connection.refuse(Some(request.id), ServerError::ReadOnly).await?
        }
        (Some(ClientMessage::Chat { id, .. }), _) => connection.refuse(id, ServerError::ReadOnly).await?,
        (Some(_), _) => connection.refuse(None, ServerError::ReadOnly).await?,
    }
    Ok(())
}
