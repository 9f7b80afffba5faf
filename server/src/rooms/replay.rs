//! From a stored log back to a room, or to the updates that a spectator saw.

use std::sync::Arc;

use anyhow::{Context as _, anyhow, ensure};
use shared::{
    engine::ApplyError,
    ids::RoomId,
    refusal::RoomError,
    room::{Replay, Room, Update},
};

use super::{
    Rooms,
    error::{Error, Result},
    queries::{Log, LogRow},
};
use crate::support::{error::cause, limits::Address};

impl Rooms {
    /// Runs `job` on the room's replay, on the replay pool. It comes from the log, since a room keeps no past states.
    /// `job` is also the place to encode a large answer.
    pub async fn with_replay<T: Send + 'static>(
        &self,
        id: RoomId,
        client: Address,
        job: impl FnOnce(Replay) -> T + Send + 'static,
    ) -> Result<T> {
        self.context.rate_limits.admit_read(client, self.cost_of_log(id).await?)?;
        let context = Arc::clone(&self.context);
        let result = self.with_log(id, Some(client), move |log| {
            let Some(mut replay) = record(log)? else { return Ok(None) };
            let dictionary = replay.start.setup.dictionary.as_ref().and_then(|id| context.dictionaries.get(id));
            replay.start.referee = dictionary.map(|dictionary| dictionary.referee().clone());
            Ok(Some(job(replay)))
        });
        Ok(result.await?.ok_or(RoomError::NotStarted)?)
    }

    pub(super) async fn with_log<T: Send + 'static>(
        &self,
        id: RoomId,
        client: Option<Address>,
        job: impl FnOnce(&Log) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T> {
        let thread = self.context.pools.replays.reserve(client).await?;
        let log = self.context.log(id).await?;
        thread.run(move || job(&log)).await?.map_err(|error| Error::Damaged { room: id, source: cause(error) })
    }
}

/// Needs no dictionary, clock or chance. Any entry that cannot be applied fails the whole log.
pub fn replay(log: &Log) -> anyhow::Result<Room> {
    apply_all(log, |_, _| {})
}

/// `None` if the game has not started.
fn record(log: &Log) -> anyhow::Result<Option<Replay>> {
    let mut record: Option<Replay> = None;
    apply_all(log, |room, update| match &mut record {
        // What follows the result, such as asking for a rematch, is no part of the game.
        Some(_) if room.is_rematch_asked() => {}
        Some(record) => record.updates.push(update),
        None if update.state.is_some() => record = Some(Replay::new(room.snapshot())),
        None => {}
    })?;
    Ok(record)
}

fn apply_all(log: &Log, mut after_each: impl FnMut(&Room, Update)) -> anyhow::Result<Room> {
    let header = log.parse_header().context("the header cannot be read")?;
    ensure!(header.is_readable(), "the log was written by a newer ingstr");
    let mut room = Room::from_header(header);
    for LogRow { rev, json } in &log.entries {
        ensure!(*rev == room.rev() + 1, "entry {} is missing", room.rev() + 1);
        let entry = serde_json::from_str(json).with_context(|| format!("entry {rev} cannot be read"))?;
        let update = room.apply(entry).map_err(|error| match error {
            ApplyError::Refused(refusal) => anyhow!("entry {rev} breaks the rules: {}", refusal.code),
            ApplyError::Ask(_) => anyhow!("entry {rev} lacks its verdict"),
        })?;
        after_each(&room, update);
    }
    Ok(room)
}
