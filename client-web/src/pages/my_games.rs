//! The games that this browser has a seat in. The server keeps no such list: it is asked about each room.

use std::{rc::Rc, time::Duration};

use gloo_timers::callback::Interval;
use gloo_utils::document;
use shared::{
    Seat,
    language::Language,
    pages::Page,
    protocol::{Erasure, Phase, Refusal, RoomId, SeatFound, SeatQuery, ServerErrorCode, Summaries, Summary},
    session::SeatCredentials,
    t,
};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::{
    browser::{api, storage, use_title},
    components::{Dialog, Warning, room_row, warn_if_unreadable},
    context::use_language,
    navigation::PageLink,
};

const REFRESH_MS: u32 = 15_000;
const ON_THE_HOME_PAGE: usize = 4;
const FINISHED_AT_A_TIME: usize = 20;

#[derive(PartialEq)]
struct MyGame {
    room: Summary,
    seat: Seat,
    day: u32,
}

impl MyGame {
    /// A game played alone waits for nobody.
    fn waits_on_me(&self) -> bool {
        let is_in = self.room.seats.get(self.seat).is_some_and(|seat| !seat.out);
        self.room.phase == Phase::Playing
            && self.room.seats.len() > 1
            && is_in
            && self.room.turn.is_none_or(|turn| turn == self.seat)
    }

    fn row(&self, language: Language) -> Html {
        let standing = match (&self.room.outcome, self.room.phase) {
            _ if self.waits_on_me() => t!(language, "status-your-turn"),
            (None, Phase::Waiting) => t!(language, "mine-waiting"),
            (None, _) => t!(language, "status-under-way"),
            (Some(outcome), _) if self.room.seats.len() == 1 || outcome.winners.is_empty() => {
                t!(language, "mine-finished")
            }
            (Some(outcome), _) if outcome.winners == [self.seat] => t!(language, "mine-won"),
            (Some(outcome), _) if outcome.winners.contains(&self.seat) => t!(language, "mine-tied"),
            (Some(_), _) => t!(language, "mine-lost"),
        };
        room_row(&self.room, Page::Room(self.room.room), standing, Some((self.day, self.waits_on_me())), language)
    }
}

/// Every running game, those that wait on me first, and the latest `finished`. Otherwise newest first.
async fn fetch(finished: usize) -> Result<Vec<MyGame>, Refusal> {
    let (over, running): (Vec<storage::Game>, Vec<_>) =
        storage::games().into_iter().rev().partition(|game| game.is_over);
    let wanted: Vec<_> = running.into_iter().chain(over.into_iter().take(finished)).collect();
    let mut my_games = Vec::new();
    for games in wanted.chunks(Summary::MOST_AT_ONCE) {
        let Summaries(rooms) = api::post("summaries", &games.iter().map(|game| game.room).collect::<Vec<_>>()).await?;
        for room in rooms {
            if let Some(&game) = games.iter().find(|game| game.room == room.room)
                && let Some(seat) = current_seat(game, &room).await
            {
                my_games.push(MyGame { room, seat, day: game.day });
            }
        }
    }
    // A room that the server does not have stays on the list, in case a backup brings it back.
    storage::edit_games(|games| {
        for game in games.iter_mut().filter(|game| wanted.iter().any(|asked| asked.room == game.room)) {
            game.is_over = my_games
                .iter()
                .find(|found| found.room.room == game.room)
                .is_none_or(|found| found.room.phase == Phase::Over);
        }
    });
    my_games.sort_by_key(|game| !game.waits_on_me());
    Ok(my_games)
}

/// Asks the server if the seat may have moved up or been freed since this browser was there. `None` if it was freed.
async fn current_seat(game: storage::Game, room: &Summary) -> Option<Seat> {
    let Some(credentials) = storage::seats(game.room).pop() else { return Some(game.seat) };
    let has_started = room.phase != Phase::Waiting;
    let looks_unchanged = room.seats.get(game.seat).is_some_and(|seat| seat.name == credentials.name);
    if game.is_seat_final || game.seat == 0 || (looks_unchanged && !has_started) {
        return Some(game.seat);
    }
    match api::post(&format!("rooms/{}/seat", game.room), &SeatQuery { key: credentials.key.clone() }).await {
        Ok(SeatFound { seat }) => {
            storage::record_game(storage::Game { seat, is_seat_final: has_started, ..game });
            Some(seat)
        }
        Err(refusal) if refusal.has_code(ServerErrorCode::NoSuchSeat) => {
            storage::remove_seat(game.room, &credentials);
            None
        }
        Err(_) => Some(game.seat),
    }
}

/// A change of `refresh_key` asks again at once.
#[hook]
fn use_my_games(finished: usize, refresh_key: bool) -> Option<Result<Rc<Vec<MyGame>>, Refusal>> {
    let my_games = use_state_eq(|| None);
    let setter = my_games.setter();
    use_effect_with((finished, refresh_key), move |_| {
        // A refresh that fails leaves the list as it was.
        let ask = move |is_first: bool| {
            let setter = setter.clone();
            spawn_local(async move {
                let answer = fetch(finished).await.map(Rc::new);
                if is_first || answer.is_ok() {
                    setter.set(Some(answer));
                }
            });
        };
        ask(true);
        let ticker = Interval::new(REFRESH_MS, move || {
            if !document().hidden() {
                ask(false);
            }
        });
        move || drop(ticker)
    });
    (*my_games).clone()
}

