//! Errors sent to clients, as a code with arguments that each client can translate.

mod room;
mod server;

use std::{collections::BTreeMap, fmt};

pub use room::{RoomError, RoomErrorCode, check_range};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use server::{ServerError, ServerErrorCode};
use strum::VariantNames;

use crate::language::{Arg, Language};

/// The body of `refused` and of every HTTP error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    pub code: String,
    /// In English.
    pub message: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<String, Arg>,
}

/// An enum of reasons to refuse, serialised with `tag = "code", content = "args"`.
/// The variant `FooBar` needs the message `refusal-foo_bar`, which may use the variant's fields.
pub trait RefusalCause: Serialize + VariantNames {}

/// The variants of a [`RefusalCause`], without their fields.
pub trait ErrorCode: Sized {
    fn http_status(self) -> u16 {
        400
    }
}

impl<C: RefusalCause> From<C> for Refusal {
    fn from(cause: C) -> Self {
        Self::from_tagged(&serde_json::to_value(cause).unwrap_or_default())
    }
}

impl Refusal {
    fn from_tagged(cause: &Value) -> Self {
        let mut args = BTreeMap::new();
        for (name, value) in cause["args"].as_object().into_iter().flatten() {
            args.insert(
                name.clone(),
                value.as_u64().map_or_else(|| value.as_str().unwrap_or_default().into(), Arg::Number),
            );
        }
        let mut refusal =
            Self { code: cause["code"].as_str().unwrap_or_default().to_owned(), message: String::new(), args };
        refusal.message = refusal.text(Language::ENGLISH);
        refusal
    }

    /// The message in this language, or as the server sent it if the code is from a later release.
    pub fn text(&self, language: Language) -> String {
        let args: Vec<_> = self.args.iter().map(|(name, value)| (name.as_str(), value.clone())).collect();
        language.try_say(&format!("refusal-{}", self.code), &args).unwrap_or_else(|| self.message.clone())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
