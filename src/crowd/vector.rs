//! Places and moves, in integers.

use super::unit::CELL;
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

pub const HALF: i32 = CELL / 2;
/// The length of a heading.
pub const ONE: i32 = 1 << 14;

/// A place, a move between two, or a heading. Places stay below 2^30, so their differences fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);

    #[inline(always)]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Positive where `other` points to the right of this, with y growing downwards.
    #[inline(always)]
    pub fn cross(self, other: Self) -> i64 {
        self.right().dot(other)
    }

    /// A quarter turn on.
    #[inline(always)]
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    #[inline(always)]
    pub fn squared(self) -> i64 {
        self.dot(self)
    }

    #[inline(always)]
    pub fn is_within(self, length: i32) -> bool {
        self.squared() <= i64::from(length) * i64::from(length)
    }

    #[inline(always)]
    pub fn length(self) -> i32 {
        root(self.squared() as u64) as i32
    }

    /// Times `above / below`. It rounds alike in all directions, so a diagonal stays one.
    #[inline]
    pub fn scaled(self, above: i32, below: i32) -> Self {
        let scale = |value: i32| {
            let product = i64::from(value) * i64::from(above);
            ((product + product.signum() * i64::from(below / 2)) / i64::from(below)) as i32
        };
        Self::new(scale(self.x), scale(self.y))
    }

    /// Zero stays zero.
    #[inline]
    pub fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length().max(1))
    }

    #[inline(always)]
    pub fn at_most(self, length: i32) -> Self {
        if self.is_within(length) { self } else { self.scaled(length, self.length() + 1) }
    }

    #[inline]
    pub fn heading(self) -> Self {
        self.with_length(ONE)
    }

    /// How far this goes along a heading.
    #[inline(always)]
    pub fn along(self, heading: Self) -> i32 {
        (self.dot(heading) / i64::from(ONE)) as i32
    }

    /// The move of this length along a heading.
    #[inline(always)]
    pub fn times(self, length: i32) -> Self {
        let scale = |value: i32| (i64::from(value) * i64::from(length) / i64::from(ONE)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The mean of at least one.
    pub fn mean(all: impl Iterator<Item = Self>) -> Self {
        let (mut x, mut y, mut count) = (0, 0, 0);
        for one in all {
            x += i64::from(one.x);
            y += i64::from(one.y);
            count += 1;
        }
        Self::new((x / count) as i32, (y / count) as i32)
    }
}

/// The roots of the multiples of 2^56.
static ROOTS: [u64; 257] = {
    let (mut roots, mut n) = ([1 << 32; 257], 0);
    while n < 256 {
        roots[n] = ((n as u64) << 56).isqrt();
        n += 1;
    }
    roots
};

/// `isqrt` below 2^63, with one division or none where that takes three. Every contact needs one.
#[inline(always)]
fn root(square: u64) -> u64 {
    let shift = (square | 1).leading_zeros() & !1;
    let (index, between) = ((square << shift >> 56) as usize, square << shift >> 40 & 0xffff);
    // Good to 17 bits, and a step of Newton's method doubles that.
    let mut root =
        (ROOTS[index] + (((ROOTS[index + 1] - ROOTS[index]) * between) >> 16)) >> (shift / 2);
    if root >= 1 << 16 {
        root = (root + square / root) / 2;
    }
    root -= u64::from(root * root > square);
    root + u64::from((root + 1) * (root + 1) <= square)
}

/// The place of a unit of this size that rests at a position.
#[inline(always)]
pub fn centre(lattice: Lattice, position: Point, size: i32) -> Vector {
    let Point { x, y } = position;
    let shift = |row: i32| i32::from(lattice.is_hex()) & (row + lattice.evenness());
    let (shift_x, shift_y) = if lattice.is_in_columns() { (0, shift(x)) } else { (shift(y), 0) };
    Vector::new((2 * x + size + shift_x) * HALF, (2 * y + size + shift_y) * HALF)
}

/// The position whose centre is nearest to a place. It may be off the grid.
pub fn nearest(lattice: Lattice, place: Vector, size: i32) -> Point {
    let axis = |value: i32| ((i64::from(value) - i64::from((size - 1) * HALF)) >> 16) as i32;
    let square = Point::new(axis(place.x), axis(place.y));
    if !lattice.is_hex() || square.x.abs().max(square.y.abs()) > 1 << 14 {
        return square;
    }
    let around = crate::model::geometry::Rect::from(square).inflated(1).points();
    around.min_by_key(|&at| (centre(lattice, at, size) - place).squared()).unwrap_or(square)
}

impl From<Point> for Vector {
    #[inline(always)]
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<Vector> for Point {
    #[inline(always)]
    fn from(Vector { x, y }: Vector) -> Self {
        Self { x, y }
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_root_is_exact_on_both_sides_of_each_square() {
        let large = std::iter::successors(Some(200_000), |root| Some(root + root / 9999));
        for root in (1..200_000_u64).chain(large.take_while(|&root| root < 3_000_000_000)) {
            for square in [root * root - 1, root * root, root * root + root] {
                assert_eq!(super::root(square), square.isqrt());
            }
        }
    }
}
