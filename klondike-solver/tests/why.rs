//! Reasons for a loss, as a caller meets them.

use klondike_rules::{
    Budget, Card, Column, Deal, Fact, Flaw, PositionFile, Rules, Solver, Verdict, WhyLost,
};
use klondike_solver::{FastSolver, why_lost};

#[test]
fn most_lost_deals_have_a_reason() {
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(5_000));
    for (draw, deals) in [(1, 600), (3, 300)] {
        let rules = Rules::default().with_draw(draw).unwrap();
        let lost: Vec<_> = (1..=deals)
            .map(|number| Deal::new(number).position(rules))
            .filter(|position| solver.solve(position, &budget).verdict == Verdict::Unwinnable)
            .collect();
        let explained =
            lost.iter().filter_map(|position| why_lost(position)?.explain(position).ok());
        assert!(10 * explained.count() > 6 * lost.len(), "draw {draw}");
    }
}

fn summary(deal: u64, rules: Rules) -> Option<String> {
    let position = Deal::new(deal).position(rules);
    Some(why_lost(&position)?.explain(&position).unwrap().summary)
}

#[test]
fn a_reason_opens_with_its_gist() {
    for (deal, draw, gist) in [
        (
            33,
            1,
            "9S can never move. It can't go home, as AS lies under it, and it has nowhere to lie, \
             as TD and TH lie under it.",
        ),
        (
            2,
            1,
            "6H and 9C can never move. 6H can't go home, as 4H stays buried, and it has nowhere to \
             lie, as 7C stays buried and 7S lies under it.",
        ),
        (
            100,
            1,
            "9D, 8D, 8H, 7H and 9H are in each other's way. Even if 9D or 9H moves, 8D never gets \
             home.",
        ),
        (
            37,
            3,
            "JH, 3D, 3H and 6 other cards can never move. JH can't go home, as 2H lies under it, \
             and it has nowhere to lie, as QC never reaches a column and QS stays buried.",
        ),
    ] {
        assert_eq!(summary(deal, Rules::default().with_draw(draw).unwrap()).unwrap(), gist);
    }
}

/// The cards that are listed just before each of these words.
fn subjects(text: &str, verbs: &[&str]) -> Vec<Card> {
    let places = verbs.iter().flat_map(|verb| text.match_indices(verb));
    let lists =
        places.map(|(at, _)| text[..at].rsplit([' ', ',']).filter(|it| !matches!(*it, "" | "and")));
    let card = |word: &str| word.parse().ok().filter(|_| word != "as");
    lists.flat_map(|words| words.map_while(card)).collect()
}

#[test]
fn what_a_gist_says_never_happens_does_not_in_play() {
    let mut claims = 0;
    for (deal, draw) in (1..=150).flat_map(|deal| [(deal, 1), (deal, 3)]) {
        let rules = Rules::default().with_draw(draw).unwrap();
        let Some(gist) = summary(deal, rules) else { continue };
        let unplayed = subjects(&gist, &["can never", "never comes up"]);
        let buried = subjects(&gist, &["stays buried", "stay buried", "lies under", "lie under"]);
        let not_home = subjects(&gist, &["never gets"]);
        let in_no_column = subjects(&gist, &["never reach"]);
        claims += unplayed.len() + buried.len() + not_home.len() + in_no_column.len();

        let mut position = Deal::new(deal).position(rules);
        for turn in 0..1_000_usize {
            let moves = position.legal_moves();
            let Some(&mv) = moves.get((turn.pow(2) / 7) % moves.len().max(1)) else { break };
            position.play(mv).unwrap();
            let view = position.view();
            let shows = |card| Column::ALL.iter().any(|&it| view.face_up(it).contains(card));
            assert!(mv.card().is_none_or(|card| !unplayed.contains(&card)), "{deal}: {gist}");
            assert!(!buried.iter().chain(&in_no_column).any(shows), "{deal}: {gist}");
            assert!(!not_home.iter().any(|&card| view.is_home(card)), "{deal}: {gist}");
        }
    }
    assert!(claims > 100, "{claims}");
}

#[test]
fn each_flaw_is_named() {
    let position = Deal::new(1).position(Rules::default());
    let flaw = |cases| WhyLost::new(cases).check(&position).unwrap_err();
    let ace = "AH".parse().unwrap();
    assert_eq!(flaw(vec![]), Flaw::NotTrueNow);
    assert_eq!(flaw(vec![vec![Fact::Home(ace)]]), Flaw::NotTrueNow);
    assert_eq!(flaw(vec![vec![]]), Flaw::AllowsAWin(1));
    assert_eq!(flaw(vec![vec![Fact::Unmoved(ace)]]), Flaw::WayOut(1, ace));
    assert_eq!(flaw(vec![vec![Fact::Unmoved(ace)], vec![]]), Flaw::AllowsAWin(2));
    assert_eq!(flaw(vec![vec![Fact::Unmoved(ace); 1_001]]), Flaw::TooLong);
}

#[test]
fn shrinking_a_reason_ends_although_its_cases_keep_changing_places() {
    let table = "stock: QD 7S 9S KS
        waste: QS JD KD 2S KC 5H 2H
        foundations: 4D AH
        pass: 2
        1: 8D 7C 6D 5S
        2: 5C
        3: 6S
        4: <QH> <7D> 6H
        5: <AS> JC TH
        6: <8H> <TS> <4H> <9C> <9D> KH QC JH TC 9H 8C 7H 6C 5D 4S 3H 2C
        7: <AC> <8S> <TD> <3C> <3S> <4C> JS";
    let position = table.parse::<PositionFile>().unwrap().position(Rules::default()).unwrap();
    assert_eq!(why_lost(&position).unwrap().check(&position), Ok(()));
}
