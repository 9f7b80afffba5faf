//! Word chain's part of the page.

mod big_screen;
mod board;
mod word_input;
mod word_tiles;

use board::Board;
use shared::{
    Seat,
    games::{
        GameOptions, GameView,
        chain::{LIVES, Options, View, links_newest_first},
    },
    language::Language,
    protocol::{NewRoom, Snapshot},
    room::Setup,
    t,
};
use yew::prelude::*;

use super::{GameUi, RoomForm, Standing};
use crate::{
    components::{Choice, Icon, TextField, Toggle, number_options},
    connection::RoomState,
    room_opener::usual_room,
};

pub struct Chain;

fn view(room: &Snapshot) -> Option<&View> {
    if let Some(GameView::Chain(view)) = &room.state { Some(view) } else { None }
}

/// `None` in a room that has no lives.
fn lives_left(room: &Snapshot, seat: Seat, language: Language) -> Option<Html> {
    let left = if room.seats.get(seat)?.out { 0 } else { *view(room)?.lives.get(seat)? };
    Some(html! {
        <span class="lives" role="img" aria-label={t!(language, "chain-lives", count = left)}>
            for life in 0..room.setup.lives? { <span class={classes!((life >= left).then_some("lost"))}>{Icon::Heart.html()}</span> }
        </span>
    })
}

/// The fields that mean something only with a clock.
pub fn clock_fields(form: &RoomForm, language: Language) -> Html {
    html! {
        <>
            <Choice
                label={t!(language, "chain-option-lives")}
                options={number_options(LIVES)}
                value={form.request.lives.unwrap_or(1).to_string()}
                on_change={form.edit(|request, lives: String| request.lives = lives.parse().ok())}
            />
            <Toggle
                label={t!(language, "chain-speed-up")}
                hint={t!(language, "chain-speed-up-hint")}
                on={form.request.speed_up == Some(true)}
                on_change={form.edit(|request, on| request.speed_up = Some(on))}
            />
        </>
    }
}

fn set_plain_referee(request: &mut NewRoom, is_plain: bool) {
    let rules = if is_plain { NewRoom::of(request.game) } else { usual_room(request.game) };
    request.dictionary = rules.dictionary;
    request.turn_seconds = rules.turn_seconds;
    if is_plain {
        request.set("no_dead_ends", false);
    }
}

impl GameUi for Chain {
    fn thumbnail(&self, language: Language) -> Html {
        word_tiles::illustration(&t!(language, "chain-example"))
    }

    fn solo_hint(&self, language: Language) -> Option<String> {
        Some(t!(language, "chain-solo"))
    }

    fn guide(&self, language: Language) -> Html {
        let steps = [
            (t!(language, "chain-guide-lead"), t!(language, "chain-example")),
            (t!(language, "chain-guide-skip"), "конь нос".to_owned()),
        ];
        html! {
            <div key={language.code()} class="guide" translate="yes">
                for (text, example) in steps {
                    <div class="step"><p>{text}</p><div class="example" translate="no" aria-hidden="true">{word_tiles::illustration(&example)}</div></div>
                }
                <p>{t!(language, "chain-guide-end")}</p>
                <p class="hint">{t!(language, "chain-guide-commands")}</p>
            </div>
        }
    }

    fn options(&self, form: &RoomForm, language: Language) -> Html {
        let options: Options = form.options();
        html! {
            <>
                if form.request.turn_seconds.is_some() { {clock_fields(form, language)} }
                <Toggle
                    label={t!(language, "chain-option-plain")}
                    hint={t!(language, "chain-option-plain-hint")}
                    on={form.request.dictionary.is_none() && form.request.turn_seconds.is_none()}
                    on_change={form.edit(set_plain_referee)}
                />
                <div class="field-pair">
                    <TextField
                        label={t!(language, "chain-option-shortest")}
                        initial={options.shortest.to_string()}
                        range={Options::SHORTEST.into_inner()}
                        on_change={form.set_number("shortest")}
                    />
                    <TextField
                        label={t!(language, "chain-option-undo")}
                        hint={t!(language, "chain-option-undo-hint")}
                        initial={options.undo_depth.to_string()}
                        range={Options::UNDO_DEPTH.into_inner()}
                        on_change={form.set_number("undo_depth")}
                    />
                </div>
                <TextField
                    label={t!(language, "chain-option-skip")}
                    hint={t!(language, "chain-option-skip-hint")}
                    initial={options.skip}
                    on_change={form.set("skip")}
                />
                <Toggle
                    label={t!(language, "chain-option-dead-ends")}
                    hint={t!(language, "chain-option-dead-ends-hint")}
                    on={options.no_dead_ends}
                    disabled={form.request.dictionary.is_none() && !options.no_dead_ends}
                    on_change={form.set("no_dead_ends")}
                />
            </>
        }
    }

    fn house_rules(&self, setup: &Setup, language: Language) -> Vec<String> {
        let GameOptions::Chain(options) = &setup.game else { return Vec::new() };
        let usual = Options::default();
        let skip = || {
            if options.skip.is_empty() {
                t!(language, "chain-rule-no-skip")
            } else {
                t!(language, "chain-rule-skip", letters = &options.skip)
            }
        };
        let rules = [
            setup.lives.map(|count| t!(language, "chain-lives", count = count)),
            setup.speed_up.then(|| t!(language, "chain-speed-up")),
            (options.shortest != usual.shortest).then(|| t!(language, "chain-rule-shortest", count = options.shortest)),
            (options.skip != usual.skip).then(skip),
            (options.undo_depth != usual.undo_depth)
                .then(|| t!(language, "chain-rule-undo", count = options.undo_depth)),
            options.no_dead_ends.then(|| t!(language, "chain-option-dead-ends")),
        ];
        rules.into_iter().flatten().collect()
    }

    fn board(&self, state: &RoomState) -> Html {
        html! { <Board state={state.clone()} /> }
    }

    fn turn_details(&self, state: &RoomState, language: Language) -> Html {
        html! {
            <>
                if let Some(lives) = state.seat.and_then(|seat| lives_left(&state.room, seat, language)) {
                    <p class="hint">{t!(language, "remark-you")}{": "}{lives}</p>
                }
                <p class="countdown">{t!(language, "chain-length", count = view(&state.room).map_or(0, View::length))}</p>
            </>
        }
    }

    fn big_screen(&self, state: &RoomState, language: Language) -> Html {
        big_screen::ring(state, language)
    }

    fn meanings(&self, room: &Snapshot) -> Vec<(String, String)> {
        let last_word = links_newest_first(room).next().map(|link| link.word.clone());
        last_word.zip(view(room).and_then(|view| view.meaning.clone())).into_iter().collect()
    }

    fn standing(&self, room: &Snapshot, seat: Seat, language: Language) -> Standing {
        let score = view(room).and_then(|view| view.counts.get(seat).copied()).unwrap_or(0);
        let lives = if room.is_playing(seat) { view(room).and_then(|view| view.lives.get(seat)) } else { None };
        let remark = lives.map(|&count| t!(language, "chain-lives", count = count));
        Standing { score, unit: t!(language, "chain-unit", count = score), remark, ..Standing::default() }
    }

    fn result_detail(&self, room: &Snapshot, language: Language) -> Option<String> {
        view(room).map(|view| t!(language, "chain-length", count = view.length()) + ".")
    }
}
