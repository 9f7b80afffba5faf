//! The field, the preview and the command line, and the selection that they share.

use shared::games::ingstr::{Command, Event, Field, Ingstr, Options};
use yew::prelude::*;

use super::{
    command_line::CommandLine,
    field::FieldView,
    hints::use_practice,
    move_animation::MoveAnimation,
    move_preview::MovePreview,
    notation_toggle::NotationToggle,
    own_event,
    selection::Selection,
    tiles::{Tile, Tiles},
    turn_buttons::turn_buttons,
    tutorial::Step,
    view,
};
use crate::{
    browser,
    state::{language::use_language, room::RoomState},
    ui::use_warning,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn Board(Props { state }: &Props) -> Html {
    let field = use_animated_tiles(state).field;
    let language = use_language();
    let warning = use_warning(state);
    let practice = use_practice(state, Callback::from(warning.setter()).reform(Some));
    let tutorial = if state.is_playing() { Step::of(&state.room) } else { None };
    let is_practice = state.room.setup.of::<Ingstr>().is_some_and(|setup| Options::is_practice(&setup));
    let tried_other_move = use_state_eq(|| false);
    // Each is kept with the field that it was made on, and lapses with it.
    let chosen = use_state_eq(|| (field.clone(), Selection::Nothing));
    let hovered = use_state_eq(|| (field.clone(), None));
    let typed = use_state_eq(|| None::<Command>);
    let selection = if chosen.0 == field && state.is_playing() { chosen.1 } else { Selection::Nothing };
    let hover = if hovered.0 == field { hovered.1 } else { None };

    let on_select = {
        let chosen = chosen.setter();
        let hovered = hovered.setter();
        let warning = warning.setter();
        let field = field.clone();
        Callback::from(move |selection| {
            chosen.set((field.clone(), selection));
            hovered.set((field.clone(), None));
            warning.set(None);
        })
    };
    let on_hover = {
        let field = field.clone();
        Callback::from(hovered.setter()).reform(move |command| (field.clone(), command))
    };
    let on_play = {
        let state = state.clone();
        let on_select = on_select.clone();
        let tried_other_move = tried_other_move.setter();
        Callback::from(move |command: Command| {
            // A second click before the answer would be aimed at a field that is about to change.
            if state.pending.is_empty() {
                let is_wanted = tutorial.is_none_or(|step| step.command == command);
                tried_other_move.set(!is_wanted);
                on_select.emit(Selection::Nothing);
                if is_wanted {
                    state.send.emit(command.into());
                }
            }
        })
    };

    let has_two_moves = view(&state.room).and_then(|view| view.turn).is_some_and(|turn| turn.commands_left >= 2);
    let may_claim_too = has_two_moves && state.is_own_turn() && tutorial.is_none() && selection != Selection::Nothing;
    let on_play_and_claim = may_claim_too.then(|| {
        let send = state.send.clone();
        let on_select = on_select.clone();
        // The session holds the claim back until the move is accepted, and drops it if the move is refused.
        Callback::from(move |commands: [Command; 2]| {
            on_select.emit(Selection::Nothing);
            for command in commands {
                send.emit(command.into());
            }
        })
    });

    use_focus_after_move(state, &field);

    // A selection outranks a hover, since the pointer crosses other buttons on its way to confirm it.
    let proposal = selection.command().or(*typed).or(hover);
    html! {
        <>
            {tutorial.map(|step| step.html(*tried_other_move, language))}
            <FieldView
                field={field.clone()}
                {selection}
                {proposal}
                suggestion={tutorial.map(|step| step.command).or(practice.suggestion())}
                live={state.is_playing()}
                shortest_claim={state.room.setup.shortest_claim()}
                may_move={state.is_ready_to_move()}
                on_select={on_select.clone()}
                {on_hover}
                on_play={on_play.clone()}
            />
            if state.is_playing() {
                <MovePreview
                    state={state.clone()}
                    {field}
                    {selection}
                    {proposal}
                    warning={(*warning).clone()}
                    advice={practice.advice(&on_play, language)}
                    {on_select}
                    on_play={on_play.clone()}
                    {on_play_and_claim}
                />
            }
            if state.is_playing() && tutorial.is_none() {
                <div class="buttons turn-buttons ingstr-buttons">
                    {turn_buttons(state, &on_play, language)}
                    if is_practice { {practice.buttons(state, language)} }
                </div>
            }
            if tutorial.is_none() { <NotationToggle /> }
            if state.is_playing() && tutorial.is_none() {
                <CommandLine state={state.clone()} on_draft={Callback::from(typed.setter())} />
            }
        </>
    }
}

#[hook]
fn use_animated_tiles(state: &RoomState) -> Tiles {
    let tiles = use_mut_ref(|| Tiles::of(&state.room));
    let move_animation = use_mut_ref(|| None);
    if tiles.borrow().is_behind(&state.room) {
        *move_animation.borrow_mut() = MoveAnimation::prepare(tiles.borrow_mut().catch_up(&state.room));
    }
    use_effect(move || {
        if let Some(animation) = move_animation.take() {
            animation.play();
        }
    });
    tiles.borrow().clone()
}

/// After a move, brings the string that the player made into view, and puts the keyboard back on a tile.
#[hook]
fn use_focus_after_move(state: &RoomState, field: &Field<Tile>) {
    // Remembered while a move is under way, since the button that made it may be gone before the field changes.
    let keyboard = use_mut_ref(|| false);
    if !browser::has_lost_focus() {
        keyboard.replace(browser::find(".strings :focus-visible, .tray :focus-visible").is_some());
    }
    let had_keyboard = *keyboard.borrow();
    let last_move = state.room.history.last().and_then(own_event).and_then(Event::command);
    let made_a_string = last_move.is_some_and(|(seat, command)| {
        Some(seat) == state.seat && matches!(command, Command::Substring { .. } | Command::Concat { .. })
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
