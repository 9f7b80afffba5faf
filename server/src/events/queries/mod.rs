//! What is stored of events.

mod events;
mod rounds;

pub use self::{events::*, rounds::*};
