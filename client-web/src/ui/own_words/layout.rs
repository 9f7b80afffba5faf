//! The top of the list as a grid, what it was taken for, and the controls that overrule that.

use std::num::NonZeroUsize;

use shared::{
    language::Language,
    protocol::{ListChoices, ListDoubt, ListLayout, Separator},
    t,
};
use yew::prelude::*;

use crate::{
    state::language::use_language,
    ui::{Select, TextField, number_options, options},
};

const MOST_HEADING_ROWS: usize = 5;
/// What a separator of one's own starts as.
const OTHER: &str = "::";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: ListLayout,
    pub choices: ListChoices,
    pub on_change: Callback<ListChoices>,
}

#[component]
pub fn LayoutChooser(Props { layout, choices, on_change }: &Props) -> Html {
    let language = use_language();
    // Once open it stays so, or answering the question would fold the grid away.
    let has_asked = use_mut_ref(|| false);
    *has_asked.borrow_mut() |= layout.doubt.is_some();
    // Another grid has other columns.
    let set_separator = edit(choices, on_change, |choices, separator| {
        *choices =
            ListChoices { separator: Some(separator), entry_end: choices.entry_end.take(), ..ListChoices::default() }
    });
    let set_entry_end = on_change.reform(|end| ListChoices { entry_end: Some(end), ..ListChoices::default() });
    let set_sheet =
        on_change.reform(|number| ListChoices { sheet: NonZeroUsize::new(number), ..ListChoices::default() });

    let width = layout.first_rows.iter().map(Vec::len).max().unwrap_or(0).max(layout.word_column);
    let columns = options(1..=width, |number| t!(language, "list-column", number = number));
    // As in `ListChoices`: `None` leaves them to the server, which may take several columns.
    let meaning = match layout.meaning_columns[..] {
        [] => Some(0),
        [column] => Some(column),
        _ => None,
    };
    let mut meanings = vec![(Some(0), t!(language, "list-none"))];
    meanings.extend(columns.iter().map(|(number, text)| (Some(*number), text.clone())));
    meanings.extend(meaning.is_none().then(|| (None, t!(language, "list-several-columns"))));
    let swapped = ListChoices {
        word_column: layout.meaning_columns.last().copied().and_then(NonZeroUsize::new),
        meaning_column: Some(layout.word_column),
        ..choices.clone()
    };
    let separator = choices.separator.as_ref().or(layout.separator.as_ref());
    html! {
        <div class="list-layout">
            if let Some(doubt) = layout.doubt { <p class="note">{question(doubt, language)}</p> }
            <details open={*has_asked.borrow()}>
                <summary>{summary(layout, language)}</summary>
                {grid(layout, width, language)}
                <div class="field-pair">
                    if layout.sheets.len() > 1 {
                        <Select<usize>
                            label={t!(language, "list-sheet")}
                            options={(1..).zip(layout.sheets.clone()).collect::<Vec<_>>()}
                            value={choices.sheet.map_or(1, NonZeroUsize::get)}
                            on_change={set_sheet}
                        />
                    }
                    if let Some(separator) = separator {
                        <Select<Separator>
                            label={t!(language, "list-separator")}
                            options={separator_options(language)}
                            value={if let Separator::Text(_) = separator { Separator::Text(OTHER.to_owned()) } else { separator.clone() }}
                            on_change={set_separator.clone()}
                        />
                        if let Separator::Text(text) = separator {
                            <TextField label={t!(language, "list-own-separator")} initial={text.clone()} on_change={move |text: String| if !text.is_empty() { set_separator.emit(text.into()) }} />
                        }
                        <Select<Separator> label={t!(language, "list-entry-end")} options={entry_end_options(language)} value={layout.entry_end.clone()} on_change={set_entry_end} />
                    }
                    <Select<usize>
                        label={t!(language, "list-heading-rows")}
                        options={number_options(0..=MOST_HEADING_ROWS)}
                        value={layout.heading_rows}
                        on_change={edit(choices, on_change, |choices, rows| choices.heading_rows = Some(rows))}
                    />
                    if width > 1 {
                        <Select<usize>
                            label={t!(language, "list-word")}
                            options={columns}
                            value={layout.word_column}
                            on_change={edit(choices, on_change, |choices, number| choices.word_column = NonZeroUsize::new(number))}
                        />
                        <Select<Option<usize>>
                            label={t!(language, "list-meaning")}
                            options={meanings}
                            value={meaning}
                            on_change={edit(choices, on_change, |choices, number| choices.meaning_column = number)}
                        />
                    }
                </div>
                if swapped.word_column.is_some() {
                    <button type="button" class="button" onclick={on_change.reform(move |_| swapped.clone())}>{t!(language, "list-swap")}</button>
                }
            </details>
        </div>
    }
}

