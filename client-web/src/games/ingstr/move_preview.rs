//! Below the field: a preview of the selected move and the buttons that make it, or else a hint or a prompt.

use shared::{
    games::ingstr::{Command, Field, MoveError},
    language::Language,
    refusal::Refusal,
    registry::{self, GameCommand},
    t,
};
use yew::prelude::*;

use super::{
    illustration::small_string,
    selection::Selection,
    tiles::{Tile, spell},
};
use crate::{
    browser,
    state::{language::use_language, room::RoomState},
    ui::{Icon, Warning},
};

/// As many as fit beside the piece on a phone.
const REMAINDER_LETTERS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub field: Field<Tile>,
    pub selection: Selection,
    pub proposal: Option<Command>,
    pub warning: Option<Refusal>,
    /// A hint, to show while nothing is being previewed.
    pub advice: Option<Html>,
    pub on_select: Callback<Selection>,
    pub on_play: Callback<Command>,
    /// Takes a move and the claim that follows it. `None` if the two may not be made at once.
    pub on_play_and_claim: Option<Callback<[Command; 2]>>,
}

#[component]
pub fn MovePreview(props: &Props) -> Html {
    let Props { state, field, selection, proposal, warning, advice, on_select, on_play, on_play_and_claim } = props;
    let language = use_language();
    let selection = *selection;
    let preview = proposal.map(|command| result_preview(field, command, language));
    let may_move = state.is_ready_to_move();
    let ready = if may_move && matches!(preview, Some(Ok(_))) { selection.command() } else { None };
    let is_join = matches!(selection, Selection::Pair { .. } | Selection::Whole { .. });
    let (icon, verb, verb_and_claim) = if is_join {
        (Icon::Join, t!(language, "ingstr-join"), t!(language, "ingstr-join-and-claim"))
    } else {
        (Icon::Cut, t!(language, "ingstr-cut"), t!(language, "ingstr-cut-and-claim"))
    };
    let with_claim =
        ready.and_then(|command| Some([command, claim_after(field, command, state.room.setup.shortest_claim())?]));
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
                    None if selection == Selection::Nothing && advice.is_some() => advice.clone().unwrap_or_default(),
                    None => html! { <p class="hint">{prompt(state, selection, language)}</p> },
                }}
            </div>
            <div class="buttons">
                if let Selection::Pair { .. } = selection {
                    <button type="button" class="button swap" onclick={on_select.reform(move |_| selection.swapped())}>
                        {Icon::Flip.html()}<span>{t!(language, "ingstr-swap")}</span>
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
                if let Some(on_play_and_claim) = on_play_and_claim {
                    <button
                        type="button"
                        class="button primary tray-claim"
                        aria-disabled={with_claim.is_none().to_string()}
                        onclick={with_claim.map(|commands| on_play_and_claim.reform(move |_| commands))}
                    >
                        {verb_and_claim}
                    </button>
                }
            </div>
        </div>
    }
}

/// The claim of the string that `command` makes, if that is long enough to be a word.
fn claim_after(field: &Field<Tile>, command: Command, shortest: usize) -> Option<Command> {
    let mut after = field.clone();
    let string = after.rearrange(command).ok()??;
    (after.claimable(string).ok()?.len() >= shortest).then_some(Command::Identify { string })
}

/// What a cut leaves, around the place where it closes up. `seam` counts the letters before that place.
fn remainder_preview(tiles: &[Tile], seam: usize) -> Html {
    let start = seam.saturating_sub(REMAINDER_LETTERS / 2).min(tiles.len().saturating_sub(REMAINDER_LETTERS));
    let end = tiles.len().min(start + REMAINDER_LETTERS);
    html! {
        <span class="remainder" dir="auto">
            <span>if start > 0 { {"…"} }{spell(&tiles[start..seam])}</span>
            <span>{spell(&tiles[seam..end])}if end < tiles.len() { {"…"} }</span>
        </span>
    }
}

/// The strings that a command would make, worked out by the rules that the server judges it by.
fn result_preview(field: &Field<Tile>, command: Command, language: Language) -> Result<Html, MoveError> {
    let mut after = field.clone();
    let (made, caption) = match (after.rearrange(command)?, command) {
        (Some(made), _) => (after.strings()[made].as_slice(), None),
        (None, Command::Identify { string }) => {
            let word = field.claimable(string)?;
            (word, Some(t!(language, "ingstr-claim-preview", count = word.len())))
        }
        _ => return Ok(html! { <code>{command.to_string()}</code> }),
    };
    let remainder = match command {
        Command::Substring { string, low, .. } => Some(remainder_preview(&after.strings()[string], low)),
        _ => None,
    };
    Ok(html! {
        <div class="ghost" role="img" aria-label={t!(language, "ingstr-preview", letters = spell(made))}>
            {small_string(made.iter().map(|tile| (tile.letter, true)))}
            {remainder}
            if let Some(caption) = caption { <span class="hint">{caption}</span> }
        </div>
    })
}

fn prompt(state: &RoomState, selection: Selection, language: Language) -> String {
    match (state.pending.first(), selection) {
        (Some(_), _) if !state.online => t!(language, "pending-offline"),
        (Some(registry::Command::Game(GameCommand::Ingstr(Command::Identify { .. }))), _) => t!(language, "looking-up"),
        (_, Selection::Whole { .. }) => t!(language, "ingstr-prompt-second"),
        _ if state.is_own_turn() => t!(language, "ingstr-prompt"),
        _ => t!(language, "ingstr-prompt-waiting"),
    }
}
