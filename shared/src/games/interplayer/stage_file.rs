//! The text form of a stage. `docs/stages.md` describes it. Its messages are for authors, and are in English.

use std::{collections::BTreeMap, fmt};

use super::{Cell, Listing, Map, MoveError, Pair, Route, Stage};
use crate::{language::Language, letters, protocol::Refusal, tolerance::Budget};

const FEWEST_PAIRS: usize = 3;
const MOST_INPUTS: usize = 32;
const LONGEST_TEXT: usize = 600;
const LONGEST_ID: usize = 40;
const TEXT_KEYS: [&str; 4] = ["title", "chapter", "story", "hint"];

/// A stage whose route clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageFile {
    pub stage: Stage,
    pub route: Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageError {
    /// Both from 1; `None` where the error has no single place.
    pub line: Option<usize>,
    pub cell: Option<usize>,
    pub message: String,
}

/// What has been parsed so far, with line numbers.
#[derive(Default)]
struct Parser<'a> {
    fields: BTreeMap<String, (usize, &'a str)>,
    pairs: Vec<(usize, Pair)>,
    rows: Vec<(usize, Vec<Cell>)>,
    errors: Vec<StageError>,
}

impl StageFile {
    /// `name` is the file's, without its extension. A number before it (`07-square`) only sets the order.
    pub fn parse(name: &str, text: &str) -> Result<Self, Vec<StageError>> {
        let mut parser = Parser::default();
        let mut in_map = false;
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let field = line.split_once(':').filter(|(key, _)| key.trim_end().chars().all(char::is_alphabetic));
            match field.map(|(key, value)| (key.trim_end().to_lowercase(), value.trim())) {
                Some((key, value)) => {
                    in_map = key == "map";
                    parser.read_field(number, key, value);
                }
                None if in_map => parser.read_row(number, line),
                None if line.starts_with('#') => {}
                None => parser.report(number, None, "expected `key: value`, or a comment that starts with #"),
            }
        }
        parser.check_map();
        parser.check_pairs();
        let file = parser.build(name);
        parser.errors.sort_by_key(|error| (error.line.is_none(), error.line, error.cell));
        file.ok_or(parser.errors)
    }
}

impl<'a> Parser<'a> {
    fn report(&mut self, line: impl Into<Option<usize>>, cell: Option<usize>, message: impl Into<String>) {
        self.errors.push(StageError { line: line.into(), cell, message: message.into() });
    }

    fn read_field(&mut self, line: usize, key: String, value: &'a str) {
        let longest = if key == "route" { 2 * Route::LONGEST } else { LONGEST_TEXT };
        let problem = match key.as_str() {
            "pair" => match read_pair(value) {
                Ok(pair) => {
                    self.pairs.push((line, pair));
                    return;
                }
                Err(problem) => problem,
            },
            "map" if !value.is_empty() => "the map's rows start on the next line".to_owned(),
            key if !TEXT_KEYS.contains(&key) && key != "map" && key != "route" => {
                format!(
                    "there is no key `{}`; there are title, chapter, story, hint, pair, map and route",
                    letters::quote(key)
                )
            }
            _ if value.chars().count() > longest => {
                format!("`{key}` is too long; the limit is {LONGEST_TEXT} characters")
            }
            _ if value.contains(|c: char| c != '\t' && letters::is_disruptive(c)) => {
                format!("`{key}` holds a control character")
            }
            _ => match self.fields.insert(key.clone(), (line, value)) {
                Some((earlier, _)) => format!("`{key}` was given already, on line {earlier}"),
                None => return,
            },
        };
        self.report(line, None, problem);
    }

    fn read_row(&mut self, line: usize, text: &str) {
        if self.rows.len() == Map::LONGEST_SIDE || text.split_whitespace().count() > Map::LONGEST_SIDE {
            self.report(line, None, format!("a map is at most {0} by {0} cells", Map::LONGEST_SIDE));
            return;
        }
        let mut row = Vec::new();
        for (number, text) in (1..).zip(text.split_whitespace()) {
            match text.parse() {
                Ok(cell) => row.push(cell),
                Err(problem) => {
                    self.report(line, Some(number), format!("`{}` is {problem}", letters::quote(text)));
                    row.push(Cell::Wall);
                }
            }
        }
        self.rows.push((line, row));
    }

