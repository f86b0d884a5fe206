//! Owns the examples and benchmarks, and compiles the Rust snippets of the manual.
