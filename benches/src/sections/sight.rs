//! Fields of view beside libtcod's, and the costs to many goals beside the other ways to get them.

use crate::effort::Effort;
use crate::maps::{Map, cells, generate, terrain::terrain};
use crate::racers::Rules;
use crate::table::{Table, duration};
use anyhow::{Result, ensure};
use astar::{Metric, Options, Outcome, Path, Point, Rect, Sample, Shape};
use std::ffi::{c_int, c_void};

const SCOUTS: usize = 100;
const JOBS: usize = 50;

pub fn run(effort: Effort) -> Result<()> {
    fields_of_view(effort)?;
    rankings(effort)
}

fn fields_of_view(effort: Effort) -> Result<()> {
    let table = Table::new(
        "Sight: listing what 100 scouts see. libtcod's recursive shadowcasting clears its whole \
         map for each, so it is also timed on a map cut to each scout's range beforehand.",
        "map and range",
        &["astar_visible_cells", "libtcod", "libtcod, cut"],
    );
    let maps =
        [("town", generate::town(effort.side)), ("rubble", generate::rubble(effort.side, 10))];
    for ((name, map), radius) in maps.iter().flat_map(|map| [(map, 10), (map, 40)]) {
        let (grid, mut seen) = (map.load(&Rules::EIGHT.mover())?, Vec::new());
        let options = Options::new().range(0, radius as u32, Metric::Euclidean);
        let scouts = map.sites(1, SCOUTS);
        let window = |scout| Rect::from(scout).inflated(radius).intersect(map.bounds());
        let (ours, count) = effort.time(|| {
            let look = |&scout| grid.visible_cells(scout, &options, &mut seen).map(|()| seen.len());
            Ok(scouts.iter().map(look).sum::<astar::Result<usize>>()?)
        })?;

        let whole = Tcod::new(map, map.bounds());
        let cut: Vec<_> = scouts.iter().map(|&scout| Tcod::new(map, window(scout))).collect();
        let mut row = vec![duration(ours)];
        for maps in [vec![&whole; scouts.len()], cut.iter().collect()] {
            let (theirs, their_count) = effort.time(|| {
                let look = |(&scout, map): (&Point, &&Tcod)| {
                    map.look(scout, radius, window(scout), &mut seen)
                };
                scouts.iter().zip(&maps).map(look).sum::<Result<usize>>()
            })?;
            // It also lights a cell of which only a corner shows.
            ensure!(
                (count * 9 / 10..2 * count).contains(&their_count),
                "{count} cells, not {their_count}"
            );
            row.push(duration(theirs));
        }
        table.row(&format!("{name}, {radius}"), &row);
    }
    Ok(())
}

fn rankings(effort: Effort) -> Result<()> {
    let side = 2 * effort.side;
    let table = Table::new(
        &format!("Costs: from one start to 50 jobs, on {side} x {side}."),
        "map, and how far off the jobs lie",
        &["astar_find_costs", "a field", "a search each"],
    );
    for (name, map) in [("town", generate::town(side)), ("terrain", terrain(side))] {
        let (grid, mut dice) = (map.load(&Rules::EIGHT.mover())?, fastrand::Rng::with_seed(1));
        let (land, plain) = (map.mainland(), Options::new().shape(Shape::Corners));
        for trip in map.trips(effort.earlier) {
            ensure!(grid.find(trip.start, trip.goal, &plain)?.0 == Outcome::Found, "no path");
        }
        for reach in [side / 16, side / 4, side] {
            let mut errand = |_| {
                let start = land[dice.usize(..land.len())];
                let around = Rect::from(start).inflated(reach);
                let near: Vec<_> = land.iter().filter(|&&cell| around.contains(cell)).collect();
                (start, [(); JOBS].map(|()| Rect::from(*near[dice.usize(..near.len())])))
            };
            let errands = [0; 6].map(&mut errand);
            let ranked = |&(start, jobs): &(Point, [Rect; JOBS])| {
                let mut costs = [0; JOBS];
                Ok(grid.find_costs(start, &jobs, &plain, &mut costs).map(|()| costs)?)
            };
            let flooded = |&(start, jobs): &(Point, [Rect; JOBS])| {
                let field = grid.field_from(start, &plain)?;
                Ok(jobs.map(|job| {
                    field.sample(job.corner()).map_or(Sample::UNREACHABLE, |it| it.cost)
                }))
            };
            let mut path = Path::new();
            let searched = |(start, jobs): &(Point, [Rect; JOBS])| {
                Ok(jobs.map(|job| {
                    grid.find_into(*start, &[job], &plain, &mut path).map(|_| path.cost())
                }))
            };
            let times = [
                effort.time_each(&errands, ranked)?,
                effort.time_each(&errands, flooded)?,
                effort.time_each(&errands, searched)?,
            ];
            for errand in &errands {
                ensure!(ranked(errand)? == flooded(errand)?, "wrong costs from {:?}", errand.0);
            }
            table.row(&format!("{name}, {reach}"), &times.map(duration));
        }
    }
    Ok(())
}

#[link(name = "tcod")]
unsafe extern "C" {
    safe fn TCOD_map_new(width: c_int, height: c_int) -> *mut c_void;
    fn TCOD_map_delete(map: *mut c_void);
    fn TCOD_map_set_properties(map: *mut c_void, x: c_int, y: c_int, clear: bool, open: bool);
    fn TCOD_map_is_in_fov(map: *const c_void, x: c_int, y: c_int) -> bool;
    fn TCOD_map_compute_fov(
        map: *mut c_void,
        x: c_int,
        y: c_int,
        radius: c_int,
        lights_walls: bool,
        algorithm: c_int,
    ) -> c_int;
}

const FOV_SHADOW: c_int = 2;

/// A part of a map, as libtcod holds it. Its calls check their coordinates, and take NULL.
struct Tcod {
    raw: *mut c_void,
    area: Rect,
}

impl Tcod {
    fn new(map: &Map, area: Rect) -> Self {
        let raw = TCOD_map_new(area.width, area.height);
        for cell in cells(area) {
            let is_open = map.is_open(cell);
            unsafe {
                TCOD_map_set_properties(raw, cell.x - area.x, cell.y - area.y, is_open, is_open)
            };
        }
        Self { raw, area }
    }

    fn look(
        &self,
        scout: Point,
        radius: i32,
        window: Rect,
        seen: &mut Vec<Point>,
    ) -> Result<usize> {
        let Rect { x, y, .. } = self.area;
        let status = unsafe {
            TCOD_map_compute_fov(self.raw, scout.x - x, scout.y - y, radius, true, FOV_SHADOW)
        };
        ensure!(status == 0, "libtcod failed with {status}");
        seen.clear();
        seen.extend(
            window
                .points()
                .filter(|cell| unsafe { TCOD_map_is_in_fov(self.raw, cell.x - x, cell.y - y) }),
        );
        Ok(seen.len())
    }
}

impl Drop for Tcod {
    fn drop(&mut self) {
        unsafe { TCOD_map_delete(self.raw) }
    }
}
