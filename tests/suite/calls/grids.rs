//! Grids and their movers.

use super::api::*;
use super::questions::verdict;
use super::structs::Room;
use super::{Call, Model, Owned, Player, SharedModel, hold};
use crate::kit::{ALL_LATTICES, ALL_MOVES, World};
use crate::oracle::{Lattice, Map, Unit};
use astar::{Moves, Rect};
use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::ptr::null_mut;
use std::rc::Rc;

pub struct Held {
    pub handle: Owned<Opaque<'g'>>,
    pub model: SharedModel,
    /// At the last audit: the number of changes, and the revision.
    audited: Cell<Option<(u64, u64)>>,
}

impl Held {
    fn new(grid: Grid, model: Model) -> Self {
        Self {
            handle: Owned(grid, astar_grid_free),
            model: Rc::new(RefCell::new(model)),
            audited: Cell::new(None),
        }
    }

    /// The hash covers all that a grid holds.
    pub fn audit(&self) {
        let expected = World::of(&self.model.borrow().map).grid.hash();
        assert_eq!(unsafe { astar_grid_hash(self.handle.0) }, expected);
        let model = self.model.borrow();
        let changes = model.cell_changes + model.mover_changes.iter().sum::<u64>();
        let revision = unsafe { astar_grid_revision(self.handle.0) };
        if let Some((old_changes, old_revision)) = self.audited.replace(Some((changes, revision))) {
            assert_eq!(revision.cmp(&old_revision), changes.cmp(&old_changes));
        }
    }
}

pub fn create(player: &mut Player, call: &mut Call) -> Option<()> {
    let (long, short) = call.dice.pick(&[(6, 6), (14, 10), (14, 10), (70, 5), (40, 40), (300, 2)]);
    let (long, short) = (call.dice.between(1, long), call.dice.between(1, short));
    let size = player.size.unwrap_or(call.dice.pick(&[(long, short), (short, long)]));
    let refused = [(0, 1), (1, -1), (16_385, 1), (8193, 8192), (i32::MAX, 2), (i32::MIN, i32::MIN)];
    let (width, height) = call.or(size, ARGUMENT, &refused);
    let lattice = if call.dice.one_in(4) { call.dice.pick(&ALL_LATTICES) } else { Lattice(None) };
    let grid = match lattice.0 {
        Some(layout) => unsafe {
            astar_grid_new_hex(width, height, call.or(layout as u32, ARGUMENT, &[0, 5, u32::MAX]))
        },
        None => unsafe { astar_grid_new(width, height) },
    };
    let grid = call.made(grid)?;
    let map = Map { lattice, ..Map::new(size.0, size.1) };
    let model = Model { map, cell_changes: 0, mover_changes: [0; 32] };
    hold(&mut player.grids, Held::new(grid, model))
}

pub fn clone(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let copy = unsafe { astar_grid_clone(call.required(grid)) };
    hold(&mut player.grids, Held::new(call.made(copy)?, model.borrow().clone()))
}

pub fn describe(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (Rect { width, height, .. }, none) = (model.borrow().map.bounds, Grid::default());
    unsafe {
        assert_eq!((astar_grid_width(grid), astar_grid_height(grid)), (width, height));
        assert_eq!((astar_grid_width(none), astar_grid_height(none)), (0, 0));
        assert_eq!((astar_grid_hash(none), astar_grid_revision(none)), (0, 0));
        let layout = model.borrow().map.lattice.0.map_or(0, |layout| layout as u32);
        assert_eq!((astar_grid_layout(grid), astar_grid_layout(none)), (layout, 0));
        assert_ne!(astar_version(), 0);
        let status = if call.dice.one_in(3) { call.extreme(5) } else { call.dice.between(-6, 5) };
        let name = CStr::from_ptr(astar_status_name(status)).to_str().unwrap();
        assert_eq!(name.starts_with("ASTAR_"), (-5..=STALE).contains(&status));
    }
    player.grids.iter().for_each(Held::audit);
    Some(())
}

