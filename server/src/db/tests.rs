//! What every query relies on, on both databases.

#[allow(dead_code, unused_imports, reason = "the socket tests use the rest")]
#[path = "../../../tests/sockets/support/services/mod.rs"]
mod services;

use std::collections::BTreeSet;

use sea_query::Order;

use super::{
    Db, LockMode,
    error::Error,
    location::Location,
    query::{col, insert, is, select, select_all, val},
    sqlite,
    write::Statement,
};
use crate::{
    db::tables::tables,
    support::{clock::Clock, error::describe},
};

tables! {
    Scores = "scores" { Id, Score, Note, Missing }
}

async fn open(location: &Location) -> Db {
    Db::open(location, LockMode::Exclusive, Clock::default()).await.unwrap()
}

async fn check_writes_reads_and_errors(location: Location) {
    let db = open(&location).await;
    let mut write = db.begin();
    write.statements.push(Statement::raw(
        "CREATE TABLE scores (id BIGINT PRIMARY KEY, score DOUBLE PRECISION CHECK (score > 0), note TEXT)",
    ));
    db.commit(write).await.unwrap();

    let score = |id: i64, score: f64| insert([(Scores::Id, val(id)), (Scores::Score, val(score))]);
    let insert_both = async |first, second| {
        let mut write = db.begin();
        write.add(&first);
        write.add(&second);
        db.commit(write).await
    };
    let fenced_by = async |id: i64| {
        let mut write = db.begin();
        write.add(&score(id + 100, 1.0));
        write.require(&select([Scores::Id], is(Scores::Id, id)));
        db.commit(write).await
    };
    insert_both(score(1, 1500.25), score(2, 0.06)).await.unwrap();

    // Together, so that SQLite has them in one batch.
    let (duplicate, constraint, mistaken, fenced, allowed) = tokio::join!(
        insert_both(score(3, 1.0), score(1, 1.0)),
        insert_both(score(4, 1.0), score(5, -1.0)),
        insert_both(score(6, 1.0), insert([(Scores::Missing, val(1_i64))])),
        fenced_by(9),
        fenced_by(1),
    );
    assert!(matches!(duplicate, Err(Error::Duplicate(_))), "{duplicate:?}");
    assert!(matches!(constraint, Err(Error::Constraint(_))), "{constraint:?}");
    assert!(matches!(mistaken, Err(Error::Query(_))), "{mistaken:?}");
    assert!(matches!(fenced, Err(Error::Fenced)), "{fenced:?}");
    allowed.unwrap();
    assert!(db.is_writable().await);

    let all = select_all([Scores::Id, Scores::Score, Scores::Note]).order_by_expr(col(Scores::Id), Order::Asc).take();
    assert_eq!(db.fetch_values::<i64>(&all, Scores::Id).await.unwrap(), [1, 2, 101]);
    assert_eq!(db.fetch_values::<f64>(&all, Scores::Score).await.unwrap(), [1500.25, 0.06, 1.0]);
    assert_eq!(db.fetch_values::<Option<String>>(&all, Scores::Note).await.unwrap(), [None, None, None]);
    let as_text = db.fetch_values::<String>(&all, Scores::Score).await;
    assert!(matches!(&as_text, Err(Error::Unreadable { column, .. }) if column == "scores.score"), "{as_text:?}");
    let missing = db.exists(&select_all([Scores::Missing])).await.unwrap_err();
    assert!(missing.is_bug() && describe(&missing).contains("missing"), "{missing:?}");
}

#[tokio::test]
async fn sqlite_writes_are_atomic_columns_typed_and_errors_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    check_writes_reads_and_errors(Location::File(folder.path().join("test.db"))).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; scripts/test --all runs this"]
async fn postgres_writes_are_atomic_columns_typed_and_errors_told_apart() {
    let postgres = services::Postgres::start().await;
    check_writes_reads_and_errors(Location::Url(postgres.url())).await;
}

