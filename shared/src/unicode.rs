//! Unicode's larger tables. The page asks the browser, which has them already, and so is 60 kB smaller.

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use tables::*;

#[cfg(not(target_family = "wasm"))]
mod tables {
    use caseless::Caseless;
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn case_fold(text: &str) -> String {
        text.nfd().default_case_fold().nfc().collect()
    }
}

#[cfg(target_family = "wasm")]
mod browser {
    use js_sys::{JsString, RegExp};

    thread_local! {
        static MARK: RegExp = RegExp::new(r"\p{M}", "u");
    }

    pub fn is_combining_mark(c: char) -> bool {
        !c.is_ascii() && MARK.with(|mark| mark.test(c.encode_utf8(&mut [0; 4])))
    }

    pub fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    /// Browsers have no case folding. Going down, up and down again gives the same classes of letters, but for the
    /// dotless ı, and for the final ς that lower-casing puts back.
    pub fn case_fold(text: &str) -> String {
        let fold = |part: &str| String::from(JsString::from(part).to_lower_case().to_upper_case().to_lower_case());
        nfc(&text.split('ı').map(fold).collect::<Vec<_>>().join("ı").replace('ς', "σ"))
    }
}
