//! Reads the blocks of the quantized GGUF types, in groups of 32 weights.

use candle_core::quantized::GgmlDType;
use half::f16;

/// How many weights a group has.
pub(super) const GROUP: usize = 32;

/// The weights of one output for `GROUP` inputs.
pub(super) struct Group {
    /// A scale and an offset: a weight is its level times the scale, plus the offset. With six bits, these are the
    /// scales of the first and the second half, and a weight is its level minus 32, times its scale.
    pub factors: [f32; 2],
    pub levels: [u8; GROUP],
}

/// Reads the group with this index from a block.
pub(super) type GroupReader = fn(&[u8], usize) -> Group;

fn float(block: &[u8], at: usize) -> f32 {
    f16::from_le_bytes([block[at], block[at + 1]]).to_f32()
}

/// The levels of a block of 32 weights. The first half is in the low nibbles. `fifth` has their fifth bits, if any.
fn small_levels(nibbles: &[u8], fifth: &[u8]) -> [u8; GROUP] {
    let (nibbles, fifth) = (&nibbles[..16], fifth.try_into().map_or(0, u32::from_le_bytes));
    std::array::from_fn(|at| nibbles[at % 16] >> (at / 16 * 4) & 15 | ((fifth >> at & 1) as u8 * 16))
}

fn centred(block: &[u8], zero: f32, levels: [u8; GROUP]) -> Group {
    Group { factors: [float(block, 0), -zero * float(block, 0)], levels }
}

/// A group of Q4_K or Q5_K. Its scale and its minimum have six bits each, and multiply those of the block.
fn k_group(block: &[u8], group: usize, nibbles: &[u8], fifth: &[u8]) -> Group {
    let packed = &block[4..16];
    let (scale, minimum) = match group {
        0..4 => (packed[group] & 63, packed[group + 4] & 63),
        _ => (packed[group + 4] & 15 | packed[group - 4] >> 6 << 4, packed[group + 4] >> 4 | packed[group] >> 6 << 4),
    };
    let (nibbles, fifth) = (&nibbles[group / 2 * GROUP..][..GROUP], &fifth[..GROUP]);
    Group {
        factors: [float(block, 0) * f32::from(scale), -float(block, 2) * f32::from(minimum)],
        levels: std::array::from_fn(|at| nibbles[at] >> (group % 2 * 4) & 15 | (fifth[at] >> group & 1) << 4),
    }
}

fn q6_k_group(block: &[u8], group: usize) -> Group {
    let (half, quarter) = (group / 4, group % 4);
    let (low, high) = (&block[half * 64 + quarter % 2 * GROUP..][..GROUP], &block[128 + half * GROUP..][..GROUP]);
    Group {
        factors: [0, 1].map(|at| float(block, 208) * f32::from(block[192 + 2 * group + at] as i8)),
        levels: std::array::from_fn(|at| low[at] >> (quarter / 2 * 4) & 15 | (high[at] >> (2 * quarter) & 3) << 4),
    }
}

/// The bits of a level of `kind`, and its reader. Returns `None` for the types that are left to candle.
pub(super) fn reader(kind: GgmlDType) -> Option<(usize, GroupReader)> {
    Some(match kind {
        GgmlDType::Q4_0 => (4, |block, _| centred(block, 8.0, small_levels(&block[2..], &[]))),
        GgmlDType::Q5_0 => (5, |block, _| centred(block, 16.0, small_levels(&block[6..], &block[2..6]))),
        GgmlDType::Q8_0 => (8, |block, _| centred(block, 128.0, std::array::from_fn(|at| block[2 + at] ^ 128))),
        GgmlDType::Q4_1 => (4, |block, _| Group {
            factors: [float(block, 0), float(block, 2)],
            levels: small_levels(&block[4..], &[]),
        }),
        GgmlDType::Q5_1 => (5, |block, _| Group {
            factors: [float(block, 0), float(block, 2)],
            levels: small_levels(&block[8..], &block[4..8]),
        }),
        GgmlDType::Q4K => (4, |block, group| k_group(block, group, &block[16..], &[0; GROUP])),
        GgmlDType::Q5K => (5, |block, group| k_group(block, group, &block[48..], &block[16..48])),
        GgmlDType::Q6K => (6, q6_k_group),
        _ => return None,
    })
}
