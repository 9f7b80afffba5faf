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

#[cfg(test)]
mod tests {
    use super::*;

    fn sending(lines: &[&str]) -> ChatOutbox {
        let mut outbox = ChatOutbox::default();
        for &line in lines {
            outbox.push(line.to_owned());
        }
        assert_eq!(outbox.next_to_send().as_deref(), Some(lines[0]));
        outbox
    }

    #[test]
    fn lines_go_one_at_a_time_and_in_order() {
        let mut outbox = sending(&["one", "two"]);
        assert_eq!(outbox.next_to_send(), None);
        outbox.retry();
        assert_eq!(outbox.next_to_send().as_deref(), Some("one"));
        assert_eq!(outbox.finish().as_deref(), Some("one"));
        assert_eq!(outbox.next_to_send().as_deref(), Some("two"));
    }

    #[test]
    fn after_a_lost_socket_a_line_is_sent_again_only_if_it_was_not_stored() {
        let mut outbox = sending(&["one", "two"]);
        outbox.resume(Some("earlier"));
        assert_eq!(outbox.next_to_send().as_deref(), Some("one"));
        outbox.resume(Some("one"));
        assert_eq!(outbox.next_to_send().as_deref(), Some("two"));
    }
}
