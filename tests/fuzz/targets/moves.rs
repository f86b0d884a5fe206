//! Lists of moves, and lists of deals, which are typed beside them.

#![no_main]

use klondike_rules::{Deal, Deals, Move, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    moves(text);
    deals(text);
});

fn moves(text: &str) {
    let entries = match Move::parse_list_with_cards(text) {
        Ok(entries) => entries,
        Err(error) => {
            assert!(!error.to_string().contains('\n'), "{error:?}");
            return assert!(Move::parse_list(text).is_err());
        }
    };
    let mut written = String::new();
    for (mv, cards) in &entries {
        written += &format!("{mv} ");
        written.extend(cards.iter().map(|card| format!("{card} ")));
    }
    assert_eq!(Move::parse_list_with_cards(&written).as_ref(), Ok(&entries));

    let bare_moves = entries.iter().map(|(mv, cards)| cards.is_empty().then_some(*mv)).collect();
    assert_eq!(Move::parse_list(text).ok(), bare_moves);
}

fn deals(text: &str) {
    if let Ok(deal) = text.parse::<Deal>() {
        assert_eq!(deal.to_string().parse(), Ok(deal));
        assert_eq!(deal.position(Rules::default()).stock().len(), 24);
    }
    if let Ok(deals) = text.parse::<Deals>() {
        assert_eq!(deals.to_string().parse().as_ref(), Ok(&deals));
        assert!(deals.iter().take(9).eq((0..9).map_while(|index| deals.get(index))));
        let union = Deals::union([&deals]);
        assert_eq!(Deals::union([&union, &deals]), union);
    }
}
