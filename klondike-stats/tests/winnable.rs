//! Winnable deals: from a seed, of a grade, and of a day.

use klondike_bot::{Advisor, Bot, Skill};
use klondike_rules::{Budget, Deal, Game, GameRecord, Limit, Rules};
use klondike_solver::FastSolver;
use klondike_stats::{FindError, Grade, Grader, WinnableDeal, WinnableDeals, checked};

fn priority() -> Bot {
    Bot::new(Skill::Priority)
}

fn first(count: usize, search: WinnableDeals) -> Vec<WinnableDeal> {
    search.find(FastSolver::default).take(count).map(Result::unwrap).collect()
}

#[test]
fn winnable_deals_depend_on_the_seed_alone() {
    let search = |seed| WinnableDeals::new(Rules::default()).with_seed(seed);
    let found = first(30, search(1));
    assert_eq!(found, first(30, search(1).with_threads(3.try_into().unwrap())));
    assert_eq!(search(1).first(FastSolver::default()).as_ref(), Ok(&found[0]));
    assert_ne!(found[0], first(1, search(2))[0]);
    for WinnableDeal { deal, moves, .. } in found {
        assert!(deal.position(Rules::default()).after(&moves).unwrap().is_won());
    }
}

#[test]
fn only_the_wanted_grade_is_found() {
    for (grade, is_won) in [(Grade::Easy, true), (Grade::VeryHard, false)] {
        let search = WinnableDeals::new(Rules::default());
        let search = search.with_grader(Grader::new(|_| priority()), Some(grade));
        let found = first(5, search.clone());
        assert_eq!(found.len(), 5);
        assert_eq!(search.first(FastSolver::default()).as_ref(), Ok(&found[0]));
        for WinnableDeal { deal, .. } in found {
            let game = checked::play(priority(), &deal.position(Rules::default())).unwrap();
            assert_eq!(game.end.is_won(), is_won);
        }
    }
}

#[test]
fn the_hints_win_every_easy_deal() {
    let (rules, grader) = (Rules::default().with_draw(3).unwrap(), Grader::new(Bot::for_grading));
    let deals = first(25, WinnableDeals::new(rules).with_seed(1).with_grader(grader, None));
    let ratings = deals.iter().map(|found| (found.deal, found.rating.unwrap()));
    let mut grades = Vec::new();
    for (deal, rating) in ratings.filter(|(_, rating)| rating.wins >= 27) {
        let mut position = deal.position(rules);
        while let Some(hint) = Advisor::default().advise(position.view()).best() {
            position = position.after(hint.moves()).unwrap();
        }
        assert_eq!(rating.grade(), if position.is_won() { Grade::Easy } else { Grade::Medium });
        grades.push(rating.grade());
    }
    assert!(grades.contains(&Grade::Easy) && grades.contains(&Grade::Medium), "{grades:?}");
}

#[test]
fn a_search_among_lost_deals_says_that_it_found_none() {
    let search = WinnableDeals::new(Rules::default()).with_deals(2..=2);
    assert_eq!(search.first(FastSolver::default()), Err(FindError::NoneFound));
}

fn daily(date: (u32, u32, u32), rules: Rules, budget: &Budget) -> Result<Deal, FindError> {
    let found = WinnableDeal::of_the_day(date, rules, FastSolver::default(), budget)?;
    assert!(found.deal.position(rules).after(&found.moves).unwrap().is_won());
    // The record knows a daily deal by its number alone.
    let first_of_january = (u64::from(date.0) - 1970) * 31_557_600_000;
    let dealt_at = first_of_january + 366 * 86_400_000;
    assert_eq!(GameRecord::new(dealt_at, &Game::from_deal(found.deal, rules)).day(), Some(date));
    Ok(found.deal)
}

/// Players share these, so they can never change.
#[test]
fn a_date_has_the_same_winnable_deal_for_ever() {
    let usual = Rules::default();
    for (rules, numbers) in [
        (usual, [120261229, 20270101, 20280229]),
        (usual.with_draw(3).unwrap(), [120261229, 20270101, 20280229]),
        (Rules::VEGAS_DRAW_1, [220261229, 420270101, 120280229]),
        (Rules::VEGAS_DRAW_3, [120261229, 20270101, 20280229]),
        (usual.with_draw(7).unwrap().with_take_back(false), [820261229, 220270101, 20280229]),
    ] {
        let dates = [(2026, 12, 29), (2027, 1, 1), (2028, 2, 29)];
        let deals = dates.map(|date| daily(date, rules, &Budget::default()).unwrap());
        assert_eq!(deals, numbers.map(Deal::new), "{rules}");
    }
}

#[test]
fn a_smaller_budget_never_gives_another_days_deal() {
    let (date, rules) = ((2027, 1, 1), Rules::VEGAS_DRAW_1);
    let right = daily(date, rules, &Budget::default()).unwrap();
    let with = |positions| daily(date, rules, &Budget::default().with_positions(positions));
    assert!(matches!(with(0), Err(FindError::Undecided(_, Limit::Positions))));
    for answer in (0..24).map(|power| with(1 << power)) {
        assert!(answer == Ok(right) || matches!(answer, Err(FindError::Undecided(..))));
    }
    assert_eq!(daily((2027, 2, 29), rules, &Budget::default()), Err(FindError::NoSuchDay));
}

#[cfg(feature = "serde")]
#[test]
fn a_graded_deal_is_sent_as_json() {
    let search =
        WinnableDeals::new(Rules::default()).with_grader(Grader::new(|_| priority()), None);
    let found = search.first(FastSolver::default()).unwrap();
    let json = serde_json::to_value(&found).unwrap();
    assert!(json["deal"] == "1" && json["moves"][0].is_string() && json["rating"]["games"] == 30);
    assert_eq!(serde_json::from_value::<WinnableDeal>(json).unwrap(), found);
    for grade in Grade::ALL {
        assert_eq!(serde_json::to_value(grade).unwrap(), grade.to_string());
    }
}
