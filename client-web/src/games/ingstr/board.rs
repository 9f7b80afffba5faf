//! The field, the preview and the command line, and the move that they have in hand between them.

use shared::games::ingstr::{Command, Event, Field, Options};
use yew::prelude::*;

use super::{
    command_line::CommandLine,
    field::FieldView,
    lesson::Step,
    own_event,
    practice::use_practice,
    selection::Selection,
    tiles::{Tile, Tiles},
    travel::Travel,
    tray::{Tray, stop_buttons},
};
use crate::{browser, components::use_warning, connection::Scene, context::use_language};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
}

#[component]
pub fn Board(Props { scene }: &Props) -> Html {
    let field = use_travelling_tiles(scene).field;
    let (language, warning) = (use_language(), use_warning(scene));
    let practice = use_practice(scene, Callback::from(warning.setter()).reform(Some));
    let (lesson, has_strayed) = (Step::of(&scene.room).filter(|_| scene.is_playing()), use_state_eq(|| false));
    // Each is kept with the field that it was made on, and lapses with it.
    let chosen = use_state_eq(|| (field.clone(), Selection::Nothing));
    let hovered = use_state_eq(|| (field.clone(), None));
    let typed = use_state_eq(|| None::<Command>);
    let selection = if chosen.0 == field && scene.is_playing() { chosen.1 } else { Selection::Nothing };
    let glimpse = hovered.1.filter(|_| hovered.0 == field);

    let on_select = {
        let (chosen, hovered, warning, field) = (chosen.setter(), hovered.setter(), warning.setter(), field.clone());
        Callback::from(move |selection| {
            chosen.set((field.clone(), selection));
            hovered.set((field.clone(), None));
            warning.set(None);
        })
    };
    let on_glimpse = {
        let field = field.clone();
        Callback::from(hovered.setter()).reform(move |command| (field.clone(), command))
    };
    let on_play = {
        let (scene, on_select, has_strayed) = (scene.clone(), on_select.clone(), has_strayed.setter());
        Callback::from(move |command: Command| {
            // A second click before the answer would be aimed at a field that is about to change.
            if scene.pending.is_empty() {
                let is_wanted = lesson.is_none_or(|step| step.command() == command);
                has_strayed.set(!is_wanted);
                on_select.emit(Selection::Nothing);
                if is_wanted {
                    scene.send.emit(command.into());
                }
            }
        })
    };

    use_following_eye(scene, &field);

    // A selection outranks a hover, since the pointer crosses other buttons on its way to confirm it.
    let proposal = selection.command().or(*typed).or(glimpse);
    html! {
        <>
            {lesson.map(|step| step.html(*has_strayed, language))}
            <FieldView
                field={field.clone()}
                {selection}
                {proposal}
                suggestion={lesson.map(Step::command).or(practice.suggestion())}
                live={scene.is_playing()}
                may_move={scene.is_ready_to_move()}
                on_select={on_select.clone()}
                {on_glimpse}
                on_play={on_play.clone()}
            />
            if scene.is_playing() {
                <Tray scene={scene.clone()} {field} {selection} {proposal} warning={(*warning).clone()} {on_select} on_play={on_play.clone()} />
            }
            if scene.is_playing() && lesson.is_none() {
                {practice.advice(&on_play, language)}
                <div class="buttons turn-buttons">
                    {stop_buttons(scene, &on_play, language)}
                    if Options::is_practice(&scene.room.setup) { {practice.buttons(scene, language)} }
                </div>
                <CommandLine scene={scene.clone()} on_draft={Callback::from(typed.setter())} />
            }
        </>
    }
}

#[hook]
fn use_travelling_tiles(scene: &Scene) -> Tiles {
    let tiles = use_mut_ref(|| Tiles::of(&scene.room));
    let travel = use_mut_ref(|| None);
    if tiles.borrow().is_behind(&scene.room) {
        *travel.borrow_mut() = Travel::prepare(tiles.borrow_mut().catch_up(&scene.room));
    }
    use_effect(move || travel.take().into_iter().for_each(Travel::play));
    tiles.borrow().clone()
}

/// After a move, brings the string that the player made into view, and puts the keyboard back on a tile.
#[hook]
fn use_following_eye(scene: &Scene, field: &Field<Tile>) {
    let had_keyboard = browser::find(".strings :focus-visible, .tray-move:focus-visible").is_some();
    let last_move = scene.room.history.last().and_then(own_event).and_then(Event::command);
    let made_a_string = last_move.is_some_and(|(seat, command)| {
        Some(seat) == scene.seat && matches!(command, Command::Substring { .. } | Command::Concat { .. })
    });
    use_effect_with(field.clone(), move |_| {
        if made_a_string {
            browser::reveal(".strand:last-child");
        }
        if had_keyboard && browser::find(".cell:focus").is_none() {
            let strand = if browser::find(".strand:focus-within").is_some() { ":focus-within" } else { ":last-child" };
            browser::focus(&format!(".strand{strand} [tabindex='0']"));
        }
    });
}
