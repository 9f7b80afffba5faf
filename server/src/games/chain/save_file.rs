//! The file of `--save`, kept up to date word by word so that no way of stopping loses any.

use std::{
    fs,
    fs::File,
    io,
    io::{Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use shared::{games::chain, room::Update};

pub struct SaveFile {
    file: File,
    length: u64,
    /// Where what the file held before has been copied to.
    pub backup: Option<PathBuf>,
}

impl SaveFile {
    /// What the file held stays until the first word replaces it.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let metadata = file.metadata()?;
        let backup = if metadata.is_file() && metadata.len() > 0 { Some(back_up(path)?) } else { None };
        Ok(Self { file, length: 0, backup })
    }

    pub fn follow(&mut self, update: &Update) -> io::Result<()> {
        for event in &update.events {
            match event.of::<chain::Chain>() {
                Some(chain::Event::WordAdded(link)) => {
                    if self.length == 0 {
                        self.truncate(0)?;
                    }
                    self.file.write_all(format!("{}\n", link.word).as_bytes())?;
                    self.length += link.word.len() as u64 + 1;
                }
                Some(chain::Event::WordUndone { word, .. }) => {
                    self.truncate(self.length - word.len() as u64 - 1)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        // A pipe or a terminal cannot be cut; it fails only if a word has to be taken back from it.
        if self.length > 0 || self.file.metadata()?.len() > 0 {
            self.file.set_len(length)?;
            self.length = self.file.seek(SeekFrom::Start(length))?;
        }
        Ok(())
    }
}

/// Numbered as `cp --backup=numbered` does.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("~{number}~")));
    let backup = names.find(|name| !name.exists()).expect("some number is free");
    fs::copy(path, &backup)?;
    Ok(backup)
}
