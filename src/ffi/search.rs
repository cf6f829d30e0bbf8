//! Sliced searches.

use super::arguments::{grid_of, options_of};
use super::guard::{Answer, attempt, status_of};
use super::path::writing;
use super::pointers::{borrow_mut, free_handle, new_handle, slice};
use super::status::{ASTAR_IN_PROGRESS, ASTAR_STALE, AstarStatus};
use super::types::{AstarGrid, AstarOptions, AstarPath, AstarSearch};
use crate::{Progress, Rect, Search};

/// A handle for one sliced search at a time; NULL on failure.
/// It holds working memory of its own, so keep it for the next search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_new(grid: *const AstarGrid) -> *mut AstarSearch {
    let search = || new_handle(AstarSearch(Search::new(unsafe { grid_of(grid) }?)));
    attempt("astar_search_new", search).unwrap_or_default()
}

/// Starts a search with the arguments of astar_find_into, and drops any under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_begin(
    search: *mut AstarSearch,
    start_x: i32,
    start_y: i32,
    goals: *const Rect,
    goal_count: usize,
    options: *const AstarOptions,
) -> AstarStatus {
    status_of("astar_search_begin", || unsafe {
        let search = borrow_mut("search", search)?;
        let goals = slice("goals", goals, goal_count)?;
        Ok(search.0.begin((start_x, start_y), goals, &options_of(options)?)?)
    })
}

/// Works on up to `budget` (1 or more) nodes. Answers ASTAR_IN_PROGRESS, leaving `path` untouched,
/// or exactly what astar_find_into answers. Where the cells, the links or the mover changed since
/// astar_search_begin, it answers ASTAR_STALE and empties `path`: a game that edits every frame
/// searches a copy (astar_grid_sync).
///
/// Any answer but ASTAR_IN_PROGRESS or an error ends the search, and a step with none under way
/// is ASTAR_ERROR_ARGUMENT.
///
/// Outside the budget are writing the path, catching up with edits, and one pass over the goals and
/// over avoid. After loading a map, search once for each mover before play. Preparation and caches
/// may make a step quicker, but never change which step is the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_step(
    search: *mut AstarSearch,
    budget: u32,
    path: *mut AstarPath,
) -> AstarStatus {
    unsafe {
        writing("astar_search_step", path, |path| {
            Ok(match borrow_mut("search", search)?.0.step(budget, path)? {
                Progress::InProgress => ASTAR_IN_PROGRESS,
                Progress::Stale => ASTAR_STALE,
                Progress::Done(outcome) => outcome.status(),
            })
        })
    }
}

/// Frees the handle, with any search under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_free(search: *mut AstarSearch) {
    unsafe { free_handle(search) }
}
