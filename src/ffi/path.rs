//! Paths.

use super::guard::{Answer, Attempt, attempt, status_of};
use super::pointers::{borrow_mut, free_handle, new_handle, slice};
use super::status::{ASTAR_NO_PATH, ASTAR_OK, ASTAR_PARTIAL, AstarStatus};
use super::types::{ASTAR_NO_LINK, AstarPath};
use crate::model::error::check_range;
use crate::{Error, Outcome, Path, Point};

/// Runs the body of an export that writes into `path`, which any failure leaves empty.
#[inline(always)]
pub(super) unsafe fn writing<A: Answer>(
    call: &str,
    path: *mut AstarPath,
    body: impl FnOnce(&mut Path) -> Attempt<A>,
) -> AstarStatus {
    let status = status_of(call, || body(&mut unsafe { borrow_mut("path", path) }?.0));
    if status < 0 {
        unsafe { empty(path) };
    }
    status
}

pub(super) unsafe fn empty(path: *mut AstarPath) {
    if let Some(path) = unsafe { path.as_mut() } {
        path.0.clear();
    }
}

/// An empty path for astar_find_into and the like to write into; NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn astar_path_new() -> *mut AstarPath {
    attempt("astar_path_new", || new_handle(AstarPath(Path::new()))).unwrap_or_default()
}

/// Frees the path and its points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_free(path: *mut AstarPath) {
    unsafe { free_handle(path) }
}

/// The number of points: 0 for no path, 1 where the start meets the goal.
/// Here and in the next five calls, NULL reads as an empty path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_len(path: *const AstarPath) -> usize {
    unsafe { path.as_ref() }.map_or(0, |path| path.0.points().len())
}

/// The points, the start first and both ends included; NULL where there are none.
/// They last until the path is written or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_points(path: *const AstarPath) -> *const Point {
    let points = unsafe { path.as_ref() }.map(|path| path.0.points());
    points.filter(|points| !points.is_empty()).map_or(std::ptr::null(), <[Point]>::as_ptr)
}

/// The cost of walking every cell of the route, whatever the path's shape, with the extra costs of
/// zones and the cost of its goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_cost(path: *const AstarPath) -> u64 {
    unsafe { path.as_ref() }.map_or(0, |path| path.0.cost())
}

/// The index of the first goal that the path's end meets at the least goal cost, or after
/// ASTAR_PARTIAL is closest to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_goal(path: *const AstarPath) -> usize {
    unsafe { path.as_ref() }.map_or(0, |path| path.0.goal())
}

/// How the search ended that wrote the path: ASTAR_OK, ASTAR_PARTIAL, or ASTAR_NO_PATH for any
/// that is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_status(path: *const AstarPath) -> AstarStatus {
    unsafe { path.as_ref() }.map_or(ASTAR_NO_PATH, |path| path.0.outcome().status())
}

/// The id of the link by which the path arrives at point `index`; ASTAR_NO_LINK where it walks
/// there, at point 0 and past the end. Every shape keeps both ends of a link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_link(path: *const AstarPath, index: usize) -> u32 {
    unsafe { path.as_ref() }.and_then(|path| path.0.link(index)).unwrap_or(ASTAR_NO_LINK)
}

/// Makes `path` a saved one again, from what the calls above gave: `count` points (which may be 0,
/// and must not be its own), its cost, its goal and its status. `links` is NULL, or has
/// astar_path_link for each point; the first is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_restore(
    path: *mut AstarPath,
    points: *const Point,
    links: *const u32,
    count: usize,
    cost: u64,
    goal: usize,
    status: AstarStatus,
) -> AstarStatus {
    unsafe {
        writing("astar_path_restore", path, |path| {
            let last = if count == 0 { ASTAR_NO_PATH } else { ASTAR_PARTIAL };
            check_range("status", status.into(), ASTAR_OK.into(), last.into())?;
            let outcome = if status == ASTAR_PARTIAL { Outcome::Partial } else { Outcome::Found };
            let (points, links) = legs_for(path, points, links, count)?;
            Ok(path.restore(points, links, cost, goal, outcome)?)
        })
    }
}

/// Makes `path` one of the game's own: astar_path_restore with goal 0 and ASTAR_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_path_assign(
    path: *mut AstarPath,
    points: *const Point,
    links: *const u32,
    count: usize,
    cost: u64,
) -> AstarStatus {
    unsafe {
        writing("astar_path_assign", path, |path| {
            let (points, links) = legs_for(path, points, links, count)?;
            Ok(path.assign(points, links, cost)?)
        })
    }
}

unsafe fn legs_for<'a>(
    path: &Path,
    points: *const Point,
    links: *const u32,
    count: usize,
) -> Attempt<(&'a [Point], Option<&'a [u32]>)> {
    if count != 0 && path.points().as_ptr_range().contains(&points) {
        return Err(Error::misuse("points are the path's own, but must be a copy").into());
    }
    let points = unsafe { slice("points", points, count) }?;
    let links = (!links.is_null()).then(|| unsafe { slice("links", links, count) });
    Ok((points, links.transpose()?))
}
