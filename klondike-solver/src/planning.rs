//! What a planner needs of the compact state. This is not API: it is the one door through which
//! `klondike-bot` shares the solver's steps, and may change in any release.
//!
//! The bot's networks are trained on these answers, and a golden test there pins them.

mod imagining;

use std::sync::Arc;

use klondike_rules::{Move, Position, View};

use crate::compact::{self, Layout, Stances, State, Talon, UNLIMITED, Wanted, redeals_left};
pub use crate::compact::{CardId, CardSet, Play, Slots};
use crate::line::{Keep, drop_round_trips, write_plays};
use crate::shortcuts::{Switches, worth_taking_back};

/// Whether so many redeals are left that they are no limit, even once one has been spent on looking
/// through the stock.
pub fn has_plenty_of_redeals(view: &View) -> bool {
    redeals_left(view) == UNLIMITED
}

/// A position to plan from: its rules, and the order of the cards that have not moved yet.
#[derive(Clone, Debug)]
pub struct Board {
    /// Shared, for a board is cloned for every guess at its hidden cards.
    position: Arc<Position>,
    layout: Layout,
    start: Snapshot,
}

impl Board {
    /// Prepares a position.
    pub fn new(position: Position) -> Self {
        let layout = Layout::new(&position, Switches::default());
        let mut start = State::new(&position, &layout);
        // To a planner a high limit is still a limit: it judges such games in another way.
        if position.rules().passes().is_some() {
            start.redeals = start.redeals.min(UNLIMITED - 1);
        }
        Self { position: Arc::new(position), layout, start: Snapshot(start) }
    }

    /// The position itself.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where its cards are.
    #[inline]
    pub fn start(&self) -> &Snapshot {
        &self.start
    }

    /// Whether every stock card can be played at any time.
    #[inline]
    pub fn stock_is_set(&self) -> bool {
        let rules = self.position.rules();
        rules.draw() == 1 && rules.passes().is_none()
    }

    /// The face-down card directly under a card, if there is one.
    #[inline]
    pub fn under(&self, card: CardId) -> CardSet {
        self.layout.under(card)
    }

    /// The cards that would have somewhere to lie.
    #[inline]
    pub fn fits(&self, at: &Snapshot) -> CardSet {
        at.0.room(&self.layout).fits
    }

    /// The face-up cards that are uncovered, or can be by a hop.
    #[inline]
    pub fn uncovered(&self, at: &Snapshot) -> CardSet {
        at.0.room(&self.layout).uncovered
    }

    /// The cards at home that a line may have to take back.
    #[inline]
    pub fn worth_taking_back(&self, at: &Snapshot) -> CardSet {
        worth_taking_back(&self.layout, at.0.home)
    }

    /// The cards that can go home now, and lose nothing by it.
    #[inline]
    pub fn safe_plays(&self, at: &Snapshot) -> CardSet {
        at.0.safe_plays(&self.layout)
    }

    /// Whether the game is won by sending the lowest card home, again and again.
    #[inline]
    pub fn plays_itself_out(&self, at: &Snapshot) -> bool {
        at.0.plays_itself_out()
    }

    /// Sends home each card that is safe or can come straight back, unless it is `held`.
    #[inline]
    pub fn settle(&self, at: &mut Snapshot, held: CardSet, record: impl FnMut(Play)) {
        at.0.settle_except(&self.layout, held, record);
    }

    /// The order of the talon's cards.
    #[inline]
    pub fn stock_order(&self, at: &Snapshot) -> StockOrder {
        StockOrder {
            talon: Talon::new(&self.layout, at.0.stock),
            reach: at.0.reach(&self.layout),
            draws: self.layout.draws,
            size: at.0.talon_size,
        }
    }

    /// Whether each play is legal after those before it, if drawing can reach its card.
    pub fn allows_all(&self, plays: &[Play]) -> bool {
        self.start.0.allows_all(&self.layout, plays.iter().copied())
    }

    /// Drops each trip home and back that the other plays can do without.
    pub fn tidy(&self, plays: &mut Vec<Play>) {
        drop_round_trips(&self.layout, self.start.0, plays);
    }

    /// Where the cards are after a base's play from the start, until the next is turned over.
    pub fn until_turning(&self, play: Play) -> Snapshot {
        Snapshot(self.start.0.after(&self.layout, play)).unturned(self, &self.start, play)
    }

    /// The ordinary moves of some plays, and the position after them. The plays are tidied and
    /// reordered to save moves, except that the last stays last if `last_is_fixed`.
    pub fn write(&self, mut plays: Vec<Play>, last_is_fixed: bool) -> (Vec<Move>, Position) {
        drop_round_trips(&self.layout, self.start.0, &mut plays);
        let last = plays.pop_if(|_| last_is_fixed);
        let mut writer =
            write_plays(&self.position, &self.layout, self.start.0, plays, Keep::CardsAndWaste);
        last.into_iter().for_each(|play| writer.write(play));
        let end = writer.position().clone();
        (writer.into_moves(), end)
    }
}

/// Where the cards are at one moment of a plan.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot(State);

impl Snapshot {
    /// The cards on the foundations.
    #[inline]
    pub fn home(&self) -> CardSet {
        self.0.home
    }

