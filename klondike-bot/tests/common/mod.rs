//! What the tests share.

#![allow(dead_code, reason = "each test file uses only some of this")]

use klondike_bot::{Advisor, Bot, Skill};
use klondike_rules::{Budget, Deal, Move, Player, Position, PositionFile, Rules, View};

pub fn draw(cards: u8) -> Rules {
    Rules::default().with_draw(cards).unwrap()
}

pub fn rule_sets() -> impl Iterator<Item = Rules> {
    let odd = draw(2).with_any_card_fills_gap(true).with_take_back(false);
    let any_card = draw(3).with_any_card_fills_gap(true);
    [draw(1), draw(3), Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3, any_card, odd].into_iter().cycle()
}

pub fn quick_advisor() -> Advisor {
    Advisor::default().with_budget(Budget::default().with_positions(1_500))
}

pub fn typed(text: &str, rules: Rules) -> View {
    text.parse::<PositionFile>().unwrap().view(rules).unwrap()
}

/// Each position of a bot's game, with the move that it made there.
pub fn game_of(skill: Skill, mut position: Position) -> Vec<(Position, Move)> {
    let (mut bot, mut game) = (Bot::new(skill), Vec::new());
    while let Some(mv) = bot.choose(position.view()) {
        game.push((position.clone(), mv));
        position.play(mv).unwrap();
    }
    game
}

/// A bot's moves, and the position in which it stops.
pub fn play(mut bot: Bot, mut position: Position) -> (Vec<Move>, Position) {
    let mut moves = Vec::new();
    while let Some(mv) = bot.choose(position.view()) {
        position.play(mv).unwrap();
        moves.push(mv);
        assert!(moves.len() < 15_000, "it doesn't stop");
    }
    (moves, position)
}

/// The cards home at the end of each of the first deals.
pub fn cards_home(bot: &Bot, rules: Rules, deals: u64) -> Vec<u8> {
    let end = |number| play(bot.clone(), Deal::new(number).position(rules)).1;
    (1..=deals).map(|number| end(number).view().cards_home()).collect()
}

pub fn wins(bot: &Bot, rules: Rules, deals: u64) -> usize {
    cards_home(bot, rules, deals).into_iter().filter(|&cards| cards == 52).count()
}
