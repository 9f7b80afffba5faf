//! Definitions from WordNet's database files, searched on disk so that they cost no memory or start-up time.

use std::{
    fs::File,
    io,
    io::{BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use shared::protocol::{Definition, Sense};

use crate::support::default_paths;

const CREDIT: &str = "WordNet © Princeton University";
const SENSES_PER_HEADWORD: usize = 3;
/// An innocent word's definition leaves out its use as an insult, which is marked by one of these usage domains or
/// phrases. The domains are named, since their offsets differ between versions of WordNet.
const OFFENSIVE_USAGES: &[&str] = &["disparagement", "ethnic_slur"];
const OFFENSIVE: &[&str] =
    &["ethnic slur", "offensive term", "offensive name", "disparaging term", "derogatory term", "obscene term"];

struct PartOfSpeech {
    file: &'static str,
    name: &'static str,
    /// Regular inflections: an ending, and what the base form has instead.
    endings: &'static [(&'static str, &'static str)],
}

#[rustfmt::skip]
const PARTS: [PartOfSpeech; 4] = [
    PartOfSpeech { file: "noun", name: "noun", endings: &[
        ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"), ("men", "man"), ("ies", "y"),
    ] },
    PartOfSpeech { file: "verb", name: "verb", endings: &[
        ("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ] },
    PartOfSpeech { file: "adj", name: "adjective", endings: &[("er", "e"), ("est", "e"), ("er", ""), ("est", "")] },
    PartOfSpeech { file: "adv", name: "adverb", endings: &[] },
];

pub(super) struct WordNet {
    folder: PathBuf,
}

impl WordNet {
    pub fn find(named: Option<&Path>) -> Result<Option<Self>> {
        let is_whole = |folder: &Path| {
            let files = PARTS.iter().flat_map(|part| ["index", "data"].map(|kind| format!("{kind}.{}", part.file)));
            files.into_iter().all(|file| folder.join(file).is_file())
        };
        let folder = match named {
            Some(off) if off == Path::new("off") => return Ok(None),
            Some(folder) => {
                ensure!(
                    is_whole(folder),
                    "{} does not hold WordNet's index.noun, data.noun and the rest",
                    folder.display()
                );
                Some(folder.to_owned())
            }
            None => {
                let own = [default_paths::shipped(), default_paths::data().ok()]
                    .into_iter()
                    .flatten()
                    .map(|data| data.join("wordnet"));
                let system = ["/usr/share/wordnet", "/opt/homebrew/opt/wordnet/dict", "/usr/local/opt/wordnet/dict"];
                own.chain(system.map(PathBuf::from)).find(|folder| is_whole(folder))
            }
        };
        match &folder {
            Some(folder) => tracing::info!(?folder, "definitions come from WordNet"),
            None => tracing::info!("WordNet was not found, so it gives no definitions (see --wordnet)"),
        }
        Ok(folder.map(|folder| Self { folder }))
    }

    /// `word` is folded.
    pub fn define(&self, word: &str) -> io::Result<Option<Definition>> {
        let mut groups = Vec::new();
        for part in &PARTS {
            groups.extend(self.senses_as(part, word)?);
        }
        // The reading met most often in WordNet's tagged texts comes first: for "ran", the verb.
        groups.sort_by_key(|(tagged, _)| std::cmp::Reverse(*tagged));
        let senses: Vec<Sense> = groups.into_iter().flat_map(|(_, senses)| senses).collect();
        Ok((!senses.is_empty()).then(|| Definition { senses, credit: CREDIT.to_owned() }))
    }

    /// For each base form of `word`: how many of its senses were met in tagged texts, and the first few.
    fn senses_as(&self, part: &PartOfSpeech, word: &str) -> io::Result<Vec<(usize, Vec<Sense>)>> {
        let mut index = self.open(&format!("index.{}", part.file))?;
        let mut data = self.open(&format!("data.{}", part.file))?;
        let mut groups = Vec::new();
        for base in self.base_forms(part, word, &mut index)? {
            let Some(entry) = find_line(&mut index, &base)? else { continue };
            // lemma, part of speech, number of senses, …, number of tagged senses, one offset a sense
            let fields: Vec<&str> = entry.split_whitespace().collect();
            let count: usize = fields.get(2).and_then(|count| count.parse().ok()).unwrap_or(0);
            let Some([tagged, offsets @ ..]) = fields.get(fields.len().saturating_sub(count + 1)..) else { continue };
            let mut senses = Vec::new();
            for offset in offsets.iter().filter_map(|offset| offset.parse().ok()) {
                data.seek(SeekFrom::Start(offset))?;
                let synset = read_line(&mut data)?;
                if senses.len() < SENSES_PER_HEADWORD
                    && let Some(text) = gloss(&synset, &base)
                    && !self.has_offensive_usage(&synset)?
                {
                    senses.push(Sense { headword: base.clone(), part_of_speech: part.name.to_owned(), text });
                }
            }
            groups.push((tagged.parse().unwrap_or(0), senses));
        }
        Ok(groups)
    }

    fn has_offensive_usage(&self, synset: &str) -> io::Result<bool> {
        for offset in synset.split(" ;u ").skip(1).filter_map(|pointer| first_field(pointer).parse().ok()) {
            let mut nouns = self.open("data.noun")?;
            nouns.seek(SeekFrom::Start(offset))?;
            let usage = read_line(&mut nouns)?;
            if usage.split(' ').take_while(|&field| field != "|").any(|member| OFFENSIVE_USAGES.contains(&member)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The word itself; then its irregular bases, or failing those the first regular one that exists.
    fn base_forms(&self, part: &PartOfSpeech, word: &str, index: &mut BufReader<File>) -> io::Result<Vec<String>> {
        let mut forms = vec![word.to_owned()];
        let irregular = match self.open(&format!("{}.exc", part.file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            exceptions => find_line(&mut exceptions?, word)?,
        };
        if let Some(line) = irregular {
            forms.extend(line.split_whitespace().filter(|base| *base != word).map(str::to_owned));
            return Ok(forms);
        }
        if word.ends_with("ss") {
            return Ok(forms);
        }
        for (ending, instead) in part.endings {
            let base = word
                .strip_suffix(ending)
                .filter(|stem| stem.len() + instead.len() > 1)
                .map(|stem| [stem, instead].concat());
            if let Some(base) = base
                && find_line(index, &base)?.is_some()
            {
                forms.push(base);
                break;
            }
        }
        Ok(forms)
    }

    fn open(&self, name: &str) -> io::Result<BufReader<File>> {
        File::open(self.folder.join(name)).map(BufReader::new)
    }
}

/// A synset's definition without its examples. `None` if `headword` is there only as a name or an abbreviation.
fn gloss(synset: &str, headword: &str) -> Option<String> {
    let (members, gloss) = synset.split_once(" | ")?;
    // An adjective may carry a note on its position, as in "galore(ip)".
    let is_lower_case = members.split(' ').any(|member| member.split('(').next() == Some(headword));
    let text = gloss.split("; \"").next()?.trim();
    (is_lower_case && !OFFENSIVE.iter().any(|mark| synset.contains(mark))).then(|| text.to_owned())
}

/// Binary search of a file whose lines are sorted by their first field.
fn find_line(file: &mut BufReader<File>, key: &str) -> io::Result<Option<String>> {
    let (mut low, mut high) = (0, file.get_ref().metadata()?.len());
    let mut first_line_from = |position: u64| {
        file.seek(SeekFrom::Start(position.saturating_sub(1)))?;
        if position > 0 {
            file.skip_until(b'\n')?;
        }
        read_line(file)
    };
    while low < high {
        let middle = low.midpoint(high);
        let line = first_line_from(middle)?;
        if !line.is_empty() && first_field(&line) < key { low = middle + 1 } else { high = middle }
    }
    first_line_from(low).map(|line| (first_field(&line) == key).then_some(line))
}

fn first_field(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn read_line(file: &mut BufReader<File>) -> io::Result<String> {
    let mut line = Vec::new();
    file.read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_offensive_usage_is_found_at_any_offset() {
        let folder = tempfile::tempdir().unwrap();
        for part in &PARTS {
            fs::write(folder.path().join(format!("index.{}", part.file)), "").unwrap();
            fs::write(folder.path().join(format!("data.{}", part.file)), "").unwrap();
        }
        let synsets = [
            "00000000 10 n 02 derogation 0 disparagement 0 000 | belittling",
            "00000080 18 n 01 frog 0 001 ;u 00000000 n 0000 | a person",
            "00000160 05 n 01 frog 0 000 | an amphibian",
        ];
        fs::write(folder.path().join("data.noun"), synsets.map(|line| format!("{line:79}\n")).concat()).unwrap();
        fs::write(folder.path().join("index.noun"), "frog n 2 0 2 0 00000080 00000160\n").unwrap();
        let senses = WordNet::find(Some(folder.path())).unwrap().unwrap().define("frog").unwrap().unwrap().senses;
        assert_eq!(Vec::from_iter(senses.iter().map(|sense| &sense.text)), ["an amphibian"]);
    }
}
