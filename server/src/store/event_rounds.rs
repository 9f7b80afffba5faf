//! An event's rounds: their rooms, who sits where, and the scores.

use std::{collections::HashMap, time::UNIX_EPOCH};

use sea_query::{Expr, ExprTrait, InsertStatement, Order, UpdateStatement};
use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    games::Deal,
    protocol::{EventId, EventPhase, GroupId, PlayerId, RoomId, RoundPuzzle, Score, ScoreNote, Summary},
    room::Setup,
};

use super::{
    EventRecord, Result, RoomDraft, Store, StoreError, Write,
    events::{compare_and_swap, next_version},
    from_json,
    query::{delete, insert, is, select, update, val},
    rooms::last_change,
    row::{Parsed, from_millis},
    to_json,
};

/// What every room of a sprint's round is made from. A stored format.
#[derive(Serialize, Deserialize)]
pub struct RoomTemplate {
    pub setup: Setup,
    /// `None` if nothing is random.
    pub deal: Option<Deal>,
}

pub struct NewRound {
    pub rooms: Vec<RoomDraft>,
    pub byes: Vec<(PlayerId, Score)>,
    pub puzzle: Option<(RoundPuzzle, RoomTemplate)>,
}

/// One player's part in one round.
#[derive(Clone)]
pub struct EventSeat {
    pub round: usize,
    pub player: PlayerId,
    /// `None` for a bye.
    pub room: Option<RoomId>,
    pub room_exists: bool,
    pub seat: Seat,
    /// `None` until the round ends or a host sets it.
    pub score: Option<Score>,
}

pub struct EventRoom {
    pub summary: Summary,
    /// From the start of the round to its last move, less any downtime.
    pub elapsed_ms: u64,
}

fn in_round(event: EventId, round: usize) -> Expr {
    is("event", event).and(is("round", round))
}

fn insert_seat(
    event: &EventRecord,
    player: PlayerId,
    room: Option<RoomId>,
    seat: Seat,
    score: Option<&Score>,
) -> InsertStatement {
    insert(
        "event_seats",
        [
            ("event", val(event.id)),
            ("round", val(event.round)),
            ("player", val(player)),
            ("room", val(room)),
            ("seat", val(seat)),
            ("score", val(score.map(to_json))),
        ],
    )
}

fn add_room(write: &mut Write, event: &EventRecord, draft: &RoomDraft) {
    let room = draft.summary.room;
    draft.add_to(write);
    let row = [
        ("room", val(room)),
        ("event", val(event.id)),
        ("round", val(event.round)),
        ("shares_words", val(draft.header.setup.own_words.is_some())),
    ];
    write.add(&insert("event_rooms", row));
    for (seat, record) in draft.seats.iter().enumerate() {
        write.add(&insert_seat(event, record.player, Some(room), seat, None));
    }
}

fn set_score(event: EventId, round: usize, player: PlayerId, score: &Score) -> UpdateStatement {
    update("event_seats", [("score", val(to_json(score)))], in_round(event, round).and(is("player", player)))
}

impl Store {
    /// `event` has its new phase and round, and its old version. Returns false if another change came first.
    pub async fn start_round(&self, event: &EventRecord, round: &NewRound) -> Result<bool> {
        let mut write = self.begin();
        write.require(&compare_and_swap(event));
        for draft in &round.rooms {
            add_room(&mut write, event, draft);
        }
        for (player, score) in &round.byes {
            write.add(&insert_seat(event, *player, None, 0, Some(score)));
        }
        if let Some((puzzle, template)) = &round.puzzle {
            let row = [
                ("event", val(event.id)),
                ("round", val(event.round)),
                ("puzzle", val(to_json(puzzle))),
                ("template", val(to_json(template))),
            ];
            write.add(&insert("event_puzzles", row));
        }
        self.commit_unless_fenced(write).await
    }

    /// Returns false if the round has ended, or the player has a seat in it. The new version fails any end of the round
    /// that is under way, which would leave this room out.
    pub async fn add_latecomer(&self, event: &EventRecord, draft: &RoomDraft) -> Result<bool> {
        let is_running = is("round", event.round).and(is("phase", <&str>::from(EventPhase::Playing)));
        let mut write = self.begin();
        write.require(&update("events", [next_version()], is("id", event.id).and(is_running)));
        add_room(&mut write, event, draft);
        match self.commit_unless_fenced(write).await {
            Err(StoreError::Duplicate) => Ok(false),
            outcome => outcome,
        }
    }

    /// Stores `event` with these scores of its round. Returns false if another change came first.
    pub async fn finish_round(&self, event: &EventRecord, scores: &[(PlayerId, Score)]) -> Result<bool> {
        let mut write = self.begin();
        write.require(&compare_and_swap(event));
        for (player, score) in scores {
            write.add(&set_score(event.id, event.round, *player, score));
        }
        self.commit_unless_fenced(write).await
    }

    /// Forgets the round after `event`'s, and enters again whoever was withdrawn for missing it. Its games are kept, as
    /// those of round 0. Returns false if another change came first, and fails as `Duplicate` if another event is open.
    pub async fn void_round(&self, event: &EventRecord) -> Result<bool> {
        let voided = || in_round(event.id, event.round + 1);
        let mut write = self.begin();
        write.require(&compare_and_swap(event));
        for seat in self.event_seats_where(event.id, is(("event_seats", "round"), event.round + 1)).await? {
            if seat.score.is_some_and(|score| score.note == Some(ScoreNote::NoShow)) {
                let is_member = is("group_id", event.group).and(is("player", seat.player));
                write.add(&update("members", [("is_entered", val(true))], is_member));
            }
        }
        write.add(&update("event_rooms", [("round", val(0_i64))], voided()));
        write.add(&delete("event_seats", voided()));
        write.add(&delete("event_puzzles", voided()));
        self.commit_unless_fenced(write).await
    }

