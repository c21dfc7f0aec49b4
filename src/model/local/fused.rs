//! Vectorized operations with exponentials. On the CPU candle computes each exponential separately, which for a small
//! model costs nearly as much as the matrix products.

use candle_core::{CpuStorage, CustomOp2, Layout, Result, Shape, Tensor};
use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use super::kernel::floats;

/// How many sums run side by side, so that the compiler may put them in one register.
const LANES: usize = 16;
/// The minimum amount of work for one thread, in numbers.
const TASK: usize = 1 << 14;

/// e to the `x` to within a few parts in ten million, and 0 far below zero. It has no branch or call.
#[inline(always)]
pub(super) fn exp(x: f32) -> f32 {
    // Adding this leaves the nearest whole number in the lowest bits.
    const ROUND: f32 = 12_582_912.0;
    let within = x.clamp(-87.0, 87.0);
    let shifted = within * std::f32::consts::LOG2_E + ROUND;
    let whole = shifted - ROUND;
    let rest = within - whole * 0.693_359_4 + whole * 2.121_944_4e-4;
    let tail = 1.0 / 6.0 + rest * (1.0 / 24.0 + rest * (1.0 / 120.0 + rest * (1.0 / 720.0)));
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * tail));
    let power = f32::from_bits(shifted.to_bits().wrapping_add(127) << 23);
    if x < -87.0 { 0.0 } else { series * power }
}

#[inline(always)]
fn reduce(row: &[f32], start: f32, map: impl Fn(f32) -> f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let ((chunks, rest), mut lanes) = (row.as_chunks::<LANES>(), [start; LANES]);
    for chunk in chunks {
        for lane in 0..LANES {
            lanes[lane] = join(lanes[lane], map(chunk[lane]));
        }
    }
    lanes.into_iter().chain(rest.iter().map(|&x| map(x))).fold(start, &join)
}

#[inline(always)]
fn highest(row: &[f32]) -> f32 {
    reduce(row, f32::NEG_INFINITY, |x| x, |a, b| if b > a { b } else { a })
}

/// The logarithm of the sum of the exponentials: what turns logits into log-probabilities.
pub(super) fn log_sum_exp(logits: &[f32]) -> f32 {
    struct Total<'a>(&'a [f32]);
    impl WithSimd for Total<'_> {
        type Output = f32;
        #[inline(always)]
        fn with_simd<S: Simd>(self, _: S) -> f32 {
            let most = highest(self.0);
            most + reduce(self.0, 0.0, |x| exp(x - most), |a, b| a + b).ln()
        }
    }
    Arch::new().dispatch(Total(logits))
}

/// The input times the sigmoid of `linear` x + `cubic` x³, which is SiLU or GELU, times the other.
#[derive(Clone, Copy)]
struct Gate {
    linear: f32,
    cubic: f32,
}

struct Gating<'a>(Gate, &'a mut [f32], &'a [f32]);

impl WithSimd for Gating<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Self(Gate { linear, cubic }, row, other) = self;
        for (x, up) in row.iter_mut().zip(other) {
            *x = *x * up / (1.0 + exp(-*x * (linear + cubic * *x * *x)));
        }
    }
}

impl CustomOp2 for Gate {
    fn name(&self) -> &'static str {
        "gate"
    }

    fn cpu_fwd(&self, x: &CpuStorage, layout: &Layout, up: &CpuStorage, its: &Layout) -> Result<(CpuStorage, Shape)> {
        let (mut y, up) = (floats(x, layout)?.to_vec(), floats(up, its)?);
        y.par_chunks_mut(TASK).zip(up.par_chunks(TASK)).for_each(|(x, up)| Arch::new().dispatch(Gating(*self, x, up)));
        Ok((CpuStorage::F32(y), layout.shape().clone()))
    }
}

/// `up` times the SiLU of `x`, or its `gelu` in the tanh form.
pub(super) fn gate(x: &Tensor, up: &Tensor, gelu: bool) -> Result<Tensor> {
    let linear = (8.0 / std::f32::consts::PI).sqrt();
    let step = if gelu { Gate { linear, cubic: 0.044_715 * linear } } else { Gate { linear: 1.0, cubic: 0.0 } };
    if x.device().is_cpu() { x.apply_op2_no_bwd(up, &step) } else { plain_gate(x, up, gelu) }
}

fn plain_gate(x: &Tensor, up: &Tensor, gelu: bool) -> Result<Tensor> {
    (if gelu { x.gelu() } else { x.silu() })? * up
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    #[test]
    fn the_cpu_steps_agree_with_those_that_a_gpu_takes() -> Result<()> {
        let x = ((Tensor::arange(0f32, 222.0, &Device::Cpu)?.sin()? * 5.0)?.powf(3.0))?.reshape((6, 37))?;
        let pairs = [
            (gate(&x, &x.cos()?, false)?, plain_gate(&x, &x.cos()?, false)?),
            (gate(&x, &x.cos()?, true)?, plain_gate(&x, &x.cos()?, true)?),
        ];
        for (fused, plain) in pairs {
            assert!((fused - plain)?.abs()?.sum_all()?.to_scalar::<f32>()? < 1e-3);
        }
        let total = x.flatten_all()?.log_sum_exp(0)?.to_scalar::<f32>()?;
        assert!((log_sum_exp(&x.flatten_all()?.to_vec1()?) - total).abs() < 1e-4);
        Ok(())
    }
}
