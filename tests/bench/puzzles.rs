//! How long a puzzle of eight words takes to deal: `cargo bench --bench puzzles`.

use std::time::{Duration, Instant};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shared::games::puzzle::{Deal, Difficulty, themes};

const DEALS_A_THEME: usize = 16;

fn main() {
    let mut generator = Pcg32::seed_from_u64(1);
    let mut rng = |below: usize| generator.next_u32() as usize % below;
    for code in ["en", "ru", "es"] {
        let mut times: Vec<Duration> = Vec::new();
        let mut short = 0;
        for theme in themes::of(Some(&code.parse().unwrap())) {
            for _ in 0..DEALS_A_THEME {
                let began = Instant::now();
                let deal = Deal::draw(Some(theme.name), &theme.words, Difficulty::Hard, &mut rng).unwrap();
                times.push(began.elapsed());
                short += usize::from(deal.words.len() < 8);
            }
        }
        times.sort();
        let at = |percent: usize| times[times.len() * percent / 100];
        println!(
            "{code}: {} deals, {short} with fewer words, median {:.2?}, 99th percentile {:.2?}",
            times.len(),
            at(50),
            at(99)
        );
    }
}
