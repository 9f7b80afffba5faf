//! `ingstr play` and `ingstr watch`, through pipes.

use axum::{
    Json, Router,
    extract::{WebSocketUpgrade, ws::Message},
    routing::get,
};
use serde_json::{Value, json};
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};

use crate::support::*;

fn terminal(server: &Server, args: &[&str]) -> Program {
    Program::start(&mut ingstr(server.home(), args))
}

fn room_in(link: &str) -> &str {
    link.rsplit('/').next().unwrap()
}

#[tokio::test]
async fn a_whole_game_against_another_client_while_a_terminal_watches() {
    let server = Server::start("").await;
    let mut ada = terminal(&server, &["play", "--first", "0", "--option", r#"field=["QRATSE","DOG"]"#]);
    ada.write(&format!("{}\nAda\n", server.address())).await;
    let invite = ada.expect("Invite link: ").await;
    let mut eve = terminal(&server, &["watch", &invite]);
    eve.expect("Waiting for one more player").await;
    let mut bo = server.join(room_in(&invite), "\u{1b}[31mBo\u{202e}").await;

    ada.expect("[0]  Q  R  A  T  S  E").await;
    ada.expect("     0  1  2  3  4  5").await;
    ada.write("help concat\nsubstring 0\nreverse 7\nSUBSTRING 0 1 4\nreverse 2\nidentify 2\nend_turn\nend\n").await;
    for text in [
        "AB CD EF, concat 0 2",
        "Usage: substring id low high",
        "There is no string 7",
        "Ada claimed STAR",
        "when your turn comes",
    ] {
        ada.expect(text).await;
    }
    bo.play(bare("end")).await;
    bo.play(bare("end_turn")).await;
    for program in [&mut ada, &mut eve] {
        program.expect("Ada wins").await;
        let (status, output) = program.finish().await;
        assert!(status == 0 && output.contains("Ada: 4  STAR") && output.contains("Ada ended the turn"), "{output}");
        assert!(!output.contains(['\u{1b}', '\u{202e}']));
    }
}

#[tokio::test]
async fn two_scripts_play_a_chain_in_two_languages() {
    let server = Server::start("").await;
    let invite = format!("{}/r/{}", server.url, server.create(json!({ "game": "chain", "first": 0 })).await);
    let mut ada = terminal(&server, &["play", &invite, "--name", "Ada"]);
    ada.expect("Waiting").await;
    let mut bo = Program::start(ingstr(server.home(), &["play", &invite, "--name", "Бо"]).env("LANG", "ru_RU.UTF-8"));
    ada.write("конь\nсон\n").await;
    bo.write("нос\nнос\n!exit\n").await;
    for text in ["Слово «нос» уже было.", "конь → нос → сон", "Побеждает Ada"] {
        bo.expect(text).await;
    }
    ada.expect("Ada wins").await;
}

#[tokio::test]
async fn started_again_it_gets_its_seat_back() {
    let server = Server::start("").await;
    let play =
        async |args: &[&str], input| run(ingstr(server.home(), &["play", "--name", "Ada"]).args(args), input).await.1;
    let first = play(&[&server.url, "--game", "chain", "--first", "0"], "").await;
    let invite = first.lines().find_map(|line| line.strip_prefix("Invite link: ")).unwrap();
    let mut bo = server.join(room_in(invite), "Bo").await;
    let against_a_bot = play(&[&server.url, "--bot", "easy"], "resign\n").await;
    assert!(against_a_bot.contains("Snip wins"), "{against_a_bot}");
    assert!(play(&[&server.url], "apple\n").await.contains("Ada: apple"));
    bo.play(word("echo")).await;
    assert!(play(&[invite], "owl\n").await.contains("Bo: echo"));
    assert_eq!(server.snapshot(room_in(invite)).await["state"]["counts"], json!([2, 1]));

    let other = play(&[&server.url, "--new"], "").await;
    assert!(other.contains("Invite link: ") && !other.contains(invite));
    let moved = format!("{invite}#seat={}", key_of("Bo"));
    assert!(run(&mut ingstr(server.home(), &["play", &moved]), "lamp\n").await.1.contains("Bo: lamp"));
    terminal(&server, &["play", invite, "--name", "Cy"]).expect("so you are watching").await;
}

#[tokio::test]
async fn a_terminal_and_a_browser_become_one_player_in_either_direction() {
    let server = Server::start("").await;
    let ingstr = async |args: &[&str], input| run(ingstr(server.home(), args).args(["--name", "Ada"]), input).await.1;
    let play = async || ingstr(&["play", &server.url, "--game", "chain", "--players", "1"], "apple\n!exit\n").await;
    play().await;
    let browser = server.player("Ada L").await;
    let code = server.ok(&browser, "POST me/link", json!({})).await["code"].take();
    let link = format!("{}/link#{}", server.url, code.as_str().unwrap());
    assert!(ingstr(&["link", &link], "").await.contains("now count"));
    assert!(ingstr(&["link", &link], "").await.contains("no longer works"));
    play().await;
    assert_eq!(server.read(&browser, "me/profile").await["games"]["chain"]["played"], 2);

    let printed = ingstr(&["link", &server.url], "").await;
    let code = printed.trim_end().rsplit_once("/link#").unwrap().1;
    assert_eq!(server.post("/api/players/sign-in", json!({ "code": code })).await.1["player"], browser.id);
}

#[tokio::test]
async fn it_reconnects_and_plays_what_was_typed_meanwhile() {
    let mut server = Server::start("").await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let front = listener.local_addr().unwrap().to_string();
    let (point_at, backend) = watch::channel(server.address().to_owned());
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let address = backend.borrow().clone();
            tokio::spawn(async move { copy_bidirectional(&mut near, &mut TcpStream::connect(address).await?).await });
        }
    });
    let mut ada = terminal(&server, &["play", &front, "--name", "Ada", "--game", "chain", "--players", "1"]);
    ada.write("apple\n").await;
    ada.expect("Ada: apple").await;
    server.stop(rustix::process::Signal::TERM).await;
    ada.expect("Connection lost").await;
    ada.write("echo\n!exit\n").await;
    server.resume().await;
    point_at.send_replace(server.address().to_owned());
    ada.expect("apple → echo").await;
}

