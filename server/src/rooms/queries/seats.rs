//! Which player holds which seat, which seats are offline, and which results wait to be counted for their players.

use std::time::SystemTime;

use sea_query::{ExprTrait, InsertStatement, OnConflict};
use shared::{
    Seat,
    engine::RoomCommand,
    ids::{PlayerId, RoomId},
    registry::{Command, Setup},
    room::{Change, Fact, Summary},
};

use super::{log::begin_as_owner, summaries::upsert_summary};
use crate::{
    db,
    db::{
        Db, FromRow, Row, Write,
        query::{NULL, col, delete, insert, insert_selected, is, overwrite, select, update, val},
        tables::{Absences, Rooms, Seats, UncountedResults},
    },
    rooms::remote::NodeId,
};

#[derive(Clone)]
pub struct SeatRecord {
    pub player: PlayerId,
    /// Of the key that the room knows the player by.
    pub key_hash: String,
    /// `None` if the host has removed them.
    pub seat: Option<Seat>,
    /// False for one who was let into another's seat, by petition or by a seat link.
    pub is_owner: bool,
}

pub struct Absence {
    pub seat: Seat,
    pub since: SystemTime,
}

impl FromRow for SeatRecord {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self {
            player: row.get(Seats::Player)?,
            key_hash: row.get(Seats::KeyHash)?,
            seat: row.get(Seats::Seat)?,
            is_owner: row.get(Seats::IsOwner)?,
        })
    }
}

impl FromRow for Absence {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self { seat: row.get(Absences::Seat)?, since: row.get(Absences::Since)? })
    }
}

pub(super) fn upsert_seat(room: RoomId, setup: &Setup, record: &SeatRecord) -> InsertStatement {
    let row = [
        (Seats::Room, val(room)),
        (Seats::Player, val(record.player)),
        (Seats::KeyHash, val(&record.key_hash)),
        (Seats::Seat, val(record.seat)),
        (Seats::IsOwner, val(record.is_owner)),
        (Seats::Game, val(setup.game.kind())),
        (Seats::IsPublic, val(setup.public)),
        (Seats::IsSolo, val(setup.seat_count == 1)),
        (Seats::CreatedAt, select([Rooms::CreatedAt], is(Rooms::Id, room)).into()),
    ];
    insert(row)
        .on_conflict(overwrite([Seats::Room, Seats::Player], [Seats::KeyHash, Seats::Seat, Seats::IsOwner]))
        .take()
}

/// Keeps the records in step with a change that frees a seat or revokes its further keys.
pub(super) fn follow_seat_change(write: &mut Write, room: RoomId, change: &Change) {
    let Fact::Played { seat: sender, command: Command::Room(command), .. } = change.entry().fact else { return };
    let in_seat = |seat: Seat| is(Seats::Room, room).and(is(Seats::Seat, seat));
    if command == RoomCommand::RevokeKeys {
        write.add(&delete(Seats::Table, in_seat(sender).and(is(Seats::IsOwner, false))));
    }

    let Some((freed, _)) = change.freed_seat() else { return };
    if command == RoomCommand::Leave {
        write.add(&delete(Seats::Table, in_seat(freed)));
    } else {
        write.add(&update([(Seats::Seat, NULL.into()), (Seats::IsOwner, val(false))], in_seat(freed)));
    }
    let is_later = is(Seats::Room, room).and(col(Seats::Seat).gt(val(freed)));
    write.add(&update([(Seats::Seat, col(Seats::Seat).sub(1_i64))], is_later));
}

/// Queues nothing for a room that has no players.
pub(super) fn queue_result(write: &mut Write, room: RoomId) {
    let values = [val(write.now).cast_as("bigint"), val(0_i64).cast_as("bigint")];
    let row = select([Seats::Room], is(Seats::Room, room)).exprs(values).limit(1).take();
    write.add(&insert_selected([UncountedResults::Room, UncountedResults::FinishedAt, UncountedResults::Version], row));
}

/// The new version fails any count that is under way, which would miss the new player.
fn queue_result_again(room: RoomId) -> InsertStatement {
    let mut next_version = OnConflict::column(UncountedResults::Room);
    next_version.value(UncountedResults::Version, col(UncountedResults::Version).add(1_i64));
    insert([(UncountedResults::Room, val(room)), (UncountedResults::Version, val(0_i64))])
        .on_conflict(next_version)
        .take()
}

pub async fn seat_records(db: &Db, room: RoomId) -> db::Result<Vec<SeatRecord>> {
    db.fetch_all(&select([Seats::Player, Seats::KeyHash, Seats::Seat, Seats::IsOwner], is(Seats::Room, room))).await
}

/// For a seat that was taken with a key alone. `summary` replaces one that an earlier release may have stored.
pub async fn add_seat_record(
    db: &Db,
    setup: &Setup,
    summary: &Summary,
    record: &SeatRecord,
    owner: Option<NodeId>,
) -> db::Result<()> {
    let mut write = begin_as_owner(db, summary.room, owner);
    write.add(&upsert_seat(summary.room, setup, record));
    write.add(&upsert_summary(summary));
    if summary.outcome.is_some() {
        write.add(&queue_result_again(summary.room));
    }
    db.commit(write).await
}

pub async fn absences(db: &Db, room: RoomId) -> db::Result<Vec<Absence>> {
    db.fetch_all(&select([Absences::Seat, Absences::Since], is(Absences::Room, room))).await
}

/// Nothing waits for this write.
pub fn set_absence(db: &Db, room: RoomId, seat: Seat, is_absent: bool) {
    let mut write = db.begin();
    if is_absent {
        let row = [(Absences::Room, val(room)), (Absences::Seat, val(seat)), (Absences::Since, val(write.now))];
        write.add(insert(row).on_conflict(overwrite([Absences::Room, Absences::Seat], [Absences::Since])));
    } else {
        write.add(&delete(Absences::Table, is(Absences::Room, room).and(is(Absences::Seat, seat))));
    }
    db.commit_in_background(write);
}
