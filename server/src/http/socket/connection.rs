//! One WebSocket with its limits: frame size, rate, buffered bytes, heartbeat and a deadline for writes.

use std::{pin::Pin, time::Duration};

use axum::extract::ws::{CloseCode, CloseFrame, Message, WebSocket, close_code};
use futures_util::{SinkExt, StreamExt, future::OptionFuture};
use shared::{
    letters,
    protocol::{ClientMessage, LONGEST_COMMAND_ID, ServerMessage},
    refusal::{Refusal, ServerError, ServerErrorCode},
};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep, timeout, timeout_at};
use tokio_util::sync::WaitForCancellationFuture;

use super::identity::Identity;
use crate::{
    http::app::App,
    players::queries::Caller,
    rooms::{Frame, encode, refusal_frame},
    support::{
        error::{Refusable, refuse},
        limits::{
            Address, LARGE_ANSWER, LARGEST_FRAME, LIVENESS_TIMEOUT, Limited, OVER_RATE_PAUSE, Permit, SocketPermit,
            WRITE_TIMEOUT,
        },
    },
};

const MOST_UNANSWERED_PINGS: u8 = 2;
const LIVENESS_PING: &[u8] = b"there?";
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// Frames that are read and dropped while waiting for the peer's close.
const MOST_FRAMES_AFTER_CLOSE: usize = 256;

pub(super) enum CloseReason {
    /// The connection has failed, or the peer does not answer.
    Lost,
    ClosedByPeer,
    Closed(CloseCode, &'static str),
    Refused(Refusal),
}

impl<E: Refusable> From<E> for CloseReason {
    fn from(error: E) -> Self {
        Self::Refused(refuse(&error))
    }
}

impl From<ServerError> for CloseReason {
    fn from(error: ServerError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<axum::Error> for CloseReason {
    fn from(error: axum::Error) -> Self {
        use tokio_tungstenite::tungstenite::error::{Error, ProtocolError};

        match error.into_inner().downcast_ref() {
            Some(Error::Capacity(_)) => ServerError::TooLarge { bytes: LARGEST_FRAME }.into(),
            Some(Error::Utf8(_)) => Self::Closed(close_code::INVALID, "a text frame must be UTF-8"),
            Some(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Self::Lost,
            Some(Error::Protocol(_)) => Self::Closed(close_code::PROTOCOL, "the frame breaks the WebSocket protocol"),
            _ => Self::Lost,
        }
    }
}

pub(super) enum Incoming {
    Message(Message),
    TimeToPing,
    AccessChanged,
}

pub(super) struct Connection<'a> {
    pub app: &'a App,
    pub address: Address,
    pub identity: Option<Identity>,
    socket: WebSocket,
    /// The largest frame so far, whose size the socket's write buffer keeps, and the permits for that.
    buffer_size: usize,
    buffer_permits: Vec<Permit>,
    /// `None` until it is admitted, and once it is closing.
    permit: Option<SocketPermit>,
    heartbeat: Interval,
    unanswered_pings: u8,
    /// Made once, since making one takes a lock that all sockets share.
    stopping: Pin<Box<WaitForCancellationFuture<'a>>>,
}

impl<'a> Connection<'a> {
    pub fn new(socket: WebSocket, app: &'a App, address: Address) -> Self {
        let period = app.limits.heartbeat;
        let mut heartbeat = interval_at(Instant::now() + period, period);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            app,
            address,
            identity: None,
            socket,
            buffer_size: 0,
            buffer_permits: Vec::new(),
            permit: None,
            heartbeat,
            unanswered_pings: 0,
            stopping: Box::pin(app.stopping.cancelled()),
        }
    }

    pub fn admit(&mut self) -> Result<(), Limited> {
        self.app.rate_limits.admit_request(self.address, 1)?;
        self.permit = Some(self.app.rate_limits.admit_socket(self.address)?);
        Ok(())
    }

    pub fn caller(&self) -> Option<&Caller> {
        self.identity.as_ref().map(|identity| &identity.caller)
    }

    /// Safe to cancel. What it returns goes to [`Self::decode`].
    pub async fn receive(&mut self) -> Result<Incoming, CloseReason> {
        let access_changed = OptionFuture::from(self.identity.as_mut().map(|identity| identity.access.changed()));
        tokio::select! {
            biased;
            () = &mut self.stopping => Err(CloseReason::Closed(close_code::AWAY, "the server is stopping")),
            Some(()) = access_changed => Ok(Incoming::AccessChanged),
            message = self.socket.next() => match message.ok_or(CloseReason::Lost)?? {
                Message::Close(_) => Err(CloseReason::ClosedByPeer),
                message => Ok(Incoming::Message(message)),
            },
            _ = self.heartbeat.tick() => Ok(Incoming::TimeToPing),
        }
    }

    /// The next message of a socket that must join or seek by `deadline`.
    pub async fn receive_opening(&mut self, deadline: Instant) -> Result<ClientMessage, CloseReason> {
        // A timeout alone would never fire for a peer that always has another frame ready.
        while Instant::now() < deadline
            && let Ok(incoming) = timeout_at(deadline, self.receive()).await
        {
            if let Some(message) = self.decode(incoming?).await? {
                return Ok(message);
            }
        }
        Err(ServerError::JoinTimeout.into())
    }

    /// Handles pings, limits and malformed frames, and returns any other message.
    pub async fn decode(&mut self, incoming: Incoming) -> Result<Option<ClientMessage>, CloseReason> {
        let message = match incoming {
            Incoming::Message(message) => message,
            Incoming::TimeToPing => return self.ping().await.map(|()| None),
            Incoming::AccessChanged => return self.check_access().await.map(|()| None),
        };
        let is_awaited_pong = matches!(message, Message::Pong(_)) && self.unanswered_pings > 0;
        self.unanswered_pings = 0;
        if is_awaited_pong {
            return Ok(None);
        }
        let is_admitted = self.admit_frame(&message).await?;
        let text = match &message {
            Message::Text(text) => Some(text.as_str()),
            Message::Binary(_) => None,
            _ => return Ok(None),
        };
        let parsed = if is_admitted { parse(text) } else { Err(ServerError::RateLimited) };
        match parsed {
            Ok(ClientMessage::Ping) => self.send([encode(&ServerMessage::Pong)]).await?,
            Ok(message) => return Ok(Some(message)),
            Err(error) => self.refuse(text.and_then(command_id), error).await?,
        }
        Ok(None)
    }

    /// Sends the pong that a ping has queued. After a frame over the limit nothing is read for a moment, so that a
    /// flood waits in its sender's buffers.
    async fn admit_frame(&mut self, message: &Message) -> Result<bool, CloseReason> {
        if matches!(message, Message::Ping(_)) {
            within_deadline(self.socket.flush()).await?;
        }
        let is_admitted = self.permit.as_ref().is_some_and(SocketPermit::admit_frame);
        if !is_admitted {
            sleep(OVER_RATE_PAUSE).await;
        }
        Ok(is_admitted)
    }

    /// Fails unless the peer answers a ping at once. Whatever else it sends meanwhile is dropped.
    pub async fn check_alive(&mut self) -> Result<(), CloseReason> {
        self.write_ping(LIVENESS_PING).await?;
        let answered = async {
            loop {
                match self.receive().await? {
                    Incoming::Message(Message::Pong(echo)) if echo == LIVENESS_PING => return Ok(()),
                    Incoming::AccessChanged => self.check_access().await?,
                    Incoming::Message(message) => {
                        self.admit_frame(&message).await?;
                    }
                    Incoming::TimeToPing => {}
                }
            }
        };
        timeout(LIVENESS_TIMEOUT, answered).await.unwrap_or(Err(CloseReason::Lost))
    }

    pub async fn refuse(&mut self, id: Option<String>, refusal: impl Into<Refusal>) -> Result<(), CloseReason> {
        self.send([refusal_frame(id, &refusal.into(), &self.app.metrics)]).await
    }

    /// Not safe to cancel, which may leave a frame half written; nor are the other methods that write.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = Frame>) -> Result<(), CloseReason> {
        let frames: Vec<Frame> = frames.into_iter().collect();
        let size = frames.iter().map(|frame| frame.len()).sum();
        let _permit =
            if size < LARGE_ANSWER { None } else { Some(self.app.rate_limits.admit_bytes(self.address, size)?) };
        let largest = frames.iter().map(|frame| frame.len()).max().unwrap_or(0);
        if largest >= LARGE_ANSWER && largest > self.buffer_size {
            self.buffer_permits
                .push(self.app.rate_limits.admit_socket_buffer(self.address, largest - self.buffer_size)?);
            self.buffer_size = largest;
        }
        let mut messages = futures_util::stream::iter(frames.into_iter().map(Message::Text).map(Ok));
        within_deadline(self.socket.send_all(&mut messages)).await
    }

