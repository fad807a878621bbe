//! Repeatable pseudo-random numbers that depend on a position, not on a sequence, so that any
//! thread, device or rank can make its own share.

/// Scrambles 64 bits one-to-one, by the SplitMix64 finaliser.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let z = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// The stream that a rank takes in place of `seed`, so that the pieces of a vector differ.
pub fn for_rank(seed: u64, rank: usize) -> u64 {
    seed ^ (rank as u64) << 32
}

/// Number `index` of the stream `seed`, uniform in [−1, 1).
#[inline]
pub fn uniform(seed: u64, index: usize) -> f64 {
    let bits = mix(mix(seed).wrapping_add(index as u64)) >> 11;
    bits as f64 / (1u64 << 52) as f64 - 1.0
}
