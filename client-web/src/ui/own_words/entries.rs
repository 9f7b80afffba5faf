//! The entries that were read, with those that are left out first. Pressing one edits it.

use std::{collections::HashMap, rc::Rc};

use shared::{engine::WordProblem, language::Language, protocol::ReadWords, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::input::{Entry, entries_of};
use crate::{
    state::language::use_language,
    ui::{Dialog, TextField},
};

/// At first, and then so many more with each press.
const SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub read: Rc<ReadWords>,
    pub for_tiles: bool,
    pub on_edit: Callback<Vec<Entry>>,
}

#[component]
pub fn Entries(Props { read, for_tiles, on_edit }: &Props) -> Html {
    let language = use_language();
    let shown = use_state(|| SHOWN);
    let editing = use_state(|| None::<usize>);
    let entries = use_memo(Rc::clone(read), |read| entries_of(read));
    let unplantable = read.problems.iter().filter(|line| *for_tiles && line.problem.is_only_for_tiles());
    let unplantable: HashMap<&str, WordProblem> = unplantable.map(|line| (line.text.as_str(), line.problem)).collect();
    let problem_of = |entry: &Entry| entry.problem.or_else(|| unplantable.get(entry.written.as_str()).copied());
    let (left_out, played): (Vec<_>, Vec<_>) =
        entries.iter().enumerate().partition(|(_, entry)| problem_of(entry).is_some());

    let edit = Callback::from(editing.setter());
    let item = |&(index, entry): &(usize, &Entry)| {
        let remark = problem_of(entry).map_or_else(|| entry.meaning.clone(), |problem| explain(problem, language));
        html! {
            <li><button type="button" onclick={edit.reform(move |_| Some(index))}><bdi>{&entry.written}</bdi>{" "}<bdi class="hint">{remark}</bdi></button></li>
        }
    };
    let more = *shown + SHOWN;
    let show_more = Callback::from(shown.setter()).reform(move |_| more);
    let list = |class: &'static str, items: &[(usize, &Entry)]| {
        html! {
            <ul {class}>
                {for items.iter().take(*shown).map(item)}
                if items.len() > *shown {
                    <li><button type="button" onclick={show_more.clone()}>{t!(language, "and-more", count = items.len() - *shown)}</button></li>
                }
            </ul>
        }
    };
    let replace = |index: usize| {
        let (entries, edit) = (Rc::clone(&entries), edit.clone());
        on_edit.reform(move |edited: Option<Entry>| {
            edit.emit(None);
            let mut entries = (*entries).clone();
            entries.splice(index..=index, edited);
            entries
        })
    };
    html! {
        <>
            <p role="status">
                <b>{t!(language, "own-words-read", count = played.len())}</b>
                if !left_out.is_empty() { {" · "}<b class="left-out">{t!(language, "own-words-left-out", count = left_out.len())}</b> }
            </p>
            <div class="list-entries">
                for line in read.problems.iter().filter(|line| line.problem == WordProblem::Heading).take(SHOWN) {
                    <p class="hint"><bdi>{&line.text}</bdi>{" "}{explain(line.problem, language)}</p>
                }
                if !left_out.is_empty() { {list("problems", &left_out)} }
                {list("chips", &played)}
            </div>
            if let Some((index, entry)) = editing.and_then(|index| Some((index, entries.get(index)?))) {
                <EntryDialog entry={entry.clone()} on_done={replace(index)} on_close={edit.reform(|()| None)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    entry: Entry,
    /// `None` removes it.
    on_done: Callback<Option<Entry>>,
    on_close: Callback<()>,
}

#[component]
fn EntryDialog(DialogProps { entry, on_done, on_close }: &DialogProps) -> Html {
    let language = use_language();
    let written = use_state(|| entry.written.clone());
    let meaning = use_state(|| entry.meaning.clone());
    let edited = Entry { written: written.trim().to_owned(), meaning: meaning.trim().to_owned(), problem: None };
    let save = on_done.reform(move |()| Some(edited.clone()).filter(|entry| !entry.written.is_empty()));
    html! {
        <Dialog title={t!(language, "entry-edit")} on_close={on_close.clone()}>
            <div class="entry-fields" onkeydown={on_enter(save.clone())}>
                <TextField label={t!(language, "list-word")} initial={entry.written.clone()} on_change={Callback::from(written.setter())} />
                <TextField label={t!(language, "list-meaning")} initial={entry.meaning.clone()} on_change={Callback::from(meaning.setter())} />
            </div>
            <div class="buttons">
                <button type="button" class="button primary" onclick={save.reform(drop)}>{t!(language, "save")}</button>
                <button type="button" class="button quiet" onclick={on_done.reform(|_| None)}>{t!(language, "entry-remove")}</button>
            </div>
        </Dialog>
    }
}

/// For fields inside another form, which Enter would otherwise submit.
pub fn on_enter(action: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && event.target_dyn_into::<HtmlInputElement>().is_some() {
            event.prevent_default();
            action.emit(());
        }
    })
}

fn explain(problem: WordProblem, language: Language) -> String {
    match problem {
        WordProblem::Blocked => t!(language, "problem-blocked"),
        WordProblem::Repeated => t!(language, "problem-repeated"),
        WordProblem::TooShort => t!(language, "problem-too-short"),
        WordProblem::TooLong => t!(language, "problem-too-long"),
        WordProblem::NotOnlyLetters => t!(language, "problem-not-only-letters"),
        WordProblem::Heading => t!(language, "problem-heading"),
        WordProblem::NotOneWord => t!(language, "problem-not-one-word"),
    }
}
