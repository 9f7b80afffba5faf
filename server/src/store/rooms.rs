//! A room's log, and the absences and chat that are kept beside it.

use std::{sync::Arc, time::SystemTime};

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order, Query, SelectStatement};
use serde::Serialize;
use shared::{
    Rev, Seat,
    games::Deal,
    protocol::{ChatLine, Phase, RoomId, Summary},
    room::{Change, Entry, Fact, Header, Name, Setup, WordTable},
};

use super::{
    Engine, NodeId, Result, SeatRecord, Store, Write, device_keys, long_clocks,
    query::{delete, insert, is, select, val},
    results,
    row::{Parsed, from_millis, to_millis},
    seats, summaries, to_json,
};

/// A room as stored. The JSON is left unparsed, so that what cannot be read fails one room and not the store.
pub struct Log {
    pub header: String,
    pub entries: Vec<(Rev, String)>,
    /// Those of its event, which the header leaves out.
    pub shared_words: Option<Arc<WordTable>>,
}

impl Log {
    pub fn parse_header(&self) -> serde_json::Result<Header> {
        let mut header: Header = serde_json::from_str(&self.header)?;
        if let Some((own, shared)) = header.setup.own_words.as_mut().zip(self.shared_words.as_ref()) {
            own.entries = Arc::clone(shared);
        }
        Ok(header)
    }
}

/// A room that has yet to be stored.
pub struct RoomDraft {
    pub header: Header,
    pub entries: Vec<Entry>,
    pub chat: Vec<ChatLine>,
    pub seats: Vec<SeatRecord>,
    pub rematch_of: Option<RoomId>,
    /// The room's after `entries`.
    pub summary: Summary,
}

/// Another name for one seat of a room.
pub struct Renaming<'a> {
    /// Of the key that the seat joined with.
    pub key_hash: &'a str,
    pub seat: Seat,
    pub name: &'a Name,
    pub erases_chat: bool,
    /// The room's, with the new name.
    pub summary: Summary,
}

#[derive(Clone)]
pub(super) struct EntryRow {
    pub room: RoomId,
    pub rev: i64,
    pub at: i64,
    pub json: String,
    /// The row goes in only if this node owns the room.
    pub owner: Option<NodeId>,
}

#[derive(Serialize)]
struct StoredEntry<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    /// Whose turn it is afterwards, for summaries. Where it is left out, the stored summary has it right.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Seat>,
}

fn in_room(room: RoomId) -> Expr {
    Expr::col("room").eq(room.as_str())
}

/// Selects the room if `node` owns it. The row lock orders this with a takeover, so a replaced node writes nothing.
fn if_owner(room: RoomId, node: NodeId) -> SelectStatement {
    Query::select()
        .column("id")
        .from("rooms")
        .and_where(Expr::col("id").eq(room.as_str()))
        .and_where(Expr::col("owner").eq(node.0))
        .lock_shared()
        .take()
}

impl EntryRow {
    fn new(room: RoomId, rev: Rev, entry: &StoredEntry<'_>, owner: Option<NodeId>) -> Self {
        Self { room, rev: rev.cast_signed(), at: to_millis(SystemTime::now()), json: to_json(entry), owner }
    }

    fn into_insert(self) -> InsertStatement {
        let rev = Expr::val(self.rev);
        let at = Expr::val(self.at);
        let entry = Expr::val(self.json);
        let mut insert = Query::insert();
        insert.into_table("entries").columns(["room", "rev", "at", "entry"]);
        match self.owner {
            None => insert.values_panic([self.room.as_str().into(), rev, at, entry]),
            Some(node) => {
                let values = [rev.cast_as("bigint"), at.cast_as("bigint"), entry.cast_as("text")];
                insert.select_from(if_owner(self.room, node).exprs(values).take()).expect("each column has a value")
            }
        };
        insert
    }
}

fn insert_chat(room: RoomId, number: Expr, line: &ChatLine) -> InsertStatement {
    Query::insert()
        .into_table("chat")
        .columns(["room", "line", "seat", "text"])
        .values_panic([room.as_str().into(), number, (line.seat as i64).into(), line.text.as_str().into()])
        .to_owned()
}

impl RoomDraft {
    /// `None` if its game has not started.
    pub fn deal(&self) -> Option<Deal> {
        Some(self.entries.last()?.fact.clone().start_mut()?.deal.clone())
    }

