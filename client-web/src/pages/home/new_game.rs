//! The form that starts any game: which one, with whom, and under what name.

use shared::{
    bots::Level,
    games::{DictionaryUse, GameKind},
    language::Language,
    pages::Page,
    protocol::{NewRoom, Refusal, RoomId, Sought},
    room::Name,
    t,
};
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::room_options::room_options;
use crate::{
    browser::{
        self,
        request::use_requester,
        storage::{self, Scope},
    },
    components::{Choice, Dialog, Icon, NameField, OwnWordsField, OwnWordsInput, Warning, turn_length},
    context::{use_language, use_server},
    games::{RoomForm, game_ui},
    navigation::use_navigation,
    player::{self, use_player},
    room_opener::{create_and_join, default_name, use_room_opener, usual_room},
    word_language::{Need, WordLanguage, use_word_language},
};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::EnumIter)]
enum Opponents {
    Friends,
    Bot,
    Anyone,
    Nobody,
}

impl Opponents {
    fn usual_for(game: GameKind) -> Self {
        if game.usual_seats() > 1 { Self::Friends } else { Self::Nobody }
    }

    fn is_offered(self, game: GameKind, has_lobby: bool) -> bool {
        match self {
            Self::Bot => game.has_bots(),
            Self::Anyone => has_lobby && game.quick_match().is_some(),
            Self::Friends | Self::Nobody => true,
        }
    }

    fn title(self, language: Language) -> String {
        match self {
            Self::Friends => t!(language, "with-friends"),
            Self::Bot => t!(language, "with-bot"),
            Self::Anyone => t!(language, "with-anyone"),
            Self::Nobody => t!(language, "with-nobody"),
        }
    }

    /// Why they cannot be played in this language.
    fn obstacle(self, words: &WordLanguage, language: Language) -> Option<String> {
        match self {
            Self::Bot if !words.meets(Need::WordList) => Some(t!(language, "bots-need-language")),
            Self::Anyone if !words.meets(Need::SharedWordList) => Some(t!(language, "match-needs-language")),
            _ => None,
        }
    }

