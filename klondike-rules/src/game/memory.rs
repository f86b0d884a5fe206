//! What a game's player has seen, and since when.

use std::collections::BTreeMap;

use super::Game;
use crate::cards::{Card, CardSet};
use crate::table::{Position, SeenCards, View};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Memory {
    pub(super) seen: SeenCards,
    /// The cards that were seen sooner than the game's history shows them, in moves that are no
    /// longer part of it. Each has the index of the first move that was made knowing it.
    pub(super) recalled: BTreeMap<Card, usize>,
}

impl Memory {
    /// Notes that the move at this index, and all after it, are made knowing these cards.
    pub(super) fn recall(&mut self, cards: CardSet, index: usize) {
        self.seen.0 = self.seen.0 | cards;
        for card in cards.cards() {
            let since = self.recalled.entry(card).or_insert(index);
            *since = index.min(*since);
        }
    }

    /// The history is to be cut at this position, after this many moves.
    pub(super) fn cut_history(&mut self, position: &Position, moves: usize) {
        self.recall(self.seen.0 - position.view().known_cards(), moves);
    }

    fn recalled_at(&self, index: usize) -> SeenCards {
        let known = self.recalled.iter().filter(|&(_, &since)| since <= index);
        SeenCards(known.map(|(&card, _)| card).collect())
    }
}

impl Game {
    /// For each of the [moves](Game::moves), the view that the player had when they chose it. A
    /// move that is redone keeps the view in which it was first made.
    ///
    /// ```
    /// use klondike_rules::{Deal, Game, Move, Rules};
    ///
    /// let mut game = Game::from_deal(Deal::new(1), Rules::default());
    /// game.play(Move::Draw)?;
    /// game.play("AH-F".parse()?)?;
    /// game.undo();
    /// game.play("8H-3".parse()?)?;
    /// let knew_the_king = game.earlier_views().map(|view| view.knows_hidden_cards());
    /// assert!(knew_the_king.eq([false, true]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn earlier_views(&self) -> impl Iterator<Item = View> {
        let mut position = self.start().clone();
        self.played.iter().enumerate().map(move |(index, &mv)| {
            let view = self.memory.recalled_at(index).view_of(&position);
            position.play(mv).expect("it was legal the first time");
            view
        })
    }

    /// Takes on what the player saw in another try at the same cards.
    pub(super) fn recall_from(&mut self, other: &Self) {
        if self.start() == other.start() {
            self.memory.recall(other.memory.seen.0 - self.memory.seen.0, self.history().count());
            self.look();
        }
    }

    /// Brings the memory and the view up to date with the position.
    pub(super) fn look(&mut self) {
        self.memory.seen.add(self.now.position.view());
        self.view = self.memory.seen.view_of(&self.now.position);
    }
}
