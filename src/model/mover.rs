//! A kind of unit.

use super::error::{Error, Result, check_range};
use super::lattice::Lattice;

/// How many movers a grid can hold.
pub const SLOTS: usize = 32;

/// Which diagonal steps a mover may take. A diagonal step passes two side positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Those with both sides walkable.
    #[default]
    Eight,
    /// None.
    Four,
    /// Those with at least one side walkable.
    EightOneCorner,
    /// All, even between two walls.
    EightAny,
}

/// A kind of unit: its steps, its size, and what each terrain costs it.
///
/// ```
/// use astar::{Grid, Mover, Moves};
/// let grid = Grid::new(64, 64)?;
/// grid.set_mover(1, &Mover::new(Moves::Eight).size(2).costs(10, 14))?;
/// # Ok::<(), astar::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mover {
    /// Which diagonal steps it may take.
    pub moves: Moves,
    /// The side of its footprint, in cells.
    pub size: u32,
    /// The cost of a straight step at weight 1.
    pub straight: u32,
    /// The cost of a diagonal step at weight 1.
    pub diagonal: u32,
    /// The weight of each terrain.
    pub weights: [u8; 256],
    /// Which terrains stop its sight.
    pub opaque: [bool; 256],
}

impl Default for Mover {
    fn default() -> Self {
        Self::new(Moves::default())
    }
}

impl Mover {
    pub(crate) const MAX_SIZE: u32 = 16;
    const MAX_COST: i64 = 65_535;

    /// A mover of size 1, whose steps cost 1000 and 1414 times the terrain byte.
    pub fn new(moves: Moves) -> Self {
        let weights = std::array::from_fn(|terrain| terrain as u8);
        Self { moves, size: 1, straight: 1000, diagonal: 1414, weights, opaque: [false; 256] }
    }

    /// The mover covers `size` x `size` cells: 1 to 16, and on hexes 1.
    #[must_use]
    pub fn size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// The costs of a step at weight 1: up to 65,535, with
    /// `1 <= straight <= diagonal <= 2 * straight`. [`Moves::Four`] and hexes ignore `diagonal`.
    #[must_use]
    pub fn costs(self, straight: u32, diagonal: u32) -> Self {
        Self { straight, diagonal, ..self }
    }

    /// The weight of each terrain. One of weight 0 cannot be entered.
    #[must_use]
    pub fn weights(self, weights: [u8; 256]) -> Self {
        Self { weights, ..self }
    }

    /// Which terrains stop this mover's sight, as blocked cells do. At first none does.
    #[must_use]
    pub fn opaque(self, opaque: [bool; 256]) -> Self {
        Self { opaque, ..self }
    }

    /// This mover in a form in which equal behaviour compares equal.
    pub(crate) fn checked(&self, lattice: Lattice) -> Result<Mover> {
        check_range("mover.size", self.size.into(), 1, Self::MAX_SIZE.into())?;
        check_range("mover.straight_cost", self.straight.into(), 1, Self::MAX_COST)?;
        if lattice.is_hex() {
            if self.moves != Moves::Eight {
                return Err(Error::bad_value("mover.moves", self.moves as u64, "0 on hexes"));
            }
            if self.size != 1 {
                return Err(Error::bad_value("mover.size", self.size.into(), "1 on hexes"));
            }
            return Ok(self.clone().costs(self.straight, self.straight));
        }
        if self.moves == Moves::Four {
            // Two straight steps do a diagonal's work, so one estimate serves every rule.
            return Ok(self.clone().costs(self.straight, 2 * self.straight));
        }
        let straight = i64::from(self.straight);
        let dearest = Self::MAX_COST.min(2 * straight);
        check_range("mover.diagonal_cost", self.diagonal.into(), straight, dearest)?;
        Ok(self.clone())
    }
}
