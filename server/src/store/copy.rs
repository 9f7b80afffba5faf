//! `ingstr copy`: from SQLite into PostgreSQL.

use anyhow::{Result, bail, ensure};

use super::{
    Location, LockMode, Store,
    sql::{Row, Statement, Value, sql},
};

const ROOMS_AT_ONCE: usize = 25;
const ROWS_A_STATEMENT: usize = 1000;

/// Each table's columns, and the first of them, which names the room.
const OF_ROOMS: [(&str, &str, &str); 4] = [
    ("rooms", "id, header, created_at, phase", "id"),
    ("entries", "room, rev, at, entry", "room"),
    ("absences", "room, seat, since", "room"),
    ("chat", "room, line, seat, text", "room"),
];
const OF_DAYS: [(&str, &str); 2] = [("look_ups", "day, count"), ("puzzles", "day, puzzle")];

/// Returns how many rooms it copied, and how many it left because they were there already. Each room goes whole or not
/// at all, so a copy can be run again and never splices two logs.
pub async fn copy(from: &Location, to: String) -> Result<(usize, usize)> {
    let Location::File(path) = from else { bail!("--database must name the SQLite file to copy") };
    ensure!(path.exists(), "there is no database at {}; name it with --database", path.display());
    // No server may use either, or its rooms would change under the copy.
    let target = Store::open(&Location::Url(to), LockMode::Exclusive).await?;
    let source = Store::open(from, LockMode::Exclusive).await?;
    let (mut after, mut count, mut left) = (String::new(), 0, 0);
    loop {
        let mut rooms = source
            .read(sql!("SELECT id FROM rooms WHERE id > ?1 ORDER BY id LIMIT ?2", after.as_str(), ROOMS_AT_ONCE))
            .await?;
        count += rooms.len();
        let ids: Vec<String> = rooms.iter_mut().map(|row| row.text(0)).collect();
        let Some(last) = ids.last().cloned() else { break };
        let there =
            target.read(sql!("SELECT id FROM rooms WHERE id > ?1 AND id <= ?2", after.as_str(), last.as_str())).await?;
        let there: Vec<String> = there.into_iter().map(|mut row| row.text(0)).filter(|id| ids.contains(id)).collect();
        left += there.len();
        let mut write = Vec::new();
        for (table, columns, room) in OF_ROOMS {
            let select = format!("SELECT {columns} FROM {table} WHERE {room} > ?1 AND {room} <= ?2");
            let mut rows = source.read(sql!(select, after.as_str(), last.as_str())).await?;
            rows.retain(|row| !matches!(&row.0[0], Value::Text(id) if there.contains(id)));
            write.extend(inserts(table, columns, rows));
        }
        target.write(write).await?;
        after = last;
    }
    for (table, columns) in OF_DAYS {
        target
            .write(inserts(table, columns, source.read(sql!(format!("SELECT {columns} FROM {table}"))).await?))
            .await?;
    }
    source.close().await;
    Ok((count - left, left))
}

fn inserts(table: &str, columns: &str, mut rows: Vec<Row>) -> Vec<Statement> {
    let insert = |rows: &mut [Row]| {
        let mut numbers = 1..;
        let mut places = |row: &Row| {
            numbers.by_ref().take(row.0.len()).map(|number| format!("?{number}")).collect::<Vec<_>>().join(",")
        };
        let values: Vec<String> = rows.iter().map(|row| format!("({})", places(row))).collect();
        let params = rows.iter_mut().flat_map(|row| std::mem::take(&mut row.0)).collect();
        Statement {
            params,
            ..sql!(format!("INSERT INTO {table} ({columns}) VALUES {} ON CONFLICT DO NOTHING", values.join(",")))
        }
    };
    rows.chunks_mut(ROWS_A_STATEMENT).map(insert).collect()
}
