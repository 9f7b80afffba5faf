//! The language of the words in new games, which brings a dictionary and letter rules. The browser remembers it.

use serde::{Deserialize, Serialize};
use shared::{
    games::{DictionaryUse, GameKind},
    language::Language,
    protocol::{NewRoom, Referee, RefereeKind, ServerInfo},
    spelling::LanguageTag,
    t,
};
use yew::prelude::*;

use crate::{
    browser::storage::Scope,
    components::Select,
    context::{use_language, use_server},
};

const STORAGE_KEY: &str = "word-language";

/// A stored format. The default is a language that the server knows nothing of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WordLanguage {
    pub dictionary: Option<String>,
    pub tag: Option<LanguageTag>,
}

/// Which languages will do.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    LetterRules,
    WordList,
    /// One that quick match and the daily puzzle can be asked for.
    SharedWordList,
}

impl Need {
    pub fn of(game: GameKind) -> Self {
        if game.words() == DictionaryUse::AlwaysJudged { Self::WordList } else { Self::LetterRules }
    }
}

impl WordLanguage {
    pub fn meets(&self, need: Need) -> bool {
        match (need, &self.dictionary) {
            (Need::LetterRules, _) => true,
            (_, None) => false,
            (Need::WordList, Some(_)) => true,
            (Need::SharedWordList, Some(id)) => self.tag.is_some() || id == Referee::DEFAULT_ID,
        }
    }

    /// Puts a room in this language. One that has no dictionary is given none.
    pub fn apply(&self, mut request: NewRoom) -> NewRoom {
        if request.game.words() != DictionaryUse::None {
            request.language.clone_from(&self.tag);
            if request.dictionary.is_some() || request.game.words() == DictionaryUse::AlwaysJudged {
                request.dictionary.clone_from(&self.dictionary);
            }
        }
        request
    }

    /// For the routes that take a language.
    pub fn query(&self) -> String {
        query_for(self.tag.as_ref())
    }

    fn of_list(id: &str, server: &ServerInfo) -> Self {
        Self { dictionary: Some(id.to_owned()), tag: server.languages.language_of(id).cloned() }
    }

    fn id(&self) -> String {
        match (&self.dictionary, &self.tag) {
            (Some(id), _) => format!("list:{id}"),
            (None, tag) => tag.as_ref().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

pub fn query_for(tag: Option<&LanguageTag>) -> String {
    tag.map(|tag| format!("?language={tag}")).unwrap_or_default()
}

/// Makes it the current one, as when a saved list is loaded. The caller redraws.
pub fn choose(tag: &LanguageTag, server: &ServerInfo) {
    let dictionary = server.languages.dictionary_for(Some(tag)).ok().map(str::to_owned);
    Scope::Browser.set(STORAGE_KEY, &WordLanguage { dictionary, tag: Some(tag.clone()) });
}

/// The last one chosen, if it meets the need. Otherwise the page's language, unless the operator has made another the default.
pub fn current(need: Need, server: Option<&ServerInfo>, language: Language) -> WordLanguage {
    let chosen = Scope::Browser.get::<WordLanguage>(STORAGE_KEY).filter(|chosen| chosen.meets(need));
    let tag: Option<LanguageTag> = language.code().parse().ok();
    let Some(server) = server else {
        // The server finds the language's own list.
        return chosen.unwrap_or(WordLanguage { dictionary: Some(Referee::DEFAULT_ID.into()), tag });
    };
    let is_offered = |chosen: &WordLanguage| offered(server, language).iter().any(|(other, _)| other == chosen);
    chosen.filter(is_offered).unwrap_or_else(|| {
        let default_is_english = server.languages.language_of(Referee::DEFAULT_ID).is_some_and(LanguageTag::is_english);
        let id = server.languages.dictionary_for(tag.as_ref().filter(|_| default_is_english));
        WordLanguage::of_list(id.unwrap_or(Referee::DEFAULT_ID), server)
    })
}

/// Each with its title: the server's lists, and then the languages that have only letter rules.
fn offered(server: &ServerInfo, language: Language) -> Vec<(WordLanguage, String)> {
    let of_list = |list: &Referee| {
        let title = if list.kind == RefereeKind::Builtin { list.name.clone() } else { list.title(language) };
        (WordLanguage::of_list(&list.id, server), title)
    };
    let mut all: Vec<_> = server.dictionaries.iter().map(of_list).collect();
    for tag in LanguageTag::with_letter_rules().filter(|tag| server.languages.dictionary_for(Some(tag)).is_err()) {
        let title = tag.name().to_owned();
        all.push((WordLanguage { dictionary: None, tag: Some(tag) }, title));
    }
    all.push((WordLanguage::default(), t!(language, "word-language-other")));
    all
}

/// The current language, and the field that changes it.
#[hook]
pub fn use_word_language(need: Need) -> (WordLanguage, Html) {
    let language = use_language();
    let server = use_server().info;
    let redraw = use_force_update();
    let chosen = current(need, server.as_deref(), language);
    let Some(server) = server else { return (chosen, Html::default()) };
    let mut choices = offered(&server, language);
    choices.retain(|(choice, _)| choice.meets(need));
    let options: Vec<_> = choices.iter().map(|(choice, title)| (choice.id(), title.clone())).collect();
    let on_change = move |id: String| {
        if let Some((choice, _)) = choices.iter().find(|(choice, _)| choice.id() == id) {
            Scope::Browser.set(STORAGE_KEY, choice);
            redraw.force_update();
        }
    };
    let field = html! {
        <div class="word-language"><Select label={t!(language, "word-language")} {options} value={chosen.id()} {on_change} /></div>
    };
    (chosen, field)
}

/// For a game against a bot that starts with one click.
#[hook]
pub fn use_language_for_bots() -> Callback<(), WordLanguage> {
    let language = use_language();
    let server = use_server().info;
    Callback::from(move |()| current(Need::WordList, server.as_deref(), language))
}
