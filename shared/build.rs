//! Lists the message files, so that adding a language is adding a file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut files = Vec::new();
    for entry in fs::read_dir(fs::canonicalize("locales")?)? {
        let path = entry?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            files.push((code.to_owned(), path));
        }
    }
    files.sort_by_key(|(code, _)| (code != "en", code.clone()));
    let rows: String = files.iter().map(|(code, path)| format!("({code:?}, include_str!({path:?})),")).collect();
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("locales.rs"), format!("&[{rows}]"))
}
