//! Playing a puzzle by what the protocol shows.

use serde_json::{Value, json};

use super::{Client, text};

impl Client {
    /// Takes every hint, and returns the words.
    pub async fn reveal_words(&mut self) -> Vec<String> {
        let mut words = Vec::new();
        for slot in 0..self.state()["slots"].as_array().unwrap().len() {
            while self.state()["slots"][slot]["word"] == Value::Null {
                self.play(json!({ "type": "hint", "slot": slot })).await;
            }
            words.push(text(&self.state()["slots"][slot]["word"]));
        }
        words
    }

    /// Pulls each word as soon as it lies whole.
    pub async fn pull_words(&mut self, words: &[String]) {
        let mut left: Vec<Vec<char>> = words.iter().map(|word| word.chars().collect()).collect();
        while !left.is_empty() {
            let letters: Vec<char> = text(&self.state()["text"]).chars().collect();
            let place =
                |word: &Vec<char>| letters.windows(word.len()).position(|run| run == word || run.iter().rev().eq(word));
            let (index, low) = left.iter().enumerate().find_map(|(index, word)| Some((index, place(word)?))).unwrap();
            let high = low + left.remove(index).len() - 1;
            self.play(json!({ "type": "pull", "low": low, "high": high })).await;
        }
        assert_eq!(self.state()["text"], "");
    }

    /// With hints, and so for no points. Returns the words.
    pub async fn clear_puzzle(&mut self) -> Vec<String> {
        let words = self.reveal_words().await;
        self.pull_words(&words).await;
        words
    }
}
