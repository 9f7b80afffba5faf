//! A room's rules and connection, in a line each.

use shared::{engine::DictionaryUse, language::Language, room::Snapshot, t};
use yew::prelude::*;

use crate::{
    events::format_of_room,
    games::game_ui,
    state::room::RoomState,
    ui::{Icon, turn_length},
};

pub fn rules_in_force(room: &Snapshot, language: Language) -> Html {
    let referee = match (&room.referee, &room.setup.dictionary) {
        _ if room.setup.has_only_own_words() => t!(language, "rule-only-own-words"),
        (Some(referee), _) => t!(language, "judged-by", dictionary = referee.title(language)),
        (None, Some(name)) => t!(language, "dictionary-missing", name = name),
        (None, None) => t!(language, "dictionary-none"),
    };
    // A dictionary's name tells the language already.
    let own_letter_rules = room.setup.language.as_ref().filter(|tag| room.referee.is_none() && tag.has_letter_rules());
    let clock = room.setup.turn_seconds.map(|seconds| turn_length(seconds, language));
    let mut rules = Vec::from_iter(clock);
    if format_of_room(&room.setup).is_none_or(|format| format.shows_house_rules()) {
        rules.extend(game_ui(room.setup.game.kind()).house_rules(&room.setup, language));
    }
    html! {
        <ul class="rules" aria-label={t!(language, "rules-in-force")}>
            if room.setup.game.kind().words() != DictionaryUse::None { <li>{Icon::Book.html()}{referee}</li> }
            if room.setup.has_only_nouns() { <li>{t!(language, "rule-only-nouns")}</li> }
            if let Some(tag) = own_letter_rules { <li>{tag.name()}</li> }
            if room.setup.own_words.as_ref().is_some_and(|own| !own.only) { <li>{t!(language, "rule-own-words")}</li> }
            if room.setup.rated { <li>{t!(language, "rated")}</li> }
            if room.setup.public { <li>{t!(language, "rule-public")}</li> }
            for rule in rules { <li>{rule}</li> }
        </ul>
    }
}

/// Seen only while it is lost. A screen reader also hears that it is back.
pub fn connection(state: &RoomState, language: Language) -> Html {
    let text = if state.online { t!(language, "connection-online") } else { t!(language, "connection-lost") };
    html! { <p class={classes!("connection", if state.online { "unseen" } else { "lost" })} role="status">{text}</p> }
}
