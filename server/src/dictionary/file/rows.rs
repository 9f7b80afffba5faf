//! Cuts a list's text into rows, and finds each row's first cell.

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];
/// What spreadsheets' first columns get called.
const HEADINGS: &[&str] =
    &["word", "words", "wordlist", "headword", "term", "terms", "lemma", "entry", "слово", "слова"];
/// How far a quoted cell may run on. Beyond this its quote is taken to be a stray one.
const LONGEST_CELL_IN_LINES: usize = 20;
/// How many rows a possible title is compared with.
const SAMPLE: usize = 20;

pub(super) struct Row<'a> {
    /// From 1.
    pub number: usize,
    pub line: &'a str,
    pub first_cell: &'a str,
    other_cells: &'a str,
    /// A title, or the rest of a quoted cell from the line before.
    pub is_ignored: bool,
}

/// Every row but blank and comment lines.
pub(super) fn read(text: &str) -> impl Iterator<Item = Row<'_>> {
    let mut lines = (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')));
    let mut quoted_until = 0;
    let mut rows = std::iter::from_fn(move || {
        let mut meaningful = lines.by_ref().map(|(number, line)| (number, trim(line)));
        let (number, line) = meaningful.find(|(_, line)| !is_blank_or_comment(line))?;
        let mut row = Row::split(number, line);
        row.is_ignored = number <= quoted_until;
        if !row.is_ignored && opens_a_quoted_cell(row.other_cells) {
            let next_quote = lines.clone().take(LONGEST_CELL_IN_LINES).find(|(_, line)| has_odd_quotes(line));
            quoted_until = next_quote.filter(|(_, line)| closes_a_quoted_cell(line)).map_or(0, |(number, _)| number);
        }
        Some(row)
    });
    let mut first_rows: Vec<Row<'_>> = rows.by_ref().take(SAMPLE).collect();
    // Excel's "sep=;" comes before the heading.
    let skipped = usize::from(first_rows.first().is_some_and(|row| row.line.starts_with("sep=")));
    if let [first, rest @ ..] = &mut first_rows[skipped..] {
        first.is_ignored = first.is_heading_of(rest);
    }
    first_rows.into_iter().chain(rows)
}

impl<'a> Row<'a> {
    fn split(number: usize, line: &'a str) -> Self {
        let quoted = QUOTES.iter().find_map(|&(open, close)| line.strip_prefix(open)?.split_once(close));
        let (first_cell, other_cells) = match quoted {
            Some((cell, rest)) if trim(rest).is_empty() || rest.trim_start_matches(' ').starts_with(SEPARATORS) => {
                (cell, rest)
            }
            _ => line.split_at(line.find([SEPARATORS[0], SEPARATORS[1], SEPARATORS[2], '#']).unwrap_or(line.len())),
        };
        let other_cells = if other_cells.starts_with('#') { "" } else { other_cells };
        Self { number, line, first_cell: trim(first_cell), other_cells, is_ignored: false }
    }

    fn has_columns(&self) -> bool {
        self.other_cells.contains(char::is_alphanumeric)
    }

    /// Whether this first row is a title or heading although it starts with one word. In doubt it is a word.
    fn is_heading_of(&self, rest: &[Self]) -> bool {
        let Some(next) = rest.first() else { return false };
        let is_capitalised = |row: &Self| row.first_cell.starts_with(char::is_uppercase);
        let differs_in_case = is_capitalised(self) && !rest.iter().any(is_capitalised);
        if HEADINGS.contains(&self.first_cell.to_lowercase().as_str()) {
            let keys: Vec<String> =
                std::iter::once(self).chain(rest).map(|row| row.first_cell.to_lowercase()).collect();
            let breaks_the_order = keys.len() > 3 && keys[1..].is_sorted() && keys[0] > keys[1];
            let heads_columns = self.has_columns() && !self.other_cells.contains(|c: char| c.is_ascii_digit());
            return heads_columns || differs_in_case || breaks_the_order;
        }
        let is_a_sentence = self.has_columns() && rest.len() > 1 && !rest.iter().any(Self::has_columns);
        let is_separated = next.number > self.number + 1 || !next.line.contains(char::is_alphanumeric);
        differs_in_case && (is_a_sentence || is_separated)
    }
}

/// Also of the byte order marks that joining two files leaves in the middle, and DOS's end-of-file mark.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim_matches(SEPARATORS).is_empty() || line.starts_with('#') || line.starts_with("//")
}

fn opens_a_quoted_cell(cells: &str) -> bool {
    has_odd_quotes(cells) && cells.match_indices('"').any(|(at, _)| cells[..at].ends_with(SEPARATORS))
}

fn closes_a_quoted_cell(line: &str) -> bool {
    line.match_indices('"').any(|(at, _)| line[at + 1..].chars().next().is_none_or(|next| SEPARATORS.contains(&next)))
}

fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}
