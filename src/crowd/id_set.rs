//! A set of ids that is read in rising order, whatever the order in which it was filled.

use crate::support::bits::ones;
use crate::support::memory::Fallible;

#[derive(Default)]
pub struct IdSet {
    words: Vec<u64>,
    len: usize,
}

impl IdSet {
    /// Makes room for `id`, which changes no member.
    pub fn reserve(&mut self, id: u32) -> Fallible {
        let len = self.words.len().max(id as usize / 64 + 1);
        self.words.try_reserve(len - self.words.len())?;
        self.words.resize(len, 0);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn contains(&self, id: u32) -> bool {
        self.words.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 != 0)
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, is_member: bool) {
        if self.contains(id) != is_member {
            self.words[id as usize / 64] ^= 1 << (id % 64);
            self.len = if is_member { self.len + 1 } else { self.len - 1 };
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let words = if self.len == 0 { &[] } else { &self.words[..] };
        (0..)
            .step_by(64)
            .zip(words)
            .flat_map(|(first, &word): (u32, _)| ones(word).map(move |bit| first + bit as u32))
    }

    /// The lowest member from `id` on, for a loop that changes the set.
    #[inline]
    pub fn first_from(&self, id: u32) -> Option<u32> {
        let words = self.words.get(id as usize / 64..).filter(|_| self.len > 0)?;
        let mut mask = u64::MAX << (id % 64);
        (id / 64..).zip(words).find_map(|(number, word)| {
            let word = word & std::mem::replace(&mut mask, u64::MAX);
            (word != 0).then(|| 64 * number + word.trailing_zeros())
        })
    }

    pub fn lowest_absent(&self) -> u32 {
        let full = self.words.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + self.words.get(full).map_or(0, |word| word.trailing_ones())
    }
}

/// Runs a body for each member of a set, by rising id, without borrowing the set meanwhile.
macro_rules! for_each_id {
    ($id:ident in $set:expr, $body:block) => {
        let mut from = 0;
        while let Some($id) = $set.first_from(from) {
            from = $id + 1;
            $body
        }
    };
}
pub(crate) use for_each_id;
