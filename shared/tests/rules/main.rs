//! The rules, through the room's state machine, as the server drives it.

mod chain;
mod ingstr;
mod ingstr_endings;
mod interplayer;
mod messages;
mod properties;
mod room;
mod session;
mod stages;
mod support;
mod tolerance;
