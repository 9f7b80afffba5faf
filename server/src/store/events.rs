//! A group's events, without their rounds.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Order, Query, SelectStatement, UpdateStatement};
use serde::{Deserialize, Serialize};
use shared::{
    games::GameKind,
    protocol::{EventId, EventPhase, Format, GroupId, Phase, PlayerId},
    room::Setup,
};

use super::{
    Result, Status, Store, from_json,
    query::{insert, is, select, update, val},
    row::{Parsed, from_millis},
    to_json,
};
use crate::limits::Origin;

/// A checked `NewEvent`, less its room settings. A stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct EventSettings {
    pub format: Format,
    pub game: GameKind,
    pub rounds: Option<usize>,
    pub round_seconds: Option<u64>,
    pub break_seconds: Option<u64>,
    pub online_only: bool,
    /// Whose allowance of rooms its rounds use, those that start by themselves too.
    #[serde(default)]
    pub origin: Origin,
}

#[derive(Clone)]
pub struct EventRecord {
    pub id: EventId,
    pub group: GroupId,
    pub settings: EventSettings,
    pub version: i64,
    pub phase: EventPhase,
    pub round: usize,
    pub deadline: Option<SystemTime>,
    pub created_at: SystemTime,
}

type EventRow = (Parsed<EventId>, Parsed<GroupId>, String, i64, Parsed<EventPhase>, i64, Option<i64>, i64);

fn events_where(condition: Expr) -> SelectStatement {
    select("events", ["id", "group_id", "settings", "version", "phase", "round", "deadline", "created_at"], condition)
}

pub(super) fn is_open() -> Expr {
    Expr::col("ended_at").is_null()
}

pub(super) fn next_version() -> (&'static str, Expr) {
    ("version", Expr::col("version").add(1_i64))
}

/// Stores the record's phase, round and deadline. Matches no row unless the event is still at the record's version.
pub(super) fn compare_and_swap(event: &EventRecord) -> UpdateStatement {
    let values = [
        next_version(),
        ("phase", val(<&str>::from(event.phase))),
        ("round", val(event.round)),
        ("deadline", val(event.deadline)),
        ("ended_at", val((event.phase == EventPhase::Over).then(SystemTime::now))),
    ];
    update("events", values, is("id", event.id).and(is("version", event.version)))
}

impl Store {
    /// Enters every member but the hosts, and `playing_host`. Fails as `Duplicate` if the group has an open event.
    pub async fn create_event(
        &self,
        event: &EventRecord,
        setups: &[Setup],
        playing_host: Option<PlayerId>,
    ) -> Result<()> {
        let mut write = self.begin();
        write.add(&insert(
            "events",
            [
                ("id", val(event.id)),
                ("group_id", val(event.group)),
                ("settings", val(to_json(&event.settings))),
                ("version", val(event.version)),
                ("phase", val(<&str>::from(event.phase))),
                ("round", val(event.round)),
                ("created_at", val(event.created_at)),
                ("setups", val(to_json(&setups))),
            ],
        ));
        let mut set_entered = |is_entered: bool, condition: Expr| {
            write.add(&update(
                "members",
                [("is_entered", val(is_entered))],
                is("group_id", event.group).and(condition),
            ));
        };
        set_entered(true, is("status", Status::Member));
        set_entered(false, is("status", Status::Host));
        if let Some(host) = playing_host {
            set_entered(true, is("player", host));
        }
        self.commit(write).await
    }

    /// Returns false if the event has changed since the record was read.
    pub async fn update_event(&self, event: &EventRecord) -> Result<bool> {
        self.execute_if_any(&compare_and_swap(event)).await
    }

    pub async fn event(&self, id: EventId) -> Result<Option<EventRecord>> {
        Ok(self.fetch_events(&events_where(is("id", id))).await?.pop())
    }

    /// Those that have had a round, newest first.
    pub async fn events_of(&self, group: GroupId, limit: u64) -> Result<Vec<EventRecord>> {
        let has_begun = Expr::col("round").gt(val(0_i64));
        self.fetch_events(
            events_where(is("group_id", group).and(has_begun)).order_by("created_at", Order::Desc).limit(limit),
        )
        .await
    }

    /// The open one, or else the last if it has ended since that time.
    pub async fn current_event(&self, group: GroupId, since: SystemTime) -> Result<Option<EventRecord>> {
        let mut query = events_where(is("group_id", group).and(is_open().or(Expr::col("ended_at").gte(val(since)))));
        Ok(self.fetch_events(query.order_by("created_at", Order::Desc).limit(1)).await?.pop())
    }

    pub async fn event_setups(&self, id: EventId) -> Result<Vec<Setup>> {
        let row = self.fetch_optional::<(String,)>(&select("events", ["setups"], is("id", id))).await?;
        row.map_or(Ok(Vec::new()), |(setups,)| from_json(&setups))
    }

    /// Those whose deadline has passed, or whose round has no game left to wait for.
    pub async fn due_events(&self) -> Result<Vec<EventId>> {
        let of_this_round = |column, of_event| Expr::col(("event_seats", column)).equals(("events", of_event));
        let running_games =
            select("event_seats", ["player"], of_this_round("event", "id").and(of_this_round("round", "round")))
                .inner_join("rooms", Expr::col(("rooms", "id")).equals(("event_seats", "room")))
                .and_where(Expr::col("score").is_null().and(is(("rooms", "phase"), <&str>::from(Phase::Playing))))
                .take();
        let is_played_out = is("phase", <&str>::from(EventPhase::Playing)).and(Expr::exists(running_games).not());
        let is_due = Expr::col("deadline").lte(val(SystemTime::now())).or(is_played_out);
        let rows = self.fetch_all(&select("events", ["id"], is_open().and(is_due))).await?;
        Ok(rows.into_iter().map(|(Parsed(event),)| event).collect())
    }

    /// The first that is still to come.
    pub async fn next_event_deadline(&self) -> Result<Option<SystemTime>> {
        let is_ahead = is_open().and(Expr::col("deadline").gt(val(SystemTime::now())));
        let query = Query::select().expr(Expr::col("deadline").min()).from("events").and_where(is_ahead).take();
        let row = self.fetch_optional::<(Option<i64>,)>(&query).await?;
        Ok(row.and_then(|(deadline,)| deadline).map(from_millis))
    }

    async fn fetch_events(&self, query: &SelectStatement) -> Result<Vec<EventRecord>> {
        let record =
            |(Parsed(id), Parsed(group), settings, version, Parsed(phase), round, deadline, created_at): EventRow| {
                Ok(EventRecord {
                    id,
                    group,
                    settings: from_json(&settings)?,
                    version,
                    phase,
                    round: round as usize,
                    deadline: deadline.map(from_millis),
                    created_at: from_millis(created_at),
                })
            };
        self.fetch_all(query).await?.into_iter().map(record).collect()
    }
}
