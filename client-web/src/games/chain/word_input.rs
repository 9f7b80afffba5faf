//! The field for the next word, and the letter that it must start with.

use gloo_events::EventListener;
use gloo_utils::{document, window};
use shared::{
    games::chain,
    refusal::RoomError,
    registry::{Command, GameCommand, GameKind, ParsedLine},
    t,
};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::view;
use crate::{
    browser,
    state::{
        language::use_language,
        room::{CommandResult, RoomState},
    },
    ui::{Icon, Warning, help_table, use_warning},
};

/// The `keyCode` of a key that an input method has taken. Safari gives only this sign for the Enter that confirms.
const INPUT_METHOD_KEY: u32 = 229;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn WordInput(Props { state }: &Props) -> Html {
    let language = use_language();
    let input = use_node_ref();
    let form = use_node_ref();
    let warning = use_warning(state);
    let help = use_state_eq(Vec::new);
    use_focus(state, input.clone(), form.clone());

    // The field is emptied at once, for the next word; one that is refused comes back to be corrected.
    let field = input.clone();
    use_effect_with(state.last_result.clone(), move |answer| {
        if let Some(CommandResult {
            command: Command::Game(GameCommand::Chain(chain::Command::Word { word })),
            refusal: Some(_),
            ..
        }) = answer
            && let Some(field) = field.cast::<HtmlInputElement>().filter(|field| field.value().is_empty())
        {
            field.set_value(word);
        }
    });

    let submit = {
        let state = state.clone();
        let input = input.clone();
        let warning = warning.setter();
        let help = help.setter();
        Callback::from(move |()| {
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            let (refusal, rows) = match GameKind::Chain.read(&input.value(), language) {
                Ok(ParsedLine::Command(Command::Game(_))) if !state.is_own_turn() => {
                    (Some(RoomError::NotYourTurn.into()), Vec::new())
                }
                Ok(ParsedLine::Command(command)) => {
                    state.send.emit(command.normalised());
                    (None, Vec::new())
                }
                Ok(ParsedLine::Help(rows)) => (None, rows),
                typed => (typed.err(), Vec::new()),
            };
            if refusal.is_none() {
                input.set_value("");
            }
            warning.set(refusal);
            help.set(rows);
            input.focus().ok();
        })
    };
    // Not a form, whose own handling of Enter cannot be told about input methods.
    let on_enter = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && event.key_code() != INPUT_METHOD_KEY {
            // Or the same key would press the first button of a dialog that the line opens.
            event.prevent_default();
            on_enter.emit(());
        }
    };

    let spelling = state.room.setup.spelling();
    let letter = view(&state.room).and_then(|view| view.letter).map(|letter| spelling.capital(letter).to_string());
    let forms = view(&state.room).and_then(|view| view.letters_owed(spelling));
    let prompt = forms
        .as_ref()
        .map_or_else(|| t!(language, "chain-any-word"), |forms| t!(language, "chain-owed", letter = forms));
    let other_forms: String =
        view(&state.room).iter().flat_map(|view| &view.also).flat_map(|&form| [spelling.capital(form), ' ']).collect();
    html! {
        <div ref={form} class={classes!("entry", state.is_own_turn().then_some("own"))}>
            <div class="entry-line">
                <span key={letter.clone().unwrap_or_default()} class="owed" role="img" aria-label={prompt.clone()}>
                    {letter.clone().unwrap_or_else(|| "…".into())}
                    if !other_forms.is_empty() { <small>{other_forms.trim_end()}</small> }
                </span>
                if state.is_playing() {
                    <input
                        key="word"
                        ref={input}
                        type="text"
                        dir="auto"
                        aria-label={t!(language, "chain-your-word")}
                        aria-invalid={warning.is_some().to_string()}
                        placeholder={forms.as_ref().map_or_else(|| prompt.clone(), |forms| format!("{forms}…"))}
                        maxlength="200"
                        autocomplete="off"
                        autocapitalize="none"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="send"
                        oninput={Callback::from(warning.setter()).reform(|_| None)}
                        {onkeydown}
                    />
                    // Taking focus, even for a moment, would close a phone's keyboard.
                    <button
                        key="send"
                        type="button"
                        class="button primary"
                        aria-label={t!(language, "send")}
                        onmousedown={|event: MouseEvent| event.prevent_default()}
                        onclick={submit.reform(drop)}
                    >
                        {Icon::Send.html()}
                    </button>
                } else {
                    <p>{prompt}</p>
                }
            </div>
            <Warning refusal={if state.is_playing() { (*warning).clone() } else { None }} />
            if !state.online && !state.pending.is_empty() { <p class="hint">{t!(language, "pending-offline")}</p> }
            if !help.is_empty() { {help_table(&help)} }
        </div>
    }
}

/// Puts the cursor in the field when the turn comes, and keeps the field above a phone's keyboard.
#[hook]
fn use_focus(state: &RoomState, input: NodeRef, entry: NodeRef) {
    let field = input.clone();
    use_effect_with((state.is_own_turn(), view(&state.room).map(chain::View::length)), move |&(is_own_turn, _)| {
        // A line of chat would be played as a word.
        let is_busy = browser::find("dialog[open], .chat input:focus").is_some();
        if is_own_turn
            && !is_busy
            && let Some(field) = field.cast::<HtmlElement>()
        {
            field.focus().ok();
        }
    });
    use_effect_with((), move |()| {
        let reveal = move |_: &web_sys::Event| {
            if document().active_element() == input.cast()
                && let Some(entry) = entry.cast::<HtmlElement>()
            {
                entry.scroll_into_view_with_bool(false);
            }
        };
        let listener = window().visual_viewport().map(|viewport| EventListener::new(&viewport, "resize", reveal));
        move || drop(listener)
    });
}
