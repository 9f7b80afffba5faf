//! Making two players one. Where both have a row for the same thing, the better one stays.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Query, SelectStatement};
use shared::protocol::{DeviceId, EventId, PlayerId};

use super::{
    Status, Write,
    query::{count, delete, is, select, update, val},
};

/// The name under which a condition sees the other player's row.
const OTHER: &str = "other";

pub struct Merge {
    pub from: PlayerId,
    pub into: PlayerId,
    pub surplus_seats: Vec<SurplusSeat>,
}

/// A seat in an event that both players were in, which the merged player does not keep.
pub struct SurplusSeat {
    pub event: EventId,
    pub round: usize,
    pub player: PlayerId,
    /// The id, which is nobody's, under which it stays in the standings. `None` if there is nothing in it to keep.
    pub kept_as: Option<PlayerId>,
}

struct Mover<'a> {
    write: &'a mut Write,
    from: PlayerId,
    into: PlayerId,
}

/// Selects `from`, unless either player is banned or `from` has any device but this one.
pub(super) fn if_allowed(from: PlayerId, into: PlayerId, device: Option<DeviceId>) -> SelectStatement {
    let is_either = is("id", from).or(is("id", into));
    let banned = select("players", ["id"], is_either.and(Expr::col("banned_until").gt(val(SystemTime::now()))));
    let mut other_devices = select("devices", ["id"], is("player", from));
    other_devices.and_where_option(device.map(|device| is("id", device).not()));
    select("players", ["id"], is("id", from).and(Expr::exists(banned).not()).and(Expr::exists(other_devices).not()))
}

impl Merge {
    /// Follows the removal of `from`'s device. Its sign-in codes go with it, since they would sign others in as `into`.
    pub(super) fn add_to(&self, write: &mut Write) {
        let &Self { from, into, .. } = self;
        // Nothing can be added for a player while their row is locked.
        write.require(select("players", ["id"], is("id", from)).lock_exclusive());
        write.require(&if_allowed(from, into, None));
        for seat in &self.surplus_seats {
            let is_seat = is("event", seat.event).and(is("round", seat.round)).and(is("player", seat.player));
            match seat.kept_as {
                Some(nobody) => write.add(&update("event_seats", [("player", val(nobody))], is_seat)),
                None => write.add(&delete("event_seats", is_seat)),
            }
        }

        let mut mover = Mover { write, from, into };
        mover.player_rows();
        mover.ratings();
        mover.table("seats", &["room"], other("is_owner").gt(Expr::col(("seats", "is_owner"))));
        mover.table("stage_clears", &["stage"], other("steps").lt(Expr::col(("stage_clears", "steps"))));
        mover.table("daily_attempts", &["day", "dictionary"], attempt_rank(OTHER).gt(attempt_rank("daily_attempts")));
        let has_left = is(("members", "status"), Status::Left);
        mover.table("members", &["group_id"], other("status").eq(val(Status::Host)).or(has_left));
        mover.move_rows("stage_help", "player", &["stage"]);
        mover.stages();
        mover.move_rows("event_seats", "player", &["event", "round"]);
        mover.move_rows("pending_renames", "player", &["room"]);
        mover.move_rows("reports", "reporter", &["room", "seat", "created_at"]);
        write.add(&update("reports", [("player", val(into))], is("player", from)));
        write.add(&delete("players", is("id", from)));
    }
}

fn other(column: &'static str) -> Expr {
    Expr::col((OTHER, column))
}

/// Orders attempts at the daily puzzle: finished ones first, of those the judged ones, and then by score and by moves.
fn attempt_rank(table: &'static str) -> Expr {
    let moves = count("entries", Expr::col(("entries", "room")).equals((table, "room")));
    let score = || Expr::col((table, "score"));
    Expr::tuple([score().is_not_null(), Expr::col((table, "is_judged")), score().if_null(0_i64), moves.into()])
}

/// That player's rows with the same `keys` as the row of `table` in the outer statement.
fn counterpart(table: &'static str, owner: &'static str, player: PlayerId, keys: &[&'static str]) -> SelectStatement {
    let mut query = Query::select().column((OTHER, owner)).from_as(table, OTHER).take();
    query.and_where(is((OTHER, owner), player));
    for &key in keys {
        query.and_where(Expr::col((OTHER, key)).equals((table, key)));
    }
    query
}

impl Mover<'_> {
    fn player_rows(&mut self) {
        let absorbed = |column| Expr::from(select("players", [column], is("id", self.from)));
        let mut take = |column, condition: Expr| {
            self.write.add(&update("players", [(column, absorbed(column))], is("id", self.into).and(condition)));
        };
        take("name", is("name", ""));
        take("idle_since", absorbed("idle_since").is_null());
    }

    /// The rating that rests on more games stays, with its history.
    fn ratings(&mut self) {
        self.drop_worse("ratings", &["game"], other("games").gt(Expr::col(("ratings", "games"))));
        let is_unrated = || Expr::col("game").not_in_subquery(select("ratings", ["game"], is("player", self.into)));
        self.write.add(&delete("rating_changes", is("player", self.into).and(is_unrated())));
        let moved = [("player", val(self.into))];
        self.write.add(&update("rating_changes", moved, is("player", self.from).and(is_unrated())));
        self.move_rows("ratings", "player", &["game"]);
    }

    /// If both published the same file, both links go on working: one stage takes its id for a digest.
    fn stages(&mut self) {
        let clashes = Expr::exists(counterpart("stages", "author", self.into, &["digest"]));
        self.write.add(&update("stages", [("digest", Expr::col("id"))], is("author", self.from).and(clashes)));
        self.move_rows("stages", "author", &["digest"]);
    }

    fn table(&mut self, table: &'static str, keys: &[&'static str], other_is_better: Expr) {
        self.drop_worse(table, keys, other_is_better);
        self.move_rows(table, "player", keys);
    }

    fn drop_worse(&mut self, table: &'static str, keys: &[&'static str], other_is_better: Expr) {
        let better = counterpart(table, "player", self.from, keys).and_where(other_is_better).take();
        self.write.add(&delete(table, is("player", self.into).and(Expr::exists(better))));
    }

    /// Those that would clash stay behind, and are deleted with their player.
    fn move_rows(&mut self, table: &'static str, owner: &'static str, keys: &[&'static str]) {
        let clashes = Expr::exists(counterpart(table, owner, self.into, keys));
        self.write.add(&update(table, [(owner, val(self.into))], is(owner, self.from).and(clashes.not())));
    }
}
