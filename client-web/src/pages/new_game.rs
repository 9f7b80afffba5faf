//! The form that makes a room.

use shared::{
    games::{GameKind, Words},
    language::Language,
    protocol::{NewRoom, Refusal, RoomId, ServerInfo},
    room::Name,
    session::Ticket,
    t,
};
use yew::{platform::spawn_local, prelude::*};
use yew_router::prelude::use_navigator;

use crate::{
    app::{Route, use_language, use_server},
    browser::{self, api, storage},
    components::{Choice, Dialog, Icon, NameField, Select, Warning},
    games::{Draft, front},
};

const TURN_SECONDS: [u64; 5] = [15, 30, 60, 180, 600];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
}

#[component]
pub fn NewGame(&Props { game }: &Props) -> Html {
    let (language, server, navigator) = (use_language(), use_server(), use_navigator());
    let name = use_state(storage::name);
    let edited = use_state(|| NewRoom::of(game));
    let (busy, trouble, showing_guide) = (use_state(|| false), use_state(|| None), use_state(|| false));
    let wish = if edited.game == game { (*edited).clone() } else { NewRoom::of(game) };
    let draft = Draft::new(wish.clone(), edited.setter().into());

    let onsubmit = {
        let (name, wish, busy, trouble) = (name.clone(), wish.clone(), busy.clone(), trouble.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let (name, wish, busy, trouble, navigator) =
                (name.clone(), wish.clone(), busy.setter(), trouble.clone(), navigator.clone());
            busy.set(true);
            spawn_local(async move {
                match (create(&name, wish).await, navigator) {
                    (Ok(room), Some(navigator)) => navigator.push(&Route::Room { room: room.into() }),
                    (outcome, _) => trouble.set(outcome.err()),
                }
                busy.set(false);
            });
        }
    };
    let set_guide = |open| {
        let showing_guide = showing_guide.setter();
        Callback::from(move |()| showing_guide.set(open))
    };

    html! {
        <form class="card new-game" {onsubmit}>
            <div class="card-head">
                <h2>{t!(language, "new-game-of", game = game.title(language))}</h2>
                <button type="button" class="button quiet" onclick={set_guide(true).reform(drop)}>
                    {Icon::Help.html()}{t!(language, "how-to-play")}
                </button>
            </div>
            {front(game).shortcut(language)}
            <NameField initial={(*name).clone()} on_change={Callback::from(name.setter())} />
            {table_fields(&draft, server.info.as_deref(), language)}
            <div key={game.to_string()} class="house-rules">{front(game).options(&draft, language)}</div>
            <Warning refusal={(*trouble).clone()} />
            <button class="button primary large create" disabled={*busy}>{t!(language, "create-game")}{Icon::Send.html()}</button>
            if *showing_guide {
                <Dialog title={t!(language, "how-to-play")} on_close={set_guide(false)}>{front(game).guide(language)}</Dialog>
            }
        </form>
    }
}

/// What every game asks: how many play, against what clock, and by which dictionary.
fn table_fields(draft: &Draft, server: Option<&ServerInfo>, language: Language) -> Html {
    let game = draft.wish.game;
    let counts: Vec<_> = game.seats().map(|count| (count.to_string(), count.to_string())).collect();
    let mut clocks = vec![(String::new(), t!(language, "clock-none"))];
    clocks.extend(TURN_SECONDS.map(|seconds| (seconds.to_string(), super::room::turn_length(seconds, language))));
    let mut dictionaries =
        Vec::from_iter((game.words() == Words::MayBeJudged).then(|| (String::new(), t!(language, "dictionary-none"))));
    let referees = server.iter().flat_map(|server| &server.dictionaries);
    dictionaries.extend(referees.map(|referee| (referee.id.clone(), referee.title(language))));
    html! {
        <>
            <Choice
                label={t!(language, "players")}
                options={counts}
                value={draft.players().to_string()}
                on_change={draft.edit(|wish, count: String| wish.humans = count.parse().ok())}
            />
            if draft.players() == 1 { <p class="hint">{front(game).solo_hint(language)}</p> }
            <div key={game.to_string()} class="field-pair">
                if game.has_turns() {
                    <Select
                        label={t!(language, "turn-clock")}
                        options={clocks}
                        value={draft.wish.turn_seconds.map(|seconds| seconds.to_string()).unwrap_or_default()}
                        on_change={draft.edit(|wish, seconds: String| wish.turn_seconds = seconds.parse().ok())}
                    />
                }
                if game.words() != Words::None {
                    <Select
                        label={t!(language, "dictionary")}
                        value={draft.wish.dictionary.clone().or(dictionaries.first().map(|(id, _)| id.clone())).unwrap_or_default()}
                        options={dictionaries}
                        on_change={draft.edit(|wish, id: String| wish.dictionary = Some(id).filter(|id| !id.is_empty()))}
                    />
                }
            </div>
        </>
    }
}

/// Makes the room, and readies this tab to take its first seat.
async fn create(name: &str, wish: NewRoom) -> Result<RoomId, Refusal> {
    let name = name.parse::<Name>().inspect_err(|_| browser::focus("#name"))?.to_string();
    let room = api::create_room(&wish).await?;
    storage::remember_name(&name);
    storage::hold_seat(room, &Ticket { name, key: browser::fresh_secret() });
    Ok(room)
}
