//! Crowds.

use super::arguments::{choose, grid_of, options_of};
use super::crowd_types::{AstarCrowd, AstarPose, AstarUnit, KINDS, unit_of};
use super::guard::{Attempt, attempt, status_of};
use super::path::writing;
use super::pointers::{borrow, borrow_mut, free_handle, new_handle, output, outputs, slice};
use super::status::AstarStatus;
use super::types::{AstarGrid, AstarOptions, AstarPath};
use crate::{Crowd, Rect};

unsafe fn changing(
    call: &str,
    crowd: *mut AstarCrowd,
    change: impl FnOnce(&mut Crowd) -> Attempt<()>,
) -> AstarStatus {
    status_of(call, || change(&mut unsafe { borrow_mut("crowd", crowd) }?.0))
}

/// NULL and 0 for a NULL crowd, or where there are no items.
unsafe fn array<T>(
    crowd: *const AstarCrowd,
    count: *mut usize,
    items: impl FnOnce(&Crowd) -> &[T],
) -> *const T {
    let items = unsafe { crowd.as_ref() }.map_or(&[][..], |crowd| items(&crowd.0));
    if !count.is_null() {
        unsafe { count.write(items.len()) };
    }
    if items.is_empty() { std::ptr::null() } else { items.as_ptr() }
}

/// A crowd of one of ASTAR_CROWD_*, with no units; NULL on failure.
///
/// In its calls, an id that is absent (for astar_crowd_add, present) or given twice is
/// ASTAR_ERROR_ARGUMENT, and a cell or a footprint off the grid is ASTAR_ERROR_BOUNDS. A call that
/// fails changes nothing. An order replaces the last, and makes a unit ASTAR_STATE_WALKING at once.
/// Giving the same one again, even on every tick, costs no progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_new(grid: *const AstarGrid, kind: u32) -> *mut AstarCrowd {
    let crowd = || {
        let crowd = Crowd::new(unsafe { grid_of(grid) }?, choose("kind", kind, &KINDS)?)?;
        new_handle(AstarCrowd(crowd))
    };
    attempt("astar_crowd_new", crowd).unwrap_or_default()
}

/// Frees the crowd and its units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_free(crowd: *mut AstarCrowd) {
    unsafe { free_handle(crowd) }
}

/// Adds an idle unit at a position. `id` is the game's choice, below 2^20; each id up to the highest
/// takes 37 bytes. A unit on a wall jumps out in the next step, and units on one another move apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_add(
    crowd: *mut AstarCrowd,
    id: u32,
    unit: *const AstarUnit,
    x: i32,
    y: i32,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_add", crowd, |crowd| Ok(crowd.add_as(id, unit_of(unit)?, (x, y))?))
    }
}

/// Changes what a unit is like. It keeps its position and its order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_change(
    crowd: *mut AstarCrowd,
    id: u32,
    unit: *const AstarUnit,
) -> AstarStatus {
    unsafe { changing("astar_crowd_change", crowd, |crowd| Ok(crowd.change(id, unit_of(unit)?)?)) }
}

/// Makes a unit jump to a place, on cells to the nearest position's centre. It keeps its order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_set_place(
    crowd: *mut AstarCrowd,
    id: u32,
    place_x: i32,
    place_y: i32,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_set_place", crowd, |crowd| {
            Ok(crowd.set_place(id, (place_x, place_y))?)
        })
    }
}

/// Removes a unit. Those that chase it turn idle in the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_remove(crowd: *mut AstarCrowd, id: u32) -> AstarStatus {
    unsafe { changing("astar_crowd_remove", crowd, |crowd| Ok(crowd.remove(id)?)) }
}

/// Sends each unit to a position that meets a goal, as for astar_find_into. With ASTAR_CLOSEST it
/// walks as near as it can before it is blocked. The options' mover, shape and style are ignored;
/// avoid and zones' extra costs guide the route; a cost limit and zones' flags are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_send(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: usize,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_send", crowd, |crowd| {
            Ok(crowd.send(
                slice("ids", ids, count)?,
                slice("goals", goals, goal_count)?,
                &options_of(options)?,
            )?)
        })
    }
}

/// A click for a selected group, which keeps together on the way and ends close-packed round the
/// cell, on one side of any wall. The cell may be a wall, or cut off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_gather(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: usize,
    x: i32,
    y: i32,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_gather", crowd, |crowd| {
            Ok(crowd.gather(slice("ids", ids, count)?, (x, y))?)
        })
    }
}

/// Has each unit follow `target`, which it never shoves. It is ASTAR_STATE_ARRIVED while it is in
/// range of the target's footprint. Options are as for astar_crowd_send, and a max_range of 0 means 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_chase(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: usize,
    target: u32,
    options: *const AstarOptions,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_chase", crowd, |crowd| {
            Ok(crowd.chase(slice("ids", ids, count)?, target, &options_of(options)?)?)
        })
    }
}

