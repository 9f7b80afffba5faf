//! The sockets: from the upgrade, through `join`, to the close.

mod seek;
mod wire;

use std::sync::Arc;

use axum::{
    extract::{
        Path, State, WebSocketUpgrade,
        rejection::PathRejection,
        ws::{close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use shared::protocol::{ClientMessage, Refusal, RoomCommand, ServerError};
use tokio::time::{Instant, timeout_at};
use wire::{Ending, Heard, Wire};

use super::{ApiError, App, AppState, hash_key};
use crate::{
    limits::{Address, LARGEST_FRAME},
    rooms::{Credentials, Visitor},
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
            let mut wire = Wire::new(socket, &app);
            let ending = match app.gate.admit_socket(address) {
                Ok(_permit) if matches!(role, Role::Seeker) => Box::pin(seek::serve(&app, address, &mut wire)).await,
                Ok(_permit) => visit(&app, address, &mut wire, &room, role).await,
                Err(fault) => Ending::Refused(fault.into()),
            };
            Box::pin(wire.close(ending)).await;
            drop(tracked);
        }
    })
}

async fn visit(app: &App, address: Address, wire: &mut Wire<'_>, room: &str, role: Role) -> Ending {
    let mut visitor = match Box::pin(enter(app, wire, room, role)).await {
        Ok(visitor) => visitor,
        Err(ending) => return ending,
    };
    let Err(ending) = relay(app, address, wire, &mut visitor, role).await;
    visitor.leave().await;
    ending
}

async fn enter(app: &App, wire: &mut Wire<'_>, room: &str, role: Role) -> Result<Visitor, Ending> {
    let room = app.rooms.open(room.parse()?).await?;
    if let Role::Spectator = role {
        return Ok(room.enter(None).await?);
    }
    let deadline = Instant::now() + app.services.limits.join_timeout;
    loop {
        let heard = timeout_at(deadline, wire.listen()).await.map_err(|_| Refusal::from(ServerError::JoinTimeout))?;
        match wire.screen(heard?).await? {
            Some(ClientMessage::Join { name, key }) => {
                match async { room.enter(Some(Credentials { name, key_hash: hash_key(&key)? })).await }.await {
                    Ok(visitor) => return Ok(visitor),
                    Err(refusal) => wire.refuse(None, refusal).await?,
                }
            }
            Some(ClientMessage::Command(request)) => wire.refuse(Some(request.id), ServerError::NotJoined).await?,
            Some(ClientMessage::Chat { id, .. }) => wire.refuse(id, ServerError::NotJoined).await?,
            _ => {}
        }
    }
}

async fn relay(
    app: &App,
    address: Address,
    wire: &mut Wire<'_>,
    visitor: &mut Visitor,
    role: Role,
) -> Result<std::convert::Infallible, Ending> {
    // Whatever the client has sent already, the snapshot comes first.
    wire.send(visitor.outbox.recv_async().await.ok()).await?;
    loop {
        let heard = tokio::select! {
            // Writing first keeps a client's own answers from piling up behind its commands.
            biased;
            frame = visitor.outbox.recv_async() => {
                let frame = frame.map_err(|_| Ending::Closed(close_code::AGAIN, "connect again for a new snapshot"))?;
                wire.send([frame].into_iter().chain(visitor.outbox.try_iter().take(BATCH))).await?;
                continue;
            }
            heard = wire.listen() => heard?,
        };
        Box::pin(attend(app, address, wire, visitor, role, heard)).await?;
    }
}

async fn attend(
    app: &App,
    address: Address,
    wire: &mut Wire<'_>,
    visitor: &Visitor,
    role: Role,
    heard: Heard,
) -> Result<(), Ending> {
    match (wire.screen(heard).await?, role) {
        (None, _) => {}
        (Some(ClientMessage::Join { .. } | ClientMessage::Seek(_)), Role::Player) => {
            wire.refuse(None, ServerError::AlreadyJoined).await?
        }
        (Some(ClientMessage::Command(request)), Role::Player)
            if request.command == RoomCommand::Rematch.into()
                && let Err(fault) = app.gate.admit_room(address) =>
        {
            wire.refuse(Some(request.id), fault).await?;
        }
        (Some(message), Role::Player) => visitor.say(message).await,
        (Some(ClientMessage::Command(request)), _) => wire.refuse(Some(request.id), ServerError::ReadOnly).await?,
        (Some(ClientMessage::Chat { id, .. }), _) => wire.refuse(id, ServerError::ReadOnly).await?,
        (Some(_), _) => wire.refuse(None, ServerError::ReadOnly).await?,
    }
    Ok(())
}
