//! The tokens, and what the operators among them mean.

use std::{fmt, str::FromStr, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Error, LONGEST_NAME, LONGEST_PROGRAM, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub enum Token {
    Number(i64),
    Name(Arc<str>),
    Input,
    Output,
    If,
    Elif,
    Else,
    While,
    Break,
    End,
    /// `=`, or with an operator `+=`, `-=` or `*=`.
    Assign(Option<Arithmetic>),
    Arithmetic(Arithmetic),
    Comparison(Comparison),
    Not,
    And,
    Or,
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// What tokens are coloured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Number,
    Name,
    Port,
    Keyword,
    Assignment,
    Operator,
}

impl Token {
    /// Every token but numbers and names.
    pub const FIXED: &[(&str, Self)] = &[
        ("input", Self::Input),
        ("output", Self::Output),
        ("=", Self::Assign(None)),
        ("+=", Self::Assign(Some(Arithmetic::Add))),
        ("-=", Self::Assign(Some(Arithmetic::Subtract))),
        ("*=", Self::Assign(Some(Arithmetic::Multiply))),
        ("+", Self::Arithmetic(Arithmetic::Add)),
        ("-", Self::Arithmetic(Arithmetic::Subtract)),
        ("*", Self::Arithmetic(Arithmetic::Multiply)),
        ("//", Self::Arithmetic(Arithmetic::Divide)),
        ("%", Self::Arithmetic(Arithmetic::Remainder)),
        ("(", Self::Open),
        (")", Self::Close),
        ("==", Self::Comparison(Comparison::Equal)),
        ("!=", Self::Comparison(Comparison::Unequal)),
        ("<", Self::Comparison(Comparison::Less)),
        ("<=", Self::Comparison(Comparison::AtMost)),
        (">", Self::Comparison(Comparison::Greater)),
        (">=", Self::Comparison(Comparison::AtLeast)),
        ("not", Self::Not),
        ("and", Self::And),
        ("or", Self::Or),
        ("if", Self::If),
        ("elif", Self::Elif),
        ("else", Self::Else),
        ("while", Self::While),
        ("break", Self::Break),
        ("end", Self::End),
    ];

    pub fn kind(&self) -> Kind {
        match self {
            Self::Number(_) => Kind::Number,
            Self::Name(_) => Kind::Name,
            Self::Input | Self::Output => Kind::Port,
            Self::If | Self::Elif | Self::Else | Self::While | Self::Break | Self::End => Kind::Keyword,
            Self::Assign(_) => Kind::Assignment,
            Self::Arithmetic(_) | Self::Comparison(_) | Self::Not | Self::And | Self::Or | Self::Open | Self::Close => {
                Kind::Operator
            }
        }
    }

    pub fn is_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Name(_) | Self::Input)
    }
}

/// Tokens are separated by white space.
pub fn tokenise(source: &str) -> Result<Vec<Token>, Error> {
    let read = |(at, text): (usize, &str)| {
        let token = if at < LONGEST_PROGRAM { text.parse() } else { Err(Problem::TooLong) };
        token.map_err(|problem| Error::new(problem, at, Some(text)))
    };
    source.split_whitespace().enumerate().map(read).collect()
}

impl FromStr for Token {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let is_name = text.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && text.chars().all(|c| c.is_alphanumeric() || c == '_')
            && text.chars().count() <= LONGEST_NAME;
        match Self::FIXED.iter().find(|(spelling, _)| *spelling == text) {
            Some((_, token)) => Ok(token.clone()),
            None if is_name => Ok(Self::Name(text.into())),
            None if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) => Err(Problem::UnknownToken),
            None => text.parse().map(Self::Number).map_err(|_| Problem::Overflow),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => f.write_str(name),
            fixed => {
                f.write_str(Self::FIXED.iter().find(|(_, token)| token == fixed).map_or("?", |(spelling, _)| spelling))
            }
        }
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a token")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl Arithmetic {
    /// Division rounds down, and a remainder has the divisor's sign, as in Python.
    pub(super) fn apply(self, left: i64, right: i64) -> Result<i64, Problem> {
        let rounds_up = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
        let result = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide | Self::Remainder if right == 0 => return Err(Problem::DivisionByZero),
            Self::Divide => left.checked_div(right).map(|quotient| quotient - i64::from(rounds_up())),
            Self::Remainder => Some(left.wrapping_rem(right) + if rounds_up() { right } else { 0 }),
        };
        result.ok_or(Problem::Overflow)
    }

    pub(super) fn is_product(self) -> bool {
        !matches!(self, Self::Add | Self::Subtract)
    }
}

impl Comparison {
    pub(super) fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}
