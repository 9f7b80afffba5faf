//! The bar above every page.

use shared::{language::Language, t};
use yew::prelude::*;
use yew_router::prelude::Link;

use super::Select;
use crate::app::{Route, use_language};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_language: Callback<Language>,
}

#[component]
pub fn Header(Props { on_language }: &Props) -> Html {
    let language = use_language();
    let options: Vec<_> = Language::all().map(|one| (one.code().to_owned(), t!(one, "language-name"))).collect();
    html! {
        <header class="masthead">
            <Link<Route> to={Route::Home} classes="brand">
                <span class="brand-tile">{"ing"}</span><span class="brand-tile">{"str"}</span>
            </Link<Route>>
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
