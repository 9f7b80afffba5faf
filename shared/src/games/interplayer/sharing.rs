//! The bodies of the routes that publish stages, search them and help with them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Route, Stage};
use crate::{
    games::interplayer::tolerance::{Kind, Token, lay_out},
    ids::{RoomId, StageId},
};

/// The answer to `POST /api/stages`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StagePublished {
    pub stage: StageId,
}

/// `GET /api/stages/{stage}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StageInfo {
    pub stage: Arc<Stage>,
    /// The caller's best.
    pub clear: Option<Clear>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Clear {
    pub steps: usize,
    /// The player had asked for the program's outline or a token of it.
    pub helped: bool,
    /// Where it was made, unless that game is gone.
    pub room: Option<RoomId>,
}

/// An item of `GET /api/me/stages`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnStage {
    pub stage: StageId,
    pub title: Option<String>,
    /// Neither counts the author.
    pub cleared_by: usize,
    pub fewest_steps: Option<usize>,
}

/// The answer to `POST /api/stage-search`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SearchReport {
    /// The shortest route, if it is shorter than the file's or the file has none.
    pub route: Option<Route>,
    /// If the search stopped early: no route of up to this many steps clears the stage.
    pub ruled_out: Option<usize>,
}

/// `POST /api/stages/{stage}/help`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HelpRequest {
    /// As walked so far. Without it, only the outline is given.
    pub route: Option<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StageHelp {
    /// The lines of the author's program, with a `?` for all but its keywords, `input`, `output` and assignments.
    pub outline: Vec<String>,
    /// How many of the player's first tokens are that program's too.
    pub matching: usize,
    /// The one after those, if there is one.
    pub next: Option<Token>,
}

impl StageHelp {
    /// `own` is the player's program, if they have asked for a token.
    pub fn new(solution: &[Token], own: Option<&[Token]>) -> Self {
        let mut outline = Vec::new();
        for line in lay_out(solution) {
            let piece = |token: &Token| match token.kind() {
                Kind::Keyword | Kind::Port | Kind::Assignment => token.to_string(),
                Kind::Number | Kind::Name | Kind::Operator => "?".to_owned(),
            };
            let pieces: Vec<String> = line.pieces.iter().map(|each| piece(&each.token)).collect();
            outline.push(format!(
                "{}{}{}",
                "    ".repeat(line.indent),
                pieces.join(" "),
                if line.has_colon { ":" } else { "" }
            ));
        }
        let matching = solution.iter().zip(own.unwrap_or_default()).take_while(|(right, own)| right == own).count();
        Self { outline, matching, next: own.and(solution.get(matching)).cloned() }
    }
}