/// One line for each column, unique key, other index and reference.
const SQLITE_SCHEMA: &str = "
    WITH t AS (SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%')
    SELECT t.name || ' column ' || c.name || ' ' || lower(c.type) || iif(c.\"notnull\" OR c.pk, ' required', '')
    FROM t, pragma_table_info(t.name) c
    UNION ALL
    SELECT t.name || ' primary key ' || group_concat(c.name, ',' ORDER BY c.pk)
    FROM t, pragma_table_info(t.name) c WHERE c.pk GROUP BY t.name
    UNION ALL
    SELECT t.name || iif(i.\"unique\", ' unique ', ' index ') || group_concat(c.name, ',' ORDER BY c.seqno)
        || iif(i.partial, ' partial', '')
    FROM t, pragma_index_list(t.name) i, pragma_index_info(i.name) c WHERE i.origin <> 'pk' GROUP BY i.name
    UNION ALL
    SELECT t.name || ' reference ' || k.\"from\" || ' to ' || k.\"table\" || ' ' || lower(k.on_delete)
    FROM t, pragma_foreign_key_list(t.name) k";

const POSTGRES_SCHEMA: &str = "
    WITH t AS (SELECT oid, relname FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace)
    SELECT relname || ' column ' || attname || ' '
        || CASE format_type(atttypid, NULL) WHEN 'bigint' THEN 'integer' WHEN 'double precision' THEN 'real'
            ELSE format_type(atttypid, NULL) END
        || CASE WHEN attnotnull THEN ' required' ELSE '' END
    FROM t JOIN pg_attribute ON attrelid = t.oid WHERE attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT relname || CASE WHEN indisprimary THEN ' primary key ' WHEN indisunique THEN ' unique ' ELSE ' index ' END
        || (SELECT string_agg(attname, ',' ORDER BY place) FROM unnest(indkey) WITH ORDINALITY AS k (number, place)
            JOIN pg_attribute ON attrelid = t.oid AND attnum = number)
        || CASE WHEN indpred IS NULL THEN '' ELSE ' partial' END
    FROM t JOIN pg_index ON indrelid = t.oid
    UNION ALL
    SELECT relname || ' reference ' || attname || ' to ' || confrelid::regclass || ' '
        || CASE confdeltype WHEN 'c' THEN 'cascade' WHEN 'n' THEN 'set null' ELSE 'no action' END
    FROM t JOIN pg_constraint ON conrelid = t.oid AND contype = 'f'
    JOIN pg_attribute ON attrelid = t.oid AND attnum = conkey[1]";

/// What only a cluster, `ingstr copy` or PostgreSQL's own migrations need.
const ONLY_IN_POSTGRES: [&str; 4] = ["nodes ", "rooms column owner ", "ingstr_copies ", "ingstr_migrations "];

#[tokio::test]
#[ignore = "needs PostgreSQL; scripts/test --all runs this"]
async fn postgres_and_sqlite_have_the_same_tables_columns_and_keys() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.db");
    let server = services::Postgres::start().await;
    let _migrated = [open(&Location::File(file.clone())).await, open(&Location::Url(server.url())).await];

    let connection = sqlite::open_for_reading(&file).unwrap();
    let mut statement = connection.prepare(SQLITE_SCHEMA).unwrap();
    let in_sqlite: BTreeSet<String> = statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let rows = server.connect().await.query(POSTGRES_SCHEMA, &[]).await.unwrap();
    let mut in_postgres: BTreeSet<String> = rows.iter().map(|row| row.get(0)).collect();
    in_postgres.retain(|line| !ONLY_IN_POSTGRES.iter().any(|start| line.starts_with(start)));

    for line in [
        "entries column rev integer required",
        "entries primary key room,rev",
        "members unique group_id,name partial",
        "chat reference room to rooms cascade",
    ] {
        assert!(in_sqlite.contains(line), "{line} is not in {in_sqlite:#?}");
    }
    let only_in_sqlite = Vec::from_iter(in_sqlite.difference(&in_postgres));
    let only_in_postgres = Vec::from_iter(in_postgres.difference(&in_sqlite));
    assert!(only_in_sqlite.is_empty() && only_in_postgres.is_empty(), "{only_in_sqlite:#?}\n{only_in_postgres:#?}");
}
