//! Oxford as referee, against a loopback imitation.

use std::time::{Duration, SystemTime};

use axum::{
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

/// What becomes of `identify` when Oxford gives this reply: the event, or the code of the refusal.
async fn ruling(server: &Server, oxford: &mut MockOxford, reply: Response) -> String {
    let (room, mut ada) = server.solo(ingstr_with("CAT XYZ")).await;
    let id = ada.begin(identify(0)).await;
    oxford.call().await.answer(reply);
    let (answer, after) = (ada.answer_to(&id).await, server.snapshot(&room).await);
    assert_eq!(after["state"]["turn"]["commands_left"], if answer["type"] == "accepted" { 2 } else { 3 });
    answer.get("code").unwrap_or(&after["history"][0]["type"]).as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_verdict_is_asked_for_once_and_replayed_from_the_log() {
    let mut oxford = MockOxford::start().await;
    let mut server = oxford.referee("--log trace").start().await;
    let (room, mut ada) = server.solo(ingstr_with("CAFÉS XYZ")).await;
    assert_eq!(ada.last("snapshot")["referee"]["kind"], "oxford");
    ada.begin(identify(0)).await;
    let call = oxford.call().await;
    assert_eq!(call.uri, "/api/v2/words/en-gb?q=caf%C3%A9s");
    assert_eq!([&call.headers["app_id"], &call.headers["app_key"]], [MockOxford::APP_ID, MockOxford::APP_KEY]);
    call.answer(Reply::word());
    ada.wait_for("accepted").await;
    assert_eq!(
        ruling(&server, &mut oxford, (StatusCode::FORBIDDEN, MockOxford::APP_KEY).into_response()).await,
        "dictionary_unavailable"
    );

    let shown = json!([ada.received, server.get("/api/server").await.1, server.get("/metrics").await.1]);
    server.stop(Signal::TERM).await;
    let everything = format!("{shown}{}", server.program.output());
    assert!(
        everything.contains("check the credentials")
            && !everything.contains(MockOxford::APP_ID)
            && !everything.contains(MockOxford::APP_KEY)
    );
    server.resume().await;
    assert_eq!(server.snapshot(&room).await["state"]["inventories"], json!([["CAFÉS"]]));
    assert!(oxford.has_no_call());
}

#[tokio::test]
async fn only_404_means_not_a_word() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    assert_eq!(ruling(&server, &mut oxford, Reply::status(404)).await, "word_missed");
    let statuses = [204, 400, 401, 403, 414, 429, 500, 502, 503, 504].map(Reply::status);
    let huge = format!(r#"{{"results":[{{"lexicalEntries":[{{}}]}}],"pad":"{}"}}"#, "x".repeat(3 << 20));
    let garbled = ["", "<html>", r#"{"results":[{"lex"#, r#"{"results":7}"#, r#"{"error":"?"}"#, "[[]]", &huge];
    for reply in statuses.into_iter().chain(garbled.map(|body| body.to_owned().into_response())) {
        let case = format!("{reply:?}");
        assert_eq!(ruling(&server, &mut oxford, reply).await, "dictionary_unavailable", "{case}");
    }
}

#[tokio::test]
async fn a_word_needs_one_ordinary_reading() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    let category = |id| json!({ "lexicalCategory": { "id": id } });
    let feature = |id| json!({ "grammaticalFeatures": [{ "id": id, "text": "", "type": "" }] });
    for (readings, counts) in [
        (json!([with(category("noun"), feature("plural"))]), true),
        (json!([{}]), true),
        (json!([feature("proper"), category("verb")]), true),
        (json!([{ "entries": [feature("proper"), {}] }]), true),
        (json!([with(category("noun"), feature("proper"))]), false),
        (json!([{ "entries": [feature("proper")] }]), false),
        (json!([with(category("residual"), feature("abbreviation"))]), false),
        (json!([category("prefix"), category("suffix"), category("combiningForm")]), false),
        (json!([]), false),
        (json!(null), false),
    ] {
        let expected = if counts { "word_claimed" } else { "word_missed" };
        assert_eq!(ruling(&server, &mut oxford, Reply::readings(readings.clone())).await, expected, "{readings}");
    }
}

#[tokio::test]
async fn credentials_do_not_follow_a_redirect_elsewhere() {
    let (mut oxford, elsewhere) = (MockOxford::start().await, MockOxford::start().await);
    let server = oxford.referee("").start().await;
    assert_eq!(
        ruling(&server, &mut oxford, Redirect::temporary(&elsewhere.url).into_response()).await,
        "dictionary_unavailable"
    );
    assert!(elsewhere.has_no_call());
}

#[tokio::test]
async fn a_look_up_that_hangs_times_out_and_costs_no_clock_time() {
    let oxford = MockOxford::start().await;
    let server = oxford.referee("--oxford-timeout 1s").start().await;
    let (_, mut ada) = server.solo(with(ingstr_with("CAT"), json!({ "turn_seconds": 600 }))).await;
    assert_eq!(ada.attempt(identify(0)).await, "dictionary_unavailable");
    let [stopped, resumed] = [2, 3].map(|frame| ada.received[frame]["clock"].clone());
    assert_eq!([&stopped["running"], &resumed["running"]], [false, true]);
    assert!(stopped["left_ms"].as_u64().unwrap() - resumed["left_ms"].as_u64().unwrap() < 1000);
}

#[tokio::test]
async fn a_slow_look_up_holds_up_no_other_room_and_no_resignation() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    for resigner in 0..2 {
        let (_, ada, bo) = server.duel(ingstr_with("CAT XYZ")).await;
        let mut players = [ada, bo];
        let id = players[0].begin(identify(0)).await;
        let _hanging = oxford.call().await;
        assert_eq!(ruling(&server, &mut oxford, Reply::word()).await, "word_claimed");
        players[resigner].play(bare("resign")).await;
        assert_eq!(players[0].answer_to(&id).await["code"], "game_over");
    }
}

#[tokio::test]
async fn commands_behind_a_look_up_keep_their_order_and_apply_once() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    let (room, mut ada, mut bo) = server.duel(ingstr_with("CAT XYZ")).await;
    let claim = json!({ "type": "command", "id": "claim", "rev": 2, "command": identify(0) });
    ada.send(claim.clone()).await;
    let call = oxford.call().await;
    let mut ada = server.join(&room, "Ada").await;
    ada.send(claim).await;
    let flip = ada.begin(reverse(0)).await;
    bo.play(bare("end")).await;
    call.answer(Reply::word());
    assert_eq!([&ada.answer_to("claim").await["rev"], &ada.answer_to(&flip).await["rev"]], [4, 5]);
    assert_eq!(server.snapshot(&room).await["state"]["field"], json!(["ZYX"]));
    assert!(oxford.has_no_call());
}

