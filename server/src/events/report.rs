//! An event's results as a spreadsheet.

use std::collections::HashMap;

use shared::{
    ids::PlayerId,
    language::Language,
    protocol::{EventView, Points, RoundResult, Standing},
    t,
};

use super::formats::rules_of;

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) struct Column<'a> {
    heading: String,
    cell: Box<dyn Fn(&Standing) -> String + 'a>,
}

/// What a format makes its columns from.
pub(super) struct Sheet<'a> {
    pub event: &'a EventView,
    pub language: Language,
    names: HashMap<PlayerId, &'a str>,
    has_decimal_comma: bool,
}

pub fn to_csv(event: &EventView, language: Language) -> Vec<u8> {
    let sheet = Sheet {
        event,
        language,
        names: event.standings.iter().map(|standing| (standing.player, standing.name.as_str())).collect(),
        has_decimal_comma: t!(language, "report-decimal-mark") == ",",
    };
    let columns = sheet.columns();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if sheet.has_decimal_comma { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = |row: Vec<String>| writer.write_record(row).expect("every row has a cell for each column");
    write(columns.iter().map(|column| as_text(&column.heading)).collect());
    for standing in &event.standings {
        write(columns.iter().map(|column| (column.cell)(standing)).collect());
    }
    writer.into_inner().expect("it is written to memory")
}

impl<'a> Column<'a> {
    pub fn new(heading: String, cell: impl Fn(&Standing) -> String + 'a) -> Self {
        Self { heading, cell: Box::new(cell) }
    }

    /// Empty for someone who was not in the round.
    pub fn of_round(heading: String, round: usize, cell: impl Fn(&RoundResult) -> String + 'a) -> Self {
        Self::new(heading, move |standing| standing.result_in(round).map(&cell).unwrap_or_default())
    }
}

impl Sheet<'_> {
    fn columns(&self) -> Vec<Column<'_>> {
        let rules = rules_of(self.event.format);
        let mut columns = vec![
            Column::new(t!(self.language, "report-rank"), |standing| standing.rank.to_string()),
            Column::new(t!(self.language, "report-name"), |standing| as_text(&standing.name)),
            Column::new(t!(self.language, "report-points"), |standing| self.points(standing.points)),
        ];
        columns.extend(rules.total_columns(self));
        for round in 1..=self.event.round {
            columns.push(Column::of_round(self.round_title(round), round, |result| self.points(result.score.points)));
            columns.extend(rules.round_columns(self, round));
        }
        columns
    }

    /// Headed by the round and the `detail`.
    pub fn detail_column<'a>(
        &self,
        round: usize,
        detail: &str,
        cell: impl Fn(&RoundResult) -> String + 'a,
    ) -> Column<'a> {
        Column::of_round(format!("{}: {detail}", self.round_title(round)), round, cell)
    }

    pub fn name_of(&self, player: PlayerId) -> Option<&str> {
        self.names.get(&player).copied()
    }

    pub fn points(&self, points: Points) -> String {
        self.decimal(points.halves() as f64 / 2.0)
    }

    pub fn decimal(&self, number: f64) -> String {
        if self.has_decimal_comma { number.to_string().replace('.', ",") } else { number.to_string() }
    }

    fn round_title(&self, round: usize) -> String {
        t!(self.language, "report-round", round = round)
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date. One that expects another
/// separator ignores our quotes and begins a cell after each of its own, so those places get one too.
pub(super) fn as_text(text: &str) -> String {
    let mut safe = String::new();
    for piece in text.split_inclusive([',', ';', '\t']) {
        let is_number = safe.is_empty() && piece.starts_with(|c: char| c.is_ascii_digit());
        if is_number || piece.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS) {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}
