//! Each habit that the coach names is true of its move. The checks here use the plain rules and the
//! habits' sentences, and none of the method's own search.

mod common;

use std::collections::{HashSet, VecDeque};

use common::{draw, game_of, quick_advisor, rule_sets};
use klondike_bot::{Advisor, Drawback, Habit, ReviewedMove, Skill};
use klondike_rules::{Budget, Card, Column, Deal, Move, Position, Rules, Suit};

fn has_unseen_stock(position: &Position) -> bool {
    position.view().stock().contains(&None)
}

fn is_in_stock(position: &Position, mv: Move) -> bool {
    position.stock().iter().chain(position.waste()).any(|&card| Some(card) == mv.card())
}

/// The position after each number of draws that can be made without passing a limit.
fn drawings(position: &Position) -> Vec<Position> {
    let next = |now: &Position| now.after(&[now.view().stock_move()]).ok();
    let mut tops = HashSet::new();
    let all = std::iter::successors(Some(position.clone()), next).take(51);
    all.filter(|now| tops.insert(now.view().waste_top())).collect()
}

/// Each card move, with the position in which it is made. The method counts on no stock card but
/// the one that shows, unless it knows them all and has passes to spare.
fn plays(position: &Position) -> Vec<(Position, Move)> {
    let may_draw = position.rules().passes().is_none() && !has_unseen_stock(position);
    let drawn = if may_draw { drawings(position) } else { vec![position.clone()] };
    let mut plays = Vec::new();
    for (draws, now) in drawn.iter().enumerate() {
        let is_new = |mv: &Move| mv.card().is_some() && (draws == 0 || is_in_stock(now, *mv));
        plays.extend(now.legal_moves().into_iter().filter(is_new).map(|mv| (now.clone(), mv)));
    }
    plays
}

fn turned_column(before: &Position, after: &Position) -> Option<Column> {
    Column::ALL.into_iter().find(|&it| after.face_down(it).len() < before.face_down(it).len())
}

/// The columns in which a card can be turned over within so many card moves.
fn turnable(position: &Position, card_moves: usize) -> HashSet<Column> {
    let mut columns = HashSet::new();
    for (now, mv) in if card_moves > 0 { plays(position) } else { Vec::new() } {
        let next = now.after(&[mv]).unwrap();
        match turned_column(&now, &next) {
            Some(column) => columns.extend([column]),
            None => columns.extend(turnable(&next, card_moves - 1)),
        }
    }
    columns
}

/// Whether any series of moves turns a card over. Columns in another order count as the same table.
fn can_turn_a_card(start: &Position) -> bool {
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([start.clone()]));
    while let Some(position) = waiting.pop_front() {
        for (now, mv) in plays(&position) {
            let next = now.after(&[mv]).unwrap();
            if turned_column(&now, &next).is_some() {
                return true;
            }
            let mut columns = Column::ALL.map(|column| next.view().face_up(column).to_vec());
            columns.sort();
            if seen.insert((columns, next.waste().to_vec(), next.stock().to_vec())) {
                waiting.push_back(next);
            }
        }
    }
    false
}

fn is_safe(position: &Position, mv: Move) -> bool {
    let Move::Home(card) = mv else { return false };
    let below = |suit: Suit| {
        let top = position.view().foundation(suit).map_or(0, |top| top.rank().number());
        card.rank().number().saturating_sub(top)
    };
    let others_within = |most| {
        Suit::ALL.into_iter().all(|suit| suit.colour() == card.colour() || below(suit) <= most)
    };
    let rules = position.rules();
    let stays = is_in_stock(position, mv) && (rules.draw() > 1 || rules.passes().is_some());
    let by_the_sentence = others_within(2) && Suit::ALL.into_iter().all(|suit| below(suit) <= 3);
    !stays && (by_the_sentence || !rules.take_back() && others_within(1))
}

/// The points of a whole way, by the habit's sentence.
fn points(start: &Position, way: &[Move]) -> Option<isize> {
    let end = start.after(way).unwrap();
    let column = turned_column(start, &end)?;
    let next = plays(&end).into_iter().filter(|(now, mv)| {
        is_in_stock(now, *mv) && !matches!(*mv, Move::ToColumn(_, to) if to == column)
    });
    let next: HashSet<Option<Card>> = next.map(|(_, mv)| mv.card()).collect();
    let used =
        (start.stock().len() + start.waste().len()) - (end.stock().len() + end.waste().len());
    Some((start.face_down(column).len() + next.len()) as isize - used as isize)
}

fn best_points(position: &Position) -> Option<isize> {
    let (habit, way) = Habit::next_moves(position.view())?;
    points(position, &way).filter(|_| habit != Habit::SendSafeCardsHome)
}

/// Whether a whole way may be compared with the method's next moves.
fn has_points(position: &Position, way: &[Move]) -> bool {
    position.rules().passes().is_none()
        && points(position, way).and(best_points(position)).is_some()
}

fn is_followed(habit: Habit, start: &Position, moves: &[Move]) -> bool {
    let (&last, earlier) = moves.split_last().unwrap();
    let (before, end) = (start.after(earlier).unwrap(), start.after(moves).unwrap());
    let leads_to_a_turn = || turned_column(start, &end).is_some() || can_turn_a_card(&end);
    let is_stuck = || turnable(start, 2).is_empty() && moves.iter().any(|mv| mv.card().is_some());
    match habit {
        Habit::SendSafeCardsHome => is_safe(&before, last),
        Habit::LookThroughTheStock => {
            has_unseen_stock(start) && moves.iter().all(|mv| mv.card().is_none())
        }
        Habit::TurnACardOver => leads_to_a_turn(),
        Habit::ChooseTheBestWay if has_points(start, moves) => {
            points(start, moves) == best_points(start)
        }
        Habit::ChooseTheBestWay => leads_to_a_turn(),
        Habit::WhenStuckPlayTheLastCard => is_stuck() && !can_play_later_card(start, last),
        Habit::UseEveryPass => is_stuck() && start.rules().passes().is_some(),
        _ => panic!("{habit:?} has no check"),
    }
}

