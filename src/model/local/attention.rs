//! Attention with an arbitrary mask. On the CPU each SIMD lane is one query, so nothing is summed across lanes, and the
//! keys and values are read in place.

use candle_core::{CpuStorage, CustomOp3, Layout, Result, Shape, Tensor};
use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use super::fused::exp;
use super::kernel::floats;

/// How many queries go together, and how many sums of each are in registers at a time.
const QUERIES: usize = 16;
const SUMS: usize = 8;
/// The values of this many tokens stay in the L1 cache while they are read a few numbers at a time.
const STRETCH: usize = 32;

/// A number for each of the queries.
type Lanes = [f32; QUERIES];

/// The dimensions of `queries` and of the result are head, token and head size. Adjacent heads share a head of `keys`
/// and `values`. `mask` is added to each head's scores.
pub(super) fn attention(queries: &Tensor, keys: &Tensor, values: &Tensor, mask: &Tensor, scale: f64) -> Result<Tensor> {
    if queries.device().is_cpu() && queries.dim(2)?.is_multiple_of(SUMS) {
        let mask = mask.flatten_all()?.to_vec1()?;
        return queries.apply_op3_no_bwd(keys, values, &Attention { mask, scale: scale as f32, arch: Arch::new() });
    }
    plain(queries, keys, values, mask, scale)
}

fn plain(queries: &Tensor, keys: &Tensor, values: &Tensor, mask: &Tensor, scale: f64) -> Result<Tensor> {
    let ((heads, count, _), (shared, seen, size)) = (queries.dims3()?, keys.dims3()?);
    let scores = (queries.reshape((shared, (), size))?.matmul(&keys.t()?)? * scale)?;
    let shares = candle_nn::ops::softmax_last_dim(&scores.reshape((heads, count, seen))?.broadcast_add(mask)?)?;
    shares.reshape((shared, (), seen))?.matmul(values)?.reshape(queries.shape())
}

struct Attention {
    mask: Vec<f32>,
    scale: f32,
    arch: Arch,
}

/// Some queries of one shared head, starting at row `first`. The results overwrite them.
struct Tile<'a> {
    attention: &'a Attention,
    queries: &'a mut [f32],
    first: usize,
    keys: &'a [f32],
    values: &'a [f32],
    size: usize,
}

/// Adds to each of `sums` all the `vectors`, each times its `weight`.
#[inline(always)]
fn accumulate<S: Simd>(simd: S, sums: &mut [Lanes; SUMS], vectors: &[Lanes], weights: impl Fn(usize) -> [f32; SUMS]) {
    for part in 0..QUERIES / S::F32_LANES {
        let mut own = [simd.splat_f32s(0.0); SUMS];
        for (at, vector) in vectors.iter().enumerate() {
            let (vector, weights) = (S::as_simd_f32s(vector).0[part], weights(at));
            for sum in 0..SUMS {
                own[sum] = simd.mul_add_e_f32s(simd.splat_f32s(weights[sum]), vector, own[sum]);
            }
        }
        for (sum, own) in sums.iter_mut().zip(own) {
            let sum = &mut S::as_mut_simd_f32s(sum).0[part];
            *sum = simd.add_f32s(*sum, own);
        }
    }
}

/// Turns scores into unnormalized softmax weights, and returns their sums.
#[inline(always)]
fn exponentiate(scores: &mut [Lanes]) -> Lanes {
    let (mut most, mut totals) = ([f32::NEG_INFINITY; QUERIES], [0.0; QUERIES]);
    for scores in scores.iter() {
        for lane in 0..QUERIES {
            most[lane] = if scores[lane] > most[lane] { scores[lane] } else { most[lane] };
        }
    }
    for scores in scores {
        for lane in 0..QUERIES {
            scores[lane] = exp(scores[lane] - most[lane]);
            totals[lane] += scores[lane];
        }
    }
    totals
}

