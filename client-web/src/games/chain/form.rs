//! Word chain's rules in the forms.

use shared::{
    engine::{LIVES, Referee},
    games::chain::Options,
    language::Language,
    registry::GameKind,
    room::NewRoom,
    t,
};
use yew::prelude::*;

use crate::{
    games::room_form::RoomForm,
    ui::{Choice, NumberField, TextField, Toggle, number_options},
};

const TURN_SECONDS: u64 = 30;

pub fn usual_room() -> NewRoom {
    NewRoom {
        dictionary: Some(Referee::DEFAULT_ID.into()),
        turn_seconds: Some(TURN_SECONDS),
        ..NewRoom::of(GameKind::Chain)
    }
}

pub fn drop_unusable_options(request: &mut NewRoom) {
    if let (None, Some(options)) = (&request.dictionary, &mut request.options) {
        options.remove("no_dead_ends");
    }
    if request.turn_seconds.is_none() {
        request.speed_up = None;
        request.lives = None;
    }
}

pub fn fields(form: &RoomForm, language: Language) -> Html {
    let options: Options = form.options();
    html! {
        <>
            if form.request.turn_seconds.is_some() { {clock_fields(form, language)} }
            <Toggle
                label={t!(language, "chain-option-plain")}
                hint={t!(language, "chain-option-plain-hint")}
                on={form.request.dictionary.is_none() && form.request.turn_seconds.is_none()}
                on_change={form.edit(set_plain_referee)}
            />
            <div class="field-pair">
                <NumberField
                    label={t!(language, "chain-option-shortest")}
                    initial={options.shortest}
                    range={Options::SHORTEST}
                    on_change={form.set("shortest")}
                />
                <NumberField
                    label={t!(language, "chain-option-undo")}
                    hint={t!(language, "chain-option-undo-hint")}
                    initial={options.undo_depth}
                    range={Options::UNDO_DEPTH}
                    on_change={form.set("undo_depth")}
                />
            </div>
            <TextField
                label={t!(language, "chain-option-skip")}
                hint={t!(language, "chain-option-skip-hint")}
                initial={options.skip}
                on_change={form.set("skip")}
            />
            <Toggle
                label={t!(language, "chain-option-dead-ends")}
                hint={t!(language, "chain-option-dead-ends-hint")}
                on={options.no_dead_ends}
                disabled={form.request.dictionary.is_none() && !options.no_dead_ends}
                on_change={form.set("no_dead_ends")}
            />
        </>
    }
}

/// The fields that mean something only with a clock.
pub fn clock_fields(form: &RoomForm, language: Language) -> Html {
    html! {
        <>
            <Choice<usize>
                label={t!(language, "chain-option-lives")}
                options={number_options(LIVES)}
                value={form.request.lives.unwrap_or(1)}
                on_change={form.edit(|request, lives| request.lives = Some(lives))}
            />
            <Toggle
                label={t!(language, "chain-speed-up")}
                hint={t!(language, "chain-speed-up-hint")}
                on={form.request.speed_up == Some(true)}
                on_change={form.edit(|request, on| request.speed_up = Some(on))}
            />
        </>
    }
}

fn set_plain_referee(request: &mut NewRoom, is_plain: bool) {
    let rules = if is_plain { NewRoom::of(GameKind::Chain) } else { usual_room() };
    request.dictionary = rules.dictionary;
    request.turn_seconds = rules.turn_seconds;
    if is_plain {
        request.set("no_dead_ends", false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_every_option() -> NewRoom {
        let mut request = NewRoom { lives: Some(3), speed_up: Some(true), ..usual_room() };
        request.set("no_dead_ends", true);
        request
    }

    #[test]
    fn options_go_with_the_clock_and_the_dictionary_that_they_need() {
        let mut request = with_every_option();
        drop_unusable_options(&mut request);
        assert_eq!(request, with_every_option());

        let mut request = NewRoom { dictionary: None, turn_seconds: None, ..with_every_option() };
        drop_unusable_options(&mut request);
        assert_eq!(request, NewRoom { options: Some(Default::default()), ..NewRoom::of(GameKind::Chain) });
    }

    #[test]
    fn the_plain_referee_has_no_dictionary_and_no_clock_until_it_is_switched_off() {
        let mut request = usual_room();
        set_plain_referee(&mut request, true);
        assert_eq!((request.dictionary.as_deref(), request.turn_seconds), (None, None));
        set_plain_referee(&mut request, false);
        assert_eq!((request.dictionary.as_deref(), request.turn_seconds), (Some("default"), Some(30)));
    }
}
