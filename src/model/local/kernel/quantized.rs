//! Panels of quantized weights, which stay packed in 4, 5, 6 or 8 bits. candle multiplies most such matrices one batch
//! row at a time, and keeps a second copy of the others.
//!
//! For each group of inputs, a panel has these words:
//!
//! 1. One for each output, with its two factors in float16.
//! 2. With 5 or 6 bits, one or two for each output, with the bits above the fourth.
//! 3. Lines with the other bits. From its low end, a word has the outputs `o` and `o + WORDS` of one input, then those of
//!    the next input, and so on.
//!
//! The factors add one bit to each weight, so a panel has `bits + 1` words for each input.

use half::f16;
use pulp::Simd;

use super::blocks::{GROUP, Group};
use super::layout::{WIDTH, WORDS, add};

/// How many bits of a level are in the lines, and how many are stored apart.
const fn split(bits: usize) -> (usize, usize) {
    if bits == 8 { (8, 0) } else { (4, bits - 4) }
}

/// The word and the bit offset of the low bits of a weight within its group, and those of its high bits.
#[inline(always)]
fn place(bits: usize, input: usize, output: usize) -> [(usize, usize); 2] {
    let (low, high) = split(bits);
    let (in_line, apart) = ((2 * input + output / WORDS) * low, input * high);
    [
        (WIDTH * (1 + high) + in_line / 32 * WORDS + output % WORDS, in_line % 32),
        (WIDTH * (1 + apart / 32) + output, apart % 32),
    ]
}

/// Writes the weights of `output` into the `words` of their group, which start as zeros.
pub(super) fn pack<const BITS: usize>(group: &Group, output: usize, words: &mut [u32]) {
    let [first, second] = group.factors.map(|factor| u32::from(f16::from_f32(factor).to_bits()));
    words[output] = first << 16 | second;
    let (low, high) = split(BITS);
    for (at, levels) in group.levels.chunks_exact(16 / low).enumerate() {
        let (word, shift) = place(BITS, at * 16 / low, output)[0];
        let mask = (1 << low) - 1;
        words[word] |= levels.iter().rfold(0, |bits, &level| bits << (2 * low) | u32::from(level) & mask) << shift;
    }
    for at in 0..high {
        let levels = &group.levels[at * GROUP / high..][..GROUP / high];
        words[WIDTH * (1 + at) + output] = levels.iter().rfold(0, |bits, &level| bits << high | u32::from(level >> 4));
    }
}

pub(super) fn weight(bits: usize, panel: &[u32], input: usize, output: usize) -> f32 {
    let (words, input) = (&panel[input / GROUP * GROUP * (bits + 1)..], input % GROUP);
    let field = |(word, shift): (usize, usize), bits: usize| words[word] >> shift & ((1 << bits) - 1);
    let ((low, high), [in_line, apart]) = (split(bits), place(bits, input, output));
    let level = (field(in_line, low) | field(apart, high) << 4) as f32;
    let factors = [16, 0].map(|shift| f16::from_bits((words[output] >> shift) as u16).to_f32());
    if bits == 6 { (level - 32.0) * factors[2 * input / GROUP] } else { level * factors[0] + factors[1] }
}

/// Moves the `bits` bits at `from` to `to`, and clears all others.
#[inline(always)]
fn moved<S: Simd>(simd: S, words: S::u32s, bits: usize, from: usize, to: usize) -> S::u32s {
    let distance = simd.splat_u32s(from.abs_diff(to) as u32);
    let words = match from <= to {
        true => simd.wrapping_dyn_shl_u32s(words, distance),
        false => simd.wrapping_dyn_shr_u32s(words, distance),
    };
    simd.and_u32s(words, simd.splat_u32s(((1 << bits) - 1) << to))
}

/// The float16 that starts at the bit `from` of each word. Its bits are moved into a float32, whose exponent is then
/// too small by 112.
#[inline(always)]
fn factor<S: Simd>(simd: S, words: S::u32s, from: usize) -> S::f32s {
    let bits = simd.or_u32s(moved(simd, words, 1, from + 15, 31), moved(simd, words, 15, from, 13));
    simd.mul_f32s(simd.transmute_f32s_u32s(bits), simd.splat_f32s(f32::from_bits((127 + 112) << 23)))
}

/// What a vector of outputs needs for half of a group.
#[derive(Clone, Copy)]
struct Half<S: Simd> {
    scale: S::f32s,
    /// It also removes the 256 that `widen` adds.
    offset: S::f32s,
    /// The high bits, from the next input on.
    high: S::u32s,
}

impl<S: Simd> Half<S> {
    /// Reads it for the vector `at` of the outputs.
    #[inline(always)]
    fn new<const BITS: usize>(simd: S, words: &[S::u32s], at: usize, half: usize) -> Self {
        let (factors, next) = (words[at], WIDTH / S::F32_LANES);
        let scale = if BITS == 6 && half == 1 { factor(simd, factors, 0) } else { factor(simd, factors, 16) };
        let offset = match BITS {
            6 => simd.mul_f32s(scale, simd.splat_f32s(-256.0 - 32.0)),
            _ => simd.mul_add_e_f32s(scale, simd.splat_f32s(-256.0), factor(simd, factors, 0)),
        };
        let high = match BITS {
            6 => words[at + next * (1 + half)],
            _ => simd.wrapping_dyn_shr_u32s(words[at + next], simd.splat_u32s(16 * half as u32)),
        };
        Self { scale, offset, high }
    }

