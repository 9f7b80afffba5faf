//! A room's log, and what is kept beside it.

use std::time::SystemTime;

use shared::{
    Rev, Seat,
    protocol::{ChatLine, Phase, RoomId},
    room::{Change, Entry, Fact, Header, Name},
};

use super::{
    NodeId, Result, Store,
    sql::{Statement, sql},
    to_json,
};

const INSERT_ENTRY: &str = "INSERT INTO entries (room, rev, at, entry) VALUES (?1, ?2, ?3, ?4)";
/// The row's lock orders this with a takeover, so a node that has been replaced adds nothing.
const INSERT_ENTRY_IF_OWNER: &str = "INSERT INTO entries (room, rev, at, entry)
    SELECT id, ?2::bigint, ?3::bigint, ?4::text FROM rooms WHERE id = ?1 AND owner = ?5 FOR SHARE";

/// A room as stored. The JSON is left unread, since what cannot be read sets aside one room and not the store.
pub struct Log {
    pub header: String,
    pub entries: Vec<(Rev, String)>,
    pub absences: Vec<(Seat, SystemTime)>,
    pub chat: Vec<ChatLine>,
}

/// Opens a write that only the room's owner may make.
fn fence(room: RoomId, owner: Option<NodeId>) -> impl Iterator<Item = Statement> {
    owner
        .map(|node| sql!("SELECT FROM rooms WHERE id = ?1 AND owner = ?2 FOR SHARE", room, node.0).or_conflict())
        .into_iter()
}

impl Store {
    /// A room that opens with `entries` has the phase that they lead to.
    pub async fn create_room(&self, room: RoomId, header: &Header, entries: &[Entry], phase: Phase) -> Result<()> {
        let (now, phase) = (SystemTime::now(), (!entries.is_empty()).then(|| <&str>::from(phase)));
        let mut write = vec![sql!(
            "INSERT INTO rooms (id, header, created_at, phase) VALUES (?1, ?2, ?3, ?4)",
            room,
            to_json(header),
            now,
            phase
        )];
        write.extend((1_i64..).zip(entries).map(|(rev, entry)| sql!(INSERT_ENTRY, room, rev, now, to_json(entry))));
        self.write(write).await
    }

    /// `before` is the room's phase without this change. With `owner`, only that node may make it.
    pub async fn append(&self, room: RoomId, change: &Change, before: Phase, owner: Option<NodeId>) -> Result<()> {
        let (rev, now, entry) = (change.rev().cast_signed(), SystemTime::now(), to_json(change.entry()));
        let mut write = vec![match owner {
            Some(node) => sql!(INSERT_ENTRY_IF_OWNER, room, rev, now, entry, node.0).or_conflict(),
            None => sql!(INSERT_ENTRY, room, rev, now, entry),
        }];
        if rev == 1 || change.phase() != before {
            write.push(sql!("UPDATE rooms SET phase = ?2 WHERE id = ?1", room, <&str>::from(change.phase())));
        }
        self.write(write).await
    }

    pub async fn load(&self, room: RoomId) -> Result<Option<Log>> {
        let queries = [
            sql!("SELECT header FROM rooms WHERE id = ?1", room),
            sql!("SELECT rev, entry FROM entries WHERE room = ?1 ORDER BY rev", room),
            sql!("SELECT seat, since FROM absences WHERE room = ?1", room),
            sql!("SELECT seat, text FROM chat WHERE room = ?1 ORDER BY line", room),
        ];
        let [mut header, entries, absences, chat] = self.read_all(queries).await?;
        Ok(header.pop().map(|mut header| Log {
            header: header.text(0),
            entries: entries.into_iter().map(|mut row| (row.integer(0).cast_unsigned(), row.text(1))).collect(),
            absences: absences.iter().map(|row| (row.integer(0) as Seat, row.time(1))).collect(),
            chat: chat
                .into_iter()
                .map(|mut row| ChatLine { seat: row.integer(0) as Seat, text: row.text(1) })
                .collect(),
        }))
    }

    /// Notes since when a seat has been offline, or with `None` that it is back. Nothing waits for this write.
    pub fn note_absence(&self, room: RoomId, seat: Seat, since: Option<SystemTime>) {
        self.write_later(match since {
            Some(since) => sql!(
                "INSERT INTO absences VALUES (?1, ?2, ?3) ON CONFLICT (room, seat) DO UPDATE SET since = ?3",
                room,
                seat,
                since
            ),
            None => sql!("DELETE FROM absences WHERE room = ?1 AND seat = ?2", room, seat),
        });
    }

    pub async fn add_chat(&self, room: RoomId, ChatLine { seat, text }: ChatLine, owner: Option<NodeId>) -> Result<()> {
        let add = "INSERT INTO chat VALUES (?1, (SELECT coalesce(max(line), 0) + 1 FROM chat WHERE room = ?1), ?2, ?3)";
        let trim = "DELETE FROM chat WHERE room = ?1 AND line <= (SELECT max(line) FROM chat WHERE room = ?1) - ?2";
        self.write(fence(room, owner).chain([sql!(add, room, seat, text), sql!(trim, room, ChatLine::KEPT)]).collect())
            .await
    }

    /// Replaces the name that came with a key, and deletes the chat of its seat.
    pub async fn erase(
        &self,
        room: RoomId,
        key_hash: String,
        erased: &Name,
        seat: Option<Seat>,
        owner: Option<NodeId>,
    ) -> Result<()> {
        let mut write: Vec<_> = fence(room, owner).collect();
        write.push(sql!("DELETE FROM chat WHERE room = ?1 AND seat = ?2", room, seat));
        let find =
            sql!("SELECT rev, entry FROM entries WHERE room = ?1 AND entry LIKE ?2", room, format!("%{key_hash}%"));
        for mut row in self.read(find).await? {
            if let Ok(mut entry) = serde_json::from_str::<Entry>(&row.text(1))
                && let Fact::Joined { name, key_hash: brought_by, .. } = &mut entry.fact
                && *brought_by == key_hash
            {
                *name = erased.clone();
                write.push(sql!(
                    "UPDATE entries SET entry = ?3 WHERE room = ?1 AND rev = ?2",
                    room,
                    row.integer(0),
                    to_json(&entry)
                ));
            }
        }
        self.write(write).await?;
        self.scrub().await
    }
}
