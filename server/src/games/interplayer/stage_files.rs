//! Reading stage files, and the folder of `--stages`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use shared::{
    games::interplayer::{Campaign, PlayableStage, StageError, StageFile},
    language::Language,
};

use crate::support::text_file;

#[derive(clap::Args)]
#[group(id = "interplayer")]
pub struct Options {
    /// A folder of .stage files, which Interplayer offers after its own stages
    #[arg(long, env = "INGSTR_STAGES", value_name = "FOLDER")]
    stages: Option<PathBuf>,
}

impl Options {
    /// The folder's, in order of name.
    pub fn stage_files(&self) -> Result<Vec<StageFile>> {
        let Some(folder) = &self.stages else { return Ok(Vec::new()) };
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            entries.with_context(|| format!("cannot read the stages in {}", folder.display()))?;
        // Editors and macOS leave hidden files with the same extension.
        paths.retain(|path| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("stage")) && !stem(path).starts_with('.')
        });
        paths.sort();
        ensure!(!paths.is_empty(), "{} holds no .stage files", folder.display());
        let mut campaign = Campaign::default();
        let mut files = Vec::new();
        for path in &paths {
            let parsed = read(path)?.map_err(|mut mistakes| mistakes.remove(0));
            let file = parsed.and_then(|stage| stage.solved(Language::ENGLISH)).map_err(|mistake| {
                anyhow!("{}: {mistake} (`ingstr stage check` lists every mistake)", path.display())
            })?;
            let id = &file.stage.listing.id;
            ensure!(
                campaign.add(file.stage.clone()),
                "there is a stage called “{id}” already; rename {}",
                path.display()
            );
            files.push(file);
        }
        tracing::info!(?folder, count = paths.len(), "read stages");
        Ok(files)
    }
}

pub(super) fn read(path: &Path) -> Result<Result<PlayableStage, Vec<StageError>>> {
    let (text, _) =
        text_file::read(path, StageFile::LARGEST as u64).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(PlayableStage::parse(&stem(path), &text, Language::ENGLISH))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
