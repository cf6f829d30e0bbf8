//! Reading and writing cells and links.

use super::arguments::{grid_of, link_of};
use super::guard::{Attempt, status_of};
use super::pointers::{initialised, list, output, outputs, slice};
use super::status::AstarStatus;
use super::types::{AstarGrid, AstarLink};
use super::versioned::Blank;
use crate::{Grid, Link, Rect};

unsafe fn part_of<'a>(grid: *const AstarGrid, area: *const Rect) -> Attempt<(&'a Grid, Rect)> {
    let grid = unsafe { grid_of(grid) }?;
    Ok((grid, unsafe { area.as_ref() }.copied().unwrap_or(grid.bounds())))
}

/// Runs `read` on the caller's array, which a call that fails leaves alone.
unsafe fn read_into<T: Copy + Default>(
    (grid, area): (&Grid, Rect),
    cells: *mut T,
    count: usize,
    read: fn(&Grid, Rect, &mut [T]) -> crate::Result,
) -> Attempt<()> {
    let cells = unsafe { outputs("cells", cells, count) }?;
    grid.check_area(area, Some(count))?;
    Ok(read(grid, area, initialised(cells, T::default()))?)
}

/// Blocks one cell, or with 0 opens it. Its terrain stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_blocked(
    grid: *mut AstarGrid,
    x: i32,
    y: i32,
    blocked: u8,
) -> AstarStatus {
    status_of("astar_set_blocked", || unsafe {
        Ok(grid_of(grid)?.set_blocked((x, y), blocked != 0)?)
    })
}

/// Blocks or opens every cell of `area`, which is the whole grid if NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_fill_blocked(
    grid: *mut AstarGrid,
    area: *const Rect,
    blocked: u8,
) -> AstarStatus {
    status_of("astar_fill_blocked", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.fill_blocked(area, blocked != 0)?)
    })
}

/// Sets the cells of `area` (NULL: the whole grid) row by row; any byte but 0 blocks.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_write_blocked(
    grid: *mut AstarGrid,
    area: *const Rect,
    cells: *const u8,
    count: usize,
) -> AstarStatus {
    status_of("astar_write_blocked", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.write_blocked(area, slice("cells", cells, count)?)?)
    })
}

/// Reads the cells of `area` (NULL: the whole grid) row by row, as 0 or 1.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_read_blocked(
    grid: *const AstarGrid,
    area: *const Rect,
    cells: *mut u8,
    count: usize,
) -> AstarStatus {
    status_of("astar_read_blocked", || unsafe {
        read_into(part_of(grid, area)?, cells, count, Grid::read_blocked)
    })
}

/// Sets the terrain of one cell, blocked or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_terrain(
    grid: *mut AstarGrid,
    x: i32,
    y: i32,
    terrain: u8,
) -> AstarStatus {
    status_of("astar_set_terrain", || unsafe { Ok(grid_of(grid)?.set_terrain((x, y), terrain)?) })
}

/// Sets the terrain of every cell of `area`, which is the whole grid if NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_fill_terrain(
    grid: *mut AstarGrid,
    area: *const Rect,
    terrain: u8,
) -> AstarStatus {
    status_of("astar_fill_terrain", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.fill_terrain(area, terrain)?)
    })
}

/// Sets the terrain of `area` (NULL: the whole grid) row by row.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_write_terrain(
    grid: *mut AstarGrid,
    area: *const Rect,
    cells: *const u8,
    count: usize,
) -> AstarStatus {
    status_of("astar_write_terrain", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.write_terrain(area, slice("cells", cells, count)?)?)
    })
}

/// Reads the terrain of `area` (NULL: the whole grid) row by row.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_read_terrain(
    grid: *const AstarGrid,
    area: *const Rect,
    cells: *mut u8,
    count: usize,
) -> AstarStatus {
    status_of("astar_read_terrain", || unsafe {
        read_into(part_of(grid, area)?, cells, count, Grid::read_terrain)
    })
}

