//! Compiles the built-in word list, and in release builds embeds the page, precompressed.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write as _,
    fs,
    io::Write as _,
    path::{Path, PathBuf},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Where `scripts/build` has trunk leave the page.
const PAGE: &str = "../target/page";

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    compile_words(&out)?;
    let files = if env::var("PROFILE")? == "release" { embed_page(&out)? } else { String::new() };
    Ok(fs::write(out.join("page.rs"), format!("&[{files}]"))?)
}

fn compile_words(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=data");
    let read = |name: &str| -> Result<BTreeSet<String>> {
        let text = fs::read_to_string(Path::new("data").join(name))?;
        Ok(text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
    };
    let slurs = read("slurs.txt")?;
    let words = &(&read("english.txt")? - &slurs) - &read("not-words.txt")?;
    let everyday = &read("everyday.txt")? - &read("coarse.txt")?;
    for (name, set) in [("english.fst", words), ("everyday.fst", everyday), ("slurs.fst", slurs)] {
        fs::write(out.join(name), fst::Set::from_iter(set)?.as_fst().as_bytes())?;
    }
    Ok(())
}

/// Rust source for one `(name, plain, gzip, brotli)` row a file.
fn embed_page(out: &Path) -> Result<String> {
    println!("cargo::rerun-if-changed={PAGE}");
    if !Path::new(PAGE).join("index.html").exists() {
        println!("cargo::warning=this binary will have no page; scripts/build makes the whole product");
        return Ok(String::new());
    }
    let mut rows = String::new();
    for entry in fs::read_dir(fs::canonicalize(PAGE)?)? {
        let path = entry?.path();
        let Some(name) = path.file_name().and_then(|name| name.to_str()).filter(|_| path.is_file()) else { continue };
        let plain = fs::read(&path)?;
        let (gzip_path, brotli_path) = (out.join(format!("{name}.gz")), out.join(format!("{name}.br")));

        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(&plain)?;
        fs::write(&gzip_path, gzip.finish()?)?;

        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
        brotli.write_all(&plain)?;
        fs::write(&brotli_path, brotli.into_inner())?;

        write!(
            rows,
            "({name:?}, include_bytes!({path:?}), include_bytes!({gzip_path:?}), include_bytes!({brotli_path:?})),"
        )?;
    }
    Ok(rows)
}
