//! The eight directions, numbered so that a set of them is one byte. South is towards higher y.

use crate::support::bits::ones;

pub type Direction = usize;
/// One bit for each direction.
pub type Directions = u8;

pub const EAST: Direction = 0;
pub const SOUTH: Direction = 1;
pub const WEST: Direction = 2;
pub const NORTH: Direction = 3;
/// Diagonal `FIRST_DIAGONAL + n` lies between the straight directions `n` and `(n + 1) % 4`.
pub const FIRST_DIAGONAL: Direction = 4;
pub const SOUTH_EAST: Direction = 4;
pub const SOUTH_WEST: Direction = 5;
pub const NORTH_WEST: Direction = 6;
pub const NORTH_EAST: Direction = 7;
/// The direction of arrival at a start.
pub const NOWHERE: Direction = 8;

pub const HEADINGS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

pub const fn bit(direction: Direction) -> Directions {
    1 << direction
}

pub const fn opposite(direction: Direction) -> Direction {
    direction ^ 2
}

/// The direction of a step of -1, 0 or 1 on each axis.
pub const fn direction_of((dx, dy): (i32, i32)) -> Direction {
    static BY_STEP: [u8; 9] = [6, 3, 7, 2, 8, 0, 5, 1, 4];
    BY_STEP[(3 * dy + dx + 4) as usize] as Direction
}

#[inline(always)]
pub fn each(set: Directions) -> impl Iterator<Item = Direction> {
    ones(set)
}
