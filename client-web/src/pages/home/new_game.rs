//! The form that makes a room.

use shared::{
    bots::Level,
    games::{DictionaryUse, GameKind},
    language::Language,
    protocol::{NewRoom, Refusal, RoomId, ServerInfo},
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    browser::{self, storage},
    components::{Choice, Dialog, Icon, NameField, Select, Toggle, Warning, turn_length},
    context::{use_language, use_server},
    games::{Draft, front},
    opening::{against_bot, create_and_sit, use_opener},
    route::Route,
};

const TURN_SECONDS: [u64; 5] = [15, 30, 60, 180, 600];

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
enum Company {
    Friends,
    Bot,
    Anyone,
    Nobody,
}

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

    let wants_anyone = use_state(|| false);
    let has_lobby = server.info.as_ref().is_some_and(|server| server.lobby);
    let quick_match = game.quick_match().filter(|_| has_lobby);
    let company = match (draft.wish.bots.is_empty(), draft.players()) {
        _ if *wants_anyone && quick_match.is_some() => Company::Anyone,
        (false, _) => Company::Bot,
        (true, 1) => Company::Nobody,
        (true, _) => Company::Friends,
    };

    let typed_name = (*name).clone();
    let create = opener.on(move |()| create(typed_name.clone(), wish.clone()));
    let typed_name = (*name).clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if company == Company::Anyone && remember(&typed_name).is_ok() {
            Route::Match(game).go()
        } else {
            create.emit(())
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
            {company_fields(&draft, company, quick_match.is_some(), wants_anyone.setter(), language)}
            if company == Company::Anyone {
                <p class="hint">{quick_match.and_then(|room| room.turn_seconds).map(|seconds| t!(language, "match-rules", clock = turn_length(seconds, language)))}</p>
            } else {
                {table_fields(&draft, server.info.as_deref(), language)}
                <div key={game.to_string()} class="house-rules">{front(game).options(&draft, language)}</div>
            }
            if has_lobby && company == Company::Friends {
                <Toggle
                    label={t!(language, "option-public")}
                    hint={t!(language, "option-public-hint")}
                    on={draft.wish.public}
                    on_change={draft.edit(|wish, on| wish.public = on)}
                />
            }
            <Warning refusal={opener.trouble()} />
            <button class="button primary large create" disabled={opener.is_busy()}>
                {if company == Company::Anyone { t!(language, "match-start") } else { t!(language, "create-game") }}{Icon::Send.html()}
            </button>
            if *showing_guide {
                <Dialog title={t!(language, "how-to-play")} on_close={set_guide(false)}>{front(game).guide(language)}</Dialog>
            }
        </form>
    }
}

fn company_fields(
    draft: &Draft,
    company: Company,
    has_quick_match: bool,
    wants_anyone: UseStateSetter<bool>,
    language: Language,
) -> Html {
    let game = draft.wish.game;
    let companies = [
        Some((Company::Friends, t!(language, "with-friends"))),
        game.has_bots().then(|| (Company::Bot, t!(language, "with-bot"))),
        has_quick_match.then(|| (Company::Anyone, t!(language, "with-anyone"))),
        Some((Company::Nobody, t!(language, "with-nobody"))),
    ];
    let options: Vec<_> = companies.into_iter().flatten().map(|(company, text)| (company.to_string(), text)).collect();
    let choose = draft.edit(move |wish, company: String| {
        let company = company.parse().unwrap_or(Company::Friends);
        wants_anyone.set(company == Company::Anyone);
        (wish.humans, wish.bots, wish.public) =
            (Some(if company == Company::Friends { 2 } else { 1 }), Vec::new(), false);
        if company == Company::Bot {
            let usual = against_bot(game, Level::Easy);
            (wish.bots, wish.dictionary) = (usual.bots, wish.dictionary.take().or(usual.dictionary));
        }
    });
    let details = match company {
        Company::Friends => html! {
            <Choice
                label={t!(language, "players")}
                options={game.seats().skip(1).map(|count| (count.to_string(), count.to_string())).collect::<Vec<_>>()}
                value={draft.players().to_string()}
                on_change={draft.edit(|wish, count: String| wish.humans = count.parse().ok())}
            />
        },
        Company::Bot => html! {
            <Choice
                label={t!(language, "bot-level")}
                options={Level::ALL.map(|level| (level.to_string(), level.title(language))).to_vec()}
                value={draft.wish.bots.first().map(Level::to_string).unwrap_or_default()}
                on_change={draft.edit(|wish, level: String| wish.bots = Vec::from_iter(level.parse().ok()))}
            />
        },
        Company::Anyone => Html::default(),
        Company::Nobody => html! { <p class="hint">{front(game).solo_hint(language)}</p> },
    };
    html! { <><Choice label={t!(language, "play-with")} {options} value={company.to_string()} on_change={choose} />{details}</> }
}

/// Against what clock, and by which dictionary.
fn table_fields(draft: &Draft, server: Option<&ServerInfo>, language: Language) -> Html {
    let game = draft.wish.game;
    let mut clocks = vec![(String::new(), t!(language, "clock-none"))];
    clocks.extend(TURN_SECONDS.map(|seconds| (seconds.to_string(), turn_length(seconds, language))));
    let mut dictionaries = Vec::from_iter(
        (game.words() == DictionaryUse::MayBeJudged).then(|| (String::new(), t!(language, "dictionary-none"))),
    );
    let referees = server.iter().flat_map(|server| &server.dictionaries);
    dictionaries.extend(referees.map(|referee| (referee.id.clone(), referee.title(language))));
    html! {
        <>
            <div key={game.to_string()} class="field-pair">
                if game.has_turns() {
                    <Select
                        label={t!(language, "turn-clock")}
                        options={clocks}
                        value={draft.wish.turn_seconds.map(|seconds| seconds.to_string()).unwrap_or_default()}
                        on_change={draft.edit(|wish, seconds: String| wish.turn_seconds = seconds.parse().ok())}
                    />
                }
                if game.words() != DictionaryUse::None {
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

fn remember(name: &str) -> Result<String, Refusal> {
    let name = name.parse::<Name>().inspect_err(|_| browser::focus("#name"))?.to_string();
    storage::remember_name(&name);
    Ok(name)
}

async fn create(name: String, wish: NewRoom) -> Result<RoomId, Refusal> {
    create_and_sit(wish, remember(&name)?).await
}
