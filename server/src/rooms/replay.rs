//! From a stored log back to a room.

use anyhow::{Context, Result, anyhow, ensure};
use shared::{
    games::ApplyError,
    protocol::{Replay, Update},
    room::{Header, Room},
};

use crate::store::Log;

/// Needs no dictionary, clock or chance. Any entry that cannot be applied fails the whole log.
pub fn replay(log: &Log) -> Result<Room> {
    follow(log, |_, _| {})
}

/// `None` if the game has not started.
pub(super) fn record(log: &Log) -> Result<Option<Replay>> {
    let mut record: Option<Replay> = None;
    follow(log, |room, update| match &mut record {
        // What follows the result, such as asking for a rematch, is no part of the game.
        Some(_) if room.is_rematch_asked() => {}
        Some(record) => record.updates.push(update),
        None => record = update.state.map(|_| Replay::new(room.snapshot())),
    })?;
    Ok(record)
}

fn follow(log: &Log, mut after_each: impl FnMut(&Room, Update)) -> Result<Room> {
    let header: Header = serde_json::from_str(&log.header).context("the header cannot be read")?;
    ensure!(header.is_readable(), "the log was written by a newer ingstr");
    let mut room = Room::new(header.setup);
    for (rev, entry) in &log.entries {
        ensure!(*rev == room.rev() + 1, "entry {} is missing", room.rev() + 1);
        let entry = serde_json::from_str(entry).with_context(|| format!("entry {rev} cannot be read"))?;
        let update = room.apply(entry).map_err(|halt| match halt {
            ApplyError::Refused(refusal) => anyhow!("entry {rev} breaks the rules: {}", refusal.code),
            ApplyError::Ask(_) => anyhow!("entry {rev} lacks its verdict"),
        })?;
        after_each(&room, update);
    }
    Ok(room)
}
