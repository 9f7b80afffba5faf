//! The built page's files, served from memory.
//!
//! A file with its hash in its name is cached for good and everything else is checked on each use, so a browser never
//! mixes two builds.

use std::{collections::HashMap, fs, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use axum_extra::TypedHeader;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::GzEncoder};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// A name, and the file plain, in gzip and in Brotli.
type Embedded = (&'static str, &'static [u8], &'static [u8], &'static [u8]);

/// Empty in debug builds.
const EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
const INDEX: &str = "index.html";
/// In the index, what follows the tags that describe the page.
const PREVIEW_END: &str = r#"<meta property="og:site_name""#;

pub struct Assets {
    files: HashMap<String, File>,
    build: Option<String>,
    policy: HeaderValue,
}

struct File {
    plain: Bytes,
    /// By `Content-Encoding`, best first.
    compressed: Vec<(&'static str, Bytes)>,
    digest: String,
}

impl Assets {
    /// From `folder`, or else from the binary. Most messengers show a picture only if its address is whole, which
    /// takes a `public_url`.
    pub fn load(folder: Option<&Path>, base: &str, public_url: Option<&str>) -> Result<Self> {
        let mut files = match folder {
            Some(folder) => {
                read_folder(folder).with_context(|| format!("cannot read the page in {}", folder.display()))?
            }
            None => EMBEDDED
                .iter()
                .map(|&(name, plain, gzip, br)| {
                    (name.to_owned(), File::new(name, plain.into(), vec![("br", br.into()), ("gzip", gzip.into())]))
                })
                .collect(),
        };
        let Some(index) = files.remove(INDEX) else { return Ok(Self { files, build: None, policy: policy("")? }) };
        // The index names every other file by its hash, so its own hash stands for the whole build.
        let head = format!(r#"<base href="{base}/"><meta name="ingstr-build" content="{}">"#, index.digest);
        let picture = format!(r#""{}/preview.png""#, html_escape::encode_quoted_attribute(public_url.unwrap_or(base)));
        let html = String::from_utf8_lossy(&index.plain).replacen(r#"<base href="/">"#, &head, 1).replacen(
            r#""/preview.png""#,
            &picture,
            1,
        );
        let policy = policy(&html)?;
        let mut gzip = Vec::new();
        GzEncoder::new(html.as_bytes(), Compression::best()).read_to_end(&mut gzip)?;
        files.insert(INDEX.to_owned(), File::new(INDEX, html.into(), vec![("gzip", gzip.into())]));
        Ok(Self { files, build: Some(index.digest), policy })
    }

    /// `None` if there is no page.
    pub fn build(&self) -> Option<&str> {
        self.build.as_deref()
    }

    /// The Content-Security-Policy.
    pub fn policy(&self) -> &HeaderValue {
        &self.policy
    }

    /// The index, with a title and a description of its own.
    pub fn titled_index(&self, title: &str, description: &str) -> Option<Response> {
        let index = String::from_utf8_lossy(&self.files.get(INDEX)?.plain);
        let title = html_escape::encode_quoted_attribute(title);
        let description = html_escape::encode_quoted_attribute(description);
        let (before, after) =
            index.split_once("<title>").and_then(|(before, rest)| Some((before, rest.split_once(PREVIEW_END)?.1)))?;
        let html = format!(
            r#"{before}<title>{title}</title><meta name="description" content="{description}">
    <meta property="og:title" content="{title}"><meta property="og:description" content="{description}">
    {PREVIEW_END}{after}"#
        );
        Some(([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response())
    }

    pub fn index(&self, request: &HeaderMap) -> Option<Response> {
        self.serve(INDEX, request)
    }

    pub fn serve(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let file = self.files.get(name)?;
        let encodings = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let content_type = mime_guess::from_path(name).first_raw().unwrap_or("text/plain");
        let charset = if content_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        let caching = if has_hash(name) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let etag: ETag = format!("W/\"{}\"", file.digest).parse().expect("a digest needs no escaping");
        let headers = [
            (header::CONTENT_TYPE, format!("{content_type}{charset}")),
            (header::CACHE_CONTROL, caching.to_owned()),
            (header::VARY, header::ACCEPT_ENCODING.to_string()),
        ];
        let is_unchanged = request.typed_get::<IfNoneMatch>().is_some_and(|known| !known.precondition_passes(&etag));
        let headers = (TypedHeader(etag), headers);
        if is_unchanged {
            return Some((StatusCode::NOT_MODIFIED, headers).into_response());
        }
        Some(match file.compressed.iter().find(|(coding, _)| accepts(encodings, coding)) {
            Some((coding, body)) => (headers, [(header::CONTENT_ENCODING, *coding)], body.clone()).into_response(),
            None => (headers, file.plain.clone()).into_response(),
        })
    }
}

impl File {
    fn new(name: &str, plain: Bytes, mut compressed: Vec<(&'static str, Bytes)>) -> Self {
        compressed.retain(|(_, body)| body.len() < plain.len());
        // The large files are named by their hashes, and need not be paged in until somebody asks for them.
        let identity = if has_hash(name) { name.as_bytes() } else { &plain };
        Self { digest: BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(identity)[..12]), plain, compressed }
    }
}

/// A file `NAME.gz` beside `NAME` is its gzip form, as with nginx's `gzip_static`.
fn read_folder(folder: &Path) -> Result<HashMap<String, File>> {
    let mut files = HashMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let is_gzip_form = path.extension().is_some_and(|end| end == "gz") && path.with_extension("").is_file();
        if !path.is_file() || is_gzip_form {
            continue;
        }
        let gzip = path.with_added_extension("gz");
        let compressed = if gzip.is_file() { vec![("gzip", fs::read(gzip)?.into())] } else { Vec::new() };
        let name = entry.file_name().display().to_string();
        let file = File::new(&name, fs::read(path)?.into(), compressed);
        files.insert(name, file);
    }
    ensure!(files.contains_key(INDEX), "it has no {INDEX}");
    Ok(files)
}

/// Allows this origin's files, and by their hashes the scripts that trunk wrote into the index.
fn policy(html: &str) -> Result<HeaderValue> {
    let scripts =
        html.split("<script").skip(1).filter_map(|tag| Some(tag.split_once('>')?.1.split_once("</script>")?.0));
    let hashes: String =
        scripts.map(|script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)))).collect();
    Ok(HeaderValue::try_from(format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'none'; \
         frame-ancestors 'none'"
    ))?)
}

/// trunk writes `name-0123456789abcdef.css` and `name-0123456789abcdef_bg.wasm`, without leading zeros.
fn has_hash(name: &str) -> bool {
    name.split(['-', '_', '.']).any(|part| part.len() >= 12 && part.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn accepts(accept_encoding: &str, coding: &str) -> bool {
    accept_encoding.split(',').any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        name.trim().eq_ignore_ascii_case(coding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
