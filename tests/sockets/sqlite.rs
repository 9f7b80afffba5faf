use std::fs;

use futures_util::{StreamExt, stream};
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_thousand_unjoined_rooms_expire_and_the_others_stay() {
    let mut server = Server::start("--rate-limits off").await;
    let (finished, mut ada, _) = server.duel(ingstr_with("ABC")).await;
    ada.play(bare("resign")).await;
    let waiting = server.create(ingstr_with("ABC")).await;
    server.join(&waiting, "Ada").await;
    let unjoined: Vec<String> =
        stream::iter(0..1000).map(|_| server.create(solo_chain())).buffer_unordered(16).collect().await;

    server.set_flags("--expire-after 50ms --idle-after 10ms");
    server.crash_and_resume().await;
    until("expiry", async || server.metric("rooms_expired_total").await == 1000).await;
    assert_eq!(server.get(&format!("/api/rooms/{}", unjoined[999])).await.0, 404);
    let stored: i64 = Connection::open(server.database())
        .unwrap()
        .query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
        .unwrap();
    assert_eq!(stored, 2);
    assert_eq!(
        [&server.snapshot(&finished).await["phase"], &server.snapshot(&waiting).await["phase"]],
        ["over", "waiting"]
    );
}

#[tokio::test]
async fn an_idle_room_leaves_memory_and_comes_back() {
    let server = Server::start("--idle-after 10ms").await;
    let (room, mut ada, bo) = server.duel(ingstr_with("CAT XYZ")).await;
    let state = ada.play(identify(0)).await["state"].take();
    assert_eq!(server.metric("rooms").await, 1);
    drop((ada, bo));
    until("the room to leave", async || server.metric("rooms").await == 0).await;
    assert_eq!(server.join(&room, "Bo").await.last("snapshot")["state"], state);
}

