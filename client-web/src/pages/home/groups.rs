//! Making a group, and the way back to one's own.

use shared::{
    pages::Page,
    protocol::{GroupCreated, NewGroup, Role},
    refusal::Refusal,
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    api,
    state::{
        fetch::use_fetch,
        language::use_language,
        names,
        navigation::use_navigation,
        player::{self, use_player},
        requester::use_requester,
    },
    ui::{Dialog, Icon, PageLink, TextForm, Warning, action_card},
};

#[component]
pub fn NewGroupCard() -> Html {
    let language = use_language();
    let navigation = use_navigation();
    let requester = use_requester();
    let is_open = use_state(|| false);
    let set_open = Callback::from(is_open.setter());
    let create = move |name| {
        let host_name =
            Some(names::room_name()).filter(|name| !name.is_empty()).unwrap_or_else(|| t!(language, "host"));
        create_group(NewGroup { name, host_name: Some(host_name) })
    };
    let on_submit = requester.on(create, move |created: GroupCreated| navigation.push(Page::Group(created.group)));
    html! {
        <>
            <button type="button" class="action-card" onclick={set_open.reform(|_| true)}>
                {action_card(Icon::People, t!(language, "group-new"), t!(language, "group-new-line"))}
            </button>
            if *is_open {
                <Dialog title={t!(language, "group-new")} on_close={set_open.reform(|()| false)}>
                    <p>{t!(language, "group-pitch")}</p>
                    <TextForm
                        label={t!(language, "group-name")}
                        button={t!(language, "group-create")}
                        initial={t!(language, "group-usual-name")}
                        longest={Name::LONGEST}
                        prominent=true
                        {on_submit}
                    />
                    <Warning refusal={requester.error()} />
                </Dialog>
            }
        </>
    }
}

async fn create_group(request: NewGroup) -> Result<GroupCreated, Refusal> {
    player::ensure().await?;
    api::groups::create(&request).send().await
}

#[component]
pub fn MyGroups() -> Html {
    let player = use_player().id();
    html! { if let Some(player) = player { <GroupList key={player.to_string()} /> } }
}

#[component]
fn GroupList() -> Html {
    let language = use_language();
    let answer = use_fetch(api::groups::own());
    let Some(groups) = answer.and_then(Result::ok).filter(|groups| !groups.is_empty()) else { return Html::default() };
    html! {
        <section class="card">
            <h2>{t!(language, "my-groups")}</h2>
            <div class="buttons turn-buttons">
                for listing in groups.iter() {
                    <PageLink to={Page::Group(listing.group)} class="button">
                        <bdi>{&listing.name}</bdi>
                        if listing.role == Some(Role::Host) { <span class="hint">{t!(language, "remark-host")}</span> }
                    </PageLink>
                }
            </div>
        </section>
    }
}
