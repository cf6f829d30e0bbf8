//! Questions.

use super::arguments::{grid_of, options_of};
use super::guard::status_of;
use super::pointers::{borrow, initialised, output, outputs, slice};
use super::status::AstarStatus;
use super::types::{AstarGrid, AstarOptions, AstarPath};
use crate::{Point, Rect, Sample};

/// Whether nothing failed. If something did, tells `index` what.
unsafe fn passes(failing: Option<usize>, index: *mut usize) -> bool {
    if let (Some(failing), Some(index)) = (failing, unsafe { output("index", index) }.ok()) {
        index.write(failing);
    }
    failing.is_none()
}

/// Whether astar_find would find a path. It searches only where a zone halts. It refuses
/// ASTAR_CLOSEST and ASTAR_LIMIT_COST, and ignores the shape, goal costs, ASTAR_DIRECT and
/// ASTAR_FEWEST_TURNS.
///
/// This and the calls below answer ASTAR_OK or ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_route(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    goal_x: i32,
    goal_y: i32,
    options: *const AstarOptions,
) -> AstarStatus {
    status_of("astar_check_route", || unsafe {
        Ok(grid_of(grid)?.check_route(
            (start_x, start_y),
            (goal_x, goal_y),
            &options_of(options)?,
        )?)
    })
}

/// Whether a leg is clear: a run of legal steps in one direction, or a line along which the
/// mover's footprint slides without touching a wall. From a position to itself: is it walkable?
/// A slide is also stopped by a barred crossing that leads towards its end between two positions
/// that it touches. No link is taken.
///
/// This call, astar_check_sight, astar_check_path, astar_measure_path and astar_nearest_walkable
/// take any options that some search takes, so a unit can keep one set. They use its mover and
/// avoid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_line(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    end_x: i32,
    end_y: i32,
    options: *const AstarOptions,
) -> AstarStatus {
    status_of("astar_check_line", || unsafe {
        Ok(grid_of(grid)?.check_line((start_x, start_y), (end_x, end_y), &options_of(options)?)?)
    })
}

/// Whether two cells see each other: the line between their centres, moved aside by a hair to its
/// left or to its right, stays on the grid and crosses no opaque side and no opaque cell but those
/// two. A cell is opaque if it is blocked or the mover's `opaque` marks its terrain, and a side if
/// either cell has ASTAR_WALL on it. Neither avoid nor zones stop sight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_sight(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    end_x: i32,
    end_y: i32,
    options: *const AstarOptions,
) -> AstarStatus {
    status_of("astar_check_sight", || unsafe {
        let (start, end) = ((start_x, start_y), (end_x, end_y));
        Ok(grid_of(grid)?.check_sight(start, end, &options_of(options)?)?)
    })
}

/// A field of view. Sets `*count` to the number of cells in view from (x, y), within max_range (1
/// or more) by metric, and lists the first `capacity` of them in `cells`, row by row.
///
/// They are the viewer's own cell, those that it sees (astar_check_sight), and the walls that face
/// those: each opaque cell with a seen, clear neighbour, corners included, that is no farther by
/// the metric and not cut off from it by ASTAR_WALL. It takes time by the area in view. Of any
/// search's options it uses those two and the mover's `opaque`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_visible_cells(
    grid: *const AstarGrid,
    x: i32,
    y: i32,
    options: *const AstarOptions,
    cells: *mut Point,
    capacity: usize,
    count: *mut usize,
) -> AstarStatus {
    status_of("astar_visible_cells", || unsafe {
        let cells = outputs("cells", cells, capacity)?;
        let count = output("count", count)?;
        let mut listed = 0;
        grid_of(grid)?.list_visible(Point::new(x, y), &options_of(options)?, |cell| {
            if let Some(place) = cells.get_mut(listed) {
                place.write(cell);
            }
            listed += 1;
        })?;
        count.write(listed);
        Ok(())
    })
}

