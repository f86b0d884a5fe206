//! What lies on the table.

use klondike_rules::{self as lib, Card, Column, Suit, View};
use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::notation::Pile;

type Piles = Vec<(Pile, Vec<Option<Card>>)>;

fn by_name<S: Serializer>(piles: &Piles, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(piles.iter().map(|(pile, cards)| (pile, cards)))
}

/// What a screen draws.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Each pile from its deepest card, with `null` for a card that is face down.
    #[tsify(type = "Record<Pile, (Card | null)[]>")]
    #[serde(serialize_with = "by_name")]
    piles: Piles,
    /// How many of the waste's top cards to spread out.
    fan: usize,
    /// How many cards a draw turns, which is the most that are ever spread out.
    draw: u8,
    /// Whether the waste can be turned over now to make the stock.
    can_redeal: bool,
}

impl From<&View> for Table {
    fn from(view: &View) -> Self {
        let talon = [
            (lib::Pile::Stock, vec![None; view.stock().len()]),
            (lib::Pile::Waste, view.waste().to_vec()),
        ];
        let foundations = Suit::ALL.map(|suit| {
            let home = Card::all().filter(|&card| card.suit() == suit && view.is_home(card));
            (lib::Pile::Foundation(suit), home.map(Some).collect())
        });
        let columns = Column::ALL.map(|column| {
            let face_down = view.face_down(column).iter().map(|_| None);
            let face_up = view.face_up(column).iter().copied().map(Some);
            (lib::Pile::Column(column), face_down.chain(face_up).collect())
        });
        let piles = talon.into_iter().chain(foundations).chain(columns);
        Self {
            piles: piles.map(|(pile, cards)| (pile.into(), cards)).collect(),
            fan: view.waste_fan().len(),
            draw: view.rules().draw(),
            can_redeal: view.check(lib::Move::Redeal).is_ok(),
        }
    }
}
