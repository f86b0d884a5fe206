//! The trained networks, and how they are stored.
//!
//! Each row of weights is a little-endian `f32` scale, then a signed byte for each weight.

use std::sync::OnceLock;

use klondike_rules::Rules;

use super::Network;

/// The rule sets that share a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    OneAtATime,
    MoreAtATime,
    OneAtATimeLimited,
    MoreAtATimeLimited,
}

const STORED: [&[u8]; 4] = [
    include_bytes!("../../weights/draw-one.bin"),
    include_bytes!("../../weights/draw-more.bin"),
    include_bytes!("../../weights/draw-one-limited.bin"),
    include_bytes!("../../weights/draw-more-limited.bin"),
];

impl Family {
    pub(crate) const ALL: [Self; 4] =
        [Self::OneAtATime, Self::MoreAtATime, Self::OneAtATimeLimited, Self::MoreAtATimeLimited];

    pub(crate) fn of(rules: Rules) -> Self {
        Self::ALL[usize::from(rules.draw() > 1) + 2 * usize::from(rules.passes().is_some())]
    }

    pub(crate) fn name(self) -> &'static str {
        ["draw-one", "draw-more", "draw-one-limited", "draw-more-limited"][self as usize]
    }

    pub(crate) fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];
        NETWORKS[self as usize].get_or_init(|| Network::from_bytes(STORED[self as usize]))
    }
}

impl Network {
    pub(crate) fn from_bytes(mut bytes: &[u8]) -> Self {
        let mut network = Self::blank();
        for row in network.rows() {
            let (scale, rest) = bytes.split_first_chunk().expect("the weights fit the network");
            for (weight, &byte) in row.iter_mut().zip(rest) {
                *weight = f32::from_le_bytes(*scale) * f32::from(byte as i8);
            }
            bytes = &rest[row.len()..];
        }
        network
    }

    pub(crate) fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.rows() {
            let scale =
                row.iter().fold(f32::EPSILON, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.iter().map(|weight| libm::roundf(weight / scale) as i8 as u8));
        }
        bytes
    }
}
