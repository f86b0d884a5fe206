//! What a player could do next.
//!
//! A *candidate* is one move that can't be undone, with the drawing and rearranging that it needs:
//! a base moving, a stock card being played, or an unknown card being drawn.

use klondike_rules::{Move, Setup, View};
use klondike_solver::planning::{Play, StepFinder};

use crate::knowledge::{Aim, KnownTable, Pending, stand_in};

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) moves: Vec<Move>,
    /// The same in the planner's terms, where they are known.
    pub(super) plays: Vec<Play>,
    /// If this only begins to send home what can still go, how many cards will then be there.
    pub(super) final_cards_home: Option<u8>,
}

impl Candidate {
    fn of_moves(moves: Vec<Move>) -> Self {
        Self { moves, plays: Vec::new(), final_cards_home: None }
    }
}

/// Every candidate of a game that is still playing. There is at least one.
pub(super) fn all(view: &View) -> Vec<Candidate> {
    let table = KnownTable::new(&with_ordered_stock(view), Aim::Win);
    let (board, mut settling) = (&table.board, Vec::new());
    let mut start = *board.start();
    board.settle(&mut start, table.on_unknown, |play| settling.push(play));
    let order = board.stock_order(&start);
    let reach = table.known_reach(&start, &order);
    let (mut finder, mut steps) = (StepFinder::default(), Vec::new());
    finder.list(board, &start, (&order, reach.slots), |step| steps.push(step));

    let mut candidates: Vec<Candidate> = Vec::new();
    candidates.extend(view.safe_move().map(|mv| Candidate::of_moves(vec![mv])));
    for step in &steps {
        let mut plays = settling.clone();
        finder.plays_of(step, &mut plays);
        let plays = table.bare(plays);
        if candidates.iter().all(|candidate| candidate.plays != plays) {
            let moves = board.write(plays.clone(), true).0;
            candidates.retain(|candidate| candidate.moves != moves);
            candidates.push(Candidate { moves, plays, final_cards_home: None });
        }
    }
    if reach.can_draw_unknown {
        candidates.push(Candidate::of_moves(table.moves(Vec::new(), Pending::Draw)));
    } else if view.safe_move().is_none() {
        finder.finish(board, &start, &mut settling);
        let (moves, end) = board.write(settling, false);
        let cards = end.view().cards_home();
        if cards > view.cards_home() {
            let moves = first_gain(view, &moves).to_vec();
            candidates
                .push(Candidate { final_cards_home: Some(cards), ..Candidate::of_moves(moves) });
        }
    }
    if candidates.is_empty() {
        candidates.extend(view.way_to_progress().map(Candidate::of_moves));
    }
    candidates
}

/// The moves up to the first that leaves more cards home than now, or all of them.
pub(super) fn first_gain<'a>(view: &View, moves: &'a [Move]) -> &'a [Move] {
    let mut position = stand_in(view);
    let gains = |&mv: &Move| {
        position.play(mv).expect("a candidate is legal");
        position.view().cards_home() > view.cards_home()
    };
    moves.iter().position(gains).map_or(moves, |last| &moves[..=last])
}

/// With endless passes, the planner leaves stock cards until they are needed, and reaches past
/// unknown ones. With just one redeal it lists each card as drawing comes to it, and misses none.
fn with_ordered_stock(view: &View) -> View {
    if view.rules().passes().is_some() {
        return view.clone();
    }
    let mut setup = Setup::from(view);
    setup.pass = 1;
    let rules = view.rules().with_passes(Some(2)).expect("two passes are allowed");
    setup.view(rules).expect("the cards are a view's")
}

#[cfg(test)]
mod tests {
    use klondike_rules::{PositionFile, Rules};

    use super::*;

    /// The planner first sends QS home, and must then get JH off the other black queen.
    #[test]
    fn a_move_that_can_be_made_at_once_has_nothing_before_it() {
        let text = "foundations: 4C AD 8H 9S\n1: KS QD JS TH 9C 8D\n2: KC QH JC TD\n\
            4: 7C 6D 5C 4D\n5: KD QC JH TC 9D 8C 7D 6C 5D\n6: KH QS\n7: <??> <??> JD TS 9H";
        let view = text.parse::<PositionFile>().unwrap().view(Rules::default()).unwrap();
        assert!(all(&view).iter().any(|candidate| candidate.moves == ["JD-6".parse().unwrap()]));
    }
}
