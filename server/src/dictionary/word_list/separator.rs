//! Which separator gives the most regular grid.

use std::cmp::Reverse;

use shared::{
    engine::entry,
    protocol::{ListDoubt, Separator},
};

use super::{
    Options, Purpose, SAMPLE_ROWS, columns,
    rows::{self, Row},
};

const CANDIDATES: [Separator; 7] = [
    Separator::Tab,
    Separator::Semicolon,
    Separator::Comma,
    Separator::Pipe,
    Separator::Dash,
    Separator::Equals,
    Separator::Colon,
];
/// Each candidate is tried on no more than this.
const SAMPLE_BYTES: usize = 32 << 10;

pub(super) struct Cut {
    pub separator: Separator,
    pub entry_end: Separator,
    pub doubt: Option<ListDoubt>,
}

/// What one separator makes of the sample.
struct Trial {
    separator: Separator,
    cuts_most_rows: bool,
    /// Of the rows that it cuts, those that have the usual number of cells.
    regular_rows: usize,
    /// A comma or a semicolon with a space after it, as in a sentence. Programs write none.
    is_prose: bool,
    /// The length of the first cell that it cuts off.
    position: usize,
}

pub(super) fn choose(text: &str, options: &Options) -> Cut {
    let choices = &options.choices;
    let chosen = choices.separator.clone().or_else(|| declared(text));
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut lines = rows::lines(text);
    let only_line = lines.next().filter(|_| lines.next().is_none());
    match (chosen, &choices.entry_end, only_line) {
        (Some(separator), end, _) => Cut { separator, entry_end: end.clone().unwrap_or_default(), doubt: None },
        (None, Some(end), _) => {
            let separator =
                most_regular(&rows::with_line_for_each_entry(sample, &Separator::None, end), options).separator;
            Cut { separator, entry_end: end.clone(), doubt: None }
        }
        (None, None, Some((_, line))) => of_single_line(line[..line.floor_char_boundary(SAMPLE_BYTES)].trim(), options),
        (None, None, None) => most_regular(sample, options),
    }
}

/// By Excel's `sep=;` or Anki's `#separator:tab`.
fn declared(text: &str) -> Option<Separator> {
    let excel = text.lines().next().and_then(|line| line.strip_prefix("sep="));
    let anki = rows::anki_headers(text).find(|&(key, _)| key == "separator").map(|(_, value)| value);
    let name = excel.or(anki)?.to_lowercase();
    let probe = format!("a{name}b");
    let by_mark = CANDIDATES.into_iter().find(|candidate| rows::cut(&probe, candidate) == ["a", "b"]);
    by_mark.or_else(|| Some(Separator::from(name)))
}

fn most_regular(sample: &str, options: &Options) -> Cut {
    let lines: Vec<&str> =
        rows::lines(sample).take(SAMPLE_ROWS).map(|(_, line)| rows::without_marker(line).trim()).collect();
    let is_most = |count: usize| 2 * count > lines.len();
    let count = |holds: &dyn Fn(&str) -> bool| lines.iter().filter(|line| holds(line)).count();
    // Of equals the first wins: `->` is no dash, and a dash with wide spaces round it is no gap.
    let mut candidates = Vec::from_iter(lines.get(lines.len() / 2).and_then(|line| unusual_mark(line)));
    candidates.extend(CANDIDATES);
    candidates.push(Separator::Text("  ".to_owned()));
    if options.purpose != Purpose::BlockList && is_most(count(&|line| rows::cut_at_change_of_script(line).is_some())) {
        candidates.push(Separator::Space);
    }
    let mut trials: Vec<Trial> = candidates.into_iter().map(|separator| Trial::of(sample, separator)).collect();
    trials.retain(|trial| trial.regular_rows > 0);
    trials.sort_by_key(|trial| {
        let is_tab = trial.separator == Separator::Tab && trial.cuts_most_rows;
        let is_space = trial.separator == Separator::Space;
        (!trial.cuts_most_rows, !is_tab, trial.is_prose, Reverse(trial.regular_rows), is_space, trial.position)
    });

    let spaced =
        count(&|line| entry::words_of(line).first().is_none_or(|word| word.contains(' ')) && line.contains(' '));
    let is_spaced = spaced > 1 && 4 * spaced >= 3 * lines.len();
    let is_hyphenated = lines.len() > 2 && count(&|line| line.matches('-').count() == 1) == lines.len();
    // As when a numbered list is set in two columns.
    let has_second_marker =
        |line: &str| line.split_once('\t').is_some_and(|(_, rest)| rows::without_marker(rest) != rest);
    let (separator, is_in_doubt) = match trials.into_iter().next() {
        // A dictionary's definitions have commas too.
        Some(best)
            if best.cuts_most_rows && !(best.is_prose && is_spaced && options.purpose == Purpose::Dictionary) =>
        {
            (best.separator, best.is_prose || is_most(count(&has_second_marker)))
        }
        _ if is_spaced && options.purpose == Purpose::Dictionary => (Separator::Space, false),
        _ if is_hyphenated && options.purpose == Purpose::Vocabulary => (Separator::Text("-".to_owned()), true),
        // Only a few entries have a meaning.
        Some(best) if !best.is_prose && CANDIDATES.contains(&best.separator) => (best.separator, is_spaced),
        _ => (Separator::None, is_spaced),
    };
    Cut { separator, entry_end: Separator::None, doubt: is_in_doubt.then_some(ListDoubt::Separator) }
}

