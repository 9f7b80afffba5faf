//! Writes `target/page.css`: one style sheet compresses better than ten, and costs one request.

use std::{env, error::Error, fs};

use lightningcss::{
    printer::PrinterOptions,
    stylesheet::{MinifyOptions, ParserOptions, StyleSheet},
    targets::{Browsers, Targets},
};

const SOURCES: [&str; 2] = ["client-web/styles/*.css", "client-web/src/games/*/*.css"];

/// The README states these too.
fn oldest_browsers() -> Targets {
    let version = |major: u32| Some(major << 16);
    Browsers {
        chrome: version(119),
        firefox: version(121),
        safari: version(17),
        ios_saf: version(17),
        ..Browsers::default()
    }
    .into()
}

fn lower(css: &str) -> Result<String, String> {
    let targets = oldest_browsers();
    let mut sheet = StyleSheet::parse(css, ParserOptions::default()).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).map_err(|error| error.to_string())?;
    let output = sheet.to_css(PrinterOptions { targets, ..PrinterOptions::default() });
    Ok(output.map_err(|error| error.to_string())?.code)
}

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let mut css = String::new();
    for pattern in SOURCES {
        for path in glob::glob(pattern)? {
            let path = path?;
            css += &lower(&fs::read_to_string(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    fs::create_dir_all("target")?;
    Ok(fs::write("target/page.css", css)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn newer_syntax_is_rewritten() {
        let css = super::lower("a { color: light-dark(red, blue); b { user-select: none } }").unwrap();
        assert!(!css.contains("light-dark(") && css.contains("a b {") && css.contains("-webkit-user-select"), "{css}");
    }
}
