//! A deal number is the same cards for ever, in each numbering.

use klondike_rules::{Deal, Deals, Format, Rules};

#[test]
fn every_numbering_matches_its_vectors() {
    let vectors = include_str!("fixtures/numbers.tsv").lines().skip(1);
    assert_eq!(vectors.clone().count(), 20);
    for (name, digits) in vectors.map(|line| line.split_once('\t').unwrap()) {
        let deal: Deal = name.parse().unwrap();
        let written = Format::Digits.write(&deal.position(Rules::default())).unwrap();
        assert_eq!(written.trim_end(), digits, "deal {name}");
        assert_eq!(deal.to_string(), name);
    }
}

#[test]
fn numbers_outside_a_numbering_are_refused() {
    for name in ["-1", "greenfelt:0", "solvitaire:4294967296", "18446744073709551616", "ms:1", ""] {
        assert!(name.parse::<Deal>().is_err(), "{name}");
    }
}

#[test]
fn lists_keep_their_order_and_refuse_doubtful_ranges() {
    let deals: Deals = "3, 4-5 PySol:9-10 1".parse().unwrap();
    assert_eq!(deals.to_string(), "3-5 pysol:9-10 1");
    assert_eq!(deals.iter().collect::<Deals>(), deals);
    for text in ["5-3", "1-1,000", "1-"] {
        assert!(text.parse::<Deals>().is_err(), "{text}");
    }
}
