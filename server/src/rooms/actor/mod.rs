//! The owner of one room. Every change is judged, then stored, and only then told to anyone.
//!
//! Whatever is rare is boxed, since a future is as large as its largest branch and one is made for every move.

mod bots;
mod chat;
mod clock;
mod commands;
mod commit;
mod listing;
mod petitions;
mod presence;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bots::Bots;
use chat::Chat;
pub(super) use commands::PendingCommand;
use futures_util::future::OptionFuture;
use listing::Listing;
use petitions::Petitions;
use shared::{
    protocol::{ClientMessage, Phase, Refusal, RoomId, SeatView, ServerError, ServerMessage, Snapshot},
    room::{Fact, Room, Verdict},
};
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep, sleep_until},
};

use super::{
    Actor, Frame, Query, QueryResult, RoomMessage, Services, SocketId,
    absences::Absences,
    create_room,
    look_up::LookUp,
    replay::replay,
    stopwatch::Stopwatch,
    subscribers::{Subscribers, encode, refusal_frame},
};
use crate::dictionary::Dictionary;

/// A log this short is replayed in the room's task. Each thread that a crowd of new rooms took would cost a heap.
const SHORT_LOG: usize = 8;
const RECHECK_AFTER: Duration = Duration::from_secs(1);
/// After a restart the clock waits this long for the mover, which is more than a client's longest back-off.
const HOLD_FOR_MOVER: Duration = Duration::from_secs(20);

pub(super) struct RoomActor {
    services: Arc<Services>,
    id: RoomId,
    room: Room,
    /// `None` if the room has no dictionary, or the server no longer has the room's.
    dictionary: Option<Arc<Dictionary>>,
    subscribers: Subscribers,
    absences: Absences,
    /// The seats as the audience knows them.
    seats: Vec<SeatView>,
    stopwatch: Stopwatch,
    bots: Bots,
    chat: Chat,
    petitions: Petitions,
    listing: Listing,
    /// The rematch, once it is stored, so that a failure to log it does not make a second.
    next_room: Option<RoomId>,
    /// When to settle again, for something that was put off or could not be stored.
    recheck: Option<Instant>,
    look_up: Option<LookUp>,
    /// Commands that wait for the look-up, oldest first.
    deferred: VecDeque<PendingCommand>,
    /// Saves encoding a long game again for each of many spectators. Cleared by whatever would change it.
    snapshot: Option<Frame>,
    /// The stored log may differ from this room, which must be loaded again.
    outdated: bool,
}

pub(super) enum Wakeup {
    Verdict(Option<Verdict>),
    BotIsReady,
    TimeOut,
    HoldIsUp,
    SomeoneIsGone,
    Recheck,
}

impl RoomActor {
    pub async fn load(services: Arc<Services>, id: RoomId) -> Result<Box<Self>, Refusal> {
        let log = services.store.log(id).await.map_err(|error| {
            tracing::error!(%error, "cannot read the database");
            ServerError::StorageUnavailable
        })?;
        let log = log.ok_or(ServerError::NoSuchRoom)?;
        let is_short = log.entries.len() <= SHORT_LOG;
        let read = move || replay(&log);
        let replayed = if is_short { read() } else { spawn_blocking(read).await.map_err(Into::into).flatten() };
        let absences = services.store.absences(id).await?;
        let chat = services.store.chat(id).await?;
        let room = replayed.map_err(|error| {
            tracing::error!(cause = ?format!("{error:#}"), "the room is set aside, and its log left as it is");
            ServerError::RoomDamaged
        })?;
        let mut host = Box::new(Self {
            id,
            dictionary: room.setup().dictionary.as_ref().and_then(|id| services.dictionaries.get(id)).cloned(),
            subscribers: Subscribers::new(room.setup().seat_count, services.metrics.slow_readers.clone()),
            absences: Absences::new(id, absences),
            seats: room.seats(),
            stopwatch: Stopwatch::new(),
            bots: Bots::default(),
            chat: Chat::new(chat),
            petitions: Petitions::new(),
            listing: Listing::default(),
            next_room: None,
            recheck: None,
            look_up: None,
            deferred: VecDeque::new(),
            snapshot: None,
            outdated: false,
            room,
            services,
        });
        host.stopwatch.hold(HOLD_FOR_MOVER);
        host.reconcile().await;
        Ok(host)
    }

    async fn handle_query(&mut self, query: Query) -> Result<QueryResult, Refusal> {
        Ok(match query {
            Query::AreYouThere => QueryResult::Done,
            Query::Snapshot => QueryResult::Snapshot(Box::new(self.snapshot())),
            // Once it is over there is nothing to give away, and a review shows words that nobody found.
            Query::Claimed { word } if self.room.phase() != Phase::Over && !self.room.has_claimed(&word) => {
                return Err(ServerError::NotClaimed.into());
            }
            Query::Claimed { .. } => QueryResult::Dictionary(self.room.setup().dictionary.clone()),
            Query::Petition { seat, key_hash } => QueryResult::Petition(self.petition(seat, key_hash)?),
            Query::Erase { key_hash } => QueryResult::Rematch(self.erase(&key_hash).await?),
        })
    }