    /// The new version fails any end of a round that is under way, which would write over them.
    pub async fn overrule_scores(&self, event: EventId, round: usize, scores: &[(PlayerId, Score)]) -> Result<()> {
        let mut write = self.begin();
        write.add(&update("events", [next_version()], is("id", event)));
        for (player, score) in scores {
            write.add(&set_score(event, round, *player, score));
        }
        self.commit(write).await
    }

    /// In order of round, up to the record's.
    pub async fn event_seats(&self, event: &EventRecord) -> Result<Vec<EventSeat>> {
        self.event_seats_where(event.id, Expr::col(("event_seats", "round")).lte(val(event.round))).await
    }

    pub async fn event_seat(&self, event: EventId, round: usize, player: PlayerId) -> Result<Option<EventSeat>> {
        Ok(self.event_seats_where(event, is(("event_seats", "round"), round).and(is("player", player))).await?.pop())
    }

    async fn event_seats_where(&self, event: EventId, condition: Expr) -> Result<Vec<EventSeat>> {
        let columns = ["round", "player", "room", "seat", "score"].map(|column| ("event_seats", column));
        let query = select("event_seats", columns, is(("event_seats", "event"), event).and(condition))
            .column(("event_rooms", "round"))
            .left_join("event_rooms", Expr::col(("event_rooms", "room")).equals(("event_seats", "room")))
            .order_by(("event_seats", "round"), Order::Asc)
            .take();
        type Row = (i64, Parsed<PlayerId>, Option<Parsed<RoomId>>, i64, Option<String>, Option<i64>);
        let seat = |(round, Parsed(player), room, seat, score, round_of_room): Row| {
            Ok(EventSeat {
                round: round as usize,
                player,
                room: room.map(|Parsed(room)| room),
                room_exists: round_of_room.is_some(),
                seat: seat as Seat,
                score: score.as_deref().map(from_json).transpose()?,
            })
        };
        self.fetch_all(&query).await?.into_iter().map(seat).collect()
    }

    pub async fn events_with_both(&self, one: PlayerId, other: PlayerId) -> Result<Vec<EventId>> {
        let events_of = |player| select("event_seats", ["event"], is("player", player));
        let query = events_of(one).distinct().and_where(Expr::col("event").in_subquery(events_of(other))).take();
        Ok(self.fetch_all(&query).await?.into_iter().map(|(Parsed(event),)| event).collect())
    }

    /// Those of the record's round.
    pub async fn event_rooms(&self, event: &EventRecord) -> Result<HashMap<RoomId, EventRoom>> {
        let of_room = |table, column| Expr::col((table, column)).equals(("event_rooms", "room"));
        // Opening a finished game on a second device must not make it slower.
        let last_move = last_change().and_where(Expr::col("entry").not_like(r#"{"type":"key_added"%"#)).take();
        let query = select("event_rooms", ["summary", "created_at"], in_round(event.id, event.round))
            .expr(last_move)
            .inner_join("summaries", of_room("summaries", "room"))
            .inner_join("rooms", of_room("rooms", "id"))
            .take();
        let rows: Vec<(String, i64, i64)> = self.fetch_all(&query).await?;
        let began_at = rows.iter().map(|&(_, created_at, _)| from_millis(created_at)).min().unwrap_or(UNIX_EPOCH);
        let outages = self.outages_since(began_at).await?;
        let mut rooms = HashMap::new();
        for (summary, _, moved_at) in rows {
            let summary: Summary = from_json(&summary)?;
            let elapsed_ms = outages.uptime_between(began_at, from_millis(moved_at)).as_millis() as u64;
            rooms.insert(summary.room, EventRoom { summary, elapsed_ms });
        }
        Ok(rooms)
    }

    /// In order of round, up to the record's.
    pub async fn event_puzzles(&self, event: &EventRecord) -> Result<Vec<RoundPuzzle>> {
        let condition = is("event", event.id).and(Expr::col("round").lte(val(event.round)));
        let rows = self
            .fetch_all::<(String,)>(select("event_puzzles", ["puzzle"], condition).order_by("round", Order::Asc))
            .await?;
        rows.iter().map(|(puzzle,)| from_json(puzzle)).collect()
    }

    /// The words, as tiles, of so many of the group's latest rounds, in all of its events.
    pub async fn words_planted_in(&self, group: GroupId, rounds: u64) -> Result<Vec<String>> {
        let query = select("event_puzzles", ["puzzle"], is("group_id", group))
            .inner_join("events", Expr::col("id").equals("event"))
            .order_by("created_at", Order::Desc)
            .limit(rounds)
            .take();
        let mut words = Vec::new();
        for (puzzle,) in self.fetch_all::<(String,)>(&query).await? {
            words.extend(from_json::<RoundPuzzle>(&puzzle)?.words.into_iter().map(|word| word.tiles));
        }
        Ok(words)
    }

    pub async fn room_template(&self, event: &EventRecord) -> Result<Option<RoomTemplate>> {
        let query = select("event_puzzles", ["template"], in_round(event.id, event.round));
        self.fetch_optional::<(String,)>(&query).await?.map(|(template,)| from_json(&template)).transpose()
    }
}