#[tokio::test]
async fn the_first_holder_of_a_seat_revokes_a_petitioned_key_and_its_terminal_forgets_it() {
    let server = Server::start("--reclaim-after 10ms --rate-limits off").await;
    let (room, ada, mut bo) = server.duel(ingstr_with("CAT DOG")).await;
    drop(ada);
    let ask =
        async || server.post(&format!("/api/rooms/{room}/petitions"), json!({ "seat": 0, "key": key_of("Cy") })).await;
    until("the wait to pass", async || ask().await.0 == 202).await;
    bo.send(json!({ "type": "vote", "code": ask().await.1["code"], "agree": true })).await;
    bo.wait_for_event("seat_restored").await;

    let play = |name| terminal(&server, &["play", &format!("{}/r/{room}#seat={}", server.url, key_of(name))]);
    let saved_seats = || std::fs::read_dir(server.home().join(".local/share/ingstr/seats")).unwrap().count();
    let mut cy = play("Cy");
    cy.expect("Your turn").await;
    cy.write("/revoke\n").await;
    cy.expect("that first took this seat").await;
    let mut ada = play("Ada");
    ada.expect("type /revoke").await;
    assert_eq!(saved_seats(), 2);
    ada.write("/revoke\n").await;
    ada.expect("Ada has shut out").await;
    cy.expect("has taken it back").await;
    assert_eq!(cy.finish().await.0, 1);
    assert_eq!(saved_seats(), 1);
}

