//! Making two players one. Where both have a row for the same thing, the better one stays.

use sea_query::{Expr, ExprTrait, Query, SelectStatement};
use shared::protocol::PlayerId;

use super::{
    Status, Write,
    query::{delete, is, select, update, val},
};

/// The name under which a condition sees the other player's row.
const OTHER: &str = "other";

struct Merge<'a> {
    write: &'a mut Write,
    from: PlayerId,
    into: PlayerId,
}

pub(super) fn merge_players(write: &mut Write, from: PlayerId, into: PlayerId) {
    // Nothing can be added for a player while their row is locked.
    write.require(select("players", ["id"], is("id", from)).lock_exclusive());
    let mut merge = Merge { write, from, into };
    merge.player_rows();
    merge.ratings();
    let other = |column| Expr::col((OTHER, column));
    merge.table("seats", &["room"], other("is_owner").gt(Expr::col(("seats", "is_owner"))));
    merge.table("stage_clears", &["stage"], other("steps").lt(Expr::col(("stage_clears", "steps"))));
    // Not the higher score, or a second attempt could replace the first.
    merge.table("daily_attempts", &["day", "dictionary"], Expr::col(("daily_attempts", "score")).is_null());
    let has_left = is(("members", "status"), Status::Left);
    merge.table("members", &["group_id"], other("status").eq(val(Status::Host)).or(has_left));
    merge.move_rows("stage_help", "player", &["stage"]);
    merge.stages();
    merge.move_rows("event_seats", "player", &["event", "round"]);
    merge.move_rows("sign_in_codes", "player", &["kind"]);
    merge.move_rows("reports", "reporter", &["room", "seat"]);
    for table in ["reports", "devices"] {
        write.add(&update(table, [("player", val(into))], is("player", from)));
    }
    write.add(&delete("players", is("id", from)));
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

impl Merge<'_> {
    fn player_rows(&mut self) {
        let absorbed = |column| Expr::from(select("players", [column], is("id", self.from)));
        let mut take = |column, condition: Expr| {
            self.write.add(&update("players", [(column, absorbed(column))], is("id", self.into).and(condition)));
        };
        take("name", is("name", ""));
        take("banned_until", Expr::col("banned_until").lt(absorbed("banned_until")));
        take("idle_since", absorbed("idle_since").is_null());
    }

    /// The rating that rests on more games stays, with its history.
    fn ratings(&mut self) {
        self.drop_worse("ratings", &["game"], Expr::col((OTHER, "games")).gt(Expr::col(("ratings", "games"))));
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
