//! Revisions that are read without the grid's lock, so that reading a field never waits.

use super::Grid;
use super::state::{Stamp, State};
use crate::model::log::FIRST_REVISION;
use crate::model::mover::SLOTS;
use std::ops::{Deref, DerefMut};
use std::sync::RwLockWriteGuard;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// They are stored under the write lock, before an edit returns. No data is read on their word,
/// so they need no ordering of their own: whoever knows of the edit also sees them.
#[derive(Default)]
pub struct Published {
    cells: AtomicU64,
    movers: [AtomicU64; SLOTS],
    /// The `mover_edits` that `movers` reflects.
    mover_edits: AtomicU64,
}

impl Published {
    #[inline]
    pub fn follow(&self, state: &State) {
        self.cells.store(state.cells.log.revision(), Relaxed);
        if self.mover_edits.load(Relaxed) != state.mover_edits {
            for (number, published) in (0..).zip(&self.movers) {
                // An empty slot reads as a revision that no mover ever has.
                published.store(state.stamp(number).map_or(u64::MAX, |now| now.mover), Relaxed);
            }
            self.mover_edits.store(state.mover_edits, Relaxed);
        }
    }
}

/// The grid's write lock. It publishes what changed when it is given up, in a panic too.
pub struct Editor<'a> {
    state: RwLockWriteGuard<'a, State>,
    published: &'a Published,
}

impl Grid {
    #[inline]
    pub(super) fn editor(&self) -> Editor<'_> {
        Editor { state: self.0.state.write(), published: &self.0.published }
    }

    /// A number that grows with each change to this grid's cells, links or movers, and only then.
    /// Reading it never waits. It follows from the grid's history, so peers compare
    /// [`hash`](Self::hash) instead.
    pub fn revision(&self) -> u64 {
        let Published { cells, mover_edits, .. } = &self.0.published;
        cells.load(Relaxed).wrapping_sub(FIRST_REVISION).wrapping_add(mover_edits.load(Relaxed))
    }

    /// Whether the cells and the mover in `slot` are still as stamped. It takes no lock.
    pub(super) fn is_as_stamped(&self, slot: u32, stamp: Stamp) -> bool {
        let Published { cells, movers, .. } = &self.0.published;
        cells.load(Relaxed) == stamp.cells && movers[slot as usize].load(Relaxed) == stamp.mover
    }
}

impl Deref for Editor<'_> {
    type Target = State;
    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Editor<'_> {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

impl Drop for Editor<'_> {
    #[inline]
    fn drop(&mut self) {
        self.published.follow(&self.state);
    }
}

#[cfg(test)]
mod tests {
    use crate::{Grid, Options};

    #[test]
    fn a_field_is_read_while_the_grid_is_locked() {
        let grid = Grid::new(9, 9).unwrap();
        let field = grid.field_from((0, 0), &Options::new()).unwrap();
        let _editor = grid.editor();
        assert!(!field.is_stale() && field.sample((2, 0)).unwrap().cost == 2000);
    }
}
