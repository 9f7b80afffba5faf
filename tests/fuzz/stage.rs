//! A stage file, through the parser, the stored form and the search.
#![no_main]

use serde_json::json;
use shared::games::interplayer::{
    Stage, StageFile,
    search::{SearchOutcome, shortest_route},
};

libfuzzer_sys::fuzz_target!(|text: &str| match StageFile::parse("fuzzed", text) {
    Err(errors) => {
        assert!(!errors.is_empty(), "a refusal names its cause");
        assert!(!errors.iter().any(|error| error.to_string().contains(char::is_control)), "{errors:?}");
    }
    Ok(StageFile { stage, route }) => {
        assert_eq!(serde_json::from_value::<Stage>(json!(stage)).unwrap(), stage, "a room can load its own copy");
        if let SearchOutcome::Route(shorter) = shortest_route(&stage, stage.listing.par, 100) {
            assert!(shorter.steps().len() < route.steps().len());
        }
    }
});
