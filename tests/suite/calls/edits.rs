//! Edits and reads of cells, sides and links.

use super::api::*;
use super::questions::listed;
use super::structs::Room;
use super::{Call, Player, SharedModel};
use crate::kit::{Change, Dice, Edit};
use crate::oracle::{Layer, Link, cells_of};
use astar::Rect;
use std::ptr::null;

/// A whole landscape from one seed, where a fuzzer would need a byte for each cell.
pub fn lay_out(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let area = model.borrow().map.bounds;
    let map = Dice::seeded(call.dice.below(1 << 32)).map(area.width, area.height);
    apply(grid, &model, Edit { layer: Layer::Blocked, area, values: map.blocked }, call)?;
    apply(grid, &model, Edit { layer: Layer::Terrain, area, values: map.terrain }, call)
}

pub fn edit(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let edit = Edit::random(model.borrow().map.bounds, call.dice);
    apply(grid, &model, edit, call)
}

fn area_of(area: Rect, bounds: Rect, call: &mut Call) -> *const Rect {
    if area == bounds && call.dice.one_in(2) {
        return null();
    }
    let area = call.rect(area, bounds);
    call.keep(vec![area])
}

fn apply(grid: Grid, model: &SharedModel, mut edit: Edit, call: &mut Call) -> Option<()> {
    let model = &mut *model.borrow_mut();
    let grid = call.required(grid);
    let bounds = model.map.bounds;
    let count = cells_of(edit.area).count();
    let is_terrain = edit.layer == Layer::Terrain;
    let status = match edit.values[..] {
        [value] if count == 1 && !call.dice.one_in(4) => {
            let set = if is_terrain { astar_set_terrain } else { astar_set_blocked };
            let cell = call.point(bounds);
            edit.area = cell.into();
            unsafe { set(grid, cell.x, cell.y, value) }
        }
        [value] => {
            let fill = if is_terrain { astar_fill_terrain } else { astar_fill_blocked };
            unsafe { fill(grid, area_of(edit.area, bounds, call), value) }
        }
        _ => {
            let write = if is_terrain { astar_write_terrain } else { astar_write_blocked };
            let (cells, count) = call.cells(&mut edit.values, count);
            unsafe { write(grid, area_of(edit.area, bounds, call), cells, count) }
        }
    };
    call.succeeded(status)?;
    model.cell_changes += u64::from(model.map.write(edit.layer, edit.area, &edit.values));
    Some(())
}

pub fn read(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let map = &model.borrow().map;
    for layer in [Layer::Blocked, Layer::Terrain] {
        let read = if layer == Layer::Terrain { astar_read_terrain } else { astar_read_blocked };
        let area = if call.dice.one_in(2) { map.bounds } else { call.dice.rect(map.bounds, 9) };
        let (expected, mut cells) = (map.read(layer, area), Vec::new());
        let (first, count) = call.cells(&mut cells, expected.len());
        let area = area_of(area, map.bounds, call);
        let status = unsafe { read(call.required(grid), area, first, count) };
        call.succeeded(status)?;
        assert_eq!(cells, expected);
    }
    Some(())
}

pub fn set_sides(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (grid, model) = (call.required(grid), &mut *model.borrow_mut());
    let Change::Sides(mut area, mut values) = call.dice.change_of_sides(&model.map) else {
        unreachable!()
    };
    let (bounds, count, last) = (model.map.bounds, cells_of(area).count(), values.len() - 1);
    let no_side = 1 << model.map.lattice.sides();
    values[last] |= call.or(0, ARGUMENT, &[no_side, no_side << 8, 0x8000]);
    let status = match values[..] {
        [value] if count == 1 && !call.dice.one_in(4) => {
            let cell = call.point(bounds);
            area = cell.into();
            unsafe { astar_set_sides(grid, cell.x, cell.y, value) }
        }
        [value] => unsafe { astar_fill_sides(grid, area_of(area, bounds, call), value) },
        _ => {
            let (cells, count) = call.cells(&mut values, count);
            unsafe { astar_write_sides(grid, area_of(area, bounds, call), cells, count) }
        }
    };
    call.succeeded(status)?;
    model.cell_changes += u64::from(model.map.write_sides(area, &values));
    Some(())
}

pub fn read_sides(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (grid, map) = (call.required(grid), &model.borrow().map);
    let area = if call.dice.one_in(2) { map.bounds } else { call.dice.rect(map.bounds, 9) };
    let (expected, mut cells) = (map.read_sides(area), Vec::new());
    let (first, count) = call.cells(&mut cells, expected.len());
    let status = unsafe { astar_read_sides(grid, area_of(area, map.bounds, call), first, count) };
    call.succeeded(status).map(|()| assert_eq!(cells, expected))
}

pub fn set_link(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (grid, model) = (call.required(grid), &mut *model.borrow_mut());
    let Change::Link(id, link) = call.dice.change_of_link(&model.map) else { unreachable!() };
    let raw = link.map_or(null(), |link| call.link(link, &model.map));
    let status = unsafe { astar_set_link(grid, call.or(id, ARGUMENT, &[65_536, NO_LINK]), raw) };
    call.succeeded(status)?;
    model.cell_changes += u64::from(model.map.set_link(id, link));
    Some(())
}

pub fn read_links(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let links = &model.borrow().map.links;
    let expected: Vec<u32> = links.keys().copied().collect();
    let list = |ids, capacity, count| unsafe { astar_link_ids(grid, ids, capacity, count) };
    assert_eq!(listed(call, NO_LINK, list, || expected.clone())?, OK);

    let id = call.dice.pick(&[&expected[..], &[7]].concat());
    let mut room = Room::<RawLink>::new(call);
    let (grid, given) = (call.required(grid), call.or(id, ARGUMENT, &[65_536, NO_LINK]));
    let status = unsafe { astar_read_link(grid, given, room.place(call)) };
    let read = (call.answered(status)? == OK).then(|| room.filled());
    let read = read.map(|&RawLink { from, to, cost, movers, .. }| Link { from, to, cost, movers });
    assert_eq!(read.as_ref(), links.get(&id));
    Some(())
}
