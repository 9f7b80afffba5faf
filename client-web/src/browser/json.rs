//! Reading JSON.

use serde::{Deserialize, de::DeserializeOwned};

/// serde compiles a type's reader once for each kind of input. A socket's frames are tagged, so their parts are read
/// from serde's buffer; wrapped in a tag, everything else shares those readers, and the page is much smaller.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    #[derive(Deserialize)]
    #[serde(tag = "t")]
    enum Tagged<T> {
        T { v: T },
    }
    serde_json::from_str(&format!(r#"{{"t":"T","v":{text}}}"#)).ok().map(|Tagged::T { v }| v)
}
