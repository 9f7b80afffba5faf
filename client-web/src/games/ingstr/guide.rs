//! How to play, in pictures.

use shared::{language::Language, t};
use yew::prelude::*;

use crate::components::Icon;

pub fn guide(language: Language) -> Html {
    let steps = [
        (Icon::Cut, t!(language, "ingstr-cut"), t!(language, "ingstr-guide-cut"), "Q[RATS]E", "QE [RATS]"),
        (Icon::Flip, t!(language, "ingstr-flip"), t!(language, "ingstr-guide-flip"), "RATS", "[STAR]"),
        (Icon::Join, t!(language, "ingstr-join"), t!(language, "ingstr-guide-join"), "STAR T", "[START]"),
        (Icon::Claim, t!(language, "ingstr-claim"), t!(language, "ingstr-guide-claim"), "[START]", ""),
    ];
    html! {
        <div class="guide">
            <p>{t!(language, "ingstr-guide-lead")}</p>
            for (icon, name, text, before, after) in steps {
                <div class="step">
                    <p><b>{icon.html()}{name}</b>{" "}{text}</p>
                    <div class="example" aria-hidden="true">
                        {picture(before)}{Icon::Send.html()}
                        if after.is_empty() { <b>{"+5"}</b> } else { {picture(after)} }
                    </div>
                </div>
            }
            <p>{t!(language, "ingstr-guide-end")}</p>
            <p class="hint">{t!(language, "ingstr-guide-keys")}</p>
        </div>
    }
}

/// Small strings, parted by spaces, with the letters in brackets lit.
pub fn picture(drawing: &str) -> Html {
    let mut lit = false;
    let mut letters = |string: &str| -> Vec<(char, bool)> {
        let marked = string.chars().filter_map(|c| {
            lit = (lit || c == '[') && c != ']';
            c.is_alphabetic().then_some((c, lit))
        });
        marked.collect()
    };
    drawing.split(' ').map(|string| small_string(letters(string))).collect()
}

pub fn small_string(letters: impl IntoIterator<Item = (char, bool)>) -> Html {
    html! {
        <span class="small-string">
            for (letter, lit) in letters { <span class={classes!(lit.then_some("lit"))}>{letter}</span> }
        </span>
    }
}