/// Such as `::` or `->`. Quizlet lets people choose any.
fn unusual_mark(line: &str) -> Option<Separator> {
    let mut runs = line.split(|c: char| !c.is_ascii_punctuation() || "\"'.,;()[]*?!".contains(c));
    let mark = runs.find(|run| run.len() > 1 && !run.starts_with('<'))?;
    Some(Separator::Text(mark.to_owned()))
}

impl Trial {
    fn of(sample: &str, separator: Separator) -> Self {
        let mut rows: Vec<Row> = rows::read(sample, &separator).take(SAMPLE_ROWS).collect();
        let row_count = rows.len();
        rows.retain(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
        let marks = |row: &Row| match separator {
            Separator::Comma => row.line.split_once(',').is_some_and(|(_, rest)| rest.starts_with(' ')),
            Separator::Semicolon => row.line.split_once(';').is_some_and(|(_, rest)| rest.starts_with(' ')),
            _ => false,
        };
        Self {
            cuts_most_rows: 2 * rows.len() > row_count,
            regular_rows: rows::usual_width(rows.iter()).1,
            is_prose: 2 * rows.iter().filter(|row| marks(row)).count() > rows.len(),
            position: rows.last().map_or(0, |row| row.cell(0).len()),
            separator,
        }
    }
}

/// Several entries, such as Quizlet's `cat,gato;dog,perro`; or one; or only words, such as `cat, dog, fish`.
fn of_single_line(line: &str, options: &Options) -> Cut {
    for entry_end in [Separator::Semicolon, Separator::Comma] {
        let pieces = rows::cut(line, &entry_end);
        let cuts_several =
            |separator: &Separator| pieces.iter().filter(|piece| rows::cut(piece, separator).len() > 1).count() > 1;
        let marks = [Separator::Tab, Separator::Dash, Separator::Equals, Separator::Colon, Separator::Comma];
        if let Some(separator) = marks.into_iter().find(cuts_several) {
            return Cut { separator, entry_end, doubt: None };
        }
    }
    let as_row = most_regular(line, options);
    let mut letters = line.chars().filter(|c| c.is_alphabetic()).map(rows::is_latin);
    let has_two_scripts = letters.next().is_some_and(|first| letters.any(|other| other != first));
    let is_heading = rows::read(line, &as_row.separator).next().is_some_and(|row| columns::names_columns(&row));
    let entry_end = match &as_row.separator {
        _ if has_two_scripts || is_heading => return as_row,
        Separator::Tab if line.matches('\t').count() > 1 => Separator::Tab,
        Separator::Semicolon | Separator::Comma => as_row.separator,
        Separator::None
            if options.purpose != Purpose::BlockList
                && entry::words_of(line).first().is_none_or(|word| word.contains(' ')) =>
        {
            Separator::Space
        }
        _ => return as_row,
    };
    // Two may as well be a word and its meaning, or a phrase.
    let doubt = (rows::cut(line, &entry_end).len() == 2).then_some(ListDoubt::Separator);
    Cut { separator: Separator::None, entry_end, doubt }
}
