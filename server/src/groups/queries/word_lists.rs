//! The word lists that are saved with a group.

use sea_query::{Expr, ExprTrait, Order};
use shared::{
    engine::OwnWord,
    ids::{GroupId, ListId},
    protocol::{IfTaken, ListListing, ProblemLine, SavedList},
};

use super::groups::{if_at_most, lock_group};
use crate::{
    db,
    db::{
        Db, FromRow, Row,
        query::{col, count, delete, insert, is, overwrite, select, to_json, update, val},
        tables::WordLists,
    },
    groups::stored::{StoredProblem, StoredWord},
};

impl FromRow for ListListing {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self {
            list: row.get(WordLists::Id)?,
            name: row.get(WordLists::Name)?,
            word_count: row.get(WordLists::WordCount)?,
        })
    }
}

impl FromRow for SavedList {
    fn from_row(row: &Row) -> db::Result<Self> {
        let words: Vec<StoredWord> = row.json(WordLists::Words)?;
        let problems: Vec<StoredProblem> = row.json(WordLists::Problems)?;
        let language: Option<String> = row.get(WordLists::Language)?;
        Ok(Self {
            name: row.get(WordLists::Name)?,
            words: words.into_iter().map(OwnWord::from).collect(),
            language: language.and_then(|tag| tag.parse().ok()),
            problems: problems.into_iter().map(ProblemLine::from).collect(),
            if_taken: IfTaken::default(),
        })
    }
}

fn words_json(words: &[OwnWord]) -> String {
    to_json(&Vec::from_iter(words.iter().cloned().map(StoredWord::from)))
}

fn is_list(group: GroupId, list: ListId) -> Expr {
    is(WordLists::Id, list).and(is(WordLists::GroupId, group))
}

/// Returns false if the group would have more than `most`. A list that is replaced keeps its id; any other of the same
/// name fails this as `Duplicate`.
pub async fn save_word_list(db: &Db, group: GroupId, id: ListId, list: &SavedList, most: usize) -> db::Result<bool> {
    let problems = Vec::from_iter(list.problems.iter().cloned().map(StoredProblem::from));
    let mut row = insert([
        (WordLists::Id, val(id)),
        (WordLists::GroupId, val(group)),
        (WordLists::Name, val(&list.name)),
        (WordLists::WordCount, val(list.words.len())),
        (WordLists::Words, val(words_json(&list.words))),
        (WordLists::Language, val(list.language.as_ref().map(ToString::to_string))),
        (WordLists::Problems, val(to_json(&problems))),
    ]);
    if list.if_taken == IfTaken::Replace {
        let content = [WordLists::WordCount, WordLists::Words, WordLists::Language, WordLists::Problems];
        row.on_conflict(overwrite([WordLists::GroupId, WordLists::Name], content));
    }

    let mut write = db.begin();
    write.add(&lock_group(group));
    write.add(&row);
    write.require(&if_at_most(group, count(WordLists::Table, is(WordLists::GroupId, group)), most));
    db.commit_unless_fenced(write).await
}

/// In order of name.
pub async fn word_lists_of(db: &Db, group: GroupId) -> db::Result<Vec<ListListing>> {
    let mut query = select([WordLists::Id, WordLists::Name, WordLists::WordCount], is(WordLists::GroupId, group));
    db.fetch_all(query.order_by_expr(col(WordLists::Name), Order::Asc)).await
}

pub async fn find_word_list(db: &Db, group: GroupId, list: ListId) -> db::Result<Option<SavedList>> {
    let columns = [WordLists::Name, WordLists::Words, WordLists::Language, WordLists::Problems];
    db.fetch_optional(&select(columns, is_list(group, list))).await
}

/// Returns whether there is such a list. Fails as `Duplicate` if another has the name.
pub async fn rename_word_list(db: &Db, group: GroupId, list: ListId, name: &str) -> db::Result<bool> {
    db.execute_if_any(&update([(WordLists::Name, val(name))], is_list(group, list))).await
}

pub async fn word_list_with(db: &Db, group: GroupId, words: &[OwnWord]) -> db::Result<Option<ListId>> {
    let is_same = is(WordLists::WordCount, words.len()).and(is(WordLists::Words, words_json(words)));
    db.fetch_value(&select([WordLists::Id], is(WordLists::GroupId, group).and(is_same)), WordLists::Id).await
}

pub async fn delete_word_list(db: &Db, group: GroupId, list: ListId) -> db::Result<()> {
    db.execute(&delete(WordLists::Table, is_list(group, list))).await
}
