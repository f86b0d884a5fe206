//! Writes a module's JavaScript and types: `bindgen MODULE.wasm FOLDER NAME`.
//!
//! The official command compiles a web server and a TLS client first. It also publishes its own
//! plumbing, and leaves the module in a file that not every bundler finds.

use std::fs;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        bail!("usage: bindgen MODULE.wasm FOLDER NAME");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let file = |ending: &str| Path::new(folder).join(format!("{name}{ending}"));
    // Users get the module by `export *`, which leaves out a default export.
    let loaders = "export default { initSync, init: __wbg_init };\n";
    replace_ending(&file(".js"), "export { initSync, __wbg_init as default };", loaders)?;
    replace_ending(&file(".d.ts"), "export type InitInput", "")?;

    // The first move waits for the game, so that is worth a few more seconds.
    let effort = if name == "game" { 15 } else { 1 };
    let packed = pack(&fs::read(file("_bg.wasm"))?, effort.try_into()?)?;
    fs::write(file(".packed.js"), format!("export default \"{packed}\";\n"))?;
    fs::write(file(".packed.d.ts"), "declare const packed: string;\nexport default packed;\n")?;
    ["_bg.wasm", "_bg.wasm.d.ts"]
        .into_iter()
        .try_for_each(|ending| Ok(fs::remove_file(file(ending))?))
}

/// Replaces all of a file from `start` on.
fn replace_ending(file: &Path, start: &str, ending: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let (kept, _) = text.split_once(start).with_context(|| format!("{file:?} has no {start:?}"))?;
    Ok(fs::write(file, format!("{kept}{ending}"))?)
}

/// What `js/unpack.js` undoes. Zopfli packs tighter than a web server would.
fn pack(module: &[u8], iteration_count: NonZero<u64>) -> Result<String> {
    let options =
        zopfli::Options { iteration_count, maximum_block_splits: 64, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, module, &mut deflated)?;
    Ok(BASE64_STANDARD.encode(deflated))
}
