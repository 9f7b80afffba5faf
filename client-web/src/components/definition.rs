//! What a claimed word means.

use shared::{
    protocol::{Definition, RoomId},
    t,
};
use yew::{platform::spawn_local, prelude::*};

use super::Dialog;
use crate::{app::use_language, browser::api};

/// A context: opens the definition of a word.
#[derive(Clone, PartialEq)]
pub struct Define(pub Callback<AttrValue>);

#[derive(PartialEq, Properties)]
pub struct WordProps {
    pub word: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn WordButton(WordProps { word, class, children }: &WordProps) -> Html {
    let (language, define, word) = (use_language(), use_context::<Define>(), word.clone());
    let onclick = define.map(|Define(define)| define.reform(move |_| word.clone()));
    html! { <button type="button" class={class.clone()} title={t!(language, "define")} {onclick}>{children}</button> }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub room: RoomId,
    pub word: AttrValue,
    pub on_close: Callback<()>,
}

#[component]
pub fn DefinitionDialog(DialogProps { room, word, on_close }: &DialogProps) -> Html {
    let (language, answer) = (use_language(), use_state(|| None));
    let setter = answer.setter();
    use_effect_with((*room, word.clone()), move |(room, word)| {
        let (room, word) = (*room, word.clone());
        spawn_local(async move { setter.set(Some(api::definition(room, &word).await)) });
    });
    let body = match &*answer {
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