fn edit<T: 'static>(
    choices: &ListChoices,
    on_change: &Callback<ListChoices>,
    change: fn(&mut ListChoices, T),
) -> Callback<T> {
    let choices = choices.clone();
    on_change.reform(move |value| {
        let mut choices = choices.clone();
        change(&mut choices, value);
        choices
    })
}

fn grid(layout: &ListLayout, width: usize, language: Language) -> Html {
    let is_used = |number: usize| number == layout.word_column || layout.meaning_columns.contains(&number);
    let heading = |number: usize| match number {
        _ if number == layout.word_column => t!(language, "list-word"),
        _ if is_used(number) => t!(language, "list-meaning"),
        _ => String::new(),
    };
    html! {
        <div class="list-grid" tabindex="0" role="region" aria-label={t!(language, "list-grid")}>
            <table>
                <thead><tr>for number in 1..=width { <th><span class="hint">{number}</span>{" "}{heading(number)}</th> }</tr></thead>
                <tbody>
                    for (index, row) in layout.first_rows.iter().enumerate() {
                        <tr>
                            for number in 1..=width {
                                <td dir="auto" class={classes!((index < layout.heading_rows || !is_used(number)).then_some("unused"))}>{row.get(number - 1).cloned()}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn summary(layout: &ListLayout, language: Language) -> String {
    if layout.meaning_columns.is_empty() {
        return t!(language, "list-read-without-meanings");
    }
    let meanings: Vec<String> = layout.meaning_columns.iter().map(ToString::to_string).collect();
    t!(language, "list-read-with-meanings", word = layout.word_column, meaning = &meanings.join(" + "))
}

fn question(doubt: ListDoubt, language: Language) -> String {
    match doubt {
        ListDoubt::Separator => t!(language, "list-doubt-separator"),
        ListDoubt::WordColumn => t!(language, "list-doubt-word"),
        ListDoubt::MeaningColumn => t!(language, "list-doubt-meaning"),
    }
}

fn name_of(separator: &Separator, language: Language) -> String {
    match separator {
        Separator::None => t!(language, "list-none"),
        Separator::Tab => t!(language, "separator-tab"),
        Separator::Semicolon => t!(language, "separator-semicolon"),
        Separator::Comma => t!(language, "separator-comma"),
        Separator::Pipe => t!(language, "separator-pipe"),
        Separator::Dash => t!(language, "separator-dash"),
        Separator::Colon => t!(language, "separator-colon"),
        Separator::Equals => t!(language, "separator-equals"),
        Separator::Space => t!(language, "separator-space"),
        Separator::Text(_) => t!(language, "separator-other"),
    }
}

fn separator_options(language: Language) -> Vec<(Separator, String)> {
    use Separator::{Colon, Comma, Dash, Equals, Pipe, Semicolon, Space, Tab, Text};
    let all = [Separator::None, Tab, Comma, Semicolon, Dash, Colon, Equals, Pipe, Space, Text(OTHER.to_owned())];
    options(all, |separator| name_of(&separator, language))
}

fn entry_end_options(language: Language) -> Vec<(Separator, String)> {
    let all = [Separator::None, Separator::Comma, Separator::Semicolon, Separator::Tab, Separator::Space];
    options(all, |end| if end == Separator::None { t!(language, "separator-line") } else { name_of(&end, language) })
}
