//! What every query relies on, on both databases.

#[allow(dead_code, unused_imports, reason = "the socket tests use the rest")]
#[path = "../../../tests/sockets/support/services/mod.rs"]
mod services;

use sea_query::{Expr, ExprTrait, InsertStatement, Order, Query};
use shared::{
    protocol::RoomId,
    room::{Fact, Header, Room, Setup},
};

use super::{write::Statement, *};

async fn with_scores_table(location: Location) -> Store {
    let store = Store::open(&location, LockMode::Exclusive).await.unwrap();
    let mut write = store.begin();
    write.statements.push(Statement::raw(
        "CREATE TABLE scores (id BIGINT PRIMARY KEY, score DOUBLE PRECISION CHECK (score > 0), note TEXT)",
    ));
    store.commit(write).await.unwrap();
    store
}

fn insert(id: i64, score: f64) -> InsertStatement {
    Query::insert().into_table("scores").columns(["id", "score"]).values_panic([id.into(), score.into()]).to_owned()
}

async fn check(store: Store) {
    let insert_both = async |first: InsertStatement, second: InsertStatement| {
        let mut write = store.begin();
        write.add(&first);
        write.add(&second);
        store.commit(write).await
    };
    let fenced_by = async |id: i64| {
        let mut write = store.begin();
        write.add(&insert(id + 100, 1.0));
        write.require(Query::select().column("id").from("scores").and_where(Expr::col("id").eq(id)));
        store.commit(write).await
    };
    assert_eq!(insert_both(insert(1, 1500.25), insert(2, 0.06)).await, Ok(()));
    // Together, so that SQLite has them in one batch.
    let (duplicate, constraint, fenced, allowed) = tokio::join!(
        insert_both(insert(3, 1.0), insert(1, 1.0)),
        insert_both(insert(4, 1.0), insert(5, -1.0)),
        fenced_by(9),
        fenced_by(1),
    );
    assert_eq!([duplicate, fenced, allowed], [Err(StoreError::Duplicate), Err(StoreError::Fenced), Ok(())]);
    assert!(matches!(constraint, Err(StoreError::Constraint(_))), "{constraint:?}");
    assert!(store.is_writable().await);

    let all = Query::select().columns(["id", "score", "note"]).from("scores").order_by("id", Order::Asc).take();
    let rows: Vec<(i64, f64, Option<String>)> = store.fetch_all(&all).await.unwrap();
    assert_eq!(rows, [(1, 1500.25, None), (2, 0.06, None), (101, 1.0, None)]);
    assert!(store.fetch_all::<(i64, String)>(&all).await.is_err(), "a float is not read as text");
}

#[tokio::test]
async fn sqlite_writes_are_atomic_columns_typed_and_errors_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    check(with_scores_table(Location::File(folder.path().join("test.db"))).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; scripts/test --all runs this"]
async fn postgres_writes_are_atomic_columns_typed_and_errors_told_apart() {
    let postgres = services::Postgres::start().await;
    check(with_scores_table(Location::Url(postgres.url())).await).await;
}

#[tokio::test]
async fn a_game_that_is_resumed_after_it_was_found_expired_is_not_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("test.db")), LockMode::Exclusive).await.unwrap();
    let request = serde_json::from_str(r#"{ "game": "chain" }"#).unwrap();
    let header = Header::new(Setup::new(request, &Default::default()).unwrap());
    let join = |name: &str| Fact::Joined { name: name.parse().unwrap(), key_hash: name.into(), start: None };
    let mut room = Room::from_header(header.clone());
    room.apply(join("Ada").into()).unwrap();
    let [resumed, abandoned]: [RoomId; 2] = ["2222222222", "3333333333"].map(|id| id.parse().unwrap());
    for id in [resumed, abandoned] {
        let entries = vec![join("Ada").into()];
        let draft = RoomDraft {
            header: header.clone(),
            entries,
            chat: vec![],
            seats: vec![],
            rematch_of: None,
            summary: room.summary(id),
        };
        store.create_room(&draft).await.unwrap();
    }
    let mut write = store.begin();
    write.add(Query::update().table("rooms").value("created_at", 0_i64));
    write.add(Query::update().table("entries").value("at", 0_i64));
    store.commit(write).await.unwrap();

    let expiry = Expiry::Unchanged(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1));
    let found = store.expired_rooms(expiry).await.unwrap();
    assert_eq!(found.len(), 2);
    store.append(resumed, &room.prepare(join("Bo").into()).unwrap(), None, None).await.unwrap();
    store.delete_expired(&found, expiry).await.unwrap();
    assert!(store.log(resumed).await.unwrap().is_some() && store.log(abandoned).await.unwrap().is_none());
}
