//! A room's spectators on this node.
//!
//! A send costs the same however much it carries, and players wait behind whatever is being sent. So a large audience
//! is served a few sockets to a tick, and each socket then gets every frame since its last turn in one write.

use std::{collections::VecDeque, time::Duration};

use prometheus_client::metrics::counter::Counter;
use tokio::time::Instant;

use super::{message::SocketId, outbox::LocalOutbox, subscribers::Frame};
use crate::support::limits::OUTBOX;

/// An audience no larger than this is served at once.
const SOCKETS_PER_TICK: usize = 16;
const TICK: Duration = Duration::from_millis(1);
/// At this many frames everybody is served at once, so that a socket's share always fits in its outbox.
const LARGEST_BACKLOG: usize = OUTBOX / 2;

#[derive(Default)]
pub(super) struct Audience {
    /// In the order in which they are served, so the first is the furthest behind.
    spectators: VecDeque<Spectator>,
    /// The latest frames, from the first that some spectator lacks.
    backlog: VecDeque<Frame>,
    /// How many frames have been broadcast in all.
    frame_count: usize,
    /// `None` while nobody is behind.
    next_tick: Option<Instant>,
}

struct Spectator {
    socket: SocketId,
    outbox: LocalOutbox,
    /// `frame_count` when it was last up to date.
    frames_seen: usize,
}

impl Audience {
    pub fn len(&self) -> usize {
        self.spectators.len()
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.next_tick
    }

    /// It gets only what is broadcast from now on.
    pub fn add(&mut self, socket: SocketId, outbox: LocalOutbox) {
        self.spectators.push_back(Spectator { socket, outbox, frames_seen: self.frame_count });
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.take(socket);
    }

    /// To one spectator, after the broadcasts that it lacks.
    pub fn send(&mut self, socket: SocketId, frame: Frame, slow_readers: &Counter) {
        let Some(spectator) = self.take(socket) else { return };
        if self.catch_up(&spectator, slow_readers) && spectator.outbox.deliver(frame, slow_readers) {
            self.add(socket, spectator.outbox);
        }
    }

    pub fn broadcast(&mut self, frame: &Frame, slow_readers: &Counter) {
        if self.spectators.is_empty() {
            return;
        }
        self.backlog.push_back(frame.clone());
        self.frame_count += 1;
        if self.len() <= SOCKETS_PER_TICK || self.backlog.len() >= LARGEST_BACKLOG {
            self.serve(self.len(), slow_readers);
        } else if self.next_tick.is_none() {
            self.next_tick = Some(Instant::now() + TICK);
        }
    }

    pub fn tick(&mut self, slow_readers: &Counter) {
        self.serve(SOCKETS_PER_TICK, slow_readers);
    }

    /// Brings up to `most` spectators up to date, and drops those that cannot take their frames.
    fn serve(&mut self, most: usize, slow_readers: &Counter) {
        for _ in 0..most {
            let frame_count = self.frame_count;
            let Some(spectator) = self.spectators.pop_front_if(|first| first.frames_seen < frame_count) else { break };
            if self.catch_up(&spectator, slow_readers) {
                self.add(spectator.socket, spectator.outbox);
            }
        }
        let still_needed = self.spectators.front().map_or(0, |first| self.frame_count - first.frames_seen);
        self.backlog.drain(..self.backlog.len() - still_needed);
        // A timer fires at the next whole millisecond, so this is the tick after the present one.
        self.next_tick = (still_needed > 0).then(|| Instant::now() + TICK / 10);
    }

    /// Returns whether it took them all.
    fn catch_up(&self, spectator: &Spectator, slow_readers: &Counter) -> bool {
        let missed = self.frame_count - spectator.frames_seen;
        let mut frames = self.backlog.range(self.backlog.len() - missed..);
        frames.all(|frame| spectator.outbox.deliver(frame.clone(), slow_readers))
    }

    /// Searches from the back, where a newcomer is.
    fn take(&mut self, socket: SocketId) -> Option<Spectator> {
        let index = self.spectators.iter().rposition(|spectator| spectator.socket == socket)?;
        self.spectators.remove(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rooms::outbox::{self, Inbox};

    fn add_spectators(audience: &mut Audience, count: usize) -> Vec<(SocketId, Inbox)> {
        let add = |_| {
            let (outbox, inbox) = outbox::channel();
            let socket = SocketId::next();
            audience.add(socket, outbox);
            (socket, inbox)
        };
        (0..count).map(add).collect()
    }

    fn received(inbox: &Inbox) -> String {
        inbox.try_iter().map(|frame| frame.to_string()).collect()
    }

    #[test]
    fn a_small_audience_is_served_at_once() {
        let mut audience = Audience::default();
        let sockets = add_spectators(&mut audience, SOCKETS_PER_TICK);
        audience.broadcast(&"a".into(), &Counter::default());
        assert!(sockets.iter().all(|(_, inbox)| received(inbox) == "a"));
        assert_eq!(audience.next_tick(), None);
    }

    #[test]
    fn a_large_audience_gets_every_frame_once_and_in_order_a_few_sockets_to_a_tick() {
        let slow_readers = Counter::default();
        let mut audience = Audience::default();
        let sockets = add_spectators(&mut audience, 3 * SOCKETS_PER_TICK);
        audience.broadcast(&"a".into(), &slow_readers);
        assert!(sockets.iter().all(|(_, inbox)| inbox.is_empty()));
        audience.tick(&slow_readers);
        assert_eq!(sockets.iter().filter(|(_, inbox)| !inbox.is_empty()).count(), SOCKETS_PER_TICK);

        let latecomers = add_spectators(&mut audience, 1);
        audience.broadcast(&"b".into(), &slow_readers);
        let (last, others) = sockets.split_last().unwrap();
        audience.send(last.0, "!".into(), &slow_readers);
        audience.broadcast(&"c".into(), &slow_readers);
        while audience.next_tick().is_some() {
            audience.tick(&slow_readers);
        }
        assert!(others.iter().all(|(_, inbox)| received(inbox) == "abc"));
        assert_eq!(received(&last.1), "ab!c");
        assert_eq!(received(&latecomers[0].1), "bc");
        assert!(audience.backlog.is_empty());
    }

    #[test]
    fn fast_play_drops_only_the_spectators_that_do_not_read() {
        let slow_readers = Counter::default();
        let mut audience = Audience::default();
        let sockets = add_spectators(&mut audience, 2 * SOCKETS_PER_TICK);
        let mut frames_read = 0;
        for _ in 0..4 * LARGEST_BACKLOG {
            audience.broadcast(&"a".into(), &slow_readers);
            frames_read += sockets[1..].iter().map(|(_, inbox)| received(inbox).len()).sum::<usize>();
        }
        assert_eq!(frames_read, 4 * LARGEST_BACKLOG * (sockets.len() - 1));
        assert_eq!((audience.len(), slow_readers.get()), (sockets.len() - 1, 1));
    }
}
