//! A question to a remote dictionary, asked outside the room's task.

use shared::room::Verdict;
use tokio_util::task::AbortOnDropHandle;

use super::actor::PendingCommand;

pub(super) struct LookUp {
    /// The command that waits for the answer.
    pub pending: PendingCommand,
    pub word: String,
    answer: AbortOnDropHandle<Option<Verdict>>,
}

impl LookUp {
    pub fn start(
        pending: PendingCommand,
        word: String,
        ask: impl Future<Output = Option<Verdict>> + Send + 'static,
    ) -> Self {
        Self { pending, word, answer: AbortOnDropHandle::new(tokio::spawn(ask)) }
    }

    /// `None` if the dictionary is unavailable. Safe to cancel.
    pub async fn answer(&mut self) -> Option<Verdict> {
        (&mut self.answer).await.ok().flatten()
    }
}
