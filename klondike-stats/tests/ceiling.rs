//! The ceiling on blind play, in reports and in folders.

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Deals, Limit, Position, Rules, Solution, Solver};
use klondike_solver::FastSolver;
use klondike_stats::{Report, Study};
use serde_json::Value;

const DEALS: u64 = 30;

fn study() -> Study {
    Study::new(Rules::default())
        .with_player("priority", 1..=DEALS, || Bot::new(Skill::Priority))
        .with_solver("fast", 1..=DEALS, FastSolver::default)
        .with_ceiling(true)
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

#[test]
fn a_paired_deal_counts_as_half_a_win() {
    let rival = |number| {
        FastSolver::default()
            .rival(&Deal::new(number).position(Rules::default()), &Budget::default())
    };
    let paired = (1..=DEALS).filter_map(|number| rival(number).unwrap()).count();
    let report = study().run().unwrap();
    let (ceiling, won) = (report.ceiling("fast").unwrap(), report.count("fast").unwrap().won);
    let rate = (won as f64 - paired as f64 / 2.0) / DEALS as f64;
    assert!(paired > 0 && ceiling.interval.low < rate && rate < ceiling.interval.high);
    assert_eq!([ceiling.observed.low, ceiling.observed.high], [rate, rate]);

    let json = json(&report);
    assert_eq!(json["ceiling"]["observed"][1], rate);
    assert_eq!(json["ceiling"]["paired"], paired);
    let ladder = report.ladder();
    assert_eq!(ladder[ladder.len() - 2].measured, Some(ceiling));
    let [least, most] = [report.win_rate("priority").unwrap().interval.low, ceiling.interval.high];
    let [least, most] = [(1000.0 * least).floor() / 10.0, (1000.0 * most).ceil() / 10.0];
    let bracket = format!("between {least:.1}% and {most:.1}% of games");
    assert!(report.answer().starts_with(&format!("The best possible blind player wins {bracket}")));
}

#[test]
fn there_is_none_unless_it_is_asked_of_a_solver() {
    let report = study().with_ceiling(false).run().unwrap();
    assert_eq!((report.ceiling("fast"), &json(&report)["ceiling"]), (None, &Value::Null));

    let bot_alone =
        Study::new(Rules::default()).with_player("bot", 1..=2, || Bot::new(Skill::Random));
    let error = bot_alone.with_ceiling(true).run().unwrap_err();
    assert_eq!(error.to_string(), "the ceiling needs a solver, with some deals");
}

#[test]
fn a_smaller_budget_only_loosens_it() {
    let at = |positions| study().with_max_positions(Some(positions)).run().unwrap().ceiling("fast");
    let ceilings = [1, 30, 100, 150_000].map(|positions| at(positions).unwrap().observed.high);
    assert!(ceilings.is_sorted_by(|a, b| a >= b) && ceilings[2] > ceilings[3], "{ceilings:?}");
}

#[test]
fn the_bracket_is_for_a_first_try() {
    let expert = || study().with_player("expert", 1..=DEALS, || Bot::new(Skill::Expert));
    let [once, thrice] = [1, 3].map(|tries| expert().with_tries(tries.try_into().unwrap()).run());
    let bracket = once.unwrap().answer().split(':').next().unwrap().to_owned();
    assert!(thrice.unwrap().answer().starts_with(&format!("{bracket} in one try:")));
}

#[test]
fn a_report_says_if_a_bot_beats_it() {
    let lost: Deals = "2 9 33 36".parse().unwrap();
    let study = Study::new(Rules::default()).with_solver("fast", lost, FastSolver::default);
    let study = study.with_player("expert", 1..=100, || Bot::new(Skill::Expert)).with_ceiling(true);
    assert!(study.run().unwrap().to_string().contains("A bot beats the ceiling"));
    assert!(!self::study().run().unwrap().to_string().contains("beats the ceiling"));
}

#[test]
fn a_rival_that_looks_different_is_refused() {
    struct Careless(FastSolver);

    impl Solver for Careless {
        fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
            self.0.solve(position, budget)
        }

        fn rival(&mut self, position: &Position, _: &Budget) -> Result<Option<Position>, Limit> {
            Ok(Some(Deal::new(3).position(position.rules())))
        }
    }

    let study =
        Study::new(Rules::default()).with_solver("it", 1..=1, || Careless(FastSolver::default()));
    let error = study.with_ceiling(true).run().unwrap_err().to_string();
    assert!(error.starts_with("it on deal 1: its rival is not"), "{error}");
}

#[test]
#[cfg(feature = "folder")]
fn it_is_retried_and_sharded_like_the_rest() {
    let [whole, first, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let expected = study().run().unwrap().to_json();
    let early = study().with_max_positions(Some(100)).run_in(&whole).unwrap();
    assert!(json(&early)["ceiling"]["undecided"].as_u64() > Some(0));
    assert_eq!(
        json(&study().run_in(&whole).unwrap())["ceiling"],
        json(&study().run().unwrap())["ceiling"]
    );

    for (shard, folder) in [("1/2", &first), ("2/2", &second)] {
        study().with_shard(shard.parse().unwrap()).run_in(folder).unwrap();
    }
    assert_eq!(Report::merge(&[&first, &second]).unwrap().to_json(), expected);
    let error = study().with_ceiling(false).run_in(&whole).unwrap_err().to_string();
    assert!(error.contains(r#"its ceiling is "measured", not "left out""#), "{error}");
}
