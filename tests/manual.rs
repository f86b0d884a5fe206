//! No Rust snippet of the manual escapes the compiler.

use std::fs;

#[test]
fn every_page_with_rust_is_listed_as_a_doctest() {
    let listed = include_str!("../src/lib.rs");
    for part in ["guides", "reference", "internals"] {
        for entry in fs::read_dir(format!("docs/{part}")).unwrap() {
            let page = format!("docs/{part}/{}", entry.unwrap().file_name().display());
            if page.ends_with(".md") && fs::read_to_string(&page).unwrap().contains("```rust") {
                assert!(listed.contains(&page), "add {page} to src/lib.rs");
            }
        }
    }
}

#[test]
fn the_readme_shows_the_quickstart_example() {
    let readme: Vec<&str> = include_str!("../README.md").lines().collect();
    let code: Vec<&str> = include_str!("../examples/quickstart.rs").lines().skip(2).collect();
    assert!(readme.windows(code.len()).any(|lines| lines == code));
}
