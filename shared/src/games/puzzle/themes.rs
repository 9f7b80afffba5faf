//! The themes of the built-in languages. `data/CODE.themes` has one a line: `Fruit: apple pear plum`.

use std::sync::LazyLock;

use super::levels::code_of;
use crate::{
    engine::tiles,
    spelling::{LanguageTag, Spelling},
};

const FILES: [(&str, &str); 3] = [
    ("en", include_str!("data/en.themes")),
    ("ru", include_str!("data/ru.themes")),
    ("es", include_str!("data/es.themes")),
];

#[derive(Debug)]
pub struct Theme {
    pub name: &'static str,
    /// As tiles.
    pub words: Vec<String>,
}

/// Empty for a language that has none.
pub fn of(language: Option<&LanguageTag>) -> &'static [Theme] {
    static THEMES: LazyLock<[Vec<Theme>; FILES.len()]> = LazyLock::new(|| FILES.map(|(code, text)| read(code, text)));
    let code = code_of(language);
    FILES.iter().position(|(own, _)| *own == code).map_or(&[], |index| &THEMES[index])
}

fn read(code: &str, text: &'static str) -> Vec<Theme> {
    let spelling = Spelling::of(code.parse().ok().as_ref());
    let theme = |line: &'static str| {
        let (name, words) = line.split_once(": ")?;
        Some(Theme { name, words: words.split(' ').map(|word| tiles(word, spelling).ok()).collect::<Option<_>>()? })
    };
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| theme(line).expect("a test reads every theme"))
        .collect()
}
