//! ingStr's part of the page.

mod board;
mod command_line;
mod daily;
mod field;
mod gestures;
mod guide;
mod hints;
mod illustration;
mod move_animation;
mod move_preview;
mod notation_toggle;
mod quick_start;
mod review;
mod score_chart;
mod selection;
mod tiles;
mod turn_buttons;
mod tutorial;

use std::rc::Rc;

use board::Board;
use shared::{
    Seat,
    games::{
        GameEvent, GameOptions, GameView,
        ingstr::{
            self, COMMANDS_A_TURN, Options, View,
            scoring::{TieBreak, score},
        },
    },
    language::Language,
    protocol::{Command, Event, Reason, RoomId, Snapshot},
    t,
};
use yew::prelude::*;

use super::{Confirmation, GameUi, RoomForm, Standing};
use crate::{
    browser::calendar,
    components::{Choice, Toggle},
    connection::RoomState,
};

const LETTER_COUNTS: [usize; 5] = [15, 20, 30, 45, 60];
/// With this few rounds left, the countdown is shown as a warning.
const LAST_ROUNDS: usize = 2;
/// The limit on rounds without a word is not mentioned until this few are left.
const ROUNDS_WORTH_MENTIONING: usize = 5;

pub struct Ingstr;

fn view(room: &Snapshot) -> Option<&View> {
    if let Some(GameView::Ingstr(view)) = &room.state { Some(view) } else { None }
}

fn own_event(event: &Event) -> Option<&ingstr::Event> {
    if let Event::Game(GameEvent::Ingstr(event)) = event { Some(event) } else { None }
}

impl GameUi for Ingstr {
    fn thumbnail(&self, _: Language) -> Html {
        illustration::illustration("Q[WORD]XE")
    }

    fn solo_hint(&self, language: Language) -> String {
        t!(language, "ingstr-solo")
    }

    fn guide(&self, language: Language) -> Html {
        guide::guide(language)
    }

    fn quick_start(&self) -> Html {
        html! { <quick_start::QuickStart /> }
    }

    fn own_page(&self) -> Option<Html> {
        Some(html! { <daily::DailyPage /> })
    }

    fn options(&self, form: &RoomForm, language: Language) -> Html {
        let options: Options = form.options();
        html! {
            <>
                <Choice
                    label={t!(language, "ingstr-option-letters")}
                    options={LETTER_COUNTS.map(|count| (count.to_string(), count.to_string())).to_vec()}
                    value={options.letters.to_string()}
                    on_change={form.set_number("letters")}
                />
                <Toggle
                    label={t!(language, "ingstr-option-fair")}
                    hint={t!(language, "ingstr-option-fair-hint")}
                    on={options.fair_start}
                    on_change={form.set("fair_start")}
                />
            </>
        }
    }

    fn house_rules(&self, options: &GameOptions, language: Language) -> Vec<String> {
        let GameOptions::Ingstr(options) = options else { return Vec::new() };
        let letters = options.field.as_deref().map_or(options.letters, score);
        let fair = options.fair_start.then(|| t!(language, "ingstr-option-fair"));
        let daily = options
            .daily
            .map(|daily| t!(language, "daily-rule", date = calendar::date(daily.day), target = daily.target));
        [t!(language, "ingstr-rule-letters", count = letters)].into_iter().chain(fair).chain(daily).collect()
    }

    fn board(&self, state: &RoomState) -> Html {
        html! { <Board state={state.clone()} /> }
    }

    fn confirmation(&self, state: &RoomState, command: &Command, language: Language) -> Option<Confirmation> {
        turn_buttons::confirmation(state, command, language)
    }

    fn turn_details(&self, state: &RoomState, language: Language) -> Html {
        let Some(&View { turn: Some(turn), countdown, .. }) = view(&state.room) else { return Html::default() };
        html! {
            <>
                <p class="commands-left">
                    for pip in 0..COMMANDS_A_TURN { <span class={classes!("pip", (pip < turn.commands_left).then_some("full"))} /> }
                    {t!(language, "ingstr-commands-left", count = turn.commands_left)}
                </p>
                if countdown.reason == Reason::TurnsUsed || countdown.rounds_left <= ROUNDS_WORTH_MENTIONING {
                    <p class={classes!("countdown", (countdown.rounds_left <= LAST_ROUNDS).then_some("near"))}>{countdown.describe(language)}</p>
                }
            </>
        }
    }

    fn standing(&self, room: &Snapshot, seat: Seat, language: Language) -> Standing {
        let Some(view) = view(room) else { return Standing::default() };
        let words = view.inventories.get(seat).cloned().unwrap_or_default();
        let remark = (view.turn.is_some() && view.ends.contains(&seat)).then(|| t!(language, "ingstr-remark-end"));
        Standing { score: score(&words), unit: t!(language, "ingstr-unit", count = score(&words)), words, remark }
    }

    fn result_detail(&self, room: &Snapshot, language: Language) -> Option<String> {
        TieBreak::of(room, &view(room)?.inventories).map(|tie_break| tie_break.describe(language))
    }

    fn review(&self, id: RoomId, room: &Rc<Snapshot>) -> Option<Html> {
        Some(html! { <review::GameReview {id} room={Rc::clone(room)} /> })
    }

    fn next_steps(&self, state: &RoomState) -> Option<Html> {
        match Options::of(&state.room.setup)?.daily {
            Some(daily) => Some(html! { <daily::DailyResult state={state.clone()} {daily} /> }),
            None => tutorial::is_finished(state).then(|| html! { <quick_start::AfterTutorial /> }),
        }
    }

    fn shows_typed_moves(&self) -> bool {
        true
    }
}
