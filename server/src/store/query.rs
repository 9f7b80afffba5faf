//! Short forms of the statements that most queries are made of.

use std::time::SystemTime;

use sea_query::{
    Asterisk, DeleteStatement, Expr, ExprTrait, InsertStatement, IntoColumnRef, Query, SelectStatement,
    UpdateStatement, Value,
};
use shared::{
    games::GameKind,
    protocol::{DeviceId, EventId, GroupCode, GroupId, ListId, PlayerId, ProfileId, RoomId, ScreenId, StageId},
};

use super::row::to_millis;

/// What can be a parameter. Integers, flags and times all become `i64`.
pub(super) trait Param {
    fn into_value(self) -> Value;
}

macro_rules! params {
    ($($($kind:ty),+ => $convert:expr;)+) => {
        $($(impl Param for $kind {
            fn into_value(self) -> Value {
                let convert: fn(Self) -> _ = $convert;
                Value::from(convert(self))
            }
        })+)+
    };
}

params! {
    i64, f64, String => |value| value;
    u32, bool => i64::from;
    u64, usize => |number| number as i64;
    &str, &String, GameKind, RoomId, PlayerId, ProfileId, DeviceId => |text| text.to_string();
    GroupId, GroupCode, ScreenId, ListId, EventId, StageId => |text| text.to_string();
    SystemTime => to_millis;
}

impl<T: Param> Param for Option<T> {
    fn into_value(self) -> Value {
        self.map_or(NULL, T::into_value)
    }
}

/// Neither driver checks the type of a null.
pub(super) const NULL: Value = Value::String(None);

pub(super) fn val(value: impl Param) -> Expr {
    Expr::val(value.into_value())
}

pub(super) fn is(column: impl IntoColumnRef, value: impl Param) -> Expr {
    Expr::col(column).eq(val(value))
}

pub(super) fn select<C: IntoColumnRef>(
    table: &'static str,
    columns: impl IntoIterator<Item = C>,
    condition: Expr,
) -> SelectStatement {
    Query::select().columns(columns).from(table).and_where(condition).take()
}

pub(super) fn insert<const N: usize>(table: &'static str, row: [(&'static str, Expr); N]) -> InsertStatement {
    let (columns, values): (Vec<_>, Vec<_>) = row.into_iter().unzip();
    Query::insert().into_table(table).columns(columns).values_panic(values).take()
}

pub(super) fn update<const N: usize>(
    table: &'static str,
    values: [(&'static str, Expr); N],
    condition: Expr,
) -> UpdateStatement {
    Query::update().table(table).values(values).and_where(condition).take()
}

pub(super) fn delete(table: &'static str, condition: Expr) -> DeleteStatement {
    Query::delete().from_table(table).and_where(condition).take()
}

pub(super) fn count(table: &'static str, condition: Expr) -> SelectStatement {
    Query::select().expr(Expr::col(Asterisk).count()).from(table).and_where(condition).take()
}
