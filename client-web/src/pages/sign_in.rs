//! Where a link or a recovery code makes this device another of a player's.

use shared::{
    pages::{Page, without_trailing_punctuation},
    protocol::{SignIn, display_code},
    t,
};
use yew::prelude::*;

use crate::{
    browser::{self, request::use_requester, use_reload_on_new_fragment, use_title},
    components::{Loading, TextForm, Toggle, Warning},
    context::use_language,
    navigation::use_navigation,
    player::{self, display_name, use_player},
};

/// Room for a whole link.
const LONGEST_INPUT: usize = 400;

/// It always waits for a press: a link from somebody else would otherwise give them this device's games.
#[component]
pub fn SignInPage() -> Html {
    let language = use_language();
    let navigation = use_navigation();
    let player = use_player();
    let requester = use_requester();
    let merge = use_state(|| true);
    let code = use_memo((), |()| browser::take_fragment("#").unwrap_or_default());
    use_reload_on_new_fragment();
    use_title(t!(language, "sign-in"));
    if !player.is_loaded {
        return html! { <Loading error={player.error} /> };
    }
    let keep_apart = !*merge;
    let sign_in = move |typed: String| {
        let code = without_trailing_punctuation(typed.rsplit('#').next().unwrap_or_default().trim()).to_owned();
        player::sign_in(SignIn { code, keep_apart })
    };
    html! {
        <main class="card lone">
            <h1>{t!(language, "sign-in")}</h1>
            <p>{t!(language, "sign-in-lead")}</p>
            if let Some(me) = &player.me {
                <Toggle
                    label={t!(language, "sign-in-merge", name = display_name(&me.name, language))}
                    hint={t!(language, "sign-in-merge-hint")}
                    on={*merge}
                    on_change={Callback::from(merge.setter())}
                />
            }
            <TextForm
                label={t!(language, "sign-in-code")}
                button={t!(language, "sign-in")}
                initial={display_code(&code, 4)}
                longest={LONGEST_INPUT}
                prominent=true
                on_submit={requester.on(sign_in, move |()| navigation.replace(Page::MyGames))}
            />
            <Warning refusal={requester.error()} />
            <p class="hint">{t!(language, "sign-in-warning")}</p>
        </main>
    }
}
