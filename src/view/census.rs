//! How many positions have each weight.

#[derive(Clone)]
pub struct Census {
    counts: [u32; 256],
    /// Of the walkable positions, or 1 if there are none. After changes, call `settle`.
    pub lightest: u8,
    pub heaviest: u8,
}

impl Census {
    pub fn of_walls(count: usize) -> Self {
        let mut counts = [0; 256];
        counts[0] = count as u32;
        Self { counts, lightest: 1, heaviest: 1 }
    }

    pub fn walls(&self) -> usize {
        self.counts[0] as usize
    }

    /// Counts a row of weights in place of another.
    #[inline]
    pub fn replace(&mut self, old: &[u8], new: &[u8]) {
        let (old_words, old_rest) = old.as_chunks::<8>();
        let (new_words, new_rest) = new.as_chunks::<8>();
        for (old, new) in old_words.iter().zip(new_words).filter(|(old, new)| old != new) {
            // Adding to one count again and again is slow, and most neighbours are alike.
            for (word, sign) in [(old, -1), (new, 1)] {
                match *word == [word[0]; 8] {
                    true => self.add(word[0], 8 * sign),
                    false => self.add_each(word, sign),
                }
            }
        }
        self.add_each(old_rest, -1);
        self.add_each(new_rest, 1);
        self.heaviest = new.iter().fold(self.heaviest, |most, &weight| most.max(weight));
    }

    fn add_each(&mut self, weights: &[u8], count: i32) {
        weights.iter().for_each(|&weight| self.add(weight, count));
    }

    #[inline(always)]
    fn add(&mut self, weight: u8, count: i32) {
        let own = &mut self.counts[usize::from(weight)];
        *own = own.wrapping_add_signed(count);
    }

    pub fn settle(&mut self) {
        let is_used = |weight: &u8| self.counts[usize::from(*weight)] > 0;
        self.heaviest = (1..=self.heaviest).rfind(is_used).unwrap_or(1);
        self.lightest = (1..self.heaviest).find(is_used).unwrap_or(self.heaviest);
    }
}
