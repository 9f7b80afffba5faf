//! Strings drawn small, as pictures that cannot be played with.

use yew::prelude::*;

/// Small strings, separated by spaces, with the letters in brackets lit.
pub fn illustration(drawing: &str) -> Html {
    let mut lit = false;
    let mut strings = Vec::new();
    for string in drawing.split(' ') {
        let mut letters = Vec::new();
        for character in string.chars() {
            match character {
                '[' => lit = true,
                ']' => lit = false,
                letter => letters.push((letter, lit)),
            }
        }
        strings.push(small_string(letters));
    }
    strings.into_iter().collect()
}

pub fn small_string(letters: impl IntoIterator<Item = (char, bool)>) -> Html {
    html! {
        <span class="small-string" dir="auto">
            for (letter, lit) in letters { <span class={classes!(lit.then_some("lit-letter"))}>{letter}</span> }
        </span>
    }
}
