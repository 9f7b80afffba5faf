//! Rows as tuples of Rust types, decoded by each driver's own checked conversions.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use shared::protocol::RoomId;

/// A type that both drivers can read: `i64`, `f64`, `String`, `Vec<u8>`, or an `Option` of one.
pub(super) trait Column:
    rusqlite::types::FromSql + tokio_postgres::types::FromSqlOwned + Send + 'static
{
}

impl<T: rusqlite::types::FromSql + tokio_postgres::types::FromSqlOwned + Send + 'static> Column for T {}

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
