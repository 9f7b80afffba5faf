//! A sprint's planted words, and who found which.

use shared::{
    language::Language,
    pages::Page,
    protocol::{EventView, RoundResult, Standing},
    t,
};
use yew::prelude::*;

use super::standings::remark;
use crate::{components::Icon, navigation::PageLink};

/// `own` is the viewer's result, whose words are ticked.
pub fn planted_words(event: &EventView, round: usize, own: Option<&RoundResult>, language: Language) -> Html {
    let Some(puzzle) = event.puzzle_of(round).filter(|puzzle| !puzzle.words.is_empty()) else { return Html::default() };
    html! {
        <ul class="planted" aria-label={t!(language, "planted-words")}>
            for word in &puzzle.words {
                <li class={classes!((word.found_by == 0).then_some("missed"))}>
                    <bdi class="headword">
                        {word.entry.as_written()}
                        if own.is_some_and(|own| own.score.words.contains(&word.tiles)) { {tick(language)} }
                    </bdi>
                    <bdi>{word.entry.meaning.clone()}</bdi>
                    <span class="hint">{t!(language, "found-by", count = word.found_by)}</span>
                </li>
            }
        </ul>
    }
}

fn tick(language: Language) -> Html {
    html! { <span class="tick" role="img" aria-label={t!(language, "found")}>{Icon::Claim.html()}</span> }
}

/// Members by words. Each name leads to that member's board.
pub fn word_table(event: &EventView, round: usize, language: Language) -> Html {
    let planted = event.puzzle_of(round).map_or(&[][..], |puzzle| &puzzle.words);
    let row = |standing: &Standing| {
        let result = standing.result_in(round)?;
        let words = &result.score.words;
        let others: Vec<&str> = words
            .iter()
            .map(String::as_str)
            .filter(|word| planted.iter().all(|planted| planted.tiles != *word))
            .collect();
        let name = html! { <bdi>{&standing.name}</bdi> };
        let page = result.room.map(if result.finished { Page::Replay } else { Page::Watch });
        Some(html! {
            <tr key={standing.player.to_string()}>
                <th>
                    if let Some(to) = page { <PageLink {to}>{name}</PageLink> } else { {name} }
                    if round == event.round { <span class="hint">{remark(event, standing, language)}</span> }
                </th>
                <td><b>{result.score.points.to_string()}</b></td>
                for word in planted { <td>if words.contains(&word.tiles) { {tick(language)} }</td> }
                <td class="hint">{others.join(", ")}</td>
            </tr>
        })
    };
    html! {
        <div class="wide-table" tabindex="0" role="region" aria-label={t!(language, "who-found-what")}>
            <table class="scores">
                <thead>
                    <tr>
                        <td />
                        <th>{t!(language, "report-points")}</th>
                        for word in planted { <th><bdi>{word.entry.as_written()}</bdi></th> }
                        <th>{t!(language, "report-other-words")}</th>
                    </tr>
                </thead>
                <tbody>{for event.standings.iter().filter_map(row)}</tbody>
            </table>
        </div>
    }
}
