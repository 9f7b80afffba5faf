//! The bar above every page.

use shared::{language::Language, pages::Page, t};
use yew::prelude::*;

use super::{Icon, Select};
use crate::{browser::sound, context::use_language, feed::use_feed, navigation::PageLink, turn_alerts::games_waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_language: Callback<Language>,
}

#[component]
pub fn Header(Props { on_language }: &Props) -> Html {
    let language = use_language();
    let redraw = use_force_update();
    let waiting = games_waiting(&use_feed().games);
    let has_sound = sound::is_on();
    let switch_sound = move |_| {
        sound::set_on(!has_sound);
        redraw.force_update();
    };
    let options: Vec<_> = Language::all().map(|one| (one.code().to_owned(), one.name().to_owned())).collect();
    html! {
        <header class="masthead">
            <PageLink to={Page::Home} class="brand">
                <span class="brand-tile">{"ing"}</span><span class="brand-tile">{"str"}</span>
            </PageLink>
            <PageLink to={Page::MyGames} class="button quiet">
                {Icon::List.html()}<span class="wide-only">{t!(language, "my-games")}</span>
                if waiting > 0 { <span class="count" aria-hidden="true">{waiting}</span> }
            </PageLink>
            <button type="button" class="button quiet" aria-label={t!(language, "sound")} title={t!(language, "sound")} aria-pressed={has_sound.to_string()} onclick={switch_sound}>
                {if has_sound { Icon::Sound.html() } else { Icon::Silence.html() }}
            </button>
            <Select
                label={t!(language, "language")}
                hide_label=true
                {options}
                value={language.code()}
                on_change={on_language.reform(|code: String| Language::from_tag(&code).unwrap_or_default())}
            />
        </header>
    }
}
