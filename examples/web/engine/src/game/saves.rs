//! The library's stored formats, as JSON.

use js_sys::JsString;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read_text};

/// A save that is sound but too new throws an `Error` whose `name` is `"LaterVersion"`.
pub(super) fn load<T: DeserializeOwned>(save: &JsString) -> std::result::Result<T, JsValue> {
    serde_json::from_str(&read_text(save)?).map_err(|cause| {
        let error = js_sys::Error::new(&cause.to_string());
        if klondike_rules::is_later_version(&cause) {
            error.set_name("LaterVersion");
        }
        error.into()
    })
}

pub(super) fn save(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}
