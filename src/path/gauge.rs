//! What the string puller asks about straight lines.

use crate::model::geometry::Point;
use crate::model::lattice::Heading;
use crate::view::overlay::Overlaid;

/// Orders positions by how dear they are to enter: by halt, by extra cost, and then by weight.
pub type Burden = u64;
/// The greatest burden of a position outside any zone.
pub const ANY_WEIGHT: Burden = u8::MAX as Burden;

#[inline]
pub fn burden(ground: Overlaid, position: Point) -> Burden {
    let zoning = ground.zoning(position);
    u64::from(zoning.halts) << 40
        | u64::from(zoning.extra_cost) << 8
        | u64::from(ground.weight(position))
}

/// Whether all walkable positions have one burden, so that a line's price follows from its ends.
pub fn is_even(ground: Overlaid) -> bool {
    let worst = ground.overlay.worst;
    ground.view.is_uniform() && worst.extra_cost == 0 && !worst.halts
}

/// Whether the mover takes diagonal steps along which its footprint could not slide.
pub fn cuts_corners(ground: Overlaid) -> bool {
    ground.view.rules.cuts_corners() && !ground.view.lattice.is_hex()
}

/// A straight leg, by its end.
#[derive(Clone, Copy)]
pub struct Leg {
    pub to: Point,
    pub price: u64,
    /// Of the positions that it enters.
    pub dearest: Burden,
}

/// Which straight lines may be taken, and at what price.
pub trait Gauge {
    fn ground(&self) -> Overlaid<'_>;

    /// A leg that is known to be clear.
    fn measure(&self, from: Point, to: Point) -> Leg;

    /// A leg that is clear, and enters nothing dearer than `limit` before its end.
    fn test(&self, from: Point, to: Point, limit: Burden) -> Result<Leg, Obstacle>;

    /// What it is worth to be rid of a turn at this position.
    fn turn_price(&self, at: Point) -> u64;

    fn cuts(&self) -> Cuts;
}

/// Over which corners a line may pass diagonally.
#[derive(Clone, Copy)]
pub struct Cuts {
    pub walls: bool,
    pub dear_ground: bool,
}

/// What stops a line.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub at: Point,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Wall,
    /// Ground above this burden.
    Dear(Burden),
    /// The crossing along this heading is barred.
    Fence(Heading),
}
