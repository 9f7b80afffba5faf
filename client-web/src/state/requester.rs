//! A request that a button makes, with its progress and its outcome.

use futures_util::{FutureExt, TryFutureExt, future::LocalBoxFuture};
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
            let done = done.clone();
            this.run(request(input).map_ok(move |output| done.emit(output)).boxed_local());
        })
    }

    fn run(&self, request: LocalBoxFuture<'static, Result<(), Refusal>>) {
        if self.is_busy() {
            return;
        }
        let Self { busy, error } = self.clone();
        busy.set(true);
        spawn_local(async move {
            error.set(request.await.err());
            busy.set(false);
        });
    }

    pub fn is_busy(&self) -> bool {
        *self.busy
    }

    pub fn error(&self) -> Option<Refusal> {
        (*self.error).clone()
    }
}
