//! What a group's code or link opens on.

use shared::{
    pages::Page,
    protocol::{GroupCode, GroupListing, JoinGroup, Refusal},
    room::Name,
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{self, api, request::use_requester, storage, use_title},
    components::{NameField, Warning, loaded},
    context::use_language,
    navigation::use_navigation,
    player,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: GroupCode,
}

#[component]
pub fn JoinGroupPage(&Props { code }: &Props) -> Html {
    let language = use_language();
    let navigation = use_navigation();
    let requester = use_requester();
    let name = use_state(storage::name);
    let found = use_state(|| None::<Result<GroupListing, Refusal>>);
    let enter = Callback::from(move |listing: GroupListing| navigation.replace(Page::Group(listing.group)));
    let on_member = enter.clone();
    let set_found = found.setter();
    use_effect_with((), move |()| {
        spawn_local(async move {
            match api::post::<GroupListing>("groups/find", &JoinGroup { code: code.into(), name: None }).await {
                Ok(listing) if listing.role.is_some() => on_member.emit(listing),
                answer => set_found.set(Some(answer)),
            }
        });
    });
    use_effect_with(found.is_some(), |_| browser::focus("#name"));
    use_title(t!(language, "lobby-join"));
    let listing = match loaded((*found).clone()) {
        Ok(listing) => listing,
        Err(page) => return page,
    };
    let typed = (*name).clone();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        join(code, typed.clone())
    };
    html! {
        <main class="card lone">
            <p class="eyebrow">{code.display()}</p>
            <h1 dir="auto">{listing.name}</h1>
            <form onsubmit={requester.on(on_submit, enter)}>
                <NameField initial={(*name).clone()} on_change={Callback::from(name.setter())} />
                <Warning refusal={requester.error()} />
                <button class="button primary large">{t!(language, "lobby-join")}</button>
            </form>
        </main>
    }
}

async fn join(code: GroupCode, typed: String) -> Result<GroupListing, Refusal> {
    let name = typed.parse::<Name>()?.to_string();
    player::ensure().await?;
    let joined = api::post("groups/join", &JoinGroup { code: code.into(), name: Some(name.clone()) }).await?;
    storage::remember_name(&name);
    Ok(joined)
}
