//! From the operator's flags to dictionaries.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use anyhow::{Result, bail, ensure};
use shared::{
    engine::{Referee, RefereeKind},
    protocol::{ListLanguage, ListLanguages},
};

use super::{
    Dictionaries, Dictionary, Options,
    block_list::BlockList,
    builtin, file,
    list::WordList,
    options::{DictionaryKind, FileSetting, NamedList},
    oxford,
    oxford::Oxford,
    word_list::Purpose,
    wordnet::WordNet,
};
use crate::db::Db;

/// Dictionaries whose files and credentials have been checked. Reading them comes before opening the database, so that
/// a mistake in a flag leaves no database behind.
pub struct Loader {
    lists: Vec<(Referee, WordList)>,
    block_list: BlockList,
    oxford: Option<oxford::Client>,
    wordnet: Option<WordNet>,
}

impl Loader {
    pub fn read(options: &Options) -> Result<Self> {
        let oxford =
            (options.dictionary == DictionaryKind::Oxford).then(|| oxford::Client::new(&options.oxford)).transpose()?;
        check_settings_are_used(options)?;
        let read = |path: &Path, purpose| {
            file::read_and_log(path, &file::options(purpose, setting_for(&options.list_column, path)))
        };
        let read_all = |paths: &[PathBuf], purpose| {
            paths.iter().map(|path| read(path, purpose)).collect::<Result<Vec<_>>>().map(|lists| lists.concat())
        };
        let own = |path: &Path| {
            read(path, Purpose::Dictionary)
                .map(|words| WordList::own(&words, setting_for(&options.list_language, path)))
        };
        let referee = |id: &str, kind, name: &str| Referee { id: id.to_owned(), kind, name: name.to_owned() };

        let english = WordList::builtin(builtin::english());
        let (kind, name, default) = match (&oxford, &options.words) {
            (Some(_), Some(_)) => bail!("--words and --dictionary oxford both name the referee; use --list for more"),
            (Some(_), None) => (RefereeKind::Oxford, "Oxford".to_owned(), english),
            (None, Some(path)) => (RefereeKind::List, stem(path), own(path)?),
            (None, None) => (RefereeKind::Builtin, "English".to_owned(), english),
        };
        let default = default.adding(&read_all(&options.add_words, Purpose::Dictionary)?);
        let mut lists = vec![(referee(Referee::DEFAULT_ID, kind, &name), default)];
        let builtin_list = |list: &'static builtin::Builtin| {
            (referee(list.id, RefereeKind::Builtin, list.language().name()), WordList::builtin(list))
        };
        lists.push(builtin_list(builtin::english()));
        for NamedList { name, path } in &options.list {
            ensure!(
                lists.iter().all(|(taken, _)| taken.id != *name),
                "the list name “{name}” is taken; choose another"
            );
            lists.push((referee(name, RefereeKind::List, name), own(path)?));
        }
        // An operator's list keeps its name, and its rooms, when a later release builds in one of the same name.
        for list in builtin::ALL {
            if lists.iter().all(|(taken, _)| taken.id != list.id) {
                lists.push(builtin_list(list));
            }
        }
        let blocked = read_all(&options.block_words, Purpose::BlockList)?;
        Ok(Self {
            lists: lists.into_iter().map(|(referee, list)| (referee, list.blocking(&blocked))).collect(),
            block_list: BlockList::new(&blocked),
            oxford,
            wordnet: WordNet::find(options.wordnet.as_deref())?,
        })
    }

    /// With `has_shares`, no one client can spend all of Oxford's daily cap.
    pub async fn open(self, db: &Db, has_shares: bool) -> Result<Dictionaries> {
        let mut oxford = match self.oxford {
            Some(client) => Some(Arc::new(Oxford::new(client, db.clone(), has_shares).await?)),
            None => None,
        };
        // Oxford can only be the default, which is first.
        let dictionary = |(referee, list)| {
            Arc::new(Dictionary {
                referee,
                list: Arc::new(list),
                oxford: oxford.take(),
                extended: None,
                own_words: None,
                text: OnceLock::new(),
            })
        };
        let language_of = |(referee, list): &(Referee, WordList)| {
            Some(ListLanguage { dictionary: referee.id.clone(), language: list.language()?.clone() })
        };
        Ok(Dictionaries {
            languages: ListLanguages(self.lists.iter().filter_map(language_of).collect()),
            all: self.lists.into_iter().map(dictionary).collect(),
            block_list: self.block_list,
            wordnet: self.wordnet.map(Arc::new),
            by_table: Default::default(),
        })
    }
}

fn setting_for<T: Clone>(settings: &[FileSetting<T>], path: &Path) -> Option<T> {
    settings.iter().find(|setting| setting.path == path).map(|setting| setting.value.clone())
}

fn check_settings_are_used(options: &Options) -> Result<()> {
    let named = options.list.iter().map(|list| &list.path);
    let loaded: Vec<_> = named.chain(&options.words).chain(&options.add_words).chain(&options.block_words).collect();
    let with_language = options.list_language.iter().map(|setting| &setting.path);
    for path in with_language.chain(options.list_column.iter().map(|setting| &setting.path)) {
        ensure!(
            loaded.contains(&path),
            "--list-language or --list-column names {}, which no other flag loads; write its path the same way",
            path.display()
        );
    }
    Ok(())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