    pub(super) fn add_to(&self, write: &mut Write) {
        let room = self.summary.room;
        let phase = if self.entries.is_empty() { None } else { Some(<&str>::from(self.summary.phase)) };
        write.add(&insert(
            "rooms",
            [
                ("id", val(room)),
                ("header", val(to_json(&self.header))),
                ("created_at", val(SystemTime::now())),
                ("phase", val(phase)),
            ],
        ));
        for (rev, entry) in (1..).zip(&self.entries) {
            write.add(&EntryRow::new(room, rev, &StoredEntry { entry, turn: None }, None).into_insert());
        }
        for (number, line) in (1_i64..).zip(&self.chat) {
            write.add(&insert_chat(room, number.into(), line));
        }
        for record in &self.seats {
            write.add(&seats::upsert(room, &self.header.setup, record));
        }
        if let Some(earlier) = self.rematch_of {
            write.add(&device_keys::copy_to_rematch(earlier, room));
        }
        write.add(&summaries::upsert(&self.summary));
        let setup = &self.header.setup;
        if setup.has_long_clock() && self.summary.phase == Phase::Playing {
            long_clocks::set(write, room, setup.turn_seconds.map(|seconds| 1000 * seconds));
        }
    }
}

/// A subquery: when the row of `rooms` got its last entry.
pub(super) fn last_change() -> SelectStatement {
    select("entries", ["at"], Expr::col("room").equals(("rooms", "id"))).order_by("rev", Order::Desc).limit(1).take()
}

impl Store {
    pub async fn create_room(&self, draft: &RoomDraft) -> Result<()> {
        let mut write = self.begin();
        draft.add_to(&mut write);
        self.commit(write).await
    }

    /// `newcomer` is the player who takes a seat by this change. With `owner`, only that node may make it. Whoever gives
    /// up a seat has no key left to erase their name with, so it is erased in the same write.
    pub async fn append(
        &self,
        room: RoomId,
        change: &Change,
        newcomer: Option<&SeatRecord>,
        owner: Option<NodeId>,
    ) -> Result<()> {
        let mut write = self.begin();
        if let Some((seat, key_hash)) = change.freed_seat() {
            Box::pin(self.replace_name(&mut write, room, key_hash, &Name::erased(seat))).await?;
        }
        if let Some(record) = newcomer {
            write.add(&seats::upsert(room, change.setup(), record));
        }
        seats::follow_change(&mut write, room, change);
        if change.setup().has_long_clock() {
            long_clocks::set(&mut write, room, change.clock().map(|clock| clock.left_ms));
        }
        if let Some(summary) = change.new_summary(room) {
            if summary.outcome.is_some() {
                write.add(&results::queue(room));
            }
            let phase = <&str>::from(summary.phase);
            write
                .add(Query::update().table("rooms").value("phase", phase).and_where(Expr::col("id").eq(room.as_str())));
            write.add(&summaries::upsert(&summary));
        }
        let row = EntryRow::new(room, change.rev(), &StoredEntry { entry: change.entry(), turn: change.turn() }, owner);
        if write.statements.is_empty()
            && let Engine::Postgres(postgres) = &self.engine
            && Box::pin(postgres.try_append(row.clone())).await?
        {
            return Ok(());
        }
        write.require_first(&row.into_insert());
        self.commit(write).await
    }

    /// A log with no entries.
    async fn header(&self, room: RoomId) -> Result<Option<Log>> {
        let shares_words = Expr::col("room").equals("id").and(is("shares_words", true));
        let query = select("rooms", ["header", "event"], is("id", room)).left_join("event_rooms", shares_words).take();
        let Some((header, event)) = self.fetch_optional(&query).await? else { return Ok(None) };
        let shared_words = match event {
            Some(Parsed(event)) => Some(self.words_of(event).await?),
            None => None,
        };
        Ok(Some(Log { header, entries: Vec::new(), shared_words }))
    }

    pub async fn setup(&self, room: RoomId) -> Result<Option<Setup>> {
        // A header that cannot be read is reported by whatever loads the room.
        Ok(self.header(room).await?.and_then(|log| log.parse_header().ok()).map(|header| header.setup))
    }

    pub async fn last_entry_at(&self, room: RoomId) -> Result<Option<SystemTime>> {
        let mut query = select("entries", ["at"], in_room(room));
        Ok(self.fetch_optional(query.order_by("rev", Order::Desc).limit(1)).await?.map(|(at,)| from_millis(at)))
    }

    pub async fn log(&self, room: RoomId) -> Result<Option<Log>> {
        let Some(log) = self.header(room).await? else { return Ok(None) };
        let query = Query::select()
            .columns(["rev", "entry"])
            .from("entries")
            .and_where(in_room(room))
            .order_by("rev", Order::Asc)
            .take();
        let rows: Vec<(i64, String)> = self.fetch_all(&query).await?;
        Ok(Some(Log { entries: rows.into_iter().map(|(rev, entry)| (rev.cast_unsigned(), entry)).collect(), ..log }))
    }

