//! Who is in which group.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, OnConflict, Order, SelectStatement, Value};
use serde::Serialize;
use shared::protocol::{GroupId, GroupListing, PlayerId, Role};

use super::{
    Result, Store, Write,
    daily_attempts::has_judged_score,
    groups, players,
    query::{Param, count, delete, insert, is, select, update, val},
    renames,
    row::Parsed,
};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Host,
    Member,
    /// Past events still show their name.
    Left,
    /// Only a host can let them back in.
    Removed,
}

#[derive(Clone)]
pub struct MemberRecord {
    pub player: PlayerId,
    pub name: String,
    pub status: Status,
    pub is_entered: bool,
}

#[derive(Serialize)]
pub struct Membership {
    pub group: GroupId,
    pub name: String,
    pub role: Option<Role>,
    pub member_name: String,
}

impl Status {
    /// `None` for someone who is no longer in the group.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Host => Some(Role::Host),
            Self::Member => Some(Role::Member),
            Self::Left | Self::Removed => None,
        }
    }
}

impl From<Role> for Status {
    fn from(role: Role) -> Self {
        match role {
            Role::Host => Self::Host,
            Role::Member => Self::Member,
        }
    }
}

impl Param for Status {
    fn into_value(self) -> Value {
        <&str>::from(self).into()
    }
}

fn is_row(group: GroupId, player: PlayerId) -> Expr {
    is("group_id", group).and(is("player", player))
}

fn is_current() -> Expr {
    is("status", Status::Host).or(is("status", Status::Member))
}

/// Selects nothing if more than `most` have the status.
fn if_at_most(group: GroupId, status: Status, most: usize) -> SelectStatement {
    let counted = Expr::from(count("members", is("group_id", group).and(is("status", status))));
    select("groups", ["id"], is("id", group).and(counted.lte(val(most))))
}

fn if_has_host(group: GroupId) -> SelectStatement {
    select("members", ["player"], is("group_id", group).and(is("status", Status::Host))).limit(1).take()
}

/// Changes an existing row only if they had left, and then keeps its name, which a host may have chosen.
pub(super) fn add(write: &mut Write, group: GroupId, member: &MemberRecord) {
    let row = [
        ("group_id", val(group)),
        ("player", val(member.player)),
        ("name", val(&member.name)),
        ("status", val(member.status)),
        ("is_entered", val(member.is_entered)),
        ("joined_at", val(SystemTime::now())),
    ];
    let mut returning = OnConflict::columns(["group_id", "player"]);
    returning.update_columns(["status", "is_entered"]).action_and_where(is(("members", "status"), Status::Left));
    write.add(insert("members", row).on_conflict(returning));
    write.add(&players::keep(member.player));
}

impl Store {
    /// In order of joining, with those who have left or were removed.
    pub async fn members(&self, group: GroupId) -> Result<Vec<MemberRecord>> {
        self.members_where(is("group_id", group)).await
    }

    pub async fn member(&self, group: GroupId, player: PlayerId) -> Result<Option<MemberRecord>> {
        Ok(self.members_where(is_row(group, player)).await?.pop())
    }

    async fn members_where(&self, condition: Expr) -> Result<Vec<MemberRecord>> {
        let mut query = select("members", ["player", "name", "status", "is_entered"], condition);
        query.order_by("joined_at", Order::Asc).order_by("player", Order::Asc);
        let record = |(Parsed(player), name, Parsed(status), is_entered): (_, _, _, i64)| MemberRecord {
            player,
            name,
            status,
            is_entered: is_entered != 0,
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(record).collect())
    }

    /// Returns false if that would make more than `most` of their status. Fails as `Duplicate` if the name is taken.
    pub async fn add_member(&self, group: GroupId, member: &MemberRecord, most: usize) -> Result<bool> {
        let mut write = self.begin();
        write.add(&groups::lock(group));
        add(&mut write, group, member);
        write.require(&if_at_most(group, member.status, most));
        self.commit_unless_fenced(write).await
    }

    pub async fn set_entered(&self, group: GroupId, player: PlayerId, is_entered: bool) -> Result<()> {
        self.execute(&update("members", [("is_entered", val(is_entered))], is_row(group, player))).await
    }

    /// Returns false if that would leave no host, or make more than `most` of
    /// that status. Fails as `Duplicate` if the name is taken.
    pub async fn update_member(&self, group: GroupId, member: &MemberRecord, most: Option<usize>) -> Result<bool> {
        let &MemberRecord { player, status, ref name, is_entered } = member;
        let mut write = self.begin();
        write.add(&groups::lock(group));
        let values = [("status", val(status)), ("name", val(name)), ("is_entered", val(is_entered))];
        write.add(&update("members", values, is_row(group, player)));
        write.add(&renames::queue(group, player, if status == Status::Removed { "" } else { name }));
        if status == Status::Left {
            let in_its_events = Expr::col("event").in_subquery(select("events", ["id"], is("group_id", group)));
            let has_played = Expr::exists(select("event_seats", ["round"], is("player", player).and(in_its_events)));
            write.add(&delete("members", is_row(group, player).and(has_played.not())));
        }
        write.require(&if_has_host(group));
        if let Some(most) = most {
            write.require(&if_at_most(group, status, most));
        }
        self.commit_unless_fenced(write).await
    }

    /// Those that the player is in now, the latest joined first.
    pub async fn groups_of(&self, player: PlayerId) -> Result<Vec<GroupListing>> {
        let current = self.memberships(player).await?.into_iter().filter(|membership| membership.role.is_some());
        Ok(current.map(|Membership { group, name, role, .. }| GroupListing { group, name, role }).collect())
    }

    /// With those that the player has left or was removed from, the latest joined first.
    pub async fn memberships(&self, player: PlayerId) -> Result<Vec<Membership>> {
        let columns = [("groups", "id"), ("groups", "name"), ("members", "name"), ("members", "status")];
        let query = select("members", columns, is("player", player))
            .inner_join("groups", Expr::col(("groups", "id")).equals("group_id"))
            .order_by("joined_at", Order::Desc)
            .take();
        let membership = |(Parsed(group), name, member_name, Parsed(status)): (_, _, _, Parsed<Status>)| Membership {
            group,
            name,
            role: status.role(),
            member_name,
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(membership).collect())
    }

    /// The members' daily scores since that day: player, day and score. Of a day's languages, the best counts.
    pub async fn daily_scores_in(&self, group: GroupId, since: u32) -> Result<Vec<(PlayerId, u32, usize)>> {
        let is_member =
            Expr::col("player").in_subquery(select("members", ["player"], is("group_id", group).and(is_current())));
        let is_counted = Expr::col("day").gte(val(since)).and(has_judged_score());
        let query = select("daily_attempts", ["player", "day"], is_member.and(is_counted))
            .expr(Expr::col("score").max())
            .group_by_columns(["player", "day"])
            .take();
        let score = |(Parsed(player), day, score): (_, i64, i64)| (player, day as u32, score as usize);
        Ok(self.fetch_all(&query).await?.into_iter().map(score).collect())
    }
}
