//! Each tip that a study can switch changes a bot's play, in the way that its name says.

mod common;

use common::{draw, play, rule_sets};
use klondike_bot::{Bot, Skill, Tip};
use klondike_rules::{Card, Column, Deal, Move, Position, Rank, Rules, Suit, View};

const SKILLS: [Skill; 2] = [Skill::Priority, Skill::Habits];

fn switched(bot: Bot, (tip, is_followed): (Tip, bool)) -> Bot {
    if is_followed { bot.without_tip(tip) } else { bot.with_tip(tip) }
}

fn starts(rules: Rules, deals: u64) -> impl Iterator<Item = Position> {
    (1..=deals).map(move |number| Deal::new(number).position(rules))
}

#[test]
fn every_tip_that_a_bot_lists_changes_its_play() {
    for bot in SKILLS.map(Bot::new) {
        let usual = bot.tips(draw(1)).into_iter().map(|tip| (draw(1), tip));
        let vegas =
            bot.tips(Rules::VEGAS_DRAW_3).into_iter().filter(|it| it.0 == Tip::UseEveryPass);
        for (rules, tip) in usual.chain(vegas.map(|tip| (Rules::VEGAS_DRAW_3, tip))) {
            let other = switched(bot.clone(), tip);
            let differs =
                |start: Position| play(bot.clone(), start.clone()) != play(other.clone(), start);
            assert!(starts(rules, 300).any(differs), "{tip:?} for {bot:?}");
        }
    }
    assert_eq!(Bot::new(Skill::Habits).tips(draw(1)).len(), 14);
    assert_eq!(Bot::new(Skill::Expert).tips(draw(1)), []);
}

#[test]
fn with_any_mixture_of_tips_a_bot_plays_legally_and_stops() {
    let mut wins = 0;
    for (number, rules) in (1..=180_u64).zip(rule_sets()) {
        let bot = Bot::new(SKILLS[number as usize / 6 % 2]);
        let bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let chosen = bot.tips(rules).into_iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
        let bot = chosen.map(|(tip, _)| tip).fold(bot, switched);
        wins += u32::from(play(bot, Deal::new(number).position(rules)).1.is_won());
    }
    assert!(wins > 20, "{wins}");
}

/// How many of a bot's moves in some games are of a kind.
fn count(bot: Bot, is_of_the_kind: impl Fn(&View, Move) -> bool) -> usize {
    let in_game = |mut position: Position| {
        let moves = play(bot.clone(), position.clone()).0.into_iter();
        let judged = moves.map(|mv| (is_of_the_kind(position.view(), mv), position.play(mv)));
        judged.filter(|(is_counted, _)| *is_counted).count()
    };
    starts(draw(1), 60).map(in_game).sum()
}

/// The moves of a kind that each bot makes with a tip, and without it.
fn counts(tip: Tip, kind: impl Fn(&View, Move) -> bool) -> [[usize; 2]; 2] {
    let both = |bot: Bot| [bot.clone().with_tip(tip), bot.without_tip(tip)];
    SKILLS.map(|skill| both(Bot::new(skill)).map(|bot| count(bot, &kind)))
}

fn place_in_run(view: &View, card: Card) -> Option<usize> {
    view.face_up(view.column_of(card)?).iter().position(|&other| other == card)
}

#[test]
fn a_kind_of_move_is_made_only_with_its_tip() {
    let splits = counts(
        Tip::SplitARun,
        |view, mv| matches!(mv, Move::ToColumn(card, _) if place_in_run(view, card) > Some(0)),
    );
    let take_backs =
        counts(Tip::TakeACardBack, |view, mv| mv.card().is_some_and(|it| view.is_home(it)));
    for [with, without] in [splits, take_backs].concat() {
        assert!(with > 0 && without == 0, "{with} and {without}");
    }
}

#[test]
fn a_kind_of_move_is_rarer_with_the_tip_against_it() {
    let is_ready = |view: &View, card: Card| view.check(Move::Home(card)).is_ok();
    let tops = |view: &View| Column::ALL.map(|it| view.face_up(it).last().copied());
    let kinds = [
        counts(Tip::LookThroughTheStock, |view, mv| {
            matches!(mv, Move::ToColumn(card, _) if view.waste_top() == Some(card))
                && view.stock().contains(&None)
        }),
        counts(Tip::SendAcesAndTwosUp, |view, mv| {
            let waits = |card: &Card| card.rank() <= Rank::Two && is_ready(view, *card);
            mv == Move::Draw && tops(view).iter().flatten().any(waits)
        }),
        counts(Tip::KeepTheFoundationsLevel, |view, mv| {
            let height = |suit| view.foundation(suit).map_or(0, |top: Card| top.rank().number());
            let lowest = Suit::ALL.map(height).into_iter().min().unwrap();
            matches!(mv, Move::Home(card) if card.rank().number() > lowest + 3)
        }),
        counts(Tip::HoldStockCardsBack, |view, mv| {
            matches!(mv, Move::ToColumn(card, _) if view.waste_top() == Some(card))
                && view.cards_home() < 4
        }),
    ];
    for (kind, [with, without]) in kinds.concat().into_iter().enumerate() {
        assert!(with < without, "{kind}: {with} and {without}");
    }
}

#[test]
fn without_a_memory_only_the_top_card_of_the_waste_counts() {
    let bot = Bot::new(Skill::Habits).without_tip(Tip::RememberTheStock);
    let first_move = |bot: &Bot, stock: &str| {
        let table = format!(
            "foundations: 7C 7D 7H 7S\npass: 2\nwaste: QS\nstock: {stock}\n1: KH\n2: KS\n3: KC\n\
             4: <??x3> JH\n5: <??x4> TD\n6: <??x5> 9C\n7: <??x3> KD"
        );
        klondike_rules::Player::choose(&mut bot.clone(), &common::typed(&table, draw(1))).unwrap()
    };
    // With a memory, it would first fetch a safe eight.
    assert_eq!(first_move(&Bot::new(Skill::Habits), "8C"), Move::Draw);
    assert_eq!(first_move(&bot, "8C"), first_move(&bot, "QH"));
    assert_ne!(first_move(&bot, "8C"), Move::Draw);
}
