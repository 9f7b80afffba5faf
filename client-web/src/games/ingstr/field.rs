//! Draws the field of strings with the given selection, and reports what the player selects or plays.

use shared::{
    engine::SHORTEST_WORD,
    games::ingstr::{Command, Field},
    language::Language,
    t,
};
use yew::prelude::*;

use super::{
    gestures::{Gestures, use_gestures},
    selection::{Selection, Spot, touches},
    tiles::{Tile, runs_right_to_left, spell},
};
use crate::{
    state::language::use_language,
    ui::{Icon, small_string},
};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub field: Field<Tile>,
    #[prop_or_default]
    pub selection: Selection,
    /// The move being previewed.
    #[prop_or_default]
    pub proposal: Option<Command>,
    /// The move that a hint, the tutorial or a review points at.
    pub suggestion: Option<Command>,
    /// Whether the viewer plays. They may select out of turn, to plan.
    #[prop_or_default]
    pub live: bool,
    #[prop_or_default]
    pub may_move: bool,
    #[prop_or(SHORTEST_WORD)]
    pub shortest_claim: usize,
    #[prop_or_default]
    pub on_select: Callback<Selection>,
    #[prop_or_default]
    pub on_hover: Callback<Option<Command>>,
    #[prop_or_default]
    pub on_play: Callback<Command>,
}

#[component]
pub fn FieldView(props: &Props) -> Html {
    let language = use_language();
    let gestures = use_gestures(props);
    let strings = props.field.strings();
    let dragged = gestures.dragged.and_then(|string| strings.get(string));
    html! {
        <div
            class={classes!("strings", props.live.then_some("live"))}
            role="group"
            aria-label={t!(language, "ingstr-field")}
            onkeydown={gestures.on_key.clone()}
            onpointerdown={gestures.on_press.clone()}
        >
            <div class="strands">{for strings.iter().enumerate().map(|(id, tiles)| string_view(props, &gestures, id, tiles, language))}</div>
            <div ref={gestures.drag_image.clone()} class="carried" aria-hidden="true">
                {dragged.map(|tiles| small_string(tiles.iter().map(|tile| (tile.letter, true))))}
            </div>
        </div>
    }
}

fn string_view(props: &Props, gestures: &Gestures, string: usize, tiles: &[Tile], language: Language) -> Html {
    let is_held = props.selection == Selection::Whole { string };
    let tab_stop = gestures.cursor.filter(|spot| spot.string == string).and_then(|spot| spot.letter);
    let tab_stop = tab_stop.filter(|&letter| letter < tiles.len()).unwrap_or(0);
    let cell = |(index, tile): (usize, &Tile)| {
        let lit = is_held || props.proposal.is_some_and(|command| touches(command, string, index));
        let spot = Spot { string, letter: (tiles.len() > 1).then_some(index) };
        html! {
            <button
                type="button"
                class={classes!("cell", props.suggestion.is_some_and(|command| touches(command, string, index)).then_some("suggested"))}
                data-letter={spot.letter.map(|letter| letter.to_string())}
                disabled={!props.live}
                tabindex={if index == tab_stop { "0" } else { "-1" }}
                aria-pressed={lit.to_string()}
                onclick={gestures.on_tap.reform(move |event| (spot, event))}
            >
                <span class="tile" data-tile={tile.id.to_string()}>{tile.letter}</span>{" "}<span class="index">{index}</span>
            </button>
        }
    };
    let action = |command: Command, icon: Icon, text: String| {
        let may_move = props.may_move;
        let on_play = props.on_play.clone();
        let hover = props.on_hover.reform(move |()| Some(command));
        let unhover = props.on_hover.reform(|()| None);
        html! {
            <button
                type="button"
                class={classes!("action", (props.suggestion == Some(command)).then_some("suggested"))}
                aria-disabled={(!may_move).to_string()}
                onclick={move |_| if may_move { on_play.emit(command) }}
                onpointerenter={hover.reform(drop)}
                onpointerleave={unhover.reform(drop)}
                onfocus={hover.reform(drop)}
                onblur={unhover.reform(drop)}
            >
                {icon.html()}{text}
            </button>
        }
    };
    html! {
        <div class="strand" data-string={string.to_string()} role="group" aria-label={t!(language, "ingstr-string", id = string, letters = spell(tiles))}>
            <div class="ribbon thread" dir={if runs_right_to_left(tiles) { "rtl" } else { "ltr" }} data-repeatable="">{for tiles.iter().enumerate().map(cell)}</div>
            <div class="actions">
                <span class="string-id" aria-hidden="true">{string}</span>
                if props.live && props.field.strings().len() > 1 {
                    <button
                        type="button"
                        class="action handle"
                        aria-pressed={is_held.to_string()}
                        onclick={gestures.on_tap.reform(move |event| (Spot { string, letter: None }, event))}
                    >
                        {Icon::Join.html()}{t!(language, "ingstr-join")}
                    </button>
                }
                if props.live && tiles.len() > 1 { {action(Command::Reverse { string }, Icon::Flip, t!(language, "ingstr-flip"))} }
                if props.live && tiles.len() >= props.shortest_claim { {action(Command::Identify { string }, Icon::Claim, t!(language, "ingstr-claim"))} }
            </div>
        </div>
    }
}
