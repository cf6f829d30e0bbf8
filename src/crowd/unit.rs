//! What a game says of a unit, and what it reads back.

use crate::model::error::{Error, Result, check_range};
use crate::model::geometry::Point;
use crate::model::mover::{Mover, Moves};

/// The places in a cell: a crowd measures in 65,536ths of one.
pub const CELL: i32 = 1 << 16;
pub(crate) const MAX_ID: u32 = (1 << 20) - 1;
pub(crate) const MAX_SPEED: i32 = 2 * CELL;

/// How the units of a crowd move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CrowdKind {
    /// Discs that move at any angle, for an RTS or an action game. Not on hexes.
    Free,
    /// One unit to a cell, by its mover's steps, for a colony, a roguelike or hexes.
    Cells,
}

/// What a unit is doing.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// No unit has this id.
    #[default]
    Absent,
    /// It has no order.
    Idle,
    /// It is on its way, or waits for a plan or for room.
    Walking,
    /// It stands at a link until the game sets its place or gives it an order.
    Crossing,
    /// It has done what it was ordered to.
    Arrived,
    /// Walls, or units that will not move, keep it from its goal. It goes on when a way opens.
    Blocked,
}

impl State {
    pub(crate) const ALL: [Self; 6] =
        [Self::Absent, Self::Idle, Self::Walking, Self::Crossing, Self::Arrived, Self::Blocked];

    pub(crate) fn is_standing(self) -> bool {
        matches!(self, Self::Idle | Self::Arrived | Self::Blocked)
    }
}

/// Where a unit is, and what it is doing.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Its centre, in places.
    pub place: Point,
    /// How far the last step moved it; 0 for a jump.
    pub velocity: Point,
    /// Its mover's position.
    pub position: Point,
    /// What it is doing.
    pub state: State,
    /// The goal at which it arrived, or the link that it is crossing; else 0.
    pub detail: u32,
}

/// What a unit of a [`Crowd`](crate::Crowd) is like.
///
/// ```
/// use astar::{CELL, Unit};
/// let sentry = Unit::new(CELL as u32 / 8).team(1).holds(true);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unit {
    pub(crate) mover: u32,
    pub(crate) speed: u32,
    pub(crate) radius: u32,
    pub(crate) team: u32,
    pub(crate) flags: u32,
}

impl Unit {
    pub(crate) const GHOST: u32 = 1;
    pub(crate) const HOLDS: u32 = 2;
    pub(crate) const SLOWED: u32 = 4;
    pub(crate) const SWAPS: u32 = 8;
    pub(crate) const WAITS_AT_LINKS: u32 = 16;

    /// A solid unit of mover 0 and team 0 that moves so many places a tick, at most `2 * CELL`.
    /// [`Clock::speed`](crate::Clock::speed) converts from cells a second.
    pub fn new(speed: u32) -> Self {
        Self { speed, ..Self::default() }
    }

    /// The slot of its mover.
    #[must_use]
    pub fn mover(self, slot: u32) -> Self {
        Self { mover: slot, ..self }
    }

    /// In places, from `CELL / 8` to half its mover's size. At first, and for 0, two fifths of it.
    #[must_use]
    pub fn radius(self, radius: u32) -> Self {
        Self { radius, ..self }
    }

    /// A unit that stands steps aside only for its own team.
    #[must_use]
    pub fn team(self, team: u32) -> Self {
        Self { team, ..self }
    }

    /// It passes through other units, and they through it.
    #[must_use]
    pub fn ghost(self, on: bool) -> Self {
        self.flagged(Self::GHOST, on)
    }

    /// While it stands it is never moved, and others go round it.
    #[must_use]
    pub fn holds(self, on: bool) -> Self {
        self.flagged(Self::HOLDS, on)
    }

    /// Its speed is divided by the weight of the ground.
    #[must_use]
    pub fn slowed(self, on: bool) -> Self {
        self.flagged(Self::SLOWED, on)
    }

    /// On cells, it may exchange places with a teammate of its size that swaps too.
    #[must_use]
    pub fn swaps(self, on: bool) -> Self {
        self.flagged(Self::SWAPS, on)
    }

    /// It stands at a link in [`State::Crossing`], for the game to carry it over.
    #[must_use]
    pub fn waits_at_links(self, on: bool) -> Self {
        self.flagged(Self::WAITS_AT_LINKS, on)
    }

    fn flagged(self, flag: u32, on: bool) -> Self {
        Self { flags: if on { self.flags | flag } else { self.flags & !flag }, ..self }
    }

    #[inline(always)]
    pub(crate) fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    pub(crate) fn radius_at(&self, size: i32) -> i32 {
        if self.radius == 0 { 2 * CELL / 5 * size } else { self.radius as i32 }
    }

    /// What must hold of it whatever its mover, which is at most `size` wide.
    pub(crate) fn check(&self, size: i32) -> Result {
        check_range("unit.speed", self.speed.into(), 0, MAX_SPEED.into())?;
        check_range("unit.flags", self.flags.into(), 0, (2 * Self::WAITS_AT_LINKS - 1).into())?;
        if self.radius == 0 {
            return Ok(());
        }
        check_range("unit.radius", self.radius.into(), (CELL / 8).into(), (size * CELL / 2).into())
    }

    pub(crate) fn check_for(&self, mover: &Mover, kind: CrowdKind) -> Result {
        self.check(mover.size as i32)?;
        let cuts_corners = matches!(mover.moves, Moves::EightOneCorner | Moves::EightAny);
        if kind == CrowdKind::Free && cuts_corners && !self.has(Self::GHOST) {
            let allowed = "one that cuts no corners, for a solid unit of a free crowd";
            return Err(Error::bad_value("unit.mover", self.mover.into(), allowed));
        }
        Ok(())
    }
}
