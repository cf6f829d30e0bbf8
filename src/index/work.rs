//! The prices of work, and the amounts at which things fall due.
//!
//! A *unit* is about the time of one node of a jump search. A sliced search's budget is in units,
//! so the two groups below differ in who may notice a change.

/// These decide on which step a sliced search ends, which a lockstep game can see. A change needs
/// `make golden-hash` and, once released, a new version.
pub mod lockstep {
    /// A node of a jump search is one unit, and one more for every so many of its jumps.
    pub const JUMPS_PER_UNIT: u64 = 8;
    /// Expanding a tile, with a table or without.
    pub const WORK_PER_TILE: u64 = 16;
    /// A search that ends within so much never has the regions catch up, nor patches them.
    pub const WORK_BEFORE_REGIONS: u64 = 16 * WORK_PER_TILE;
    /// With walls to avoid it goes on for about as long as patching each in takes.
    pub const WORK_PER_WALL: u64 = 4;
    /// A flood of the regions waits until the search has cost so much for each of their parts.
    pub const WORK_PER_PART: u64 = 4;
    /// Among large obstacles a dive seldom gets through, so a jump search first has so much.
    pub const WORK_BEFORE_DIVE: u64 = 64;
    /// For the fewest turns: reading a tile of plain ground, and casting one heading's runs in a tile.
    pub const WORK_PER_PLAIN_TILE: u64 = 4;
    pub const WORK_PER_CAST: u64 = 2;
}

/// These share out the care of tables and landmarks. They change only how long things take.
pub mod upkeep {
    use super::lockstep::WORK_PER_TILE;

    /// A short trip uses landmarks only once it has cost so much.
    pub const WORK_OF_A_HARD_TRIP: u64 = 8 * WORK_PER_TILE;
    /// A search may build a table for every so much work: at first, and once it has built a few.
    pub const WORK_PER_EAGER_BUILD: u64 = 4 * WORK_PER_TILE;
    pub const WORK_PER_BUILD: u64 = 32 * WORK_PER_TILE;
    /// A slice builds no more tables than its budget has room for, at so much each.
    pub const WORK_OF_BUILD: u64 = 1024;

    /// Lowering a potential across one tile, and along each of its links.
    pub const WORK_BY_TABLE: u64 = 12;
    pub const WORK_BY_SWEEP: u64 = 32;
    pub const WORK_BY_LINK: u64 = 1;
    /// Working out the labels inside one tile.
    pub const WORK_INSIDE: u64 = 200;
    /// Looking at one tile for a landmark's site.
    pub const WORK_OF_CHOOSING: u64 = 8;
    /// A worn landmark is renewed once searches have offered so much for each tile of the map: some
    /// thirty times what measuring it takes.
    pub const WORK_BEFORE_RENEWAL: u64 = 128 * WORK_BY_SWEEP;
}
