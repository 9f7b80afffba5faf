//! A client's side of a room, with no I/O. The page and the terminal both drive it.

pub mod reconnect;
pub mod session;