/// Whether each leg of `path` from point `from` on is still clear (from the last point: that
/// position). `from` must be less than the path's length. If one is not, `*index` becomes its
/// first point; `index` may be NULL. A leg by a link is clear if that id still is a legal step
/// between its points. A point off the grid is ASTAR_ERROR_BOUNDS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_path(
    grid: *const AstarGrid,
    path: *const AstarPath,
    from: usize,
    options: *const AstarOptions,
    index: *mut usize,
) -> AstarStatus {
    status_of("astar_check_path", || unsafe {
        let grid = grid_of(grid)?;
        let path = &borrow("path", path)?.0;
        Ok(passes(grid.check_path(path, from, &options_of(options)?)?, index))
    })
}

/// Sets `*cost` to what walking `path` from point `from` on costs on the grid as it is, with the
/// extra costs of zones but without halts or goal costs. Where a step or link is no longer legal,
/// or the last point not walkable, it answers ASTAR_NO_PATH and the cost is ASTAR_UNREACHABLE.
///
/// A leg that is neither a link nor in line with one direction of the grid is ASTAR_ERROR_ARGUMENT,
/// so it serves ASTAR_SHAPE_CELLS and ASTAR_SHAPE_CORNERS. A repeated point costs nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_measure_path(
    grid: *const AstarGrid,
    path: *const AstarPath,
    from: usize,
    options: *const AstarOptions,
    cost: *mut u64,
) -> AstarStatus {
    status_of("astar_measure_path", || unsafe {
        let grid = grid_of(grid)?;
        let path = &borrow("path", path)?.0;
        let cost = output("cost", cost)?;
        let measured = grid.measure_path(path, from, &options_of(options)?)?;
        cost.write(measured.unwrap_or(Sample::UNREACHABLE));
        Ok(measured.is_some())
    })
}

/// Whether, were `building` blocked, every start would be walkable and have a path to some goal.
/// If not, `*index` becomes the first start that fails; `index` may be NULL. There may be no
/// starts, the building may cover walls, and the grid is not touched. It honours the mover, avoid
/// and the range, and refuses flags, zones and goal costs.
///
/// For a unit that glides between two positions, give both as starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_placement(
    grid: *const AstarGrid,
    building: *const Rect,
    starts: *const Point,
    start_count: usize,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
    index: *mut usize,
) -> AstarStatus {
    status_of("astar_check_placement", || unsafe {
        let grid = grid_of(grid)?;
        let building = *borrow("building", building)?;
        let starts = slice("starts", starts, start_count)?;
        let goals = slice("goals", goals, goal_count)?;
        Ok(passes(grid.check_placement(building, starts, goals, &options_of(options)?)?, index))
    })
}

/// astar_check_placement for a `width` x `height` building at every cell at once: `mask` gets 1
/// where it lies on the grid and passes, else 0. `count` must be the grid's number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_placement_mask(
    grid: *const AstarGrid,
    width: i32,
    height: i32,
    starts: *const Point,
    start_count: usize,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
    mask: *mut u8,
    count: usize,
) -> AstarStatus {
    status_of("astar_placement_mask", || unsafe {
        let grid = grid_of(grid)?;
        let mask = outputs("mask", mask, count)?;
        let starts = slice("starts", starts, start_count)?;
        let goals = slice("goals", goals, goal_count)?;
        let size = (width, height);
        let options = &options_of(options)?;
        Ok(grid.placement_mask_into(size, starts, goals, options, count, || initialised(mask, 0))?)
    })
}

/// Sets `*point` to the walkable position nearest to (x, y): the least dx^2 + dy^2, then the lowest
/// y, then the lowest x. It need not be reachable from anywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_nearest_walkable(
    grid: *const AstarGrid,
    x: i32,
    y: i32,
    options: *const AstarOptions,
    point: *mut Point,
) -> AstarStatus {
    status_of("astar_nearest_walkable", || unsafe {
        let grid = grid_of(grid)?;
        let point = output("point", point)?;
        let nearest = grid.nearest_walkable((x, y), &options_of(options)?)?;
        Ok(nearest.map(|nearest| point.write(nearest)).is_some())
    })
}
