//! `--stages` and `ingstr stage check`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use shared::{
    games::{
        Library,
        interplayer::{
            Route, Stage, StageError, StageFile,
            search::{SearchOutcome, shortest_route},
        },
    },
    tolerance::lay_out,
};

use crate::{terminal::harmless, text_file};

const LARGEST_FILE: u64 = 64 << 10;
const MISTAKES_SHOWN: usize = 30;

#[derive(clap::Args)]
#[group(id = "games")]
pub struct Options {
    /// A folder of .stage files, which Interplayer offers after its own stages
    #[arg(long, env = "INGSTR_STAGES", value_name = "FOLDER")]
    stages: Option<PathBuf>,
}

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
                mistakes.iter().take(MISTAKES_SHOWN).for_each(|mistake| println!("{}", harmless(&mistake.to_string())));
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

impl Options {
    /// The shipped stages, then the folder's in order of name.
    pub fn library(&self) -> Result<Library> {
        let mut library = Library::default();
        let Some(folder) = &self.stages else { return Ok(library) };
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            entries.with_context(|| format!("cannot read the stages in {}", folder.display()))?;
        // Editors and macOS leave hidden files with the same extension.
        paths.retain(|path| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("stage")) && !stem(path).starts_with('.')
        });
        paths.sort();
        ensure!(!paths.is_empty(), "{} holds no .stage files", folder.display());
        for path in &paths {
            let stage = match read(path)? {
                Ok(parsed) => parsed.stage,
                Err(mistakes) => {
                    bail!("{}: {} (`ingstr stage check` lists every mistake)", path.display(), mistakes[0])
                }
            };
            let id = stage.listing.id.clone();
            ensure!(library.campaign.add(stage), "there is a stage called “{id}” already; rename {}", path.display());
        }
        tracing::info!(?folder, count = paths.len(), "read stages");
        Ok(library)
    }
}

fn read(path: &Path) -> Result<Result<StageFile, Vec<StageError>>> {
    let (text, _) = text_file::read(path, LARGEST_FILE).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(StageFile::parse(&stem(path), &text))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

fn print_program(stage: &Stage, route: &Route) {
    let program = stage.map.walk(route).map(|walker| stage.map.program(&walker)).unwrap_or_default();
    lay_out(&program).iter().for_each(|line| println!("    {line}"));
}
