//! Statements and rows, in the form that both databases take. Parameters are written `?1`, `?2`.

use std::{
    borrow::Cow,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use shared::protocol::RoomId;

pub(super) struct Statement {
    pub sql: Cow<'static, str>,
    pub params: Vec<Value>,
    /// Changing no row is a conflict. Only a write's first statement may be such a one, or break a constraint.
    pub must_change: bool,
    /// Has a connection of its own, so that no crowd of moves can delay it.
    pub is_urgent: bool,
}

macro_rules! sql {
    ($sql:expr $(, $param:expr)* $(,)?) => {
        $crate::store::sql::Statement { sql: $sql.into(), params: vec![$($param.into()),*], must_change: false, is_urgent: false }
    };
}
pub(super) use sql;

impl Statement {
    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    pub fn or_conflict(self) -> Self {
        Self { must_change: true, ..self }
    }
}

#[derive(Debug)]
pub(super) enum Value {
    Null,
    Integer(i64),
    Text(String),
}

pub(super) struct Row(pub Vec<Value>);

/// The schemas fix each column's type, so a value of another type is read as nothing.
impl Row {
    pub fn integer(&self, column: usize) -> i64 {
        if let Value::Integer(number) = self.0[column] { number } else { 0 }
    }

    pub fn text(&mut self, column: usize) -> String {
        if let Value::Text(text) = &mut self.0[column] { std::mem::take(text) } else { String::new() }
    }

    pub fn time(&self, column: usize) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(self.integer(column).max(0).cast_unsigned())
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Integer(number as i64)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<SystemTime> for Value {
    fn from(time: SystemTime) -> Self {
        Self::Integer(time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<RoomId> for Value {
    fn from(room: RoomId) -> Self {
        Self::Text(room.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
