//! Rotates each layer's gradient to its principal axes, so that Adam can size a step along each.
//!
//! Many inputs say nearly the same thing. Adam scales each weight's step alone, so it learns quickly
//! what they share, and hardly at all what tells them apart. On the principal axes those are separate.
//! See Vyas and others, "SOAP: Improving and Stabilizing Shampoo using Adam", 2024.

use super::matrix::Matrix;
use crate::network::parameters::{CHANNELS, FAR, POOLED};
use crate::network::{PLANES, Parameters, rows_used};

// These were set by judgement.
/// One gradient in this many is sampled, and the axes follow about this many samples.
const SAMPLE_ONE_IN: u64 = 4;
const MEMORY: u64 = 200;
/// As a share of the total variance. An axis with less is left much as it is, lest it be lost in rounding.
const LEAST_VARIANCE: f32 = 1e-6;

/// Weights that form a matrix, with a row for each input.
#[derive(Clone, Copy, Debug)]
enum Layer {
    Near,
    /// The ranks lie side by side, so that they share their axes.
    Far,
    /// Its rows are its units instead.
    Hidden,
}

impl Layer {
    fn width(self) -> usize {
        match self {
            Self::Near => CHANNELS,
            Self::Far => 13 * FAR,
            Self::Hidden => POOLED,
        }
    }

    /// Visits the matrix in pieces, from the top left. Each lies within a row.
    fn each_piece(self, parameters: &mut Parameters, mut visit: impl FnMut(&mut [f32])) {
        let first = &mut parameters.first;
        let card_rows = (0..PLANES).flat_map(|it| (0..rows_used(it)).map(move |row| (it, row)));
        match self {
            Self::Near => {
                for (plane, row) in card_rows {
                    first.near[plane].0[row].chunks_mut(CHANNELS).for_each(&mut visit);
                }
                first.facts.iter_mut().for_each(|fact| visit(&mut fact.0[..CHANNELS]));
                first.biases.0.chunks_mut(CHANNELS).for_each(visit);
            }
            Self::Far => card_rows.for_each(|(plane, row)| {
                first.far[13 * plane..][..13].iter_mut().for_each(|it| visit(&mut it.0[row]));
            }),
            Self::Hidden => parameters.head.hidden.iter_mut().for_each(|unit| visit(unit)),
        }
    }

    /// Visits each piece, and the same place in a matrix.
    fn zip_with(self, parameters: &mut Parameters, matrix: &mut Matrix, visit: Visit) {
        let mut place = 0;
        self.each_piece(parameters, |piece| {
            let (row, column) = (place / self.width(), place % self.width());
            visit(piece, &mut matrix.row_mut(row)[column..][..piece.len()]);
            place += piece.len();
        });
    }
}

type Visit = fn(&mut [f32], &mut [f32]);

/// The principal axes of a layer's rows, or of its columns.
#[derive(Clone, Debug)]
struct Side {
    covariance: Matrix,
    /// One in each row.
    axes: Matrix,
}

impl Side {
    fn new(size: usize) -> Self {
        Self { covariance: Matrix::zero(size, size), axes: Matrix::identity(size) }
    }

    /// Each row of `samples` is one.
    fn sample(&mut self, samples: &Matrix, share: f32) {
        self.covariance.blend(1.0 - share, share, &samples.transposed_times(samples));
    }

    /// One round of orthogonal iteration, which brings the axes nearer to the true ones.
    fn refresh(&mut self) {
        let total = self.covariance.trace();
        if total > f32::EPSILON {
            let stretched = self.axes.times(&self.covariance);
            self.axes.blend(LEAST_VARIANCE, 1.0 / total, &stretched);
            self.axes.orthonormalise();
        }
    }
}

#[derive(Clone, Debug)]
struct LayerAxes {
    layer: Layer,
    height: usize,
    rows: Side,
    /// The far layer has too many columns for them to be worth rotating.
    columns: Option<Side>,
}

impl LayerAxes {
    fn new(layer: Layer) -> Self {
        let mut weights = 0;
        layer.each_piece(&mut Parameters::zero(), |piece| weights += piece.len());
        let height = weights / layer.width();
        let columns = (!matches!(layer, Layer::Far)).then(|| Side::new(layer.width()));
        Self { layer, height, rows: Side::new(height), columns }
    }

    fn read(&self, parameters: &mut Parameters) -> Matrix {
        let mut matrix = Matrix::zero(self.height, self.layer.width());
        self.layer.zip_with(parameters, &mut matrix, |piece, place| place.copy_from_slice(piece));
        matrix
    }

    fn write(&self, parameters: &mut Parameters, mut matrix: Matrix) {
        self.layer.zip_with(parameters, &mut matrix, |piece, place| piece.copy_from_slice(place));
    }
}

/// The axes of the three large layers. The few other weights are not rotated.
#[derive(Clone, Debug)]
pub(super) struct Axes([LayerAxes; 3]);

impl Axes {
    /// At first they rotate nothing.
    pub(super) fn new() -> Self {
        Self([Layer::Near, Layer::Far, Layer::Hidden].map(LayerAxes::new))
    }

    /// Learns from the gradient of a batch that had `earlier` ones before it. The `means` have been
    /// rotated, and are rotated again if the axes move.
    pub(super) fn follow(&mut self, earlier: u64, slopes: &mut Parameters, means: &mut Parameters) {
        if earlier.is_multiple_of(SAMPLE_ONE_IN) {
            let share = 1.0 / (earlier / SAMPLE_ONE_IN + 1).min(MEMORY) as f32;
            for layer in &mut self.0 {
                let slopes = layer.read(slopes);
                layer.rows.sample(&slopes.transposed(), share);
                layer.columns.iter_mut().for_each(|columns| columns.sample(&slopes, share));
            }
        }
        // Moving the axes is slow, and is needed less and less often.
        if earlier > 0 && earlier.isqrt().pow(2) == earlier {
            self.rotate_back(means);
            self.sides().for_each(Side::refresh);
            self.rotate(means);
        }
    }

    pub(super) fn rotate(&self, parameters: &mut Parameters) {
        for layer in &self.0 {
            let mut matrix = layer.rows.axes.times(&layer.read(parameters));
            if let Some(columns) = &layer.columns {
                matrix = columns.axes.times(&matrix.transposed()).transposed();
            }
            layer.write(parameters, matrix);
        }
    }

    pub(super) fn rotate_back(&self, parameters: &mut Parameters) {
        for layer in &self.0 {
            let mut matrix = layer.rows.axes.transposed_times(&layer.read(parameters));
            if let Some(columns) = &layer.columns {
                matrix = matrix.times(&columns.axes);
            }
            layer.write(parameters, matrix);
        }
    }

    /// Its covariances and then its axes, in the order in which they are stored.
    pub(super) fn pieces(&mut self) -> (Vec<&mut [f32]>, Vec<&mut [f32]>) {
        let (mut covariances, mut axes) = (Vec::new(), Vec::new());
        for side in self.sides() {
            covariances.extend(side.covariance.pieces());
            axes.extend(side.axes.pieces());
        }
        (covariances, axes)
    }

    fn sides(&mut self) -> impl Iterator<Item = &mut Side> {
        self.0.iter_mut().flat_map(|layer| [&mut layer.rows].into_iter().chain(&mut layer.columns))
    }
}
