//! Saving a word list with a group.

use shared::{
    ids::ListId,
    protocol::{IfTaken, ListListing, SavedList},
};

use super::{
    Groups, Host,
    error::{Error, Result},
    queries,
};
use crate::{
    db,
    support::{limits::LISTS_PER_GROUP, rng},
};

impl Groups {
    pub async fn word_lists(&self, host: Host) -> Result<Vec<ListListing>> {
        Ok(queries::word_lists_of(&self.db, host.group).await?)
    }

    pub async fn word_list(&self, host: Host, list: ListId) -> Result<SavedList> {
        queries::find_word_list(&self.db, host.group, list).await?.ok_or(Error::NotFound)
    }

    pub async fn delete_word_list(&self, host: Host, list: ListId) -> Result<()> {
        Ok(queries::delete_word_list(&self.db, host.group, list).await?)
    }

    pub async fn rename_word_list(&self, host: Host, list: ListId, typed: &str) -> Result<()> {
        let name = self.dictionaries.parse_list_name(typed)?.to_string();
        match queries::rename_word_list(&self.db, host.group, list, &name).await {
            Ok(true) => Ok(()),
            Ok(false) => Err(Error::NotFound),
            Err(db::Error::Duplicate(_)) => Err(Error::ListNameTaken { name }),
            Err(error) => Err(error.into()),
        }
    }

    /// The list has been [checked](SavedList::checked).
    pub async fn save_word_list(&self, host: Host, list: SavedList) -> Result<ListListing> {
        let mut name = self.dictionaries.parse_list_name(&list.name)?;
        let db = &self.db;
        if list.if_taken == IfTaken::Number {
            let saved = queries::word_lists_of(db, host.group).await?;
            if let Some(same) = queries::word_list_with(db, host.group, &list.words).await? {
                return saved.into_iter().find(|saved| saved.list == same).ok_or(Error::NotFound);
            }
            name = name.distinct_from(saved.iter().map(|saved| saved.name.as_str()));
        }
        let list = SavedList { name: name.to_string(), ..list };
        match queries::save_word_list(db, host.group, ListId::draw(rng), &list, LISTS_PER_GROUP).await {
            Ok(true) => {}
            Ok(false) => return Err(Error::TooManyLists { most: LISTS_PER_GROUP }),
            Err(db::Error::Duplicate(_)) => return Err(Error::ListNameTaken { name: list.name }),
            Err(error) => return Err(error.into()),
        }
        let saved = queries::word_lists_of(db, host.group).await?.into_iter().find(|saved| saved.name == list.name);
        saved.ok_or(Error::NotFound)
    }
}
