//! Studies in memory.

mod common;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use klondike_bot::{Bot, Skill};
use klondike_rules::{
    Budget, Deal, Deals, Move, Player, Position, Rules, Solution, Solver, Verdict, View,
};
use klondike_solver::FastSolver;
use klondike_stats::checked::{self, Foul};
use klondike_stats::{Confidence, Study, StudyError, WinnableDeals, wilson};

use common::{OnePass, Pessimist};

fn priority() -> Bot {
    Bot::new(Skill::Priority)
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn cards_home(player: impl Player, number: u64, rules: Rules) -> u8 {
    checked::play(player, &Deal::new(number).position(rules)).unwrap().end.view().cards_home()
}

#[test]
fn the_thread_count_changes_nothing() {
    let study = Study::new(Rules::default())
        .with_player("priority", 1..=500, priority)
        .with_player("random", 400..=600, || Bot::new(Skill::Random))
        .with_solver("fast", 1..=200, FastSolver::default)
        .with_max_positions(Some(200));
    let [one, five] = [1, 5].map(|n| study.clone().with_threads(threads(n)).run().unwrap());
    assert_eq!(one.to_json(), five.to_json());
    assert_eq!(one.to_string(), five.to_string());
}

#[test]
fn the_undecided_count_both_ways() {
    let study = Study::new(Rules::default()).with_solver("pessimist", 1..=200, || Pessimist);
    let report = study.with_max_positions(Some(6)).run().unwrap();
    let is_hard = |&n: &u64| Deal::new(n).position(Rules::default()).stock()[0].rank().number() > 6;
    let undecided = (1..=200).filter(is_hard).count() as u64;

    assert_eq!(report.count("pessimist").unwrap().undecided, undecided);
    let rate = report.win_rate("pessimist").unwrap();
    assert_eq!((rate.observed.low, rate.observed.high), (0.0, undecided as f64 / 200.0));
    assert_eq!(rate.interval.high, wilson(undecided, 200, Confidence::default()).unwrap().high);
}

#[test]
fn a_difference_rests_on_the_shared_deals_alone() {
    let report = Study::new(Rules::default())
        .with_player("priority", 1..=200, priority)
        .with_solver("pessimist", 101..=300, || Pessimist)
        .with_max_positions(Some(0))
        .run()
        .unwrap();
    let wins = (101..=200).filter(|&n| cards_home(priority(), n, Rules::default()) == 52).count();

    let lead = report.difference("priority", "pessimist").unwrap();
    assert_eq!(lead.deals, 100);
    assert_eq!(lead.observed.high, wins as f64 / 100.0);
    assert_eq!(lead.observed.low, (wins as f64 - 100.0) / 100.0);
    assert_eq!(
        report.difference("pessimist", "priority").unwrap().interval.low,
        -lead.interval.high
    );
    assert_eq!(report.difference("priority", "nobody"), None);
}

#[test]
fn vegas_scores_count_the_unproved_both_ways() {
    let rules = Rules::VEGAS_DRAW_1;
    let study = Study::new(rules).with_player("one pass", 1..=100, || OnePass).with_solver(
        "pessimist",
        1..=100,
        || Pessimist,
    );
    let cards: f64 = (1..=100).map(|n| f64::from(cards_home(OnePass, n, rules))).sum();

    assert_eq!(study.run().unwrap().vegas_score("pessimist"), None);
    let report = study.with_most_cards(true).run().unwrap();
    assert!(
        (report.vegas_score("one pass").unwrap().observed.low - (cards / 20.0 - 52.0)).abs() < 1e-9
    );
    let unproved = report.vegas_score("pessimist").unwrap().observed;
    assert_eq!((unproved.low, unproved.high), (-52.0, 203.0));
}

#[test]
fn a_repeated_deal_counts_once() {
    let deals: Deals = "5-20 1-10 7".parse().unwrap();
    let report = Study::new(Rules::default()).with_player("a", deals, || OnePass).run().unwrap();
    assert_eq!(report.count("a").unwrap().deals(), 20);
}

#[test]
fn published_figures_appear_only_under_their_own_rules() {
    let text = |rules| {
        let study = Study::new(rules).with_player("ours", 1..=5, priority);
        study
            .with_published_priority("ours")
            .with_solver("any", 6..=9, || Pessimist)
            .run()
            .unwrap()
            .to_string()
    };
    let usual = Rules::default();
    assert!(
        ["42.3% ±", "90.454% ± 0.090 (Dang", "solitairex", "68.9%"]
            .iter()
            .all(|figure| text(usual).contains(figure))
    );
    let strict = text(usual.with_draw(5).unwrap().with_take_back(false));
    assert!(strict.contains("52.638%") && !strict.contains("people"));
    assert!(!strict.contains("best bot") && text(usual.with_draw(3).unwrap()).contains("47.58%"));
    let vegas = text(Rules::VEGAS_DRAW_1);
    assert!(!vegas.contains(" ± ") && vegas.contains("4.7% (Turnbull)") && vegas.contains("-2.97"));
}

#[test]
fn a_name_alone_earns_no_published_figure() {
    let study = Study::new(Rules::default()).with_player("priority", 1..=5, || OnePass);
    let report = study.run().unwrap();
    assert!(!["42.3", "126 and", "44.5"].iter().any(|figure| report.to_string().contains(figure)));
    assert!(!report.to_json().contains("0.423"));
    assert!(study.with_published_priority("priority").run().unwrap().to_json().contains("0.423"));
}

#[test]
fn the_answer_is_one_sentence_about_the_best_of_each_kind() {
    let study = Study::new(Rules::default())
        .with_player("one pass", 1..=10, || OnePass)
        .with_player("priority", 1..=10, priority)
        .with_solver("fast", 1..=10, FastSolver::default);
    let wins = (1..=10).filter(|&n| cards_home(priority(), n, Rules::default()) == 52).count();
    let expected = format!(
        "80.0% of 10 deals can be won with every card known, and the priority bot wins {wins}0.0% \
         of 10 games without seeing hidden cards ({}).",
        Rules::default()
    );
    assert_eq!(study.run().unwrap().answer(), expected);
    assert_eq!(study.start().unwrap().report().answer(), "No deal has been studied.");
    assert_eq!(study.run().unwrap().to_string().lines().nth(2), Some(&*expected));
}

#[test]
fn at_vegas_the_answer_has_the_score() {
    let rules = Rules::VEGAS_DRAW_1;
    let report = Study::new(rules).with_player("one pass", 1..=10, || OnePass).run().unwrap();
    let cards: f64 = (1..=10).map(|n| f64::from(cards_home(OnePass, n, rules))).sum();
    let ending = format!("hidden cards, scoring {:+.1} a deal ({rules}).", cards / 2.0 - 52.0);
    assert!(report.answer().ends_with(&ending), "{}", report.answer());
}

#[cfg(feature = "html")]
#[test]
fn the_page_charts_paired_scores_and_explains_what_is_left_open() {
    let twins =
        ["one", "other"].into_iter().fold(Study::new(Rules::VEGAS_DRAW_1), |study, name| {
            study.with_player(name, 1..=9, || OnePass)
        });
    let page = twins.run().unwrap().to_html();
    let chart = page.split_once("<figcaption>Differences in Vegas score").unwrap().1;
    assert!(chart.split_once("<svg").unwrap().0.contains("other minus one: +0.0"));
    assert!(!page.contains("pale") && !page.contains("NaN"));

    let open = twins.with_solver("pessimist", 1..=9, || Pessimist).with_max_positions(Some(1));
    assert!(open.run().unwrap().to_html().contains("A pale stretch is what the solver left open."));
}

#[test]
fn a_run_hands_over_each_row_and_ends_with_the_whole_report() {
    let study = Study::new(Rules::default()).with_player("priority", 1..=20, priority).with_solver(
        "fast",
        2..=3,
        FastSolver::default,
    );
    let mut run = study.start().unwrap();
    let first = run.next().unwrap().unwrap();
    assert_eq!((first.deal, first.buried_aces, first.outcome("fast")), (Deal::new(1), 2, None));
    assert!(run.report().to_string().contains("Unfinished: this is 1 of 20 deals."));
    assert!(run.report().to_string().contains("Openings, in 1 deal\n"));

    for (row, number) in run.by_ref().map(Result::unwrap).zip(2..) {
        let played = row.outcome("priority").unwrap();
        assert_eq!(row.deal, Deal::new(number));
        assert_eq!(played.cards_home, cards_home(priority(), number, Rules::default()));
        assert_eq!(
            row.outcome("fast").map(|fast| fast.is_won()),
            (number <= 3).then_some(number == 3)
        );
    }
    assert_eq!(run.report().to_string(), study.run().unwrap().to_string());
}

#[test]
fn cancelling_stops_even_an_endless_search() {
    /// Sets the flag itself, so that it is surely searching by then.
    struct Endless(Arc<AtomicBool>);
    impl Solver for Endless {
        fn solve(&mut self, _: &Position, budget: &Budget) -> Solution {
            let mut meter = budget.start();
            self.0.store(true, SeqCst);
            let limit = std::iter::repeat_with(|| meter.count_position()).find_map(Result::err);
            Solution::new(Verdict::Undecided(limit.unwrap()), &meter)
        }
    }
    for count in [1, 3] {
        let flag = Arc::new(AtomicBool::new(false));
        let study = Study::new(Rules::default()).with_cancel(Arc::clone(&flag));
        let study = study.with_solver("endless", 1..=u64::MAX, move || Endless(Arc::clone(&flag)));
        let result = study.with_max_positions(None).with_threads(threads(count)).run();
        assert!(matches!(result, Err(StudyError::Cancelled)));
    }
}

#[test]
fn a_panic_names_its_entrant_and_its_deal() {
    struct Clumsy;
    impl Player for Clumsy {
        fn choose(&mut self, view: &View) -> Option<Move> {
            assert!(view != Deal::new(7).position(view.rules()).view(), "dropped\nthe cards");
            None
        }
    }
    for count in [1, 3] {
        let study = Study::new(Rules::default()).with_threads(threads(count));
        let error = study.clone().with_player("clumsy", 1..=50, || Clumsy).run().unwrap_err();
        assert_eq!(error.to_string(), r#"clumsy panicked on deal 7: "dropped\nthe cards""#);
        let unmade = study.with_solver("unmade", 3..=9, || -> Pessimist { panic!("{}", 1 + 1) });
        assert_eq!(unmade.run().unwrap_err().to_string(), r#"unmade panicked on deal 3: "2""#);
    }
}

#[test]
fn a_win_on_a_deal_called_unwinnable_stops_the_study() {
    let study = Study::new(Rules::default()).with_solver("pessimist", 1..=50, || Pessimist);
    let won = (1..).find(|&n| cards_home(priority(), n, Rules::default()) == 52).unwrap();
    assert_eq!(
        study.clone().with_player("priority", 1..=50, priority).run().unwrap_err().to_string(),
        format!(
            "pessimist is wrong about deal {won}: it calls the deal unwinnable, but priority won it"
        )
    );
    let error = study.with_solver("fast", 2..=50, FastSolver::default).run().unwrap_err();
    assert!(matches!(error, StudyError::Contradiction { deal, .. } if deal == Deal::new(3)));
}

#[test]
fn a_study_needs_deals_and_distinct_names() {
    let study = Study::new(Rules::default());
    assert!(matches!(study.run(), Err(StudyError::NoDeals)));
    let twins = study.with_player("a", 1..=1, || OnePass).with_solver("a", 1..=1, || Pessimist);
    assert!(matches!(twins.run(), Err(StudyError::Name(name)) if name == "a"));
}

#[test]
fn a_player_that_never_stops_is_cut_off() {
    struct Fidget;
    impl Player for Fidget {
        fn choose(&mut self, view: &View) -> Option<Move> {
            Some(if view.stock().is_empty() { Move::Redeal } else { Move::Draw })
        }
    }
    assert!(checked::play(Fidget, &Deal::new(1).position(Rules::default())).unwrap().cut_off);
    let report =
        Study::new(Rules::default()).with_player("fidget", 1..=3, || Fidget).run().unwrap();
    assert!(report.to_string().contains("fidget never stopped in 3 of its games"));
}

#[test]
fn a_false_win_stops_the_study() {
    struct Braggart;
    impl Solver for Braggart {
        fn solve(&mut self, _: &Position, budget: &Budget) -> Solution {
            Solution::new(Verdict::Winnable(vec![Move::Draw]), &budget.start())
        }
    }
    for most_cards in [false, true] {
        let study = Study::new(Rules::default()).with_solver("braggart", 4..=90, || Braggart);
        let error = study.with_most_cards(most_cards).run().unwrap_err();
        assert_eq!(
            error.to_string(),
            "braggart on deal 4: the line brings 0 of the cards home, not 52"
        );
    }
    let search = WinnableDeals::new(Rules::default());
    assert!(matches!(search.find(|| Braggart).next(), Some(Err(Foul::WrongCount { .. }))));
}

#[cfg(feature = "html")]
#[test]
fn a_users_text_stays_text_on_the_page() {
    let name = "<script>a&b</script>";
    let study = Study::new(Rules::default()).with_player(name, 1..=5, || OnePass);
    let report = study.with_solver("any", 1..=5, || Pessimist).with_note(name, name).run().unwrap();
    for markup in [report.to_html(), report.to_svg()] {
        assert!(markup.contains("&lt;script&gt;a&amp;b") && !markup.contains("<script"));
    }
    assert_eq!(report.to_html().matches("<svg").count(), 5);
    assert!(report.to_html().contains("</h1><p class=\"answer\">0.0% of 5 deals can be won"));
    assert!(report.to_html().contains("<figcaption>Differences in win rate"));
}
