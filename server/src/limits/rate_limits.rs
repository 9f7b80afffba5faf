//! Counts what each address does and holds, and refuses what is over a limit.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use shared::protocol::ServerError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    Address, BUSY_SOCKETS_PER_ADDRESS, CONNECTIONS_PER_SOCKET, EVENT_ROOM_RATE, GUESS_RATE, LOAD_RATE, Limits,
    NEW_PLAYER_RATE, NEW_STAGE_RATE, PerKey, READ_RATE, REQUEST_RATE, UNREAD_BYTES_PER_ADDRESS,
};

/// A rate that is `None` has been lifted.
pub struct RateLimits {
    new_rooms: Option<DefaultKeyedRateLimiter<Address>>,
    event_rooms: Option<DefaultKeyedRateLimiter<Address>>,
    requests: Option<DefaultKeyedRateLimiter<Address>>,
    reads: Option<DefaultKeyedRateLimiter<Address>>,
    loads: Option<DefaultKeyedRateLimiter<Address>>,
    new_players: Option<DefaultKeyedRateLimiter<Address>>,
    new_stages: Option<DefaultKeyedRateLimiter<Address>>,
    wrong_guesses: Option<DefaultKeyedRateLimiter<Address>>,
    /// The addresses that have run out of guesses, and until when.
    guessers: Mutex<HashMap<Address, Instant>>,
    frames_per_socket: Option<Quota>,
    frames_per_address: Option<Quota>,
    sockets_per_address: usize,
    unread_bytes_per_address: usize,
    usage: PerKey<Address, Usage>,
    all_sockets: Arc<Semaphore>,
    open_sockets: Gauge,
}

/// What one address has open.
struct Usage {
    connections: Arc<Semaphore>,
    sockets: Arc<Semaphore>,
    unread_bytes: Arc<Semaphore>,
    frames: Option<DefaultDirectRateLimiter>,
}

pub struct Limited {
    pub error: ServerError,
    pub retry_after: Duration,
}

/// Counts against its address until it is dropped.
pub struct Permit {
    _permit: OwnedSemaphorePermit,
    usage: Arc<Usage>,
}

/// One open socket, and its allowance of frames.
pub struct SocketPermit {
    of_address: Permit,
    _of_server: OwnedSemaphorePermit,
    frames: Option<DefaultDirectRateLimiter>,
    open_sockets: Gauge,
}

impl RateLimits {
    pub fn new(limits: &Limits, open_sockets: Gauge) -> Self {
        let keyed = |quota| limits.unless_lifted(quota).map(RateLimiter::keyed);
        let count = |limit: usize| limits.unless_lifted(limit).unwrap_or(usize::MAX).min(Semaphore::MAX_PERMITS);
        let frames = |per_second: NonZeroU32| {
            let burst = per_second.saturating_add(per_second.get());
            limits.unless_lifted(Quota::per_second(per_second).allow_burst(burst))
        };
        Self {
            new_rooms: keyed(Quota::per_hour(limits.rooms_per_address)),
            event_rooms: keyed(EVENT_ROOM_RATE),
            requests: keyed(REQUEST_RATE),
            reads: keyed(READ_RATE),
            loads: keyed(LOAD_RATE),
            new_players: keyed(NEW_PLAYER_RATE),
            new_stages: keyed(NEW_STAGE_RATE),
            wrong_guesses: keyed(GUESS_RATE),
            guessers: Mutex::default(),
            frames_per_socket: frames(limits.commands_per_second),
            frames_per_address: frames(limits.commands_per_second.saturating_mul(BUSY_SOCKETS_PER_ADDRESS)),
            sockets_per_address: count(limits.sockets_per_address),
            unread_bytes_per_address: count(UNREAD_BYTES_PER_ADDRESS),
            usage: PerKey::default(),
            all_sockets: Arc::new(Semaphore::new(count(limits.max_sockets))),
            open_sockets,
        }
    }

    pub fn admit_room(&self, address: Address) -> Result<(), Limited> {
        self.admit_rooms(address, 1)
    }

    pub fn admit_rooms(&self, address: Address, cost: usize) -> Result<(), Limited> {
        spend(self.new_rooms.as_ref(), address, cost, ServerError::TooManyRooms)
    }

    pub fn admit_event_rooms(&self, address: Address, cost: usize) -> Result<(), Limited> {
        spend(self.event_rooms.as_ref(), address, cost, ServerError::TooManyRooms)
    }

    pub fn admit_request(&self, address: Address, cost: usize) -> Result<(), Limited> {
        spend(self.requests.as_ref(), address, cost, ServerError::RateLimited)
    }

    pub fn admit_read(&self, address: Address, cost: usize) -> Result<(), Limited> {
        spend(self.reads.as_ref(), address, cost, ServerError::RateLimited)
    }

