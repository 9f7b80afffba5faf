//! Below the field: a preview of the selected move, the button that makes it, and ways to stop.

use shared::{
    games::{
        GameCommand,
        ingstr::{Command, Field, MoveError},
    },
    language::Language,
    protocol::{self, Refusal},
    t,
};
use yew::prelude::*;

use super::{
    illustration::small_string,
    selection::Selection,
    tiles::{Tile, spell},
    view,
};
use crate::{
    browser,
    components::{Icon, Warning},
    connection::RoomState,
    context::use_language,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub field: Field<Tile>,
    pub selection: Selection,
    pub proposal: Option<Command>,
    pub warning: Option<Refusal>,
    pub on_select: Callback<Selection>,
    pub on_play: Callback<Command>,
}

#[component]
pub fn MovePreview(Props { state, field, selection, proposal, warning, on_select, on_play }: &Props) -> Html {
    let language = use_language();
    let selection = *selection;
    let preview = proposal.map(|command| result_preview(field, command, language));
    let may_move = state.is_ready_to_move();
    let ready = if may_move && matches!(preview, Some(Ok(_))) { selection.command() } else { None };
    let is_join = matches!(selection, Selection::Pair { .. } | Selection::Whole { .. });
    let (icon, verb) =
        if is_join { (Icon::Join, t!(language, "ingstr-join")) } else { (Icon::Cut, t!(language, "ingstr-cut")) };
    let on_confirm = on_play.clone();
    let cancel = on_select.reform(|()| Selection::Nothing);
    let on_escape = cancel.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            browser::focus(".cell[aria-pressed='true']");
            on_escape.emit(());
        }
    };
    html! {
        <div class={classes!("tray", (selection != Selection::Nothing).then_some("holding"))} {onkeydown}>
            <div class="preview" aria-live="polite">
                <Warning refusal={warning.clone()} />
                {match preview {
                    _ if warning.is_some() => Html::default(),
                    Some(Ok(result_preview)) => result_preview,
                    Some(Err(error)) => html! { <p class="hint">{Refusal::from(error).text(language)}</p> },
                    None => html! { <p class="hint">{prompt(state, selection, language)}</p> },
                }}
            </div>
            <div class="buttons">
                if let Selection::Pair { .. } = selection {
                    <button type="button" class="button" onclick={on_select.reform(move |_| selection.swapped())}>
                        {Icon::Flip.html()}{t!(language, "ingstr-swap")}
                    </button>
                }
                if selection != Selection::Nothing {
                    <button type="button" class="button quiet" aria-label={t!(language, "cancel")} onclick={cancel.reform(drop)}>{Icon::Close.html()}</button>
                }
                <button
                    type="button"
                    class="button primary tray-move"
                    aria-disabled={ready.is_none().to_string()}
                    onclick={move |_| if let Some(command) = ready { on_confirm.emit(command) }}
                >
                    {icon.html()}{verb}
                </button>
            </div>
        </div>
    }
}

pub fn stop_buttons(state: &RoomState, on_play: &Callback<Command>, language: Language) -> Html {
    let may_move = state.is_ready_to_move();
    let has_said_end = view(&state.room).zip(state.seat).is_some_and(|(view, seat)| view.ends.contains(&seat));
    html! {
        <>
            <button type="button" class="button" disabled={!may_move} onclick={on_play.reform(|_| Command::EndTurn)}>
                {t!(language, "ingstr-end-turn")}
            </button>
            <button type="button" class="button" disabled={has_said_end} title={t!(language, "ingstr-help-end")} onclick={on_play.reform(|_| Command::End)}>
                if has_said_end { {Icon::Claim.html()} }
                {t!(language, "ingstr-say-end")}
            </button>
        </>
    }
}

/// The strings that a command would make, worked out by the rules that the server judges it by.
fn result_preview(field: &Field<Tile>, command: Command, language: Language) -> Result<Html, MoveError> {
    let draw = |tiles: &[Tile], lit| small_string(tiles.iter().map(|tile| (tile.letter, lit)));
    let mut after = field.clone();
    let (made, caption) = match (after.rearrange(command)?, command) {
        (Some(made), _) => (after.strings()[made].as_slice(), None),
        (None, Command::Identify { string }) => {
            let word = field.claimable(string)?;
            (word, Some(t!(language, "ingstr-claim-preview", count = word.len())))
        }
        _ => return Ok(html! { <code>{command.to_string()}</code> }),
    };
    let remainder = if let Command::Substring { string, .. } = command { Some(&after.strings()[string]) } else { None };
    Ok(html! {
        <div class="ghost" role="img" aria-label={t!(language, "ingstr-preview", letters = spell(made))}>
            {draw(made, true)}
            {remainder.map(|tiles| draw(tiles, false))}
            if let Some(caption) = caption { <span class="hint">{caption}</span> }
        </div>
    })
}

fn prompt(state: &RoomState, selection: Selection, language: Language) -> String {
    match (state.pending.first(), selection) {
        (Some(_), _) if !state.online => t!(language, "pending-offline"),
        (Some(protocol::Command::Game(GameCommand::Ingstr(Command::Identify { .. }))), _) => t!(language, "looking-up"),
        (_, Selection::Whole { .. }) => t!(language, "ingstr-prompt-second"),
        _ if state.is_own_turn() => t!(language, "ingstr-prompt"),
        _ => t!(language, "ingstr-prompt-waiting"),
    }
}
