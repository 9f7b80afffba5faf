use serde_json::{Value, json};
use shared::games::interplayer::{Cell, Map};

use crate::support::{Game, setup};

/// Where a route ends on a map whose rows are separated by `/`, and its program; or `None` if it is blocked.
fn walk(map: &str, route: &str) -> Option<(usize, String)> {
    let rows: Vec<Vec<Cell>> =
        map.split(" / ").map(|row| row.split(' ').map(|cell| cell.parse().unwrap()).collect()).collect();
    let map = Map::try_from(rows).unwrap();
    let walker = map.walk(&route.parse().unwrap()).ok()?;
    Some((walker.at, map.program(&walker).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")))
}

#[test]
fn each_kind_of_cell() {
    for (map, route, end) in [
        ("@ a b", "RRLR", Some((2, "a b"))),
        ("@ # b", "R", None),
        (". . / @ .", "L", None),
        ("@ >> a", "RR", Some((2, "a"))),
        ("@ >> a", "RRL", None),
        ("@ # / >> a", "DR", Some((3, "a"))),
        ("@ # / >> a", "DU", None),
        ("@ ~ a", "RR", Some((2, "a"))),
        ("@ ~ a", "RRL", None),
        ("@ _ _ a b", "R", Some((3, "a"))),
        ("@ _ _ # b", "R", Some((2, ""))),
        ("@ _ _ <<", "R", Some((2, ""))),
        ("@ a b <x", "RRRLR", Some((3, "a"))),
        ("@ <x a", "RRL", Some((1, ""))),
        ("@ [a] # [a] b", "RR", Some((4, "b"))),
        ("@ [a] # [a] b", "RRL", Some((1, "b"))),
    ] {
        assert_eq!(walk(map, route), end.map(|(at, program)| (at, program.to_owned())), "{map}: {route}");
    }
}

#[test]
fn undone_steps_give_their_tokens_back_and_do_not_count() {
    let mut game = Game::new(json!({ "game": "interplayer" }));
    assert_eq!([game.refusal(0, "undo").code, game.refusal(0, "up").code], ["at_start", "blocked"]);
    assert_eq!(
        game.play(0, "right; R").state()["walkers"],
        json!([{ "route": "RR", "at": [2, 0], "program": ["output"] }])
    );
    assert_eq!(game.play(0, "undo").state()["walkers"][0]["program"], json!([]));
    assert_eq!(game.play(0, "run; restart; r; r; l; undo; r; move down; r").outcome(), Value::Null);
    let update = json!(game.attempt_after(0, 0, "run").unwrap());
    assert_eq!(update["events"][1], json!({ "type": "stage_cleared", "seat": 0, "steps": 5 }));
    assert_eq!(game.outcome(), json!({ "winners": [0], "reason": "cleared" }));
}

#[test]
fn a_race_is_on_copies_of_the_map_and_the_first_to_run_wins() {
    let mut game = Game::new(json!({ "game": "interplayer", "humans": 3, "options": { "stage": "double" } }));
    game.play(2, "route RUDDURRDR").play(0, "route RUDDURRUR").play(1, "route RUDDURRDR");
    let trials = json!(game.attempt_after(0, 0, "run").unwrap())["events"][0]["trials"].take();
    assert_eq!(
        [&trials[0]["passed"], &trials[1]["passed"], &trials[1]["outputs"]],
        [&json!(true), &json!(false), &json!([8])]
    );
    assert_eq!(game.play(0, "resign").play(1, "run").outcome(), json!({ "winners": [1], "reason": "cleared" }));
    assert_eq!(game.refusal(2, "run").code, "game_over");
}

#[test]
fn a_route_is_bounded() {
    let mut game = Game::new(json!({ "game": "interplayer" }));
    assert_eq!(game.play(0, &format!("route {}", "RL".repeat(250))).refusal(0, "right").code, "route_too_long");
    assert_eq!(game.refusal(0, "route RRD").message, "The way is blocked at step 3.");
}

#[test]
fn a_client_cannot_bring_its_own_stage_or_rules() {
    let own = json!(setup(json!({ "game": "interplayer" })).unwrap())["options"].take();
    for (request, code) in [
        (json!({ "game": "interplayer", "options": own }), "bad_option"),
        (json!({ "game": "interplayer", "options": { "stage": "moon" } }), "no_such_stage"),
        (json!({ "game": "interplayer", "turn_seconds": 9 }), "no_such_rule"),
        (json!({ "game": "interplayer", "dictionary": "default" }), "no_such_rule"),
    ] {
        assert_eq!(setup(request).unwrap_err().code, code);
    }
}

#[test]
fn a_run_is_logged_with_its_trials_and_replay_runs_no_program() {
    let mut game = Game::new(json!({ "game": "interplayer" }));
    let entry = |json: Value| serde_json::from_value(json).unwrap();
    let run = json!({ "type": "played", "seat": 0, "id": "r", "command": { "type": "run" } });
    let mut logged = json!(game.room.prepare(entry(run)).unwrap().entry());
    assert_eq!([&logged["type"], &logged["result"]["trials"][0]["passed"]], [&json!("evaluated"), &json!(false)]);

    // The empty program would fail if it were run again.
    for trial in logged["result"]["trials"].as_array_mut().unwrap() {
        trial["passed"] = true.into();
    }
    game.enter(entry(logged)).unwrap();
    assert_eq!(game.outcome(), json!({ "winners": [0], "reason": "cleared" }));
    let repeat = serde_json::from_value(json!({ "id": "r", "command": { "type": "run" } })).unwrap();
    assert_eq!(game.room.receipt(0, &repeat), Ok(Some(2)));
}
