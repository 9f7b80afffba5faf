use serde_json::json;
use shared::games::interplayer::{
    Campaign, StageFile,
    search::{SearchOutcome, shortest_route},
};

use crate::support::Game;

const SAMPLE: &str = "# A comment\ntitle: Twice\npair: 1 -> 2\npair: 3 -> 6\npair: -2 -> -4\n\
                      map:\n  @  output  input\n  #  2  *\nroute: RLRRDL\n";

fn errors(from: &str, to: &str) -> Vec<String> {
    StageFile::parse("twice", &SAMPLE.replacen(from, to, 1)).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn every_shipped_stage_is_cleared_by_its_recorded_route() {
    assert!(Campaign::shipped_files().len() >= 24);
    for StageFile { stage, route } in Campaign::shipped_files() {
        let mut game = Game::new(json!({ "game": "interplayer", "options": { "stage": stage.listing.id } }));
        game.play(0, &route.to_string().replace("", ";").trim_matches(';').to_lowercase());
        assert_eq!(game.play(0, "run").outcome()["reason"], "cleared", "{}", stage.listing.id);
        assert_eq!(game.room.rev() as usize, stage.listing.par + 2);
        assert!(
            !json!(game.room.snapshot().setup).to_string().contains(&route.to_string()),
            "the solution is given away"
        );
    }
}

#[test]
fn the_search_finds_the_shortest_route_or_says_how_far_it_got() {
    let StageFile { stage, .. } = StageFile::parse("01-twice", SAMPLE).unwrap();
    assert_eq!((stage.listing.id.as_str(), stage.listing.par), ("twice", 6));
    assert_eq!(shortest_route(&stage, 6, 1000), SearchOutcome::Route("RDRU".parse().unwrap()));
    assert_eq!(shortest_route(&stage, 4, 1000), SearchOutcome::None);
    assert_eq!(shortest_route(&stage, 6, 2), SearchOutcome::NoneUpTo(1));

    // The only way passes through a program that is no program.
    let erasing = SAMPLE.replace("@  output  input\n  #  2  *", "@ ) <x output input * 2").replace("RLRRDL", "RRRRRR");
    assert_eq!(
        shortest_route(&StageFile::parse("x", &erasing).unwrap().stage, 99, 1000),
        SearchOutcome::Route("RRRRRR".parse().unwrap())
    );
}

#[test]
fn a_file_reads_the_same_however_it_is_typed() {
    let plain = StageFile::parse("twice", SAMPLE);
    for text in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " \n\n"),
        SAMPLE.replace("  ", "\t").replace("->", "→").replace("pair:", "Pair :").replace("RLRRDL", "rl rr dl"),
    ] {
        assert_eq!(StageFile::parse("twice", &text), plain);
    }
}

#[test]
fn mistakes_are_reported_by_line_and_cell() {
    for (from, to, expected) in [
        ("2  *", "2  **", "line 8, cell 3: `**` is neither a token"),
        ("2  *", "2", "line 8: this row has 2 cells, and the first has 3"),
        ("#  2", "[q]  2", "line 8, cell 1: there must be exactly two of [q]"),
        ("#  2", "@  2", "line 7, cell 1: a map has only one start"),
        ("@", ".", "the map has no start"),
        ("title", "name", "line 2: there is no key `name`"),
        ("# A comment", "title: Once", "line 2: `title` was given already, on line 1"),
        ("3 -> 6", "3 -> six", "line 4: `six` is not a 64-bit whole number"),
        ("3 -> 6", "3 -> 7", "line 4: on this pair the route's program, `output input * 2`, gives 6"),
        ("pair: 3 -> 6\n", "", "a stage has 3 to 12 pairs, and this has 2"),
        ("6\npair: -2 -> -4", "2\npair: -2 -> 2", "every pair has the same outputs"),
        ("RLRRDL", "RRR", "line 7, cell 3: the route on line 9 stops here. The way is blocked at step 3."),
        (
            "RLRRDL",
            "RRD",
            "line 3: on this pair the route's program, `output input *`, fails. The program is unfinished",
        ),
        ("RLRRDL", "NE", "line 9: A route is written with"),
        ("route: RLRRDL", "", "there is no route"),
    ] {
        let found = errors(from, to);
        assert!(found[0].starts_with(expected), "{found:?}");
    }
    assert_eq!(errors("output  input", "$  ?").len(), 2);
}
