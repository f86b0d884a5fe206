//! No Rust snippet of the manual escapes the compiler.

#[test]
fn the_readme_shows_the_quickstart_example() {
    let readme: Vec<&str> = include_str!("../README.md").lines().collect();
    let code: Vec<&str> = include_str!("../examples/quickstart.rs").lines().skip(2).collect();
    assert!(readme.windows(code.len()).any(|lines| lines == code));
}
