//! An event's results as a spreadsheet.

use std::collections::HashMap;

use shared::{
    games::GameKind,
    language::Language,
    protocol::{EventView, Format, PlantedWord, PlayerId, Points, RoundResult, ScoreNote, Standing},
    t,
};

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

type Names<'a> = HashMap<PlayerId, &'a str>;

struct Column<'a> {
    heading: String,
    cell: Box<dyn Fn(&Standing) -> String + 'a>,
}

/// What a spreadsheet in some language expects.
#[derive(Clone, Copy)]
struct Dialect {
    language: Language,
    has_decimal_comma: bool,
}

pub fn to_csv(event: &EventView, language: Language) -> Vec<u8> {
    let dialect = Dialect { language, has_decimal_comma: t!(language, "report-decimal-mark") == "," };
    let names: Names<'_> = event.standings.iter().map(|standing| (standing.player, standing.name.as_str())).collect();
    let columns = columns(event, &names, dialect);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if dialect.has_decimal_comma { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = |row: Vec<String>| writer.write_record(row).expect("every row has a cell for each column");
    write(columns.iter().map(|column| as_text(&column.heading)).collect());
    for standing in &event.standings {
        write(columns.iter().map(|column| (column.cell)(standing)).collect());
    }
    writer.into_inner().expect("it is written to memory")
}

fn column<'a>(heading: String, cell: impl Fn(&Standing) -> String + 'a) -> Column<'a> {
    Column { heading, cell: Box::new(cell) }
}

/// Empty for someone who was not in the round.
fn round_column<'a>(heading: String, round: usize, cell: impl Fn(&RoundResult) -> String + 'a) -> Column<'a> {
    column(heading, move |standing| standing.result_in(round).map(&cell).unwrap_or_default())
}

fn columns<'a>(event: &'a EventView, names: &'a Names<'_>, dialect: Dialect) -> Vec<Column<'a>> {
    let language = dialect.language;
    let mut columns = vec![
        column(t!(language, "report-rank"), |standing| standing.rank.to_string()),
        column(t!(language, "report-name"), |standing| as_text(&standing.name)),
        column(t!(language, "report-points"), move |standing| dialect.points(standing.points)),
    ];
    if event.format == Format::Swiss {
        let buchholz = move |standing: &Standing| dialect.points(standing.buchholz.unwrap_or_default());
        columns.push(column(t!(language, "report-buchholz"), buchholz));
    }
    for round in 1..=event.round {
        let title = t!(language, "report-round", round = round);
        let heading = |detail: String| format!("{title}: {detail}");
        columns.push(round_column(title.clone(), round, move |result| dialect.points(result.score.points)));
        match (event.format, event.game) {
            (Format::Swiss, _) => {
                let opponent = move |result: &RoundResult| as_text(&opponent_of(names, result, language));
                columns.push(round_column(heading(t!(language, "report-opponent")), round, opponent));
            }
            (Format::Sprint, GameKind::Interplayer) => {
                let steps = |result: &RoundResult| {
                    result.score.effort.map(|effort| effort.steps.to_string()).unwrap_or_default()
                };
                let seconds = move |result: &RoundResult| {
                    result.score.effort.map(|effort| dialect.decimal(effort.ms as f64 / 1000.0)).unwrap_or_default()
                };
                columns.push(round_column(heading(t!(language, "report-steps")), round, steps));
                columns.push(round_column(heading(t!(language, "report-seconds")), round, seconds));
            }
            (Format::Sprint, _) => {
                let planted = event.puzzle_of(round).map_or(&[][..], |puzzle| &puzzle.words);
                for word in planted {
                    let found = |result: &RoundResult| u8::from(result.score.words.contains(&word.tiles)).to_string();
                    columns.push(round_column(word_heading(word, language), round, found));
                }
                let others = move |result: &RoundResult| {
                    let is_other = |word: &&String| planted.iter().all(|planted| planted.tiles != **word);
                    result.score.words.iter().filter(is_other).cloned().collect::<Vec<_>>().join(" ")
                };
                columns.push(round_column(heading(t!(language, "report-other-words")), round, others));
            }
            _ => {}
        }
    }
    columns
}

fn word_heading(word: &PlantedWord, language: Language) -> String {
    if word.found_by == 0 {
        t!(language, "report-found-by-nobody", word = word.entry.as_written())
    } else {
        word.entry.as_written().to_owned()
    }
}

fn opponent_of(names: &Names<'_>, result: &RoundResult, language: Language) -> String {
    let name = result.shown_opponent().and_then(|opponent| names.get(&opponent)).map(ToString::to_string);
    let note = result.score.note.map(|note: ScoreNote| format!("({})", note.text(language)));
    name.into_iter().chain(note).collect::<Vec<_>>().join(" ")
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date. One that expects another
/// separator ignores our quotes and begins a cell after each of its own, so those places get one too.
fn as_text(text: &str) -> String {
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

impl Dialect {
    fn points(self, points: Points) -> String {
        self.decimal(points.halves() as f64 / 2.0)
    }

    fn decimal(self, number: f64) -> String {
        if self.has_decimal_comma { number.to_string().replace('.', ",") } else { number.to_string() }
    }
}
