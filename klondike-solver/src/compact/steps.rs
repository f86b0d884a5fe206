//! The moves worth branching on: those that bring a new card into play.
//!
//! Sending a loose card home and taking a card back bring in nothing. They only lead to other
//! *stances* of one state, which are all walked here. A *step* is a base moving, a stock card being
//! played or a stand-in being decided, from any stance. No step can be undone, so no search comes
//! round in a circle.

use super::{CardSet, Layout, Play, Reach, Room, Slots, State, Talon};
use crate::shortcuts::{LazyStock, Sleepers, Supply, repeats, worth_taking_back};

/// A step, and how to take it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The stance that it starts from, for [`Stances::plays_of`].
    stance: usize,
    idle: CardSet,
    supply: Supply,
    pub(crate) play: Play,
    /// The state just after it, not yet settled.
    pub(crate) next: State,
    /// The stance's face-up cards, and the cards that would sleep all the way to it.
    pub(crate) stance_up: CardSet,
    pub(crate) undisturbed: Sleepers,
}

impl Step {
    /// Whether it is a single move from the state walked.
    #[inline]
    pub(crate) fn is_direct(&self) -> bool {
        self.stance == 0 && self.supply.is_none()
    }
}

/// What all the steps from one stance share.
struct Departure<'a> {
    layout: &'a Layout,
    talon: &'a Talon,
    reach: Reach,
    drawn: CardSet,
    stance: usize,
    idle: CardSet,
    up: CardSet,
    undisturbed: Sleepers,
}

impl Departure<'_> {
    /// The step that makes `play`, once `supply` has made the stance into `supplied`.
    #[inline(always)]
    fn step(&self, supply: Supply, supplied: State, play: Play) -> Step {
        let Self { layout, talon, reach, drawn, stance, idle, up, undisturbed } = *self;
        let mut next = supplied.after(layout, play);
        if drawn.contains(play.card()) {
            next.draw_to(talon.slot(play.card()), reach);
        }
        Step { stance, idle, supply, play, next, stance_up: up, undisturbed }
    }
}

/// Stances differ only in which cards are home.
#[derive(Clone, Copy, Debug)]
struct Stance {
    home: CardSet,
    /// The stance that this one was reached from, by one card's move.
    from: usize,
    direct: Direct,
    /// The cards that would sleep all the way here.
    undisturbed: Sleepers,
}

impl Stance {
    #[inline]
    fn new(home: CardSet, from: usize) -> Self {
        Self { home, from, direct: Direct::default(), undisturbed: Sleepers::NONE }
    }
}

/// The cards that can move at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Direct {
    pub(crate) home: CardSet,
    pub(crate) tableau: CardSet,
    /// Every card that has a place, whether or not it can get there.
    pub(crate) fits: CardSet,
}

/// Which steps a walk offers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub(crate) stage: Stage,
    /// Of the talon, only these cards are tried.
    pub(crate) slots: Slots,
    /// No card is moved while it is asleep.
    pub(crate) asleep: Sleepers,
    /// These cards are not moved to the tableau.
    pub(crate) idle: CardSet,
}

impl Wanted {
    /// Every step, but of the talon only these slots.
    #[inline]
    pub(crate) fn drawing(slots: Slots) -> Self {
        Self { stage: Stage::All, slots, asleep: Sleepers::NONE, idle: CardSet::EMPTY }
    }
}

/// Which stances the steps start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    All,
    /// The state itself.
    First,
    /// All the others.
    Rest,
}

/// The stances of the state last walked. It keeps its memory from one walk to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stances(Vec<Stance>);

impl Stances {
    /// Offers the steps from `state` that are wanted. Says whether it left any stance unwalked.
    #[inline(always)]
    pub(crate) fn walk(
        &mut self,
        layout: &Layout,
        start: &State,
        talon: &Talon,
        Wanted { stage, slots, asleep, idle }: Wanted,
        mut offer: impl FnMut(Step),
    ) -> bool {
        let settled_for_good = start.home - worth_taking_back(layout, start.home);
        let (reach, drawn) = (start.reach(layout), talon.cards(slots));
        let stock = drawn | (start.stock & layout.free).only_if(!layout.stock_is_lazy());
        let entering = start.locked | start.stock;
        self.0.clear();
        self.0.push(Stance::new(start.home, 0));
        let mut stance = 0;
        while let Some(&Stance { home, from, .. }) = self.0.get(stance) {
            let state = start.with_home(home);
            let room = state.room(layout);
            let takeable = takeable(layout, home, settled_for_good) - idle;
            let direct = direct_moves(&state, room, stock, takeable);
            let here = Sleepers::possible(&state, room.fits);
            let undisturbed = if stance == 0 { here } else { here & self.0[from].undisturbed };
            (self.0[stance].direct, self.0[stance].undisturbed) = (direct, undisturbed);

            if stage != Stage::Rest || stance > 0 {
                let earlier =
                    self.0[..stance].iter().map(|earlier| (earlier.home, &earlier.direct));
                let repeats = repeats(layout, home, earlier);
                let departure = Departure {
                    layout,
                    talon,
                    reach,
                    drawn,
                    stance,
                    idle,
                    up: state.up,
                    undisturbed,
                };
                let awake = entering - (asleep & undisturbed).cards();
                for card in (direct.home & awake) - repeats.home {
                    offer(departure.step(Supply::NONE, state, Play::Home(card)));
                }
                for card in (direct.tableau & awake) - idle - repeats.tableau {
                    offer(departure.step(Supply::NONE, state, Play::Tableau(card)));
                }
                if layout.stock_is_lazy() {
                    LazyStock::new(layout, &state, room, drawn).offer(
                        takeable,
                        idle,
                        repeats,
                        #[inline(always)]
                        |supply, play| {
                            offer(departure.step(supply, supply.played(layout, state), play))
                        },
                    );
                }
            }

            if stage == Stage::First {
                return !((direct.home | direct.tableau) - entering).is_empty();
            }
            self.add_neighbours(stance, (direct.home | direct.tableau) - entering);
            stance += 1;
        }
        false
    }

