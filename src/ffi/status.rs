//! Statuses, and the library's version.

use core::ffi::c_char;

/// Zero or more is an answer; less than zero is an error.
pub type AstarStatus = i32;

/// Success; to a check, yes.
pub const ASTAR_OK: AstarStatus = 0;
/// No goal can be met, and the path leads as close to one as it can. Needs ASTAR_CLOSEST.
pub const ASTAR_PARTIAL: AstarStatus = 1;
/// There is no path; to a check, no.
pub const ASTAR_NO_PATH: AstarStatus = 2;
/// A sliced search has spent its budget.
pub const ASTAR_IN_PROGRESS: AstarStatus = 3;
/// The grid has changed under a sliced search or a field.
pub const ASTAR_STALE: AstarStatus = 4;
/// A required pointer is NULL.
pub const ASTAR_ERROR_NULL: AstarStatus = -1;
/// A point, or a part of a rectangle, is off the grid.
pub const ASTAR_ERROR_BOUNDS: AstarStatus = -2;
/// Any other bad value.
pub const ASTAR_ERROR_ARGUMENT: AstarStatus = -3;
/// Memory ran out. The call can be made again.
pub const ASTAR_ERROR_MEMORY: AstarStatus = -4;
/// A bug in the library. Later answers are still right.
pub const ASTAR_ERROR_INTERNAL: AstarStatus = -5;

/// The library's version, as `major << 16 | minor << 8 | patch`.
#[unsafe(no_mangle)]
pub extern "C" fn astar_version() -> u32 {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    parts.iter().fold(0, |version, part| version << 8 | part.parse().unwrap_or(0))
}

/// The name of a status, such as "ASTAR_NO_PATH". Never NULL, and never to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn astar_status_name(status: AstarStatus) -> *const c_char {
    let name = match status {
        ASTAR_OK => c"ASTAR_OK",
        ASTAR_PARTIAL => c"ASTAR_PARTIAL",
        ASTAR_NO_PATH => c"ASTAR_NO_PATH",
        ASTAR_IN_PROGRESS => c"ASTAR_IN_PROGRESS",
        ASTAR_STALE => c"ASTAR_STALE",
        ASTAR_ERROR_NULL => c"ASTAR_ERROR_NULL",
        ASTAR_ERROR_BOUNDS => c"ASTAR_ERROR_BOUNDS",
        ASTAR_ERROR_ARGUMENT => c"ASTAR_ERROR_ARGUMENT",
        ASTAR_ERROR_MEMORY => c"ASTAR_ERROR_MEMORY",
        ASTAR_ERROR_INTERNAL => c"ASTAR_ERROR_INTERNAL",
        _ => c"unknown status",
    };
    name.as_ptr()
}
