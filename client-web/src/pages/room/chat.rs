//! What the players say to each other. Spectators read along.

use std::rc::Rc;

use shared::{protocol::ChatLine, session, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::{sound::Sound, storage::Scope},
    components::{Icon, Warning},
    connection::RoomState,
    context::use_language,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn Chat(Props { state }: &Props) -> Html {
    let language = use_language();
    let input = use_node_ref();
    let last_sent = use_mut_ref(String::new);
    let redraw = use_force_update();
    let is_muted = Scope::Browser.get("muted").unwrap_or(false);
    let lines = state.room.chat.clone().unwrap_or_default();

    let latest = lines.last().map(|line| (lines.len(), line.clone()));
    let previous = use_mut_ref(|| latest.clone()).replace(latest.clone());
    if latest != previous && !is_muted && latest.is_some_and(|(_, line)| Some(line.seat) != state.seat) {
        Sound::Chat.play();
    }
    // A refused line returns to the field, to be corrected.
    let field = input.clone();
    let refused = last_sent.clone();
    use_effect_with(state.chat_refusal.as_ref().map(Rc::as_ptr), move |chat_refusal| {
        if chat_refusal.is_some()
            && let Some(field) = field.cast::<HtmlInputElement>()
            && field.value().is_empty()
        {
            field.set_value(&refused.borrow());
        }
    });
    let field = input.clone();
    let room = state.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if room.online
            && let Some(field) = field.cast::<HtmlInputElement>()
            && !field.value().trim().is_empty()
        {
            last_sent.replace(field.value());
            room.send_message.emit(session::chat(field.value()));
            field.set_value("");
        }
    };
    let mute = move |_| {
        Scope::Browser.set("muted", &!is_muted);
        redraw.force_update();
    };
    let line = |ChatLine { seat, text }: &ChatLine| {
        html! { <li class={format!("seat-{seat}")}><b><bdi>{state.room.name(*seat)}</bdi></b>{" "}<bdi>{text}</bdi></li> }
    };
    html! {
        <section class="card chat">
            <div class="card-head">
                <h2>{t!(language, "chat")}</h2>
                <button type="button" class="button quiet" onclick={mute}>{if is_muted { t!(language, "chat-unmute") } else { t!(language, "chat-mute") }}</button>
            </div>
            if !is_muted {
                <div class="from-the-end" role="group" aria-live="polite" aria-label={t!(language, "chat")} tabindex={(!lines.is_empty()).then_some("0")}>
                    <ol>{for lines.iter().map(line)}</ol>
                </div>
            }
            if !is_muted && state.seat.is_some() {
                <form class="line" {onsubmit}>
                    <input
                        ref={input}
                        type="text"
                        dir="auto"
                        aria-label={t!(language, "chat-say")}
                        placeholder={t!(language, "chat-say")}
                        maxlength={ChatLine::LONGEST.to_string()}
                        autocomplete="off"
                        enterkeyhint="send"
                    />
                    <button class="button quiet" aria-label={t!(language, "chat-send")}>{Icon::Send.html()}</button>
                </form>
                <Warning refusal={state.chat_refusal.as_deref().cloned()} />
            }
        </section>
    }
}