/// While `obstacle` lasts, nothing can be written.
async fn check_outage<T>(server: &mut Server, obstacle: impl FnOnce(&Server) -> T, clear: impl FnOnce(&Server, T)) {
    let (room, mut ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    let before = server.snapshot(&room).await;
    let obstacle = obstacle(server);
    let flip = json!({ "type": "command", "id": "flip", "command": reverse(0) });
    ada.send(flip.clone()).await;
    assert_eq!(ada.next().await["code"], "storage_unavailable");
    assert_eq!([server.try_create(&solo_chain()).await.0, server.get("/healthz").await.0], [503, 503]);
    assert_eq!(server.snapshot(&room).await, before);

    clear(server, obstacle);
    assert_eq!(server.get("/healthz").await.0, 200);
    ada.send(flip).await;
    assert_eq!(bo.next().await["state"]["field"], json!(["CBA"]));
    server.crash_and_resume().await;
    assert_eq!(server.snapshot(&room).await["rev"], 3);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_that_takes_no_bytes_refuses_moves_until_it_clears() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let limit = |server: &Server, bytes| {
        prlimit(Some(server.program.pid()), Resource::Fsize, Rlimit { current: bytes, ..getrlimit(Resource::Fsize) })
            .unwrap()
    };
    check_outage(
        &mut Server::start("").await,
        |server| limit(server, Some(0)),
        |server, old| _ = limit(server, old.current),
    )
    .await;
}

#[tokio::test]
async fn a_database_that_can_only_be_read_refuses_moves_until_it_clears() {
    let lock = |server: &Server| {
        Connection::open(server.database()).inspect(|db| db.execute_batch("BEGIN IMMEDIATE").unwrap())
    };
    check_outage(&mut Server::start("").await, lock, |_, db| drop(db)).await;
}

#[tokio::test]
async fn a_file_that_is_not_this_releases_database_is_refused_untouched() {
    let mut donor = Server::start("").await;
    donor.stop(Signal::TERM).await;
    let altered = |sql| {
        Connection::open(donor.database()).unwrap().execute_batch(sql).unwrap();
        fs::read(donor.database()).unwrap()
    };
    for (content, cause) in [
        (altered("PRAGMA user_version = 99"), "written by a newer ingstr"),
        (altered("PRAGMA application_id = 0"), "another program's database"),
        (b"my thesis".repeat(100), "not a database"),
        (b"x".to_vec(), "not a database"),
    ] {
        let builder = Server::with("--database given.db").file("given.db", &content);
        assert!(builder.startup_error().await.contains(cause));
        assert_eq!(fs::read(builder.home().join("given.db")).unwrap(), content);
        assert_eq!(fs::read_dir(builder.home()).unwrap().count(), 1);
    }
}

#[tokio::test]
async fn two_servers_cannot_share_a_database() {
    let first = Server::start("").await;
    let second = Server::with(&format!("--database {}", first.database().display()));
    assert!(second.startup_error().await.contains("another ingstr is serving it"));
}

#[tokio::test]
async fn a_log_that_cannot_be_replayed_sets_only_its_room_aside() {
    let mut server = Server::start("").await;
    let damages = [
        "UPDATE entries SET entry = 'x' WHERE room = ? AND rev = 3",
        "UPDATE entries SET entry = json_set(entry, '$.seat', 7) WHERE room = ? AND rev = 3",
        "DELETE FROM entries WHERE room = ? AND rev = 1",
        "UPDATE rooms SET header = json_set(header, '$.rules', 99) WHERE id = ?",
    ];
    let mut rooms = Vec::new();
    for _ in 0..=damages.len() {
        let (room, mut ada, _) = server.duel(ingstr_with("ABC")).await;
        ada.play(reverse(0)).await;
        rooms.push(room);
    }
    server.stop(Signal::TERM).await;
    for (damage, room) in damages.iter().zip(&rooms) {
        assert_eq!(Connection::open(server.database()).unwrap().execute(damage, [room]), Ok(1));
    }
    server.resume().await;
    assert_eq!(server.snapshot(&rooms.pop().unwrap()).await["rev"], 3);
    for room in rooms {
        assert_eq!(server.get(&format!("/api/rooms/{room}")).await.0, 500);
        assert_eq!(server.socket(&room, "play").await.next().await["code"], "room_damaged");
    }
}

#[tokio::test]
async fn sigterm_closes_sockets_in_good_order_and_leaves_one_file() {
    let mut server = Server::start("").await;
    let (room, mut ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    let (mut eve, mut unjoined) = (server.watch(&room).await, server.socket(&room, "play").await);
    let closing =
        futures_util::future::join_all([&mut ada, &mut bo, &mut eve, &mut unjoined].map(Client::wait_for_close));
    assert_eq!(tokio::join!(server.stop(Signal::TERM), closing), (0, vec![Some(1001); 4]));
    assert!(!server.database().with_extension("db-wal").exists());
}

#[tokio::test]
async fn a_backup_made_during_play_is_whole() {
    let server = Server::start("--rate-limits off").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    ada.play(word(&nth_word(0))).await;
    let back_up = async || run(&mut ingstr(server.home(), &["backup", "copy.db"]), "").await;
    let play_on = async {
        for number in 1.. {
            ada.play(word(&nth_word(number))).await;
        }
    };
    tokio::select! {
        outcome = back_up() => assert_eq!(outcome, (0, "Wrote copy.db (rooms: 1).\n".into())),
        () = play_on => unreachable!(),
    }
    let copy = fs::read(server.home().join("copy.db")).unwrap();
    assert_eq!(back_up().await, (1, "ingstr: copy.db exists already; choose a new name\n".into()));
    let restored = Server::with("--database copy.db").file("copy.db", copy).start().await;
    restored.join(&room, "Ada").await.play(word("again")).await;
    assert_eq!(restored.snapshot(&room).await["history"][0]["word"], nth_word(0));

    let (status, output) = run(&mut ingstr(server.home(), &["backup", "new.db", "--database", "typo.db"]), "").await;
    assert!(status == 1 && output.contains("there is no database at") && !server.home().join("typo.db").exists());
}

#[tokio::test]
async fn backups_into_a_folder_are_dated_and_only_the_last_ones_stay() {
    let server = Server::start("").await;
    let folder = server.home().join("backups");
    let back_up = async || run(&mut ingstr(server.home(), &["backup", "backups", "--keep", "2"]), "").await;
    assert_eq!(back_up().await, (1, "ingstr: backups is not a folder; make it first\n".into()));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("ingstr-before-the-upgrade.db"), "not dated").unwrap();

    let (room, mut ada) = server.solo(solo_chain()).await;
    for number in 0..3 {
        ada.play(word(&nth_word(number))).await;
        assert_eq!(back_up().await.0, 0);
    }
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let [second, third, other] = &files[..] else { panic!("{files:?}") };
    assert_eq!(fs::read_to_string(other).unwrap(), "not dated");
    for (file, words) in [(second, 2), (third, 3)] {
        let restored = Server::with("--database copy.db").file("copy.db", fs::read(file).unwrap()).start().await;
        assert_eq!(restored.snapshot(&room).await["history"].as_array().unwrap().len(), words);
    }
}

#[tokio::test]
async fn rotating_backups_spares_the_new_one_and_the_database() {
    let [database, from_a_wrong_clock] = ["ingstr-2001-01-01T00_00_00.000Z.db", "ingstr-2999-01-01T00_00_00.000Z.db"];
    let server = Server::with(&format!("--database {database}")).file(from_a_wrong_clock, "").start().await;
    let arguments = ["backup", ".", "--keep", "1", "--database", database];
    let (status, output) = run(&mut ingstr(server.home(), &arguments), "").await;
    assert_eq!(status, 0, "{output}");
    let deleted: Vec<&str> = output.lines().filter(|line| line.starts_with("Deleted")).collect();
    assert_eq!(deleted, [format!("Deleted ./{from_a_wrong_clock}.")]);
}
