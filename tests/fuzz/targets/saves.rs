//! Whatever loads, from JSON or from a binary format, comes back unchanged from both.

#![no_main]

use std::fmt::Debug;

use klondike_rules::{Game, Statistics, View};
use serde::Serialize;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load::<Game>(bytes);
    load::<Statistics>(bytes);
    load::<View>(bytes);
});

fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    let loaded = [serde_json::from_slice::<T>(bytes).ok(), postcard::from_bytes(bytes).ok()];
    for value in loaded.into_iter().flatten() {
        let json = serde_json::to_vec(&value).unwrap();
        assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
        let binary = postcard::to_allocvec(&value).unwrap();
        assert_eq!(postcard::from_bytes(&binary), Ok(value));
    }
}
