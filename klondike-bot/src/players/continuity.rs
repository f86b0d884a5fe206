//! Whether a game has gone on as a bot expected, so that what it remembers still holds.

use klondike_rules::{Card, Column, Move, Pile, Suit, View};

/// Whether `after` is what a legal move makes of `before`, whichever cards it showed.
///
/// It is asked at every move of every bot, so it compares piles and plays nothing out.
pub(super) fn follows(before: &View, mv: Move, after: &View) -> bool {
    let (waste, stock) = (before.waste().len(), before.stock().len());
    let from_waste = mv.card().is_some() && mv.card() == before.waste_top();
    let (waste_after, pass_after) = match mv {
        Move::Draw => (waste + stock.min(before.rules().draw().into()), before.pass()),
        Move::Redeal => (0, before.pass().saturating_add(1)),
        _ => (waste - usize::from(from_waste), before.pass()),
    };
    let kept = before.waste()[..waste - usize::from(from_waste)].iter().chain(before.stock());
    before.rules() == after.rules()
        && (after.waste().len(), after.pass()) == (waste_after, pass_after)
        && after.stock().len() + waste_after + usize::from(from_waste) == waste + stock
        && kept.zip(after.waste().iter().chain(after.stock())).all(|(&was, &is)| agrees(was, is))
        && Column::ALL.into_iter().all(|column| column_follows(before, mv, after, column))
        && Suit::ALL.into_iter().all(|suit| foundation_follows(before, mv, after, suit))
}

fn agrees(was: Option<Card>, is: Option<Card>) -> bool {
    was.is_none() || was == is
}

fn column_follows(before: &View, mv: Move, after: &View, column: Column) -> bool {
    let (run, run_after) = (before.face_up(column), after.face_up(column));
    let same_under = before.face_down(column) == after.face_down(column);
    let Some(card) = mv.card() else { return same_under && run == run_after };
    match (run.iter().position(|&other| other == card), before.face_down(column)) {
        (Some(0), [under @ .., turned]) => {
            under == after.face_down(column)
                && matches!(run_after, [top] if agrees(*turned, Some(*top)))
        }
        (Some(place), _) => same_under && run[..place] == *run_after,
        (None, _) if mv.destination() == Pile::Column(column) => {
            same_under && run_after.strip_prefix(run) == Some(&before.pick_up(card))
        }
        (None, _) => same_under && run == run_after,
    }
}

fn foundation_follows(before: &View, mv: Move, after: &View, suit: Suit) -> bool {
    let height = |view: &View| view.foundation(suit).map_or(0, |top| top.rank().number());
    match mv {
        Move::Home(card) if card.suit() == suit => height(after) == height(before) + 1,
        Move::ToColumn(card, _) if before.foundation(suit) == Some(card) => {
            height(after) + 1 == height(before)
        }
        _ => height(after) == height(before),
    }
}

#[cfg(test)]
mod tests {
    use klondike_rules::{Deal, Rules};

    use super::*;
    use crate::knowledge::SeededRng;

    #[test]
    fn a_view_follows_from_its_own_move_and_from_no_other() {
        let mut rng = SeededRng::new(0);
        for number in 1..=40 {
            let rules = Rules::default().with_draw(1 + number as u8 % 3).unwrap();
            let mut position =
                Deal::new(number).position(rules.with_any_card_fills_gap(number % 2 == 0));
            for _ in 0..200 {
                let moves = position.legal_moves();
                for &made in &moves {
                    let next = position.after(&[made]).unwrap();
                    for &meant in &moves {
                        assert_eq!(follows(position.view(), meant, next.view()), meant == made);
                    }
                    assert!(!follows(position.view(), made, position.view()));
                }
                let Some(&mv) = moves.get(rng.below(moves.len())) else { break };
                position.play(mv).unwrap();
            }
        }
    }
}
