//! A room's links.

use gloo_utils::window;
use shared::{
    links::{Links, Reach},
    protocol::RoomId,
    t,
};
use yew::prelude::*;

use crate::{
    browser,
    components::CopyLink,
    context::{use_language, use_server},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomId,
    /// Whether a seat is free to be invited to.
    pub inviting: bool,
    pub seat_key: Option<AttrValue>,
}

#[component]
pub fn Share(Props { room, inviting, seat_key }: &Props) -> Html {
    let language = use_language();
    let server = use_server();
    // Until the server has said how others reach it, a link could be one that works only here.
    let Some(server) = server.info else {
        let text = server.error.map_or_else(|| t!(language, "connecting"), |error| error.text(language));
        return html! { <p class="hint">{text}</p> };
    };
    let links = Links::new(&server, &browser::home_url(), &window().location().hostname().unwrap_or_default(), *room);
    let reach = match links.reach {
        Reach::Anyone => None,
        Reach::Network => Some(t!(language, "reach-network")),
        Reach::ThisComputer => Some(t!(language, "reach-this-computer")),
    };
    html! {
        <div class="share">
            if *inviting { <CopyLink label={t!(language, "invite-link")} url={links.invite.clone()} prominent=true /> }
            if let Some(reach) = reach { <p class="note">{reach}</p> }
            <CopyLink label={t!(language, "spectator-link")} url={links.watch()} />
            if let Some(key) = seat_key {
                <details>
                    <summary>{t!(language, "move-seat")}</summary>
                    <CopyLink label={t!(language, "seat-link")} url={links.seat(key)} />
                    <p class="hint">{t!(language, "seat-link-hint")}</p>
                </details>
            }
        </div>
    }
}
