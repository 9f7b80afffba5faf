//! The page shown while waiting for a quick match.

use gloo_timers::callback::Timeout;
use shared::{
    client::session::SeatCredentials,
    engine::{DictionaryUse, Level},
    pages::Page,
    protocol::Seek,
    registry::GameKind,
    room::NewRoom,
    t,
};
use yew::prelude::*;

use crate::{
    api,
    browser::{self, sound::Sound, use_title},
    games::game_ui,
    state::{
        alerts,
        language::use_language,
        names::{default_name, display_name},
        navigation::use_navigation,
        player::{self, use_player, use_player_for_play},
        quick_match::{SeekStatus, use_seek},
        room_opener::{create_and_join, use_room_opener},
        server::use_server,
        word_language::{Need, use_word_language},
    },
    ui::{ErrorPage, Icon, Loading, PageLink, Warning, turn_length},
};

const OFFER_A_BOT_AFTER_MS: u32 = 8000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
}

/// The server's languages decide which queue to join, so it waits for them, and for the player.
#[component]
pub fn QuickMatch(&Props { game }: &Props) -> Html {
    let server = use_server();
    let has_player = use_player_for_play();
    if has_player && server.info.is_some() {
        html! { <Seeking {game} /> }
    } else {
        html! { <Loading error={server.error} /> }
    }
}

#[component]
fn Seeking(&Props { game }: &Props) -> Html {
    let language = use_language();
    let server = use_server().info;
    let words = use_word_language(Need::SharedWordList);
    let opener = use_room_opener();
    let has_waited = use_state(|| false);
    let name = display_name(&use_player().public_name(), language);
    let credentials = use_memo((), |()| SeatCredentials { name, key: browser::random_token() });
    let seeking = use_seek(
        words.tag.clone(),
        Seek { game, name: credentials.name.clone(), key: credentials.key.clone(), visitor: Some(player::visitor()) },
    );
    let waited = has_waited.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(OFFER_A_BOT_AFTER_MS, move || waited.set(true));
        move || drop(timer)
    });
    use_title(t!(language, "match-looking"));
    let navigation = use_navigation();
    use_effect_with(seeking.clone(), move |seeking| {
        if let SeekStatus::Matched(room) = *seeking {
            alerts::play(Sound::OwnTurn);
            // In this page's place, so that going back does not join the queue again.
            navigation.replace(Page::Room(room));
        }
    });
    let error = match seeking {
        SeekStatus::Refused(refusal) => return html! { <ErrorPage refusal={refusal.of_joining()} /> },
        SeekStatus::Waiting(error) => error,
        SeekStatus::Matched(_) => None,
    };
    let clock =
        NewRoom::quick_match(game).and_then(|room| room.turn_seconds).map(|seconds| turn_length(seconds, language));
    let referee =
        server.iter().flat_map(|server| &server.dictionaries).find(|list| words.dictionary.as_ref() == Some(&list.id));
    let referee = referee
        .filter(|_| game.words() != DictionaryUse::None)
        .map(|referee| t!(language, "judged-by", dictionary = referee.title(language)));
    let against_bot = game_ui(game).form().room_against_bot(game, Level::Easy, &words);
    let play_a_bot = opener.on(move |_| create_and_join(api::rooms::create(&against_bot), default_name(language)));
    html! {
        <main class="waiting">
            <section class="card seeking">
                <div class="loose-tiles bobbing" aria-hidden="true"><span /><span /><span /></div>
                <h1>{t!(language, "match-looking")}</h1>
                <p>{t!(language, "match-as", game = game.title(language), name = &credentials.name)}</p>
                <p class="hint">{clock.map(|clock| t!(language, "match-rules", clock = clock))}<br />{referee}</p>
                <div role="status">if *has_waited { <p class="note">{t!(language, "match-nobody-yet")}</p> }</div>
                if *has_waited { <button type="button" class="button primary large" onclick={play_a_bot}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button> }
                <Warning refusal={error.or(opener.error())} />
                <PageLink to={Page::Home} class="button quiet">{t!(language, "cancel")}</PageLink>
            </section>
            <section class="card"><h2>{t!(language, "how-to-play")}</h2>{game_ui(game).guide(language)}</section>
        </main>
    }
}