#[tokio::test]
async fn mistakes_are_named() {
    let mut server = Server::start("").await;
    let url = server.url.clone();
    let (no_room, wrong_path) = (format!("{url}/r/bcdfghjkmn"), format!("{url}/elsewhere"));
    for (args, cause) in [
        (["play", "two words", "--name", "Ada"].as_slice(), "neither a server address"),
        (&["play", &no_room, "--name", "Ada"], "no such room"),
        (&["play", &wrong_path, "--name", "Ada"], "does not answer as an ingstr server"),
        (&["play", &url, "--name", "Ada", "--players", "9"], "from 1 to 4"),
        (&["play", &url], "no answer to “Your name”"),
        (&["watch", &url], "names no room"),
    ] {
        let (status, output) = run(&mut ingstr(server.home(), args), "").await;
        assert!(status == 1 && output.contains(cause), "{output}");
    }
    server.stop(rustix::process::Signal::TERM).await;
    assert!(
        run(&mut ingstr(server.home(), &["watch", "127.0.0.1:1/r/bcdfghjkmn"]), "").await.1.contains("cannot reach")
    );
}

/// A stand-in for a later release of the server. It sends these frames to each spectator, and keeps the socket open.
/// Returns a link to its room.
async fn later_server(server: &Server, frames: Vec<String>) -> String {
    let (_, info) = server.get("/api/server").await;
    let watch = async move |upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(async move |mut socket| {
            for frame in frames {
                socket.send(Message::text(frame)).await.unwrap();
            }
            while socket.recv().await.is_some() {}
        })
    };
    let routes = Router::new().route("/api/server", get(Json(info))).route("/ws/{room}/watch", get(watch));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let link = format!("http://{}/r/bcdfghjkmn", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, routes).into_future());
    link
}

async fn snapshot_frame(server: &Server) -> Value {
    let room = server.create(json!({ "game": "chain" })).await;
    let mut snapshot = server.snapshot(&room).await;
    snapshot["type"] = json!("snapshot");
    snapshot
}

#[tokio::test]
async fn a_room_with_an_unknown_field_is_shown() {
    let server = Server::start("").await;
    let mut snapshot = snapshot_frame(&server).await;
    snapshot["from_a_later_release"] = json!(true);
    let link = later_server(&server, vec![snapshot.to_string()]).await;
    terminal(&server, &["watch", &link]).expect("Waiting for").await;
}

#[tokio::test]
async fn an_unreadable_snapshot_is_reported_in_either_language() {
    let server = Server::start("").await;
    let link = later_server(&server, vec![json!({ "type": "snapshot", "rev": "soon" }).to_string()]).await;
    for (language, cause) in [("en", "cannot read"), ("ru", "не может прочитать")] {
        let (status, output) = run(&mut ingstr(server.home(), &["watch", &link, "--lang", language]), "").await;
        assert!(status == 1 && output.contains(cause), "{output}");
    }
}

#[tokio::test]
async fn an_unreadable_frame_is_reported_and_the_next_is_still_shown() {
    let server = Server::start("").await;
    let chat = json!({ "type": "chat", "seat": 0, "text": "still here" });
    let frames = vec![snapshot_frame(&server).await.to_string(), "not JSON".to_owned(), chat.to_string()];
    let link = later_server(&server, frames).await;
    let mut eve = terminal(&server, &["watch", &link]);
    eve.expect("cannot read").await;
    eve.expect("still here").await;
}

#[tokio::test]
async fn a_puzzle_is_cleared_by_typed_pulls() {
    let server = Server::start("").await;
    let args = ["play", &server.url, "--name", "Ada", "--game", "puzzle", "--option", "level=1"];
    let (_, printed) = run(&mut ingstr(server.home(), &args), "pull 0 1\nhint 1\npull 1 3\npull 0 2\n").await;
    for text in ["D  C  A  T  O  G", "DC is not one of the words", "D__", "CAT is out", "DOG is out", "🟩🟨"] {
        assert!(printed.contains(text), "{text} is not in {printed}");
    }
}
