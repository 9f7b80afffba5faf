//! Each turn of a finished game beside the best that was there, either of them played out on the board.

use std::rc::Rc;

use shared::{
    games::ingstr::{
        Command, Field,
        analysis::{Play, ReviewedTurn},
        scoring::score,
    },
    ids::RoomId,
    language::Language,
    pages::Page,
    room::Snapshot,
    t,
};
use yew::prelude::*;

use super::{
    api,
    field::FieldView,
    move_animation::MoveAnimation,
    notation_toggle::NotationToggle,
    score_chart::score_chart,
    tiles::{Tile, lay_out, spell},
};
use crate::{
    browser::{self, use_title},
    state::{
        fetch::use_fetch,
        language::use_language,
        names::default_name,
        room_opener::{create_and_join, use_room_opener},
    },
    ui::{Icon, PageLink, PlaybackControls, Warning, WordButton, loaded, small_string},
};

const STEP_MS: u32 = 1300;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
    pub room: Rc<Snapshot>,
}

/// What is on the board. Turns are counted among those that are listed.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Played(usize),
    Best(usize),
    Rarer(usize),
    Solution,
}

#[component]
pub fn GameReview(Props { id, room }: &Props) -> Html {
    let language = use_language();
    let review = use_fetch(api::review(*id));
    let chosen = use_state(|| None);
    let opener = use_room_opener();
    use_title(t!(language, "review"));
    let review = match loaded(review) {
        Ok(review) => review,
        Err(fallback) => return fallback,
    };
    // Turns in which nothing was done and nothing could be are left out.
    let turns: Vec<_> = review
        .turns
        .iter()
        .filter(|turn| {
            !turn.played.commands.is_empty()
                || !turn.misses.is_empty()
                || !turn.best.words.is_empty()
                || turn.rarer.is_some()
        })
        .collect();
    let shown = chosen.unwrap_or(if review.solution.is_some() { Shown::Solution } else { Shown::Played(0) });
    let (marked, on_board) = match shown {
        Shown::Played(turn) => (Some(turn), turns.get(turn).map(|turn| (turn, &turn.played))),
        Shown::Best(turn) => (Some(turn), turns.get(turn).map(|turn| (turn, &turn.best))),
        Shown::Rarer(turn) => (Some(turn), turns.get(turn).and_then(|turn| Some((turn, turn.rarer.as_ref()?)))),
        Shown::Solution => (None, turns.first().zip(review.solution.as_ref())),
    };
    let caption = |turn: &ReviewedTurn| match shown {
        Shown::Played(number) => t!(language, "review-played-by", turn = number + 1, name = room.name(turn.seat)),
        Shown::Best(number) => t!(language, "review-best-of", turn = number + 1),
        Shown::Rarer(number) => t!(language, "review-rarer-of", turn = number + 1),
        Shown::Solution => t!(language, "daily-solution"),
    };
    let option = |which: Shown, label: String, play: &Play| {
        let chosen = chosen.setter();
        let onclick = move |_| {
            chosen.set(Some(which));
            browser::reveal(".demonstration");
        };
        html! {
            <button type="button" class="review-line" aria-pressed={(which == shown).to_string()} {onclick}>
                <span class="hint">{label}</span>
                <b>{if play.words.is_empty() { t!(language, "review-no-word") } else { format!("{} +{}", play.words.join(" "), score(&play.words)) }}</b>
            </button>
        }
    };
    let retry = |turn: &ReviewedTurn| {
        let index = review.turns.iter().position(|other| std::ptr::eq(other, turn)).unwrap_or_default();
        let call = api::practise_turn(*id, index);
        opener.on(move |_| create_and_join(call.clone(), default_name(language)))
    };
    let row = |(number, turn): (usize, &&ReviewedTurn)| {
        html! {
            <li class={format!("seat-{}", turn.seat)}>
                <p><b>{number + 1}{". "}<bdi>{room.name(turn.seat)}</bdi></b><span class="hint">{verdict(turn, language)}</span></p>
                {option(Shown::Played(number), t!(language, "review-played"), &turn.played)}
                {option(Shown::Best(number), t!(language, "review-best"), &turn.best)}
                {turn.rarer.as_ref().map(|rarer| option(Shown::Rarer(number), t!(language, "review-rarer"), rarer))}
                if !turn.misses.is_empty() { <p class="hint">{t!(language, "review-misses", words = turn.misses.join(", "))}</p> }
            </li>
        }
    };
    html! {
        <main class="table review">
            <div class="play-area">
                <div class="card-head">
                    <h1>{t!(language, "review")}</h1>
                    <PageLink to={Page::Replay(*id)} class="button quiet review-replay">{Icon::Run.html()}{t!(language, "replay")}</PageLink>
                    <PageLink to={Page::Room(*id)} class="button quiet">{Icon::Back.html()}{t!(language, "back-to-result")}</PageLink>
                </div>
                if let Some((turn, play)) = on_board {
                    <TurnPlayback key={caption(turn)} caption={caption(turn)} field={turn.field.clone()} play={play.clone()} autoplay={chosen.is_some()} />
                    <div key="retry" class="buttons turn-buttons">
                        if shown != Shown::Solution {
                            <button type="button" class="button" onclick={retry(turn)}>{Icon::Restart.html()}{t!(language, "review-retry")}</button>
                        }
                        <Warning refusal={opener.error()} />
                    </div>
                } else {
                    <p class="note">{t!(language, "review-empty")}</p>
                }
            </div>
            <aside class="side">
                {score_chart(&turns, marked, room, language)}
                {review.solution.as_ref().map(|solution| option(Shown::Solution, t!(language, "daily-solution"), solution))}
                <ol class="review-turns">{for turns.iter().enumerate().map(row)}</ol>
            </aside>
        </main>
    }
}

