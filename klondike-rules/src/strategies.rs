//! Proptest strategies, for fuzzing your own player, solver or app.
//!
//! ```
//! use klondike_rules::strategies;
//! use proptest::prelude::*;
//!
//! proptest!(ProptestConfig::with_cases(16), |(position in strategies::position())| {
//!     for mv in position.legal_moves() {
//!         prop_assert!(position.after(&[mv]).is_ok());
//!     }
//! });
//! ```

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::{collection, option};

use crate::deals::Deal;
use crate::game::{Action, Game, Scoring};
use crate::table::{Move, Position, Rules, Status, View};

const LONGEST_GAME: usize = 300;

/// Any rule set with up to 4 passes or no limit. Draws 1 and 3 come up most.
pub fn rules() -> impl Strategy<Value = Rules> {
    let draw = prop_oneof![Just(1), Just(3), 1..=7_u8];
    (draw, option::of(1..=4_u32), any::<[bool; 2]>()).prop_map(
        |(draw, passes, [no_take_back, any_card_fills_gap])| {
            Rules::default()
                .with_take_back(!no_take_back)
                .with_any_card_fills_gap(any_card_fills_gap)
                .with_draw(draw)
                .and_then(|rules| rules.with_passes(passes))
                .expect("both are in range")
        },
    )
}

/// A position that legal moves reach from a deal, under any of [`rules`].
pub fn position() -> impl Strategy<Value = Position> {
    position_under(rules())
}

/// A position that legal moves reach from a deal. Most can still be played on, and they come from
/// every stage of a game. A few are won or lost.
///
/// Pass `Just(rules)` for one rule set. A failure shrinks towards fewer moves.
pub fn position_under(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    opening(rules).prop_map(|(deal, rules, moves)| {
        deal.position(rules).after(&moves).expect("generated moves are legal")
    })
}

/// A game of a numbered deal, under any of [`rules`] and any scoring, at any stage. Some have moves
/// to redo.
pub fn game() -> impl Strategy<Value = Game> {
    let scoring = select(&[Scoring::Standard, Scoring::Timed, Scoring::Vegas]);
    let undos = prop_oneof![3 => Just(0), 1 => 1..5_usize];
    (opening(rules()), scoring, undos).prop_map(|((deal, rules, moves), scoring, undos)| {
        let mut game = Game::from_deal(deal, rules).with_scoring(scoring);
        let plays = moves.into_iter().map(|mv| Action::Play(vec![mv]));
        for action in plays.chain(vec![Action::Undo; undos]) {
            game.act(action).expect("generated moves are legal");
        }
        game
    })
}

/// A deal and the first moves of a game of it.
///
/// Most games stall early. So a few deals are played out, and the one that gets furthest is cut
/// short at a random move.
fn opening(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = (Deal, Rules, Vec<Move>)> {
    let whims = collection::vec(option::weighted(0.1, any::<Index>()), LONGEST_GAME);
    let cut = prop_oneof![9 => any::<Index>().prop_map(Some), 1 => Just(None)];
    (cut, rules, collection::vec(any::<u64>(), 1..=8), whims).prop_map(
        |(cut, rules, numbers, whims)| {
            let deals = numbers.into_iter().map(Deal::new);
            let games = deals.map(|deal| (deal, play_out(deal.position(rules), &whims)));
            let furthest = games.max_by_key(|(_, (_, end))| end.view().cards_home());
            let (deal, (mut moves, _)) = furthest.expect("there is a deal");
            moves.truncate(cut.map_or(usize::MAX, |cut| cut.index(moves.len().max(1))));
            (deal, rules, moves)
        },
    )
}

/// Plays until the game is over or has stalled. Random play alone would never reach an endgame, so
/// the moves are sensible but for the whims.
fn play_out(mut position: Position, whims: &[Option<Index>]) -> (Vec<Move>, Position) {
    let (mut played, mut idle_redeals) = (Vec::new(), 0);
    for whim in whims {
        let (view, moves) = (position.view(), position.legal_moves());
        let sensible = moves.iter().max_by_key(|&&mv| sense(view, mv));
        let Some(&sensible) = sensible.filter(|_| idle_redeals < 2) else { break };
        if sense(view, sensible) == 0 && view.status() != Status::Playing {
            break;
        }
        let mv = whim.map_or(sensible, |whim| *whim.get(&moves));
        let gains = sense(view, mv) > sense(view, Move::Draw);
        idle_redeals = if gains { 0 } else { idle_redeals + u8::from(mv == Move::Redeal) };
        position.play(mv).expect("a generated move is legal");
        played.push(mv);
    }
    (played, position)
}

fn sense(view: &View, mv: Move) -> u8 {
    match mv {
        Move::Home(_) => 4,
        _ if view.turns_a_card_up(mv) => 3,
        Move::ToColumn(card, _) if view.waste_top() == Some(card) => 2,
        Move::Draw | Move::Redeal => 1,
        Move::ToColumn(..) => 0,
    }
}
