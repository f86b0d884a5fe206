//! Owns the examples, and runs the Rust snippets of the manual and of the release as doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
