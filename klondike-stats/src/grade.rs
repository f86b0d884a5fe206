//! How hard a deal is for someone who cannot see its hidden cards.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use klondike_rules::{Player, Position};

use crate::checked::{self, Foul, Playout};

/// The games behind each grade. They put a deal's win rate within about 18 points.
const GAMES: u32 = 30;

/// A deal's difficulty, by how often varied blind play wins it.
///
/// ```
/// use klondike_stats::Grade;
///
/// assert_eq!("very-hard".parse(), Ok(Grade::VeryHard));
/// assert_eq!(Grade::ALL.map(Grade::least_percent), [90, 50, 10, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Grade {
    /// `easy`: won in at least 90% of games, and in the [deciding game](Grader).
    Easy,
    /// `medium`: in at least 50%.
    Medium,
    /// `hard`: in at least 10%.
    Hard,
    /// `very-hard`: in fewer.
    VeryHard,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    /// The percentage of its games that a deal must win to earn this grade.
    pub const fn least_percent(self) -> u32 {
        [90, 50, 10, 0][self as usize]
    }

    fn name(self) -> &'static str {
        ["easy", "medium", "hard", "very-hard"][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such grade: choose from {}", Grade::ALL.map(Grade::name).join(", "))]
#[non_exhaustive]
pub struct ParseGradeError;

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |grade: &Self| grade.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseGradeError)
    }
}

/// How varied blind play did on one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rating {
    /// The games won.
    pub wins: u32,
    /// The games played.
    pub games: u32,
    /// Whether the wins were enough for an easy deal, but the [deciding game](Grader) was lost.
    #[cfg_attr(feature = "serde", serde(default))]
    pub lost_decider: bool,
}

impl Rating {
    /// The grade that this share of wins earns, or medium if the deciding game was lost.
    pub fn grade(self) -> Grade {
        let percent = 100 * u64::from(self.wins) / u64::from(self.games.max(1));
        let is_earned = |grade: &Grade| percent >= grade.least_percent().into();
        let mut grades = Grade::ALL.into_iter().skip(self.lost_decider.into());
        grades.find(is_earned).unwrap_or(Grade::VeryHard)
    }
}

type PlayWithSeed = dyn Fn(u64, &Position) -> Result<Playout, Foul> + Send + Sync;

/// Rates a position by playing it 30 times, with players made from the seeds 0 to 29.
///
/// To be easy, it must also be won in one *deciding game*, by the player with seed 30. That one of
/// `Bot::for_grading` follows the hints, so the hints win every easy deal.
///
/// ```
/// use klondike_bot::Bot;
/// use klondike_rules::{Deal, Rules};
/// use klondike_stats::Grader;
///
/// let grader = Grader::new(Bot::for_grading);
/// let rating = grader.rate(&Deal::new(1).position(Rules::default()))?;
/// assert_eq!(rating.games, 30);
/// println!("deal 1 is {}", rating.grade());
/// # Ok::<(), klondike_stats::checked::Foul>(())
/// ```
#[derive(Clone)]
pub struct Grader(Arc<PlayWithSeed>);

impl Grader {
    /// Grades with these players, whose choices should vary with the seed.
    pub fn new<P: Player>(new_player: impl Fn(u64) -> P + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |seed, position| checked::play(new_player(seed), position)))
    }

    /// Plays the games. A position that cannot be won comes out as very hard.
    ///
    /// # Errors
    ///
    /// If a player makes an illegal move.
    pub fn rate(&self, position: &Position) -> Result<Rating, Foul> {
        let wins =
            |seed: u32| self.0(seed.into(), position).map(|game| u32::from(game.end.is_won()));
        let won = (0..GAMES).map(wins).sum::<Result<_, _>>()?;
        let rating = Rating { wins: won, games: GAMES, lost_decider: false };
        Ok(Rating { lost_decider: rating.grade() == Grade::Easy && wins(GAMES)? == 0, ..rating })
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grader").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grades_meet_where_the_docs_say() {
        let grades = [30, 27, 26, 15, 14, 3, 2, 0]
            .map(|wins| Rating { wins, games: GAMES, lost_decider: false }.grade());
        assert_eq!(grades, Grade::ALL.map(|grade| [grade; 2]).as_flattened());
    }
}
