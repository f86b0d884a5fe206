//! Saves a training under way, to the bit.
//!
//! The body of the file is a byte for the stage; what the training is; the games played and won; each
//! row of the weights, then of their gradients' means, then of their mean squares; and in the second
//! stage each piece of the covariances, then of the axes. A row or a piece is a byte 0 if it is all 0, or else a byte 1 and an
//! `f32` for each number. Version 1 has no byte for the stage, which is always the first.
//!
//! A change to the network's inputs needs a new version.

use super::axes::Axes;
use super::learner::Learner;
use super::lessons::Lessons;
use super::stage::Stage;
use super::{Trainer, Training};
use crate::knowledge::Aim;
use crate::network::sealed::{Body, Format, Unopened};
use crate::network::{Parameters, Weights};

const FORMAT: Format = Format { title: b"klondike checkpoint\n", version: 2 };
// Each is far above what training reaches, and low enough that no sum can overflow.
const LARGEST_WEIGHT: f32 = 1e5;
const LARGEST_GRADIENT: f32 = 1e9;
const LARGEST_COVARIANCE: f32 = 1e20;
const LARGEST_IN_AN_AXIS: f32 = 2.0;

/// Why a [`Training`] can't resume from some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// They are some other kind of file.
    #[error("not a checkpoint: it does not begin with \"klondike checkpoint\"")]
    NotCheckpoint,
    /// They are in this version of the format, which a later release wrote.
    #[error("the checkpoint is in version {0} of the format, and this release reads up to 2")]
    Version(u16),
    /// They have been cut short or altered.
    #[error("the checkpoint is cut short or damaged")]
    Damaged,
    /// They were saved by a training that differs from this one.
    #[error("the checkpoint is of a training with other rules, games, seed or first weights")]
    OtherTraining,
}

impl From<Unopened> for CheckpointError {
    fn from(cause: Unopened) -> Self {
        match cause {
            Unopened::OtherKind => Self::NotCheckpoint,
            Unopened::Version(version) => Self::Version(version),
            Unopened::Damaged => Self::Damaged,
        }
    }
}

impl Trainer {
    /// All that [`Training::resume`] needs, in up to 10 MB.
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut body =
            [&[self.training.stage as u8][..], &self.training.identity(self.seed)].concat();
        body.extend([self.played, self.wins].map(u64::to_le_bytes).concat());
        let mut write = |row: &[f32]| {
            let is_used = row.iter().any(|&number| number != 0.0);
            body.push(is_used.into());
            body.extend(row.iter().filter(|_| is_used).flat_map(|number| number.to_le_bytes()));
        };
        let Learner { weights, means, squares, axes, .. } = &*self.learner;
        [weights, means, squares].into_iter().flat_map(Parameters::rows).for_each(&mut write);
        if let Some((covariances, axes)) = axes.clone().as_mut().map(Axes::pieces) {
            covariances.iter().chain(&axes).for_each(|piece| write(piece));
        }
        FORMAT.seal(&body)
    }
}

impl Training {
    /// Goes on from a checkpoint of this training, begun with this seed.
    ///
    /// # Errors
    ///
    /// If it is not a checkpoint, is from a later release, is damaged or is another training's.
    pub fn resume(&self, seed: u64, checkpoint: &[u8]) -> Result<Trainer, CheckpointError> {
        let (version, mut body) = FORMAT.open(checkpoint)?;
        let stage = match if version == 1 { [0] } else { body.take()? } {
            [0] => Stage::First,
            [1] => Stage::Second,
            _ => return Err(CheckpointError::Damaged),
        };
        // A run goes on in the stage in which it began. In version 1 that may be the first, from weights.
        let training = Self { stage, ..self.clone() };
        if body.take()? != training.identity(seed) {
            return Err(CheckpointError::OtherTraining);
        }
        let (played, wins) = (u64::from_le_bytes(body.take()?), u64::from_le_bytes(body.take()?));
        let [mut weights, mut means, mut squares] = [(); 3].map(|()| Parameters::zero());
        let mut axes = (stage == Stage::Second).then(Axes::new);
        read_rows(&mut body, weights.rows_mut(), LARGEST_WEIGHT)?;
        read_rows(&mut body, means.rows_mut(), LARGEST_GRADIENT)?;
        read_rows(&mut body, squares.rows_mut(), f32::MAX)?;
        if let Some((covariances, axes)) = axes.as_mut().map(Axes::pieces) {
            read_rows(&mut body, covariances, LARGEST_COVARIANCE)?;
            read_rows(&mut body, axes, LARGEST_IN_AN_AXIS)?;
        }
        body.finish()?;
        if wins > played
            || played > training.games()
            || squares.rows().flatten().any(|&it| it < 0.0)
        {
            return Err(CheckpointError::Damaged);
        }
        let trainer = Trainer::new(training, seed, Learner::new(weights, means, squares, axes));
        Ok(Trainer { played, wins, ..trainer })
    }

    /// The family; for one rule set alone its draw, options and passes; the first weights' CRC-32;
    /// the games; and the seed. What a training lacks is 0.
    fn identity(&self, seed: u64) -> [u8; 29] {
        let (options, passes) = match self.lessons {
            Lessons::Mixed(_) => ([0; 4], 0),
            Lessons::Only(rules, aim) => {
                let [take_back, any_card, for_cards] =
                    [rules.take_back(), rules.any_card_fills_gap(), aim == Aim::MostCards]
                        .map(u8::from);
                ([rules.draw(), take_back, any_card, for_cards], rules.passes().unwrap_or(0))
            }
        };
        let parts = [
            &[self.lessons.family() as u8][..],
            &options,
            &passes.to_le_bytes(),
            &self.first_weights.as_ref().map_or(0, Weights::checksum).to_le_bytes(),
            &self.games().to_le_bytes(),
            &seed.to_le_bytes(),
        ];
        parts.concat().try_into().expect("the parts add up")
    }
}

fn read_rows<'a>(
    body: &mut Body,
    rows: impl IntoIterator<Item = &'a mut [f32]>,
    most: f32,
) -> Result<(), Unopened> {
    for row in rows {
        let is_used = body.take()? != [0];
        for number in row {
            *number = if is_used { body.number(most)? } else { 0.0 };
        }
    }
    Ok(())
}
