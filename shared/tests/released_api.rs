//! Programs written against the first release keep compiling: each renamed item is still at its old path.

use std::any::TypeId;

use shared::{
    bots,
    games::{
        self, chain,
        ingstr::{self, solver},
        interplayer,
    },
    protocol, room, session, tolerance,
};

macro_rules! assert_same_types {
    ($($old:ty => $new:ty,)+) => {
        $(assert_eq!(TypeId::of::<$old>(), TypeId::of::<$new>(), stringify!($old));)+
    };
}

#[test]
fn released_names_are_the_renamed_items() {
    assert_same_types! {
        bots::Mind<'static> => bots::BotContext<'static>,
        games::Halt => games::ApplyError,
        games::Ink => games::TextStyle,
        games::Line => games::StyledLine,
        games::Typed => games::ParsedLine,
        games::Words => games::DictionaryUse,
        chain::Illegal => chain::MoveError,
        ingstr::Illegal => ingstr::MoveError,
        ingstr::coach::Hint => ingstr::analysis::Hint,
        ingstr::coach::Play => ingstr::analysis::Play,
        ingstr::coach::Review => ingstr::analysis::Review,
        ingstr::coach::ReviewedTurn => ingstr::analysis::ReviewedTurn,
        solver::Duel<'static> => solver::AlphaBeta<'static>,
        solver::Line => solver::TurnPlan,
        solver::OutOfEffort => solver::OutOfBudget,
        solver::Worth => solver::Score,
        interplayer::Illegal => interplayer::MoveError,
        interplayer::Mistake => interplayer::StageError,
        interplayer::search::Finding => interplayer::search::SearchOutcome,
        protocol::Fault => protocol::ServerError,
        room::Denial => room::RoomError,
        room::Dilemma => room::BotTask,
        session::News => session::SessionEvent,
        session::Ticket => session::SeatCredentials,
        tolerance::Line => tolerance::CodeLine,
    }
    assert_eq!(solver::worth_of(5), solver::word_score(5));
}

#[test]
fn a_refusal_is_still_compared_with_its_cause() {
    fn refuse(cause: impl protocol::Cause) -> protocol::Refusal {
        cause.into()
    }
    let refusal = refuse(room::Denial::RoomFull);
    assert!(refusal.is(room::Denial::RoomFull) && !refusal.is(protocol::Fault::NoSuchRoom));
}
