//! `ingstr stage check`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use shared::{
    games::interplayer::{
        Route, Stage, StageFile,
        search::{SearchOutcome, shortest_route},
    },
    tolerance::lay_out,
};

use super::stage_files::read;
use crate::terminal::harmless;

const MISTAKES_SHOWN: usize = 30;

#[derive(clap::Subcommand)]
pub enum StageCommand {
    /// Report a stage file's mistakes, replay its route, and search for a shorter one
    Check {
        /// A .stage file
        file: PathBuf,
        /// How many positions the search may visit; each takes about 250 bytes
        #[arg(long, value_name = "N", default_value = "1000000")]
        bound: usize,
    },
}

impl StageCommand {
    pub fn run(self) -> Result<()> {
        let Self::Check { file, bound } = self;
        let StageFile { stage, route } = match read(&file)? {
            Ok(parsed) => parsed,
            Err(mistakes) => {
                for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
                    println!("{}", harmless(&mistake.to_string()));
                }
                bail!("{} has mistakes: {}", file.display(), mistakes.len());
            }
        };
        println!("The route clears all {} pairs in {} steps, with:", stage.pairs.len(), stage.listing.par);
        print_program(&stage, &route);
        match shortest_route(&stage, stage.listing.par, bound) {
            SearchOutcome::None => println!("No route is shorter."),
            SearchOutcome::NoneUpTo(steps) => {
                println!("No route of up to {steps} steps clears it; the search stopped there (see --bound).")
            }
            SearchOutcome::Route(shorter) => {
                println!("The shortest route has {} steps, {shorter}, with:", shorter.steps().len());
                print_program(&stage, &shorter);
            }
        }
        Ok(())
    }
}

fn print_program(stage: &Stage, route: &Route) {
    let program = stage.map.walk(route).map(|walker| stage.map.program(&walker)).unwrap_or_default();
    for line in lay_out(&program) {
        println!("    {line}");
    }
}
