//! Matrix multiplication on the CPU. candle would convert bfloat16 weights to twice the size, and rearrange them for
//! every product. The SIMD instructions are chosen at run time, so one binary works on any CPU.

mod blocks;
mod layout;
mod quantized;

use std::io::Read;

use candle_core::quantized::GgmlDType;
use candle_core::{CpuStorage, CustomOp1, Error, Layout, Result, Shape};
use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use blocks::GROUP;
use layout::{WIDTH, WORDS, add};

/// The minimum amount of work for one thread, in weights.
const TASK: usize = 1 << 16;
/// How many panels are read from a file at a time.
const READ_PANELS: usize = 32;

/// A matrix in panels, so that a product reads it once from start to end.
pub(super) struct Panels {
    /// By panel, input and output. In bfloat16, output `o` is the low half of a word, and `o + WORDS` the high.
    words: Vec<u32>,
    /// How many words a panel has for each input. That is also the number of bits for each weight.
    line: usize,
    outputs: usize,
    inputs: usize,
}

/// The vector instructions in use.
pub(super) fn instructions() -> &'static str {
    struct Name;
    impl WithSimd for Name {
        type Output = &'static str;
        fn with_simd<S: Simd>(self, _: S) -> &'static str {
            match S::F32_LANES {
                16 => "AVX-512",
                8 => "AVX2",
                4 => "NEON",
                _ => "no vector instructions",
            }
        }
    }
    Arch::new().dispatch(Name)
}

impl Panels {
    /// Reads a matrix that has a row for each output. Only a few panels of it are in memory twice. Returns `None`, and
    /// reads nothing, for a type that has no panels.
    pub fn read(kind: GgmlDType, mut file: impl Read, outputs: usize, inputs: usize) -> std::io::Result<Option<Self>> {
        let reader = blocks::reader(kind).filter(|_| inputs.is_multiple_of(kind.block_size()));
        let line = match reader {
            Some((bits, _)) => bits + 1,
            None if kind == GgmlDType::BF16 => WORDS,
            None => return Ok(None),
        };
        let pack_row = |row: &[u8], output: usize, panel: &mut [u32]| {
            let Some((bits, read)) = reader else {
                for (line, weight) in panel.as_chunks_mut::<WORDS>().0.iter_mut().zip(row.as_chunks().0) {
                    line[output % WORDS] |= u32::from(u16::from_le_bytes(*weight)) << (output / WORDS * 16);
                }
                return;
            };
            let pack = match bits {
                4 => quantized::pack::<4>,
                5 => quantized::pack::<5>,
                6 => quantized::pack::<6>,
                _ => quantized::pack::<8>,
            };
            for (words, block) in panel.chunks_mut(kind.block_size() * line).zip(row.chunks(kind.type_size())) {
                words
                    .chunks_mut(GROUP * line)
                    .enumerate()
                    .for_each(|(at, words)| pack(&read(block, at), output, words));
            }
        };
        let (row_size, mut bytes) = (inputs / kind.block_size() * kind.type_size(), Vec::new());
        let mut words = vec![0; outputs.div_ceil(WIDTH) * inputs * line];
        for (panels, first) in words.chunks_mut(READ_PANELS * inputs * line).zip((0..).step_by(READ_PANELS * WIDTH)) {
            bytes.resize((outputs - first).min(READ_PANELS * WIDTH) * row_size, 0);
            file.read_exact(&mut bytes)?;
            panels.par_chunks_mut(inputs * line).zip(bytes.par_chunks(WIDTH * row_size)).for_each(|(panel, rows)| {
                rows.chunks(row_size).enumerate().for_each(|(output, row)| pack_row(row, output, panel));
            });
        }
        Ok(Some(Self { words, line, outputs, inputs }))
    }

