//! Saving the form's words with the group, and loading them again.

use shared::{
    protocol::{GroupId, IfTaken, ListId, ListListing, ReadWords, Refusal, SavedList, ServerErrorCode},
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    browser::{
        api::{self, ApiCall},
        request::use_requester,
    },
    components::{ConfirmButton, Dialog, OwnWordsInput, TextField, Warning},
    context::use_language,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub group: GroupId,
    pub value: OwnWordsInput,
    /// Names the words' language.
    pub query: AttrValue,
    /// Changes when the form has saved a list itself.
    pub version: usize,
    pub on_change: Callback<OwnWordsInput>,
}

#[component]
pub fn SavedLists(&Props { group, ref value, ref query, version, ref on_change }: &Props) -> Html {
    let language = use_language();
    let requester = use_requester();
    let name = use_state(String::new);
    let (changes, read_again) = api::use_version();
    let answer = api::use_get_again::<Vec<ListListing>>(format!("groups/{group}/lists"), (version, changes));
    let lists = answer.and_then(Result::ok).unwrap_or_default();

    let path = move |list: ListId| format!("groups/{group}/lists/{list}");
    let current = value.clone();
    let on_loaded = on_change.reform(move |list: SavedList| current.with_saved(list.words));
    let load = requester.on(move |list| async move { api::get(&path(list)).await }, on_loaded);
    let delete = requester.on(move |list| ApiCall::delete(path(list)).send(), read_again.clone());
    let is_asking = use_state(|| false);
    let ask = Callback::from(is_asking.setter());
    let on_save = {
        let (value, query, typed) = (value.clone(), query.clone(), (*name).clone());
        let (saved, on_change) = (value.marked_saved(), on_change.clone());
        let (ask, set_name) = (ask.clone(), name.setter());
        let read_and_save = move |if_taken| {
            let (value, query, name) = (value.clone(), query.clone(), typed.clone());
            async move {
                match save(group, name, &*value.read(&query).await?, if_taken).await {
                    Err(refusal) if refusal.has_code(ServerErrorCode::ListNameTaken) => Ok(false),
                    outcome => outcome.map(|()| true),
                }
            }
        };
        requester.on(read_and_save, move |is_saved: bool| {
            ask.emit(!is_saved);
            if is_saved {
                set_name.set(String::new());
                on_change.emit(saved.clone());
                read_again.emit(());
            }
        })
    };
    let first_try = if name.trim().is_empty() { IfTaken::Number } else { IfTaken::Refuse };

    if lists.is_empty() && value.is_empty() {
        return Html::default();
    }
    let row = |listing: &ListListing| {
        let list = listing.list;
        html! {
            <li key={list.to_string()}>
                <button type="button" class="button" onclick={load.reform(move |_| list)}>
                    <bdi>{&listing.name}</bdi><span class="hint">{listing.word_count}</span>
                </button>
                <ConfirmButton
                    label={t!(language, "list-delete")}
                    question={t!(language, "list-delete-question", name = &listing.name)}
                    on_confirm={delete.reform(move |()| list)}
                    quiet=true
                />
            </li>
        }
    };
    html! {
        <details class="saved-lists">
            <summary>{t!(language, "saved-lists", count = lists.len())}</summary>
            <ul>{for lists.iter().map(row)}</ul>
            if value.is_unsaved() {
                // Enter would otherwise start the event.
                <div class="text-form" onkeydown={|event: KeyboardEvent| if event.key() == "Enter" && event.target_dyn_into::<web_sys::HtmlInputElement>().is_some() { event.prevent_default() }}>
                    <TextField label={t!(language, "list-name")} initial={(*name).clone()} on_change={Callback::from(name.setter())} />
                    <button type="button" class="button" onclick={on_save.reform(move |_| first_try)}>{t!(language, "save")}</button>
                </div>
            }
            <Warning refusal={requester.error()} />
            if *is_asking {
                <Dialog title={t!(language, "list-taken")} on_close={ask.reform(|()| false)}>
                    <p>{t!(language, "list-taken-question", name = name.trim())}</p>
                    <Warning refusal={requester.error()} />
                    <div class="buttons">
                        <button type="button" class="button" onclick={on_save.reform(|_| IfTaken::Number)}>{t!(language, "list-keep-both")}</button>
                        <button type="button" class="button danger" onclick={on_save.reform(|_| IfTaken::Replace)}>{t!(language, "list-replace")}</button>
                    </div>
                </Dialog>
            }
        </details>
    }
}

/// A list with no name is named by its first words and its length.
pub async fn save(group: GroupId, mut name: String, read: &ReadWords, if_taken: IfTaken) -> Result<(), Refusal> {
    if name.trim().is_empty() {
        let length = format!("… ({})", read.words.len());
        let words: Vec<&str> = read.words.iter().take(Name::LONGEST).map(|entry| entry.word.as_str()).collect();
        name = words.join(", ").chars().take(Name::LONGEST - length.len()).chain(length.chars()).collect();
    }
    let list = SavedList { name, words: read.words.clone(), if_taken };
    ApiCall::post(format!("groups/{group}/lists")).with(&list).send().await
}
