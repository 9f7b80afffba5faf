//! Rows as tuples of Rust types, decoded by each driver's own checked conversions.

use std::{
    error::Error,
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use rusqlite::types::{FromSqlError, FromSqlResult, ValueRef};
use shared::protocol::RoomId;
use tokio_postgres::types::Type;

/// A type that both drivers can read: `i64`, `f64`, `String`, `Vec<u8>`, [`Parsed`], or an `Option` of one.
pub(super) trait Column:
    rusqlite::types::FromSql + tokio_postgres::types::FromSqlOwned + Send + 'static
{
}

impl<T: rusqlite::types::FromSql + tokio_postgres::types::FromSqlOwned + Send + 'static> Column for T {}

/// Text that is read as an id or an enum.
pub(super) struct Parsed<T>(pub T);

impl<T: FromStr<Err: Error + Send + Sync + 'static>> rusqlite::types::FromSql for Parsed<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

impl<T: FromStr<Err: Error + Send + Sync + 'static>> tokio_postgres::types::FromSql<'_> for Parsed<T> {
    fn from_sql(kind: &Type, raw: &[u8]) -> Result<Self, Box<dyn Error + Send + Sync>> {
        Ok(Self(<&str>::from_sql(kind, raw)?.parse()?))
    }

    fn accepts(kind: &Type) -> bool {
        <&str>::accepts(kind)
    }
}

pub(super) trait FromRow: Sized + Send + 'static {
    fn from_sqlite(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self>;
    fn from_postgres(row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error>;
}

macro_rules! from_row_for_tuple {
    ($($column:ident $index:tt),+) => {
        impl<$($column: Column),+> FromRow for ($($column,)+) {
            fn from_sqlite(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
                Ok(($(row.get($index)?,)+))
            }

            fn from_postgres(row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error> {
                Ok(($(row.try_get($index)?,)+))
            }
        }
    };
}

from_row_for_tuple!(A 0);
from_row_for_tuple!(A 0, B 1);
from_row_for_tuple!(A 0, B 1, C 2);
from_row_for_tuple!(A 0, B 1, C 2, D 3);
from_row_for_tuple!(A 0, B 1, C 2, D 3, E 4);
from_row_for_tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
from_row_for_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
from_row_for_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);

/// Times are stored as milliseconds since 1970.
pub(super) fn to_millis(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub(super) fn from_millis(millis: i64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(millis.max(0).cast_unsigned())
}

pub(super) fn room_ids(rows: Vec<(String,)>) -> Vec<RoomId> {
    rows.into_iter().filter_map(|(id,)| id.parse().ok()).collect()
}