/// Whether a stock card can be played that comes after this move's in a fresh pass.
fn can_play_later_card(position: &Position, mv: Move) -> bool {
    let order = [position.waste(), position.stock()].concat();
    let place = |mv: Move| order.iter().position(|&card| Some(card) == mv.card());
    place(mv).is_some() && plays(position).into_iter().any(|(_, other)| place(other) > place(mv))
}

fn is_broken(habit: Habit, start: &Position, mv: Move) -> bool {
    let end = start.after(&[mv]).unwrap();
    let turns = turned_column(start, &end).is_some();
    let brings_a_turn_nearer =
        || (1..=2).any(|more| !turnable(&end, more).is_subset(&turnable(start, more)));
    !is_safe(start, mv)
        && match habit {
            Habit::LookThroughTheStock => has_unseen_stock(start) && mv.card().is_some(),
            Habit::TurnACardOver if mv.card().is_none() => can_turn_a_card(start),
            Habit::TurnACardOver => !turns && !brings_a_turn_nearer(),
            Habit::ChooseTheBestWay if has_points(start, &[mv]) => {
                points(start, &[mv]) < best_points(start)
            }
            Habit::ChooseTheBestWay => turns || can_turn_a_card(&end),
            Habit::WhenStuckPlayTheLastCard => {
                is_in_stock(start, mv) && turnable(start, 2).is_empty()
            }
            Habit::UseEveryPass => {
                start.rules().passes().is_some() && mv.card().is_none() && !start.waste().is_empty()
            }
            _ => panic!("{habit:?} has no check"),
        }
}

fn is_true(drawback: Drawback, start: &Position, mv: Move) -> bool {
    let (view, end) = (start.view(), start.after(&[mv]).unwrap());
    let reaches =
        |position, card| drawings(position).iter().any(|it| it.view().waste_top() == card);
    let top = match mv {
        Move::ToColumn(_, column) => Some(view.face_up(column).last().copied()),
        _ => None,
    };
    let has_few_passes = start.rules().passes().is_some();
    match drawback {
        Drawback::LosesReach { card } => reaches(start, Some(card)) && !reaches(&end, Some(card)),
        Drawback::TakesPlace { parent } => top == Some(Some(parent)),
        Drawback::FillsGap => top == Some(None),
        Drawback::LosesParent { card } => mv == Move::Home(card),
        Drawback::PassesCard { card } => {
            has_few_passes && mv.card().is_none() && view.waste_top() == Some(card)
        }
        Drawback::BeginsPass => has_few_passes && mv == Move::Draw && start.waste().is_empty(),
        _ => panic!("{drawback:?} has no check"),
    }
}

#[test]
fn a_hint_follows_the_habit_that_it_names() {
    let mut named = HashSet::new();
    for (number, rules) in (1..=72).zip(rule_sets()) {
        let skill = [Skill::Priority, Skill::Expert][number as usize / 6 % 2];
        for (position, _) in game_of(skill, Deal::new(number).position(rules)).iter().step_by(2) {
            for hint in quick_advisor().advise(position.view()).suggestions() {
                let Some(lesson) = hint.lesson() else { continue };
                let is_true = is_followed(lesson.habit, position, hint.moves());
                assert!(is_true, "{hint:?}\n{position}");
                named.insert(lesson.habit);
            }
        }
    }
    assert_eq!(named, HashSet::from(Habit::ALL));
}

/// A game of the priority bot, which breaks the habits often.
fn marked_moves(number: u64, rules: Rules) -> Vec<(Position, ReviewedMove)> {
    let start = Deal::new(number).position(rules);
    let (positions, moves): (Vec<_>, Vec<_>) =
        game_of(Skill::Priority, start.clone()).into_iter().unzip();
    let budget = Budget::default().with_positions(24_000 * (moves.len() as u64 + 1));
    let review = Advisor::default().with_budget(budget).review(&start, &moves).unwrap();

    let taught = review.moves.iter().filter(|played| played.lesson.is_some());
    let cost: f64 = taught.map(|played| played.before - played.after).sum();
    assert!((review.habits.iter().map(|habit| habit.cost).sum::<f64>() - cost).abs() < 1e-9);
    assert!(review.habits.is_sorted_by(|first, next| first.cost >= next.cost));
    assert_eq!(review.habit_text().is_some(), cost > 0.0);
    positions.into_iter().zip(review.moves).filter(|(_, played)| played.mark.is_some()).collect()
}

#[test]
fn a_marked_move_broke_the_habit_that_it_names_and_gave_away_what_it_says() {
    let (mut named, mut lessons) = (HashSet::new(), 0);
    let rule_sets = [draw(1), draw(3), Rules::VEGAS_DRAW_3].into_iter().cycle();
    for (number, rules) in (1..=90).zip(rule_sets) {
        for (position, played) in marked_moves(number, rules) {
            assert!(
                is_true(played.drawback.unwrap(), &position, played.mv),
                "{played:?}\n{position}"
            );
            let Some(lesson) = &played.lesson else { continue };
            assert!(is_broken(lesson.habit, &position, played.mv), "{played:?}\n{position}");
            named.insert(lesson.habit);
            lessons += 1;
        }
    }
    assert!(named.len() >= 3 && lessons >= 40, "{lessons}: {named:?}");
}
