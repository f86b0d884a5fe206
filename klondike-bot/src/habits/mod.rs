//! The method that a person can learn: six habits, and no network.
//!
//! Every series of moves that a habit makes turns a card over, takes one from the stock or leaves
//! more at home. Drawing ends too, when the stock is known or the passes run out. So the bot always stops.

mod way;

use std::fmt;

use klondike_rules::{Column, Move, Player, View};
use klondike_solver::planning::has_plenty_of_redeals;

use way::Way;

/// One rule of the method that [`Skill::Habits`](crate::Skill::Habits) plays by. It displays as
/// its sentence.
///
/// ```
/// use klondike_bot::Habit;
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let (habit, moves) = Habit::next_moves(position.view()).expect("the game is not over");
/// assert_eq!((habit, moves[0].to_string()), (Habit::SendSafeCardsHome, "AH-F".into()));
/// println!("{habit}");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Habit {
    /// A card that no win can need goes home at once.
    SendSafeCardsHome,
    /// The stock is seen before it is played from.
    LookThroughTheStock,
    /// Other moves wait until they lead to a face-down card.
    TurnACardOver,
    /// Of several ways to turn a card over, the best is taken.
    ChooseTheBestWay,
    /// With no such way, the stock is played from its end.
    WhenStuckPlayTheLastCard,
    /// Where passes are few, no stock card is held back.
    UseEveryPass,
}

impl Habit {
    /// The whole method, in order.
    pub const ALL: [Self; 6] = [
        Self::SendSafeCardsHome,
        Self::LookThroughTheStock,
        Self::TurnACardOver,
        Self::ChooseTheBestWay,
        Self::WhenStuckPlayTheLastCard,
        Self::UseEveryPass,
    ];

    /// What the method plays next, with any draws, and the habit that says so. `None` if it has
    /// won or gives up.
    pub fn next_moves(view: &View) -> Option<(Self, Vec<Move>)> {
        let now = Way::starting_at(view);
        let by = |habit: Self| move |moves| (habit, moves);
        (send_a_safe_card_home(view, &now).map(by(Self::SendSafeCardsHome)))
            .or_else(|| look_through_the_stock(view).map(by(Self::LookThroughTheStock)))
            .or_else(|| turn_a_card_over(view))
            .or_else(|| use_every_pass(view, &now).map(by(Self::UseEveryPass)))
            .or_else(|| play_the_last_card(&now).map(by(Self::WhenStuckPlayTheLastCard)))
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SendSafeCardsHome => {
                "Send a card home as soon as it is safe, but at draw 2 or more leave it if it is \
                 in the stock."
            }
            Self::LookThroughTheStock => {
                "Look through the whole stock before you play anything else, and remember it."
            }
            Self::TurnACardOver => {
                "Make no other move unless it is part of a way to turn a face-down card over."
            }
            Self::ChooseTheBestWay => {
                "Choose the way with the most points: one for each face-down card in its column, \
                 one for each stock card that you could play next, and one off for each that it uses."
            }
            Self::WhenStuckPlayTheLastCard => {
                "If there is no way, play the last stock card that you can, or else send any card home."
            }
            Self::UseEveryPass => {
                "If passes are limited, don't look or hold back: when there is no way, play the \
                 card on the waste if you can make room for it, and otherwise draw."
            }
        })
    }
}

fn send_a_safe_card_home(view: &View, now: &Way) -> Option<Vec<Move>> {
    if let Some(mv) = view.safe_move() {
        return Some(vec![mv]);
    }
    let next_home = now.stock_in_reach().filter(|&card| now.is_next_home(card));
    let drawn = next_home.filter_map(|card| now.drawing_to(card));
    let safe = drawn.filter_map(|way| Some([way.moves(), &[way.view().safe_move()?]].concat()));
    safe.min_by_key(Vec::len)
}

fn look_through_the_stock(view: &View) -> Option<Vec<Move>> {
    let is_unseen = view.stock().contains(&None) || view.waste().contains(&None);
    (is_unseen && has_plenty_of_redeals(view)).then(|| vec![view.stock_move()])
}

/// Every way to turn a card over, with its points.
pub(crate) fn ways_to_turn(view: &View) -> Vec<(isize, Vec<Move>)> {
    let (now, mut ways) = (Way::starting_at(view), Vec::new());
    for column in Column::ALL {
        let face_down = view.face_down(column).len();
        if face_down > 0 {
            now.to_move(view.face_up(column)[0], &mut |way| {
                let points = face_down + way.playable_stock_cards(column);
                ways.push((points as isize - way.stock_plays() as isize, way.moves().to_vec()));
            });
        }
    }
    ways
}

fn turn_a_card_over(view: &View) -> Option<(Habit, Vec<Move>)> {
    let ways = ways_to_turn(view);
    let habit = if ways.len() > 1 { Habit::ChooseTheBestWay } else { Habit::TurnACardOver };
    let card_moves = |moves: &[Move]| moves.iter().filter_map(|mv| mv.card()).count();
    let (_, best) = ways.into_iter().min_by_key(|(points, moves)| (-points, card_moves(moves)))?;
    Some((habit, best))
}

fn use_every_pass(view: &View, now: &Way) -> Option<Vec<Move>> {
    if has_plenty_of_redeals(view) {
        return None;
    }
    let play = view.waste_top().and_then(|card| shortest(|found| now.to_move(card, found)));
    play.or_else(|| view.check(view.stock_move()).is_ok().then(|| vec![view.stock_move()]))
}

fn play_the_last_card(now: &Way) -> Option<Vec<Move>> {
    let home = now.view().cards_home();
    let from_stock = |card| shortest(|found| now.to_move(card, found));
    let to_home = |&card| {
        shortest(|found| {
            now.to_send_home(card, &mut |way| {
                if way.view().cards_home() > home {
                    found(way);
                }
            });
        })
    };
    let face_up = Column::ALL.into_iter().flat_map(|column| now.view().face_up(column));
    (now.stock_in_reach().rev().find_map(from_stock))
        .or_else(|| face_up.filter_map(to_home).min_by_key(Vec::len))
}

/// The moves of the way with the fewest card moves, of those that a search finds.
fn shortest(search: impl FnOnce(&mut dyn FnMut(&Way))) -> Option<Vec<Move>> {
    let mut ways = Vec::new();
    search(&mut |way| ways.push((way.card_moves(), way.moves().to_vec())));
    ways.into_iter().min_by_key(|&(card_moves, _)| card_moves).map(|(_, moves)| moves)
}

/// Plays the method, a move at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    /// The rest of the present way, the next move last.
    moves: Vec<Move>,
}

impl Player for Habits {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.moves.is_empty() {
            (_, self.moves) = Habit::next_moves(view)?;
            self.moves.reverse();
        }
        self.moves.pop()
    }
}
