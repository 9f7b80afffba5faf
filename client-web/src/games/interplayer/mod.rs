//! Interplayer's part of the page.

mod campaign;
mod code;
mod controls;
mod map;
mod pairs;
mod progress;
mod reference;
mod stepper;
mod walk;
mod workshop;

use std::sync::Arc;

use campaign::{CampaignPage, NextStage, StageSelect, campaign_link};
use shared::{
    Seat,
    games::{
        GameOptions, GameView,
        interplayer::{Options, Stage, View},
    },
    language::Language,
    protocol::{Reason, Snapshot},
    t,
};
use workshop::Workshop;
use yew::prelude::*;

use super::{Draft, Front, Standing};
use crate::connection::Scene;

pub struct Interplayer;

fn view(room: &Snapshot) -> Option<&View> {
    if let Some(GameView::Interplayer(view)) = &room.state { Some(view) } else { None }
}

/// Who cleared the stage, and in how many steps. Winning because the others resigned is not that.
fn clearing(room: &Snapshot) -> Option<(Seat, usize)> {
    let &seat = room.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Cleared)?.winners.first()?;
    Some((seat, view(room)?.walkers.get(seat)?.route.steps().len()))
}

fn stage(options: &GameOptions) -> Option<&Arc<Stage>> {
    if let GameOptions::Interplayer(options) = options { options.puzzle.as_ref() } else { None }
}

impl Front for Interplayer {
    fn emblem(&self, _: Language) -> Html {
        html! { <span class="token-row">{map::figure()}{code::chips("output input * 10")}</span> }
    }

    fn solo_hint(&self, language: Language) -> String {
        t!(language, "interplayer-solo")
    }

    fn guide(&self, language: Language) -> Html {
        reference::guide(language)
    }

    fn shortcut(&self, language: Language) -> Html {
        campaign_link(t!(language, "interplayer-play-campaign"), "button primary large")
    }

    fn own_page(&self) -> Option<Html> {
        Some(html! { <CampaignPage /> })
    }

    fn options(&self, draft: &Draft, _: Language) -> Html {
        html! { <StageSelect value={draft.options::<Options>().stage} on_change={draft.set("stage")} /> }
    }

    fn house_rules(&self, options: &GameOptions, language: Language) -> Vec<String> {
        let rule = |stage: &Arc<Stage>| {
            t!(language, "interplayer-rule-stage", title = stage.listing.title(language), par = stage.listing.par)
        };
        stage(options).map(rule).into_iter().collect()
    }

    fn board(&self, scene: &Scene) -> Html {
        stage(&scene.room.setup.game)
            .map(|stage| html! { <Workshop scene={scene.clone()} stage={Arc::clone(stage)} /> })
            .unwrap_or_default()
    }

    fn turn_details(&self, _: &Scene, language: Language) -> Html {
        html! { <p class="countdown">{t!(language, "interplayer-race")}</p> }
    }

    fn standing(&self, room: &Snapshot, seat: Seat, language: Language) -> Standing {
        let score = view(room).and_then(|view| view.walkers.get(seat)).map_or(0, |walker| walker.route.steps().len());
        Standing { score, unit: t!(language, "interplayer-unit", count = score), ..Standing::default() }
    }

    fn closing_remark(&self, room: &Snapshot, language: Language) -> Option<String> {
        let (_, steps) = clearing(room)?;
        let par = stage(&room.setup.game)?.listing.par;
        Some(match steps.cmp(&par) {
            std::cmp::Ordering::Less => t!(language, "interplayer-under-par", count = steps, par = par),
            std::cmp::Ordering::Equal => t!(language, "interplayer-on-par", count = steps),
            std::cmp::Ordering::Greater => t!(language, "interplayer-over-par", count = steps, par = par),
        })
    }

    fn next_steps(&self, scene: &Scene) -> Option<Html> {
        let stage = stage(&scene.room.setup.game).filter(|_| scene.room.setup.seat_count == 1)?;
        Some(html! { <NextStage after={stage.listing.id.clone()} /> })
    }
}
