//! A WebSocket that opens again whenever it is lost: the terminal's driver for [`Reconnector`].

use futures_util::{SinkExt, StreamExt};
use shared::{
    client::reconnect::{Action, Reconnector, Step},
    protocol::{ClientMessage, ServerMessage},
};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, sleep_until, timeout_at},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message},
};

const QUEUE: usize = 64;

pub enum SocketEvent {
    /// Dropping the sender drops this socket, and another is opened.
    Opened(mpsc::Sender<ClientMessage>),
    Message(Box<ServerMessage>),
    /// A frame arrived that is not a [`ServerMessage`].
    Unreadable,
    Lost,
}

/// Runs until the receiver is dropped.
pub fn connect(request: ClientRequestBuilder) -> mpsc::Receiver<SocketEvent> {
    let (events, receiver) = mpsc::channel(QUEUE);
    tokio::spawn(async move {
        let (mut reconnector, mut step) = Reconnector::start();
        loop {
            step = if step.action == Action::Connect {
                let timed_out = run_socket(request.clone(), step, &mut reconnector, &events).await;
                timed_out.unwrap_or_else(|| reconnector.lost(rand::random()))
            } else {
                if events.send(SocketEvent::Lost).await.is_err() {
                    return;
                }
                sleep(step.timer).await;
                reconnector.timer_expired(rand::random())
            };
        }
    });
    receiver
}

/// Opens one socket and relays its messages. Returns the reconnector's step if that gave up on the socket, and `None`
/// if the socket failed or is no longer wanted.
async fn run_socket(
    request: ClientRequestBuilder,
    connect: Step,
    reconnector: &mut Reconnector,
    events: &mpsc::Sender<SocketEvent>,
) -> Option<Step> {
    let mut deadline = Instant::now() + connect.timer;
    let (mut socket, _) = timeout_at(deadline, connect_async_with_config(request, None, true)).await.ok()?.ok()?;
    let (sender, mut outgoing) = mpsc::channel(QUEUE);
    events.send(SocketEvent::Opened(sender)).await.ok()?;
    loop {
        let step = tokio::select! {
            // Frames first: the deadline may have passed while a slow reader of our output held up this task.
            biased;
            frame = socket.next() => {
                let Some(event) = decode(frame?.ok()?) else { continue };
                let step = match &event {
                    SocketEvent::Message(message) => reconnector.received(message),
                    _ => None,
                };
                events.send(event).await.ok()?;
                step
            }
            message = outgoing.recv() => {
                let message = message?;
                socket.send(encode(&message)?).await.ok()?;
                match message {
                    ClientMessage::Command(_) => reconnector.command_sent(),
                    _ => None,
                }
            }
            () = sleep_until(deadline) => Some(reconnector.timer_expired(rand::random())),
        };
        let Some(step) = step else { continue };
        deadline = Instant::now() + step.timer;
        match step.action {
            Action::Wait => {}
            Action::Ping => socket.send(encode(&ClientMessage::Ping)?).await.ok()?,
            Action::Connect | Action::Disconnect => return Some(step),
        }
    }
}

/// `None` for a control frame.
fn decode(frame: Message) -> Option<SocketEvent> {
    match frame {
        Message::Text(text) => Some(
            serde_json::from_str(&text)
                .map_or(SocketEvent::Unreadable, |message| SocketEvent::Message(Box::new(message))),
        ),
        Message::Binary(_) => Some(SocketEvent::Unreadable),
        _ => None,
    }
}

fn encode(message: &ClientMessage) -> Option<Message> {
    serde_json::to_string(message).ok().map(Message::text)
}
