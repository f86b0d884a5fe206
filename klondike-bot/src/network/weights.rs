//! A trained network, and how it is stored.
//!
//! The body of the file is the fingerprint of the inputs that it was trained on, a byte for the
//! family, and then each row of weights: an `f32` scale and, unless that is 0, a signed byte for each
//! weight. Version 1 has no fingerprint.

use std::fmt;
use std::sync::{Arc, OnceLock};

use klondike_rules::Rules;

use super::features::FINGERPRINT;
use super::sealed::{Format, Unopened};
use super::{Family, Network, Parameters};

const FORMAT: Format = Format { title: b"klondike weights\n", version: 2 };
/// The fingerprint of the inputs that every file of version 1 was trained on.
const VERSION_1_INPUTS: u32 = 0x2ad9_2b04;
/// How finely a row is rounded, either side of 0.
const LEVELS: f32 = 127.0;
/// Far above any trained row's, and low enough that no sum can overflow.
const LARGEST_SCALE: f32 = 1e3;

/// In the order of the families.
const SHIPPED: [&[u8]; 4] = [
    include_bytes!("../../weights/draw-one.bin"),
    include_bytes!("../../weights/draw-more.bin"),
    include_bytes!("../../weights/draw-one-limited.bin"),
    include_bytes!("../../weights/draw-more-limited.bin"),
];

/// One trained network, for [`Bot::with_weights`](crate::Bot::with_weights). Clones share it.
///
/// ```
/// use klondike_bot::{Bot, Skill, Weights};
/// use klondike_rules::Rules;
///
/// let file = Weights::shipped(Rules::VEGAS_DRAW_3).as_bytes().to_vec();
/// let weights = Weights::from_bytes(&file)?;
/// assert!(weights.are_trained_for(Rules::VEGAS_DRAW_3) && !weights.are_trained_for(Rules::default()));
/// let bot = Bot::new(Skill::Expert).with_weights(weights);
/// # Ok::<(), klondike_bot::WeightsError>(())
/// ```
#[derive(Clone)]
pub struct Weights(Arc<Loaded>);

struct Loaded {
    bytes: Vec<u8>,
    family: Family,
    network: Arc<Network>,
}

/// Why some bytes can't be read as [`Weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("not a file of weights: it does not begin with \"klondike weights\"")]
    NotWeights,
    /// They are in this version of the format, which a later release wrote.
    #[error("the weights are in version {0} of the format, and this release reads up to 2")]
    Version(u16),
    /// They have been cut short or altered.
    #[error("the weights are cut short or damaged")]
    Damaged,
    /// They were trained on other inputs than this release's network has, and would play nonsense.
    #[error("the weights were trained on other inputs than this release gives its network")]
    OtherInputs,
}

impl From<Unopened> for WeightsError {
    fn from(cause: Unopened) -> Self {
        match cause {
            Unopened::OtherKind => Self::NotWeights,
            Unopened::Version(version) => Self::Version(version),
            Unopened::Damaged => Self::Damaged,
        }
    }
}

impl Weights {
    /// The weights that a bot uses under these rules, unless it is given others.
    pub fn shipped(rules: Rules) -> Self {
        static WEIGHTS: [OnceLock<Weights>; 4] = [const { OnceLock::new() }; 4];
        let family = Family::of(rules) as usize;
        let read = || Self::from_bytes(SHIPPED[family]).expect("they are whole");
        WEIGHTS[family].get_or_init(read).clone()
    }

    /// Reads a file that training wrote.
    ///
    /// # Errors
    ///
    /// If it is not such a file, is from a later release, is damaged or is for other inputs.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (family, parameters) = read(bytes)?;
        let network = Arc::new(Network::new(&parameters));
        Ok(Self(Arc::new(Loaded { bytes: bytes.to_vec(), family, network })))
    }

    /// The file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Whether they were trained on games like this one: draw 1 or a higher draw, with a pass limit
    /// or without. In other games they play legally but badly.
    pub fn are_trained_for(&self, rules: Rules) -> bool {
        self.0.family == Family::of(rules)
    }

    pub(crate) fn checksum(&self) -> u32 {
        self.as_bytes().last_chunk().copied().map_or(0, u32::from_le_bytes)
    }

    pub(crate) fn network(&self) -> Arc<Network> {
        Arc::clone(&self.0.network)
    }

    pub(crate) fn parameters(&self) -> Parameters {
        read(self.as_bytes()).expect("they have been read before").1
    }

    /// Rounds each weight to a byte.
    pub(crate) fn new(family: Family, parameters: &Parameters) -> Self {
        let mut body = [&FINGERPRINT.to_le_bytes()[..], &[family as u8]].concat();
        for row in parameters.rows() {
            let largest = row.iter().fold(0.0_f32, |most, weight| most.max(weight.abs()));
            let scale = (largest / LEVELS).min(LARGEST_SCALE);
            body.extend(scale.to_le_bytes());
            if scale != 0.0 {
                body.extend(row.iter().map(|weight| libm::roundf(weight / scale) as i8 as u8));
            }
        }
        Self::from_bytes(&FORMAT.seal(&body)).expect("they have just been written")
    }
}

/// The network's name and the file's CRC-32, such as `draw-one 5f3a09c1`.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:08x}", self.0.family.name(), self.checksum())
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Weights({self})")
    }
}

fn read(bytes: &[u8]) -> Result<(Family, Parameters), WeightsError> {
    let (version, mut body) = FORMAT.open(bytes)?;
    let inputs = if version == 1 { VERSION_1_INPUTS } else { u32::from_le_bytes(body.take()?) };
    if inputs != FINGERPRINT {
        return Err(WeightsError::OtherInputs);
    }
    let [family] = body.take()?;
    let family = *Family::ALL.get(usize::from(family)).ok_or(Unopened::Damaged)?;
    let mut parameters = Parameters::zero();
    for row in parameters.rows_mut() {
        let scale = body.number(LARGEST_SCALE)?;
        for weight in row.iter_mut().filter(|_| scale != 0.0) {
            *weight = scale * f32::from(i8::from_le_bytes(body.take()?));
        }
    }
    body.finish()?;
    Ok((family, parameters))
}
