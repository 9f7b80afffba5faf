//! A draft's texts and pairs, and the program that can fill in their outputs.

use std::{cell::RefCell, rc::Rc};

use shared::{
    games::interplayer::{Pair, Stage, StageDraft},
    t,
};
use yew::prelude::*;

use super::DraftHandle;
use crate::{
    browser::storage::Stored,
    state::language::use_language,
    ui::{Icon, TextField},
};

/// The last that was typed, whichever draft it was for.
const PROGRAM: Stored<String> = Stored::in_browser("stage-reference-program");

type Setter = Rc<dyn Fn(&mut StageDraft, &str)>;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub draft: Rc<StageDraft>,
    /// The fields show the draft afresh when this changes.
    pub epoch: usize,
    pub handle: DraftHandle,
}

#[component]
pub(super) fn Fields(Props { draft, epoch, handle }: &Props) -> Html {
    let language = use_language();
    let failure = use_state(|| None::<String>);
    let field = |label: String, initial: &str, set: Setter| {
        let handle = handle.clone();
        let run = label.clone();
        let on_change = move |text: String| {
            // Text on two lines would make a file that cannot be read back into these fields.
            let line: String = text.chars().filter(|&c| !shared::letters::is_disruptive(c)).collect();
            handle.edit(Some(&run), &|draft| set(draft, line.trim()));
        };
        html! { <TextField key={*epoch} {label} initial={initial.trim().to_owned()} {on_change} /> }
    };
    let button = |label: String, icon: Icon, change: Rc<dyn Fn(&mut StageDraft)>| {
        let handle = handle.clone();
        html! { <button type="button" class="button quiet" aria-label={label.clone()} title={label} onclick={move |_| handle.edit(None, &*change)}>{icon.html()}</button> }
    };
    let pair = |(index, text): (usize, &String)| {
        let (inputs, outputs) = sides(text);
        let number = index + 1;
        let set_inputs = move |draft: &mut StageDraft, new: &str| {
            draft.pairs[index] = format!("{new} -> {}", sides(&draft.pairs[index]).1)
        };
        let set_outputs = move |draft: &mut StageDraft, new: &str| {
            draft.pairs[index] = format!("{} -> {new}", sides(&draft.pairs[index]).0)
        };
        html! {
            <li>
                <>{field(t!(language, "editor-inputs", number = number), inputs, Rc::new(set_inputs))}</>
                <span aria-hidden="true">{"→"}</span>
                <>{field(t!(language, "editor-outputs", number = number), outputs, Rc::new(set_outputs))}</>
                {button(t!(language, "editor-remove-pair", number = number), Icon::Close, Rc::new(move |draft| drop(draft.pairs.remove(index))))}
            </li>
        }
    };
    let fill = {
        let handle = handle.clone();
        let set_failure = failure.setter();
        move |_| {
            let source = PROGRAM.get().unwrap_or_default();
            let failure = RefCell::new(None);
            handle.edit(None, &|draft| *failure.borrow_mut() = draft.fill_in_outputs(&source, language).err());
            set_failure.set(failure.take());
        }
    };
    let save_program = |source: String| {
        PROGRAM.set(&source);
    };
    html! {
        <div class="stage-column">
            <div>{field(t!(language, "editor-stage-title"), &draft.title, Rc::new(|draft, text| draft.title = text.to_owned()))}</div>
            <div class="card-head">
                <h2>{t!(language, "editor-pairs")}</h2>
                if draft.pairs.len() < Stage::MOST_PAIRS {
                    {button(t!(language, "editor-add-pair"), Icon::Plus, Rc::new(|draft| draft.pairs.push("->".to_owned())))}
                }
            </div>
            <ol class="pair-fields">{for draft.pairs.iter().enumerate().map(pair)}</ol>
            <div class="text-form">
                <TextField label={t!(language, "editor-program")} initial={PROGRAM.get().unwrap_or_default()} on_change={save_program} />
                <button type="button" class="button" onclick={fill}>{t!(language, "editor-fill")}</button>
            </div>
            <p class="hint">{t!(language, "editor-program-hint")}</p>
            <p class="warning" role="alert">{(*failure).clone()}</p>
            <div>{field(t!(language, "editor-story"), &draft.story, Rc::new(|draft, text| draft.story = text.to_owned()))}</div>
            <div>{field(t!(language, "interplayer-hint"), &draft.hint, Rc::new(|draft, text| draft.hint = text.to_owned()))}</div>
        </div>
    }
}

fn sides(pair: &str) -> (&str, &str) {
    let (inputs, outputs) = Pair::sides(pair).unwrap_or((pair, ""));
    (inputs.trim(), outputs.trim())
}
