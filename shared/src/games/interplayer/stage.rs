//! A puzzle as players get it: all but its solution. Each room stores its own copy.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Listing, Map};
use crate::{
    language::Language,
    tolerance::{self, Budget, Code, Machine, Run, Token},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Stage {
    #[serde(flatten)]
    pub listing: Listing,
    pub story: Option<String>,
    pub hint: Option<String>,
    pub pairs: Vec<Pair>,
    pub map: Map,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pair {
    pub inputs: Vec<i64>,
    pub outputs: Vec<i64>,
}

impl Stage {
    pub const MOST_PAIRS: usize = 12;

    pub fn story(&self, language: Language) -> Option<String> {
        self.story.clone().or_else(|| self.listing.message("story", language))
    }

    pub fn hint(&self, language: Language) -> Option<String> {
        self.hint.clone().or_else(|| self.listing.message("hint", language))
    }

    /// One run for each pair. A syntax error fails them all.
    pub fn try_out(&self, program: &[Token]) -> Vec<Run> {
        let code = tolerance::compile(program);
        let failed = |error: &tolerance::Error| Run { outputs: Vec::new(), error: Some(error.clone()), steps: 0 };
        self.pairs.iter().map(|pair| code.as_ref().map_or_else(failed, |code| pair.run(code))).collect()
    }

    /// The first pair that fails, given the runs of [`Self::try_out`].
    pub fn first_miss(&self, runs: &[Run]) -> Option<usize> {
        self.pairs.iter().zip(runs).position(|(pair, run)| !pair.is_met_by(run))
    }

    pub fn is_cleared_by(&self, code: &Code) -> bool {
        self.pairs.iter().all(|pair| pair.is_met_by(&pair.run(code)))
    }
}

impl Pair {
    pub fn machine<'a>(&'a self, code: &'a Code) -> Machine<'a> {
        Machine::new(code, &self.inputs, Budget::STAGE)
    }

    pub fn run(&self, code: &Code) -> Run {
        self.machine(code).run()
    }

    pub fn is_met_by(&self, run: &Run) -> bool {
        run.error.is_none() && run.outputs == self.outputs
    }

    /// `3, 6`, or a dash for no numbers.
    pub fn spell(numbers: &[i64]) -> String {
        if numbers.is_empty() {
            "–".to_owned()
        } else {
            numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
        }
    }
}
