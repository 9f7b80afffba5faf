//! A room's stay in memory, as its host or as a relay to the node that hosts it.

use std::{pin::pin, sync::Arc};

use shared::protocol::{Refusal, RoomId};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep},
};

use super::{RoomMessage, Rooms, actor::RoomActor};

/// What answers a room's mail.
pub trait Actor {
    type Wakeup;

    /// Safe to cancel.
    async fn next_wakeup(&mut self) -> Self::Wakeup;
    async fn handle_wakeup(&mut self, wakeup: Self::Wakeup);
    async fn handle_message(&mut self, message: RoomMessage);
    /// Whether it must make way for the room to be loaded again.
    fn is_outdated(&self) -> bool;
    /// Whether something will happen here even if nobody is connected.
    fn is_busy(&self) -> bool;
}

/// Dropping it, even in a panic, makes way for the room to be loaded again.
pub(super) struct RoomTask {
    pub rooms: Arc<Rooms>,
    pub id: RoomId,
    pub mailbox: mpsc::Receiver<Box<RoomMessage>>,
    pub listed: bool,
}

impl RoomTask {
    /// Each part is boxed, so that a room holds only the memory of the part that it is in.
    pub async fn run(mut self, announce: watch::Sender<Option<Result<(), Refusal>>>) {
        let (services, id) = (Arc::clone(&self.rooms.services), self.id);
        let stay = async {
            if let Some(cluster) = &services.cluster
                && let Some(mut relay) = Box::pin(cluster.claim_or_relay(id, &services.metrics)).await?
            {
                announce.send_replace(Some(Ok(())));
                Box::pin(self.serve(&mut *relay)).await;
                self.unlist(false);
            } else {
                let mut host = Box::pin(RoomActor::load(Arc::clone(&services), id)).await?;
                announce.send_replace(Some(Ok(())));
                self.serve(&mut *host).await;
                // Before the host lets go of its sockets, so that none of them comes back to find it still listed.
                self.unlist(false);
            }
            Ok(())
        };
        if let Err(refusal) = stay.await {
            announce.send_replace(Some(Err(refusal)));
        }
    }

    async fn serve(&mut self, actor: &mut impl Actor) {
        let idle_after = self.rooms.services.limits.idle_after;
        // Set again only when it fires, since a timer costs more than a look at the clock.
        let (mut idle, mut last_active) = (pin!(sleep(idle_after)), Instant::now());
        while !actor.is_outdated() {
            tokio::select! {
                // Alarms first, so that a flood of mail cannot hold off a timeout.
                biased;
                wakeup = actor.next_wakeup() => Box::pin(actor.handle_wakeup(wakeup)).await,
                Some(message) = self.mailbox.recv() => Box::pin(actor.handle_message(*message)).await,
                () = &mut idle => {
                    let rest = idle_after.checked_sub(last_active.elapsed());
                    if rest.is_none() && !actor.is_busy() && self.unlist(true) {
                        return;
                    }
                    idle.as_mut().reset(Instant::now() + rest.unwrap_or(idle_after));
                    continue;
                }
            }
            last_active = Instant::now();
        }
    }

    fn unlist(&mut self, only_if_unused: bool) -> bool {
        let mut live = self.rooms.live.lock();
        let in_use = self.mailbox.sender_strong_count() > 1 || !self.mailbox.is_empty();
        if self.listed && !(only_if_unused && in_use) {
            live.remove(&self.id);
            self.rooms.services.metrics.rooms.set(live.len() as i64);
            self.listed = false;
        }
        !self.listed
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        self.unlist(false);
    }
}