/// Sets all the sides of one cell (0 at first): ASTAR_NO_EXIT, ASTAR_NO_ENTRY and ASTAR_WALL, each
/// shifted left by the number of a side. Any other bit is ASTAR_ERROR_ARGUMENT.
///
/// ```text
/// side              0    1        2        3    4        5
/// squares           +x   +y       -x       -y
/// hexes in rows     +x   +y, +x   +y, -x   -x   -y, -x   -y, +x
/// hexes in columns  +y   +x, +y   +x, -y   -y   -x, -y   -x, +y
/// ```
///
/// Crossing to a neighbour is barred if the cell has no exit by that side, or the neighbour no
/// entry by the facing one. A diagonal step has a way round through each position beside it: where
/// the move rule needs one walkable, neither crossing of that way may be barred, and
/// ASTAR_MOVES_EIGHT_ANY needs one such way. For a mover larger than 1, a position is not walkable
/// if a crossing inside its footprint is barred either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_sides(
    grid: *mut AstarGrid,
    x: i32,
    y: i32,
    sides: u16,
) -> AstarStatus {
    status_of("astar_set_sides", || unsafe { Ok(grid_of(grid)?.set_sides((x, y), sides)?) })
}

/// Sets the sides of every cell of `area`, which is the whole grid if NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_fill_sides(
    grid: *mut AstarGrid,
    area: *const Rect,
    sides: u16,
) -> AstarStatus {
    status_of("astar_fill_sides", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.fill_sides(area, sides)?)
    })
}

/// Sets the sides of `area` (NULL: the whole grid) row by row.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_write_sides(
    grid: *mut AstarGrid,
    area: *const Rect,
    cells: *const u16,
    count: usize,
) -> AstarStatus {
    status_of("astar_write_sides", || unsafe {
        let (grid, area) = part_of(grid, area)?;
        Ok(grid.write_sides(area, slice("cells", cells, count)?)?)
    })
}

/// Reads the sides of `area` (NULL: the whole grid) row by row.
/// `count` must be its number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_read_sides(
    grid: *const AstarGrid,
    area: *const Rect,
    cells: *mut u16,
    count: usize,
) -> AstarStatus {
    status_of("astar_read_sides", || unsafe {
        read_into(part_of(grid, area)?, cells, count, Grid::read_sides)
    })
}

/// Sets or replaces the link with an id from 0 to 65,535. NULL removes it, if it is there.
/// Like an edit of the cells, a change makes sliced searches and fields stale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_link(
    grid: *mut AstarGrid,
    id: u32,
    link: *const AstarLink,
) -> AstarStatus {
    status_of("astar_set_link", || unsafe { Ok(grid_of(grid)?.set_link(id, link_of(link)?)?) })
}

/// Reads the link with an id from 0 to 65,535: ASTAR_OK, or ASTAR_NO_PATH where there is none.
/// Set `link->struct_size` first. A link for all movers reads as `movers` 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_read_link(
    grid: *const AstarGrid,
    id: u32,
    link: *mut AstarLink,
) -> AstarStatus {
    status_of("astar_read_link", || unsafe {
        let blank = Blank::at("link", "link.struct_size", link)?;
        let Some(Link { from, to, cost, movers }) = grid_of(grid)?.link(id)? else {
            return Ok(false);
        };
        let movers = if movers == u32::MAX { 0 } else { movers };
        blank.fill(AstarLink { struct_size: 0, movers, from, to, cost, reserved: 0 });
        Ok(true)
    })
}

/// Sets `*count` to the number of links, and lists the lowest `capacity` of their ids in `ids`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_link_ids(
    grid: *const AstarGrid,
    ids: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> AstarStatus {
    status_of("astar_link_ids", || unsafe {
        let ids = outputs("ids", ids, capacity)?;
        let count = output("count", count)?;
        count.write(grid_of(grid)?.with_links(|links| list(links.iter().map(|(id, _)| id), ids)));
        Ok(())
    })
}
