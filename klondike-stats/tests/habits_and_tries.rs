//! What a habit is worth, and what another try is.

use std::num::NonZeroU8;
use std::sync::{Arc, Mutex};

use klondike_bot::{Bot, Skill, Tip};
use klondike_rules::{Column, Deal, Move, Player, Rules, View};
use klondike_stats::{Report, Study};
use serde_json::Value;

fn priority() -> Bot {
    Bot::new(Skill::Priority)
}

fn level() -> Bot {
    priority().with_tip(Tip::KeepTheFoundationsLevel)
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

fn tries(count: u8) -> NonZeroU8 {
    NonZeroU8::new(count).unwrap()
}

#[test]
fn a_habit_is_worth_the_paired_difference_whichever_way_it_is_switched() {
    let study = || Study::new(Rules::default()).with_versus(Rules::VEGAS_DRAW_3);
    let both = study().with_player("plain", 1..=300, priority).with_player("level", 1..=300, level);
    let both = both.run().unwrap();
    let added = study().with_player("bot", 1..=300, priority).with_habit_added("bot", "it", level);
    let dropped =
        study().with_player("bot", 1..=300, level).with_habit_dropped("bot", "it", priority);
    for report in [added, dropped].map(|study| study.run().unwrap()) {
        assert_eq!(report.worth("bot", "it"), both.difference("level", "plain"));
        assert_eq!(
            report.worth("bot_versus", "it"),
            both.difference("level_versus", "plain_versus")
        );
        let json = json(&report);
        assert_eq!(
            (json["bots"].as_array().unwrap().len(), json["habits"].as_array().unwrap().len()),
            (1, 2)
        );
        assert_eq!(json["habits"][0]["verdict"], "helps");
        assert_eq!(
            json["habits"][0]["with"]["observed"][0],
            both.win_rate("level").unwrap().observed.low
        );
        assert!(
            report.to_string().contains("What each habit is worth to the bot bot, in 300 deals")
        );
    }
}

#[test]
fn a_habit_needs_its_player() {
    let study = Study::new(Rules::default()).with_habit_added("bot", "it", level);
    let error = study.with_player("bot", 1..=3, priority).run().unwrap_err();
    assert!(error.to_string().contains("enter the player first"), "{error}");
}

#[test]
fn the_frozen_openings_are_those_with_no_move() {
    let study = Study::new(Rules::default()).with_player("bot", 1..=300, priority);
    let rows = study.start().unwrap().map(Result::unwrap).filter(|row| row.opening_moves == 0);
    let wins: Vec<bool> = rows.map(|row| row.outcome("bot").unwrap().is_won()).collect();
    let rate = wins.iter().filter(|&&won| won).count() as f64 / wins.len() as f64;
    assert_eq!(json(&study.run().unwrap())["bot"]["after_frozen_opening"]["observed"][0], rate);
}

/// Draws one more card than it knows at the start, and notes each view that it starts from.
struct Scout(Arc<Mutex<Vec<View>>>, Option<usize>);

impl Player for Scout {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let draws = *self.1.get_or_insert_with(|| {
            self.0.lock().unwrap().push(view.clone());
            view.stock().iter().flatten().count() + 1
        });
        (view.waste().len() < draws).then_some(Move::Draw)
    }
}

#[test]
fn a_new_try_knows_what_was_seen_and_nothing_else() {
    let starts = Arc::new(Mutex::new(Vec::new()));
    let noted = Arc::clone(&starts);
    let study =
        Study::new(Rules::default()).with_threads(1.try_into().unwrap()).with_tries(tries(4));
    study.with_player("scout", 1..=2, move || Scout(Arc::clone(&noted), None)).run().unwrap();

    let starts = starts.lock().unwrap();
    assert_eq!(starts.len(), 8);
    for (index, view) in starts.iter().enumerate() {
        let dealt = Deal::new(1 + index as u64 / 4).position(Rules::default());
        let known: Vec<_> = view.stock().iter().flatten().copied().collect();
        assert_eq!(known, dealt.stock()[..index % 4]);
        assert!(Column::ALL.iter().flat_map(|&it| view.face_down(it)).all(Option::is_none));
    }
}

#[test]
fn with_tries_enough_the_expert_wins_all_that_can_be_won() {
    let report = Study::new(Rules::default().with_draw(3).unwrap())
        .with_player("expert", 1..=30, || Bot::new(Skill::Expert))
        .with_solver("fast", 1..=30, klondike_solver::FastSolver::default)
        .with_tries(tries(22))
        .run()
        .unwrap();
    assert_eq!(report.count("expert"), report.count("fast"));
}

#[test]
fn the_curve_gives_what_a_study_with_fewer_tries_would() {
    let study =
        Study::new(Rules::default()).with_player("expert", 1..=100, || Bot::new(Skill::Expert));
    let [one, two, four] =
        [1, 2, 4].map(|most| study.clone().with_tries(tries(most)).run().unwrap());
    assert_eq!(four.win_rate_in("expert", 1), one.win_rate("expert"));
    assert_eq!(four.win_rate_in("expert", 2), two.win_rate("expert"));
    assert_eq!(four.win_rate_in("expert", 4), four.win_rate("expert"));
    assert_eq!(four.win_rate_in("expert", 5), None);
    assert!(four.count("expert").unwrap().won > one.count("expert").unwrap().won);
    assert!(four.answer().contains("in up to 4 tries") && !one.answer().contains("tries"));
}
