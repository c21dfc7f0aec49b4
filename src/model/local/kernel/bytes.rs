//! Panels with one byte for each weight, for the GGUF types whose blocks have only a scale. candle multiplies most such
//! matrices one batch row at a time, which is several times slower.
//!
//! For each block of inputs, a panel has the scale of each output, and then one line of words for every two inputs.
//! From its low end, a word has the outputs `o` and `o + WORDS` of the first input, and then those of the second.

use candle_core::quantized::GgmlDType;
use half::f16;
use pulp::Simd;
use rayon::prelude::*;

use super::layout::{WIDTH, WORDS, add};

/// How many inputs share a scale.
const BLOCK: usize = 32;
const BLOCK_WORDS: usize = WIDTH + BLOCK / 2 * WORDS;
/// How many words that makes for each input.
pub(super) const LINE: usize = BLOCK_WORDS / BLOCK;
/// The byte that stands for zero.
const ZERO: u8 = 128;

/// The byte for the weight `at`, from what follows the scale in a block of `kind`.
fn reader(kind: GgmlDType) -> Option<fn(&[u8], usize) -> u8> {
    fn nibble(nibbles: &[u8], at: usize) -> u8 {
        nibbles[at % 16] >> (at / 16 * 4) & 15
    }
    match kind {
        GgmlDType::Q8_0 => Some(|block, at| block[at] ^ ZERO),
        GgmlDType::Q5_0 => {
            Some(|block, at| ((block[at / 8] >> (at % 8) & 1) << 4 | nibble(&block[4..], at)) + (ZERO - 16))
        }
        GgmlDType::Q4_0 => Some(|block, at| nibble(block, at) + (ZERO - 8)),
        _ => None,
    }
}

/// The index of the word that has a weight within its block, and the bit offset in that word.
fn place(input: usize, output: usize) -> (usize, usize) {
    (WIDTH + input / 2 * WORDS + output % WORDS, input % 2 * 16 + output / WORDS * 8)
}

/// Packs GGUF blocks that have a row for each output. Returns `None` for an unsupported type.
pub(super) fn pack(kind: GgmlDType, bytes: &[u8], outputs: usize, inputs: usize) -> Option<Vec<u32>> {
    let (read, row_size) = (reader(kind)?, inputs / BLOCK * kind.type_size());
    let mut words = vec![0; outputs.div_ceil(WIDTH) * inputs * LINE];
    words.par_chunks_mut(inputs * LINE).zip(bytes.par_chunks(WIDTH * row_size)).for_each(|(panel, rows)| {
        for (output, row) in rows.chunks(row_size).enumerate() {
            for (words, block) in panel.chunks_mut(BLOCK_WORDS).zip(row.chunks(kind.type_size())) {
                words[output] = f16::from_le_bytes([block[0], block[1]]).to_f32().to_bits();
                for input in 0..BLOCK {
                    let (word, shift) = place(input, output);
                    words[word] |= u32::from(read(&block[2..], input)) << shift;
                }
            }
        }
    });
    Some(words)
}

pub(super) fn weight(panel: &[u32], input: usize, output: usize) -> f32 {
    let (block, (word, shift)) = (&panel[input / BLOCK * BLOCK_WORDS..], place(input % BLOCK, output));
    (f32::from((block[word] >> shift) as u8) - f32::from(ZERO)) * f32::from_bits(block[output])
}

/// The byte `AT` of each word, times `scale`. The byte is placed in the mantissa of 256.0, which gives 256 plus its
/// value. `offset` removes the 256.
#[inline(always)]
fn widen<S: Simd, const AT: u32>(simd: S, words: S::u32s, [scale, offset]: [S::f32s; 2]) -> S::f32s {
    let moved = match AT {
        0 | 1 => simd.wrapping_dyn_shl_u32s(words, simd.splat_u32s(15u32.abs_diff(8 * AT))),
        _ => simd.wrapping_dyn_shr_u32s(words, simd.splat_u32s(15u32.abs_diff(8 * AT))),
    };
    let bits = simd.or_u32s(simd.and_u32s(moved, simd.splat_u32s(0xff << 15)), simd.splat_u32s(256f32.to_bits()));
    simd.mul_add_e_f32s(simd.transmute_f32s_u32s(bits), scale, offset)
}

/// Adds the products of `columns` with the outputs that are the vector `part` of each half of `panel`.
#[inline(always)]
pub(super) fn add_products<S: Simd, const ROWS: usize>(
    simd: S,
    columns: &[[f32; ROWS]],
    panel: &[u32],
    part: usize,
    sums: &mut [[S::f32s; 2]; ROWS],
) {
    let (parts, zero) = (WORDS / S::F32_LANES, simd.splat_f32s(-256.0 - f32::from(ZERO)));
    for (columns, block) in columns.as_chunks::<BLOCK>().0.iter().zip(panel.as_chunks::<BLOCK_WORDS>().0) {
        let (scales, lines) = S::as_simd_u32s(block).0.split_at(2 * parts);
        let (low, high) = (simd.transmute_f32s_u32s(scales[part]), simd.transmute_f32s_u32s(scales[parts + part]));
        let (low, high) = ([low, simd.mul_f32s(low, zero)], [high, simd.mul_f32s(high, zero)]);
        for ([first, second], line) in columns.as_chunks().0.iter().zip(lines.chunks_exact(parts)) {
            let words = line[part];
            add(simd, first, [widen::<S, 0>(simd, words, low), widen::<S, 1>(simd, words, high)], sums);
            add(simd, second, [widen::<S, 2>(simd, words, low), widen::<S, 3>(simd, words, high)], sums);
        }
    }
}

#[cfg(test)]
mod tests {
    use candle_core::quantized::QTensor;
    use candle_core::{Device, Tensor};

    use super::super::{Panels, instruction_sets};
    use super::*;

    #[test]
    fn each_type_gives_the_product_of_the_weights_that_candle_reads() {
        let (outputs, inputs) = (45, 64);
        let weights = (0..outputs * inputs).map(|at| (at as f32).sin() * (1 + at / 40 % 5) as f32);
        let weights = Tensor::from_iter(weights, &Device::Cpu).unwrap().reshape((outputs, inputs)).unwrap();
        for kind in [GgmlDType::Q4_0, GgmlDType::Q5_0, GgmlDType::Q8_0] {
            let blocks = QTensor::quantize(&weights, kind).unwrap();
            let read: Vec<f32> = blocks.dequantize(&Device::Cpu).unwrap().flatten_all().unwrap().to_vec1().unwrap();
            let panels = Panels::pack_blocks(kind, &blocks.data().unwrap(), outputs, inputs).unwrap();
            assert!((0..outputs).flat_map(|output| panels.row(output)).eq(read.iter().copied()), "{kind:?}");
            let wide = Panels::pack_wide(&read, outputs, inputs);
            for (rows, arch) in (1..=14).flat_map(|rows| instruction_sets().into_iter().map(move |arch| (rows, arch))) {
                let x: Vec<f32> = (0..rows * inputs).map(|at| (at % 11) as f32).collect();
                assert_eq!(panels.times(arch, &x), wide.times(arch, &x), "{kind:?}, {rows} rows with {arch:?}");
            }
        }
    }
}
