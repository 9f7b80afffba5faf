//! Who is in a group and who is here, and what a host can do to each.

use std::rc::Rc;

use shared::{
    ids::PlayerId,
    language::Language,
    protocol::{GroupView, Member, MemberChange, Role},
    room::Name,
    t,
};
use yew::prelude::*;

use crate::{
    api::{self, ApiCall},
    state::language::use_language,
    ui::{ConfirmButton, Dialog, TextForm, Toggle},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub group: Rc<GroupView>,
    pub has_open_event: bool,
    pub act: Callback<ApiCall>,
}

#[component]
pub fn Members(Props { group, has_open_event, act }: &Props) -> Html {
    let language = use_language();
    let chosen = use_state(|| None::<PlayerId>);
    let choose = Callback::from(chosen.setter());
    let chip = |member: &Member| {
        let player = member.player;
        let content = html! {
            <>
                <bdi>{&member.name}</bdi>
                if member.role == Role::Host { <span class="hint">{t!(language, "remark-host")}</span> }
                if !member.online { <span class="unseen">{t!(language, "remark-offline")}</span> }
            </>
        };
        html! {
            <li key={player.to_string()} class={classes!(member.online.then_some("present"))}>
                if group.is_host() { <button type="button" onclick={choose.reform(move |_| Some(player))}>{content}</button> } else { {content} }
            </li>
        }
    };
    let listed = group.members.iter().filter(|member| member.role == Role::Member).count();
    html! {
        <section class="card">
            <h2>{t!(language, "group-here", online = group.online_count, count = group.member_count)}</h2>
            <ul class="chips members">{for group.members.iter().map(chip)}</ul>
            if listed < group.member_count { <p class="hint">{t!(language, "and-more", count = group.member_count - listed)}</p> }
            if !group.removed.is_empty() || !group.left.is_empty() { {former_members(group, act, language)} }
            if let Some(member) = group.members.iter().find(|member| Some(member.player) == *chosen) {
                <Dialog title={member.name.clone()} on_close={choose.reform(|()| None)}>
                    {controls(group, member, *has_open_event, &close_after(act, &choose), language)}
                </Dialog>
            }
        </section>
    }
}

/// A refusal is shown on the page, which the dialog would cover.
fn close_after(act: &Callback<ApiCall>, choose: &Callback<Option<PlayerId>>) -> Callback<ApiCall> {
    let choose = choose.clone();
    act.reform(move |action| {
        choose.emit(None);
        action
    })
}

fn change<T: 'static>(
    group: &GroupView,
    member: &Member,
    act: &Callback<ApiCall>,
    edit: fn(&mut MemberChange, T),
) -> Callback<T> {
    let (group, player) = (group.group, member.player);
    act.reform(move |input| {
        let mut change = MemberChange::default();
        edit(&mut change, input);
        api::groups::change_member(group, player, &change)
    })
}

fn controls(
    group: &GroupView,
    member: &Member,
    has_open_event: bool,
    act: &Callback<ApiCall>,
    language: Language,
) -> Html {
    let remove = api::groups::remove_member(group.group, member.player);
    html! {
        <>
            <TextForm
                label={t!(language, "report-name")}
                button={t!(language, "save")}
                initial={member.name.clone()}
                longest={Name::LONGEST}
                on_submit={change(group, member, act, |change, name| change.name = Some(name))}
            />
            <Toggle
                label={t!(language, "host")}
                hint={t!(language, "member-host-hint")}
                on={member.role == Role::Host}
                on_change={change(group, member, act, |change, is_host| change.role = Some(if is_host { Role::Host } else { Role::Member }))}
            />
            if has_open_event {
                <Toggle
                    label={t!(language, "member-plays")}
                    hint={t!(language, "plays-hint")}
                    on={member.entered}
                    on_change={change(group, member, act, |change, is_entered| change.entered = Some(is_entered))}
                />
            }
            if group.you.as_ref() != Some(member) {
                <ConfirmButton
                    label={t!(language, "member-remove")}
                    question={t!(language, "member-remove-question", name = &member.name)}
                    on_confirm={act.reform(move |()| remove.clone())}
                />
            }
        </>
    }
}

fn former_members(group: &GroupView, act: &Callback<ApiCall>, language: Language) -> Html {
    let remove = |member: &Member| {
        let action = api::groups::remove_member(group.group, member.player);
        act.reform(move |_| action.clone())
    };
    html! {
        <details>
            <summary>{t!(language, "members-removed")}</summary>
            for member in &group.left {
                <p class="card-head">
                    <bdi>{&member.name}</bdi>
                    <button type="button" class="button" onclick={remove(member)}>{t!(language, "member-remove")}</button>
                </p>
            }
            for member in &group.removed {
                <p class="card-head">
                    <bdi>{&member.name}</bdi>
                    <button type="button" class="button" onclick={change(group, member, act, |change, _| change.role = Some(Role::Member))}>
                        {t!(language, "member-let-back")}
                    </button>
                </p>
            }
        </details>
    }
}
