//! Public rooms, and the people who wait for a quick match. All of it lives in memory, as presence does.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use shared::{
    games::GameKind,
    protocol::{self, Phase, RoomId, Summary},
    room::Player,
};
use tokio::sync::oneshot;

/// Rooms in each of the lobby's lists.
const SHOWN: usize = 20;

#[derive(Default)]
pub struct Lobby {
    /// With when each was first listed.
    rooms: Mutex<HashMap<RoomId, (Instant, Summary)>>,
    /// Oldest first. Only people who cannot be paired wait together, so it stays short.
    seekers: Mutex<Vec<Seeker>>,
}

struct Seeker {
    game: GameKind,
    visitor: String,
    key_hashes: Vec<String>,
    call: oneshot::Sender<Partner>,
}

/// A newcomer, as the one who was waiting meets them.
pub struct Partner {
    pub player: Player,
    /// Dropped if the two are not paired after all.
    pub tell: oneshot::Sender<RoomId>,
}

/// Dropping it gives up the place.
pub enum Place {
    /// Whoever waited makes the room, once their own socket has proved to be alive.
    Waiting(oneshot::Receiver<Partner>),
    Introduced(oneshot::Receiver<RoomId>),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lobby {
    /// `None` takes the room off the lists.
    pub fn list(&self, room: RoomId, line: Option<Summary>) {
        let mut rooms = lock(&self.rooms);
        let since = rooms.remove(&room).map_or_else(Instant::now, |(since, _)| since);
        if let Some(mut line) = line {
            line.turn = None;
            rooms.insert(room, (since, line));
        }
    }

    pub fn view(&self) -> protocol::Lobby {
        let rooms = lock(&self.rooms);
        let list = |phase| {
            let mut lines: Vec<_> = rooms.values().filter(|(_, line)| line.phase == phase).collect();
            let rank = |(since, line): &&(Instant, Summary)| {
                (Reverse(line.watchers * usize::from(phase == Phase::Playing)), *since)
            };
            if lines.len() > SHOWN {
                lines.select_nth_unstable_by_key(SHOWN, rank);
                lines.truncate(SHOWN);
            }
            lines.sort_by_key(rank);
            lines.into_iter().map(|(_, line)| line.clone()).collect()
        };
        let seekers = lock(&self.seekers);
        let is_sought = |game: &GameKind| seekers.iter().any(|seeker| seeker.game == *game && !seeker.call.is_closed());
        let mut view = protocol::Lobby::default();
        (view.open, view.live) = (list(Phase::Waiting), list(Phase::Playing));
        view.seeking = GameKind::ALL.iter().copied().filter(is_sought).collect();
        view
    }

    pub fn seek(&self, game: GameKind, visitor: &str, player: &Player) -> Place {
        let mut seekers = lock(&self.seekers);
        seekers.retain(|seeker| !seeker.call.is_closed());
        let is_match = |seeker: &Seeker| {
            seeker.game == game && seeker.visitor != visitor && seeker.key_hashes != player.key_hashes
        };
        if let Some(found) = seekers.iter().position(is_match) {
            let (tell, told) = oneshot::channel();
            seekers.remove(found).call.send(Partner { player: player.clone(), tell }).ok();
            return Place::Introduced(told);
        }
        let (call, called) = oneshot::channel();
        seekers.push(Seeker { game, visitor: visitor.to_owned(), key_hashes: player.key_hashes.clone(), call });
        Place::Waiting(called)
    }
}
