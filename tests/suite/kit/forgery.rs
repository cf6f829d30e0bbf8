//! Saves of crowds that are changed and signed again, so that the reader gets past the digest.

use super::Dice;

/// The words of a save, without its digest.
pub fn unsigned(save: &[u8]) -> Vec<u32> {
    save[..save.len() - 8].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

pub fn signed(words: &[u32]) -> Vec<u8> {
    let digest = words.iter().fold(1, |digest: u64, &word| {
        let mixed = (digest ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 29
    });
    words.iter().flat_map(|word| word.to_le_bytes()).chain(digest.to_le_bytes()).collect()
}

pub fn forged(save: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut words = unsigned(save);
    for _ in 0..dice.pick(&[1, 1, 2, 4]) {
        let count = words.len() as u64;
        let place = dice.below(count) as usize;
        words[place] = match dice.below(5) {
            0 => dice.below(6) as u32,
            1 => words[place].wrapping_add(dice.pick(&[1, 1 << 16, u32::MAX])),
            2 => words[place] ^ 1 << dice.below(32),
            3 => words[dice.below(count) as usize],
            _ => dice.pick(&[0xffff, (1 << 20) - 1, (1 << 31) - 1, 1 << 31, u32::MAX]),
        };
    }
    if dice.one_in(20) {
        words.truncate(dice.below(words.len() as u64) as usize);
    }
    signed(&words)
}