#[tokio::test]
async fn eight_look_ups_run_at_once() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    let mut players = Vec::new();
    for _ in 0..9 {
        let (_, mut ada) = server.solo(with(ingstr_with("CAT"), json!({ "turn_seconds": 600 }))).await;
        ada.begin(identify(0)).await;
        ada.wait_for("clock").await;
        players.push(ada);
    }
    let mut calls = Vec::new();
    for _ in 0..8 {
        calls.push(oxford.call().await);
    }
    server.create(solo_chain()).await;
    assert!(oxford.has_no_call());
    calls.pop().unwrap().answer(Reply::word());
    oxford.call().await;
}

#[tokio::test]
async fn retry_after_is_respected() {
    let next_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_hours(1));
    for (pause, ends) in [("3600", false), (&next_hour, false), ("1", true)] {
        let mut oxford = MockOxford::start().await;
        let server = oxford.referee("").start().await;
        ruling(&server, &mut oxford, (StatusCode::TOO_MANY_REQUESTS, [("retry-after", pause)]).into_response()).await;
        let (_, mut ada) = server.solo(ingstr_with("CAT")).await;
        if ends {
            tokio::join!(until("the pause to end", async || ada.attempt(identify(0)).await == "accepted"), async {
                oxford.call().await.answer(Reply::word());
            });
        } else {
            assert_eq!(ada.attempt(identify(0)).await, "dictionary_unavailable");
        }
        assert!(oxford.has_no_call());
    }
}

