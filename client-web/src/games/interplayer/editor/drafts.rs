//! The drafts that this browser keeps, each as the text of its stage file, and the history of the one that is open.

use shared::games::interplayer::StageDraft;

use crate::browser::storage::Scope;

/// A stored format: a list of texts, the open one first.
const STORAGE_KEY: &str = "stage-drafts";
const UNDO_DEPTH: usize = 200;

fn stored() -> Vec<String> {
    Scope::Browser.get(STORAGE_KEY).unwrap_or_default()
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
        Scope::Browser.set(STORAGE_KEY, &texts);
        *self = Self { text, undo: Vec::new(), epoch: self.epoch + 1, undo_group: None };
    }

    /// Opens the next, or a blank one.
    pub fn delete(&mut self) {
        Scope::Browser.set(STORAGE_KEY, &self.others());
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
        Scope::Browser.set(STORAGE_KEY, &texts);
        self.text = text;
    }
}
