//! The flags that choose dictionaries.

use std::{path::PathBuf, str::FromStr};

use shared::room::Name;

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
    /// A word list to use instead of the built-in one
    #[arg(long, env = "INGSTR_WORDS", value_name = "FILE")]
    pub(super) words: Option<PathBuf>,
    /// Words that the default referee accepts as well; may be repeated
    #[arg(long, env = "INGSTR_ADD_WORDS", value_name = "FILE", value_delimiter = ',')]
    pub(super) add_words: Vec<PathBuf>,
    /// Words that no referee accepts; may be repeated
    #[arg(long, env = "INGSTR_BLOCK_WORDS", value_name = "FILE", value_delimiter = ',')]
    pub(super) block_words: Vec<PathBuf>,
    /// A further list that rooms may choose, in any language; may be repeated
    #[arg(long, env = "INGSTR_LIST", value_name = "NAME=FILE", value_delimiter = ',')]
    pub(super) list: Vec<NamedList>,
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
