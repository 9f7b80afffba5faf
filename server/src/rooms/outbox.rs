//! The way from a room to one of its sockets.

use flume::TrySendError;
use prometheus_client::metrics::counter::Counter;

use super::{remote::RemoteSocket, subscribers::Frame};
use crate::support::limits::OUTBOX;

pub enum Outbox {
    Local(LocalOutbox),
    Remote(Box<dyn RemoteSocket>),
}

/// flume's channel, since tokio's takes 2 kB however little it holds.
pub struct LocalOutbox(flume::Sender<Frame>);

/// The socket's end.
pub type Inbox = flume::Receiver<Frame>;

pub(super) fn channel() -> (LocalOutbox, Inbox) {
    let (sender, receiver) = flume::bounded(OUTBOX);
    (LocalOutbox(sender), receiver)
}

impl LocalOutbox {
    /// `false` if the socket has closed or is too far behind, and so is to be dropped.
    pub(super) fn deliver(&self, frame: Frame, slow_readers: &Counter) -> bool {
        let outcome = self.0.try_send(frame);
        if let Err(TrySendError::Full(_)) = outcome {
            slow_readers.inc();
        }
        outcome.is_ok()
    }
}
