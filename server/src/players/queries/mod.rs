//! What is stored of players.

mod devices;
mod merge;
mod players;
mod profiles;
mod ratings;
mod reports;
mod results;

pub use self::{devices::*, merge::*, players::*, profiles::*, ratings::*, reports::*, results::*};
