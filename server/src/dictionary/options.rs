//! The flags that choose dictionaries.

use std::{fmt::Display, path::PathBuf, str::FromStr};

use shared::{room::Name, spelling::LanguageTag};

use super::oxford;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum DictionaryKind {
    /// The built-in English list, or --words
    #[value(alias = "builtin")]
    List,
    /// The Oxford Dictionaries API; needs OXFORD_APP_ID and OXFORD_APP_KEY
    Oxford,
}

#[derive(clap::Args)]
#[group(id = "dictionaries")]
#[command(next_help_heading = "Dictionaries")]
pub struct Options {
    /// The referee of rooms that choose no other
    #[arg(long, env = "INGSTR_DICTIONARY", default_value = "list")]
    pub(super) dictionary: DictionaryKind,
    /// A word list to use instead of the built-in English one
    #[arg(long, env = "INGSTR_WORDS", value_name = "FILE")]
    pub(super) words: Option<PathBuf>,
    /// Words that the default referee accepts as well; may be repeated
    #[arg(long, env = "INGSTR_ADD_WORDS", value_name = "FILE", value_delimiter = ',')]
    pub(super) add_words: Vec<PathBuf>,
    /// Words and phrases that no referee accepts, nor names or chat hold; may be repeated
    #[arg(long, env = "INGSTR_BLOCK_WORDS", value_name = "FILE", value_delimiter = ',')]
    pub(super) block_words: Vec<PathBuf>,
    /// A further list that rooms may choose, in any language; may be repeated
    #[arg(long, env = "INGSTR_LIST", value_name = "NAME=FILE", value_delimiter = ',')]
    pub(super) list: Vec<NamedList>,
    /// The language of one of these files, as in de.txt=de, for its letter rules, quick match and daily puzzle; may be repeated
    #[arg(long, env = "INGSTR_LIST_LANGUAGE", value_name = "FILE=TAG", value_delimiter = ',')]
    pub(super) list_language: Vec<FileSetting<LanguageTag>>,
    /// The column of the words in one of these files, by its heading or its number from 1; may be repeated
    #[arg(long, env = "INGSTR_LIST_COLUMN", value_name = "FILE=COLUMN", value_delimiter = ',')]
    pub(super) list_column: Vec<FileSetting<String>>,
    /// The folder of WordNet's database files, for definitions, or `off` [default: looked for in the usual places]
    #[arg(long, env = "INGSTR_WORDNET", value_name = "FOLDER")]
    pub(super) wordnet: Option<PathBuf>,
    #[command(flatten)]
    pub(super) oxford: oxford::Options,
}

#[derive(Clone)]
pub(super) struct NamedList {
    /// Shown to players, and stored in the rooms that choose it.
    pub name: String,
    pub path: PathBuf,
}

impl FromStr for NamedList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let list = text
            .split_once('=')
            .filter(|(_, path)| !path.is_empty())
            .and_then(|(name, path)| Some(Self { name: name.parse::<Name>().ok()?.to_string(), path: path.into() }));
        list.ok_or_else(|| {
            format!("give a name of up to {} characters and a file, as in Deutsch=de.txt", Name::LONGEST)
        })
    }
}

#[derive(Clone)]
pub(super) struct FileSetting<T> {
    /// As the flag that loads the file gives it.
    pub path: PathBuf,
    pub value: T,
}

impl<T: FromStr<Err: Display>> FromStr for FileSetting<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (path, value) = text.rsplit_once('=').ok_or("give the file, then = and the value")?;
        Ok(Self { path: path.into(), value: value.parse().map_err(|error: T::Err| error.to_string())? })
    }
}