/// For a player's own unit: it moves by (dx, dy) places a tick, up to its speed, and slides along
/// what it meets. On cells it takes the legal step nearest to that direction, within 45 degrees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_steer(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: usize,
    dx: i32,
    dy: i32,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_steer", crowd, |crowd| {
            Ok(crowd.steer(slice("ids", ids, count)?, (dx, dy))?)
        })
    }
}

/// Makes each unit idle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_stop(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: usize,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_stop", crowd, |crowd| Ok(crowd.stop(slice("ids", ids, count)?)?))
    }
}

/// One tick, on the grid as it is now. `budget` bounds its planning, in units of roughly a tenth of
/// a microsecond that count alike on every machine; 0 is a default that suits a frame. Any budget
/// makes progress, and the most urgent plan first. A warm step allocates nothing.
///
/// It is ASTAR_ERROR_ARGUMENT while a mover has been changed so that a unit no longer suits it.
/// After ASTAR_ERROR_MEMORY, stepping again gives what the first would have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_step(crowd: *mut AstarCrowd, budget: u32) -> AstarStatus {
    unsafe { changing("astar_crowd_step", crowd, |crowd| Ok(crowd.step(budget)?)) }
}

/// The poses, indexed by id up to the highest at least, and in `*count` their number. They last
/// until the crowd next changes. Here and in the next call NULL reads as empty, and `count` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_poses(
    crowd: *const AstarCrowd,
    count: *mut usize,
) -> *const AstarPose {
    unsafe { array(crowd, count, Crowd::poses) }.cast()
}

/// The ids of the units whose state the last step changed, rising, and in `*count` their number.
/// They last until the crowd next changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_changed(
    crowd: *const AstarCrowd,
    count: *mut usize,
) -> *const u32 {
    unsafe { array(crowd, count, Crowd::changed) }
}

/// Sets `*count` to the number of units whose footprints overlap `cells`, and lists the first
/// `capacity` of their ids, rising. On cells that includes the position that a unit is still leaving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_within(
    crowd: *const AstarCrowd,
    cells: *const Rect,
    ids: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> AstarStatus {
    status_of("astar_crowd_within", || unsafe {
        let (crowd, &cells) = (borrow("crowd", crowd)?, borrow("cells", cells)?);
        let (ids, count) = (outputs("ids", ids, capacity)?, output("count", count)?);
        let mut found = 0;
        crowd.0.visit_within(cells, |id| {
            if let Some(place) = ids.get_mut(found) {
                place.write(id);
            }
            found += 1;
        })?;
        count.write(found);
        Ok(())
    })
}

/// Writes a unit's way ahead as it is now planned, to draw: its position and the corners to come,
/// with an estimate of their cost. ASTAR_PARTIAL where it ends short, ASTAR_NO_PATH where it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_path(
    crowd: *const AstarCrowd,
    id: u32,
    path: *mut AstarPath,
) -> AstarStatus {
    unsafe {
        writing("astar_crowd_path", path, |path| Ok(borrow("crowd", crowd)?.0.path(id, path)?))
    }
}

/// A hash of all that decides later steps but the grid: it spots a desync. 0 for NULL. Within one
/// astar_version(), every pose follows from the calls and from the grid at each step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_hash(crowd: *const AstarCrowd) -> u64 {
    attempt("astar_crowd_hash", || Ok(unsafe { crowd.as_ref() }.map_or(0, |it| it.0.hash())))
        .unwrap_or(0)
}

/// Sets `*count` to the size of the crowd's save, and writes it if it fits in `capacity` bytes. It
/// holds no grid. Every later release loads it with the same units, places, states and orders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_save(
    crowd: *const AstarCrowd,
    bytes: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> AstarStatus {
    status_of("astar_crowd_save", || unsafe {
        let crowd = &borrow("crowd", crowd)?.0;
        let (bytes, count) = (outputs("bytes", bytes, capacity)?, output("count", count)?);
        let len = crowd.save_len()?;
        if let Some(bytes) = bytes.get_mut(..len) {
            let mut places = bytes.iter_mut();
            crowd.write_save(|word| {
                word.into_iter().zip(&mut places).for_each(|(byte, place)| _ = place.write(byte))
            })?;
        }
        count.write(len);
        Ok(())
    })
}

/// Replaces the crowd's units and orders by a save's. It then goes on exactly as the saved one does,
/// on any platform and on a grid that was built again. A save that is damaged, cut short, from a later
/// release, or for another kind of crowd or size of grid is ASTAR_ERROR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_load(
    crowd: *mut AstarCrowd,
    bytes: *const u8,
    count: usize,
) -> AstarStatus {
    unsafe {
        changing("astar_crowd_load", crowd, |crowd| Ok(crowd.load(slice("bytes", bytes, count)?)?))
    }
}
