//! Reading stage files, and the folder of `--stages`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use shared::games::{
    Library,
    interplayer::{StageError, StageFile},
};

use crate::text_file;

const LARGEST_FILE: u64 = 64 << 10;

#[derive(clap::Args)]
#[group(id = "games")]
pub struct Options {
    /// A folder of .stage files, which Interplayer offers after its own stages
    #[arg(long, env = "INGSTR_STAGES", value_name = "FOLDER")]
    stages: Option<PathBuf>,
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

pub(super) fn read(path: &Path) -> Result<Result<StageFile, Vec<StageError>>> {
    let (text, _) = text_file::read(path, LARGEST_FILE).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(StageFile::parse(&stem(path), &text))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