    pub fn admit_load(&self, address: Address, cost: usize) -> Result<(), Limited> {
        spend(self.loads.as_ref(), address, cost, ServerError::RateLimited)
    }

    pub fn admit_player(&self, address: Address) -> Result<(), Limited> {
        spend(self.new_players.as_ref(), address, 1, ServerError::TooManyPlayers)
    }

    pub fn admit_stage(&self, address: Address) -> Result<(), Limited> {
        spend(self.new_stages.as_ref(), address, 1, ServerError::RateLimited)
    }

    /// Only [`Self::count_wrong_guess`] spends the allowance, so any number of people can type a right code.
    pub fn admit_guess(&self, address: Address) -> Result<(), Limited> {
        match self.guessers.lock().get(&address).and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(retry_after) => Err(Limited { error: ServerError::TooManyGuesses, retry_after }),
            None => Ok(()),
        }
    }

    pub fn count_wrong_guess(&self, address: Address) {
        if let Err(limited) = spend(self.wrong_guesses.as_ref(), address, 1, ServerError::TooManyGuesses) {
            self.guessers.lock().insert(address, Instant::now() + limited.retry_after);
        }
    }

    pub fn admit_connection(&self, address: Address) -> Option<Permit> {
        self.take(address, |usage| &usage.connections, 1)
    }

    /// For an answer that is held in memory until the client has read it. One that is over the limit takes all of it.
    pub fn admit_answer(&self, address: Address, bytes: usize) -> Result<Permit, ServerError> {
        self.take(address, |usage| &usage.unread_bytes, bytes.min(UNREAD_BYTES_PER_ADDRESS))
            .ok_or(ServerError::RateLimited)
    }

    pub fn admit_socket(&self, address: Address) -> Result<SocketPermit, ServerError> {
        let of_address = self.take(address, |usage| &usage.sockets, 1).ok_or(ServerError::TooManySockets)?;
        let of_server = Arc::clone(&self.all_sockets).try_acquire_owned().map_err(|_| ServerError::ServerFull)?;
        self.open_sockets.inc();
        Ok(SocketPermit {
            of_address,
            _of_server: of_server,
            frames: self.frames_per_socket.map(RateLimiter::direct),
            open_sockets: self.open_sockets.clone(),
        })
    }

    /// Frees the memory of addresses whose allowance is whole again.
    pub fn forget_quiet_addresses(&self) {
        self.guessers.lock().retain(|_, until| *until > Instant::now());
        let rates = [
            &self.new_rooms,
            &self.event_rooms,
            &self.requests,
            &self.reads,
            &self.loads,
            &self.new_players,
            &self.new_stages,
            &self.wrong_guesses,
        ];
        for rate in rates.into_iter().flatten() {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }

    fn take(&self, address: Address, resource: fn(&Usage) -> &Arc<Semaphore>, amount: usize) -> Option<Permit> {
        let usage = self.usage.get_or_insert_with(address, || {
            // Always more than its sockets, which leaves a connection free to send `too_many_sockets` on.
            let connections = self.sockets_per_address.max(100).saturating_mul(CONNECTIONS_PER_SOCKET);
            Usage {
                connections: Arc::new(Semaphore::new(connections.min(Semaphore::MAX_PERMITS))),
                sockets: Arc::new(Semaphore::new(self.sockets_per_address)),
                unread_bytes: Arc::new(Semaphore::new(self.unread_bytes_per_address)),
                frames: self.frames_per_address.map(RateLimiter::direct),
            }
        });
        let permit = Arc::clone(resource(&usage)).try_acquire_many_owned(amount as u32).ok()?;
        Some(Permit { _permit: permit, usage })
    }
}

/// A cost above the burst takes the whole burst.
fn spend(
    rate: Option<&DefaultKeyedRateLimiter<Address>>,
    address: Address,
    cost: usize,
    error: ServerError,
) -> Result<(), Limited> {
    let Some(rate) = rate else { return Ok(()) };
    let Some(cost) = NonZeroU32::new(cost.try_into().unwrap_or(u32::MAX)) else { return Ok(()) };
    match rate.check_key_n(&address, cost) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(not_until)) => Err(Limited { error, retry_after: not_until.wait_time_from(rate.clock().now()) }),
        Err(burst) => spend(Some(rate), address, burst.0 as usize, error),
    }
}

impl SocketPermit {
    pub fn admit_frame(&self) -> bool {
        let spend = |rate: &Option<DefaultDirectRateLimiter>| rate.as_ref().is_none_or(|rate| rate.check().is_ok());
        spend(&self.frames) && spend(&self.of_address.usage.frames)
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        self.open_sockets.dec();
    }
}
