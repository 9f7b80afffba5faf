//! One WebSocket with its limits: frame size, rate, heartbeat and a deadline for writes.

use std::{pin::Pin, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use shared::{
    letters,
    protocol::{ClientMessage, LONGEST_COMMAND_ID, Refusal, ServerError, ServerErrorCode, ServerMessage},
};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::sync::WaitForCancellationFuture;

use crate::{
    http::App,
    limits::{FrameLimiter, LARGEST_FRAME, WRITE_TIMEOUT},
    rooms::{Frame, encode, refusal_frame},
};

const MOST_UNANSWERED_PINGS: u8 = 2;
const PROOF: &[u8] = b"there?";
const PROOF_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// Why a socket ends.
pub(super) enum CloseReason {
    /// The peer closed it, or is past hearing.
    Lost,
    Closed(u16, &'static str),
    Refused(Refusal),
}

impl From<Refusal> for CloseReason {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) enum Incoming {
    Message(Message),
    TimeToPing,
}

pub(super) struct Connection<'a> {
    app: &'a App,
    socket: Box<WebSocket>,
    frame_limiter: FrameLimiter,
    heartbeat: Interval,
    unanswered_pings: u8,
    /// Made once, since making one takes a lock that all sockets share.
    stopping: Pin<Box<WaitForCancellationFuture<'a>>>,
}

impl<'a> Connection<'a> {
    pub fn new(socket: Box<WebSocket>, app: &'a App) -> Self {
        let period = app.services.limits.heartbeat;
        let mut heartbeat = interval_at(Instant::now() + period, period);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            app,
            socket,
            frame_limiter: app.rate_limits.frame_limiter(),
            heartbeat,
            unanswered_pings: 0,
            stopping: Box::pin(app.stopping.cancelled()),
        }
    }

    /// Safe to cancel. What it returns goes to [`Self::decode`].
    pub async fn listen(&mut self) -> Result<Incoming, CloseReason> {
        tokio::select! {
            biased;
            () = &mut self.stopping => Err(CloseReason::Closed(close_code::AWAY, "the server is stopping")),
            message = self.socket.recv() => match message {
                Some(Ok(message)) => Ok(Incoming::Message(message)),
                Some(Err(error)) => Err(ending_for(error)),
                None => Err(CloseReason::Lost),
            },
            _ = self.heartbeat.tick() => Ok(Incoming::TimeToPing),
        }
    }

    /// Deals with all that is no business of the room's, and returns the rest.
    pub async fn decode(&mut self, incoming: Incoming) -> Result<Option<ClientMessage>, CloseReason> {
        let Incoming::Message(message) = incoming else { return self.ping().await.map(|()| None) };
        self.unanswered_pings = 0;
        let text = match &message {
            Message::Text(text) => Some(text.as_str()),
            Message::Binary(_) => None,
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(None),
        };
        let read = if self.frame_limiter.allows_another() { parse(text) } else { Err(ServerError::RateLimited) };
        match read {
            Ok(ClientMessage::Ping) => self.send([encode(&ServerMessage::Pong)]).await?,
            Ok(message) => return Ok(Some(message)),
            Err(fault) => self.refuse(text.and_then(command_id), fault).await?,
        }
        Ok(None)
    }

    /// Fails unless the peer answers a ping at once. Whatever else it sends meanwhile is dropped.
    pub async fn prove_alive(&mut self) -> Result<(), CloseReason> {
        self.write([Message::Ping(PROOF.into())]).await?;
        let answered = async {
            while !matches!(self.listen().await?, Incoming::Message(Message::Pong(echo)) if echo == PROOF) {}
            Ok(())
        };
        timeout(PROOF_TIMEOUT, answered).await.unwrap_or(Err(CloseReason::Lost))
    }

    pub async fn refuse(&mut self, id: Option<String>, refusal: impl Into<Refusal>) -> Result<(), CloseReason> {
        self.send([refusal_frame(id, refusal.into(), &self.app.services.metrics)]).await
    }

    pub async fn send(&mut self, frames: impl IntoIterator<Item = Frame>) -> Result<(), CloseReason> {
        self.write(frames.into_iter().map(Message::Text)).await
    }

    pub async fn close(&mut self, reason: CloseReason) {
        let closing = async {
            let (code, reason) = match reason {
                CloseReason::Lost => return,
                CloseReason::Closed(code, reason) => (code, reason.into()),
                CloseReason::Refused(refusal) => {
                    let code =
                        if refusal.has_code(ServerErrorCode::TooLarge) { close_code::SIZE } else { close_code::POLICY };
                    let reason = refusal.code.clone().into();
                    self.refuse(None, refusal).await.ok();
                    (code, reason)
                }
            };
            self.socket.send(Message::Close(Some(CloseFrame { code, reason }))).await.ok();
            // Dropping a connection with unread bytes resets it, which could cost the peer our last words.
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        timeout(CLOSE_TIMEOUT, closing).await.ok();
    }

    async fn ping(&mut self) -> Result<(), CloseReason> {
        if self.unanswered_pings == MOST_UNANSWERED_PINGS {
            return Err(CloseReason::Lost);
        }
        self.unanswered_pings += 1;
        self.write([Message::Ping(Default::default())]).await
    }

    async fn write(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), CloseReason> {
        let writing = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(WRITE_TIMEOUT, writing).await.ok().and_then(Result::ok).ok_or(CloseReason::Lost)
    }
}

fn parse(text: Option<&str>) -> Result<ClientMessage, ServerError> {
    let bad = |detail: &str| ServerError::BadMessage { detail: letters::quote(detail) };
    let text = text.ok_or_else(|| bad("frames are JSON text, not binary"))?;
    match serde_json::from_str(text).map_err(|error| bad(&error.to_string()))? {
        ClientMessage::Command(request) if !is_fit_id(&request.id) => {
            Err(bad(&format!("a command's id has 1 to {LONGEST_COMMAND_ID} characters")))
        }
        message => Ok(message),
    }
}

/// The id in a frame that was not accepted, so that its sender knows which command is meant.
fn command_id(text: &str) -> Option<String> {
    let frame: serde_json::Value = serde_json::from_str(text).ok()?;
    frame.get("id")?.as_str().filter(|id| is_fit_id(id)).map(str::to_owned)
}

fn is_fit_id(id: &str) -> bool {
    (1..=LONGEST_COMMAND_ID).contains(&id.chars().count())
}

fn ending_for(error: axum::Error) -> CloseReason {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => CloseReason::Refused(too_large().into()),
        Some(tungstenite::Error::Utf8(_)) => CloseReason::Closed(close_code::INVALID, "a text frame must be UTF-8"),
        _ => CloseReason::Lost,
    }
}

fn too_large() -> ServerError {
    ServerError::TooLarge { bytes: LARGEST_FRAME }
}
