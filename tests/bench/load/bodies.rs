//! The CPU time and memory that reading a request's body takes, for the worst shapes that are known.

use std::time::Duration;

use anyhow::Result;
use reqwest::Method;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::{
    UNLIMITED,
    support::{Server, nth_word},
    usage::{cpu_time, peak_mib, resident_mib},
};

const LARGEST: usize = 1_000_000;
/// CPU time is counted in ticks of 10 ms, so a body is sent until this much has been used.
const ENOUGH_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Shape {
    Alternatives,
    StrayQuotes,
    LongStrayQuotes,
    OneLineOfWords,
    EmptyCells,
    EmptyLines,
    LegacyEncoding,
    OneLetterMeanings,
    RussianList,
    JsonZeros,
}

impl Shape {
    /// A route, and a body of about `size` bytes.
    pub fn request(self, size: usize) -> (&'static str, Vec<u8>) {
        let fill = |piece: &str| piece.repeat(size / piece.len());
        let list = match self {
            Self::Alternatives => format!("{}\t{}", "cat/".repeat(size / 8), "x".repeat(size / 2)),
            Self::StrayQuotes => fill("a\",\"b\n"),
            Self::LongStrayQuotes => fill(&format!("{}a\",\"b\n", "a\",\"b".repeat(10))),
            Self::OneLineOfWords => fill("a "),
            Self::EmptyCells => format!("cat,\"dog\"\ncow,\"\"{}", fill(",")),
            Self::EmptyLines => format!("cat - gato{}dog - perro", fill("\n")),
            Self::LegacyEncoding => return ("/api/word-lists/read", b"\xea\xee\xf2 - \xe4\xee\xec ".repeat(size / 10)),
            Self::OneLetterMeanings => return room(size, "en", &"я ".repeat(150)),
            Self::RussianList => return room(size, "ru", &"большая рыжая кошка спит на окне ".repeat(7)),
            Self::JsonZeros => {
                return ("/api/rooms", json!({ "options": { "x": vec![0; size / 2] } }).to_string().into());
            }
        };
        ("/api/word-lists/read", list.into())
    }
}

/// Settings with this many own words.
pub fn own_words(count: usize, meaning: &str) -> Value {
    let words: Vec<String> = (0..count).map(|number| nth_word(number * 37)).collect();
    let meanings: Map<String, Value> = words.iter().map(|word| (word.clone(), meaning.into())).collect();
    json!({ "words": words, "meanings": meanings })
}

/// A public room, whose words cost most and may be only half as large.
fn room(size: usize, language: &str, meaning: &str) -> (&'static str, Vec<u8>) {
    let settings = json!({ "game": "chain", "public": true, "language": language });
    ("/api/rooms", crate::support::with(settings, own_words(size / 900, meaning)).to_string().into())
}

pub async fn run() -> Result<()> {
    for &shape in Shape::VARIANTS {
        let (small, ..) = measure(shape, LARGEST / 10).await?;
        let (large, mib, status) = measure(shape, LARGEST).await?;
        println!(
            "{shape:?}: {status}, {large:.0?} of CPU and {mib:.0} MiB; {:.1}× a tenth of it",
            large.div_duration_f64(small)
        );
    }
    Ok(())
}

/// The CPU time for one, the memory that the first took, and its status.
async fn measure(shape: Shape, size: usize) -> Result<(Duration, f64, u16)> {
    let server = Server::start(UNLIMITED).await;
    let (route, body) = shape.request(size);
    let send = async || Server::answer(server.request(Method::POST, route).body(body.clone())).await.0;
    let before_mib = resident_mib(&server);
    let status = send().await;
    let mib = peak_mib(&server) - before_mib;
    let before = cpu_time(server.program.pid());
    let mut sent = 0;
    while cpu_time(server.program.pid()) - before < ENOUGH_TIME {
        for _ in 0..5 {
            send().await;
        }
        sent += 5;
    }
    Ok(((cpu_time(server.program.pid()) - before) / sent, mib, status))
}