fn listing<'a>(title: String, games: impl Iterator<Item = &'a MyGame>, language: Language) -> Html {
    let lines: Vec<Html> = games.map(|game| game.row(language)).collect();
    html! { if !lines.is_empty() { <section class="card listing mine"><h2>{title}</h2><ul>{for lines}</ul></section> } }
}

#[component]
pub fn RunningGames() -> Html {
    let language = use_language();
    let my_games = match use_my_games(0, false).transpose() {
        Ok(my_games) => my_games.unwrap_or_default(),
        Err(error) => return warn_if_unreadable(Some(error)),
    };
    let with_others = my_games
        .iter()
        .filter(|game| game.room.phase != Phase::Over && game.room.seats.len() + game.room.free_seats > 1);
    listing(t!(language, "mine-running"), with_others.take(ON_THE_HOME_PAGE), language)
}

#[component]
pub fn MyGames() -> Html {
    let language = use_language();
    let finished = use_state(|| FINISHED_AT_A_TIME);
    let erased = use_state(|| None::<Result<(), Refusal>>);
    let answer = use_my_games(*finished, erased.is_some());
    let is_asking = use_state(|| false);
    use_title(t!(language, "my-games"));
    let my_games = answer.clone().and_then(Result::ok).unwrap_or_default();
    let has_more = storage::games().iter().filter(|game| game.is_over).count() > *finished;
    let ask = Callback::from(is_asking.setter());
    let more = finished.clone();
    let report = erased.setter();
    let close = ask.clone();
    let erase = move |_| {
        let report = report.clone();
        close.emit(false);
        report.set(None);
        spawn_local(async move { report.set(Some(erase_all().await)) });
    };
    let (done, error) = match (*erased).clone() {
        Some(Ok(())) => (Some(t!(language, "erase-done")), None),
        Some(Err(refusal)) if refusal.has_code(ServerErrorCode::NotFirstKey) => {
            (Some(t!(language, "erase-partly")), None)
        }
        other => (None, other.and_then(Result::err)),
    };
    html! {
        <main class="my-games">
            <h1>{t!(language, "my-games")}</h1>
            <Warning refusal={answer.clone().and_then(Result::err)} />
            if matches!(answer, Some(Ok(_))) && my_games.is_empty() {
                <section class="card">
                    <p>{t!(language, "mine-none")}</p>
                    <PageLink to={Page::Home} class="button primary">{t!(language, "new-game")}</PageLink>
                </section>
            }
            {listing(t!(language, "mine-running"), my_games.iter().filter(|game| game.room.phase != Phase::Over), language)}
            {listing(t!(language, "mine-over"), my_games.iter().filter(|game| game.room.phase == Phase::Over), language)}
            if has_more { <button type="button" class="button" onclick={move |_| more.set(*more * 2)}>{t!(language, "mine-more")}</button> }
            <p class="hint">{t!(language, "mine-small-print")}</p>
            if my_games.iter().any(|game| !erasing_keys(game.room.room).is_empty()) { <button type="button" class="button" onclick={ask.reform(|_| true)}>{t!(language, "erase")}</button> }
            <div role="status">if let Some(done) = done { <p class="note">{done}</p> }</div>
            <Warning refusal={error} />
            if *is_asking {
                <Dialog title={t!(language, "erase")} on_close={ask.reform(|()| false)}>
                    <p>{t!(language, "erase-question")}</p>
                    <div class="buttons">
                        <button type="button" class="button" onclick={ask.reform(|_| false)}>{t!(language, "cancel")}</button>
                        <button type="button" class="button danger" onclick={erase}>{t!(language, "erase-confirm")}</button>
                    </div>
                </Dialog>
            }
        </main>
    }
}

/// This browser's keys to a room, less those that are known to have been won by petition.
fn erasing_keys(room: RoomId) -> Vec<String> {
    let petitioned = storage::petitioned_keys();
    storage::seats(room).into_iter().map(|seat| seat.key).filter(|key| !petitioned.contains(key)).collect()
}

/// Erases wherever it may, and then reports a seat in which it may not.
async fn erase_all() -> Result<(), Refusal> {
    let mut outcome = Ok(());
    for room in storage::games().into_iter().map(|game| game.room) {
        for SeatCredentials { key, .. } in storage::seats(room) {
            match erase(room, &key).await {
                Err(refusal) if !refusal.is_final() => return Err(refusal),
                Err(refusal) if refusal.has_code(ServerErrorCode::NotFirstKey) => {
                    storage::record_petitioned_key(&key);
                    outcome = Err(refusal);
                }
                _ => {}
            }
        }
    }
    storage::forget_name();
    outcome
}

async fn erase(room: RoomId, key: &str) -> Result<Vec<RoomId>, Refusal> {
    loop {
        match api::post(&format!("rooms/{room}/erase"), &Erasure { key: key.to_owned() }).await {
            Err(refusal) if refusal.has_code(ServerErrorCode::RateLimited) => sleep(Duration::from_secs(1)).await,
            answer => return answer,
        }
    }
}
