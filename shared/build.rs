//! Lists the message files and the stage files, so that adding a language or a stage is adding a file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    list("locales", "ftl")?;
    list("stages", "stage")
}

/// Writes Rust source for one `(name, text)` row a file, in order of name.
fn list(folder: &str, extension: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(fs::canonicalize(folder)?)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(extension)?.strip_suffix('.'))
        {
            files.push((name.to_owned(), path));
        }
    }
    // English is the first language.
    files.sort_by_key(|(name, _)| (name != "en", name.clone()));
    let rows: String = files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),")).collect();
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(format!("{folder}.rs")), format!("&[{rows}]"))
}
