//! Saving a word list with a group.

use shared::{
    protocol::{ListId, ListListing, Refusal, SavedList, ServerError},
    room::{OwnWord, OwnWords, RoomError},
};

use super::{Groups, Host};
use crate::{limits::LISTS_PER_GROUP, rooms::rng};

impl Groups {
    /// Replaces a list of the same name.
    pub async fn save_word_list(&self, host: Host, list: SavedList) -> Result<ListListing, Refusal> {
        if list.words.len() > OwnWords::MOST {
            return Err(RoomError::TooManyWords { most: OwnWords::MOST }.into());
        }
        let check = |entry: &OwnWord| OwnWord::new(&entry.word, entry.meaning.as_deref());
        let words = list.words.iter().map(check).collect::<Result<Vec<_>, _>>()?;
        if words.is_empty() {
            return Err(RoomError::NoPlayableWords.into());
        }
        let list = SavedList { name: self.services.dictionaries.parse_name(&list.name)?.to_string(), words };
        let store = &self.services.store;
        if !store.save_word_list(host.group, ListId::draw(rng), &list, LISTS_PER_GROUP).await? {
            return Err(ServerError::TooManyLists { most: LISTS_PER_GROUP }.into());
        }
        let saved = store.word_lists(host.group).await?.into_iter().find(|saved| saved.name == list.name);
        Ok(saved.ok_or(ServerError::NotFound)?)
    }
}
