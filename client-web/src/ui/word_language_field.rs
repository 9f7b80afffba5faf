//! The field that chooses the language of the words in new games.

use shared::t;
use yew::prelude::*;

use super::Select;
use crate::state::{
    language::use_language,
    server::use_server,
    word_language::{self, Need, WordLanguage, use_word_language},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub need: Need,
}

/// Empty until the server has said which languages it has.
#[component]
pub fn WordLanguageField(&Props { need }: &Props) -> Html {
    let language = use_language();
    let value = use_word_language(need);
    let Some(server) = use_server().info else { return Html::default() };
    let mut options = word_language::offered(&server, language);
    options.retain(|(option, _)| option.meets(need));
    html! {
        <div class="word-language">
            <Select<WordLanguage> label={t!(language, "word-language")} {options} {value} on_change={|chosen| word_language::choose(&chosen)} />
        </div>
    }
}
