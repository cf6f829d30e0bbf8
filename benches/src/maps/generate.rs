//! Generated maps. Each is the same on every run.

use super::{Feature, Map, Venue, WALL, cells, square};
use astar::{Point, Rect, Trip};
use fastrand::Rng;

/// The even maps of the race.
pub fn venues(side: i32, trips: usize) -> Vec<Venue> {
    let maps = [
        ("village", village(side)),
        ("town", town(side)),
        ("rooms", rooms(side)),
        ("maze", maze(side, 8)),
        ("10% rubble", rubble(side, 10)),
    ];
    maps.map(|(name, map)| Venue { name: name.into(), trips: map.trips(trips), map }).into()
}

/// Square rooms, with a narrow door in most walls.
fn rooms(side: i32) -> Map {
    const PITCH: i32 = 32;
    let mut map =
        Map::from_fn(side, side, |Point { x, y }| (x % PITCH > 0 && y % PITCH > 0).into());
    let mut random = Rng::with_seed(7);
    for room in cells(Rect::new(0, 0, side / PITCH, side / PITCH)) {
        for (dx, dy) in [(random.i32(1..PITCH), 0), (0, random.i32(1..PITCH))] {
            if random.u32(..100) < 80 {
                map.fill(Point::new(room.x * PITCH + dx, room.y * PITCH + dy).into(), 1);
            }
        }
    }
    map
}

/// Open ground with small buildings that stand apart, on most plots of 24 x 24.
pub fn village(side: i32) -> Map {
    const PLOT: i32 = 24;
    let (mut map, mut random) = (Map::filled(side, side, 1), Rng::with_seed(9));
    for plot in cells(Rect::new(0, 0, side / PLOT, side / PLOT)) {
        let (x, y) = (plot.x * PLOT + random.i32(1..9), plot.y * PLOT + random.i32(1..9));
        let building = Rect::new(x, y, random.i32(4..15), random.i32(4..15));
        if random.u32(..100) < 60 {
            map.fill(building, WALL);
        }
    }
    map
}

/// Open ground with buildings of many sizes, which may overlap.
pub fn town(side: i32) -> Map {
    let (mut map, mut random) = (Map::filled(side, side, 1), Rng::with_seed(3));
    for _ in 0..side * side / 700 {
        let (x, y) = (random.i32(0..side), random.i32(0..side));
        map.fill(Rect::new(x, y, random.i32(2..24), random.i32(2..24)), WALL);
    }
    map
}

/// Single blocked cells, `percent` of all.
pub fn rubble(side: i32, percent: u32) -> Map {
    let mut random = Rng::with_seed(4);
    Map::from_fn(side, side, |_| (random.u32(..100) >= percent).into())
}

/// A maze without loops, whose corridors are `corridor` cells wide.
pub fn maze(side: i32, corridor: i32) -> Map {
    let (mut map, mut random) = (Map::filled(side, side, WALL), Rng::with_seed(5));
    let pitch = corridor + 1;
    let mut trail = vec![Point::new(0, 0)];
    while let Some(&here) = trail.last() {
        let mut ways = [(pitch, 0), (-pitch, 0), (0, pitch), (0, -pitch)];
        random.shuffle(&mut ways);
        let ahead = ways.map(|(dx, dy)| Point::new(here.x + dx, here.y + dy));
        match ahead.into_iter().find(|&next| map.index(next).is_some() && !map.is_open(next)) {
            Some(next) => {
                let (width, height) = ((next.x - here.x).abs(), (next.y - here.y).abs());
                let (x, y) = (here.x.min(next.x), here.y.min(next.y));
                map.fill(Rect::new(x, y, width + corridor, height + corridor), 1);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    map
}

/// `count` lanes of `length` x `breadth` cells, joined at alternate ends into one winding road.
pub fn lanes(count: i32, length: i32, breadth: i32) -> Map {
    let mut map = Map::filled(length, count * (breadth + 1) - 1, 1);
    for lane in 1..count {
        map.fill(Rect::new(1 - lane % 2, lane * (breadth + 1) - 1, length - 1, 1), WALL);
    }
    map
}

/// `map` with `count` squares of swamp.
pub fn with_swamps(map: &Map, count: usize, side: i32) -> Map {
    let mut swamps = Map::filled(map.width, map.height, 1);
    for corner in map.sites(1, count) {
        swamps.fill(square(corner, side), 4);
    }
    map.reweighted(|cell| swamps.weight(cell))
}

/// `map` with roads every 128 cells, which cost half as much as the rest.
pub fn with_roads(map: &Map) -> Map {
    map.reweighted(|Point { x, y }| if x % 128 / 2 == 32 || y % 128 / 2 == 32 { 1 } else { 2 })
}

/// Every cell has a weight of its own, from 1 to 4.
pub fn speckle(side: i32) -> Map {
    let mut random = Rng::with_seed(6);
    Map::from_fn(side, side, |_| random.u8(1..=4))
}

/// `map` with teleporters between random cells.
pub fn with_teleporters(map: &Map, count: usize) -> Map {
    let sites = map.sites(1, 2 * count);
    let pairs = sites.chunks(2).map(|ends| Trip { start: ends[0], goal: ends[1] });
    map.with(Feature::Teleporters(pairs.collect()))
}

/// Where one wall or fence stands in the way of many trips.
pub fn barrier(side: i32) -> Rect {
    Rect::new(side / 2, side / 8, 1, side * 3 / 4)
}
