//! The frames that `docs/protocol.md` prints are those of the real types.

use serde_json::{Value, json};
use shared::protocol::{ClientMessage, ServerMessage};

#[test]
fn each_printed_frame_comes_back_the_same_through_its_type() {
    let manual = std::fs::read_to_string("../docs/protocol.md").unwrap();
    let frames: Vec<_> =
        manual.lines().filter_map(|line| line.split_once(' ').filter(|(way, _)| ["→", "←"].contains(way))).collect();
    assert!(frames.len() > 10);
    for (way, text) in frames {
        let again = if way == "→" {
            json!(serde_json::from_str::<ClientMessage>(text).unwrap())
        } else {
            json!(serde_json::from_str::<ServerMessage>(text).unwrap())
        };
        assert_eq!(again, serde_json::from_str::<Value>(text).unwrap());
    }
}
