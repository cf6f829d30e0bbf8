//! The handle of a crowd, and the structs that describe its units.

use super::guard::{Attempt, Failure};
use super::versioned::{Versioned, versioned};
use crate::{CELL, Crowd, CrowdKind, Point, Pose, State, Unit};
use std::mem::offset_of;

/// The places in a cell. The centre of a unit of size s at (x, y) is at (x + s / 2, y + s / 2)
/// cells; on hexes, half a cell further along a shifted row or column.
pub const ASTAR_CELL: i32 = 65536;

/// A kind of crowd: discs that move at any angle, for an RTS or an action game. Solid ones never
/// come to overlap by more than a tenth of their two radii, nor a wall by more than 1/32 of a cell.
/// It refuses hexes, and a solid unit whose mover cuts corners.
pub const ASTAR_CROWD_FREE: u32 = 0;
/// A kind of crowd: units that take their movers' steps, at most one a tick, for a colony, a
/// roguelike or hexes. Solid ones never come to share a cell, and never exchange places or cross
/// diagonals in one tick unless they swap. A position changes as a step begins; the place follows.
pub const ASTAR_CROWD_CELLS: u32 = 1;

/// AstarUnit.flags: it passes through other units, and they through it.
pub const ASTAR_UNIT_GHOST: u32 = 1;
/// AstarUnit.flags: while it stands it is never moved, and others go round it.
pub const ASTAR_UNIT_HOLDS: u32 = 2;
/// AstarUnit.flags: its speed is divided by the weight of the ground.
pub const ASTAR_UNIT_SLOWED: u32 = 4;
/// AstarUnit.flags, on cells: it may exchange places with a teammate of its size that swaps too.
pub const ASTAR_UNIT_SWAPS: u32 = 8;
/// AstarUnit.flags: instead of jumping a link it stands in ASTAR_STATE_CROSSING, as a ghost, until
/// astar_crowd_set_place or a new order.
pub const ASTAR_UNIT_WAITS_AT_LINKS: u32 = 16;

/// AstarPose.state: no unit has this id.
pub const ASTAR_STATE_ABSENT: u32 = 0;
/// AstarPose.state: it has no order. Like any that stands, it steps aside for its own team, though
/// never over a ledge or a link. Other teams go round it.
pub const ASTAR_STATE_IDLE: u32 = 1;
/// AstarPose.state: it is on its way, or waits for a plan or for room.
pub const ASTAR_STATE_WALKING: u32 = 2;
/// AstarPose.state: see ASTAR_UNIT_WAITS_AT_LINKS.
pub const ASTAR_STATE_CROSSING: u32 = 3;
/// AstarPose.state: it has done what it was ordered to, and stands.
pub const ASTAR_STATE_ARRIVED: u32 = 4;
/// AstarPose.state: walls, or units that will not move, keep it from its goal. It stands, keeps its
/// order, and goes on when a way opens.
pub const ASTAR_STATE_BLOCKED: u32 = 5;

/// Units that walk, plan again when the grid changes, and keep apart. It keeps its grid alive and
/// never edits it. One thread uses it at a time.
pub struct AstarCrowd(pub(super) Crowd);

/// What a unit of a crowd is like. Zero it and set struct_size: zero is every other member's default.
#[repr(C)]
pub struct AstarUnit {
    /// sizeof(AstarUnit).
    pub struct_size: u32,
    /// The slot of its mover.
    pub mover: u32,
    /// Places a tick, at most 2 * ASTAR_CELL. It never moves faster, even when pushed; at 0, never.
    pub speed: u32,
    /// In places, from ASTAR_CELL / 8 to half its mover's size; 0 means two fifths of that size.
    pub radius: u32,
    /// Any number.
    pub team: u32,
    /// Any of ASTAR_UNIT_*.
    pub flags: u32,
}

/// Where a unit is, and what it is doing.
#[repr(C)]
pub struct AstarPose {
    /// Its centre, in places.
    pub place: Point,
    /// How far the last step moved it; 0 for a jump.
    pub velocity: Point,
    /// Its mover's position, which changes only by that mover's steps and links, or by a jump off a wall.
    pub position: Point,
    /// One of ASTAR_STATE_*.
    pub state: u32,
    /// The goal at which it arrived, or the link that it is crossing; else 0.
    pub detail: u32,
}

// SAFETY: its members are integers.
unsafe impl Versioned for AstarUnit {}

// Flags and poses pass through as they are.
const _: () = {
    assert!(
        ASTAR_CELL == CELL && ASTAR_UNIT_GHOST == Unit::GHOST && ASTAR_UNIT_HOLDS == Unit::HOLDS
    );
    assert!(ASTAR_UNIT_SLOWED == Unit::SLOWED && ASTAR_UNIT_SWAPS == Unit::SWAPS);
    assert!(ASTAR_UNIT_WAITS_AT_LINKS == Unit::WAITS_AT_LINKS);
    assert!(ASTAR_STATE_ABSENT == State::Absent as u32 && ASTAR_STATE_IDLE == State::Idle as u32);
    assert!(
        ASTAR_STATE_WALKING == State::Walking as u32
            && ASTAR_STATE_CROSSING == State::Crossing as u32
    );
    assert!(
        ASTAR_STATE_ARRIVED == State::Arrived as u32
            && ASTAR_STATE_BLOCKED == State::Blocked as u32
    );
    assert!(size_of::<AstarPose>() == size_of::<Pose>());
    assert!(offset_of!(AstarPose, state) == offset_of!(Pose, state));
};

pub(super) const KINDS: [(u32, CrowdKind); 2] =
    [(ASTAR_CROWD_FREE, CrowdKind::Free), (ASTAR_CROWD_CELLS, CrowdKind::Cells)];

pub(super) unsafe fn unit_of(unit: *const AstarUnit) -> Attempt<Unit> {
    if unit.is_null() {
        return Err(Failure::Null("unit"));
    }
    let AstarUnit { mover, speed, radius, team, flags, .. } =
        unsafe { versioned("unit.struct_size", unit) }?;
    Ok(Unit { mover, speed, radius, team, flags })
}
