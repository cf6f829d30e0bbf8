//! A hash of a grid that is the same on every platform.
//!
//! Games store hashes. So whatever a grid may do without is hashed only where it is in use, after
//! a tag of its own, and leaves the hash of other grids alone.

use super::state::State;
use crate::model::cells::Layer;
use crate::support::hash::mix;

/// Tags, which no slot's number equals.
const OPAQUE: u64 = 1 << 32;
const HEXES: u64 = 2 << 32;
const SIDES: u64 = 3 << 32;
const LINK: u64 = 4 << 32;

struct Hasher(u64);

impl Hasher {
    fn word(&mut self, word: u64) {
        self.0 = mix(self.0, word);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.word(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.word(byte.into()));
    }
}

pub fn hash(state: &State) -> u64 {
    let mut hasher = Hasher(1);
    hasher.word(state.cells.bounds.width as u64);
    hasher.word(state.cells.bounds.height as u64);
    hasher.bytes(state.cells.layer(Layer::Blocked));
    hasher.bytes(state.cells.layer(Layer::Terrain));
    for (slot, mover) in state.movers() {
        for value in [slot, mover.moves as u32, mover.size, mover.straight, mover.diagonal] {
            hasher.word(value.into());
        }
        hasher.bytes(&mover.weights);
        if mover.opaque.contains(&true) {
            hasher.word(OPAQUE);
            hasher.bytes(&mover.opaque.map(u8::from));
        }
    }
    if let Some(layout) = state.cells.lattice.0 {
        hasher.word(HEXES | layout as u64);
    }
    if state.cells.sides().iter().any(|&sides| sides != 0) {
        hasher.word(SIDES);
        for four in state.cells.sides().chunks(4) {
            hasher.word(four.iter().fold(0, |word, &sides| word << 16 | u64::from(sides)));
        }
    }
    for (id, link) in state.cells.links.iter() {
        hasher.word(LINK | u64::from(id));
        let ends = [link.from.x, link.from.y, link.to.x, link.to.y].map(i32::cast_unsigned);
        for value in ends.into_iter().chain([link.cost, link.movers]) {
            hasher.word(value.into());
        }
    }
    hasher.0
}
