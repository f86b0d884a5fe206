//! A small neural network, which values a state by what the player knows of each card.

pub(crate) mod evaluator;
mod family;
mod features;
mod memo;
pub(crate) mod parameters;
pub(crate) mod sealed;
pub(crate) mod sums;
mod weights;

pub(crate) use evaluator::{Evaluator, Network};
pub(crate) use family::Family;
pub(crate) use features::{Features, PLANES, rows_used};
pub(crate) use parameters::Parameters;
pub use weights::{Weights, WeightsError};

/// Compiles a function again for wider vector instructions, which it uses if the processor has
/// them. The arithmetic is the same in each.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
        ))]
        $function
    };
}
pub(crate) use vectorised;
