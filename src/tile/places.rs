//! A set of a tile's places, as 256 bits.

use super::{LAST, Page, Place, SIDE, Tile};
use crate::lanes::{Cost, Kernel, Lanes, select};
use crate::model::direction::{Direction, Directions, HEADINGS, NORTH, WEST, opposite};
use crate::support::bits::ones;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

/// Place `n` is bit `n % 64` of word `n / 64`, so a word is four rows.
#[derive(Clone, Copy)]
pub struct Places([u64; 4]);

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const LAST_COLUMN: u64 = FIRST_COLUMN << LAST;
const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
const FIRST_ROW: u64 = 0xffff;
const LAST_ROW: u64 = FIRST_ROW << 48;

impl Places {
    pub const NONE: Self = Self([0; 4]);
    pub const BORDER: Self = {
        let columns = FIRST_COLUMN | LAST_COLUMN;
        Self([columns | FIRST_ROW, columns, columns, columns | LAST_ROW])
    };
    pub const CORNERS: Self = {
        let columns = FIRST_COLUMN | LAST_COLUMN;
        Self([columns & FIRST_ROW, 0, 0, columns & LAST_ROW])
    };
    /// Those that the tile in each direction holds too.
    pub const SHARED: [Self; 8] = [
        Self([LAST_COLUMN; 4]),
        Self([0, 0, 0, LAST_ROW]),
        Self([FIRST_COLUMN; 4]),
        Self([FIRST_ROW, 0, 0, 0]),
        Self([0, 0, 0, LAST_ROW & LAST_COLUMN]),
        Self([0, 0, 0, LAST_ROW & FIRST_COLUMN]),
        Self([FIRST_ROW & FIRST_COLUMN, 0, 0, 0]),
        Self([FIRST_ROW & LAST_COLUMN, 0, 0, 0]),
    ];

    #[inline(always)]
    pub fn of_rows(rows: [u16; SIDE]) -> Self {
        Self(from_fn(|word| {
            (0..4).fold(0, |all, n| all | u64::from(rows[4 * word + n]) << (SIDE * n))
        }))
    }

    /// Those whose byte is not 0.
    #[inline]
    pub fn nonzero(bytes: &[[u8; SIDE]; SIDE]) -> Self {
        i32::run(Nonzero(bytes))
    }

    /// For each direction, the places whose set has it.
    #[inline]
    pub fn by_direction(sets: &[[Directions; SIDE]; SIDE], planes: &mut [Self; 8]) {
        i32::run(ByDirection { sets, planes });
    }

    /// Those on a grid's even rows, or its even columns: where hexes lie alike.
    #[inline(always)]
    pub fn even_lines(tile: Tile, are_columns: bool) -> Self {
        let (own, line) =
            if are_columns { (EVEN_COLUMNS, tile.column) } else { (EVEN_ROWS, tile.row) };
        // Tiles lie an odd number of positions apart.
        Self([if line % 2 == 0 { own } else { !own }; 4])
    }

