//! `ingstr rooms`, and how long games are kept.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn rooms_are_listed_closed_and_deleted_under_a_running_server() {
    let server = Server::start("").await;
    let rooms = async |words: &[&str]| run(&mut ingstr(server.home(), &[&["rooms"], words].concat()), "").await;
    let (room, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    let waiting = server.create(json!({ "game": "chain" })).await;
    let (status, listing) = rooms(&["list", "--phase", "playing"]).await;
    assert!(
        status == 0 && listing.starts_with(&room) && listing.ends_with("\tingstr\tplaying\t2\tAda, Bo\n"),
        "{listing}"
    );

    assert_eq!(rooms(&["close", &room.to_uppercase(), &waiting]).await.0, 0);
    ada.wait_for_close().await;
    assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": [], "reason": "stopped" }));
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.attempt(bare("rematch")).await, "no_rematch");

    assert_eq!(rooms(&["delete", &format!("{}/r/{room}/watch", server.url)]).await.0, 0);
    ada.wait_for_close().await;
    assert_eq!(server.get(&format!("/api/rooms/{room}")).await.0, 404);
    assert_eq!(rooms(&["delete", &room]).await, (1, format!("ingstr: there is no room {room}\n")));
    assert!(rooms(&["list", "--database", "typo.db"]).await.1.contains("there is none there"));
}

#[tokio::test]
async fn old_games_are_deleted_unless_someone_is_there() {
    let server = Server::start("--keep-games 200ms --idle-after 10ms").await;
    let (kept, _ada) = server.solo(solo_chain()).await;
    let (old, bo) = server.solo(solo_chain()).await;
    drop(bo);
    let listing = async || run(&mut ingstr(server.home(), &["rooms", "list"]), "").await.1;
    until("the old game to go", async || !listing().await.contains(&old)).await;
    assert!(listing().await.contains(&kept));
}
