//! Fingerprints the engine for the `study` example, and lists the pages that have doctests.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ENGINE: [&str; 5] = [
    "klondike-rules/src",
    "klondike-solver/src",
    "klondike-bot/src",
    "klondike-bot/weights",
    "klondike-stats/src",
];
const PAGES: [&str; 5] =
    ["README.md", "docs/guides", "docs/reference", "docs/internals", "tests/released/snippets"];

fn main() -> io::Result<()> {
    fingerprint_engine()?;
    list_pages()
}

/// A study's folder says which engine wrote its rows. The version alone would not tell: the crates
/// are used from git, and change between releases.
fn fingerprint_engine() -> io::Result<()> {
    let code =
        files(&ENGINE, &["rs", "bin"])?.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?;
    // FNV-1a, which unlike the standard hasher is the same in every Rust. Line ends don't count.
    let hash = code
        .iter()
        .flatten()
        .filter(|&&byte| byte != b'\r')
        .fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    println!("cargo::rustc-env=KLONDIKE_ENGINE=klondike {}+{hash:08x}", env!("CARGO_PKG_VERSION"));
    Ok(())
}

/// Makes each page with a Rust snippet into the docs of a module, which `lib.rs` includes.
fn list_pages() -> io::Result<()> {
    let mut modules = String::new();
    for page in files(&PAGES, &["md"])? {
        if fs::read_to_string(&page)?.contains("```rust") {
            let name = page.to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "_");
            let path = std::path::absolute(page)?;
            modules +=
                &format!("#[doc = include_str!({path:?})] mod {} {{}}\n", name.to_lowercase());
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("pages.rs"), modules)
}

/// The files of these kinds at or under these paths, in order. A change to them reruns this script.
fn files(roots: &[&str], extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    roots.iter().for_each(|root| println!("cargo::rerun-if-changed={root}"));
    let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(roots.iter().map(PathBuf::from)));
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            fs::read_dir(path)?
                .try_for_each(|entry| entry.map(|entry| waiting.push(entry.path())))?;
        } else if extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref())) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
