//! The typed way back from a room's task, which a cluster can carry between nodes.

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::sync::oneshot;

use super::error::{Error, Result};

/// It does not travel with its query: a relay [detaches](AnyReply::detach) it, and the owner
/// [attaches](AnyReply::attach) another.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Reply<T> {
    #[serde(skip)]
    sender: Option<oneshot::Sender<Result<T>>>,
}

/// Hands a reply that has come from another node to whoever asked.
pub type Deliver = Box<dyn FnOnce(Result<Value>) + Send>;

/// A [`Reply`] of any type, as JSON.
pub trait AnyReply {
    fn detach(&mut self) -> Deliver;
    fn attach(&mut self) -> BoxFuture<'static, Result<Value>>;
}

impl<T> Reply<T> {
    /// The future fails if the room stops before it answers.
    pub fn channel() -> (Self, impl Future<Output = Result<T>>) {
        let (sender, answer) = oneshot::channel();
        (Self { sender: Some(sender) }, async { answer.await.map_err(|_| Error::Unanswered)? })
    }

    pub fn send(self, answer: Result<T>) {
        if let Some(sender) = self.sender {
            sender.send(answer).ok();
        }
    }
}

impl<T: Serialize + DeserializeOwned + Send + 'static> AnyReply for Reply<T> {
    fn detach(&mut self) -> Deliver {
        let reply = Self { sender: self.sender.take() };
        // All nodes run one release, so an answer that does not parse is as good as lost.
        Box::new(|answer| {
            reply.send(answer.and_then(|json| serde_json::from_value(json).map_err(|_| Error::Unanswered)))
        })
    }

    fn attach(&mut self) -> BoxFuture<'static, Result<Value>> {
        let (reply, answer) = Self::channel();
        *self = reply;
        Box::pin(async { Ok(serde_json::to_value(answer.await?).expect("replies have only string keys")) })
    }
}
