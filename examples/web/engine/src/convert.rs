//! Values crossing to and from JavaScript. A bad one becomes an exception that says why.
//!
//! No call takes a Rust number or string, since JavaScript would coerce anything at all into one.

use js_sys::{Array, JsString, Number, Object, Reflect};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(crate) type Result<T> = std::result::Result<T, JsError>;

/// No argument of ours is nested deeper, and one that holds itself must not overflow the stack.
const DEEPEST: usize = 8;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn to_text(value: &JsValue) -> String;

    /// Such as `[object Map]`.
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn kind_of(value: &JsValue) -> String;
}

/// Unlike `Ts::to_rust`, this refuses whatever JSON would change, such as `NaN` into `null`.
pub(crate) fn read<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    Ok(serde_json::from_value(plain_data(&value.into(), "an argument", 0)?)?)
}

/// Serde would also take an array for an object, and fill its fields in order.
pub(crate) fn read_options<T: Tsify + DeserializeOwned>(options: Ts<T>) -> Result<T> {
    match plain_data(&options.into(), "an argument", 0)? {
        Value::Array(_) => Err(JsError::new("expected options, not an array")),
        options => Ok(serde_json::from_value(options)?),
    }
}

pub(crate) fn read_or_default<T>(options: Option<Ts<T>>) -> Result<T>
where
    T: Tsify + DeserializeOwned + Default,
{
    options.map_or_else(|| Ok(T::default()), read_options)
}

pub(crate) fn read_number<T: DeserializeOwned>(number: &Number, name: &str) -> Result<T> {
    serde_json::from_value(plain_data(number, name, 0)?)
        .map_err(|error| JsError::new(&format!("{name}: {error}")))
}

pub(crate) fn read_text(text: &JsString) -> Result<String> {
    text.as_string().ok_or_else(|| JsError::new("expected a string"))
}

pub(crate) fn write<T: Tsify + serde::Serialize>(value: T) -> Result<Ts<T>> {
    Ok(value.into_ts()?)
}

fn plain_data(value: &JsValue, name: &str, depth: usize) -> Result<Value> {
    let refusal = |fault: &str| JsError::new(&format!("{name} {fault}"));
    let inner = |key: &JsValue| Reflect::get(value, key).map_err(|_| refusal("cannot be read"));
    if value.is_undefined() {
        Err(refusal("is missing"))
    } else if value.is_null() {
        Ok(Value::Null)
    } else if let Some(flag) = value.as_bool() {
        Ok(flag.into())
    } else if let Some(text) = value.as_string() {
        Ok(text.into())
    } else if value.as_f64().is_some() || value.is_bigint() {
        let digits = to_text(value);
        digits.parse().map(Value::Number).map_err(|_| refusal(&format!("cannot be {digits}")))
    } else if depth == DEEPEST {
        Err(refusal("is nested too deeply"))
    } else if let Some(items) = value.dyn_ref::<Array>() {
        (0..items.length())
            .map(|index| plain_data(&inner(&index.into())?, name, depth + 1))
            .collect()
    } else if kind_of(value) == "[object Object]" {
        let mut fields = serde_json::Map::new();
        for key in Object::keys(value.unchecked_ref::<Object>()) {
            let (field, key) = (inner(&key)?, to_text(&key));
            if !field.is_undefined() {
                let field = plain_data(&field, &key, depth + 1)?;
                fields.insert(key, field);
            }
        }
        Ok(fields.into())
    } else {
        Err(refusal("is not plain data"))
    }
}
