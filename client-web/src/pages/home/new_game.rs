//! The form that makes a room.

use shared::{
    bots::Level,
    games::{DictionaryUse, GameKind},
    language::Language,
    pages::Page,
    protocol::{NewRoom, Refusal, RoomId, ServerInfo},
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    browser::{self, storage},
    components::{Choice, Dialog, Icon, NameField, Select, Toggle, Warning, turn_length},
    context::{use_language, use_server},
    games::{RoomForm, game_ui},
    navigation::use_navigation,
    open_room::{against_bot, create_and_join, use_room_opener},
};

const TURN_SECONDS: [u64; 5] = [15, 30, 60, 180, 600];

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
enum Opponents {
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
    let language = use_language();
    let server = use_server();
    let opener = use_room_opener();
    let name = use_state(storage::name);
    let edited = use_state(|| NewRoom::of(game));
    let showing_guide = use_state(|| false);
    let request = if edited.game == game { (*edited).clone() } else { NewRoom::of(game) };
    let form = RoomForm::new(request.clone(), edited.setter().into());

    let wants_anyone = use_state(|| false);
    let has_lobby = server.info.as_ref().is_some_and(|server| server.lobby);
    let quick_match = if has_lobby { game.quick_match() } else { None };
    let opponents = match (form.request.bots.is_empty(), form.players()) {
        _ if *wants_anyone && quick_match.is_some() => Opponents::Anyone,
        (false, _) => Opponents::Bot,
        (true, 1) => Opponents::Nobody,
        (true, _) => Opponents::Friends,
    };

    let typed_name = (*name).clone();
    let create = opener.on(move |()| create(typed_name.clone(), request.clone()));
    let typed_name = (*name).clone();
    let navigation = use_navigation();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if opponents == Opponents::Anyone && validate_and_save_name(&typed_name).is_ok() {
            navigation.push(Page::QuickMatch(game));
        } else {
            create.emit(());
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
            {game_ui(game).shortcut(language)}
            <NameField initial={(*name).clone()} on_change={Callback::from(name.setter())} />
            {opponent_fields(&form, opponents, quick_match.is_some(), wants_anyone.setter(), language)}
            if opponents == Opponents::Anyone {
                <p class="hint">{quick_match.and_then(|room| room.turn_seconds).map(|seconds| t!(language, "match-rules", clock = turn_length(seconds, language)))}</p>
            } else {
                {clock_and_dictionary_fields(&form, server.info.as_deref(), language)}
                <div key={game.to_string()} class="house-rules">{game_ui(game).options(&form, language)}</div>
            }
            if has_lobby && opponents == Opponents::Friends {
                <Toggle
                    label={t!(language, "option-public")}
                    hint={t!(language, "option-public-hint")}
                    on={form.request.public}
                    on_change={form.edit(|request, on| request.public = on)}
                />
            }
            <Warning refusal={opener.error()} />
            <button class="button primary large create" disabled={opener.is_busy()}>
                {if opponents == Opponents::Anyone { t!(language, "match-start") } else { t!(language, "create-game") }}{Icon::Send.html()}
            </button>
            if *showing_guide {
                <Dialog title={t!(language, "how-to-play")} on_close={set_guide(false)}>{game_ui(game).guide(language)}</Dialog>
            }
        </form>
    }
}

fn opponent_fields(
    form: &RoomForm,
    opponents: Opponents,
    has_quick_match: bool,
    wants_anyone: UseStateSetter<bool>,
    language: Language,
) -> Html {
    let game = form.request.game;
    let choices = [
        Some((Opponents::Friends, t!(language, "with-friends"))),
        game.has_bots().then(|| (Opponents::Bot, t!(language, "with-bot"))),
        has_quick_match.then(|| (Opponents::Anyone, t!(language, "with-anyone"))),
        Some((Opponents::Nobody, t!(language, "with-nobody"))),
    ];
    let options: Vec<_> =
        choices.into_iter().flatten().map(|(opponents, text)| (opponents.to_string(), text)).collect();
    let choose = form.edit(move |request, opponents: String| {
        let opponents = opponents.parse().unwrap_or(Opponents::Friends);
        wants_anyone.set(opponents == Opponents::Anyone);
        request.humans = Some(if opponents == Opponents::Friends { 2 } else { 1 });
        request.bots = Vec::new();
        request.public = false;
        if opponents == Opponents::Bot {
            let usual = against_bot(game, Level::Easy);
            request.bots = usual.bots;
            request.dictionary = request.dictionary.take().or(usual.dictionary);
        }
    });
    let details = match opponents {
        Opponents::Friends => html! {
            <Choice
                label={t!(language, "players")}
                options={game.seats().skip(1).map(|count| (count.to_string(), count.to_string())).collect::<Vec<_>>()}
                value={form.players().to_string()}
                on_change={form.edit(|request, count: String| request.humans = count.parse().ok())}
            />
        },
        Opponents::Bot => html! {
            <Choice
                label={t!(language, "bot-level")}
                options={Level::ALL.map(|level| (level.to_string(), level.title(language))).to_vec()}
                value={form.request.bots.first().map(Level::to_string).unwrap_or_default()}
                on_change={form.edit(|request, level: String| request.bots = Vec::from_iter(level.parse().ok()))}
            />
        },
        Opponents::Anyone => Html::default(),
        Opponents::Nobody => html! { <p class="hint">{game_ui(game).solo_hint(language)}</p> },
    };
    html! { <><Choice label={t!(language, "play-with")} {options} value={opponents.to_string()} on_change={choose} />{details}</> }
}

fn clock_and_dictionary_fields(form: &RoomForm, server: Option<&ServerInfo>, language: Language) -> Html {
    let game = form.request.game;
    let mut clocks = vec![(String::new(), t!(language, "clock-none"))];
    clocks.extend(TURN_SECONDS.map(|seconds| (seconds.to_string(), turn_length(seconds, language))));
    let mut dictionaries = Vec::new();
    if game.words() == DictionaryUse::MayBeJudged {
        dictionaries.push((String::new(), t!(language, "dictionary-none")));
    }
    let referees = server.iter().flat_map(|server| &server.dictionaries);
    dictionaries.extend(referees.map(|referee| (referee.id.clone(), referee.title(language))));
    html! {
        <>
            <div key={game.to_string()} class="field-pair">
                if game.has_turns() {
                    <Select
                        label={t!(language, "turn-clock")}
                        options={clocks}
                        value={form.request.turn_seconds.map(|seconds| seconds.to_string()).unwrap_or_default()}
                        on_change={form.edit(|request, seconds: String| request.turn_seconds = seconds.parse().ok())}
                    />
                }
                if game.words() != DictionaryUse::None {
                    <Select
                        label={t!(language, "dictionary")}
                        value={form.request.dictionary.clone().or(dictionaries.first().map(|(id, _)| id.clone())).unwrap_or_default()}
                        options={dictionaries}
                        on_change={form.edit(|request, id: String| request.dictionary = Some(id).filter(|id| !id.is_empty()))}
                    />
                }
            </div>
        </>
    }
}

fn validate_and_save_name(name: &str) -> Result<String, Refusal> {
    let name = name.parse::<Name>().inspect_err(|_| browser::focus("#name"))?.to_string();
    storage::remember_name(&name);
    Ok(name)
}

async fn create(name: String, request: NewRoom) -> Result<RoomId, Refusal> {
    create_and_join(request, validate_and_save_name(&name)?).await
}
