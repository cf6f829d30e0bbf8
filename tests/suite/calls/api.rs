//! The C interface as a client declares it. Each call is noted, and can be refused memory.
#![allow(clippy::too_many_arguments)]

use crate::kit::heap;
use astar::{Point, Rect, Sample, Trip, Zone};
use std::cell::Cell;
use std::ffi::c_char;

pub type Status = i32;
pub const OK: Status = 0;
pub const PARTIAL: Status = 1;
pub const NO_PATH: Status = 2;
pub const IN_PROGRESS: Status = 3;
pub const STALE: Status = 4;
pub const NULL: Status = -1;
pub const BOUNDS: Status = -2;
pub const ARGUMENT: Status = -3;
pub const MEMORY: Status = -4;

pub const CLOSEST: u32 = 1;
pub const LIMIT_COST: u32 = 2;
pub const DIRECT: u32 = 4;
pub const FEWEST_TURNS: u32 = 8;
pub const IN_SIGHT: u32 = 16;
pub const IN_REACH: u32 = 32;

pub const NO_LINK: u32 = u32::MAX;

pub const CELL: u32 = 1 << 16;
pub const FREE: u32 = 0;
pub const CELLS: u32 = 1;
pub const GHOST: u32 = 1;
pub const ABSENT: u32 = 0;
pub const IDLE: u32 = 1;
pub const WALKING: u32 = 2;

#[repr(C)]
pub struct Opaque<const KIND: char>([u8; 0]);
pub type Grid = *mut Opaque<'g'>;
pub type Path = *mut Opaque<'p'>;
pub type Search = *mut Opaque<'s'>;
pub type Field = *mut Opaque<'f'>;
pub type Crowd = *mut Opaque<'c'>;

#[repr(C)]
pub struct RawMover {
    pub struct_size: u32,
    pub moves: u32,
    pub size: u32,
    pub straight_cost: u32,
    pub diagonal_cost: u32,
    pub reserved: u32,
    pub weights: *const u8,
    pub opaque: *const u8,
}

#[repr(C)]
pub struct RawLink {
    pub struct_size: u32,
    pub movers: u32,
    pub from: Point,
    pub to: Point,
    pub cost: u32,
    pub reserved: u32,
}

