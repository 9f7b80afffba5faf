//! One component for each route.

mod dead_end;
mod home;
mod new_game;
mod review;
mod room;

pub use dead_end::{DeadEnd, Loading};
pub use home::Home;
pub use review::ReviewPage;
pub use room::RoomPage;
