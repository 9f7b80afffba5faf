//! Words as linked tiles.

use shared::{games::chain::Options, letters, spelling::Spelling};
use yew::prelude::*;

/// A word with its joining letter lit. It stays one run of text, so scripts whose letters connect still do.
pub fn highlighted_word(word: &str, options: &Options, spelling: Spelling) -> Html {
    let Some((start, _)) = spelling.last_letter(word, &options.skip) else { return html! { {word} } };
    let end = word[start..]
        .char_indices()
        .skip(1)
        .find(|&(_, c)| !letters::is_mark(c))
        .map_or(word.len(), |(at, _)| start + at);
    html! { <>{&word[..start]}<mark>{&word[start..end]}</mark>{&word[end..]}</> }
}

/// A small chain of words separated by spaces.
pub fn illustration(words: &str) -> Html {
    let options = Options::default();
    html! {
        <span class="links small">
            for word in words.split(' ') { <span class="link"><span class="link-word">{highlighted_word(word, &options, Spelling::default())}</span></span> }
        </span>
    }
}
