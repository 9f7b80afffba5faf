//! From the operator's flags to dictionaries.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use anyhow::{Context, Result, bail, ensure};
use shared::protocol::{Referee, RefereeKind};

use super::{
    Dictionaries, Dictionary, Options, file,
    list::WordList,
    options::{DictionaryKind, NamedList},
    oxford::{self, Oxford},
    wordnet::WordNet,
};
use crate::store::Store;

/// Dictionaries whose files and credentials have been checked. Reading them comes before opening the store, so that
/// a mistake in a flag leaves no database behind.
pub struct Loader {
    lists: Vec<(Referee, WordList)>,
    oxford: Option<oxford::Client>,
    wordnet: Option<WordNet>,
}

impl Loader {
    pub fn read(options: &Options) -> Result<Self> {
        let oxford =
            (options.dictionary == DictionaryKind::Oxford).then(|| oxford::Client::new(&options.oxford)).transpose()?;
        let read_all = |paths: &[PathBuf]| {
            paths.iter().map(|path| read_list(path)).collect::<Result<Vec<_>>>().map(|lists| lists.concat())
        };
        let blocked: Arc<HashSet<String>> = Arc::new(read_all(&options.block_words)?.into_iter().collect());
        let own = |path: &Path| read_list(path).map(|words| WordList::own(words, Arc::clone(&blocked)));
        let builtin = || WordList::builtin(Arc::clone(&blocked));
        let referee = |id: &str, kind, name: &str| Referee { id: id.to_owned(), kind, name: name.to_owned() };

        let (kind, name, default) = match (&oxford, &options.words) {
            (Some(_), Some(_)) => bail!("--words and --dictionary oxford both name the referee; use --list for more"),
            (Some(_), None) => (RefereeKind::Oxford, "Oxford".to_owned(), builtin()),
            (None, Some(path)) => (RefereeKind::List, stem(path), own(path)?),
            (None, None) => (RefereeKind::Builtin, "English".to_owned(), builtin()),
        };
        let mut lists =
            vec![(referee(Referee::DEFAULT_ID, kind, &name), default.adding(read_all(&options.add_words)?))];
        lists.push((referee(Referee::BUILTIN_ID, RefereeKind::Builtin, "English"), builtin()));
        for NamedList { name, path } in &options.list {
            ensure!(
                lists.iter().all(|(taken, _)| taken.id != *name),
                "the list name “{name}” is taken; choose another"
            );
            lists.push((referee(name, RefereeKind::List, name), own(path)?));
        }
        Ok(Self { lists, oxford, wordnet: WordNet::find(options.wordnet.as_deref())? })
    }

    /// With `has_shares`, no one client can spend all of Oxford's daily cap.
    pub async fn open(self, store: &Arc<Store>, has_shares: bool) -> Result<Dictionaries> {
        let mut oxford = match self.oxford {
            Some(client) => Some(Arc::new(Oxford::new(client, Arc::clone(store), has_shares).await?)),
            None => None,
        };
        // Oxford can only be the default, which is first.
        let dictionary = |(referee, list)| {
            Arc::new(Dictionary { referee, list: Arc::new(list), oxford: oxford.take(), text: OnceLock::new() })
        };
        Ok(Dictionaries { all: self.lists.into_iter().map(dictionary).collect(), wordnet: self.wordnet.map(Arc::new) })
    }
}

fn read_list(path: &Path) -> Result<Vec<String>> {
    file::read(path).with_context(|| format!("cannot use the word list {}", path.display()))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
