//! The chain so far, and the place for the next word.

use shared::{
    games::{
        GameCommand, GameOptions,
        chain::{self, Link, links_newest_first},
    },
    protocol::Command,
    t,
};
use yew::prelude::*;

use super::{entry::Entry, links::lettering, view};
use crate::{
    browser::export,
    components::{Icon, WordButton},
    connection::Scene,
    context::use_language,
};

/// Only the end of the chain is drawn until more is asked for, so a move costs the same however long the game.
const WORDS_AT_A_TIME: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
}

#[component]
pub fn Board(Props { scene }: &Props) -> Html {
    let (language, shown, room) = (use_language(), use_state(|| WORDS_AT_A_TIME), &scene.room);
    let (Some(view), GameOptions::Chain(options)) = (view(room), &room.setup.game) else { return Html::default() };
    let mut recent: Vec<(usize, &Link)> = (0..view.length()).rev().zip(links_newest_first(room)).take(*shown).collect();
    recent.reverse();
    // A word's update comes before its answer, and must not show twice in between.
    let on_the_way = scene.pending.iter().filter_map(|command| match command {
        Command::Game(GameCommand::Chain(chain::Command::Word { word })) => Some(word),
        _ => None,
    });
    let on_the_way: Vec<_> =
        on_the_way.filter(|&word| recent.last().is_none_or(|(_, link)| link.word != *word)).collect();

    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown * 4)
    };
    let download = {
        let scene = scene.clone();
        move |_| {
            let newest_first: Vec<_> = links_newest_first(&scene.room).collect();
            let text: String = newest_first.iter().rev().flat_map(|link| [&link.word, "\n"]).collect();
            export::download(&format!("chain-{}.txt", scene.id), &text);
        }
    };
    let link = |&(place, Link { seat, word }): &(usize, &Link)| {
        html! {
            <li key={place} class={classes!("link", format!("seat-{seat}"))}>
                <WordButton class="link-word" word={word.clone()}>{lettering(word, options)}</WordButton>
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
                        if recent.is_empty() && on_the_way.is_empty() { <p class="hint empty">{t!(language, "chain-empty")}</p> }
                        <ol class="links" dir="auto" aria-label={t!(language, "chain-words")}>
                            <>{for recent.iter().map(link)}</>
                            for word in on_the_way { <li class="link pending"><span class="link-word">{word}</span></li> }
                        </ol>
                    </div>
                </div>
                if room.outcome.is_none() { <Entry scene={scene.clone()} /> }
            </div>
            <div class="buttons turn-buttons">
                if scene.is_playing() && options.undo_depth > 0 {
                    <button type="button" class="button" disabled={view.undo != scene.seat} onclick={scene.sender(Command::UNDO)}>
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
