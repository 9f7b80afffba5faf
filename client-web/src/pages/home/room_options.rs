//! The new-game form's options, folded away behind their defaults.

use shared::{
    engine::{DictionaryUse, Level, Referee},
    language::Language,
    protocol::ServerInfo,
    room::NewRoom,
    t,
};
use yew::prelude::*;

use crate::{
    games::{RoomForm, game_ui},
    state::word_language::WordLanguage,
    ui::{Choice, Select, Toggle, number_options, options, turn_length},
};

const TURN_SECONDS: [u64; 8] = [15, 30, 60, 180, 600, 3600, 8 * 3600, 86_400];
/// More would not fit side by side on a phone.
const MOST_CHOICES: usize = 7;

pub fn room_options(form: &RoomForm, words: &WordLanguage, server: Option<&ServerInfo>, language: Language) -> Html {
    let game = form.request.game;
    let is_with_friends = form.players() > 1;
    let counts = number_options(game.seats().filter(|&count| count > 1));
    let on_count = form.edit(|request, count| request.humans = Some(count));
    html! {
        <div key={game.to_string()} class="room-options">
            if is_with_friends && counts.len() <= MOST_CHOICES {
                <Choice<usize> label={t!(language, "players")} options={counts} value={form.players()} on_change={on_count} />
            } else if is_with_friends {
                <Select<usize> label={t!(language, "players")} options={counts} value={form.players()} on_change={on_count} />
            }
            if let Some(level) = form.request.bots.first() {
                <Choice<Level>
                    label={t!(language, "bot-level")}
                    options={options(Level::ALL, |level| level.title(language))}
                    value={*level}
                    on_change={form.edit(|request, level| request.bots = vec![level])}
                />
            }
            {clock_and_dictionary_fields(form, words, server, language)}
            {game_ui(game).form().fields(form, language)}
            if form.players() == 2 && game.is_rated() {
                <Toggle label={t!(language, "rated")} hint={t!(language, "option-rated-hint")} on={form.request.rated} on_change={form.edit(set_rated)} />
            }
            if is_with_friends && server.is_some_and(|server| server.lobby) {
                <Toggle
                    label={t!(language, "option-public")}
                    hint={t!(language, "option-public-hint")}
                    on={form.request.public}
                    on_change={form.edit(|request, on| request.public = on)}
                />
            }
        </div>
    }
}

/// Also sets what a rated game needs, as a quick match has it.
fn set_rated(request: &mut NewRoom, is_rated: bool) {
    request.rated = is_rated;
    if is_rated && let Some(usual) = NewRoom::quick_match(request.game) {
        request.deal = usual.deal;
        request.turn_seconds = request.turn_seconds.or(usual.turn_seconds);
        game_ui(request.game).form().suit_rating(request);
    }
}

fn clock_and_dictionary_fields(
    form: &RoomForm,
    words: &WordLanguage,
    server: Option<&ServerInfo>,
    language: Language,
) -> Html {
    let game = form.request.game;
    let mut clocks = vec![(None, t!(language, "clock-none"))];
    clocks.extend(TURN_SECONDS.map(|seconds| (Some(seconds), turn_length(seconds, language))));
    // The language decides which dictionary it is, so the form keeps only whether there is one.
    let mut dictionaries = vec![(None, t!(language, "dictionary-none"))];
    let list =
        server.iter().flat_map(|server| &server.dictionaries).find(|list| words.dictionary.as_ref() == Some(&list.id));
    dictionaries.extend(list.map(|list| (Some(Referee::DEFAULT_ID.to_owned()), list.title(language))));
    html! {
        <div class="field-pair">
            if game.has_turns() {
                <Select<Option<u64>>
                    label={t!(language, "turn-clock")}
                    options={clocks}
                    value={form.request.turn_seconds}
                    on_change={form.edit(|request, seconds| request.turn_seconds = seconds)}
                />
            }
            if game.words() == DictionaryUse::MayBeJudged && server.is_some() {
                <Select<Option<String>>
                    label={t!(language, "dictionary")}
                    options={dictionaries}
                    value={form.request.dictionary.clone().filter(|_| list.is_some())}
                    on_change={form.edit(|request, id| request.dictionary = id)}
                />
            }
        </div>
    }
}
