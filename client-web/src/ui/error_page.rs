//! What is shown in place of a page that has failed or is still loading.

use shared::{
    pages::Page,
    protocol::RefusalCode,
    refusal::{Refusal, ServerErrorCode},
    t,
};
use yew::prelude::*;

use crate::{state::language::use_language, ui::PageLink};

#[derive(PartialEq, Properties)]
pub struct ErrorPageProps {
    pub refusal: Refusal,
    /// Another way on.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ErrorPage(ErrorPageProps { refusal, children }: &ErrorPageProps) -> Html {
    let language = use_language();
    let heading = match refusal.kind() {
        RefusalCode::Server(ServerErrorCode::Banned) => t!(language, "dead-end-banned"),
        RefusalCode::Server(ServerErrorCode::MemberRemoved | ServerErrorCode::RemovedFromGroup) => {
            t!(language, "dead-end-removed")
        }
        RefusalCode::Server(ServerErrorCode::SignedOut) => t!(language, "dead-end-signed-out"),
        _ => t!(language, "dead-end"),
    };
    html! {
        <main class="card lone">
            <div class="loose-tiles" aria-hidden="true"><span>{"?"}</span><span>{"!"}</span><span>{"?"}</span></div>
            <h1>{heading}</h1>
            <p role="alert">{refusal.text(language)}</p>
            <PageLink to={Page::Home} class="button primary">{t!(language, "new-game")}</PageLink>
            {children.clone()}
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct LoadingProps {
    /// What went wrong with the last try.
    pub error: Option<Refusal>,
}

#[component]
pub fn Loading(LoadingProps { error }: &LoadingProps) -> Html {
    let language = use_language();
    html! {
        <main class="loading">
            <div class="loose-tiles bobbing" aria-hidden="true"><span /><span /><span /></div>
            <p role="status">{t!(language, "connecting")}</p>
            if let Some(error) = error { <p class="hint" role="alert">{error.text(language)}</p> }
        </main>
    }
}

/// The server's answer, or the page to show in its place.
pub fn loaded<T>(answer: Option<Result<T, Refusal>>) -> Result<T, Html> {
    match answer {
        Some(Ok(value)) => Ok(value),
        Some(Err(refusal)) => Err(html! { <ErrorPage {refusal} /> }),
        None => Err(html! { <Loading error={None} /> }),
    }
}