    #[inline(always)]
    pub fn first(self) -> Option<Place> {
        (0..4).find(|&n| self.0[n] != 0).map(|n| 64 * n + self.0[n].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn rows(self) -> [u16; SIDE] {
        from_fn(|y| self.row(y))
    }

    #[inline(always)]
    pub fn only(place: Place) -> Self {
        let mut only = Self::NONE;
        only.insert(place);
        only
    }

    /// Those for which `Tiling::holder` names this tile.
    pub fn held_by(tile: Tile) -> Self {
        let unless_first = |line, shared| if line == 0 { Self::NONE } else { shared };
        !(unless_first(tile.column, Self::SHARED[WEST])
            | unless_first(tile.row, Self::SHARED[NORTH]))
    }

    /// The directions that lead from a place out of the tile.
    #[inline]
    pub fn outwards(place: Place) -> Directions {
        !super::steps::INSIDE[place / SIDE % SIDE][place % SIDE]
    }

    #[inline(always)]
    pub fn has(self, place: Place) -> bool {
        self.0[place / 64 % 4] >> (place % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn row(self, y: usize) -> u16 {
        (self.0[y / 4 % 4] >> (y % 4 * SIDE)) as u16
    }

    #[inline(always)]
    pub fn insert(&mut self, place: Place) {
        self.0[place / 64 % 4] |= 1 << (place % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Place)) {
        for (number, word) in self.0.into_iter().enumerate() {
            ones(word).for_each(|bit| visit(64 * number + bit));
        }
    }

    /// The same positions, all of which are `SHARED` in this direction, in the tile that lies there.
    #[inline(always)]
    pub fn as_held_towards(self, direction: Direction) -> Self {
        let ((dx, dy), [first, .., last]) = (HEADINGS[direction], self.0);
        let words = match dy {
            0 => self.0,
            1 => [last >> 48, 0, 0, 0],
            _ => [0, 0, 0, first << 48],
        };
        Self(words.map(|word| word.rotate_left((-dx * LAST as i32).rem_euclid(64) as u32)))
    }

    /// The places whose neighbour in this direction is one of these. Rows wrap round.
    #[inline(always)]
    pub fn seen_towards(self, direction: Direction) -> Self {
        self.stepped(opposite(direction))
    }

    /// Each place one step further on. Rows wrap round.
    #[inline(always)]
    pub fn stepped(self, direction: Direction) -> Self {
        let (dx, dy) = HEADINGS[direction % 8];
        let offset = dy * SIDE as i32 + dx;
        let (word, by) = (|n: usize| self.0.get(n).copied().unwrap_or(0), offset.unsigned_abs());
        match offset < 0 {
            true => Self(from_fn(|n| word(n) >> by | word(n + 1) << (64 - by))),
            false => Self(from_fn(|n| word(n) << by | word(n.wrapping_sub(1)) >> (64 - by))),
        }
    }

    /// The same for so many steps, where both are known when this is compiled.
    #[inline(always)]
    pub fn moved(self, direction: Direction, steps: i32) -> Self {
        let (dx, dy) = HEADINGS[direction];
        let offset = (dy * SIDE as i32 + dx) * steps;
        let (words, bits) = (offset.unsigned_abs() as usize / 64, offset.unsigned_abs() % 64);
        let word = |n: usize| self.0.get(n).copied().unwrap_or(0);
        Self(from_fn(|n| match offset < 0 {
            true => word(n + words) >> bits | word(n + words + 1) << 1 << (63 - bits),
            false => {
                word(n.wrapping_sub(words)) << bits
                    | word(n.wrapping_sub(words + 1)) >> 1 >> (63 - bits)
            }
        }))
    }
}

impl BitAnd for Places {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Places {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Places {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<C: Cost> Page<C> {
    /// The places that have a cost.
    pub fn finite(&self) -> Places {
        C::run(Finite(self))
    }

    /// Takes the costs of these places away.
    pub fn clear(&mut self, places: Places) {
        C::run(Clear(self, places));
    }
}

struct Nonzero<'a>(&'a [[u8; SIDE]; SIDE]);

impl Kernel<i32> for Nonzero<'_> {
    type Output = Places;

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) -> Places {
        let mut rows = [0; SIDE];
        for (row, bytes) in rows.iter_mut().zip(self.0) {
            *row = L::splat(0).below(L::widen(bytes));
        }
        Places::of_rows(rows)
    }
}

struct ByDirection<'a> {
    sets: &'a [[Directions; SIDE]; SIDE],
    planes: &'a mut [Places; 8],
}

impl Kernel<i32> for ByDirection<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) {
        for (word, rows) in self.sets.as_chunks().0.iter().enumerate() {
            for (direction, plane) in self.planes.iter_mut().enumerate() {
                plane.0[word] = L::bit_plane(rows, direction as u32);
            }
        }
    }
}

struct Finite<'a, C>(&'a Page<C>);

impl<C: Cost> Kernel<C> for Finite<'_, C> {
    type Output = Places;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Places {
        let mut rows = [0; SIDE];
        for (row, costs) in rows.iter_mut().zip(&self.0.0) {
            *row = L::load(costs).below(L::splat(C::INFINITY));
        }
        Places::of_rows(rows)
    }
}

struct Clear<'a, C>(&'a mut Page<C>, Places);

impl<C: Cost> Kernel<C> for Clear<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<C>>(self) {
        for (y, costs) in self.0.0.iter_mut().enumerate() {
            *costs = select(self.1.row(y), L::splat(C::INFINITY), L::load(costs)).row();
        }
    }
}
