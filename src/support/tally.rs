//! Counts of work, for the unit tests that would notice a lost fast path. Other builds keep none.

#[derive(Clone, Copy)]
pub enum Work {
    /// Nodes of a jump search.
    Jump,
    /// Tiles that a dive has visited.
    Dive,
    /// Sets of runs that a search for the fewest turns has cast in a tile.
    Cast,
    /// Tiles that a search has crossed by their table, and by a sweep.
    Lookup,
    Sweep,
    /// Tables that were built.
    Table,
    /// Tiles that landmarks were lowered on.
    Upkeep,
    /// Times that the regions or the jump index have caught up.
    CatchUp,
    /// Legs of a path that were checked.
    Leg,
    /// Cells that a line of sight or reach, or a cast, has looked at.
    Sight,
    /// Positions that a shortcut has been tested over.
    Shortcut,
    /// Tiles of a field that costs have spread through, and that have been searched for costs to
    /// forget.
    Spread,
    Forget,
    /// Links whose price a field has worked out.
    Link,
}

#[cfg(test)]
thread_local!(static COUNTS: std::cell::RefCell<[usize; 32]> = const { std::cell::RefCell::new([0; 32]) });

#[inline(always)]
pub fn count(work: Work) {
    add(work, || 1);
}

#[inline(always)]
pub fn add(_work: Work, _amount: impl FnOnce() -> usize) {
    #[cfg(test)]
    COUNTS.with_borrow_mut(|counts| counts[_work as usize] += _amount());
}

/// How much of each of these kinds `task` does on this thread.
#[cfg(test)]
pub fn of<const N: usize>(kinds: [Work; N], task: impl FnOnce()) -> [usize; N] {
    let before = COUNTS.with_borrow(|counts| *counts);
    task();
    kinds.map(|kind| COUNTS.with_borrow(|counts| counts[kind as usize] - before[kind as usize]))
}
