//! Groups, without their members.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Query, SelectStatement};
use shared::protocol::{EventId, EventPhase, GroupChange, GroupCode, GroupId, ListId, ScreenId};

use super::{
    MemberRecord, Result, Status, Store,
    events::{is_open, next_version},
    members,
    query::{NULL, delete, insert, is, select, update, val},
    row::{Parsed, room_ids},
};

#[derive(Clone)]
pub struct Group {
    pub id: GroupId,
    pub name: String,
    pub code: GroupCode,
    pub screen: ScreenId,
    pub is_locked: bool,
    pub has_chat: bool,
    pub allows_coarse_words: bool,
}

/// Orders the writes that count a group's rows, and selects nothing if the group is gone.
pub(super) fn lock(group: GroupId) -> SelectStatement {
    select("groups", ["id"], is("id", group)).lock_exclusive().take()
}

impl Store {
    /// Fails as `Duplicate` if another group has the code.
    pub async fn create_group(&self, group: &Group, host: &MemberRecord) -> Result<()> {
        let mut write = self.begin();
        write.add(&insert(
            "groups",
            [
                ("id", val(group.id)),
                ("name", val(&group.name)),
                ("code", val(group.code)),
                ("screen", val(group.screen)),
                ("is_locked", val(group.is_locked)),
                ("has_chat", val(group.has_chat)),
                ("allows_coarse_words", val(group.allows_coarse_words)),
            ],
        ));
        members::add(&mut write, group.id, host);
        self.commit(write).await
    }

    pub async fn group(&self, id: GroupId) -> Result<Option<Group>> {
        self.group_where(is("id", id)).await
    }

    pub async fn group_with_code(&self, code: GroupCode) -> Result<Option<Group>> {
        self.group_where(is("code", code)).await
    }

    pub async fn group_with_screen(&self, screen: ScreenId) -> Result<Option<Group>> {
        self.group_where(is("screen", screen)).await
    }

    async fn group_where(&self, condition: Expr) -> Result<Option<Group>> {
        let columns = ["id", "name", "code", "screen", "is_locked", "has_chat", "allows_coarse_words"];
        let query = select("groups", columns, condition);
        type Row = (Parsed<GroupId>, String, Parsed<GroupCode>, Parsed<ScreenId>, i64, i64, i64);
        let group =
            |(Parsed(id), name, Parsed(code), Parsed(screen), is_locked, has_chat, allows_coarse_words): Row| Group {
                id,
                name,
                code,
                screen,
                is_locked: is_locked != 0,
                has_chat: has_chat != 0,
                allows_coarse_words: allows_coarse_words != 0,
            };
        Ok(self.fetch_optional(&query).await?.map(group))
    }

    pub async fn change_group(&self, group: GroupId, change: &GroupChange) -> Result<()> {
        let or_stored = |column, new: Option<Expr>| (column, new.unwrap_or_else(|| Expr::col(column)));
        let values = [
            or_stored("name", change.name.as_ref().map(val)),
            or_stored("is_locked", change.locked.map(val)),
            or_stored("has_chat", change.chat.map(val)),
            or_stored("allows_coarse_words", change.coarse_words.map(val)),
        ];
        self.execute(&update("groups", values, is("id", group))).await
    }

    /// Fails as `Duplicate` if another group has the code.
    pub async fn set_group_code(&self, group: GroupId, code: GroupCode, screen: ScreenId) -> Result<()> {
        self.execute(&update("groups", [("code", val(code)), ("screen", val(screen))], is("id", group))).await
    }

    /// Puts everybody out and ends its event, in one small write. [`Self::delete_group`] follows.
    pub async fn dissolve_group(&self, group: GroupId, new_screen: ScreenId) -> Result<()> {
        let mut write = self.begin();
        write.add(&update("groups", [("is_locked", val(true)), ("screen", val(new_screen))], is("id", group)));
        write.add(&delete("members", is("group_id", group)));
        let ended = [
            next_version(),
            ("phase", val(<&str>::from(EventPhase::Over))),
            ("deadline", NULL.into()),
            ("ended_at", val(SystemTime::now())),
        ];
        write.add(&update("events", ended, is("group_id", group).and(is_open())));
        self.commit(write).await
    }

    /// With its lists, its events and their rooms, in writes so small that no move waits long behind one.
    pub async fn delete_group(&self, group: GroupId) -> Result<()> {
        for (Parsed::<EventId>(event),) in self.fetch_all(&select("events", ["id"], is("group_id", group))).await? {
            let rooms = self.fetch_all(&select("event_rooms", ["room"], is("event", event))).await?;
            for batch in self.in_batches(room_ids(rooms)).await? {
                self.delete_rooms(&batch).await?;
            }
            self.execute(&delete("events", is("id", event))).await?;
        }
        for (Parsed::<ListId>(list),) in self.fetch_all(&select("word_lists", ["id"], is("group_id", group))).await? {
            self.execute(&delete("word_lists", is("id", list))).await?;
        }
        self.execute(&delete("groups", is("id", group))).await
    }

    /// They have been dissolved, or their last host has deleted themselves.
    pub async fn groups_without_host(&self) -> Result<Vec<GroupId>> {
        let is_its_host = Expr::col("group_id").equals(("groups", "id")).and(is("status", Status::Host));
        let has_host = Expr::exists(select("members", ["player"], is_its_host));
        let query = Query::select().column("id").from("groups").and_where(has_host.not()).take();
        Ok(self.fetch_all(&query).await?.into_iter().map(|(Parsed(group),)| group).collect())
    }
}
