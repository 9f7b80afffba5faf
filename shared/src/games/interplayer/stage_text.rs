//! The syntax of a stage file, which `docs/stages.md` describes. `stage_file` checks that it is a stage.

use std::{collections::BTreeMap, fmt};

use super::{Cell, Map};
use crate::{language::Language, letters, t};

const TEXT_KEYS: [&str; 4] = ["title", "chapter", "story", "hint"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageError {
    /// Both from 1; `None` where the error has no single place.
    pub line: Option<usize>,
    pub cell: Option<usize>,
    pub message: String,
}

/// A stage file's parts as they are typed, however unfinished. It prints as the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageDraft {
    pub title: String,
    pub chapter: String,
    pub story: String,
    pub hint: String,
    pub pairs: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    pub route: String,
    /// Whole lines, printed first.
    pub comments: Vec<String>,
}

/// A draft with the line that each part is on, and the mistakes so far.
pub(super) struct ParsedText {
    pub language: Language,
    pub draft: StageDraft,
    /// Of the keys that may come once.
    pub key_lines: BTreeMap<String, usize>,
    pub pair_lines: Vec<usize>,
    pub row_lines: Vec<usize>,
    pub errors: Vec<StageError>,
}

impl StageDraft {
    /// Of a title, a story or a hint, in characters.
    pub const LONGEST_TEXT: usize = 600;

    /// Fails only on what the draft could not print again.
    pub fn parse(text: &str, language: Language) -> Result<Self, Vec<StageError>> {
        let parsed = ParsedText::of(text, language);
        if parsed.errors.is_empty() { Ok(parsed.draft) } else { Err(parsed.errors) }
    }
}

impl ParsedText {
    pub fn of(text: &str, language: Language) -> Self {
        let mut parsed = Self {
            language,
            draft: StageDraft::default(),
            key_lines: BTreeMap::new(),
            pair_lines: Vec::new(),
            row_lines: Vec::new(),
            errors: Vec::new(),
        };
        let mut in_map = false;
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let field = line.split_once(':').filter(|(key, _)| key.trim_end().chars().all(char::is_alphabetic));
            match field.map(|(key, value)| (key.trim_end().to_lowercase(), value.trim())) {
                Some((key, value)) => {
                    in_map = key == "map";
                    if let Err(problem) = parsed.read_field(number, key, value) {
                        parsed.report(number, None, problem);
                    }
                }
                None if in_map => parsed.read_row(number, line),
                None if line.starts_with('#') => parsed.draft.comments.push(line.to_owned()),
                None => parsed.report(number, None, t!(language, "mistake-not-a-field")),
            }
        }
        parsed
    }

    pub fn report(&mut self, line: impl Into<Option<usize>>, cell: Option<usize>, message: String) {
        self.errors.push(StageError { line: line.into(), cell, message });
    }

    fn read_field(&mut self, line: usize, key: String, value: &str) -> Result<(), String> {
        let language = self.language;
        let draft = &mut self.draft;
        if key == "pair" {
            draft.pairs.push(value.to_owned());
            self.pair_lines.push(line);
            return Ok(());
        }
        if key == "map" && !value.is_empty() {
            return Err(t!(language, "mistake-map-on-same-line"));
        } else if !TEXT_KEYS.contains(&key.as_str()) && key != "map" && key != "route" {
            return Err(t!(language, "mistake-unknown-key", key = letters::quote(&key)));
        } else if value.contains(|c: char| c != '\t' && letters::is_disruptive(c)) {
            return Err(t!(language, "mistake-control-character", key = key));
        } else if let Some(earlier) = self.key_lines.insert(key.clone(), line) {
            return Err(t!(language, "mistake-repeated-key", key = key, line = earlier));
        }
        let field = match key.as_str() {
            "title" => &mut draft.title,
            "chapter" => &mut draft.chapter,
            "story" => &mut draft.story,
            "hint" => &mut draft.hint,
            "route" => &mut draft.route,
            _ => return Ok(()),
        };
        *field = value.to_owned();
        Ok(())
    }

    fn read_row(&mut self, line: usize, text: &str) {
        let language = self.language;
        if self.draft.rows.len() == Map::LONGEST_SIDE || text.split_whitespace().count() > Map::LONGEST_SIDE {
            self.report(line, None, t!(language, "mistake-map-too-large", most = Map::LONGEST_SIDE));
            return;
        }
        let mut row = Vec::new();
        for (number, text) in (1..).zip(text.split_whitespace()) {
            match text.parse() {
                Ok(cell) => row.push(cell),
                Err(_) => {
                    self.report(line, Some(number), t!(language, "mistake-unknown-cell", text = letters::quote(text)));
                    row.push(Cell::Wall);
                }
            }
        }
        if let Some(width) = self.draft.rows.first().map(Vec::len)
            && width != row.len()
        {
            self.report(line, None, t!(language, "mistake-ragged-row", count = row.len(), width = width));
        }
        self.draft.rows.push(row);
        self.row_lines.push(line);
    }
}

impl fmt::Display for StageDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for comment in &self.comments {
            writeln!(f, "{comment}")?;
        }
        for (key, text) in TEXT_KEYS.into_iter().zip([&self.title, &self.chapter, &self.story, &self.hint]) {
            if !text.is_empty() {
                writeln!(f, "{key}: {text}")?;
            }
        }
        for pair in &self.pairs {
            writeln!(f, "pair: {pair}")?;
        }
        writeln!(f, "\nmap:")?;
        let width = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.to_string().chars().count()).max()
        };
        for row in &self.rows {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                line += &format!("  {:1$}", cell.to_string(), width(column).unwrap_or(0));
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        if !self.route.is_empty() {
            writeln!(f, "\nroute: {}", self.route)?;
        }
        Ok(())
    }
}

impl StageError {
    /// With its place. The message is in the language that the file was read in.
    pub fn text(&self, language: Language) -> String {
        match (self.line, self.cell) {
            (Some(line), Some(cell)) => {
                t!(language, "mistake-at-cell", line = line, cell = cell, mistake = &self.message)
            }
            (Some(line), None) => t!(language, "tolerance-on-line", line = line, error = &self.message),
            (None, _) => self.message.clone(),
        }
    }
}

impl fmt::Display for StageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::ENGLISH))
    }
}
