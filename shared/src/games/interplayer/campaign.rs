//! The stages that a server offers, in order.

use std::sync::{Arc, LazyLock};

use super::{Stage, StageFile};

/// The name and text of each file in `stages/`, in order of name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));

#[derive(Clone, Debug)]
pub struct Campaign(Vec<Arc<Stage>>);

impl Campaign {
    pub fn shipped_files() -> &'static [StageFile] {
        static PARSED: LazyLock<Vec<StageFile>> = LazyLock::new(|| {
            FILES
                .iter()
                .map(|(name, text)| StageFile::parse(name, text).expect("a test reads every shipped stage"))
                .collect()
        });
        &PARSED
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Stage>> {
        self.0.iter().find(|stage| stage.listing.id == id)
    }

    pub fn stages(&self) -> &[Arc<Stage>] {
        &self.0
    }

    /// Adds the stage unless its id is taken, and returns whether it did.
    pub fn add(&mut self, stage: Stage) -> bool {
        let is_free = self.get(&stage.listing.id).is_none();
        if is_free {
            self.0.push(Arc::new(stage));
        }
        is_free
    }
}

impl Default for Campaign {
    /// The shipped stages.
    fn default() -> Self {
        Self(Self::shipped_files().iter().map(|file| Arc::new(file.stage.clone())).collect())
    }
}
