//! The crate's modules are layers, and each may use only those before it.

use std::fs;
use std::path::{Path, PathBuf};

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn a_layer_uses_only_the_layers_before_it() {
    let root = fs::read_to_string(source("lib.rs")).unwrap();
    let declared = root.lines().map(|line| line.trim_start_matches("pub "));
    let layers: Vec<_> =
        declared.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let expected = ["knowledge", "habits", "network", "search", "coach", "players", "training"];
    assert_eq!(layers, expected);

    for (height, layer) in layers.iter().enumerate() {
        // A test may have a bot play it to a position.
        for file in files_under(source(layer)).iter().filter(|file| !file.ends_with("tests.rs")) {
            let text = fs::read_to_string(file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split([':', ';', ')']).next().unwrap();
                assert!(
                    layers[..=height].contains(&used),
                    "{} uses crate::{path}, but may name only {:?}",
                    file.display(),
                    &layers[..=height]
                );
            }
        }
    }
}
