//! From a cell to the words in it.

use super::rows::DELIMITERS;
use crate::{
    letters::{self, LONGEST_WORD},
    spelling::{self, Spelling},
};

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];
/// Around notes such as `(v.)`, and Anki's markup.
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('<', '>')];
/// What vocabulary lists put before a noun or a verb.
pub(super) const ARTICLES: &[&str] =
    &["to", "the", "der", "die", "das", "le", "la", "les", "un", "une", "el", "los", "las", "il"];

/// Each gets a copy of the row's meaning.
const MOST_ALTERNATIVES: usize = 8;

/// None, one, or the alternatives in `grey/gray`.
pub(super) fn words(cell: &str, takes_phrases: bool) -> Vec<String> {
    let entry = entry(cell);
    let mut parts = entry.split('/').take(MOST_ALTERNATIVES).map(spelling::tidy);
    let first = parts.next().unwrap_or_default();
    if takes_phrases && first.contains(' ') && first.contains(char::is_alphabetic) {
        return vec![first];
    }
    let first = without_article(&first).to_owned();
    if !is_word(&first) {
        return Vec::new();
    }
    // After a slash there may also be an ending (`amigo/a`) or affix flags (`lamp/SM`).
    let capitals = |word: &str| word.chars().filter(|c| c.is_uppercase()).count();
    let is_alternative = |other: &String| {
        is_word(other) && 2 * other.len() > first.len() && (capitals(other) == 0 || capitals(&first) > 0)
    };
    [vec![first.clone()], parts.filter(is_alternative).collect()].concat()
}

/// A flash card's side as plain text, without Anki's markup and sounds.
pub(super) fn meaning(cell: &str) -> String {
    let mut text = cell.to_owned();
    for (open, close) in [("<", '>'), ("[sound:", ']')] {
        let mut pieces = text.split(open);
        let mut kept = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once(close) {
                Some((_, after)) => kept.extend([" ", after]),
                None => kept.extend([open, piece]),
            }
        }
        text = kept;
    }
    html_escape::decode_html_entities(&text).into_owned()
}

pub(super) fn has_several_words(line: &str) -> bool {
    without_article(&entry(line)).contains(char::is_whitespace)
}

/// The cell without its notes, quotes, list marker and comment, and without the columns of another delimiter.
fn entry(cell: &str) -> String {
    let mut text = cell.replace("&nbsp;", " ");
    for (open, close) in BRACKETS {
        let mut pieces = text.split(open);
        let before = pieces.next().unwrap_or_default().to_owned();
        text = pieces.fold(before, |kept, piece| kept + piece.split_once(close).map_or(piece, |(_, after)| after));
    }
    let text = text.split(|c| c == '#' || DELIMITERS.contains(&c)).next().unwrap_or_default().trim();
    let text = without_list_marker(text);
    let unquoted = QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(text).replace(" /", "/").replace("/ ", "/").trim().to_owned()
}

pub(super) fn without_list_marker(text: &str) -> &str {
    text.split_once(' ').filter(|(marker, _)| is_list_marker(marker)).map_or(text, |(_, rest)| rest)
}

/// A bullet, or a number with a full stop or a bracket.
fn is_list_marker(text: &str) -> bool {
    ["-", "*", "•"].contains(&text) || text.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
}

fn without_article(entry: &str) -> &str {
    match entry.split_once(' ') {
        Some((article, word)) if ARTICLES.contains(&article) && is_word(word) => word,
        _ => entry,
    }
}

/// Whether either game could ever ask about it.
pub(crate) fn is_word(word: &str) -> bool {
    word.chars().any(letters::is_base_letter)
        && Spelling::ANY_LANGUAGE.stray_character(word).is_none()
        && word.chars().count() <= LONGEST_WORD
}
