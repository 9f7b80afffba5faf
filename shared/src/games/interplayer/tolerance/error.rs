//! What can go wrong with a program, and at which token.

use super::{DEEPEST_NESTING, LONGEST_PROGRAM};
use crate::{language::Language, letters, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub problem: Problem,
    /// The token's index; the program's length if it stops too soon.
    pub at: usize,
    /// `None` if the program stops too soon, so that more tokens could fix it.
    pub token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    UnknownToken,
    TooLong,
    TooDeep,
    Expected(Expected),
    /// An `end`, `elif`, `else` or `break` with no block to belong to.
    Stray,
    TooFewValues,
    TooManyValues(usize),
    Overflow,
    DivisionByZero,
    UnsetName,
    NoMoreInput,
    OutOfSteps(usize),
    TooManyOutputs(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Statement,
    Value,
    Close,
    Name,
    /// More of a stack statement.
    StackItem,
}

impl Error {
    pub(super) fn new(problem: Problem, at: usize, token: Option<impl ToString>) -> Self {
        Self { problem, at, token: token.map(|token| letters::quote(&token.to_string())) }
    }

    pub fn describe(&self, language: Language) -> String {
        let problem = self.problem.describe(language);
        match &self.token {
            Some(token) => t!(language, "tolerance-error-at", place = self.at + 1, token = token, problem = problem),
            None => t!(language, "tolerance-error-at-end", problem = problem),
        }
    }
}

impl Problem {
    pub fn describe(self, language: Language) -> String {
        match self {
            Self::UnknownToken => t!(language, "tolerance-unknown-token"),
            Self::TooLong => t!(language, "tolerance-too-long", most = LONGEST_PROGRAM),
            Self::TooDeep => t!(language, "tolerance-too-deep", most = DEEPEST_NESTING),
            Self::Expected(Expected::Statement) => t!(language, "tolerance-expected-statement"),
            Self::Expected(Expected::Value) => t!(language, "tolerance-expected-value"),
            Self::Expected(Expected::Close) => t!(language, "tolerance-expected-close"),
            Self::Expected(Expected::Name) => t!(language, "tolerance-expected-name"),
            Self::Expected(Expected::StackItem) => t!(language, "tolerance-expected-stack-item"),
            Self::Stray => t!(language, "tolerance-stray"),
            Self::TooFewValues => t!(language, "tolerance-too-few-values"),
            Self::TooManyValues(count) => t!(language, "tolerance-too-many-values", count = count),
            Self::Overflow => t!(language, "tolerance-overflow"),
            Self::DivisionByZero => t!(language, "tolerance-division-by-zero"),
            Self::UnsetName => t!(language, "tolerance-unset-name"),
            Self::NoMoreInput => t!(language, "tolerance-no-more-input"),
            Self::OutOfSteps(most) => t!(language, "tolerance-out-of-steps", most = most),
            Self::TooManyOutputs(most) => t!(language, "tolerance-too-many-outputs", most = most),
        }
    }
}
