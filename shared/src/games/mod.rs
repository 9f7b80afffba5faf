//! The games. Each is a folder that implements [`Rules`], and one line in the list below.

pub mod chain;
mod dispatch;
pub mod ingstr;
pub mod interplayer;
mod parsed_line;
mod rules;
mod styled_text;

pub use parsed_line::{Help, ParsedLine};
pub use rules::{ApplyError, DictionaryUse, Lexicon, Rules};
pub use styled_text::{StyledLine, TextStyle};

dispatch::games! {
    Ingstr => ingstr,
    Chain => chain,
    Interplayer => interplayer,
}

/// What the games' own HTTP routes answer with, for the schema.
pub(crate) type HttpBodies = (
    ingstr::analysis::Hint,
    ingstr::analysis::Review,
    ingstr::daily::DailyRecord,
    interplayer::Listing,
    interplayer::StagePublished,
    interplayer::StageInfo,
    interplayer::OwnStage,
    interplayer::SearchReport,
    interplayer::HelpRequest,
    interplayer::StageHelp,
);

/// What a server has for rooms to be made from, besides dictionaries. The default is what ships.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub campaign: interplayer::Campaign,
}
