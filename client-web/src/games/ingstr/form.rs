//! ingStr's rules in the new-game form.

use shared::{engine::DealKind, games::ingstr::Options, language::Language, registry::GameKind, room::NewRoom, t};
use yew::prelude::*;

use crate::{
    games::room_form::RoomForm,
    ui::{Choice, number_options},
};

const LETTER_COUNTS: [usize; 5] = [15, 20, 30, 45, 60];

pub fn usual_room() -> NewRoom {
    NewRoom { deal: DealKind::Balanced, ..NewRoom::of(GameKind::Ingstr) }
}

pub fn fields(form: &RoomForm, language: Language) -> Html {
    let deals =
        vec![(DealKind::Balanced, t!(language, "deal-balanced")), (DealKind::Classic, t!(language, "deal-classic"))];
    let (explanation, usual_letters) = if form.request.deal.is_classic() {
        (t!(language, "deal-classic-hint"), Options::default().letters)
    } else {
        let seats = form.players() + form.request.bots.len();
        (t!(language, "deal-balanced-hint", seats = seats), Options::balanced_letters(seats))
    };
    let letters = if form.has_option("letters") { form.options::<Options>().letters } else { usual_letters };
    html! {
        <>
            <div class="field">
                <Choice<DealKind>
                    label={t!(language, "deal")}
                    options={deals}
                    value={form.request.deal}
                    on_change={form.edit(|request, deal| request.deal = deal)}
                />
                <p class="hint">{explanation}</p>
            </div>
            <Choice<usize>
                label={t!(language, "ingstr-option-letters")}
                options={number_options(LETTER_COUNTS)}
                value={letters}
                on_change={form.set("letters")}
            />
        </>
    }
}
