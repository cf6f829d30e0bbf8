//! Questions about a crowd, and its saves.

use super::super::api::*;
use super::super::{Call, Player, read_answer};
use super::{choose, poses};
use crate::kit::forgery::forged;
use crate::oracle::{cells_of, holds};
use astar::Rect;
use std::ptr::null_mut;

const UNWRITTEN: u8 = 0xa5;

pub fn list_within(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let map = &held.model.borrow().map;
    let area = call.dice.rect(map.bounds, 30);
    let mut given = call.rect(area, map.bounds);
    let (mut ids, mut count) = (vec![u32::MAX; call.dice.pick(&[0, 1, 20])], usize::MAX);
    let (first, capacity) = call.array(&mut ids);
    let (crowd, cells) = (call.required(held.handle.0), call.required(&mut given));
    let status =
        unsafe { astar_crowd_within(crowd, cells, first, capacity, call.required(&mut count)) };
    call.succeeded(status)?;

    let overlaps = |&(id, pose): &(u32, RawPose)| {
        let size = held.units[&id].size;
        cells_of(Rect::new(pose.position.x, pose.position.y, size, size)).any(|at| holds(area, at))
    };
    let standing: Vec<u32> = poses(crowd).into_iter().filter(overlaps).map(|it| it.0).collect();
    let (listed, rest) = ids.split_at(count.min(capacity));
    assert!(listed.is_sorted_by(|a, b| a < b) && rest.iter().all(|&id| id == u32::MAX));
    // On cells there are also those who are still leaving.
    let most = if held.kind == FREE { standing.len() } else { held.units.len() };
    assert!((standing.len()..=most).contains(&count));
    assert!(count > capacity || standing.iter().all(|id| listed.contains(id)));

    let none = Crowd::default();
    unsafe {
        assert!(astar_crowd_poses(none, &mut count).is_null() && count == 0);
        assert!(astar_crowd_changed(none, &mut count).is_null() && count == 0);
        assert_eq!(astar_crowd_hash(none), 0);
    }
    Some(())
}

pub fn trace(player: &mut Player, call: &mut Call) -> Option<()> {
    let paths = player.paths(2, call.dice)?;
    let held = choose(player, call)?;
    let (id, crowd, path) = (held.id(call), call.required(held.handle.0), call.required(paths[0]));
    // A sync can take its mover away.
    let has_mover = |slot: u32| held.model.borrow().map.units[slot as usize].is_some();
    call.deserves(ARGUMENT, held.units.get(&id).is_some_and(|it| !has_mover(it.unit.mover)));
    let status = call.wrote(unsafe { astar_crowd_path(crowd, id, path) }, path)?;
    assert_eq!(unwatched(|| unsafe { astar_crowd_path(held.twin.0, id, paths[1]) }), status);
    let answer = read_answer(status, path);
    assert_eq!(answer, read_answer(status, paths[1]));
    assert_eq!(answer.points.is_empty(), status == NO_PATH);
    assert!(answer.points.iter().all(|&at| holds(held.model.borrow().map.bounds, at)));
    Some(())
}

fn saved(crowd: Crowd) -> Vec<u8> {
    unwatched(|| unsafe {
        let mut size = 0;
        assert_eq!(astar_crowd_save(crowd, null_mut(), 0, &mut size), OK);
        let mut bytes = vec![0; size];
        assert_eq!(astar_crowd_save(crowd, bytes.as_mut_ptr(), size, &mut size), OK);
        bytes
    })
}

/// The twin loads it, so all that follows shows whether the save left anything out.
pub fn save(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let (crowd, mut count) = (held.handle.0, usize::MAX);
    let size = saved(crowd).len();
    let mut bytes = vec![UNWRITTEN; call.dice.pick(&[size, size, size + 1, size - 1, 0])];
    let (first, capacity) = call.array(&mut bytes);
    let crowd = call.required(crowd);
    let status = unsafe { astar_crowd_save(crowd, first, capacity, call.required(&mut count)) };
    call.succeeded(status)?;
    assert_eq!(count, size);
    let rest = bytes.split_off(if size <= capacity { size } else { 0 });
    assert!(rest.iter().all(|&byte| byte == UNWRITTEN));
    if size <= capacity {
        assert_eq!(
            unwatched(|| unsafe { astar_crowd_load(held.twin.0, bytes.as_ptr(), size) }),
            OK
        );
        held.audit();
        held.saved = Some((bytes, held.units.clone()));
    }
    Some(())
}

/// Goes back to the latest save, whatever has happened to the grid since.
pub fn load(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let (mut bytes, units) = held.saved.clone()?;
    let place = call.dice.below(bytes.len() as u64) as usize;
    match call.or("whole", ARGUMENT, &["cut short", "too long", "damaged"]) {
        "cut short" => bytes.truncate(place),
        "too long" => bytes.push(0),
        "damaged" => bytes[place] ^= 1 << call.dice.below(8),
        _ => {}
    }
    bytes.shrink_to_fit();
    let (first, count) = call.kept_array(bytes);
    held.on_both(call, |crowd| unsafe { astar_crowd_load(crowd, first, count) })?;
    held.units = units;
    held.audit();
    Some(())
}

/// The twin plays whatever the reader lets through, and is then put right.
pub fn load_forged(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let (twin, whole) = (held.twin.0, saved(held.handle.0));
    let bytes = forged(&whole, call.dice);
    unwatched(|| unsafe {
        let mut status = astar_crowd_load(twin, bytes.as_ptr(), bytes.len());
        for _ in 0..20 {
            status = if status == OK { astar_crowd_step(twin, 0) } else { status };
        }
        assert!(matches!(status, OK | ARGUMENT), "a forged save gave {status}");
        assert_eq!(astar_crowd_load(twin, whole.as_ptr(), whole.len()), OK);
    });
    held.audit();
    Some(())
}
