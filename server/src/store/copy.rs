//! `ingstr copy`: from SQLite into PostgreSQL.

use anyhow::{Result, bail, ensure};

use super::{
    Location, Store, Tenure,
    sql::{Row, Statement, sql},
};

const ROOMS_AT_ONCE: usize = 200;
const ROWS_A_STATEMENT: usize = 1000;

/// Each table's columns, and the one that names its room.
const OF_ROOMS: [(&str, &str, &str); 4] = [
    ("rooms", "id, header, created_at, phase", "id"),
    ("entries", "room, rev, at, entry", "room"),
    ("absences", "room, seat, since", "room"),
    ("chat", "room, line, seat, text", "room"),
];
const OF_DAYS: [(&str, &str); 2] = [("look_ups", "day, count"), ("puzzles", "day, puzzle")];

/// Returns how many rooms the source holds. Rows that are there already are left, so a copy can be run again.
pub async fn copy(from: &Location, to: String) -> Result<usize> {
    let Location::File(path) = from else { bail!("--database must name the SQLite file to copy") };
    ensure!(path.exists(), "there is no database at {}; name it with --database", path.display());
    // No server may use either, or its rooms would change under the copy.
    let target = Store::open(&Location::Url(to), Tenure::Alone).await?;
    let source = Store::open(from, Tenure::Alone).await?;
    let (mut after, mut count) = (String::new(), 0);
    loop {
        let mut rooms = source
            .read(sql!("SELECT id FROM rooms WHERE id > ?1 ORDER BY id LIMIT ?2", after.as_str(), ROOMS_AT_ONCE))
            .await?;
        count += rooms.len();
        let Some(last) = rooms.pop().map(|mut row| row.text(0)) else { break };
        let mut write = Vec::new();
        for (table, columns, room) in OF_ROOMS {
            let select = format!("SELECT {columns} FROM {table} WHERE {room} > ?1 AND {room} <= ?2");
            write.extend(inserts(table, columns, source.read(sql!(select, after.as_str(), last.as_str())).await?));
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
    Ok(count)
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
