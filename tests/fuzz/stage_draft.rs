//! What is typed into the editor's text view, through the draft that the grid view edits, and back to text.
#![no_main]

use shared::{games::interplayer::StageDraft, language::Language};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut draft) = StageDraft::parse(text, Language::ENGLISH) else { return };
    let printed = draft.to_string();
    let again = StageDraft::parse(&printed, Language::ENGLISH).expect("a printed draft can be read");
    assert_eq!(again.to_string(), printed, "switching views changes nothing");

    let before = draft.clone();
    if draft.fill_in_outputs(&before.hint, Language::ENGLISH).is_err() {
        assert_eq!(draft, before);
    }
});
