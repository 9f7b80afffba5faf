//! The word lists that are saved with a group.

use sea_query::{Expr, ExprTrait, OnConflict, Order};
use shared::{
    protocol::{GroupId, IfTaken, ListId, ListListing, SavedList},
    room::OwnWord,
};

use super::{
    Result, Store, from_json, groups,
    query::{count, delete, insert, is, select, update, val},
    row::Parsed,
    to_json,
};

impl Store {
    /// Returns false if the group would have more than `most`. A list that is replaced keeps its id; any other of the same
    /// name fails this as `Duplicate`.
    pub async fn save_word_list(&self, group: GroupId, id: ListId, list: &SavedList, most: usize) -> Result<bool> {
        let row = [
            ("id", val(id)),
            ("group_id", val(group)),
            ("name", val(&list.name)),
            ("word_count", val(list.words.len())),
            ("words", val(to_json(&list.words))),
            ("language", val(list.language.as_ref().map(ToString::to_string))),
            ("problems", val(to_json(&list.problems))),
        ];
        let mut insert = insert("word_lists", row);
        if list.if_taken == IfTaken::Replace {
            insert.on_conflict(
                OnConflict::columns(["group_id", "name"])
                    .update_columns(["word_count", "words", "language", "problems"])
                    .to_owned(),
            );
        }
        let is_within_limit = Expr::from(count("word_lists", is("group_id", group))).lte(val(most));
        let mut write = self.begin();
        write.add(&groups::lock(group));
        write.add(&insert);
        write.require(&select("groups", ["id"], is("id", group).and(is_within_limit)));
        self.commit_unless_fenced(write).await
    }

    pub async fn word_lists(&self, group: GroupId) -> Result<Vec<ListListing>> {
        let mut query = select("word_lists", ["id", "name", "word_count"], is("group_id", group));
        let rows = self.fetch_all(query.order_by("name", Order::Asc)).await?;
        let listing = |(Parsed(list), name, words): (_, _, i64)| ListListing { list, name, word_count: words as usize };
        Ok(rows.into_iter().map(listing).collect())
    }

    pub async fn word_list(&self, group: GroupId, list: ListId) -> Result<Option<SavedList>> {
        let query =
            select("word_lists", ["name", "words", "language", "problems"], is("id", list).and(is("group_id", group)));
        let row = self.fetch_optional::<(String, String, Option<String>, String)>(&query).await?;
        let Some((name, words, language, problems)) = row else { return Ok(None) };
        let language = language.and_then(|tag| tag.parse().ok());
        Ok(Some(SavedList {
            name,
            words: from_json(&words)?,
            language,
            problems: from_json(&problems)?,
            if_taken: IfTaken::default(),
        }))
    }

    /// Returns whether there is such a list. Fails as `Duplicate` if another has the name.
    pub async fn rename_word_list(&self, group: GroupId, list: ListId, name: &str) -> Result<bool> {
        self.execute_if_any(&update("word_lists", [("name", val(name))], is("id", list).and(is("group_id", group))))
            .await
    }

    pub async fn word_list_with(&self, group: GroupId, words: &[OwnWord]) -> Result<Option<ListId>> {
        let is_same = is("word_count", words.len()).and(is("words", to_json(&words)));
        let row = self.fetch_optional(&select("word_lists", ["id"], is("group_id", group).and(is_same))).await?;
        Ok(row.map(|(Parsed(list),)| list))
    }

    pub async fn delete_word_list(&self, group: GroupId, list: ListId) -> Result<()> {
        self.execute(&delete("word_lists", is("id", list).and(is("group_id", group)))).await
    }
}
