#![no_main]

use klondike_rules::Format;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|text: &str| -> Corpus { klondike_fuzz::read(Format::Kpat, text) });
