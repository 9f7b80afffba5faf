//! Strings drawn small, as pictures that cannot be played with.

use yew::prelude::*;

/// Small strings, parted by spaces, with the letters in brackets lit.
pub fn illustration(drawing: &str) -> Html {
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
