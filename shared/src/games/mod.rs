//! The games. Each is a folder that implements [`Rules`], and one line in the list below.

pub mod chain;
mod dispatch;
pub mod ingstr;
pub mod interplayer;
mod rules;
mod sketch;
mod typed;

pub use rules::{Halt, Lexicon, Rules, Words};
pub use sketch::{Ink, Line};
pub use typed::{Help, Typed};

dispatch::games! {
    Ingstr => ingstr,
    Chain => chain,
    Interplayer => interplayer,
}

/// What the games' own HTTP routes answer with, for the schema.
pub(crate) type Bodies = (ingstr::coach::Hint, ingstr::coach::Review, interplayer::Listing);

/// What a server has for rooms to be made from, besides dictionaries. The default is what ships.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Library {
    pub campaign: interplayer::Campaign,
}
