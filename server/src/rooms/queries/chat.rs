//! A room's latest lines of chat.

use sea_query::{Expr, ExprTrait, InsertStatement, Order};
use shared::{ids::RoomId, room::ChatLine};

use super::log::begin_as_owner;
use crate::{
    db,
    db::{
        Db, FromRow, Row,
        query::{Computed, aggregate, col, delete, insert, is, select, val},
        tables::Chat,
    },
    rooms::remote::NodeId,
};

impl FromRow for ChatLine {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self { seat: row.get(Chat::Seat)?, text: row.get(Chat::Text)? })
    }
}

pub(super) fn insert_chat(room: RoomId, number: Expr, line: &ChatLine) -> InsertStatement {
    insert([(Chat::Room, val(room)), (Chat::Line, number), (Chat::Seat, val(line.seat)), (Chat::Text, val(&line.text))])
}

/// Oldest first.
pub async fn chat_lines(db: &Db, room: RoomId) -> db::Result<Vec<ChatLine>> {
    db.fetch_all(select([Chat::Seat, Chat::Text], is(Chat::Room, room)).order_by_expr(col(Chat::Line), Order::Asc))
        .await
}

pub async fn add_chat(db: &Db, room: RoomId, line: &ChatLine, owner: Option<NodeId>) -> db::Result<()> {
    let mut latest = aggregate(Computed::Max, col(Chat::Line).max().if_null(0_i64), Chat::Table);
    let latest = Expr::from(latest.and_where(is(Chat::Room, room)).take());
    let mut write = begin_as_owner(db, room, owner);
    write.add(&insert_chat(room, latest.clone().add(1_i64), line));
    let is_old = col(Chat::Line).lte(latest.sub(val(ChatLine::KEPT)));
    write.add(&delete(Chat::Table, is(Chat::Room, room).and(is_old)));
    db.commit(write).await
}