    /// Packs a matrix of float32 that has a row for each output.
    pub fn pack_wide(weights: &[f32], outputs: usize, inputs: usize) -> Self {
        let mut words = vec![0; outputs.div_ceil(WIDTH) * inputs * WIDTH];
        words.par_chunks_mut(inputs * WIDTH).zip(weights.par_chunks(WIDTH * inputs)).for_each(|(panel, rows)| {
            for (output, row) in rows.chunks(inputs).enumerate() {
                panel.chunks_mut(WIDTH).zip(row).for_each(|(line, weight)| line[output] = weight.to_bits());
            }
        });
        Self { words, line: WIDTH, outputs, inputs }
    }

    /// The weights of one output, which are a token's embedding.
    pub fn row(&self, output: usize) -> impl Iterator<Item = f32> {
        let (panel, output) = (&self.words[output / WIDTH * self.inputs * self.line..], output % WIDTH);
        (0..self.inputs).map(move |input| match self.line {
            WIDTH => f32::from_bits(panel[input * WIDTH + output]),
            WORDS => f32::from_bits(panel[input * WORDS + output % WORDS] >> (output / WORDS * 16) << 16),
            line => quantized::weight(line - 1, panel, input, output),
        })
    }

    fn times(&self, arch: Arch, x: &[f32]) -> Vec<f32> {
        let (rows, inputs) = (x.len() / self.inputs, self.inputs);
        let tiles = arch.dispatch(Tiling(x, inputs));
        let mut sums = vec![[0.0; WIDTH]; self.outputs.div_ceil(WIDTH) * rows];
        let panels = sums.par_chunks_mut(rows).zip(self.words.par_chunks(inputs * self.line));
        panels.with_min_len(TASK.div_ceil(inputs * WIDTH)).for_each(|(sums, panel)| match self.line {
            WORDS => arch.dispatch(Product::<WORDS> { tiles: &tiles, panel, sums }),
            WIDTH => arch.dispatch(Product::<WIDTH> { tiles: &tiles, panel, sums }),
            5 => arch.dispatch(Product::<5> { tiles: &tiles, panel, sums }),
            6 => arch.dispatch(Product::<6> { tiles: &tiles, panel, sums }),
            7 => arch.dispatch(Product::<7> { tiles: &tiles, panel, sums }),
            _ => arch.dispatch(Product::<9> { tiles: &tiles, panel, sums }),
        });
        let mut y = Vec::with_capacity(rows * self.outputs.next_multiple_of(WIDTH));
        for row in 0..rows {
            sums[row..].iter().step_by(rows).for_each(|part| y.extend_from_slice(part));
            y.truncate((row + 1) * self.outputs);
        }
        y
    }
}

/// Cuts rows into tiles whose sums fit the registers, each with its rows interleaved.
struct Tiling<'a>(&'a [f32], usize);

impl WithSimd for Tiling<'_> {
    type Output = Vec<Vec<f32>>;

    fn with_simd<S: Simd>(self, _: S) -> Self::Output {
        let Self(x, inputs) = self;
        let (rows, most) = (x.len() / inputs, if S::REGISTER_COUNT >= 32 { 12 } else { 6 });
        let interleave = |tile: &[f32]| {
            let (mut mixed, height) = (vec![0.0; tile.len()], tile.len() / inputs);
            for (at, row) in tile.chunks(inputs).enumerate() {
                mixed.chunks_exact_mut(height).zip(row).for_each(|(column, &value)| column[at] = value);
            }
            mixed
        };
        x.chunks(rows.div_ceil(rows.div_ceil(most)) * inputs).map(interleave).collect()
    }
}

/// All the rows times one panel.
struct Product<'a, const LINE: usize> {
    tiles: &'a [Vec<f32>],
    panel: &'a [u32],
    sums: &'a mut [[f32; WIDTH]],
}

impl<const LINE: usize> WithSimd for Product<'_, LINE> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let mut done = 0;
        for tile in self.tiles {
            let height = tile.len() * LINE / self.panel.len();
            macro_rules! by_height {
                ($($rows:literal)*) => {
                    match height {
                        $($rows => multiply::<S, $rows, LINE>(simd, tile, self.panel, &mut self.sums[done..]),)*
                        _ => unreachable!("no tile is so high"),
                    }
                };
            }
            by_height!(1 2 3 4 5 6 7 8 9 10 11 12);
            done += height;
        }
    }
}

