//! Lines of chat that the server has not passed on yet. They go one at a time, so that each answer is known to be the
//! first line's.

use std::collections::VecDeque;

#[derive(Default)]
pub struct ChatOutbox {
    lines: VecDeque<String>,
    is_awaiting_answer: bool,
}

impl ChatOutbox {
    pub fn lines(&self) -> Vec<String> {
        self.lines.iter().cloned().collect()
    }

    pub fn push(&mut self, text: String) {
        self.lines.push_back(text);
    }

    pub fn next_to_send(&mut self) -> Option<String> {
        if self.is_awaiting_answer {
            return None;
        }
        let text = self.lines.front()?.clone();
        self.is_awaiting_answer = true;
        Some(text)
    }

    /// Removes the line that was sent, now that it has been passed on or refused for good.
    pub fn finish(&mut self) -> Option<String> {
        if std::mem::take(&mut self.is_awaiting_answer) { self.lines.pop_front() } else { None }
    }

    pub fn retry(&mut self) {
        self.is_awaiting_answer = false;
    }

    /// After a new snapshot, in which this was the seat's last line.
    pub fn resume(&mut self, last_stored: Option<&str>) {
        if self.lines.front().map(String::as_str) == last_stored {
            self.finish();
        }
        self.retry();
    }
}
