//! A request that a button makes, with its progress and its outcome.

use shared::refusal::Refusal;
use yew::{platform::spawn_local, prelude::*};

/// Makes one request at a time, however often its buttons are pressed.
#[derive(Clone)]
pub struct Requester {
    busy: UseStateHandle<bool>,
    error: UseStateHandle<Option<Refusal>>,
}

#[hook]
pub fn use_requester() -> Requester {
    Requester { busy: use_state(|| false), error: use_state(|| None) }
}

impl Requester {
    /// A handler that makes the request, and gives `done` its answer.
    pub fn on<Input, Output: 'static, Request>(
        &self,
        request: impl Fn(Input) -> Request + 'static,
        done: impl Into<Callback<Output>>,
    ) -> Callback<Input>
    where
        Request: Future<Output = Result<Output, Refusal>> + 'static,
    {
        let this = self.clone();
        let done = done.into();
        Callback::from(move |input| {
            let answer = request(input);
            if this.is_busy() {
                return;
            }
            let Self { busy, error } = this.clone();
            let done = done.clone();
            busy.set(true);
            spawn_local(async move {
                error.set(answer.await.map(|output| done.emit(output)).err());
                busy.set(false);
            });
        })
    }

    pub fn is_busy(&self) -> bool {
        *self.busy
    }

    pub fn error(&self) -> Option<Refusal> {
        (*self.error).clone()
    }
}
