//! All the runs in one heading from a set of a tile's places at once.

use crate::model::direction::Direction;
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use crate::tile::{Places, Supports, Tile};

/// On squares a ray is numbered by its direction, and on hexes by its side.
pub type Ray = usize;

pub fn ray_count(lattice: Lattice) -> usize {
    if lattice.is_hex() { lattice.sides().len() } else { 8 }
}

#[inline(always)]
pub fn direction(lattice: Lattice, from: Point, ray: Ray) -> Direction {
    if lattice.is_hex() { lattice.direction(from, lattice.sides()[ray]) } else { ray }
}

/// Follows the `open` steps from each of `seeds` as far as they go, and takes them out. Returns the
/// places that they enter.
#[inline(always)]
pub fn cast(lattice: Lattice, tile: Tile, open: &mut Supports, seeds: Places, ray: Ray) -> Places {
    if lattice.is_hex() {
        return cast_on_hexes(lattice, tile, open, seeds, ray);
    }
    let own = &mut open.0[ray % 8];
    if (seeds & *own).is_empty() {
        return Places::NONE;
    }
    // Each is compiled by itself, so that every shift is a constant.
    [fill::<0>, fill::<1>, fill::<2>, fill::<3>, fill::<4>, fill::<5>, fill::<6>, fill::<7>]
        [ray % 8](own, seeds)
}

/// By doubling (Kogge and Stone, 1973). No step leaves the tile, so no row wraps round.
fn fill<const TO: Direction>(open: &mut Places, seeds: Places) -> Places {
    let (mut reached, mut clear) = (seeds, *open);
    for steps in [1, 2, 4, 8] {
        reached = reached | (reached & clear).moved(TO, steps);
        clear = clear & clear.moved(TO, -steps);
    }
    let left = reached & *open;
    *open = *open & !left;
    left.moved(TO, 1)
}

/// A step at a time, since its direction changes from one line of hexes to the next.
#[inline(never)]
fn cast_on_hexes(
    lattice: Lattice,
    tile: Tile,
    open: &mut Supports,
    seeds: Places,
    ray: Ray,
) -> Places {
    let even_lines = Places::even_lines(tile, lattice.is_in_columns());
    let [even, odd] = [0, 1].map(|n| direction(lattice, Point::new(n, n), ray));
    let (mut front, mut entered) = (seeds, Places::NONE);
    while !front.is_empty() {
        let mut next = Places::NONE;
        for (lines, to) in [(even_lines, even), (!even_lines, odd)] {
            let left = front & lines & open.0[to];
            open.0[to] = open.0[to] & !left;
            next = next | left.stepped(to);
        }
        front = next;
        entered = entered | next;
    }
    entered
}
