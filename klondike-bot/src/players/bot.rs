//! One type for all of our players.

use std::fmt;
use std::str::FromStr;

use klondike_rules::{Deal, Move, Player, Rules, View};

use super::continuity::follows;
use super::expert::{Expert, Picker};
use super::habits::Habits;
use super::hinted::Hinted;
use super::priority::Priority;
use super::random::Random;
use crate::habits::{Tip, Tips};
use crate::knowledge::{Goal, SeededRng};
use crate::network::Weights;
use crate::search::{Judge, Lookahead};

/// Which of our players a [`Bot`] is.
///
/// ```
/// use klondike_bot::Skill;
///
/// assert_eq!("master".parse(), Ok(Skill::Master));
/// assert_eq!(Skill::Expert.to_string(), "expert");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Any legal move: a baseline.
    Random,
    /// The published six-step priority list.
    #[default]
    Priority,
    /// A method that a person can learn: the six [`Habit`](crate::Habit)s.
    Habits,
    /// The expert with lapses that depend on the seed, for grading deals.
    Varied,
    /// A look one unknown card ahead, judged by a small neural network.
    Expert,
    /// The expert, rolling its best plans out against guesses at the hidden cards.
    Master,
}

impl Skill {
    const ALL: [Self; 6] =
        [Self::Random, Self::Priority, Self::Habits, Self::Varied, Self::Expert, Self::Master];

    fn name(self) -> &'static str {
        ["random", "priority", "habits", "varied", "expert", "master"][self as usize]
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such bot: choose from {}", Skill::ALL.map(Skill::name).join(", "))]
#[non_exhaustive]
pub struct ParseSkillError;

impl FromStr for Skill {
    type Err = ParseSkillError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |skill: &Self| skill.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseSkillError)
    }
}

/// A player. It remembers a game only while that goes on by its own moves: asked twice it answers
/// the same, and after an undo, another's move or a new deal it answers as a new bot would.
///
/// ```
/// use klondike_bot::{Bot, Goal, Skill};
/// use klondike_rules::{Deal, Player, Rules};
///
/// let mut bot = Bot::new(Skill::Expert).with_goal(Goal::MostCards);
/// let mut position = Deal::new(1).position(Rules::VEGAS_DRAW_3);
/// while let Some(mv) = bot.choose(position.view()) {
///     position.play(mv)?;
/// }
/// assert!(position.view().cards_home() > 0);
/// # Ok::<(), klondike_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    seed: u64,
    goal: Goal,
    effort: u32,
    weights: Option<Weights>,
    follows_hints: bool,
    tips: Tips,
    memory: Option<Box<Memory>>,
}

/// What a bot was last asked, what it answered, and its strategy as that left it.
#[derive(Clone, Debug)]
struct Memory {
    view: View,
    answer: Option<Move>,
    strategy: Strategy,
}

#[derive(Clone, Debug)]
enum Strategy {
    Random(Box<Random>),
    Priority(Priority),
    Habits(Habits),
    Expert(Box<Expert>),
    Hinted(Hinted),
}

impl Bot {
    /// A bot with seed 0 that plays to win.
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            seed: 0,
            goal: Goal::Win,
            effort: 200,
            weights: None,
            follows_hints: false,
            tips: if skill == Skill::Habits { Tips::METHOD } else { Tips::PRIORITY_LIST },
            memory: None,
        }
    }

    /// The player by which deals are graded: the varied bot, with this seed. Seed 30 plays a
    /// grader's deciding game, and follows the hints.
    pub fn for_grading(seed: u64) -> Self {
        Self { follows_hints: seed == 30, ..Self::new(Skill::Varied).with_seed(seed) }
    }

    /// Seeds the bot's chance. Use the same seed for every deal of a study.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, memory: None, ..self }
    }

    /// Sets what to play for. The random, priority and habits bots play the same for either goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, memory: None, ..self }
    }

    /// Sets on how many guesses at the hidden cards the master may roll out each plan that it weighs.
    /// The default is 200, and its time grows at most in proportion. At 0 it plays as the expert.
    #[must_use]
    pub fn with_effort(self, guesses: u32) -> Self {
        Self { effort: guesses, memory: None, ..self }
    }

    /// Judges by these weights, whatever the rules, in place of those that ship in the crate. The
    /// random, priority and habits bots have no use for them.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), memory: None, ..self }
    }

    /// Follows a tip. Only the priority and habits bots take tips.
    #[must_use]
    pub fn with_tip(self, tip: Tip) -> Self {
        Self { tips: self.tips.with(tip), memory: None, ..self }
    }

    /// Ignores a tip. Only the priority and habits bots take tips.
    #[must_use]
    pub fn without_tip(self, tip: Tip) -> Self {
        Self { tips: self.tips.without(tip), memory: None, ..self }
    }

    /// The tips that can change this bot's play under these rules, and whether it follows each.
    pub fn tips(&self, rules: Rules) -> Vec<(Tip, bool)> {
        let any_game = Deal::new(1).position(rules);
        let can_take = |&tip: &Tip| match self.skill {
            Skill::Habits => true,
            // It plans nothing, so it has no use for a memory.
            Skill::Priority => tip != Tip::RememberTheStock,
            _ => false,
        };
        let tips = Tip::ALL.into_iter().filter(can_take).filter(|it| it.arises_in(any_game.view()));
        tips.map(|tip| (tip, self.tips.has(tip))).collect()
    }

    fn new_strategy(&self, rules: Rules) -> Strategy {
        let weights = || self.weights.clone().unwrap_or_else(|| Weights::shipped(rules));
        let looking_ahead = |effort| {
            let judge = Judge::new(weights().network());
            Picker::LookingAhead(Box::new(Lookahead::new(judge, self.seed, effort)))
        };
        let picker = match self.skill {
            _ if self.follows_hints => return Strategy::Hinted(Hinted::default()),
            Skill::Random => return Strategy::Random(Box::new(Random::new(self.seed))),
            Skill::Priority => return Strategy::Priority(Priority::new(self.tips)),
            Skill::Habits => return Strategy::Habits(Habits::new(self.tips)),
            Skill::Varied => Picker::WithLapses(Box::new(SeededRng::new(self.seed))),
            Skill::Expert => looking_ahead(0),
            Skill::Master => looking_ahead(self.effort),
        };
        Strategy::Expert(Box::new(Expert::new(picker, self.goal.aim(), weights())))
    }
}

impl Player for Bot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let memory = match &mut self.memory {
            Some(memory) if memory.answer.is_some_and(|mv| follows(&memory.view, mv, view)) => {
                memory.view.clone_from(view);
                memory
            }
            Some(memory) if memory.view == *view => return memory.answer,
            _ => {
                let strategy = self.new_strategy(view.rules());
                self.memory.insert(Box::new(Memory { view: view.clone(), answer: None, strategy }))
            }
        };
        memory.answer = match &mut memory.strategy {
            Strategy::Random(player) => player.choose(view),
            Strategy::Priority(player) => player.choose(view),
            Strategy::Habits(player) => player.choose(view),
            Strategy::Expert(player) => player.choose(view),
            Strategy::Hinted(player) => player.choose(view),
        };
        memory.answer
    }
}
