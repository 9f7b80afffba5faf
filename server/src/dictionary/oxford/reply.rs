//! The parts of Oxford's `/words` reply that matter here. Below `results`, any level may be missing.

use serde::Deserialize;
use shared::protocol::Sense;

const NOT_WORDS: &[&str] = &["prefix", "suffix", "combiningform"];
const NOT_ORDINARY: &[&str] = &["proper", "abbreviation", "symbol"];
const OFFENSIVE_REGISTERS: &[&str] = &["derogatory", "offensive"];
const SENSES_PER_READING: usize = 3;
const MOST_SENSES: usize = 12;

#[derive(Default, Deserialize)]
pub(super) struct Reply {
    /// Required: JSON without it is something else's answer, and no reason to charge a player for a miss.
    results: Vec<Headword>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Headword {
    word: Option<String>,
    lexical_entries: Option<Vec<LexicalEntry>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LexicalEntry {
    lexical_category: Option<Label>,
    grammatical_features: Option<Vec<Label>>,
    entries: Option<Vec<Entry>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    grammatical_features: Option<Vec<Label>>,
    senses: Option<Vec<Meaning>>,
}

#[derive(Deserialize)]
struct Meaning {
    registers: Option<Vec<Label>>,
    definitions: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Label {
    id: Option<String>,
    text: Option<String>,
}

impl Reply {
    pub fn parse(body: &[u8]) -> Option<Self> {
        // Serde would also take an array for a struct.
        if !body.trim_ascii_start().starts_with(b"{") {
            return None;
        }
        serde_json::from_slice(body).ok()
    }

    pub fn has_ordinary_reading(&self) -> bool {
        self.ordinary_readings().next().is_some()
    }

    pub fn senses(&self, word: &str) -> Vec<Sense> {
        let readings = self.ordinary_readings().flat_map(|(headword, reading)| {
            let meanings = reading.ordinary_entries().flat_map(|entry| entry.senses.iter().flatten());
            let meanings = meanings.filter(|meaning| !meaning.is_offensive());
            let texts = meanings.filter_map(|meaning| meaning.definitions.as_ref()?.first());
            let category =
                reading.lexical_category.as_ref().and_then(|label| label.text.as_ref().or(label.id.as_ref()));
            texts.take(SENSES_PER_READING).map(move |text| Sense {
                headword: headword.word.as_deref().unwrap_or(word).to_owned(),
                part_of_speech: category.map(|name| name.to_lowercase()).unwrap_or_default(),
                text: text.clone(),
            })
        });
        readings.take(MOST_SENSES).collect()
    }

    fn ordinary_readings(&self) -> impl Iterator<Item = (&Headword, &LexicalEntry)> {
        let readings =
            self.results.iter().flat_map(|head| head.lexical_entries.iter().flatten().map(move |one| (head, one)));
        // Some names are marked only by their capital.
        let is_name = |head: &Headword| head.word.as_ref().is_some_and(|word| word.contains(char::is_uppercase));
        readings.filter(move |(head, reading)| !is_name(head) && reading.is_ordinary())
    }
}

impl LexicalEntry {
    fn is_ordinary(&self) -> bool {
        let has_no_entries = self.entries.as_ref().is_none_or(Vec::is_empty);
        !self.lexical_category.as_ref().is_some_and(|category| category.is_one_of(NOT_WORDS))
            && are_ordinary(self.grammatical_features.as_deref())
            && (has_no_entries || self.ordinary_entries().next().is_some())
    }

    fn ordinary_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().flatten().filter(|entry| are_ordinary(entry.grammatical_features.as_deref()))
    }
}

impl Meaning {
    fn is_offensive(&self) -> bool {
        self.registers.iter().flatten().any(|register| register.is_one_of(OFFENSIVE_REGISTERS))
    }
}

impl Label {
    fn is_one_of(&self, ids: &[&str]) -> bool {
        let id = self.id.as_ref().or(self.text.as_ref());
        id.is_some_and(|id| ids.contains(&id.to_lowercase().replace([' ', '_'], "").as_str()))
    }
}

fn are_ordinary(features: Option<&[Label]>) -> bool {
    !features.unwrap_or_default().iter().any(|feature| feature.is_one_of(NOT_ORDINARY))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn reply(headword: &str, category: &str, entry: Value) -> Reply {
        let reading = json!({ "lexicalCategory": { "id": category }, "entries": [entry] });
        Reply::parse(json!({ "results": [{ "word": headword, "lexicalEntries": [reading] }] }).to_string().as_bytes())
            .unwrap()
    }

    #[test]
    fn symbols_and_capitalised_names_are_not_words() {
        let symbol = json!({ "grammaticalFeatures": [{ "id": "symbol", "text": "Symbol", "type": "Residual" }] });
        assert!(!reply("pd", "residual", symbol).has_ordinary_reading());
        assert!(!reply("Philly", "noun", json!({})).has_ordinary_reading());
        assert!(reply("filly", "noun", json!({})).has_ordinary_reading());
    }

    #[test]
    fn an_offensive_sense_is_not_shown() {
        let sense = |text: &str, register: &str| json!({ "definitions": [text], "registers": [{ "id": register }] });
        let senses = [sense("an insult", "derogatory"), sense("a slur", "offensive"), sense("a cow", "informal")];
        let shown = reply("cow", "noun", json!({ "senses": senses })).senses("cow");
        assert_eq!(Vec::from_iter(shown.iter().map(|sense| &sense.text)), ["a cow"]);
    }
}
