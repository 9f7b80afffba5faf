//! Lists the message files and the stage files, so that adding a language or a stage is adding a file.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let locales = list("locales", "ftl")?;
    let mut languages = String::new();
    for (code, path) in &locales {
        let file = fs::read_to_string(path)?;
        let name = file.lines().find_map(|line| line.strip_prefix("### ")).unwrap_or(code);
        languages += &format!("({code:?}, {name:?}),");
    }
    write("languages", &languages)?;

    write("locales", &included_files(&locales))?;
    write("stages", &included_files(&list("stages", "stage")?))
}

fn included_files(files: &[(String, PathBuf)]) -> String {
    files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),")).collect()
}

/// In order of name, but with English as the first language.
fn list(folder: &str, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(fs::canonicalize(folder)?)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(extension)?.strip_suffix('.'))
        {
            files.push((name.to_owned(), path));
        }
    }
    files.sort_by_key(|(name, _)| (name != "en", name.clone()));
    Ok(files)
}

fn write(table: &str, rows: &str) -> io::Result<()> {
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(format!("{table}.rs")), format!("&[{rows}]"))
}
