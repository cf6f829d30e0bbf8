//! Fields.

use super::arguments::{grid_of, options_of};
use super::guard::{Answer, Attempt, status_of};
use super::path::writing;
use super::pointers::{
    borrow, borrow_mut, free_handle, list, new_handle, output, outputs, slice, vacated,
};
use super::status::{ASTAR_STALE, AstarStatus};
use super::types::{AstarField, AstarGrid, AstarOptions, AstarPath};
use crate::{Field, Point, Rect, Sample};

/// Runs one of the three reads. A field that went stale while it was read is reported so.
unsafe fn reading<A: Answer>(
    field: *const AstarField,
    read: impl FnOnce(&Field) -> Attempt<A>,
) -> Attempt<AstarStatus> {
    let field = &unsafe { borrow("field", field) }?.0;
    read(field).map(|answer| if field.is_stale() { ASTAR_STALE } else { answer.status() })
}

/// A flow field: for each position, walkable or not, the cost that astar_find_into gives from there
/// to the goals, and the first step. `*field` becomes a new field, or NULL on failure.
/// ASTAR_CLOSEST, ASTAR_DIRECT and ASTAR_FEWEST_TURNS are refused.
///
/// `next` may lie across a link; astar_field_path says which. It is the point itself only where
/// there is no path, or ending there is a cheapest choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_to(
    grid: *const AstarGrid,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
    field: *mut *mut AstarField,
) -> AstarStatus {
    status_of("astar_field_to", || unsafe {
        let place = vacated("field", field)?;
        let grid = grid_of(grid)?;
        let goals = slice("goals", goals, goal_count)?;
        *place = new_handle(AstarField(grid.field_to(goals, &options_of(options)?)?))?;
        Ok(())
    })
}

/// The cost from a start to each position, and the position before it. With ASTAR_LIMIT_COST it is
/// a movement range, whose time and memory follow the area reached. `*field` becomes a new field,
/// or NULL on failure. A range, goal costs and any flag but ASTAR_LIMIT_COST are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_from(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    options: *const AstarOptions,
    field: *mut *mut AstarField,
) -> AstarStatus {
    status_of("astar_field_from", || unsafe {
        let place = vacated("field", field)?;
        let field = grid_of(grid)?.field_from((start_x, start_y), &options_of(options)?)?;
        *place = new_handle(AstarField(field))?;
        Ok(())
    })
}

/// Repairs the field into exactly what a new one would be. If a sync has removed its mover, that is
/// ASTAR_ERROR_ARGUMENT.
///
/// From a change to the cells, the links or its mover until then, the three calls below answer for
/// the grid as it was, with ASTAR_STALE in place of ASTAR_OK or ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_update(field: *mut AstarField) -> AstarStatus {
    status_of("astar_field_update", || unsafe { Ok(borrow_mut("field", field)?.0.update()?) })
}

/// Fills `samples[i]` for each of `count` points, without allocating or waiting for the grid.
/// Where there is no path, off the grid included, the cost is ASTAR_UNREACHABLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_sample(
    field: *const AstarField,
    points: *const Point,
    count: usize,
    samples: *mut Sample,
) -> AstarStatus {
    status_of("astar_field_sample", || unsafe {
        reading(field, |field| {
            let points = slice("points", points, count)?;
            let samples = outputs("samples", samples, count)?;
            for (&point, sample) in points.iter().zip(samples) {
                sample.write(field.sample(point)?);
            }
            Ok(())
        })
    })
}

/// Writes into `path` the route that `next` traces from (x, y), in walking order and in the field's
/// shape (ASTAR_SHAPE_SMOOTH and ASTAR_SHAPE_TAUT as ASTAR_SHAPE_CORNERS while stale): ASTAR_OK or
/// ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_path(
    field: *const AstarField,
    x: i32,
    y: i32,
    path: *mut AstarPath,
) -> AstarStatus {
    unsafe {
        writing("astar_field_path", path, |path| {
            reading(field, |field| Ok(field.path((x, y), path)?))
        })
    }
}

/// Sets `*count` to the number of walkable positions that have a cost and are not pass-only, and
/// lists the first `capacity` of them in `cells`, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_cells(
    field: *const AstarField,
    cells: *mut Point,
    capacity: usize,
    count: *mut usize,
) -> AstarStatus {
    status_of("astar_field_cells", || unsafe {
        reading(field, |field| {
            let cells = outputs("cells", cells, capacity)?;
            let count = output("count", count)?;
            count.write(list(field.cells()?, cells));
            Ok(())
        })
    })
}

/// Frees the field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_free(field: *mut AstarField) {
    unsafe { free_handle(field) }
}
