//! Which names and words a group allows, and where a member's name shows.

use serde_json::{Value, json};

use crate::support::{Server, for_both, points_by_name, text, until, with, word};

for_both!(
    coarse_words_are_refused_in_a_group_unless_its_host_allows_them,
    a_new_name_or_a_removal_reaches_every_game,
    a_list_is_replaced_only_when_that_is_asked_for
);

#[tokio::test]
async fn a_coarse_name_is_refused_everywhere_but_a_host_can_give_any() {
    let server = Server::start("").await;
    let group = server.group(&["Ada"]).await;
    let ada = &group.members[0];
    let newcomer = server.player("Bo").await;
    let name = json!({ "name": "Sh1thead" });
    for route in ["POST players", "PATCH me", "POST groups"] {
        assert_eq!(server.outcome(ada, route, name.clone()).await, "400 blocked_name", "{route}");
    }
    let join = with(name, json!({ "code": group.code }));
    assert_eq!(server.outcome(&newcomer, "POST groups/join", join).await, "400 blocked_name");
    let mut seat = server.socket(&server.create(json!({ "game": "chain" })).await, "play").await;
    seat.send(json!({ "type": "join", "name": "Bitch", "key": "k".repeat(16) })).await;
    assert_eq!(
        [seat.next().await, server.seek("Bitch").await.next().await].map(|frame| text(&frame["code"])),
        ["blocked_word"; 2]
    );

    server
        .ok(&group.host, &format!("PATCH groups/{}/members/{}", group.id, ada.id), json!({ "name": "Ada Butt" }))
        .await;
    let event = server.event(&group, json!({ "format": "sprint" })).await;
    server.direct(&group, &event, "rounds").await;
    assert_eq!(server.sit_in(&event, ada).await.last("snapshot")["seats"][0]["name"], "Ada Butt");
}

#[tokio::test]
async fn a_name_that_only_looks_like_another_gets_a_number() {
    let server = Server::start("").await;
    let group = server.group(&[]).await;
    for (number, name) in (2..).zip(["Teacher\u{200b}", "Teach\u{fe0f}er", "Теаcher", "Ｔeacher \u{3164}", "TEACHER"])
    {
        let member = server.new_member(&group, name).await;
        let given = text(&server.read(&member, &format!("groups/{}", group.id)).await["you"]["name"]);
        assert!(given.ends_with(&format!(" ({number})")), "{given}");
    }
}

#[tokio::test]
async fn a_host_s_list_passes_only_the_operator_s_block_list_outside_public_rooms() {
    let server = Server::with("--block-words blocked.txt").file("blocked.txt", "turnip\n").start().await;
    let request = server.request(reqwest::Method::POST, "/api/word-lists/read").body("black - negro\nturnip - nabo\n");
    let (_, read) = Server::answer(request).await;
    assert_eq!(read["words"], json!([{ "word": "black", "written": "black", "meaning": "negro" }]));
    let room = json!({ "game": "ingstr", "words": ["black"], "meanings": { "black": "negro" } });
    assert_eq!(server.try_create(&room).await.0, 201);
    assert_eq!(server.try_create(&with(room, json!({ "public": true }))).await.1["code"], "bad_word");
}

async fn coarse_words_are_refused_in_a_group_unless_its_host_allows_them(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Ada"]).await;
    let event = server.event(&group, json!({ "format": "party", "bots": ["easy"], "turn_seconds": 600 })).await;
    server.direct(&group, &event, "rounds").await;
    let mut ada = server.sit_in(&event, &group.members[0]).await;
    assert_eq!([ada.say("oh shit").await, ada.attempt(word("shit")).await], ["coarse_word"; 2]);
    server.ok(&group.host, &format!("PATCH groups/{}", group.id), json!({ "coarse_words": true })).await;
    assert_eq!(ada.say("oh shit").await, "chat");
    assert!(["accepted", "not_your_turn"].contains(&&*ada.attempt(word("shit")).await));

    let (_, mut among_friends) = server.solo(json!({ "game": "chain" })).await;
    assert_eq!([among_friends.say("oh shit").await, among_friends.attempt(word("shit")).await], ["chat", "accepted"]);
}

async fn a_new_name_or_a_removal_reaches_every_game(database: &str) {
    let server = Server::start(&format!("{database} --rate-limits off")).await;
    let group = server.group(&["Ada", "Bo", "Rude"]).await;
    let [ada, _, rude] = &group.members[..] else { unreachable!() };
    let event = server.event(&group, json!({ "format": "party", "turn_seconds": 600 })).await;
    server.direct(&group, &event, "rounds").await;
    let oldest = format!("rooms/{}/replay", server.room_in(&event, ada).await);
    for _ in 0..22 {
        server.direct(&group, &event, "end-round").await;
        server.direct(&group, &event, "rounds").await;
    }
    let mut seat = server.sit_in(&event, ada).await;
    let (_, mut screen) = server.big_screen(&group).await;
    let has = |frame: &Value, name: &str| frame.to_string().contains(name);
    let member = format!("groups/{}/members/{}", group.id, rude.id);

    server.ok(&group.host, &format!("PATCH {member}"), json!({ "name": "Rudolf" })).await;
    assert!(!has(&seat.wait_until(|frame| has(frame, "Rudolf")).await, "Rude"));
    screen.wait_until(|frame| has(&frame["games"], "Rudolf") && !has(frame, "Rude")).await;

    server.ok(&group.host, &format!("DELETE {member}"), Value::Null).await;
    seat.wait_until(|frame| frame["type"] == "presence" && !has(frame, "Rud")).await;
    screen.wait_until(|frame| frame["type"] == "event" && !has(frame, "Rud")).await;
    until("the oldest game to lose the name", async || !has(&server.read(ada, &oldest).await, "Rud")).await;
    assert_eq!(server.outcome(rude, &format!("GET {event}"), Value::Null).await, "404 member_removed");

    server.new_member(&group, "Rudolf").await;
    server.ok(&group.host, &format!("PATCH {member}"), json!({ "role": "member" })).await;
    let standings = points_by_name(&server.read(ada, &event).await);
    assert_eq!(standings, ["1 Ada 0", "1 Bo 0", "1 Rudolf (2) 0", "1 Rudolf 0"]);
}

async fn a_list_is_replaced_only_when_that_is_asked_for(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&[]).await;
    let save = async |word: &str, if_taken: &str| {
        let list = json!({ "name": "Pets", "words": [{ "word": word }], "if_taken": if_taken });
        let (_, answer) = server.call(&group.host, &format!("POST groups/{}/lists", group.id), list).await;
        text(answer.get("code").unwrap_or(&answer["name"]))
    };
    assert_eq!([save("cat", "refuse").await, save("dog", "refuse").await], ["Pets", "list_name_taken"]);
    assert_eq!([save("dog", "number").await, save("dog", "number").await], ["Pets (2)"; 2]);
    assert_eq!([save("rat", "replace").await, save("cat", "number").await], ["Pets", "Pets (3)"]);
}
