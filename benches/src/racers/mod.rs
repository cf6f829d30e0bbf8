//! The pathfinders, behind one interface. Each writes out every cell of its path.

pub mod crates;
pub mod library;
pub mod plain;
pub mod textbook;

use anyhow::Result;
use astar::{Mover, Moves, Point, Trip};

pub trait Racer {
    /// Whether its paths are always cheapest ones.
    fn is_exact(&self) -> bool {
        true
    }

    fn name(&self) -> &'static str;
    /// The cost of a cheapest path.
    fn find(&mut self, trip: Trip) -> Result<Option<u64>>;
    /// Puts up a wall, or gives the cell back the weight that it had.
    fn set_weight(&mut self, cell: Point, weight: u8) -> Result<()>;
    /// Whether a trip makes later ones faster.
    fn learns(&self) -> bool {
        false
    }
}

/// How a unit steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub moves: Moves,
    pub straight: u32,
    pub diagonal: u32,
}

impl Rules {
    pub const EIGHT: Self = Self { moves: Moves::Eight, straight: 1000, diagonal: 1414 };
    pub const FOUR: Self = Self { moves: Moves::Four, straight: 1000, diagonal: 2000 };
    /// On hexes, which are squares without two of the diagonals.
    pub const SIX: Self = Self { moves: Moves::EightAny, straight: 1000, diagonal: 1000 };
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

    pub fn mover(self) -> Mover {
        let moves = if self == Self::SIX { Moves::default() } else { self.moves };
        Mover::new(moves).costs(self.straight, self.diagonal)
    }

    /// The cost on open ground.
    pub fn estimate(self, from: Point, to: Point) -> u32 {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        dx.abs_diff(dy) * self.straight + dx.min(dy) * self.diagonal
    }

    /// Calls `visit` with the offset and cost of each legal step. `weight` takes an offset too.
    #[inline(always)]
    pub fn steps(self, weight: impl Fn(i32, i32) -> u8, mut visit: impl FnMut(i32, i32, u32)) {
        for (dx, dy) in Self::STEPS {
            let is_diagonal = dx != 0 && dy != 0;
            if is_diagonal && self.moves == Moves::Four {
                return;
            }
            let entered = u32::from(weight(dx, dy));
            let is_cut_off =
                || self.moves == Moves::Eight && (weight(dx, 0) == 0 || weight(0, dy) == 0);
            if entered != 0 && !(is_diagonal && is_cut_off()) {
                visit(dx, dy, entered * if is_diagonal { self.diagonal } else { self.straight });
            }
        }
    }
}
