//! The width of a panel, and the inner step of a product. All weight formats share them.

use pulp::Simd;

/// How many outputs a panel has. In bfloat16, a word holds two of their weights.
pub(super) const WIDTH: usize = 32;
pub(super) const WORDS: usize = WIDTH / 2;

/// Adds one input of each row, times its two vectors of weights.
#[inline(always)]
pub(super) fn add<S: Simd, const ROWS: usize>(
    simd: S,
    column: &[f32; ROWS],
    [low, high]: [S::f32s; 2],
    sums: &mut [[S::f32s; 2]; ROWS],
) {
    for row in 0..ROWS {
        let x = simd.splat_f32s(column[row]);
        sums[row] = [simd.mul_add_e_f32s(x, low, sums[row][0]), simd.mul_add_e_f32s(x, high, sums[row][1])];
    }
}