    /// The face-up cards that have yet to leave the column in which they were dealt.
    #[inline]
    pub fn bases(&self) -> CardSet {
        self.0.bases()
    }

    /// The face-up cards that lie on a parent or in a gap.
    #[inline]
    pub fn loose(&self) -> CardSet {
        self.0.loose()
    }

    /// The bases and the loose cards.
    #[inline]
    pub fn face_up(&self) -> CardSet {
        self.0.up
    }

    /// The cards that lie face down in a column.
    #[inline]
    pub fn face_down(&self) -> CardSet {
        self.0.locked - self.0.up
    }

    /// The cards in the stock and the waste.
    #[inline]
    pub fn stock(&self) -> CardSet {
        self.0.stock
    }

    /// How many those are.
    #[inline]
    pub fn stock_size(&self) -> u8 {
        self.0.stock_size
    }

    /// How many of them are in the waste.
    #[inline]
    pub fn waste_size(&self) -> u8 {
        self.0.waste
    }

    /// The redeals left, if they are limited. It counts no more than can ever be used.
    #[inline]
    pub fn redeals(&self) -> Option<u8> {
        Some(self.0.redeals).filter(|&redeals| redeals != UNLIMITED)
    }

    /// How many columns have no base.
    #[inline]
    pub fn cleared_columns(&self) -> u8 {
        self.0.cleared
    }

    /// How many of those hold no king.
    #[inline]
    pub fn columns_for_kings(&self) -> u8 {
        self.0.cleared.saturating_sub(self.0.loose().count_kings())
    }

    /// Equal for two snapshots of one board only if they have the same future.
    #[inline]
    pub fn key(&self, board: &Board) -> (u64, Slots, u8) {
        let reach =
            if board.stock_is_set() { Slots::NONE } else { self.0.reach(&board.layout).now };
        (self.0.key(), reach, self.0.redeals)
    }

    #[inline]
    fn unturned(self, board: &Board, before: &Self, play: Play) -> Self {
        let turned = board.under(play.card());
        let (up, locked) = (self.0.up - turned, self.0.locked | turned);
        Self(State { up, locked, cleared: before.0.cleared, ..self.0 })
    }
}

/// The talon of one snapshot, slot by slot. A stock that is a set has no slots.
#[derive(Clone, Debug)]
pub struct StockOrder {
    talon: Talon,
    reach: compact::Reach,
    draws: compact::Draws,
    size: u8,
}

impl StockOrder {
    /// The card in a slot.
    #[inline]
    pub fn card(&self, slot: u8) -> CardId {
        self.talon.card(slot)
    }

    /// The cards in some slots.
    #[inline]
    pub fn cards(&self, slots: Slots) -> CardSet {
        self.talon.cards(slots)
    }

    /// The slots of some stock cards.
    #[inline]
    pub fn slots(&self, cards: CardSet) -> Slots {
        self.talon.slots(cards)
    }

    /// The slots that drawing reaches at no cost in passes.
    #[inline]
    pub fn reached_now(&self) -> Slots {
        self.reach.now
    }

    /// The slots that it reaches only by using up a redeal.
    #[inline]
    pub fn reached_later(&self) -> Slots {
        self.reach.later
    }

    /// The slots that a fresh pass could reach, if any of the cards in `gone` were gone.
    #[inline]
    pub fn reached_afresh(&self, gone: Slots) -> Slots {
        self.draws.possible_stops(gone, self.size)
    }
}

/// A move that brings a new card into play, with all that prepares it.
#[derive(Clone, Copy, Debug)]
pub struct Step(compact::Step);

impl Step {
    /// The move itself.
    #[inline]
    pub fn play(&self) -> Play {
        self.0.play
    }

    /// Where the cards are after it.
    #[inline]
    pub fn after(&self) -> Snapshot {
        Snapshot(self.0.next)
    }

    /// Where they are after a base's step from `before`, until the card under it is turned over.
    #[inline]
    pub fn until_turning(&self, board: &Board, before: &Snapshot) -> Snapshot {
        self.after().unturned(board, before, self.play())
    }
}

/// Lists steps. It keeps its memory from one listing to the next.
#[derive(Clone, Debug, Default)]
pub struct StepFinder(Stances);

impl StepFinder {
    /// Offers every step. Of an ordered stock, only the cards in `slots` are tried.
    #[inline]
    pub fn list(
        &mut self,
        board: &Board,
        from: &Snapshot,
        (order, slots): (&StockOrder, Slots),
        mut offer: impl FnMut(Step),
    ) {
        self.0.walk(&board.layout, &from.0, &order.talon, Wanted::drawing(slots), |step| {
            offer(Step(step))
        });
    }

    /// Adds all the plays of a step of the last listing.
    pub fn plays_of(&self, step: &Step, plays: &mut Vec<Play>) {
        self.0.plays_of(&step.0, plays);
    }

    /// The most cards that get home with no step at all, `from` the snapshot last listed.
    pub fn most_home(&self, board: &Board, from: &Snapshot) -> u8 {
        self.0.most_home(&board.layout, &from.0).1.len()
    }

    /// Adds the plays that get that many home. This counts as a listing.
    pub fn finish(&mut self, board: &Board, from: &Snapshot, plays: &mut Vec<Play>) {
        self.0.finish(&board.layout, &from.0, plays);
    }
}
