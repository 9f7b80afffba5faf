//! What a claimed word means.

use shared::{ids::RoomId, protocol::Definition, spelling::LanguageTag, t};
use yew::prelude::*;

use super::Dialog;
use crate::{
    api,
    state::{fetch::use_fetch, language::use_language, server::use_server},
};

/// A context: opens the definition of a word, if the room's words have any.
#[derive(Clone, PartialEq)]
struct Define(Option<Callback<AttrValue>>);

#[derive(PartialEq, Properties)]
pub struct ProviderProps {
    pub room: RoomId,
    /// Of the room's words.
    pub language: Option<LanguageTag>,
    pub children: Html,
}

/// Lets every [`WordButton`] inside it open a definition.
#[component]
pub fn DefinitionProvider(ProviderProps { room, language, children }: &ProviderProps) -> Html {
    let has_definitions = use_server().info.is_some_and(|server| server.definitions)
        && language.as_ref().is_none_or(LanguageTag::is_english);
    let defining = use_state(|| None);
    let define = use_callback(defining.setter(), |word, defining| defining.set(Some(word)));
    let on_close = use_callback(defining.setter(), |(), defining| defining.set(None));
    html! {
        <ContextProvider<Define> context={Define(has_definitions.then_some(define))}>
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
    let define = use_context::<Define>().and_then(|Define(define)| define);
    // A room with no language may have words in any script.
    let Some(define) = define.filter(|_| word.contains(|c: char| c.is_ascii_alphabetic())) else {
        return html! { <span class={class.clone()}>{children}</span> };
    };
    let word = word.clone();
    let onclick = define.reform(move |_| word.clone());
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
