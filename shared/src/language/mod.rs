//! Every text that a player sees, from one Fluent file per language in `locales/`.

mod bundle;

use std::sync::OnceLock;

use bundle::Bundle;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each language's code and its own name for itself. English is first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The page leaves these out, and fetches the one that it needs.
#[cfg(not(target_family = "wasm"))]
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];

/// The message with this id in a language: `t!(language, "chain-length", count = 3_usize)`.
#[macro_export]
macro_rules! t {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, &[$((stringify!($name), $crate::language::Arg::from($value))),*])
    };
}

/// One of the languages that have a message file. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language for a browser tag (`ru-RU`) or a POSIX locale (`ru_RU.UTF-8`).
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let named = |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// Whether its messages are loaded. Outside the page they always are.
    pub fn is_learnt(self) -> bool {
        self.bundle().is_some()
    }

    /// Loads the text of its message file.
    pub fn learn(self, file: String) {
        BUNDLES[self.0].get_or_init(|| Bundle::new(self.code(), file));
    }

    /// Like [`Self::try_say`], with the id standing in for a missing message. Call it through [`t!`].
    pub fn say(self, id: &str, args: &[(&str, Arg)]) -> String {
        self.try_say(id, args).unwrap_or_else(|| id.to_owned())
    }

    pub fn try_say(self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        self.bundle()?.format(id, args)
    }

    fn bundle(self) -> Option<&'static Bundle> {
        #[cfg(not(target_family = "wasm"))]
        BUNDLES[self.0].get_or_init(|| Bundle::new(self.code(), FILES[self.0].1.to_owned()));
        BUNDLES[self.0].get()
    }
}

/// A value that fills a variable in a message. Numbers choose plural forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Arg {
    Number(u64),
    Text(String),
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Arg {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
