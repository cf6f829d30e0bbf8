//! Adding, changing, placing and removing units.

use super::super::api::*;
use super::super::{Call, Player};
use super::{Held, Member, choose, poses};
use crate::oracle::holds;
use astar::{Moves, Point, Rect};

/// Far enough apart to leave gaps among the poses, and to outgrow any first room for them.
const IDS: [u32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 64, 130];
pub const NEVER_ADDED: [u32; 4] = [10, 131, 1 << 20, u32::MAX];

impl Held {
    pub(super) fn member(&self, unit: RawUnit) -> Member {
        let mover = self.model.borrow().map.units[unit.mover as usize];
        Member { unit, size: mover.expect("a mover").size }
    }

    fn fits(&self, size: i32, at: Point) -> bool {
        let Rect { width, height, .. } = self.model.borrow().map.bounds;
        holds(Rect::new(0, 0, width - size + 1, height - size + 1), at)
    }

    pub(super) fn suits(&self, unit: &RawUnit) -> bool {
        self.model.borrow().map.units[unit.mover as usize].is_some_and(|mover| {
            let cuts_corners = matches!(mover.moves, Moves::EightOneCorner | Moves::EightAny);
            let is_solid_disc = self.kind == FREE && unit.flags & GHOST == 0;
            unit.radius <= mover.size as u32 * CELL / 2 && !(is_solid_disc && cuts_corners)
        })
    }

    /// A unit that suits the crowd unless the caller slips, and its struct, which may be spoiled.
    fn unit(&self, call: &mut Call) -> (Member, *const RawUnit) {
        let map = &self.model.borrow().map;
        let mover = call.dice.query(map).slot;
        let widest = map.units[mover as usize].expect("a mover").size as u32 * CELL / 2;
        let flags = call.dice.below(32) & call.dice.below(32);
        let mut unit = RawUnit {
            struct_size: 0,
            mover,
            speed: call.dice.pick(&[0, 1, CELL / 8, CELL / 3, CELL, CELL, 2 * CELL]),
            radius: call.dice.pick(&[0, 0, CELL / 8, widest]),
            team: call.dice.pick(&[0, 0, 1, u32::MAX]),
            flags: flags as u32,
        };
        if !self.suits(&unit) {
            unit.flags |= call.or(GHOST, ARGUMENT, &[0]);
        }
        let raw = RawUnit {
            mover: call.slot(unit.mover),
            speed: call.or(unit.speed, ARGUMENT, &[2 * CELL + 1, u32::MAX]),
            radius: call.or(unit.radius, ARGUMENT, &[1, CELL / 8 - 1, widest + 1, u32::MAX]),
            flags: call.or(unit.flags, ARGUMENT, &[32, 1 << 31]),
            ..unit
        };
        let raw = call.versioned(raw);
        (self.member(unit), call.required(raw.cast_mut()))
    }
}

/// A few, close together.
pub fn add(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let bounds = held.model.borrow().map.bounds;
    let area = call.dice.rect(bounds, 6);
    for _ in 0..call.dice.between(1, 4) {
        let free: Vec<u32> = IDS.into_iter().filter(|id| !held.units.contains_key(id)).collect();
        let taken = held.units.keys().next().copied().unwrap_or(1 << 20);
        let id = if free.is_empty() { return Some(()) } else { call.dice.pick(&free) };
        let id = call.or(id, ARGUMENT, &[taken, 1 << 20, u32::MAX]);
        let at = if call.slips() { call.point(bounds) } else { call.dice.point(area) };
        let (member, raw) = held.unit(call);
        call.deserves(BOUNDS, !held.fits(member.size, at));
        held.on_both(call, |crowd| unsafe { astar_crowd_add(crowd, id, raw, at.x, at.y) })?;
        held.units.insert(id, member);
        let pose = poses(held.handle.0)[&id];
        assert_eq!((pose.position, pose.state), (at, IDLE));
    }
    Some(())
}

pub fn change(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let id = held.id(call);
    let (member, raw) = held.unit(call);
    if held.units.get(&id).is_some_and(|old| old.size != member.size) {
        call.deserves(BOUNDS, !held.fits(member.size, poses(held.handle.0)[&id].position));
    }
    held.on_both(call, |crowd| unsafe { astar_crowd_change(crowd, id, raw) })?;
    held.units.insert(id, member);
    Some(())
}

pub fn set_place(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let id = held.id(call);
    let size = held.units.get(&id).map_or(1, |member| member.size);
    let at = call.dice.point(held.model.borrow().map.bounds);
    call.deserves(BOUNDS, !held.fits(size, at));
    // On hexes that is within the cell whether or not its line is shifted.
    let [x, y] = [at.x, at.y].map(|cell| {
        let cell_side = CELL as i32;
        let place = cell * cell_side + size * cell_side / 2 + cell_side / 16;
        call.or(place, BOUNDS, &[i32::MIN, -cell_side, i32::MAX])
    });
    held.on_both(call, |crowd| unsafe { astar_crowd_set_place(crowd, id, x, y) })?;
    assert_eq!(poses(held.handle.0)[&id].position, at);
    Some(())
}

pub fn remove(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let id = held.id(call);
    held.on_both(call, |crowd| unsafe { astar_crowd_remove(crowd, id) })?;
    held.units.remove(&id);
    held.audit();
    Some(())
}
