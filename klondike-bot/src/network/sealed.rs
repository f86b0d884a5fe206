//! The envelope of a stored file: a line that says what it is, a version, the body, and a CRC-32 of
//! all those. Numbers are little-endian.

/// Why a file can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unopened {
    OtherKind,
    Version(u16),
    Damaged,
}

pub(crate) struct Format {
    pub(crate) title: &'static [u8],
    /// The version that is written. It and every earlier one, from 1, are opened.
    pub(crate) version: u16,
}

impl Format {
    pub(crate) fn seal(&self, body: &[u8]) -> Vec<u8> {
        let mut bytes = [self.title, &self.version.to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The file's version, and its body.
    pub(crate) fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u16, Body<'a>), Unopened> {
        let mut body = Body(bytes.strip_prefix(self.title).ok_or(Unopened::OtherKind)?);
        let version = u16::from_le_bytes(body.take()?);
        if !(1..=self.version).contains(&version) {
            return Err(Unopened::Version(version));
        }
        let (body, sum) = body.0.split_last_chunk().ok_or(Unopened::Damaged)?;
        let is_whole = crc32fast::hash(&bytes[..bytes.len() - sum.len()]).to_le_bytes() == *sum;
        is_whole.then_some((version, Body(body))).ok_or(Unopened::Damaged)
    }
}

/// What is left to read.
pub(crate) struct Body<'a>(&'a [u8]);

impl Body<'_> {
    pub(crate) fn take<const N: usize>(&mut self) -> Result<[u8; N], Unopened> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(Unopened::Damaged)?;
        self.0 = rest;
        Ok(*taken)
    }

    /// A number that is no larger than `most`, either way.
    pub(crate) fn number(&mut self, most: f32) -> Result<f32, Unopened> {
        let number = f32::from_le_bytes(self.take()?);
        (number.abs() <= most).then_some(number).ok_or(Unopened::Damaged)
    }

    pub(crate) fn finish(self) -> Result<(), Unopened> {
        self.0.is_empty().then_some(()).ok_or(Unopened::Damaged)
    }
}
