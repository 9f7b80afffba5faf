//! The games, each a folder that implements [`Rules`](crate::engine::Rules) and
//! [`Presentation`](crate::engine::Presentation). Only `registry` names them.

pub mod chain;
pub mod ingstr;
pub mod interplayer;
pub mod puzzle;