    fn check_map(&mut self) {
        let rows = self.rows.clone();
        let Some(width) = rows.first().map(|(_, row)| row.len()) else {
            self.report(None, None, "there is no map");
            return;
        };
        for (line, row) in rows.iter().filter(|(_, row)| row.len() != width) {
            self.report(*line, None, format!("this row has {} cells, and the first has {width}", row.len()));
        }
        let cells =
            || rows.iter().flat_map(|(line, row)| (1..).zip(row).map(move |(number, cell)| (*line, number, cell)));
        let count = |wanted: &Cell| cells().filter(|(.., cell)| *cell == wanted).count();
        if count(&Cell::Start) == 0 {
            self.report(None, None, "the map has no start, @");
        }
        for (line, number, cell) in cells() {
            match cell {
                Cell::Start if count(cell) > 1 => self.report(line, Some(number), "a map has only one start"),
                Cell::Portal(_) if count(cell) != 2 => {
                    self.report(line, Some(number), format!("there must be exactly two of {cell}"))
                }
                _ => {}
            }
        }
    }

    fn check_pairs(&mut self) {
        if !(FEWEST_PAIRS..=Stage::MOST_PAIRS).contains(&self.pairs.len()) {
            let count = self.pairs.len();
            self.report(
                None,
                None,
                format!("a stage has {FEWEST_PAIRS} to {} pairs, and this has {count}", Stage::MOST_PAIRS),
            );
        } else if self.pairs.windows(2).all(|two| two[0].1.outputs == two[1].1.outputs) {
            self.report(None, None, "every pair has the same outputs, so a constant would pass");
        }
    }

    /// `None` if there is any error.
    fn build(&mut self, name: &str) -> Option<StageFile> {
        let numbered = name.split_once('-').filter(|(number, _)| number.bytes().all(|byte| byte.is_ascii_digit()));
        let id = numbered.map_or(name, |(_, id)| id).to_owned();
        if !(1..=LONGEST_ID).contains(&id.chars().count()) || id.contains(letters::is_disruptive) {
            self.report(None, None, format!("the file's name is the stage's id, of 1 to {LONGEST_ID} characters"));
        }
        let Some(&(line, route)) = self.fields.get("route") else {
            self.report(None, None, "there is no route; give one that clears the stage, such as `route: RRUL`");
            return None;
        };
        let route = match route.parse::<Route>() {
            Ok(route) => route,
            Err(refusal) => {
                self.report(line, None, refusal.message);
                return None;
            }
        };
        if !self.errors.is_empty() {
            return None;
        }
        let rows: Vec<Vec<Cell>> = self.rows.iter().map(|(_, row)| row.clone()).collect();
        let map = Map::try_from(rows).ok()?;
        let [title, chapter, story, hint] =
            TEXT_KEYS.map(|key| self.fields.get(key).map(|(_, text)| (*text).to_owned()));
        let pairs = self.pairs.iter().map(|(_, pair)| pair.clone()).collect();
        let stage =
            Stage { listing: Listing { id, title, chapter, par: route.steps().len() }, story, hint, pairs, map };
        self.check_route(&stage, &route, line);
        self.errors.is_empty().then_some(StageFile { stage, route })
    }

    fn check_route(&mut self, stage: &Stage, route: &Route, line: usize) {
        let mut walker = stage.map.start();
        if let Some(index) = route.steps().iter().position(|&direction| !stage.map.step(&mut walker, direction)) {
            let (column, row) = stage.map.place(walker.at);
            let blocked = Refusal::from(MoveError::Blocked { step: index + 1 });
            self.report(self.rows[row].0, Some(column + 1), format!("the route on line {line} stops here. {blocked}"));
            return;
        }
        let program = stage.map.program(&walker);
        let text = program.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let runs = stage.try_out(&program);
        if let Some(((line, _), run)) = self.pairs.iter().zip(runs).find(|((_, pair), run)| !pair.is_met_by(run)) {
            let outcome = match run.error {
                Some(error) => format!("fails. {}", error.describe(Language::ENGLISH)),
                None => format!("gives {}", Pair::spell(&run.outputs)),
            };
            self.report(*line, None, format!("on this pair the route's program, `{text}`, {outcome}"));
        }
    }
}

fn read_pair(text: &str) -> Result<Pair, String> {
    let numbers = |side: &str, most: usize| {
        let words = side.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let read = |word: &str| {
            word.replace('−', "-")
                .parse()
                .map_err(|_| format!("`{}` is not a 64-bit whole number", letters::quote(word)))
        };
        let numbers: Vec<i64> = words.map(read).collect::<Result<_, _>>()?;
        if numbers.len() <= most { Ok(numbers) } else { Err(format!("a side of a pair has at most {most} numbers")) }
    };
    let (inputs, outputs) =
        text.split_once("->").or_else(|| text.split_once('→')).ok_or("a pair is written `3 4 -> 7`")?;
    Ok(Pair { inputs: numbers(inputs, MOST_INPUTS)?, outputs: numbers(outputs, Budget::STAGE.outputs)? })
}

impl fmt::Display for StageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.cell) {
            (Some(line), Some(cell)) => write!(f, "line {line}, cell {cell}: {}", self.message),
            (Some(line), None) => write!(f, "line {line}: {}", self.message),
            (None, _) => f.write_str(&self.message),
        }
    }
}
