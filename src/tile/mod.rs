//! Tiles of 16 x 16 positions, and cheapest costs within one.
//!
//! Neighbouring tiles share their border line. So every step lies inside some tile, with the two
//! positions that it passes, and a path can leave a tile only by its border or by a link.

mod bundle;
mod cross;
mod list;
mod packing;
mod places;
mod queue;
mod relax;
mod steps;
mod supports;
mod sweep;
mod table;
mod tiling;

pub use bundle::spread;
pub use cross::Crossing;
pub use list::{OnTile, TileList};
pub use packing::Packing;
pub use places::Places;
pub use queue::TileQueue;
pub use relax::Fall;
pub use steps::{TileSteps, TileZones};
pub use supports::Supports;
pub use sweep::{Flow, StepCosts};
pub use table::{HighHalves, Table, TableBody, Workbench};
pub use tiling::{Tile, Tiling};

use crate::lanes::{Cost, LANES, Row};
use crate::model::direction::{Direction, EAST, NORTH, SOUTH, WEST};

/// Positions along a tile's side.
pub const SIDE: usize = LANES;
pub const LAST: usize = SIDE - 1;

/// A position within its tile: `y * SIDE + x`.
pub type Place = usize;
/// A position on a tile's border: `side * SIDE + lane`, a side being numbered by its direction and
/// a lane by its x or y. Each corner has two.
pub type Port = usize;

/// A cost for each port, by side.
pub type Border<C> = [Row<C>; 4];

#[inline(always)]
pub const fn place_of(port: Port) -> Place {
    match (port / SIDE, port % SIDE) {
        (EAST, y) => y * SIDE + LAST,
        (SOUTH, x) => LAST * SIDE + x,
        (WEST, y) => y * SIDE,
        (_, x) => x,
    }
}

/// One of the ports of a place on the border.
#[inline(always)]
pub fn port_of(place: Place) -> Port {
    match (place % SIDE, place / SIDE) {
        (LAST, y) => EAST * SIDE + y,
        (0, y) => WEST * SIDE + y,
        (x, y) => x + SIDE * if y == 0 { NORTH } else { SOUTH },
    }
}

/// The place beside this one, which the caller knows to lie in the tile.
#[inline(always)]
pub fn beside(place: Place, direction: Direction) -> Place {
    const OFFSETS: [u8; 8] = [1, 16, 255, 240, 17, 15, 239, 241];
    usize::from((place as u8).wrapping_add(OFFSETS[direction % 8]))
}

/// Where a place on one side of a tile lies in the tile beyond that side.
#[inline(always)]
pub fn across(place: Place, side: Direction) -> Place {
    place ^ if side.is_multiple_of(2) { LAST } else { LAST * SIDE }
}

/// A cost for each position of a tile, by rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Page<C>(pub [Row<C>; SIDE]);

impl<C: Cost> Page<C> {
    pub const INFINITE: Self = Self([Row::INFINITE; SIDE]);

    #[inline(always)]
    pub fn get(&self, place: Place) -> C {
        self.0[place / SIDE % SIDE][place % SIDE]
    }

    /// Says whether the cost was lower.
    #[inline(always)]
    pub fn lower(&mut self, place: Place, cost: C) -> bool {
        let own = &mut self.0[place / SIDE % SIDE][place % SIDE];
        cost < std::mem::replace(own, cost.min(*own))
    }

    #[cfg(test)]
    pub fn border(&self) -> Border<C> {
        let side = |side| Row(std::array::from_fn(|lane| self.get(place_of(side * SIDE + lane))));
        [0, 1, 2, 3].map(side)
    }

    #[inline(never)]
    pub fn lower_side(&mut self, side: Direction, costs: &Row<C>) {
        (0..SIDE).for_each(|lane| _ = self.lower(place_of(side * SIDE + lane), costs[lane]));
    }
}