    async fn listen(&mut self, socket: SocketId, message: ClientMessage) {
        let Some(seat) = self.subscribers.seat_of(socket) else { return };
        match message {
            ClientMessage::Command(request) => {
                self.handle_command(PendingCommand { socket: Some(socket), seat, request }).await
            }
            ClientMessage::Chat { text, id } => {
                if let Err(refusal) = Box::pin(self.pass_on_chat(seat, &text)).await {
                    self.subscribers.tell(socket, refusal_frame(id, refusal, &self.services.metrics));
                }
            }
            ClientMessage::Vote { code, agree } => Box::pin(self.count_vote(seat, code, agree)).await,
            _ => {}
        }
    }

    /// Whatever follows from the message just handled.
    async fn reconcile(&mut self) {
        if self.outdated {
            return;
        }
        self.start_if_ready().await;
        self.arrange_rematch().await;
        loop {
            if self.room.phase() != Phase::Over && self.room.rev() + 1 >= self.services.limits.max_log_entries {
                self.commit_system(Fact::LogFull).await;
            }
            self.drop_overtaken_look_up();
            let Some(pending) = self.deferred.pop_front_if(|_| self.look_up.is_none()) else { break };
            Box::pin(self.handle_command(pending)).await;
        }
        self.wake_bots();
        self.publish_presence();
        self.update_listing();
    }

    async fn arrange_rematch(&mut self) {
        let Some((setup, players)) = self.room.rematch_due() else { return };
        // Someone who asked and then left would not know of the new game.
        if !(0..players.len()).all(|seat| self.subscribers.is_online(seat)) {
            return;
        }
        if self.next_room.is_none() {
            self.next_room = Box::pin(create_room(&self.services, setup, players)).await.ok();
        }
        match self.next_room {
            Some(room) => self.commit_system(Fact::Rematched { room }).await,
            None => self.recheck_soon(),
        }
    }

    fn recheck_soon(&mut self) {
        self.recheck.get_or_insert_with(|| Instant::now() + RECHECK_AFTER);
    }

    fn snapshot_frame(&mut self) -> Frame {
        // A running clock makes every snapshot differ.
        if let Some(frame) = self.snapshot.as_ref().filter(|_| self.room.clock().is_none()) {
            return frame.clone();
        }
        self.snapshot.insert(encode(&ServerMessage::Snapshot(Box::new(self.snapshot())))).clone()
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.room.snapshot();
        snapshot.referee = self.dictionary.as_ref().map(|dictionary| dictionary.referee().clone());
        snapshot.seats.clone_from(&self.seats);
        snapshot.clock = self.clock();
        snapshot.chat = self.services.has_chat.then(|| self.chat.lines());
        snapshot.watchers = self.listing.watchers();
        snapshot
    }
}

impl Actor for RoomActor {
    type Wakeup = Wakeup;

    fn is_outdated(&self) -> bool {
        self.outdated
    }

    fn is_busy(&self) -> bool {
        self.room.clock().is_some() || self.look_up.is_some()
    }

    async fn next_wakeup(&mut self) -> Wakeup {
        let time_out = self.room.clock().and_then(|clock| self.stopwatch.runs_out(clock)).map(sleep_until);
        let hold = self.room.clock().and(self.stopwatch.held_until()).map(sleep_until);
        let someone_gone = self.until_someone_is_gone().map(sleep);
        tokio::select! {
            Some(verdict) = OptionFuture::from(self.look_up.as_mut().map(LookUp::answer)) => Wakeup::Verdict(verdict),
            Some(()) = self.bots.ready() => Wakeup::BotIsReady,
            Some(()) = OptionFuture::from(time_out) => Wakeup::TimeOut,
            Some(()) = OptionFuture::from(hold) => Wakeup::HoldIsUp,
            Some(()) = OptionFuture::from(someone_gone) => Wakeup::SomeoneIsGone,
            Some(()) = OptionFuture::from(self.recheck.map(sleep_until)) => Wakeup::Recheck,
            else => std::future::pending().await,
        }
    }

    async fn handle_wakeup(&mut self, wakeup: Wakeup) {
        match wakeup {
            Wakeup::Verdict(verdict) => self.conclude_look_up(verdict).await,
            Wakeup::BotIsReady => self.let_bot_act().await,
            Wakeup::TimeOut => self.commit_system(Fact::TimedOut).await,
            Wakeup::HoldIsUp => self.release_clock().await,
            Wakeup::SomeoneIsGone => {}
            Wakeup::Recheck => {
                self.recheck = None;
                self.publish_watchers();
            }
        }
        self.reconcile().await;
    }

    async fn handle_message(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Enter(subscriber, credentials, reply) => {
                drop(reply.send(Box::pin(self.enter(subscriber, credentials)).await.map(|()| QueryResult::Done)))
            }
            RoomMessage::Said(socket, message) => self.listen(socket, message).await,
            RoomMessage::Leave(socket) => self.subscribers.remove(socket),
            RoomMessage::Ask(query, reply) => drop(reply.send(Box::pin(self.handle_query(query)).await)),
            RoomMessage::HoldClock => self.hold_clock(),
            RoomMessage::Reload => self.outdated = true,
        }
        self.reconcile().await;
    }
}
