//! The form that makes a room.

use shared::{
    bots::Level,
    games::{GameKind, Words},
    language::Language,
    protocol::{NewRoom, Referee, Refusal, RoomId, ServerInfo},
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    app::{use_language, use_server},
    browser::{self, storage},
    components::{Choice, Dialog, Icon, NameField, Select, Warning},
    games::{Draft, front},
    opening::{create_and_sit, use_opener},
};

const TURN_SECONDS: [u64; 5] = [15, 30, 60, 180, 600];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
}

#[component]
pub fn NewGame(&Props { game }: &Props) -> Html {
    let (language, server, opener) = (use_language(), use_server(), use_opener());
    let (name, edited, showing_guide) =
        (use_state(storage::name), use_state(|| NewRoom::of(game)), use_state(|| false));
    let wish = if edited.game == game { (*edited).clone() } else { NewRoom::of(game) };
    let draft = Draft::new(wish.clone(), edited.setter().into());

    let typed_name = (*name).clone();
    let onsubmit = opener.on(move |event: SubmitEvent| {
        event.prevent_default();
        create(typed_name.clone(), wish.clone())
    });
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
            <Warning refusal={opener.trouble()} />
            <button class="button primary large create" disabled={opener.is_busy()}>{t!(language, "create-game")}{Icon::Send.html()}</button>
            if *showing_guide {
                <Dialog title={t!(language, "how-to-play")} on_close={set_guide(false)}>{front(game).guide(language)}</Dialog>
            }
        </form>
    }
}

fn company_fields(draft: &Draft, language: Language) -> Html {
    let (game, bot) = (draft.wish.game, draft.wish.bots.first());
    let company = if bot.is_some() {
        "bot"
    } else if draft.players() == 1 {
        "alone"
    } else {
        "friends"
    };
    let mut companies = vec![("friends".to_owned(), t!(language, "with-friends"))];
    companies.extend(game.has_bots().then(|| ("bot".to_owned(), t!(language, "with-bot"))));
    companies.push(("alone".to_owned(), t!(language, "with-nobody")));
    let choose = draft.edit(|wish, company: String| {
        wish.humans = Some(if company == "friends" { 2 } else { 1 });
        wish.bots = Vec::from_iter((company == "bot").then_some(Level::Easy));
        // A bot keeps to real words, so its opponent should have to.
        if company == "bot" {
            wish.dictionary.get_or_insert_with(|| Referee::DEFAULT_ID.into());
        }
    });
    html! {
        <>
            <Choice label={t!(language, "play-with")} options={companies} value={company} on_change={choose} />
            if let Some(bot) = bot {
                <Choice
                    label={t!(language, "bot-level")}
                    options={Level::ALL.map(|level| (level.to_string(), level.title(language))).to_vec()}
                    value={bot.to_string()}
                    on_change={draft.edit(|wish, level: String| wish.bots = Vec::from_iter(level.parse().ok()))}
                />
            } else if draft.players() == 1 {
                <p class="hint">{front(game).solo_hint(language)}</p>
            } else {
                <Choice
                    label={t!(language, "players")}
                    options={game.seats().skip(1).map(|count| (count.to_string(), count.to_string())).collect::<Vec<_>>()}
                    value={draft.players().to_string()}
                    on_change={draft.edit(|wish, count: String| wish.humans = count.parse().ok())}
                />
            }
        </>
    }
}

/// What every game asks: how many play, against what clock, and by which dictionary.
fn table_fields(draft: &Draft, server: Option<&ServerInfo>, language: Language) -> Html {
    let game = draft.wish.game;
    let mut clocks = vec![(String::new(), t!(language, "clock-none"))];
    clocks.extend(TURN_SECONDS.map(|seconds| (seconds.to_string(), super::room::turn_length(seconds, language))));
    let mut dictionaries =
        Vec::from_iter((game.words() == Words::MayBeJudged).then(|| (String::new(), t!(language, "dictionary-none"))));
    let referees = server.iter().flat_map(|server| &server.dictionaries);
    dictionaries.extend(referees.map(|referee| (referee.id.clone(), referee.title(language))));
    html! {
        <>
            {company_fields(draft, language)}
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

async fn create(name: String, wish: NewRoom) -> Result<RoomId, Refusal> {
    let name = name.parse::<Name>().inspect_err(|_| browser::focus("#name"))?.to_string();
    storage::remember_name(&name);
    create_and_sit(wish, name).await
}
