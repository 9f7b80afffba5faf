//! What the players say to each other. Spectators read along.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use shared::{room::ChatLine, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::sound::Sound,
    state::{alerts, language::use_language, muting, room::RoomState},
    ui::{Icon, Warning},
};

const NEWS_MS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn Chat(Props { state }: &Props) -> Html {
    let language = use_language();
    let input = use_node_ref();
    let muted = muting::use_muted_seats(state);
    let is_hidden = muting::use_is_chat_hidden();
    let all_lines = state.room.chat.iter().flat_map(|lines| lines.iter());
    let lines: Vec<ChatLine> = all_lines.filter(|line| !muted.contains(&line.seat)).cloned().collect();

    let news = use_news(state, &lines).filter(|_| !is_hidden);
    use_effect_with(news.clone(), |news| {
        if news.is_some() {
            alerts::play(Sound::Chat);
        }
    });
    // A refused line returns to the field, to be corrected.
    let field = input.clone();
    let refused = state.refused_chat.clone();
    use_effect_with(refused.as_ref().map(Rc::as_ptr), move |_| {
        if let Some(refused) = refused
            && let Some(field) = field.cast::<HtmlInputElement>()
        {
            field.set_value(format!("{} {}", refused.text, field.value()).trim_end());
        }
    });
    let field = input.clone();
    let send = state.send_chat.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.cast::<HtmlInputElement>()
            && !field.value().trim().is_empty()
        {
            send.emit(field.value().trim().to_owned());
            field.set_value("");
        }
    };
    let hide = move |_| muting::set_chat_hidden(!is_hidden);
    let line = |ChatLine { seat, text }: &ChatLine| {
        html! { <li class={format!("seat-{seat}")}><b><bdi>{state.room.name(*seat)}</bdi></b>{" "}<bdi>{text}</bdi></li> }
    };
    html! {
        <section class="card chat">
            if let Some((_, ChatLine { seat, text })) = &news {
                <p class={format!("toast seat-{seat}")} aria-hidden="true"><b><bdi>{state.room.name(*seat)}</bdi></b>{" "}<bdi>{text}</bdi></p>
            }
            <div class="card-head">
                <h2>{t!(language, "chat")}</h2>
                <button type="button" class="button quiet" onclick={hide}>{if is_hidden { t!(language, "chat-show") } else { t!(language, "chat-hide") }}</button>
            </div>
            if !is_hidden {
                <div class="from-the-end" role="group" aria-live="polite" aria-label={t!(language, "chat")} tabindex={(!lines.is_empty()).then_some("0")}>
                    <ol>
                        <>{for lines.iter().map(line)}</>
                        for text in &state.pending_chat { <li class="unsent"><bdi>{text}</bdi></li> }
                    </ol>
                </div>
            }
            if !is_hidden && state.seat.is_some() {
                <form class="chat-input" {onsubmit}>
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
                <Warning refusal={state.refused_chat.as_ref().map(|refused| refused.refusal.clone())} />
            }
        </section>
    }
}

/// Somebody else's line, with its number, for a few seconds after it arrives.
#[hook]
fn use_news(state: &RoomState, lines: &[ChatLine]) -> Option<(usize, ChatLine)> {
    let latest = lines.last().map(|line| (lines.len(), line.clone()));
    let seen = use_state_eq(|| latest.clone());
    let mark_seen = seen.setter();
    use_effect_with(latest.clone(), move |latest| {
        let latest = latest.clone();
        let timer = Timeout::new(NEWS_MS, move || mark_seen.set(latest));
        move || drop(timer)
    });
    if latest == *seen { None } else { latest.filter(|(_, line)| Some(line.seat) != state.seat) }
}
