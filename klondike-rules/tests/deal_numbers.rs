//! A deal number is the same cards for ever, in each numbering.

use klondike_rules::{Deal, Deals, Format, Rules};

#[test]
fn every_numbering_matches_its_vectors() {
    let files = [include_str!("fixtures/numbers.tsv"), include_str!("fixtures/microsoft.tsv")];
    let vectors = files.iter().flat_map(|file| file.lines().skip(1));
    assert_eq!(vectors.clone().count(), 26);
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
fn microsofts_numbers_end_below_52_factorial_and_make_ranges() {
    let last = "80658175170943878571660636856403766975289505440883277823999999999999";
    let beyond = "80658175170943878571660636856403766975289505440883277824000000000000";
    for number in [beyond, &"9".repeat(78), &"9".repeat(1000)] {
        let error = format!("microsoft:{number}").parse::<Deal>().unwrap_err().to_string();
        assert!(error.ends_with(&format!("from 0 to {last}")), "{error}");
    }
    let across_128_bits = format!("microsoft:{}-{}7", u128::MAX, u128::MAX / 10);
    let deals: Deals = across_128_bits.parse().unwrap();
    assert_eq!((deals.len(), deals.iter().count(), deals.to_string()), (3, 3, across_128_bits));
    let all: Deals = format!("microsoft:0-{last}").parse().unwrap();
    assert_eq!((all.len(), all.get(1)), (u64::MAX, "microsoft:1".parse().ok()));
    assert_eq!(Deals::union([&deals, &all]), all);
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

#[test]
fn a_number_is_read_as_its_program_shows_it() {
    for (pasted, name) in [
        ("Deal 17", "17"),
        ("#17", "17"),
        ("deal # 17", "17"),
        ("Deal: greenfelt:815", "greenfelt:815"),
        ("Microsoft: 007", "microsoft:7"),
        ("pysol:#24", "pysol:24"),
        ("pysol:#ms24", "pysol:24"),
        ("pysol: # 00024", "pysol:24"),
        ("https://greenfelt.net/klondike?game=815", "greenfelt:815"),
        ("www.GreenFelt.net/klondike/?from=a-friend&game=815#top", "greenfelt:815"),
    ] {
        assert_eq!(pasted.parse::<Deal>().unwrap().to_string(), name);
        assert_eq!(
            format!("5 {pasted} 9").parse::<Deals>().unwrap().to_string(),
            format!("5 {name} 9")
        );
    }
}

#[test]
fn a_number_or_link_that_means_another_game_is_refused() {
    for (pasted, cause) in [
        ("pysol:#ms32000", "from 1 to 31999"),
        ("ms24", "write pysol:ms24 for PySolFC's"),
        ("# 00024", "write pysol:#00024 for PySolFC's, or only digits for ours"),
        ("https://greenfelt.net/klondike3?game=815", "at draw 3: give the deal as greenfelt:815"),
        ("https://greenfelt.net/freecell?game=815", "nor a link like"),
        ("https://greenfelt.net/klondike", "nor a link like"),
    ] {
        let error = pasted.parse::<Deals>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_union_is_sorted_and_has_no_deal_twice() {
    let lists = ["solvitaire:3-9 20-30 5 1-8", "9 22-25 18446744073709551615 solvitaire:0-4"];
    let union = Deals::union(&lists.map(|list| list.parse().unwrap()));
    assert_eq!(union.to_string(), "1-9 20-30 18446744073709551615 solvitaire:0-9");
    assert_eq!(union.ranges().next(), Some(Deal::new(1)..=Deal::new(9)));
}
