//! The typed form of commands, previewed on the field as it is typed.

use shared::{
    games::ingstr::Command,
    registry::{self, GameCommand, GameKind, ParsedLine},
    t,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    state::{language::use_language, room::RoomState},
    ui::{Icon, Warning, help_table},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    /// The command that the line spells so far, if any.
    pub on_draft: Callback<Option<Command>>,
}

#[component]
pub fn CommandLine(Props { state, on_draft }: &Props) -> Html {
    let language = use_language();
    let input = use_node_ref();
    let reply = use_state_eq(|| Ok(ParsedLine::Nothing));
    let last_line = use_mut_ref(String::new);
    let draft = on_draft.reform(move |line: String| match GameKind::Ingstr.read(&line, language) {
        Ok(ParsedLine::Command(registry::Command::Game(GameCommand::Ingstr(command)))) => Some(command),
        _ => None,
    });

    let onsubmit = {
        let input = input.clone();
        let reply = reply.setter();
        let last_line = last_line.clone();
        let send = state.send.clone();
        let on_draft = on_draft.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            let typed = GameKind::Ingstr.read(&input.value(), language);
            if let Ok(ParsedLine::Command(command)) = &typed {
                send.emit(command.clone());
            }
            if typed.is_ok() {
                last_line.replace(input.value());
                input.set_value("");
                on_draft.emit(None);
            }
            reply.set(typed);
        }
    };
    let recall = draft.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "ArrowUp" {
            event.prevent_default();
            event.target_unchecked_into::<HtmlInputElement>().set_value(&last_line.borrow());
            recall.emit(last_line.borrow().clone());
        }
    };
    html! {
        <form class="command-line" {onsubmit}>
            <div class="command-row">
                <input
                    ref={input}
                    type="text"
                    aria-label={t!(language, "ingstr-command")}
                    placeholder={t!(language, "ingstr-command-example")}
                    maxlength="200"
                    autocomplete="off"
                    autocapitalize="none"
                    autocorrect="off"
                    spellcheck="false"
                    enterkeyhint="send"
                    oninput={draft.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                    {onkeydown}
                />
                <button class="button quiet" aria-label={t!(language, "send")}>{Icon::Send.html()}</button>
            </div>
            <Warning refusal={(*reply).clone().err()} />
            if let Ok(ParsedLine::Help(help)) = &*reply { {help_table(help)} }
        </form>
    }
}
