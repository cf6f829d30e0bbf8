//! Grids and their movers.

use super::arguments::{grid_of, layout_of, mover_of, raw_mover};
use super::guard::{attempt, status_of};
use super::pointers::{borrow, free_handle, new_handle};
use super::status::AstarStatus;
use super::types::{AstarGrid, AstarMover};
use super::versioned::Blank;
use crate::Grid;

/// An open grid of terrain 1, with the default mover in slot 0; NULL on failure.
/// A side is 1 to 16,384 cells, and a grid at most 2^26 cells.
#[unsafe(no_mangle)]
pub extern "C" fn astar_grid_new(width: i32, height: i32) -> *mut AstarGrid {
    attempt("astar_grid_new", || new_handle(AstarGrid(Grid::new(width, height)?)))
        .unwrap_or_default()
}

/// The same, of hexes in one of the ASTAR_HEX_* layouts.
///
/// A step goes to one of six neighbours, and costs straight_cost times its weight. Rectangles are
/// still the cells with x and y in their ranges. Every distance (ranges, ASTAR_CLOSEST, nearest
/// cells, the choice of an end) is a number of steps on an empty grid. Only a run of steps in one
/// direction is a clear leg, so ASTAR_SHAPE_SMOOTH and ASTAR_SHAPE_TAUT give ASTAR_SHAPE_CORNERS.
#[unsafe(no_mangle)]
pub extern "C" fn astar_grid_new_hex(width: i32, height: i32, layout: u32) -> *mut AstarGrid {
    let grid = || new_handle(AstarGrid(Grid::new_hex(width, height, layout_of(layout)?)?));
    attempt("astar_grid_new_hex", grid).unwrap_or_default()
}

/// An independent copy of the cells, links, movers, their preparation and the cache limit; NULL on
/// failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_clone(grid: *const AstarGrid) -> *mut AstarGrid {
    let clone = || new_handle(AstarGrid(unsafe { grid_of(grid) }?.try_clone()?));
    attempt("astar_grid_clone", clone).unwrap_or_default()
}

/// Makes `copy` equal to `source`: cells, links, movers, and which movers are prepared, but not the
/// cache limit. Their sizes and layouts must agree; they may be one grid. To `copy` it is an edit
/// of whatever differs, and a change of preparation alone makes nothing stale.
///
/// Where `copy` was cloned or last synced from `source`, and has not been edited since, it costs by
/// the edits that `source` has had, not by the map. So a game edits one grid, searches the other
/// in slices or on its own threads, and syncs between searches: none goes stale, and no edit waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_sync(
    copy: *mut AstarGrid,
    source: *const AstarGrid,
) -> AstarStatus {
    status_of("astar_grid_sync", || unsafe {
        Ok(borrow("copy", copy)?.0.sync(&borrow("source", source)?.0)?)
    })
}

/// Gives up the grid. Its searches and fields go on working until they are freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_free(grid: *mut AstarGrid) {
    unsafe { free_handle(grid) }
}

/// The number of columns; 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_width(grid: *const AstarGrid) -> i32 {
    attempt("astar_grid_width", || unsafe { grid_of(grid) }.map(Grid::width)).unwrap_or(0)
}

/// The number of rows; 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_height(grid: *const AstarGrid) -> i32 {
    attempt("astar_grid_height", || unsafe { grid_of(grid) }.map(Grid::height)).unwrap_or(0)
}

/// One of ASTAR_HEX_*; 0 for squares, and for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_layout(grid: *const AstarGrid) -> u32 {
    let layout = attempt("astar_grid_layout", || unsafe { grid_of(grid) }.map(Grid::hex_layout));
    layout.unwrap_or_default().map_or(0, |layout| layout as u32)
}

/// A number that grows with each change to this grid's cells, links or movers, and only then.
/// Reading it never waits. It follows from the grid's history, so peers compare astar_grid_hash
/// instead. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_revision(grid: *const AstarGrid) -> u64 {
    attempt("astar_grid_revision", || unsafe { grid_of(grid) }.map(Grid::revision)).unwrap_or(0)
}

/// A hash of the size, layout, cells, links and movers alone, the same on every platform: it spots
/// a desync. It reads every cell. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_grid_hash(grid: *const AstarGrid) -> u64 {
    attempt("astar_grid_hash", || unsafe { grid_of(grid) }.map(Grid::hash)).unwrap_or(0)
}

/// Defines the mover in a slot from 0 to 31. Changing a mover drops its preparation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_mover(
    grid: *mut AstarGrid,
    slot: u32,
    mover: *const AstarMover,
) -> AstarStatus {
    status_of("astar_set_mover", || unsafe {
        let grid = grid_of(grid)?;
        Ok(grid.set_mover(slot, &mover_of(mover, grid)?)?)
    })
}

/// Reads the mover in a slot from 0 to 31, with its defaults spelled out: ASTAR_OK, or
/// ASTAR_NO_PATH for an empty slot. Set `mover->struct_size` first. `weights` and `opaque` are
/// each NULL or 256 bytes to fill, and become the members of those names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_read_mover(
    grid: *const AstarGrid,
    slot: u32,
    mover: *mut AstarMover,
    weights: *mut u8,
    opaque: *mut u8,
) -> AstarStatus {
    status_of("astar_read_mover", || unsafe {
        let blank = Blank::at("mover", "mover.struct_size", mover)?;
        let Some(mover) = grid_of(grid)?.mover(slot)? else { return Ok(false) };
        for (place, table) in [(weights, mover.weights), (opaque, mover.opaque.map(u8::from))] {
            if !place.is_null() {
                place.cast::<[u8; 256]>().write(table);
            }
        }
        blank.fill(AstarMover { weights, opaque, ..raw_mover(&mover) });
        Ok(true)
    })
}

/// Spends load time and memory to make the searches of the mover in this slot faster: about 45
/// bytes a cell on even ground, and on terrain 20 plus the tile tables, which count towards the
/// cache limit. The grid stays editable, and every result is the same, prepared or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_prepare(grid: *mut AstarGrid, mover: u32) -> AstarStatus {
    status_of("astar_prepare", || unsafe { Ok(grid_of(grid)?.prepare(mover)?) })
}

/// Bounds the memory that the grid keeps, for all its movers together, only to make later searches
/// faster: 256 MB at first, and 0 is allowed. Preparation, regions and a search's working memory do
/// not count. Lowering it frees memory. It never changes a result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_cache_limit(grid: *mut AstarGrid, bytes: usize) -> AstarStatus {
    status_of("astar_set_cache_limit", || {
        unsafe { grid_of(grid) }.map(|grid| grid.set_cache_limit(bytes))
    })
}
