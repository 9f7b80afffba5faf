//! A player's or a spectator's socket: joining the room, and then passing frames both ways.

use std::convert::Infallible;

use futures_util::future::OptionFuture;
use shared::protocol::{ClientMessage, Refusal, RoomCommand, RoomId, ServerError};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::{
    connection::{CloseReason, Connection, Incoming},
    event_room::{EventGuard, SpectatorPass},
};
use crate::{
    http::hash_key,
    rooms::{Credentials, Subscription},
};

/// The most frames written with one flush.
const BATCH: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Player,
    /// A second person at a player's device.
    Guest,
    Spectator,
}

pub(super) async fn serve(
    connection: &mut Connection<'_>,
    code: &str,
    role: Role,
    pass: Box<SpectatorPass>,
) -> CloseReason {
    let entering = async {
        let id = code.parse()?;
        let guard = EventGuard::admit(connection, id, *pass).await?;
        Ok((subscribe(connection, id, role).await?, guard))
    };
    let (subscription, guard) = match Box::pin(entering).await {
        Ok(entered) => entered,
        Err(reason) => return reason,
    };
    let Err(reason) = exchange_frames(connection, &subscription, role, guard).await;
    Box::pin(leave(connection, subscription, reason)).await
}

async fn leave(connection: &mut Connection<'_>, subscription: Subscription, reason: CloseReason) -> CloseReason {
    if connection.app.stopping.is_cancelled() {
        subscription.cut_off().await;
    } else {
        subscription.unsubscribe().await;
    }
    reason
}

async fn subscribe(connection: &mut Connection<'_>, id: RoomId, role: Role) -> Result<Subscription, CloseReason> {
    let Connection { app, address, .. } = *connection;
    let room = app.open_room_for_socket(id, address).await?;
    if role == Role::Spectator {
        return Ok(room.subscribe(address, None).await?);
    }
    let deadline = Instant::now() + app.services.limits.join_timeout;
    loop {
        match connection.receive_opening(deadline).await? {
            ClientMessage::Join { name, key } => {
                let player = connection.caller().map(|caller| caller.player);
                let join = async {
                    let credentials =
                        Credentials { name, key_hash: hash_key(&key)?, player, is_guest: role == Role::Guest };
                    room.subscribe(address, Some(credentials)).await
                };
                match join.await {
                    Ok(subscription) => return Ok(subscription),
                    Err(refusal) => connection.refuse(None, refusal).await?,
                }
            }
            ClientMessage::Command(request) => connection.refuse(Some(request.id), ServerError::NotJoined).await?,
            ClientMessage::Chat { id, .. } => connection.refuse(id, ServerError::NotJoined).await?,
            _ => {}
        }
    }
}

/// All but the waiting is boxed: a future is as large as its largest branch, and most sockets are idle.
async fn exchange_frames(
    connection: &mut Connection<'_>,
    subscription: &Subscription,
    role: Role,
    mut guard: Option<Box<EventGuard>>,
) -> Result<Infallible, CloseReason> {
    let inbox = &subscription.inbox;
    // Whatever the client has sent already, the snapshot comes first.
    let snapshot = inbox.recv_async().await.ok();
    Box::pin(connection.send(snapshot)).await?;
    loop {
        tokio::select! {
            // Writing first keeps a client's own answers from piling up behind its commands.
            biased;
            frame = inbox.recv_async() => {
                let frame = frame.map_err(|_| CloseReason::Closed(CloseCode::Again, "connect again for a new snapshot"))?;
                Box::pin(connection.send([frame].into_iter().chain(inbox.try_iter().take(BATCH)))).await?;
            }
            Some(()) = OptionFuture::from(guard.as_mut().map(|guard| guard.access.changed())) => {
                if let Some(guard) = &guard {
                    Box::pin(guard.check(connection.app)).await?;
                }
            }
            incoming = connection.receive() => {
                Box::pin(handle_incoming(connection, subscription, role, guard.as_deref(), incoming?)).await?;
            }
        }
    }
}

async fn handle_incoming(
    connection: &mut Connection<'_>,
    subscription: &Subscription,
    role: Role,
    guard: Option<&EventGuard>,
    incoming: Incoming,
) -> Result<(), CloseReason> {
    let Some(message) = connection.decode(incoming).await? else { return Ok(()) };
    let app = connection.app;
    let error: Option<Refusal> = match (&message, guard) {
        _ if role == Role::Spectator => Some(ServerError::ReadOnly.into()),
        (ClientMessage::Join { .. } | ClientMessage::Seek(_), _) => Some(ServerError::AlreadyJoined.into()),
        (ClientMessage::Command(request), _) if request.command == RoomCommand::Rematch.into() => {
            app.rate_limits.admit_room(connection.address).err().map(|limited| limited.error.into())
        }
        (ClientMessage::Chat { .. }, Some(guard)) => Box::pin(app.events.check_chat(&guard.event)).await.err(),
        _ => None,
    };
    match (error, message) {
        (Some(error), ClientMessage::Command(request)) => connection.refuse(Some(request.id), error).await,
        (Some(error), ClientMessage::Chat { id, .. }) => connection.refuse(id, error).await,
        (Some(error), _) => connection.refuse(None, error).await,
        (None, message) => {
            subscription.send(message).await;
            Ok(())
        }
    }
}