fn verdict(turn: &ReviewedTurn, language: Language) -> String {
    match score(&turn.best.words).saturating_sub(score(&turn.played.words)) {
        0 => t!(language, "review-the-most"),
        missed => t!(language, "review-missed", count = missed),
    }
}

#[derive(PartialEq, Properties)]
struct TurnPlaybackProps {
    caption: String,
    field: Vec<String>,
    play: Play,
    autoplay: bool,
}

#[component]
fn TurnPlayback(TurnPlaybackProps { caption, field, play, autoplay }: &TurnPlaybackProps) -> Html {
    let step = use_state_eq(|| 0);
    let move_animation = use_mut_ref(|| None);
    let setter = step.setter();
    let measured = move_animation.clone();
    let on_step = Callback::from(move |to| {
        *measured.borrow_mut() = MoveAnimation::prepare(Vec::new());
        setter.set(to);
    });
    use_effect_with(*step, move |_| {
        if let Some(animation) = move_animation.take() {
            animation.play();
        }
    });
    let language = use_language();
    let mut field = lay_out(field);
    let script = told(field.clone(), &play.commands, language);
    let claimed: Vec<_> = play.commands[..*step].iter().filter_map(|&command| field.follow(command).ok()?).collect();
    html! {
        <section class="card demonstration">
            <h2>{caption}</h2>
            <PlaybackControls step={*step} steps={play.commands.len()} step_ms={STEP_MS} autoplay={*autoplay} {on_step} />
            <FieldView {field} suggestion={play.commands.get(*step).copied()} />
            <ol class="script">
                for (number, line) in script.into_iter().enumerate() {
                    <li aria-current={(number == *step).then_some("step")}>{line}</li>
                }
            </ol>
            <div class="words" aria-live="polite">
                for word in claimed.iter().map(|tiles| spell(tiles)) { <WordButton class="word" word={word.clone()}>{word}</WordButton> }
            </div>
            <NotationToggle />
        </section>
    }
}

/// Each command as its verb, and the string that it made or claimed.
fn told(mut field: Field<Tile>, commands: &[Command], language: Language) -> Vec<Html> {
    let line = |&command: &Command| {
        let claimed = field.follow(command).ok().flatten();
        let last = field.strings().last().cloned();
        let (verb, tiles) = match command {
            Command::Substring { .. } => (t!(language, "ingstr-cut"), last),
            Command::Concat { .. } => (t!(language, "ingstr-join"), last),
            Command::Reverse { string } => (t!(language, "ingstr-flip"), field.strings().get(string).cloned()),
            Command::Identify { .. } => (t!(language, "ingstr-claim"), claimed),
            Command::EndTurn | Command::End => (t!(language, "ingstr-end-turn"), None),
        };
        let tiles = tiles.map(|tiles| small_string(tiles.iter().map(|tile| (tile.letter, false))));
        html! { <>{verb}{" "}{tiles}<code>{command.to_string()}</code></> }
    };
    commands.iter().map(line).collect()
}
