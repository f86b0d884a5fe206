//! Why a study or a merge stopped.

use std::io;
use std::path::PathBuf;

use klondike_rules::Deal;

use crate::Shard;
use crate::checked::Foul;

/// Why a study or a merge stopped. The rows already in a folder are never lost.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// No player or solver has any deals, or a merge has no folders.
    #[error("there are no deals to study")]
    NoDeals,
    /// A name that is empty, used twice, or has a control character.
    #[error("{0:?} cannot name a player or solver: each needs its own name, on one line")]
    Name(String),
    /// A habit was added to or dropped from a player that had not been entered.
    #[error("there is no player {0:?} to change a habit of: enter the player first")]
    NoSuchPlayer(String),
    /// The ceiling was asked for, and no solver was entered.
    #[error("the ceiling needs a solver, with some deals")]
    NoSolver,
    /// A player or solver broke the rules.
    #[error("{name} on deal {deal}: {foul}")]
    Foul {
        /// Its name.
        name: String,
        /// The deal.
        deal: Deal,
        /// What it did.
        foul: Foul,
    },
    /// A file could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// A file is not as a study wrote it.
    #[error("{}: {cause}", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A line given to `Study::report_on` is no row of the study, or is out of order.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// Another run holds this folder's lock.
    #[error("{} is in use by another run", .0.display())]
    Busy(PathBuf),
    /// A folder belongs to a study with other settings.
    #[error("{} holds a different study: its {setting} is {found:?}, not {wanted:?}", folder.display())]
    Mismatch {
        /// The folder.
        folder: PathBuf,
        /// The first setting that differs.
        setting: String,
        /// Its value in the folder.
        found: String,
        /// The value that was asked for.
        wanted: String,
    },
    /// Two folders of a merge hold the same shard.
    #[error("{} and {} overlap: both hold shard {}", .1.display(), .2.display(), .0)]
    Overlap(Shard, PathBuf, PathBuf),
    /// The shards that a merge lacks, or that are unfinished.
    #[error("the merge has gaps: {0}")]
    Gaps(String),
    /// A player or solver panicked.
    #[error("{name} panicked on deal {deal}: {message:?}")]
    Panic {
        /// Its name.
        name: String,
        /// The deal.
        deal: Deal,
        /// The panic's message.
        message: String,
    },
    /// Somebody did what a solver called impossible, under the same rules. The rules have checked
    /// the moves, so the solver is wrong.
    #[error("{solver} is wrong about deal {deal}: {}", refutation(name, *cards_home))]
    Contradiction {
        /// The solver's name.
        solver: String,
        /// The deal.
        deal: Deal,
        /// The player or solver that refutes it.
        name: String,
        /// The cards that it got home.
        cards_home: u8,
    },
    /// The flag of [`Study::with_cancel`](crate::Study::with_cancel) was set.
    #[error("the study was cancelled")]
    Cancelled,
}

fn refutation(name: &str, cards_home: u8) -> String {
    match cards_home {
        52 => format!("it calls the deal unwinnable, but {name} won it"),
        _ => format!("{name} got {cards_home} home, which is more than its bound"),
    }
}
