//! How to play, in pictures.

use shared::{language::Language, t};
use yew::prelude::*;

use crate::ui::{Icon, illustration};

pub fn guide(language: Language) -> Html {
    let steps = [
        (t!(language, "puzzle-guide-inside"), "D[CAT]OG", "CAT"),
        (t!(language, "puzzle-tip-ends"), "D[COHENW]OG", "DOG"),
        (t!(language, "puzzle-tip-backwards"), "D[TAC]OG", "CAT"),
    ];
    html! {
        <div key={language.code()} class="guide" translate="yes">
            <p>{t!(language, "puzzle-pitch")}</p>
            for (text, marked, word) in steps {
                <div class="step">
                    <p>{text}</p>
                    <div class="example" translate="no" aria-hidden="true">
                        {illustration(marked)}{Icon::Send.html()}<b>{word}</b>
                    </div>
                </div>
            }
            <p>{t!(language, "puzzle-guide-stars")}</p>
            <p class="hint">{t!(language, "puzzle-guide-keys")}</p>
        </div>
    }
}