#[repr(C)]
pub struct RawOptions {
    pub struct_size: u32,
    pub mover: u32,
    pub flags: u32,
    pub shape: u32,
    pub max_cost: u64,
    pub min_range: u32,
    pub max_range: u32,
    pub metric: u32,
    pub reserved: u32,
    pub avoid: *const Rect,
    pub avoid_count: usize,
    pub zones: *const Zone,
    pub zone_count: usize,
    pub goal_costs: *const u64,
    pub goal_cost_count: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct RawUnit {
    pub struct_size: u32,
    pub mover: u32,
    pub speed: u32,
    pub radius: u32,
    pub team: u32,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawPose {
    pub place: Point,
    pub velocity: Point,
    pub position: Point,
    pub state: u32,
    pub detail: u32,
}

pub type Options = *const RawOptions;

thread_local! {
    /// Which of `NAMES` this thread has called.
    pub static CALLED: [Cell<bool>; NAMES.len()] = const { [const { Cell::new(false) }; _] };
    /// The latest call's name, and whether it was refused memory.
    pub static LATEST: Cell<(&'static str, bool)> = const { Cell::new(("", false)) };
    /// How many more allocations the library gets before one call has all the rest refused.
    pub static ALLOWANCE: Cell<Option<u64>> = const { Cell::new(None) };
}

fn watched<R>(name: &'static str, call: &mut dyn FnMut() -> R) -> R {
    let allowance = ALLOWANCE.get();
    let (result, requests) = heap::rationed(allowance.unwrap_or(u64::MAX), call);
    ALLOWANCE.set(allowance.and_then(|allowance| allowance.checked_sub(requests)));
    LATEST.set((name, allowance.is_some_and(|allowance| requests > allowance)));
    CALLED.with(|called| called[NAMES.iter().position(|&other| other == name).unwrap()].set(true));
    result
}

/// For the tests' own calls: they get all the memory they want, and none counts as the latest.
pub fn unwatched<R>(calls: impl FnOnce() -> R) -> R {
    let (allowance, latest) = (ALLOWANCE.take(), LATEST.get());
    let result = calls();
    ALLOWANCE.set(allowance);
    LATEST.set(latest);
    result
}

macro_rules! exports {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(pub unsafe fn $name($($argument: $type),*) -> $result {
            unsafe extern "C" {
                fn $name($($argument: $type),*) -> $result;
            }
            watched(stringify!($name), &mut || unsafe { $name($($argument),*) })
        })*
    };
}

exports! {
    astar_version() -> u32;
    astar_status_name(status: Status) -> *const c_char;
    astar_last_error() -> *const c_char;

    astar_grid_new(width: i32, height: i32) -> Grid;
    astar_grid_new_hex(width: i32, height: i32, layout: u32) -> Grid;
    astar_grid_clone(grid: Grid) -> Grid;
    astar_grid_sync(copy: Grid, source: Grid) -> Status;
    astar_grid_free(grid: Grid) -> ();
    astar_grid_width(grid: Grid) -> i32;
    astar_grid_height(grid: Grid) -> i32;
    astar_grid_layout(grid: Grid) -> u32;
    astar_grid_revision(grid: Grid) -> u64;
    astar_read_mover(grid: Grid, slot: u32, mover: *mut RawMover, weights: *mut u8,
        opaque: *mut u8) -> Status;
    astar_grid_hash(grid: Grid) -> u64;
    astar_set_mover(grid: Grid, slot: u32, mover: *const RawMover) -> Status;
    astar_prepare(grid: Grid, slot: u32) -> Status;
    astar_set_cache_limit(grid: Grid, bytes: usize) -> Status;

    astar_set_blocked(grid: Grid, x: i32, y: i32, value: u8) -> Status;
    astar_set_terrain(grid: Grid, x: i32, y: i32, value: u8) -> Status;
    astar_fill_blocked(grid: Grid, area: *const Rect, value: u8) -> Status;
    astar_fill_terrain(grid: Grid, area: *const Rect, value: u8) -> Status;
    astar_write_blocked(grid: Grid, area: *const Rect, cells: *const u8, count: usize) -> Status;
    astar_write_terrain(grid: Grid, area: *const Rect, cells: *const u8, count: usize) -> Status;
    astar_read_blocked(grid: Grid, area: *const Rect, cells: *mut u8, count: usize) -> Status;
    astar_read_terrain(grid: Grid, area: *const Rect, cells: *mut u8, count: usize) -> Status;
    astar_set_sides(grid: Grid, x: i32, y: i32, value: u16) -> Status;
    astar_fill_sides(grid: Grid, area: *const Rect, value: u16) -> Status;
    astar_write_sides(grid: Grid, area: *const Rect, cells: *const u16, count: usize) -> Status;
    astar_read_sides(grid: Grid, area: *const Rect, cells: *mut u16, count: usize) -> Status;
    astar_set_link(grid: Grid, id: u32, link: *const RawLink) -> Status;
    astar_read_link(grid: Grid, id: u32, link: *mut RawLink) -> Status;
    astar_link_ids(grid: Grid, ids: *mut u32, capacity: usize, count: *mut usize) -> Status;

    astar_hex_neighbour(layout: u32, x: i32, y: i32, side: u32, cell: *mut Point) -> Status;
    astar_hex_distance(layout: u32, x: i32, y: i32, end_x: i32, end_y: i32,
        steps: *mut u64) -> Status;
    astar_hex_centre(layout: u32, x: i32, y: i32, centre_x: *mut f64, centre_y: *mut f64) -> Status;
    astar_hex_at(layout: u32, reach: f64, x: f64, y: f64, cell: *mut Point) -> Status;

    astar_find(grid: Grid, x: i32, y: i32, goal_x: i32, goal_y: i32, options: Options,
        path: *mut Path) -> Status;
    astar_find_into(grid: Grid, x: i32, y: i32, goals: *const Rect, count: usize, options: Options,
        path: Path) -> Status;
    astar_find_many(grid: Grid, trips: *const Trip, count: usize, options: Options, threads: u32,
        paths: *const Path, statuses: *mut Status) -> Status;
    astar_find_costs(grid: Grid, x: i32, y: i32, goals: *const Rect, count: usize, options: Options,
        costs: *mut u64) -> Status;
    astar_path_new() -> Path;
    astar_path_free(path: Path) -> ();
    astar_path_len(path: Path) -> usize;
    astar_path_points(path: Path) -> *const Point;
    astar_path_cost(path: Path) -> u64;
    astar_path_goal(path: Path) -> usize;
    astar_path_link(path: Path, index: usize) -> u32;
    astar_path_status(path: Path) -> Status;
    astar_path_restore(path: Path, points: *const Point, links: *const u32, count: usize, cost: u64,
        goal: usize, status: Status) -> Status;
    astar_path_assign(path: Path, points: *const Point, links: *const u32, count: usize,
        cost: u64) -> Status;

    astar_search_new(grid: Grid) -> Search;
    astar_search_begin(search: Search, x: i32, y: i32, goals: *const Rect, count: usize,
        options: Options) -> Status;
    astar_search_step(search: Search, budget: u32, path: Path) -> Status;
    astar_search_free(search: Search) -> ();

    astar_field_to(grid: Grid, goals: *const Rect, count: usize, options: Options,
        field: *mut Field) -> Status;
    astar_field_from(grid: Grid, x: i32, y: i32, options: Options, field: *mut Field) -> Status;
    astar_field_update(field: Field) -> Status;
    astar_field_sample(field: Field, points: *const Point, count: usize,
        samples: *mut Sample) -> Status;
    astar_field_path(field: Field, x: i32, y: i32, path: Path) -> Status;
    astar_field_cells(field: Field, cells: *mut Point, capacity: usize,
        count: *mut usize) -> Status;
    astar_field_free(field: Field) -> ();

    astar_check_route(grid: Grid, x: i32, y: i32, goal_x: i32, goal_y: i32,
        options: Options) -> Status;
    astar_check_line(grid: Grid, x: i32, y: i32, end_x: i32, end_y: i32,
        options: Options) -> Status;
    astar_check_path(grid: Grid, path: Path, from: usize, options: Options,
        index: *mut usize) -> Status;
    astar_check_sight(grid: Grid, x: i32, y: i32, end_x: i32, end_y: i32,
        options: Options) -> Status;
    astar_visible_cells(grid: Grid, x: i32, y: i32, options: Options, cells: *mut Point,
        capacity: usize, count: *mut usize) -> Status;
    astar_measure_path(grid: Grid, path: Path, from: usize, options: Options,
        cost: *mut u64) -> Status;
    astar_check_placement(grid: Grid, building: *const Rect, starts: *const Point,
        start_count: usize, goals: *const Rect, goal_count: usize, options: Options,
        index: *mut usize) -> Status;
    astar_placement_mask(grid: Grid, width: i32, height: i32, starts: *const Point,
        start_count: usize, goals: *const Rect, goal_count: usize, options: Options, mask: *mut u8,
        count: usize) -> Status;
    astar_nearest_walkable(grid: Grid, x: i32, y: i32, options: Options,
        point: *mut Point) -> Status;

    astar_crowd_new(grid: Grid, kind: u32) -> Crowd;
    astar_crowd_free(crowd: Crowd) -> ();
    astar_crowd_add(crowd: Crowd, id: u32, unit: *const RawUnit, x: i32, y: i32) -> Status;
    astar_crowd_change(crowd: Crowd, id: u32, unit: *const RawUnit) -> Status;
    astar_crowd_set_place(crowd: Crowd, id: u32, x: i32, y: i32) -> Status;
    astar_crowd_remove(crowd: Crowd, id: u32) -> Status;
    astar_crowd_send(crowd: Crowd, ids: *const u32, count: usize, goals: *const Rect,
        goal_count: usize, options: Options) -> Status;
    astar_crowd_gather(crowd: Crowd, ids: *const u32, count: usize, x: i32, y: i32) -> Status;
    astar_crowd_chase(crowd: Crowd, ids: *const u32, count: usize, target: u32,
        options: Options) -> Status;
    astar_crowd_steer(crowd: Crowd, ids: *const u32, count: usize, dx: i32, dy: i32) -> Status;
    astar_crowd_stop(crowd: Crowd, ids: *const u32, count: usize) -> Status;
    astar_crowd_step(crowd: Crowd, budget: u32) -> Status;
    astar_crowd_poses(crowd: Crowd, count: *mut usize) -> *const RawPose;
    astar_crowd_changed(crowd: Crowd, count: *mut usize) -> *const u32;
    astar_crowd_within(crowd: Crowd, cells: *const Rect, ids: *mut u32, capacity: usize,
        count: *mut usize) -> Status;
    astar_crowd_path(crowd: Crowd, id: u32, path: Path) -> Status;
    astar_crowd_hash(crowd: Crowd) -> u64;
    astar_crowd_save(crowd: Crowd, bytes: *mut u8, capacity: usize, count: *mut usize) -> Status;
    astar_crowd_load(crowd: Crowd, bytes: *const u8, count: usize) -> Status;
}
