//! One component for each route.

mod home;
mod my_games;
mod quick_match;
mod review;
mod room;

pub use home::Home;
pub use my_games::MyGames;
pub use quick_match::QuickMatch;
pub use review::ReviewPage;
pub use room::{ReplayPage, RoomPage};