    pub async fn close(&mut self, reason: CloseReason) {
        self.permit = None;
        let closing = async {
            let (code, reason) = match reason {
                CloseReason::Lost => return,
                CloseReason::ClosedByPeer => {
                    // Its close has queued the answer.
                    self.socket.flush().await.ok();
                    return;
                }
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
            // Dropping a connection with unread bytes resets it, and the peer could then miss the last frames.
            for _ in 0..MOST_FRAMES_AFTER_CLOSE {
                if !matches!(self.socket.next().await, Some(Ok(_))) {
                    break;
                }
            }
        };
        timeout(CLOSE_TIMEOUT, closing).await.ok();
    }

    async fn check_access(&mut self) -> Result<(), CloseReason> {
        match &self.identity {
            Some(identity) => identity.check(self.app).await,
            None => Ok(()),
        }
    }

    async fn ping(&mut self) -> Result<(), CloseReason> {
        if self.unanswered_pings == MOST_UNANSWERED_PINGS {
            return Err(CloseReason::Lost);
        }
        self.unanswered_pings += 1;
        self.write_ping(b"").await
    }

    async fn write_ping(&mut self, payload: &'static [u8]) -> Result<(), CloseReason> {
        within_deadline(self.socket.send(Message::Ping(payload.into()))).await
    }
}

async fn within_deadline(writing: impl Future<Output = Result<(), axum::Error>>) -> Result<(), CloseReason> {
    match timeout(WRITE_TIMEOUT, writing).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(CloseReason::Lost),
    }
}

fn parse(text: Option<&str>) -> Result<ClientMessage, ServerError> {
    let bad = |detail: &str| ServerError::BadMessage { detail: letters::quote(detail) };
    let text = text.ok_or_else(|| bad("frames are JSON text, not binary"))?;
    match serde_json::from_str(text).map_err(|error| bad(&error.to_string()))? {
        ClientMessage::Command(request) if !is_valid_id(&request.id) => {
            Err(bad(&format!("a command's id has 1 to {LONGEST_COMMAND_ID} characters")))
        }
        message => Ok(message),
    }
}

/// The id in a frame that was not accepted, so that its sender knows which command is meant.
fn command_id(text: &str) -> Option<String> {
    let frame: serde_json::Value = serde_json::from_str(text).ok()?;
    frame.get("id")?.as_str().filter(|id| is_valid_id(id)).map(str::to_owned)
}

fn is_valid_id(id: &str) -> bool {
    (1..=LONGEST_COMMAND_ID).contains(&id.chars().count())
}
