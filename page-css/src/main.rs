//! Writes `target/page.css`, or fails if one component's styles could clash with another's.

mod markup;
mod ownership;
mod sheet;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use markup::Markup;
use sheet::Sheet;

/// In the order of the cascade, so that each may override those before it. Within a folder, sheets go by their paths.
const FOLDERS: [&str; 6] = [
    "client-web/styles",
    "client-web/src/ui",
    "client-web/src/games",
    "client-web/src/events",
    "client-web/src/pages",
    "client-web/src/app",
];
/// Any component may use the classes of these.
const SHARED_FOLDERS: [&str; 2] = [FOLDERS[0], FOLDERS[1]];

fn main() -> ExitCode {
    match write_page_css() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn write_page_css() -> Result<(), Box<dyn Error>> {
    let css = page_css()?;
    fs::create_dir_all("target")?;
    Ok(fs::write("target/page.css", css)?)
}

fn page_css() -> Result<String, Box<dyn Error>> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let (mut sheets, mut markup) = (Vec::new(), Vec::new());
    for folder in FOLDERS {
        for path in files(folder, "css")? {
            sheets.push(Sheet::parse(&path, &fs::read_to_string(&path)?)?);
        }
        for path in files(folder, "rs")? {
            markup.push(Markup::parse(&path, &fs::read_to_string(&path)?));
        }
    }
    let clashes = ownership::check(&sheets, &markup, &SHARED_FOLDERS);
    if !clashes.is_empty() {
        return Err(clashes.join("\n").into());
    }
    Ok(sheets.into_iter().map(|sheet| sheet.css).collect())
}

fn files(folder: &str, extension: &str) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    Ok(glob::glob(&format!("{folder}/**/*.{extension}"))?.collect::<Result<_, _>>()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_s_styles_do_not_clash() {
        let css = super::page_css().unwrap_or_else(|error| panic!("{error}"));
        assert!(css.contains(".button{"));
    }
}
