//! Whatever loads, from JSON or from a binary format, comes back unchanged from both.

#![no_main]

use std::fmt::Debug;

use klondike_rules::{Action, Game, Profile, Statistics, View};
use serde::Serialize;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load::<Game>(bytes);
    load::<Statistics>(bytes);
    load::<View>(bytes);
    load::<Profile>(bytes).into_iter().for_each(play_on);
});

/// No times or figures, however odd, make a profile panic or lose a game.
fn play_on(mut profile: Profile) {
    let (backup, games) = (profile.clone(), profile.summary(|_| true).games);
    profile.restart(0);
    profile.act(Action::Redo, 0).unwrap();
    profile.reset_bankroll();
    profile.resume(0);
    profile.reset_statistics();
    profile.import(&backup);
    assert!(profile.summary(|_| true).games >= games);
}

fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Vec<T> {
    let loaded = [serde_json::from_slice::<T>(bytes).ok(), postcard::from_bytes(bytes).ok()];
    let loaded = Vec::from_iter(loaded.into_iter().flatten());
    for value in &loaded {
        let json = serde_json::to_vec(&value).unwrap();
        assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
        let binary = postcard::to_allocvec(&value).unwrap();
        assert_eq!(postcard::from_bytes(&binary).as_ref(), Ok(value));
    }
    loaded
}
