//! The drafts that this browser keeps, each as the text of its stage file, and the history of the one that is open.

use shared::games::interplayer::StageDraft;

use crate::browser::storage::Stored;

/// The open one first.
const TEXTS: Stored<Vec<String>> = Stored::in_browser("stage-drafts");
const UNDO_DEPTH: usize = 200;

fn stored() -> Vec<String> {
    TEXTS.get().unwrap_or_default()
}

/// The editor opens on it next.
pub fn add(draft: &StageDraft) {
    Drafts::load().open(draft.to_string());
}

pub struct Drafts {
    pub text: String,
    undo: Vec<String>,
    /// Changes whenever `text` does other than by typing, so that fields show it afresh.
    pub epoch: usize,
    /// What the last change was part of, such as typing in one field. A group is undone as one.
    undo_group: Option<String>,
}

impl Drafts {
    pub fn load() -> Self {
        let text = stored().into_iter().next().unwrap_or_else(|| StageDraft::blank().to_string());
        Self { text, undo: Vec::new(), epoch: 0, undo_group: None }
    }

    /// Read afresh, since another tab may have added some.
    pub fn others(&self) -> Vec<String> {
        let mut texts = stored();
        // Only one: an edit may make the open draft equal to another for a moment.
        if let Some(open) = texts.iter().position(|text| *text == self.text) {
            texts.remove(open);
        }
        texts
    }

    /// Keeps the draft that was open, unless nothing was done in it.
    pub fn open(&mut self, text: String) {
        let blank = StageDraft::blank().to_string();
        let mut texts = stored();
        texts.retain(|other| *other != text && *other != blank);
        texts.insert(0, text.clone());
        TEXTS.set(&texts);
        *self = Self { text, undo: Vec::new(), epoch: self.epoch + 1, undo_group: None };
    }

    /// Opens the next, or a blank one.
    pub fn delete(&mut self) {
        TEXTS.set(&self.others());
        *self = Self { epoch: self.epoch + 1, ..Self::load() };
    }

    /// `undo_group` names what the change is part of, if it is typing or a stroke of the brush.
    pub fn change(&mut self, text: String, undo_group: Option<String>) {
        if text == self.text {
            return;
        }
        if undo_group.is_none() || undo_group != self.undo_group {
            self.undo.push(self.text.clone());
        }
        if self.undo.len() > UNDO_DEPTH {
            self.undo.remove(0);
        }
        self.epoch += usize::from(undo_group.is_none());
        self.undo_group = undo_group;
        self.save(text);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.undo.pop() {
            self.epoch += 1;
            self.undo_group = None;
            self.save(text);
        }
    }

    fn save(&mut self, text: String) {
        let mut texts = self.others();
        texts.insert(0, text.clone());
        TEXTS.set(&texts);
        self.text = text;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_of_one_group_are_undone_together() {
        let mut drafts = Drafts::load();
        drafts.change("a".into(), None);
        drafts.change("ab".into(), Some("title".into()));
        drafts.change("abc".into(), Some("title".into()));
        drafts.undo();
        assert_eq!(stored(), ["a"]);
        drafts.undo();
        assert_eq!(drafts.text, StageDraft::blank().to_string());
        assert!(!drafts.can_undo());
    }

    #[test]
    fn opening_another_keeps_a_draft_unless_it_is_blank() {
        let mut drafts = Drafts::load();
        for text in ["first".to_owned(), StageDraft::blank().to_string(), "second".to_owned()] {
            drafts.open(text);
        }
        assert_eq!(stored(), ["second", "first"]);
        drafts.delete();
        assert_eq!(drafts.text, "first");
        assert!(drafts.others().is_empty());
    }
}