    /// Finds the stances that a walk would, as far as number `last`, and no step.
    fn find(&mut self, layout: &Layout, start: &State, idle: CardSet, last: usize) {
        let settled_for_good = start.home - worth_taking_back(layout, start.home);
        self.0.clear();
        self.0.push(Stance::new(start.home, 0));
        let mut stance = 0;
        while stance < self.0.len() && self.0.len() <= last {
            let state = start.with_home(self.0[stance].home);
            let takeable = takeable(layout, state.home, settled_for_good) - idle;
            let direct = direct_moves(&state, state.room(layout), CardSet::EMPTY, takeable);
            self.add_neighbours(stance, (direct.home | direct.tableau) - start.locked);
            stance += 1;
        }
    }

    /// Of the stances of `state`, which was the last walked, the one that gets most cards home with no
    /// further step, and those cards.
    pub(crate) fn most_home(&self, layout: &Layout, state: &State) -> (usize, CardSet) {
        let homes =
            self.0.iter().map(|stance| stance.home.built_up_with(state.stock & layout.free));
        let best = homes.enumerate().min_by_key(|(_, home)| std::cmp::Reverse(home.len()));
        best.expect("a state is its own first stance")
    }

    /// Adds the plays that send the most cards home from `state` with no further choice.
    pub(crate) fn finish(&mut self, layout: &Layout, state: &State, plays: &mut Vec<Play>) {
        let rest = if state.plays_itself_out() {
            CardSet::ALL - state.home
        } else {
            self.find(layout, state, CardSet::EMPTY, usize::MAX);
            let (stance, home) = self.most_home(layout, state);
            self.plays_to(stance, plays);
            home - self.0[stance].home
        };
        plays.extend(rest.lowest_first().map(Play::Home));
    }

    /// Adds all the plays of a step from `state`, which need not be the state last walked.
    pub(crate) fn retrace(
        &mut self,
        layout: &Layout,
        state: &State,
        step: &Step,
        plays: &mut Vec<Play>,
    ) {
        if step.stance > 0 {
            self.find(layout, state, step.idle, step.stance);
        }
        self.plays_of(step, plays);
    }

    /// Adds all the plays of a step of the last walk.
    #[inline]
    pub(crate) fn plays_of(&self, step: &Step, plays: &mut Vec<Play>) {
        self.plays_to(step.stance, plays);
        if !step.supply.is_none() {
            plays.extend(step.supply.plays());
        }
        plays.push(step.play);
    }

    /// Adds the plays that lead to a stance of the last walk.
    #[inline]
    fn plays_to(&self, mut stance: usize, plays: &mut Vec<Play>) {
        let start = plays.len();
        while stance > 0 {
            let Stance { home, from, .. } = self.0[stance];
            let before = self.0[from].home;
            plays.extend((home - before).map(Play::Home).chain((before - home).map(Play::Tableau)));
            stance = from;
        }
        plays[start..].reverse();
    }

    /// Adds the stances that one of the `movable` cards makes by going home, or else by coming back.
    #[inline(always)]
    fn add_neighbours(&mut self, stance: usize, movable: CardSet) {
        let Stance { home, from, .. } = self.0[stance];
        let movable = movable - home.differences(self.0[from].home);
        for card in (movable - home).chain(movable & home) {
            let home = home.differences(card.alone());
            if self.0.iter().all(|known| known.home != home) {
                self.0.push(Stance::new(home, stance));
            }
        }
    }
}

#[inline]
fn takeable(layout: &Layout, home: CardSet, settled_for_good: CardSet) -> CardSet {
    (home.top_cards() - settled_for_good).only_if(layout.take_back)
}

#[inline]
fn direct_moves(state: &State, room: Room, stock: CardSet, takeable: CardSet) -> Direct {
    Direct {
        home: state.home.next_cards() & ((room.uncovered - state.stand_ins) | stock),
        fits: room.fits,
        tableau: room.fits & (state.bases() | stock | takeable),
    }
}
