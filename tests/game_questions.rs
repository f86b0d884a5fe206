//! Which moves keep the win, and where a game was lost.

use klondike_rules::{
    Budget, Deal, Limit, Move, Position, PositionFile, Review, Rules, Solution, Solver, Verdict,
};
use klondike_solver::PlainSolver;

/// With one pass and no take-backs, drawing past the jack of hearts buries it for good.
fn trap() -> Position {
    let text = "foundations: KC JD TH KS\n stock: JH QH KH\n 1: QD\n 2: KD";
    let file: PositionFile = text.parse().unwrap();
    file.position(Rules::VEGAS_DRAW_1.with_take_back(false)).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    Move::parse_list(text).unwrap()
}

fn review(position: &Position, line: &str) -> Review {
    position.review(&moves(line), &mut PlainSolver::default(), &Budget::default()).unwrap()
}

/// The plain solver, but blind where this many cards are home, and counting what it spends.
#[derive(Default)]
struct Flawed {
    blind_at: Option<u8>,
    spent: u64,
}

impl Solver for Flawed {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        if self.blind_at == Some(position.view().cards_home()) {
            return Solution::new(Verdict::Undecided(Limit::Memory), &budget.start());
        }
        let solution = PlainSolver::default().solve(position, budget);
        self.spent += solution.positions;
        solution
    }
}

#[test]
fn each_move_gets_its_own_verdict() {
    let position = trap().after(&moves("draw")).unwrap();
    let verdicts = position.judge_moves(&mut PlainSolver::default(), &Budget::default());
    assert!(verdicts.iter().map(|&(mv, _)| mv).eq(position.legal_moves()));
    for (mv, verdict) in verdicts {
        assert_eq!(verdict == Verdict::Unwinnable, mv == Move::Draw, "{mv}");
        if let Verdict::Winnable(line) = verdict {
            assert!(position.after(&[mv]).unwrap().after(&line).unwrap().is_won());
        }
    }
}

#[test]
fn a_review_finds_the_losing_move_and_a_line_that_saves_it() {
    let line = "KD-3 draw draw QD-F draw KD-F";
    let Review::Lost { index: 2, mv: Move::Draw, instead } = review(&trap(), line) else {
        panic!("{:?}", review(&trap(), line));
    };
    assert!(trap().after(&moves(line)[..2]).unwrap().after(&instead).unwrap().is_won());
}

#[test]
fn a_review_knows_when_no_move_was_to_blame() {
    assert!(matches!(review(&trap(), "draw JH-F"), Review::StillWinnable(_)));
    let lost = trap().after(&moves("draw draw")).unwrap();
    assert_eq!(review(&lost, "QD-F KD-F"), Review::NeverWinnable);
    assert_eq!(review(&lost, ""), Review::NeverWinnable);
}

#[test]
fn a_review_names_the_first_illegal_move() {
    let error = trap().review(&moves("draw KD-F"), &mut Flawed::default(), &Budget::default());
    let message = "move 2 (KD-F) is illegal: KD is not next on its foundation";
    assert_eq!(error.unwrap_err().to_string(), message);
}

#[test]
fn an_undecided_review_keeps_what_it_proved() {
    let mut solver = Flawed { blind_at: Some(48), spent: 0 };
    let review = trap().review(&moves("QD-F draw draw KD-F"), &mut solver, &Budget::default());
    let proved =
        Review::Undecided { limit: Limit::Memory, winnable_after: Some(0), lost_after: Some(4) };
    assert_eq!(review, Ok(proved));
}

#[test]
fn each_review_has_its_own_sentence() {
    let lost = review(&trap(), "KD-3 draw draw");
    assert_eq!(lost.to_string(), "With every card known, the game was lost at move 3 (draw).");
    assert!(lost.sentence(|_| "a draw".into()).ends_with("at move 3 (a draw)."));
    let undecided =
        |lost_after| Review::Undecided { limit: Limit::Time, winnable_after: None, lost_after };
    for (review, words) in [
        (Review::StillWinnable(Vec::new()), "was won"),
        (review(&trap(), "draw"), "the game can still be won"),
        (Review::NeverWinnable, "could never have been won"),
        (undecided(Some(4)), "can no longer be won"),
        (undecided(None), "could not tell whether"),
    ] {
        assert!(review.to_string().contains(words), "{review}");
    }
}

#[test]
fn one_budget_pays_for_a_whole_question() {
    let (deal, budget) =
        (Deal::new(1).position(Rules::default()), Budget::default().with_positions(40));
    let undecided = Verdict::Undecided(Limit::Positions);
    let mut solver = Flawed::default();
    assert!(
        deal.judge_moves(&mut solver, &budget).iter().all(|(_, verdict)| *verdict == undecided)
    );
    assert_eq!(solver.spent, 40);

    let mut solver = Flawed::default();
    let review = deal.review(&moves("draw draw draw"), &mut solver, &budget);
    assert!(matches!(review, Ok(Review::Undecided { limit: Limit::Positions, .. })));
    assert_eq!(solver.spent, 40);
}
