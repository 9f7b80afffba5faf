//! Handing a shared computer to the next person.

use std::rc::Rc;

use shared::t;
use yew::prelude::*;

use crate::{
    browser::{request::use_requester, storage},
    components::Warning,
    context::use_language,
    player::{self, FormerPlayer, use_player},
};

#[component]
pub fn StartAfresh() -> Html {
    let language = use_language();
    let player = use_player();
    let requester = use_requester();
    let former = use_state(|| None::<Rc<FormerPlayer>>);
    let set_former = Callback::from(former.setter());
    let name = storage::name();
    let (text, action, onclick) = if let Some(former) = (*former).clone() {
        let undo = move |_| {
            let former = Rc::clone(&former);
            async move { former.restore().await }
        };
        (t!(language, "afresh-done"), t!(language, "undo"), requester.on(undo, set_former.reform(|()| None)))
    } else {
        let text =
            if name.is_empty() { t!(language, "afresh-shared") } else { t!(language, "afresh-not", name = &name) };
        let start = requester.on(|_| player::start_afresh(), set_former.reform(|former| Some(Rc::new(former))));
        (text, t!(language, "afresh"), start)
    };
    html! {
        <div class="whoami">
            if former.is_some() || !name.is_empty() || player.me.is_some() {
                <span role="status">{text}</span><button type="button" class="button quiet" {onclick}>{action}</button>
            }
            <Warning refusal={requester.error()} />
        </div>
    }
}