impl WithSimd for Tile<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { attention: Attention { mask, scale, .. }, queries, first, keys, values, size } = self;
        let seen = keys.len() / size;
        let (mut columns, mut scores) = (vec![[0.0; QUERIES]; size], vec![[0.0; QUERIES]; seen.next_multiple_of(SUMS)]);
        for (lane, query) in queries.chunks(size).enumerate() {
            columns.iter_mut().zip(query).for_each(|(column, number)| column[lane] = number * scale);
            let mask = &mask[(first + lane) * seen % mask.len()..][..seen];
            scores.iter_mut().zip(mask).for_each(|(scores, &hidden)| scores[lane] = hidden);
        }
        for (at, scores) in scores.as_chunks_mut().0.iter_mut().enumerate() {
            let keys: [&[f32]; SUMS] =
                std::array::from_fn(|key| &keys[(at * SUMS + key).min(seen - 1) * size..][..size]);
            accumulate(
                simd,
                scores,
                &columns[..size],
                #[inline(always)]
                |number| std::array::from_fn(|key| keys[key][number]),
            );
        }
        let totals = exponentiate(&mut scores[..seen]);
        columns.fill([0.0; QUERIES]);
        for (values, shares) in values.chunks(STRETCH * size).zip(scores[..seen].chunks(STRETCH)) {
            let (values, step) = (values.as_chunks::<SUMS>().0, size / SUMS);
            for (at, sums) in columns.as_chunks_mut().0.iter_mut().enumerate() {
                accumulate(
                    simd,
                    sums,
                    shares,
                    #[inline(always)]
                    |token| values[token * step + at],
                );
            }
        }
        for (lane, result) in queries.chunks_mut(size).enumerate() {
            result.iter_mut().zip(&columns).for_each(|(number, column)| *number = column[lane] / totals[lane]);
        }
    }
}

impl CustomOp3 for Attention {
    fn name(&self) -> &'static str {
        "attention"
    }

    fn cpu_fwd(
        &self,
        queries: &CpuStorage,
        layout: &Layout,
        keys: &CpuStorage,
        of_keys: &Layout,
        values: &CpuStorage,
        of_values: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (mut results, (shared, seen, size)) = (floats(queries, layout)?.to_vec(), of_keys.shape().dims3()?);
        let (keys, values, each) = (keys.as_slice::<f32>()?, values.as_slice::<f32>()?, results.len() / shared);
        results.par_chunks_mut(each).enumerate().for_each(|(head, queries)| {
            let [keys, values] = [(keys, of_keys), (values, of_values)]
                .map(|(all, layout)| &all[layout.start_offset() + head * layout.stride()[0]..][..seen * size]);
            queries.par_chunks_mut(QUERIES * size).enumerate().for_each(|(at, queries)| {
                self.arch.dispatch(Tile { attention: self, queries, first: at * QUERIES, keys, values, size });
            });
        });
        Ok((CpuStorage::F32(results), layout.shape().clone()))
    }
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    #[test]
    fn each_instruction_set_agrees_with_the_way_of_a_gpu() -> Result<()> {
        let wave = |shape: [usize; 3], pitch: f64| {
            (Tensor::arange(0.0, shape.iter().product::<usize>() as f32, &Device::Cpu)? * pitch)?.sin()?.reshape(&shape)
        };
        let (queries, memory) = (wave([6, 7, 16], 0.7)?, wave([4, 30, 16], 1.3)?.narrow(1, 0, 21)?);
        let (keys, values) = (memory.narrow(0, 0, 2)?, memory.narrow(0, 2, 2)?);
        let mask: Vec<f32> = (0..7 * 21).map(|at| if at % 5 == 1 { f32::NEG_INFINITY } else { 0.0 }).collect();
        let expected = plain(&queries, &keys, &values, &Tensor::from_slice(&mask, (7, 21), &Device::Cpu)?, 0.9)?;
        for arch in crate::model::local::kernel::instruction_sets() {
            let own = queries.apply_op3_no_bwd(&keys, &values, &Attention { mask: mask.clone(), scale: 0.9, arch })?;
            assert!((own - &expected)?.abs()?.sum_all()?.to_scalar::<f32>()? < 1e-3, "{arch:?}");
        }
        Ok(())
    }
}
