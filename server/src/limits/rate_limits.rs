//! Counts what each address does, and refuses what is over a limit.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use shared::protocol::ServerError;

use super::{Address, Limits, READS_PER_MINUTE};

/// A limit that is `None` has been lifted.
pub struct RateLimits {
    new_rooms: Option<DefaultKeyedRateLimiter<Address>>,
    reads: Option<DefaultKeyedRateLimiter<Address>>,
    frames: Option<Quota>,
    sockets_per_address: Option<usize>,
    max_sockets: Option<usize>,
    sockets: Arc<OpenSockets>,
}

struct OpenSockets {
    /// Holds no zeros.
    by_address: Mutex<HashMap<Address, usize>>,
    /// Changed only under the lock above.
    total: Gauge,
}

/// Counts as one open socket until it is dropped.
pub struct SocketPermit {
    address: Address,
    sockets: Arc<OpenSockets>,
}

/// One socket's allowance of frames.
pub struct FrameLimiter(Option<DefaultDirectRateLimiter>);

impl RateLimits {
    pub fn new(limits: &Limits, open_sockets: Gauge) -> Self {
        let burst = limits.commands_per_second.saturating_mul(NonZeroU32::MIN.saturating_add(1));
        Self {
            new_rooms: limits.unless_lifted(Quota::per_hour(limits.rooms_per_address)).map(RateLimiter::keyed),
            reads: limits.unless_lifted(Quota::per_minute(READS_PER_MINUTE)).map(RateLimiter::keyed),
            frames: limits.unless_lifted(Quota::per_second(limits.commands_per_second).allow_burst(burst)),
            sockets_per_address: limits.unless_lifted(limits.sockets_per_address),
            max_sockets: limits.unless_lifted(limits.max_sockets),
            sockets: Arc::new(OpenSockets { by_address: Mutex::default(), total: open_sockets }),
        }
    }

    pub fn admit_room(&self, address: Address) -> Result<(), ServerError> {
        self.new_rooms.iter().try_for_each(|rate| rate.check_key(&address)).map_err(|_| ServerError::TooManyRooms)
    }

    pub fn admit_read(&self, address: Address) -> Result<(), ServerError> {
        self.reads.iter().try_for_each(|rate| rate.check_key(&address)).map_err(|_| ServerError::RateLimited)
    }

    pub fn admit_socket(&self, address: Address) -> Result<SocketPermit, ServerError> {
        let mut by_address = self.sockets.by_address.lock();
        let open = by_address.get(&address).copied().unwrap_or(0);
        if self.sockets_per_address.is_some_and(|most| open >= most) {
            return Err(ServerError::TooManySockets);
        } else if self.max_sockets.is_some_and(|most| self.sockets.total.get() as usize >= most) {
            return Err(ServerError::ServerFull);
        }
        by_address.insert(address, open + 1);
        self.sockets.total.inc();
        Ok(SocketPermit { address, sockets: Arc::clone(&self.sockets) })
    }

    pub fn frame_limiter(&self) -> FrameLimiter {
        FrameLimiter(self.frames.map(RateLimiter::direct))
    }

    /// Frees the memory of addresses whose allowance is whole again.
    pub fn forget_quiet_addresses(&self) {
        for rate in self.new_rooms.iter().chain(&self.reads) {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

impl FrameLimiter {
    pub fn allows_another(&self) -> bool {
        self.0.as_ref().is_none_or(|rate| rate.check().is_ok())
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut by_address = self.sockets.by_address.lock();
        if let Some(open) = by_address.remove(&self.address).filter(|&open| open > 1) {
            by_address.insert(self.address, open - 1);
        }
        self.sockets.total.dec();
    }
}
