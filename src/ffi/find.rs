//! Whole searches.

use super::arguments::{grid_of, options_of};
use super::guard::{Answer, Attempt, Failure, attempt, status_of};
use super::path::{empty, writing};
use super::pointers::{initialised, new_handle, outputs, slice, vacated};
use super::status::{ASTAR_OK, AstarStatus};
use super::types::{AstarGrid, AstarOptions, AstarPath};
use crate::support::memory::{Grow, filled, with_capacity};
use crate::{Error, Outcome, Path, Rect, Result, Trip};

/// Finds a cheapest path: ASTAR_OK, ASTAR_PARTIAL or ASTAR_NO_PATH.
/// `*path` becomes a new path to be freed with astar_path_free, or NULL where there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    goal_x: i32,
    goal_y: i32,
    options: *const AstarOptions,
    path: *mut *mut AstarPath,
) -> AstarStatus {
    status_of("astar_find", || unsafe {
        let place = vacated("path", path)?;
        let (outcome, path) =
            grid_of(grid)?.find((start_x, start_y), (goal_x, goal_y), &options_of(options)?)?;
        if outcome != Outcome::NoPath {
            *place = new_handle(AstarPath(path))?;
        }
        Ok(outcome)
    })
}

/// Writes into `path` a cheapest path to a position that meets any of one or more goals (a point
/// is a 1 x 1 rectangle): ASTAR_OK, ASTAR_PARTIAL or ASTAR_NO_PATH. Of equally cheap ends it takes
/// the one with the least dx^2 + dy^2 from the start, then the lowest y, then the lowest x.
///
/// It allocates nothing once the grid and the path have, since the last edit, served a query with
/// the same mover and kind of options that searched as many nodes and gave as long a path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_into(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
    path: *mut AstarPath,
) -> AstarStatus {
    unsafe {
        writing("astar_find_into", path, |path| {
            let grid = grid_of(grid)?;
            let goals = slice("goals", goals, goal_count)?;
            Ok(grid.find_into((start_x, start_y), goals, &options_of(options)?, path)?)
        })
    }
}

/// Sets `costs[i]` to what astar_find_into would give as the cost for `goals[i]` alone, with its
/// goal cost, or to ASTAR_UNREACHABLE. It ranks jobs or targets on one state of the grid, and is
/// ASTAR_OK even if none can be reached. There may be no goals. ASTAR_CLOSEST is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_costs(
    grid: *const AstarGrid,
    start_x: i32,
    start_y: i32,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
    costs: *mut u64,
) -> AstarStatus {
    status_of("astar_find_costs", || unsafe {
        let grid = grid_of(grid)?;
        let goals = slice("goals", goals, goal_count)?;
        let costs = outputs("costs", costs, goal_count)?;
        let options = options_of(options)?;
        Ok(grid.with_costs((start_x, start_y).into(), goals, &options, |found| {
            costs.write_copy_of_slice(found);
        })?)
    })
}

/// Fills `paths[i]` and `statuses[i]` as astar_find_into would, for each of `count` trips, on up to
/// `threads` threads (0 and 1: the caller's alone; at most 64 are used). All trips see one state
/// of the grid, the results do not depend on `threads`, and no thread outlives the call.
///
/// A bad trip fails in its own status, and astar_last_error() tells of the first. Bad options, or
/// a path given twice, fail the call, and then every status is that error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_many(
    grid: *const AstarGrid,
    trips: *const Trip,
    count: usize,
    options: *const AstarOptions,
    threads: u32,
    paths: *const *mut AstarPath,
    statuses: *mut AstarStatus,
) -> AstarStatus {
    const CALL: &str = "astar_find_many";
    let outcomes = attempt(CALL, || unsafe {
        let grid = grid_of(grid)?;
        let trips = slice("trips", trips, count)?;
        outputs("statuses", statuses, count)?;
        let paths = distinct(slice("paths", paths, count)?)?;
        let options = options_of(options)?;
        let mut outcomes: Vec<Result<Outcome>> = filled(count, Ok(Outcome::NoPath))?;
        grid.run_batch(trips, &options, threads, paths.into_iter().zip(&mut outcomes))?;
        Ok(outcomes)
    });
    // A count that cannot be right for one array is not trusted for another.
    let count = if count > isize::MAX as usize / size_of::<Trip>() { 0 } else { count };
    let statuses = unsafe { outputs("statuses", statuses, count) }.unwrap_or_default();
    match outcomes {
        Ok(outcomes) => {
            for (status, outcome) in statuses.iter_mut().zip(outcomes).rev() {
                let report = |error| Failure::from(error).report(CALL);
                status.write(outcome.map_or_else(report, Answer::status));
            }
            ASTAR_OK
        }
        Err(error) => {
            initialised(statuses, error);
            let paths = unsafe { slice("paths", paths, count) }.unwrap_or_default();
            paths.iter().for_each(|&path| unsafe { empty(path) });
            error
        }
    }
}

unsafe fn distinct<'a>(handles: &[*mut AstarPath]) -> Attempt<Vec<&'a mut Path>> {
    let mut sorted = Vec::new();
    sorted.try_assign(handles.iter().map(|handle| handle.addr()))?;
    sorted.sort_unstable();
    if sorted.first() == Some(&0) {
        return Err(Failure::Null("an item of paths"));
    }
    if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(Error::misuse("paths holds one path twice, but each trip needs its own").into());
    }
    let mut paths = with_capacity(handles.len())?;
    paths.extend(handles.iter().map(|&handle| unsafe { &mut (*handle).0 }));
    Ok(paths)
}