#[inline(always)]
fn multiply<S: Simd, const ROWS: usize, const LINE: usize>(
    simd: S,
    tile: &[f32],
    panel: &[u32],
    out: &mut [[f32; WIDTH]],
) {
    let (shift, mask, parts) = (simd.splat_u32s(16), simd.splat_u32s(0xffff_0000), WORDS / S::F32_LANES);
    for part in 0..parts {
        let mut sums = [[simd.splat_f32s(0.0); 2]; ROWS];
        let columns = tile.as_chunks::<ROWS>().0;
        match LINE {
            5 => quantized::add_products::<S, ROWS, 4>(simd, columns, panel, part, &mut sums),
            6 => quantized::add_products::<S, ROWS, 5>(simd, columns, panel, part, &mut sums),
            7 => quantized::add_products::<S, ROWS, 6>(simd, columns, panel, part, &mut sums),
            9 => quantized::add_products::<S, ROWS, 8>(simd, columns, panel, part, &mut sums),
            _ => {
                for (column, line) in columns.iter().zip(panel.as_chunks::<LINE>().0) {
                    let line = S::as_simd_u32s(line).0;
                    let (low, high) = match LINE {
                        WORDS => (simd.wrapping_dyn_shl_u32s(line[part], shift), simd.and_u32s(line[part], mask)),
                        _ => (line[part], line[parts + part]),
                    };
                    add(simd, column, [simd.transmute_f32s_u32s(low), simd.transmute_f32s_u32s(high)], &mut sums);
                }
            }
        }
        for (out, [low, high]) in out.iter_mut().zip(sums) {
            let out = S::as_mut_simd_f32s(out).0;
            (out[part], out[parts + part]) = (low, high);
        }
    }
}

/// The elements of a contiguous tensor.
pub(super) fn floats<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    let (start, end) = layout.contiguous_offsets().ok_or_else(|| Error::msg("the input is not contiguous"))?;
    Ok(&storage.as_slice()?[start..end])
}

impl CustomOp1 for Panels {
    fn name(&self) -> &'static str {
        "product"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let y = self.times(Arch::new(), floats(storage, layout)?);
        Ok((CpuStorage::F32(y), (layout.dims()[0], self.outputs).into()))
    }
}

/// All instruction sets that this CPU supports.
#[cfg(test)]
pub(super) fn instruction_sets() -> Vec<Arch> {
    #[cfg(target_arch = "x86_64")]
    let lesser = pulp::x86::V3::try_new().map(Arch::V3);
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = None;
    [Arch::Scalar, Arch::new()].into_iter().chain(lesser).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_instruction_set_gives_the_plain_product() {
        let (outputs, inputs) = (45, 7);
        let weight = |at: usize| (at % 13) as f32 - 6.0;
        let bytes: Vec<u8> =
            (0..outputs * inputs).flat_map(|at| ((weight(at).to_bits() >> 16) as u16).to_le_bytes()).collect();
        let wide: Vec<f32> = (0..outputs * inputs).map(weight).collect();
        let both = [
            Panels::read(GgmlDType::BF16, &*bytes, outputs, inputs).unwrap().unwrap(),
            Panels::pack_wide(&wide, outputs, inputs),
        ];
        assert!(both.iter().all(|panels| (0..outputs).flat_map(|output| panels.row(output)).eq(wide.clone())));
        let sets = instruction_sets();
        for rows in 1..=26 {
            let x: Vec<f32> = (0..rows * inputs).map(|at| (at % 11) as f32).collect();
            let dot =
                |at: usize| (0..inputs).map(|k| x[at / outputs * inputs + k] * weight(at % outputs * inputs + k)).sum();
            let plain: Vec<f32> = (0..rows * outputs).map(dot).collect();
            for panels in &both {
                sets.iter().for_each(|&arch| assert_eq!(panels.times(arch, &x), plain, "{rows} rows with {arch:?}"));
            }
        }
    }
}
