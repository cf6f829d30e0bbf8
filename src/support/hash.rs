//! Multiplicative hashing, by the golden ratio.

/// Which of so many buckets a key falls in. The high bits of the product are the well mixed ones.
#[inline(always)]
pub fn bucket(key: u32, count: usize) -> usize {
    ((u64::from(key.wrapping_mul(0x9e37_79b9)) * count as u64) >> u32::BITS) as usize
}

/// Takes a word into a digest. It is one-to-one in each, so a single change always shows.
/// Games store its values, in grids' hashes and crowds' saves, so it never changes.
#[inline(always)]
pub fn mix(digest: u64, word: u64) -> u64 {
    let mixed = (digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}
