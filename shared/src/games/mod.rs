//! The games. Each is a folder that implements [`Rules`], and one line in the list below.

pub mod chain;
mod dispatch;
pub mod ingstr;
mod rules;
mod sketch;
mod typed;

pub use rules::{Halt, Lexicon, Rules};
pub use sketch::{Ink, Line};
pub use typed::{Help, Typed};

dispatch::games! {
    Ingstr => ingstr,
    Chain => chain,
}
