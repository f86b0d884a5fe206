//! The method does what its sentences say, and wins as often as the manual says.

mod common;

use common::{cards_home, draw, typed, wins};
use klondike_bot::{Bot, Habit, Skill};
use klondike_rules::{Move, Rules};

/// The habit that acts on a table, and its moves.
#[track_caller]
fn assert_plays(table: &str, rules: Rules, habit: Habit, moves: &str) {
    let moves = Move::parse_list(moves).unwrap();
    assert_eq!(Habit::next_moves(&typed(table, rules)), Some((habit, moves)));
}

/// Three kings stand free, and the other cards that a table doesn't name lie under the fourth.
fn table(cards: &str, hidden: usize) -> String {
    format!("foundations: 7C 7D 7H 7S\n1: KH\n2: KS\n3: KC\n{cards}\n7: <??x{hidden}> KD")
}

#[test]
fn a_safe_card_leaves_the_stock_only_at_draw_1() {
    let table = table("stock: 8C\n4: <??x3> TH\n5: <??x4> JS\n6: <??x5> JD", 4);
    assert_plays(&table, draw(1), Habit::SendSafeCardsHome, "draw 8C-F");
    assert_plays(&table, draw(3), Habit::TurnACardOver, "TH-5");
}

#[test]
fn the_stock_is_seen_first_unless_passes_are_limited() {
    let table = table("stock: ??\n4: <??x3> TH\n5: <??x4> JS\n6: <??x5> JD", 4);
    assert_plays(&table, draw(1), Habit::LookThroughTheStock, "draw");
    assert_plays(&table, Rules::VEGAS_DRAW_1, Habit::TurnACardOver, "TH-5");
}

#[test]
fn a_stock_card_is_played_for_the_card_that_it_will_hold() {
    let table = table("stock: QD QS\n4: <??x3> JH\n5: <??x4> 9S\n6: <??x5> 9C", 3);
    assert_plays(&table, draw(1), Habit::TurnACardOver, "draw draw QS-1 JH-1");
}

#[test]
fn the_column_that_hides_most_goes_first() {
    let table = table("4: <??x3> QH\n5: <??x4> QD\n6: <??x5> 9C", 5);
    assert_plays(&table, draw(1), Habit::ChooseTheBestWay, "QD-2");
}

#[test]
fn with_no_way_the_last_stock_card_is_played_or_with_few_passes_the_first() {
    let table = table("waste: QD\nstock: QH\n4: <??x3> 9H\n5: <??x4> 9S\n6: <??x5> 9C", 3);
    assert_plays(&table, draw(1), Habit::WhenStuckPlayTheLastCard, "draw QH-2");
    assert_plays(&table, Rules::VEGAS_DRAW_1, Habit::UseEveryPass, "QD-2");
}

#[test]
fn the_method_keeps_its_strength() {
    let bot = Bot::new(Skill::Habits);
    // Each floor is the published figure, less three standard errors of a sample of this size.
    let won = [1, 3].map(|cards| wins(&bot, draw(cards), 1_000));
    assert!(won[0] >= 670 && won[1] >= 280, "{won:?}");

    for rules in [Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        let home = |bot| cards_home(&bot, rules, 500).into_iter().map(u32::from).sum::<u32>();
        assert!(home(bot.clone()) > home(Bot::new(Skill::Priority)), "{rules}");
    }
}