    /// How many entries the room has, at the cost of one index look-up. `None` if there is no such room.
    pub async fn log_length(&self, room: RoomId) -> Result<Option<Rev>> {
        let last_rev = Query::select().expr(Expr::col("rev").max()).from("entries").and_where(in_room(room)).take();
        let query = Query::select().expr(last_rev).from("rooms").and_where(Expr::col("id").eq(room.as_str())).take();
        let row: Option<(Option<i64>,)> = self.fetch_optional(&query).await?;
        Ok(row.map(|(rev,)| rev.unwrap_or(0).cast_unsigned()))
    }

    /// The seats that are offline, and since when.
    pub async fn absences(&self, room: RoomId) -> Result<Vec<(Seat, SystemTime)>> {
        let query = Query::select().columns(["seat", "since"]).from("absences").and_where(in_room(room)).take();
        let rows: Vec<(i64, i64)> = self.fetch_all(&query).await?;
        Ok(rows.into_iter().map(|(seat, since)| (seat as Seat, from_millis(since))).collect())
    }

    /// `None` means that the seat is back. Nothing waits for this write.
    pub fn set_absence(&self, room: RoomId, seat: Seat, since: Option<SystemTime>) {
        let seat = seat as i64;
        let mut write = self.begin();
        match since {
            Some(since) => write.add(
                Query::insert()
                    .into_table("absences")
                    .columns(["room", "seat", "since"])
                    .values_panic([room.as_str().into(), seat.into(), to_millis(since).into()])
                    .on_conflict(OnConflict::columns(["room", "seat"]).update_column("since").to_owned()),
            ),
            None => write.add(
                Query::delete().from_table("absences").and_where(in_room(room)).and_where(Expr::col("seat").eq(seat)),
            ),
        }
        self.commit_in_background(write);
    }

    /// Oldest first.
    pub async fn chat(&self, room: RoomId) -> Result<Vec<ChatLine>> {
        let query = Query::select()
            .columns(["seat", "text"])
            .from("chat")
            .and_where(in_room(room))
            .order_by("line", Order::Asc)
            .take();
        let rows: Vec<(i64, String)> = self.fetch_all(&query).await?;
        Ok(rows.into_iter().map(|(seat, text)| ChatLine { seat: seat as Seat, text }).collect())
    }

    pub async fn add_chat(&self, room: RoomId, line: &ChatLine, owner: Option<NodeId>) -> Result<()> {
        let latest = || {
            let number = Expr::col("line").max().if_null(0_i64);
            Expr::from(Query::select().expr(number).from("chat").and_where(in_room(room)).take())
        };
        let mut write = self.begin_as_owner(room, owner);
        write.add(&insert_chat(room, latest().add(1_i64), line));
        let is_old = Expr::col("line").lte(latest().sub(ChatLine::KEPT as i64));
        write.add(Query::delete().from_table("chat").and_where(in_room(room)).and_where(is_old));
        self.commit(write).await
    }

    /// The old name stays in SQLite's files until [`Self::scrub`].
    pub async fn rename_seat(&self, renaming: Renaming<'_>, owner: Option<NodeId>) -> Result<()> {
        let Renaming { key_hash, seat, name, erases_chat, summary } = renaming;
        let room = summary.room;
        let mut write = self.begin_as_owner(room, owner);
        write.add(&summaries::upsert(&summary));
        if erases_chat {
            write.add(&delete("chat", in_room(room).and(is("seat", seat))));
        }
        self.replace_name(&mut write, room, key_hash, name).await?;
        self.commit(write).await
    }

    async fn replace_name(&self, write: &mut Write, room: RoomId, key_hash: &str, replacement: &Name) -> Result<()> {
        let query = Query::select()
            .columns(["rev", "entry"])
            .from("entries")
            .and_where(in_room(room))
            .and_where(Expr::col("entry").like(format!("%{key_hash}%")))
            .take();
        for (rev, json) in self.fetch_all::<(i64, String)>(&query).await? {
            if let Ok(mut entry) = serde_json::from_str::<Entry>(&json)
                && let Fact::Joined { name, key_hash: joined_with, .. } = &mut entry.fact
                && joined_with == key_hash
            {
                *name = replacement.clone();
                write.add(
                    Query::update()
                        .table("entries")
                        .value("entry", to_json(&entry))
                        .and_where(in_room(room))
                        .and_where(Expr::col("rev").eq(rev)),
                );
            }
        }
        Ok(())
    }

    /// Begins a write that, in a cluster, fails unless `owner` still owns the room.
    pub(super) fn begin_as_owner(&self, room: RoomId, owner: Option<NodeId>) -> Write {
        let mut write = self.begin();
        if let Some(node) = owner {
            write.require(&if_owner(room, node));
        }
        write
    }
}
