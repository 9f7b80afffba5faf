//! What a claimed word means.

use shared::{ids::RoomId, protocol::Definition, t};
use yew::prelude::*;

use super::Dialog;
use crate::{
    api,
    state::{fetch::use_fetch, language::use_language},
};

/// A context: opens the definition of a word.
#[derive(Clone, PartialEq)]
struct Define(Callback<AttrValue>);

#[derive(PartialEq, Properties)]
pub struct ProviderProps {
    pub room: RoomId,
    pub children: Html,
}

/// Lets every [`WordButton`] inside it open a definition.
#[component]
pub fn DefinitionProvider(ProviderProps { room, children }: &ProviderProps) -> Html {
    let defining = use_state(|| None);
    let define = use_callback(defining.setter(), |word, defining| defining.set(Some(word)));
    let on_close = use_callback(defining.setter(), |(), defining| defining.set(None));
    html! {
        <ContextProvider<Define> context={Define(define)}>
            {children.clone()}
            if let Some(word) = &*defining { <DefinitionDialog room={*room} {word} {on_close} /> }
        </ContextProvider<Define>>
    }
}

#[derive(PartialEq, Properties)]
pub struct WordProps {
    pub word: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn WordButton(WordProps { word, class, children }: &WordProps) -> Html {
    let language = use_language();
    let define = use_context::<Define>();
    let word = word.clone();
    let onclick = define.map(|Define(define)| define.reform(move |_| word.clone()));
    html! { <button type="button" class={class.clone()} title={t!(language, "define")} {onclick}>{children}</button> }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    room: RoomId,
    word: AttrValue,
    on_close: Callback<()>,
}

#[component]
fn DefinitionDialog(DialogProps { room, word, on_close }: &DialogProps) -> Html {
    let language = use_language();
    let answer = use_fetch(api::rooms::definition(*room, word));
    let body = match &answer {
        None => html! { <p class="hint">{t!(language, "looking-up")}</p> },
        Some(Err(refusal)) => html! { <p>{refusal.text(language)}</p> },
        Some(Ok(definition)) => entries(definition),
    };
    html! { <Dialog title={word} {on_close}><div class="definition" aria-live="polite">{body}</div></Dialog> }
}

fn entries(Definition { senses, credit }: &Definition) -> Html {
    let readings = senses.chunk_by(|a, b| (&a.headword, &a.part_of_speech) == (&b.headword, &b.part_of_speech));
    html! {
        <div lang="en">
            for senses in readings {
                <h3>{&senses[0].headword}{" "}<i>{&senses[0].part_of_speech}</i></h3>
                <ol>for sense in senses { <li>{&sense.text}</li> }</ol>
            }
            <p class="hint">{credit}</p>
        </div>
    }
}