#[tokio::test]
async fn the_daily_cap_outlives_a_restart() {
    let mut oxford = MockOxford::start().await;
    let mut server = oxford.referee("--oxford-daily-cap 2").start().await;
    for _ in 0..2 {
        assert_eq!(ruling(&server, &mut oxford, Reply::word()).await, "word_claimed");
        server.crash_and_resume().await;
    }
    assert_eq!(server.solo(ingstr_with("CAT")).await.1.attempt(identify(0)).await, "dictionary_unavailable");
    assert!(oxford.has_no_call());
}

#[tokio::test]
async fn the_fallback_judges_in_an_outage_and_says_so() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("--oxford-fallback").start().await;
    assert_eq!(ruling(&server, &mut oxford, Reply::status(404)).await, "word_missed");
    let (_, mut ada, mut bo) = server.duel(ingstr_with("CAT XYZ")).await;
    for event in ["word_claimed", "word_missed"] {
        ada.begin(identify(0)).await;
        oxford.call().await.answer(Reply::status(503));
        bo.wait_for_event(event).await;
        assert_eq!(bo.last("update")["events"][0], bare("referee_replaced"));
    }
}

#[tokio::test]
async fn the_operators_words_and_whole_list_rules_need_no_call() {
    let oxford = MockOxford::start().await;
    let server =
        oxford.referee("--add-words add --block-words block").file("add", "zzz").file("block", "cat").start().await;
    let (_, mut ada) = server.solo(ingstr_with("CAT ZZZ")).await;
    assert_eq!([ada.claims(0).await, ada.claims(1).await], [false, true]);
    let (_, mut ada) = server
        .solo(json!({ "game": "chain", "dictionary": "default", "options": { "no_dead_ends": true, "shortest": 3 } }))
        .await;
    ada.play(word("zzz")).await;
    assert!(oxford.has_no_call());
}

#[tokio::test]
async fn credentials_and_addresses_are_checked_at_start() {
    let mut oxford = MockOxford::start().await;
    let builder = |url: &str| Server::with(&format!("--dictionary oxford --oxford-url {url}"));
    let credited = |url| builder(url).env("APP_ID", "plain-id").env("APP_KEY", "plain-key");
    for (builder, cause) in [
        (builder(&oxford.url), "set OXFORD_APP_ID and OXFORD_APP_KEY"),
        (credited(&oxford.url).env("OXFORD_APP_ID", "x"), "OXFORD_APP_KEY is not set"),
        (credited(&oxford.url).env("APP_KEY", "a\nb"), "APP_KEY holds a control character"),
        (credited("https://od-api-sandbox.invalid/api/v2"), "only words that start with A"),
        (credited("https://dictionary.invalid/api/v1"), "must end in /api/v2"),
        (credited("http://dictionary.invalid/api/v2"), "in the clear"),
    ] {
        assert!(builder.startup_error().await.contains(cause), "{cause}");
    }
    let server = credited(&oxford.url).start().await;
    server.solo(ingstr_with("CAT")).await.1.begin(identify(0)).await;
    assert_eq!(oxford.call().await.headers["app_key"], "plain-key");

    // Without the flag they are not read, so even unusable ones do no harm.
    let server =
        Server::with(&format!("--oxford-url {}", oxford.url)).env("APP_ID", "a\nb").env("APP_KEY", "c").start().await;
    assert!(server.solo(ingstr_with("CAT")).await.1.claims(0).await && oxford.has_no_call());
}
