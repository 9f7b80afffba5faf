//! Word chain's part of the page.

mod big_screen;
mod board;
mod form;
mod word_input;
mod word_tiles;

use board::Board;
use shared::{
    Seat,
    games::chain::{Chain, Options, View, links_newest_first},
    language::Language,
    registry::{GameKind, Setup},
    room::{NewRoom, Snapshot},
    t,
};
use yew::prelude::*;

use super::{
    game_ui::{EventPart, FormPart, GameUi, ResultPart, Standing, TablePart},
    room_form::RoomForm,
};
use crate::{state::room::RoomState, ui::Icon};

pub struct ChainUi;

fn view(room: &Snapshot) -> Option<&View> {
    room.view::<Chain>()
}

/// `None` in a room that has no lives.
fn lives_left(room: &Snapshot, seat: Seat, language: Language) -> Option<Html> {
    let left = if room.seats.get(seat)?.out { 0 } else { *view(room)?.lives.get(seat)? };
    Some(html! {
        <span class="lives" role="img" aria-label={t!(language, "chain-lives", count = left)}>
            for life in 0..room.setup.lives? { <span class={classes!((life >= left).then_some("lost-life"))}>{Icon::Heart.html()}</span> }
        </span>
    })
}

impl GameUi for ChainUi {
    fn thumbnail(&self, language: Language) -> Html {
        word_tiles::illustration(&t!(language, "chain-example"))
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

    fn house_rules(&self, setup: &Setup, language: Language) -> Vec<String> {
        let Some(options) = setup.options::<Chain>() else { return Vec::new() };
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

    fn standing(&self, room: &Snapshot, seat: Seat, language: Language) -> Standing {
        let score = view(room).and_then(|view| view.counts.get(seat).copied()).unwrap_or(0);
        let lives = if room.is_playing(seat) { view(room).and_then(|view| view.lives.get(seat)) } else { None };
        let remark = lives.map(|&count| t!(language, "chain-lives", count = count));
        Standing { score, unit: t!(language, "chain-unit", count = score), remark, ..Standing::default() }
    }

    fn form(&self) -> &dyn FormPart {
        self
    }

    fn table(&self) -> &dyn TablePart {
        self
    }

    fn result(&self) -> &dyn ResultPart {
        self
    }

    fn event(&self) -> &dyn EventPart {
        self
    }
}

impl FormPart for ChainUi {
    fn solo_hint(&self, language: Language) -> Option<String> {
        Some(t!(language, "chain-solo"))
    }

    fn usual_room(&self, _: GameKind) -> NewRoom {
        form::usual_room()
    }

    fn fields(&self, form: &RoomForm, language: Language) -> Html {
        form::fields(form, language)
    }

    fn drop_unusable_options(&self, request: &mut NewRoom) {
        form::drop_unusable_options(request);
    }

    fn suit_rating(&self, request: &mut NewRoom) {
        request.options.get_or_insert_default().remove("undo_depth");
    }
}

impl TablePart for ChainUi {
    fn meanings(&self, room: &Snapshot) -> Vec<(String, String)> {
        let last_word = links_newest_first(room.events::<Chain>()).next().map(|link| link.word.clone());
        last_word.zip(view(room).and_then(|view| view.meaning.clone())).into_iter().collect()
    }
}

impl ResultPart for ChainUi {
    fn detail(&self, room: &Snapshot, language: Language) -> Option<String> {
        view(room).map(|view| t!(language, "chain-length", count = view.length()) + ".")
    }
}

impl EventPart for ChainUi {
    fn suit_crowd(&self, request: &mut NewRoom) {
        request.set("no_dead_ends", true);
    }

    fn fields(&self, form: &RoomForm, language: Language) -> Html {
        form::clock_fields(form, language)
    }

    fn big_screen(&self, state: &RoomState, language: Language) -> Html {
        big_screen::ring(state, language)
    }
}
