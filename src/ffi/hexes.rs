//! Hex arithmetic.

use super::arguments::layout_of;
use super::guard::status_of;
use super::pointers::output;
use super::status::AstarStatus;
use crate::model::error::check_range;
use crate::{Error, Point};

/// Sets `*cell` to the hex across a side from 0 to 5, as astar_set_sides numbers them.
///
/// This and the next three calls take one of ASTAR_HEX_*. They need no grid, and hold for cells
/// off the grid too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_hex_neighbour(
    layout: u32,
    x: i32,
    y: i32,
    side: u32,
    cell: *mut Point,
) -> AstarStatus {
    status_of("astar_hex_neighbour", || unsafe {
        check_range("side", side.into(), 0, 5)?;
        output("cell", cell)?.write(layout_of(layout)?.neighbour((x, y), side as usize));
        Ok(())
    })
}

/// Sets `*steps` to the number of steps between two hexes of an empty grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_hex_distance(
    layout: u32,
    start_x: i32,
    start_y: i32,
    end_x: i32,
    end_y: i32,
    steps: *mut u64,
) -> AstarStatus {
    status_of("astar_hex_distance", || unsafe {
        let distance = layout_of(layout)?.distance((start_x, start_y), (end_x, end_y));
        output("steps", steps)?.write(distance);
        Ok(())
    })
}

/// The centre of a hex, in columns and rows: (x + 0.5, y + 0.5), and half a cell further along a
/// shifted row or column. A game scales it by the spacing of its columns and rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_hex_centre(
    layout: u32,
    x: i32,
    y: i32,
    centre_x: *mut f64,
    centre_y: *mut f64,
) -> AstarStatus {
    status_of("astar_hex_centre", || unsafe {
        let places = [output("centre_x", centre_x)?, output("centre_y", centre_y)?];
        for (place, value) in places.into_iter().zip(layout_of(layout)?.centre((x, y))) {
            place.write(value);
        }
        Ok(())
    })
}

/// Sets `*cell` to the hex whose outline holds (x, y), in the units of astar_hex_centre.
///
/// `reach` is the way from a hex's centre to its tip, in rows (or columns): 2/3 for regular hexes,
/// and from 0.5 for bricks to 1 for diamonds. An edge belongs to the later row or cell. Coordinates
/// stop at 2^30 either way, and one that is not a number gives -2^30.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_hex_at(
    layout: u32,
    reach: f64,
    x: f64,
    y: f64,
    cell: *mut Point,
) -> AstarStatus {
    status_of("astar_hex_at", || unsafe {
        if !(0.5..=1.0).contains(&reach) {
            return Err(Error::misuse("reach must be from 0.5 to 1").into());
        }
        output("cell", cell)?.write(layout_of(layout)?.cell_at([x, y], reach));
        Ok(())
    })
}
