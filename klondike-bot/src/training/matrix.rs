//! The little linear algebra that training needs.
//!
//! Libraries of it choose their order of sums, and whether to round a product, by the processor.
//! This gives the same bits on every one.

use crate::network::vectorised;

/// A product is worked out in tiles of this size, which fit the processor's registers.
const TILE_HEIGHT: usize = 8;
const TILE_WIDTH: usize = 32;
type Piece = [f32; TILE_WIDTH];

/// Both sides are padded with zeros to whole tiles.
#[derive(Clone, Debug)]
pub(super) struct Matrix {
    width: usize,
    numbers: Vec<f32>,
}

impl Matrix {
    pub(super) fn zero(height: usize, width: usize) -> Self {
        let [height, width] = [height, width].map(|side| side.next_multiple_of(TILE_WIDTH));
        Self { width, numbers: vec![0.0; height * width] }
    }

    pub(super) fn identity(side: usize) -> Self {
        let mut matrix = Self::zero(side, side);
        matrix.numbers.iter_mut().step_by(matrix.width + 1).for_each(|number| *number = 1.0);
        matrix
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.numbers[row * self.width..][..self.width]
    }

    pub(super) fn pieces(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.numbers.chunks_mut(TILE_WIDTH)
    }

    /// The sum along the diagonal.
    pub(super) fn trace(&self) -> f32 {
        self.numbers.iter().step_by(self.width + 1).sum()
    }

    pub(super) fn transposed(&self) -> Self {
        let column = |column: usize| self.numbers[column..].iter().step_by(self.width).copied();
        Self { width: self.height(), numbers: (0..self.width).flat_map(column).collect() }
    }

    pub(super) fn times(&self, right: &Self) -> Self {
        product(&self.numbers, (self.width, 1), self.height(), right)
    }

    /// Its transpose times another matrix.
    pub(super) fn transposed_times(&self, right: &Self) -> Self {
        product(&self.numbers, (1, self.width), self.width, right)
    }

    /// Becomes `kept` of itself, and `share` of another.
    pub(super) fn blend(&mut self, kept: f32, share: f32, other: &Self) {
        for (number, other) in self.numbers.iter_mut().zip(&other.numbers) {
            *number = kept * *number + share * other;
        }
    }

    /// Makes each row of length 1, and at right angles to those before it (Gram–Schmidt).
    pub(super) fn orthonormalise(&mut self) {
        orthonormalise(self);
    }

    fn height(&self) -> usize {
        self.numbers.len() / self.width
    }
}

vectorised! {
    /// The `strides` lead from a number of `left` to the one below it, and to the one beside it.
    fn product(left: &[f32], strides: (usize, usize), height: usize, right: &Matrix) -> Matrix {
        let mut product = Matrix::zero(height, right.width);
        let mut band = vec![[0.0; TILE_HEIGHT]; right.height()];
        for top in (0..height).step_by(TILE_HEIGHT) {
            for (column, factors) in band.iter_mut().enumerate() {
                for (row, factor) in factors.iter_mut().enumerate() {
                    *factor = left[(top + row) * strides.0 + column * strides.1];
                }
            }
            for place in 0..right.width / TILE_WIDTH {
                let mut tile = [[0.0; TILE_WIDTH]; TILE_HEIGHT];
                for (factors, terms) in band.iter().zip(right.numbers.chunks_exact(right.width)) {
                    for row in 0..TILE_HEIGHT {
                        add(&mut tile[row], &terms.as_chunks().0[place], factors[row]);
                    }
                }
                for (row, piece) in tile.into_iter().enumerate() {
                    product.row_mut(top + row).as_chunks_mut().0[place] = piece;
                }
            }
        }
        product
    }
}

vectorised! {
    fn orthonormalise(matrix: &mut Matrix) {
        for start in (0..matrix.numbers.len()).step_by(matrix.width) {
            let (done, rest) = matrix.numbers.split_at_mut(start);
            let row: &mut [Piece] = rest[..matrix.width].as_chunks_mut().0;
            for earlier in done.chunks_exact(matrix.width) {
                let overlap = dot(row, earlier.as_chunks().0);
                for (piece, earlier) in row.iter_mut().zip(earlier.as_chunks().0) {
                    add(piece, earlier, -overlap);
                }
            }
            let length = dot(row, row).sqrt().max(f32::MIN_POSITIVE);
            row.as_flattened_mut().iter_mut().for_each(|it| *it = unless_tiny(*it / length));
        }
    }
}

#[inline(always)]
fn dot(left: &[Piece], right: &[Piece]) -> f32 {
    let mut sums = [0.0; TILE_WIDTH];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..TILE_WIDTH {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    // The copy shows the compiler that the two don't overlap, which lets it vectorise.
    let terms = *terms;
    for (sum, term) in sums.iter_mut().zip(&terms) {
        *sum += factor * term;
    }
}

/// Keeps a number that is fading away clear of the slow, subnormal ones.
#[inline(always)]
pub(super) fn unless_tiny(number: f32) -> f32 {
    if number.abs() > 1e-20 { number } else { 0.0 }
}