    /// Changes the seats of `request`, and keeps whatever else was chosen.
    fn seat(self, mut request: NewRoom) -> NewRoom {
        let level = request.bots.first().copied().unwrap_or(Level::Easy);
        request.bots = if self == Self::Bot { vec![level] } else { Vec::new() };
        request.humans = if self == Self::Friends { request.humans.max(Some(2)) } else { Some(1) };
        request.public &= self == Self::Friends;
        request.rated &= request.humans == Some(2);
        request
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The queues in which someone is waiting for a quick match.
    pub sought: Vec<Sought>,
}

#[component]
pub fn NewGame(Props { sought }: &Props) -> Html {
    let language = use_language();
    let server = use_server().info;
    let opener = use_room_opener();
    let navigation = use_navigation();
    let navigation_to_match = navigation.clone();
    let seeker = use_requester();
    let player = use_player();
    let typed_name = use_state(|| None::<String>);
    let name_error = use_state_eq(|| None::<Refusal>);
    let edited = use_state(|| usual_room(Scope::Browser.get("game").unwrap_or(GameKind::Ingstr)));
    let chosen = use_state(|| None::<Opponents>);
    let own_words = use_state(OwnWordsInput::default);
    let is_guide_open = use_state(|| false);

    let game = edited.game;
    let has_words = game.words() != DictionaryUse::None;
    let (words, language_field) = use_word_language(Need::of(game));
    let is_sought =
        sought.iter().any(|queue| queue.game == game && words.dictionary.as_ref() == Some(&queue.dictionary));
    // Assumed until the server has answered, so that the choices seldom move under a finger.
    let has_lobby = server.as_ref().is_none_or(|server| server.lobby);
    let offered: Vec<_> = Opponents::iter().filter(|opponents| opponents.is_offered(game, has_lobby)).collect();
    let opponents = chosen.filter(|chosen| offered.contains(chosen)).unwrap_or(Opponents::usual_for(game));
    let form = RoomForm::new(opponents.seat((*edited).clone()), edited.setter().into());
    let obstacle = opponents.obstacle(&words, language);
    // A name that was typed for friends is never carried to the leaderboard unseen.
    let is_public = opponents == Opponents::Anyone || (form.request.public && form.request.rated);
    let name = (*typed_name).clone().unwrap_or_else(|| if is_public { player.public_name() } else { storage::name() });
    // Where Play leads, if it makes no room.
    let page = match opponents {
        Opponents::Anyone => Some(Page::QuickMatch(game)),
        Opponents::Nobody if game_ui(game).has_campaign() => Some(Page::Game(game)),
        _ => None,
    };

    let choose_game = Callback::from(edited.setter()).reform(move |id: String| {
        let game = id.parse().unwrap_or(game);
        Scope::Browser.set("game", &game);
        usual_room(game)
    });
    // Saved as it is typed, since the daily puzzle and the tutorial use it too.
    let on_name = {
        let name_error = name_error.setter();
        Callback::from(typed_name.setter()).reform(move |typed: String| {
            if !is_public {
                storage::remember_name(&typed.parse::<Name>().map(|name| name.to_string()).unwrap_or_default());
            }
            name_error.set(None);
            Some(typed)
        })
    };
    let onsubmit = {
        let mut request = words.apply(form.request.clone());
        if request.dictionary.is_none() && form.has_option("no_dead_ends") {
            request.set("no_dead_ends", false);
        }
        if request.turn_seconds.is_none() {
            request.speed_up = None;
            request.lives = None;
        }
        let is_possible = obstacle.is_none();
        let own_words = if has_words { (*own_words).clone() } else { OwnWordsInput::default() };
        let public_name = is_public.then(|| name.clone());
        let create =
            opener.on(move |()| create_with_words(request.clone(), own_words.clone(), public_name.clone(), language));
        let seek = seeker.on(player::rename, move |()| navigation_to_match.push(Page::QuickMatch(game)));
        let name = name.clone();
        let needs_name = matches!(opponents, Opponents::Friends | Opponents::Anyone);
        let refusal = if needs_name { name.parse::<Name>().err() } else { None };
        let name_error = name_error.setter();
        move |event: SubmitEvent| {
            event.prevent_default();
            if !is_possible {
                browser::focus(".word-language select");
                return;
            }
            name_error.set(refusal.clone());
            if refusal.is_some() {
                browser::focus("#name");
            } else if opponents == Opponents::Anyone {
                seek.emit(name.clone());
            } else if let Some(page) = page {
                navigation.push(page);
            } else {
                create.emit(());
            }
        }
    };
    // The field starts again whenever it would be filled in with another name.
    let public_name_key = if is_public { format!("public {}", player.public_name()) } else { String::new() };
    let set_guide_open = Callback::from(is_guide_open.setter());

    html! {
        <form class="card new-game" aria-label={t!(language, "new-game")} {onsubmit}>
            <Choice
                label={t!(language, "game")}
                hide_label=true
                options={GameKind::ALL.iter().map(|game| (game.to_string(), game.title(language))).collect::<Vec<_>>()}
                value={game.to_string()}
                on_change={choose_game}
            />
            <span class="emblem" aria-hidden="true">{game_ui(game).thumbnail(language)}</span>
            <div class="pitch">
                <p class={classes!("hint", obstacle.is_some().then_some("obstacle"))} aria-live="polite">
                    {obstacle.clone().unwrap_or_else(|| description(game, opponents, is_sought, language))}
                </p>
                <button type="button" class="button quiet" aria-label={t!(language, "how-to-play")} title={t!(language, "how-to-play")} onclick={set_guide_open.reform(|_| true)}>
                    {Icon::Help.html()}
                </button>
            </div>
            <Choice
                label={t!(language, "play-with")}
                hide_label=true
                options={offered.iter().map(|one| (one.to_string(), one.title(language))).collect::<Vec<_>>()}
                value={opponents.to_string()}
                on_change={Callback::from(chosen.setter()).reform(|id: String| id.parse().ok())}
            />
            <div class="field-and-button">
                <NameField key={public_name_key} compact=true {is_public} initial={name} on_change={on_name} />
                <button class="button primary large" aria-disabled={(opener.is_busy() || obstacle.is_some()).to_string()}>{t!(language, "start-playing")}{Icon::Send.html()}</button>
            </div>
            <Warning refusal={(*name_error).clone().or(opener.error()).or(seeker.error())} />
            if is_public { <p class="hint">{t!(language, "public-name-hint")}</p> }
            <div class="form-foot">
                <details class={classes!(page.map(|_| "invisible"))}>
                    <summary>{t!(language, "options")}</summary>
                    if page.is_none() { {room_options(&form, &words, server.as_deref(), language)} }
                    if page.is_none() && has_words {
                        <OwnWordsField
                            value={(*own_words).clone()}
                            tag={words.tag.clone()}
                            for_tiles={game == GameKind::Ingstr}
                            on_change={Callback::from(own_words.setter())}
                        />
                    }
                </details>
                if has_words { {language_field} }
            </div>
            if *is_guide_open {
                <Dialog title={t!(language, "how-to-play")} on_close={set_guide_open.reform(|()| false)}>{game_ui(game).guide(language)}</Dialog>
            }
        </form>
    }
}

async fn create_with_words(
    mut request: NewRoom,
    own_words: OwnWordsInput,
    public_name: Option<String>,
    language: Language,
) -> Result<RoomId, Refusal> {
    own_words.add_to(&mut request).await?;
    if let Some(name) = &public_name {
        player::rename(name.clone()).await?;
    }
    create_and_join(request, public_name.unwrap_or_else(|| default_name(language))).await
}

fn description(game: GameKind, opponents: Opponents, is_sought: bool, language: Language) -> String {
    match (opponents, game.quick_match().and_then(|room| room.turn_seconds)) {
        (Opponents::Anyone, Some(seconds)) => t!(language, "match-rules", clock = turn_length(seconds, language)),
        _ if is_sought => t!(language, "match-someone-waits", game = game.title(language)),
        (Opponents::Nobody, _) => game_ui(game).solo_hint(language).unwrap_or_else(|| game.pitch(language)),
        _ => game.pitch(language),
    }
}
