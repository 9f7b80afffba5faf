//! Tells the player, on whatever page is open, that another of their games waits for them.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use shared::{engine::Phase, ids::RoomId, language::Language, pages::Page, protocol::PlayedGame, t};
use yew::prelude::*;

use crate::{
    browser::{sound::Sound, title},
    state::{alerts, feed::use_feed, language::use_language, navigation::use_navigation},
    ui::PageLink,
};

const SHOWN_FOR_MS: u32 = 8000;

/// A bot does not mind waiting.
pub fn games_waiting(games: &[PlayedGame]) -> usize {
    games.iter().filter(|game| game.waits_for_player() && game.has_other_people()).count()
}

fn alert(before: &[PlayedGame], game: &PlayedGame, language: Language) -> Option<(RoomId, String)> {
    let before = before.iter().find(|before| before.room == game.room && game.has_other_people())?;
    let others = game.summary.seats.iter().enumerate().filter(|&(seat, _)| seat != game.seat);
    let names = others.map(|(_, seat)| seat.name.as_str()).collect::<Vec<_>>().join(", ");
    if before.summary.phase == Phase::Waiting && game.summary.phase == Phase::Playing {
        Some((game.room, t!(language, "alert-ready", names = names)))
    } else if game.waits_for_player() && !before.waits_for_player() {
        Some((game.room, t!(language, "alert-turn", names = names)))
    } else {
        None
    }
}

#[component]
pub fn TurnAlerts() -> Html {
    let language = use_language();
    let navigation = use_navigation();
    let games = use_feed().games;
    let previous = use_mut_ref(Rc::<Vec<PlayedGame>>::default);
    let shown = use_state(|| None::<(RoomId, String)>);
    let show = shown.setter();
    use_effect_with(Rc::clone(&games), move |games| {
        title::set_waiting(games_waiting(games));
        let before = previous.replace(Rc::clone(games));
        if let Some((room, text)) = games.iter().find_map(|game| alert(&before, game, language)) {
            alerts::play(Sound::OwnTurn);
            alerts::notify(&text, room.as_str(), move || navigation.push(Page::Room(room)));
            show.set(Some((room, text)));
        }
    });
    let hide = shown.setter();
    use_effect_with((*shown).clone(), move |shown| {
        let timer = shown.is_some().then(|| Timeout::new(SHOWN_FOR_MS, move || hide.set(None)));
        move || drop(timer)
    });
    let shown = (*shown).clone().filter(|(room, _)| games.iter().any(|game| game.room == *room));
    html! {
        <div aria-live="polite">
            if let Some((room, text)) = shown { <PageLink to={Page::Room(room)} class="turn-alert">{text}</PageLink> }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::state::room::TestRoom;

    /// As it is listed for the second seat.
    fn listed(room: &TestRoom) -> PlayedGame {
        let summary = room.0.summary("2222222222".parse().unwrap());
        let (room, game) = (summary.room, summary.game);
        PlayedGame { room, game, result: None, seat: 1, created_at: 0, rating_change: None, summary }
    }

    #[test]
    fn a_start_and_a_turn_are_each_announced_once() {
        let text = |before: &PlayedGame, now| {
            alert(std::slice::from_ref(before), now, Language::ENGLISH).map(|(_, text)| text)
        };
        let mut room = TestRoom::new(json!({ "game": "chain" }));
        let started = listed(&room);
        let mut waiting = started.clone();
        waiting.summary.phase = Phase::Waiting;
        room.play(0, "apple");
        let own_turn = listed(&room);

        assert_eq!(text(&waiting, &started).as_deref(), Some("Your game with Ada is ready"));
        assert_eq!(text(&started, &own_turn).as_deref(), Some("Your turn against Ada"));
        assert_eq!(text(&own_turn, &own_turn), None);
        assert_eq!(alert(&[], &own_turn, Language::ENGLISH), None);
        assert_eq!(games_waiting(&[started, own_turn]), 1);
    }
}