pub fn set_mover(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (model, slot) = (&mut *model.borrow_mut(), call.dice.pick(&[0, 0, 1, 31]));
    let old = model.map.units[slot];
    let unit = old.filter(|_| call.dice.one_in(6));
    let unit = unit.unwrap_or_else(|| call.dice.any_unit(&model.map));
    let (grid, number) = (call.required(grid), call.or(slot as u32, ARGUMENT, &[32, u32::MAX]));
    let status = unsafe { astar_set_mover(grid, number, call.mover(&unit, &model.map)) };
    call.succeeded(status)?;
    model.mover_changes[slot] += u64::from(differ(old, Some(unit), &model.map));
    model.map.units[slot] = Some(unit);
    Some(())
}

pub fn read_mover(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, slot) = (&model.borrow().map, call.dice.pick(&[0, 1, 30, 31]));
    let mut tables = [[9; 256]; 2];
    let [weights, opaque] = tables
        .each_mut()
        .map(|table| if call.dice.one_in(3) { null_mut() } else { table.as_mut_ptr() });
    let mut room = Room::<RawMover>::new(call);
    let (grid, number) = (call.required(grid), call.or(slot as u32, ARGUMENT, &[32, u32::MAX]));
    let status = unsafe { astar_read_mover(grid, number, room.place(call), weights, opaque) };
    assert_eq!(call.answered(status)?, verdict(map.units[slot].is_some()));
    let Some(unit) = map.units[slot] else { return Some(()) };
    let raw = room.filled();
    let read = Unit {
        moves: ALL_MOVES[raw.moves as usize],
        size: raw.size as i32,
        straight: raw.straight_cost,
        diagonal: if unit.moves == Moves::Four { 0 } else { raw.diagonal_cost },
        weights: if weights.is_null() { unit.weights } else { tables[0] },
        opaque: if opaque.is_null() { unit.opaque } else { tables[1].map(|byte| byte == 1) },
    };
    assert!(!differ(Some(read), Some(unit), map));
    assert_eq!((raw.weights, raw.opaque), (weights.cast_const(), opaque.cast_const()));
    Some(())
}

pub fn prepare(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let slot = call.dice.query(&model.borrow().map).slot;
    let status = unsafe { astar_prepare(call.required(grid), call.slot(slot)) };
    call.succeeded(status)
}

pub fn set_cache_limit(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, _) = player.grid(call)?;
    let bytes = call.dice.pick(&[0, 1, 60_000, usize::MAX]);
    let status = unsafe { astar_set_cache_limit(call.required(grid), bytes) };
    call.succeeded(status)
}

/// Mostly between the two newest grids, either way, since one is often a clone of the other.
pub fn sync(player: &mut Player, call: &mut Call) -> Option<()> {
    let newest = player.grid(call)?;
    let other = &player.grids[player.grids.len().saturating_sub(2)];
    let mut pair = [newest, (other.handle.0, other.model.clone())];
    pair.rotate_left(call.dice.below(2) as usize);
    let [(copy, model), (source, wanted)] = pair;
    let wanted = wanted.borrow().map.clone();
    let model = &mut *model.borrow_mut();
    let map = &model.map;
    call.deserves(ARGUMENT, (map.bounds, map.lattice) != (wanted.bounds, wanted.lattice));
    let status = unsafe { astar_grid_sync(call.required(copy), call.required(source)) };
    call.succeeded(status)?;
    for (changes, units) in model.mover_changes.iter_mut().zip(map.units.iter().zip(&wanted.units))
    {
        *changes += u64::from(differ(*units.0, *units.1, map));
    }
    model.cell_changes += u64::from(Map { units: wanted.units.clone(), ..map.clone() } != wanted);
    model.map = wanted;
    Some(())
}

/// Whether two movers behave differently.
fn differ(a: Option<Unit>, b: Option<Unit>, map: &Map) -> bool {
    let used = |unit: Unit| if map.lattice.is_hex() { Unit { diagonal: 0, ..unit } } else { unit };
    a.map(used) != b.map(used)
}
