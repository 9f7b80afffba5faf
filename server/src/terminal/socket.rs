//! A socket that opens again whenever it is lost.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use shared::{
    protocol::{ClientMessage, ServerMessage},
    session::{ANSWER_WITHIN, PING_AFTER, back_off},
};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite::Message};

const QUEUE: usize = 64;
/// A socket that lasted this long was a success, so the next try is prompt.
const STEADY: Duration = Duration::from_secs(5);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub enum SocketEvent {
    /// Dropping the sender drops this socket, and another is opened.
    Open(mpsc::Sender<ClientMessage>),
    Frame(ServerMessage),
    Lost,
}

/// Runs until the receiver is dropped.
pub fn connect(url: String) -> mpsc::Receiver<SocketEvent> {
    let (events, receiver) = mpsc::channel(QUEUE);
    tokio::spawn(async move {
        let mut failures = 0;
        loop {
            if let Ok(Ok((socket, _))) = timeout(ANSWER_WITHIN, connect_async_with_config(&url, None, true)).await {
                let opened = Instant::now();
                relay(socket, &events).await;
                if opened.elapsed() > STEADY {
                    failures = 0;
                }
            }
            if events.send(SocketEvent::Lost).await.is_err() {
                return;
            }
            sleep(back_off(failures, rand::random())).await;
            failures += 1;
        }
    });
    receiver
}

/// Returns when the socket is lost or no longer wanted.
async fn relay(mut socket: Socket, events: &mpsc::Sender<SocketEvent>) -> Option<()> {
    let (sender, mut outgoing) = mpsc::channel(QUEUE);
    events.send(SocketEvent::Open(sender)).await.ok()?;
    let (mut deadline, mut pinged) = (Instant::now() + PING_AFTER, false);
    loop {
        let message = tokio::select! {
            frame = socket.next() => {
                (deadline, pinged) = (Instant::now() + PING_AFTER, false);
                if let Message::Text(text) = frame?.ok()? && let Ok(message) = serde_json::from_str(&text) {
                    events.send(SocketEvent::Frame(message)).await.ok()?;
                }
                continue;
            }
            message = outgoing.recv() => message?,
            () = sleep_until(deadline) => {
                if pinged {
                    return None;
                }
                (deadline, pinged) = (Instant::now() + ANSWER_WITHIN, true);
                ClientMessage::Ping
            }
        };
        socket.send(Message::text(serde_json::to_string(&message).ok()?)).await.ok()?;
    }
}
