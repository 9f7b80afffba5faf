//! The chain so far, and the place for the next word.

use shared::{
    games::chain::{self, Chain, Link, links_newest_first},
    registry::{Command, GameCommand},
    t,
};
use yew::prelude::*;

use super::{view, word_input::WordInput, word_tiles::highlighted_word};
use crate::{
    browser::export,
    state::{language::use_language, room::RoomState},
    ui::{Icon, WordButton},
};

/// Only the end of the chain is drawn until more is asked for, so a move costs the same however long the game.
const WORDS_AT_A_TIME: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn Board(Props { state }: &Props) -> Html {
    let language = use_language();
    let shown = use_state(|| WORDS_AT_A_TIME);
    let room = &state.room;
    let Some(view) = view(room) else { return Html::default() };
    let Some(options) = room.setup.options::<Chain>() else { return Html::default() };
    let mut recent: Vec<(usize, &Link)> =
        (0..view.length()).rev().zip(links_newest_first(room.events::<Chain>())).take(*shown).collect();
    recent.reverse();
    // A word's update comes before its answer, and must not show twice in between.
    let pending_words = state.pending.iter().filter_map(|command| match command {
        Command::Game(GameCommand::Chain(chain::Command::Word { word })) => Some(word),
        _ => None,
    });
    let pending_words: Vec<_> =
        pending_words.filter(|&word| recent.last().is_none_or(|(_, link)| link.word != *word)).collect();

    let may_undo = view.undo == state.seat;
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown * 4)
    };
    let download = {
        let state = state.clone();
        move |_| {
            let newest_first: Vec<_> = links_newest_first(state.room.events::<Chain>()).collect();
            let text: String = newest_first.iter().rev().flat_map(|link| [&link.word, "\n"]).collect();
            export::download(&format!("chain-{}.txt", state.id), &text);
        }
    };
    let link = |&(place, Link { seat, word }): &(usize, &Link)| {
        html! {
            <li key={place} class={classes!("link", format!("seat-{seat}"))}>
                <WordButton class="link-word" word={word.clone()}>{highlighted_word(word, options, room.setup.spelling())}</WordButton>
            </li>
        }
    };
    html! {
        <>
            <div class="card chain">
                <div class="from-the-end">
                    <div>
                        if view.length() > *shown {
                            <button type="button" class="button quiet" onclick={show_more}>{t!(language, "chain-earlier", count = view.length() - *shown)}</button>
                        }
                        if recent.is_empty() && pending_words.is_empty() { <p class="hint empty">{t!(language, "chain-empty")}</p> }
                        <ol class="links" dir="auto" aria-label={t!(language, "chain-words")}>
                            <>{for recent.iter().map(link)}</>
                            for word in pending_words { <li class="link pending"><span class="link-word">{word}</span></li> }
                        </ol>
                    </div>
                </div>
                if room.outcome.is_none() { <WordInput state={state.clone()} /> }
            </div>
            <div class="buttons turn-buttons">
                if state.is_playing() && options.undo_depth > 0 {
                    <button type="button" class="button" aria-disabled={(!may_undo).to_string()} onclick={may_undo.then(|| state.sender(Command::UNDO))}>
                        {Icon::Undo.html()}{t!(language, "undo")}
                    </button>
                }
                <button type="button" class="button" disabled={view.length() == 0} onclick={download}>
                    {Icon::Download.html()}{t!(language, "chain-download")}
                </button>
            </div>
        </>
    }
}
