//! The routes that read a host's words, and keep them with a group.

use shared::{
    ids::{GroupId, ListId},
    protocol::{ListChange, ListChoices, ListListing, ReadWords, SavedList},
    spelling::LanguageTag,
};

use super::call::{ApiCall, Body, Method, escape};

pub fn read(list: Body, choices: &ListChoices, language: Option<&LanguageTag>) -> ApiCall<ReadWords> {
    let values = [
        ("language", language.map(ToString::to_string)),
        ("separator", choices.separator.as_ref().map(ToString::to_string)),
        ("entry_end", choices.entry_end.as_ref().map(ToString::to_string)),
        ("heading_rows", choices.heading_rows.map(|rows| rows.to_string())),
        ("word_column", choices.word_column.map(|number| number.to_string())),
        ("meaning_column", choices.meaning_column.map(|number| number.to_string())),
        ("sheet", choices.sheet.map(|number| number.to_string())),
    ];
    let pair = |(name, value): (&str, Option<String>)| Some(format!("{name}={}", escape(&value?)));
    let query: Vec<String> = values.into_iter().filter_map(pair).collect();
    ApiCall::post(format!("word-lists/read?{}", query.join("&"))).body(list)
}

pub fn of_group(group: GroupId) -> ApiCall<Vec<ListListing>> {
    ApiCall::get(format!("groups/{group}/lists"))
}

pub fn save(group: GroupId, list: &SavedList) -> ApiCall<ListListing> {
    ApiCall::post(format!("groups/{group}/lists")).json(list)
}

pub fn load(group: GroupId, list: ListId) -> ApiCall<SavedList> {
    ApiCall::get(format!("groups/{group}/lists/{list}"))
}

pub fn rename(group: GroupId, list: ListId, name: String) -> ApiCall {
    ApiCall::action(Method::PATCH, format!("groups/{group}/lists/{list}")).json(&ListChange { name })
}

pub fn delete(group: GroupId, list: ListId) -> ApiCall {
    ApiCall::action(Method::DELETE, format!("groups/{group}/lists/{list}"))
}

#[cfg(test)]
mod tests {
    use shared::protocol::Separator;

    use super::*;

    #[test]
    fn only_what_was_chosen_is_in_the_query() {
        let choices = ListChoices {
            separator: Some(Separator::Text("&=".into())),
            meaning_column: Some(0),
            ..ListChoices::default()
        };
        let call = read(Body::Text(String::new()), &choices, "es".parse().ok().as_ref());
        assert_eq!(call.path(), "word-lists/read?language=es&separator=%26%3D&meaning_column=0");
    }
}
