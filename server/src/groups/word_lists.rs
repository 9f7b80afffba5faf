//! Saving a word list with a group.

use shared::protocol::{IfTaken, ListId, ListListing, Refusal, SavedList, ServerError};

use super::{Groups, Host};
use crate::{limits::LISTS_PER_GROUP, rooms::rng, store::StoreError};

impl Groups {
    pub async fn rename_word_list(&self, host: Host, list: ListId, typed: &str) -> Result<(), Refusal> {
        let name = self.services.dictionaries.parse_list_name(typed)?.to_string();
        match self.services.store.rename_word_list(host.group, list, &name).await {
            Ok(true) => Ok(()),
            Ok(false) => Err(ServerError::NotFound.into()),
            Err(StoreError::Duplicate) => Err(ServerError::ListNameTaken { name }.into()),
            Err(error) => Err(error.into()),
        }
    }

    /// The list has been [checked](SavedList::checked).
    pub async fn save_word_list(&self, host: Host, list: SavedList) -> Result<ListListing, Refusal> {
        let mut name = self.services.dictionaries.parse_list_name(&list.name)?;
        let store = &self.services.store;
        if list.if_taken == IfTaken::Number {
            let saved = store.word_lists(host.group).await?;
            if let Some(same) = store.word_list_with(host.group, &list.words).await? {
                return Ok(saved.into_iter().find(|saved| saved.list == same).ok_or(ServerError::NotFound)?);
            }
            name = name.distinct_from(saved.iter().map(|saved| saved.name.as_str()));
        }
        let list = SavedList { name: name.to_string(), ..list };
        match store.save_word_list(host.group, ListId::draw(rng), &list, LISTS_PER_GROUP).await {
            Ok(true) => {}
            Ok(false) => return Err(ServerError::TooManyLists { most: LISTS_PER_GROUP }.into()),
            Err(StoreError::Duplicate) => return Err(ServerError::ListNameTaken { name: list.name }.into()),
            Err(error) => return Err(error.into()),
        }
        let saved = store.word_lists(host.group).await?.into_iter().find(|saved| saved.name == list.name);
        Ok(saved.ok_or(ServerError::NotFound)?)
    }
}
