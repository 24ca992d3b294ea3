//! One snake's moves, four to a byte.

use std::fmt::{self, Write};

use crate::Direction;

const PER_BYTE: usize = 4;

/// The direction that one snake took in each step. It prints as letters, such as `UURD`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// The first move of each byte is in its lowest two bits. Spare bits are zero.
    packed: Vec<u8>,
    len: usize,
}

impl Moves {
    /// How many moves there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The move in step `index`, counted from 0.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Direction> {
        (index < self.len)
            .then(|| Direction::ALL[usize::from(self.packed[index / PER_BYTE] >> shift(index)) % 4])
    }

    /// Every move, in order.
    pub fn iter(&self) -> impl Iterator<Item = Direction> {
        (0..self.len).filter_map(|index| self.get(index))
    }

    pub(super) fn packed(&self) -> &[u8] {
        &self.packed
    }

    /// How many bytes `count` moves take.
    pub(super) fn packed_len(count: u64) -> u64 {
        count.div_ceil(PER_BYTE as u64)
    }

    /// `None` unless `packed` holds exactly `count` moves.
    pub(super) fn from_packed(packed: Vec<u8>, count: u64) -> Option<Self> {
        let len = usize::try_from(count).ok()?;
        let spare_bits = packed.get(len / PER_BYTE).map_or(0, |last| last >> shift(len));
        (packed.len() as u64 == Self::packed_len(count) && spare_bits == 0).then_some(Self { packed, len })
    }

    pub(super) fn push(&mut self, direction: Direction) {
        self.packed.resize(self.len / PER_BYTE + 1, 0);
        self.packed[self.len / PER_BYTE] |= (direction as u8) << shift(self.len);
        self.len += 1;
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
        self.packed.truncate(self.len.div_ceil(PER_BYTE));
        if let Some(partly_used) = self.packed.get_mut(self.len / PER_BYTE) {
            *partly_used &= (1 << shift(self.len)) - 1;
        }
    }
}

fn shift(index: usize) -> usize {
    index % PER_BYTE * 2
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}
