//! What each token and each kind of floor does.

use shared::{
    games::interplayer::{
        Cell, Direction, Map, Pair,
        tolerance::{self, Budget, Machine, Token},
    },
    language::Language,
    t,
};
use yew::prelude::*;

use super::{
    map::appearance,
    program::{chips, listing},
};

const TERRAIN: [Cell; 5] = [Cell::Arrow(Direction::Right), Cell::Crumbling, Cell::Ice, Cell::Eraser, Cell::Portal('a')];
/// What the examples are run on.
const INPUTS: [i64; 2] = [7, 2];

pub fn guide(language: Language) -> Html {
    html! {
        <div key={language.code()} class="guide" translate="yes">
            <p>{t!(language, "interplayer-guide-lead")}</p>
            <p class="hint">{t!(language, "interplayer-guide-keys")}</p>
            {terrain(TERRAIN.iter(), language)}
            <details><summary>{t!(language, "interplayer-reference")}</summary>{tokens(None, language)}</details>
        </div>
    }
}

pub fn terrain_name(cell: &Cell, language: Language) -> String {
    match cell {
        Cell::Token(token) => token.to_string(),
        Cell::Wall => t!(language, "terrain-wall"),
        Cell::Arrow(direction) => t!(language, "terrain-arrow", direction = <&str>::from(direction)),
        Cell::Crumbling => t!(language, "terrain-crumbling"),
        Cell::Ice => t!(language, "terrain-ice"),
        Cell::Eraser => t!(language, "terrain-eraser"),
        Cell::Portal(_) => t!(language, "terrain-portal"),
        _ => t!(language, "terrain-floor"),
    }
}

/// A legend of the special floors among these cells.
pub fn terrain<'a>(cells: impl Iterator<Item = &'a Cell> + Clone, language: Language) -> Html {
    let rules = [
        t!(language, "terrain-arrow-rule"),
        t!(language, "terrain-crumbling-rule"),
        t!(language, "terrain-ice-rule"),
        t!(language, "terrain-eraser-rule"),
        t!(language, "terrain-portal-rule"),
    ];
    let is_there =
        |sample: &Cell| cells.clone().any(|cell| std::mem::discriminant(cell) == std::mem::discriminant(sample));
    let row = |(sample, rule): (&Cell, String)| {
        let (class, content) = appearance(sample, false);
        html! { <li><span class={classes!("plot", class)} aria-hidden="true">{content}</span>{rule}</li> }
    };
    html! { <ul class="legend">{for TERRAIN.iter().zip(rules).filter(|(sample, _)| is_there(sample)).map(row)}</ul> }
}

/// Every token, or only those on a map. Each example is really run.
pub fn tokens(map: Option<&Map>, language: Language) -> Html {
    let entries = [
        ("input", t!(language, "reference-input"), "output input output input"),
        ("output", t!(language, "reference-output"), "output 5"),
        ("10", t!(language, "reference-number"), "output 10"),
        ("a", t!(language, "reference-name"), "a = input output a + a"),
        ("=", t!(language, "reference-assign"), "a = input - 1 output a"),
        ("=", t!(language, "reference-stack"), "input 1 + 3 * = a output a"),
        ("+= -= *=", t!(language, "reference-update"), "a = input a *= 3 output a"),
        ("+ - *", t!(language, "reference-arithmetic"), "output - input + 2 * 10"),
        ("// %", t!(language, "reference-division"), "a = input output a // 2 output a % 2"),
        ("( )", t!(language, "reference-brackets"), "output ( input + 1 ) * 10"),
        ("== != < <= > >=", t!(language, "reference-comparison"), "output input > 5"),
        ("not and or", t!(language, "reference-logic"), "output not input or 4"),
        ("if elif else", t!(language, "reference-if"), "if input < 5 output 1 else output 2"),
        ("while", t!(language, "reference-while"), "a = input while a > 4 output a a -= 1"),
        ("break", t!(language, "reference-break"), "while 1 output input break"),
        ("end", t!(language, "reference-end"), "if input < 5 output 1 end output 2"),
    ];
    let is_on_map = |sample: &Token| {
        let is_like = |token: &Token| {
            token == sample || (token.is_value() && token.kind() == sample.kind() && *sample != Token::Output)
        };
        map.is_none_or(|map| map.cells().iter().filter_map(Cell::token).any(is_like))
    };
    let entry = |(samples, meaning, example): &(&str, String, &str)| {
        let program = tolerance::tokenise(example).ok()?;
        let outputs = Machine::new(&tolerance::compile(&program).ok()?, &INPUTS, Budget::STAGE).run().outputs;
        let inputs = &INPUTS[..program.iter().filter(|token| **token == Token::Input).count()];
        tolerance::tokenise(samples).ok()?.iter().any(is_on_map).then(|| html! {
            <div class="step">
                <p><span class="token-row">{chips(samples)}</span>{" "}{meaning}</p>
                {listing(&program, None, language)}
                <p class="hint">{t!(language, "reference-example", inputs = Pair::spell(inputs), outputs = Pair::spell(&outputs))}</p>
            </div>
        })
    };
    html! { <div class="guide">{for entries.iter().filter_map(entry)}</div> }
}