    /// The weights in the field `at` of a line. Each level is placed in the mantissa of 256.0, which gives 256 plus
    /// the level.
    #[inline(always)]
    fn widen<const BITS: usize>(self, simd: S, line: S::u32s, at: usize) -> S::f32s {
        let (low, high) = split(BITS);
        let mut bits = simd.or_u32s(moved(simd, line, low, at * low, 15), simd.splat_u32s(256f32.to_bits()));
        if high > 0 {
            bits = simd.or_u32s(bits, moved(simd, self.high, high, at / 2 * high, 15 + low));
        }
        simd.mul_add_e_f32s(simd.transmute_f32s_u32s(bits), self.scale, self.offset)
    }
}

/// Adds the products of `columns` with the outputs that are the vector `part` of each half of `panel`.
#[inline(always)]
pub(super) fn add_products<S: Simd, const ROWS: usize, const BITS: usize>(
    simd: S,
    columns: &[[f32; ROWS]],
    panel: &[u32],
    part: usize,
    sums: &mut [[S::f32s; 2]; ROWS],
) {
    let (parts, (low, high)) = (WORDS / S::F32_LANES, split(BITS));
    for (columns, words) in columns.as_chunks::<GROUP>().0.iter().zip(panel.chunks_exact(GROUP * (BITS + 1))) {
        let words = S::as_simd_u32s(words).0;
        let lines = &words[2 * parts * (1 + high)..];
        let halves = columns.as_chunks::<{ GROUP / 2 }>().0.iter().zip(lines.chunks_exact(low * parts));
        for (half, (columns, lines)) in halves.enumerate() {
            let mut first = Half::new::<BITS>(simd, words, part, half);
            let mut second = Half::new::<BITS>(simd, words, parts + part, half);
            for (columns, line) in columns.chunks_exact(16 / low).zip(lines.chunks_exact(parts)) {
                macro_rules! add_inputs {
                    ($($input:literal)*) => {$(
                        let weights = [
                            first.widen::<BITS>(simd, line[part], 2 * $input),
                            second.widen::<BITS>(simd, line[part], 2 * $input + 1),
                        ];
                        add(simd, &columns[$input], weights, sums);
                    )*};
                }
                add_inputs!(0 1);
                if low == 4 {
                    add_inputs!(2 3);
                }
                let used = simd.splat_u32s(4 * high as u32);
                first.high = simd.wrapping_dyn_shr_u32s(first.high, used);
                second.high = simd.wrapping_dyn_shr_u32s(second.high, used);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use candle_core::quantized::GgmlDType::*;
    use candle_core::quantized::QTensor;
    use candle_core::{Device, Tensor};

    use super::super::{Panels, instruction_sets};

    #[test]
    fn each_type_stays_packed_and_gives_the_product_of_the_weights_that_candle_reads() {
        let (outputs, inputs) = (37, 512);
        let weights = (0..outputs * inputs).map(|at| ((at as f32).sin() + 0.3) * (1 + at / 40 % 5) as f32 / 50.0);
        let weights = Tensor::from_iter(weights, &Device::Cpu).unwrap().reshape((outputs, inputs)).unwrap();
        let differ = |own: &[f32], other: &[f32]| own.iter().zip(other).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        for (kind, bits) in [(Q4_0, 4), (Q4_1, 4), (Q4K, 4), (Q5_0, 5), (Q5_1, 5), (Q5K, 5), (Q6K, 6), (Q8_0, 8)] {
            let blocks = QTensor::quantize(&weights, kind).unwrap();
            let read: Vec<f32> = blocks.dequantize(&Device::Cpu).unwrap().flatten_all().unwrap().to_vec1().unwrap();
            let panels = Panels::read(kind, &*blocks.data().unwrap(), outputs, inputs).unwrap().unwrap();
            assert_eq!(32 * panels.words.len(), 64 * inputs * (bits + 1));
            // The factors of a K type are products, which are rounded to float16.
            let own: Vec<f32> = (0..outputs).flat_map(|output| panels.row(output)).collect();
            assert!(differ(&own, &read) <= if kind.block_size() == 32 { 0.0 } else { 2e-4 }, "{kind:?}");
            let wide = Panels::pack_wide(&own, outputs, inputs);
            for (rows, arch) in
                [1, 6, 13].into_iter().flat_map(|rows| instruction_sets().into_iter().map(move |arch| (rows, arch)))
            {
                let x: Vec<f32> = (0..rows * inputs).map(|at| (at % 11) as f32 - 5.0).collect();
                let error = differ(&panels.times(arch, &x), &wide.times(arch, &x));
                assert!(error < 1e-4, "{kind:?}, {rows} rows with {arch:?}: {error}");
            }
        }
    }
}
