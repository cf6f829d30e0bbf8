//! A colony game: a crowd on cells, of three sizes, hauls and walks, while the map is edited on every tick.

use crate::effort::{Effort, time_once};
use crate::maps::terrain::{ROAD, terrain};
use crate::maps::{Map, WALL, cells, square};
use crate::racers::{Rules, plain::Plain};
use crate::table::{Table, duration, progress};
use anyhow::{Result, ensure};
use astar::{CELL, Crowd, CrowdKind, Grid, Metric, Options, Point, Rect, Unit};
use fastrand::Rng;

const LARGEST: i32 = 3;
/// Every unit's mover, by its number: most are small.
const MOVERS: [u32; 10] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2];
const JOBS_PER_TICK: usize = 10;
const ERRAND: i32 = 40;
const SPEED: u32 = CELL as u32 / 4;
const TICKS_A_WALL_STANDS: usize = 100;

pub fn run(effort: Effort) -> Result<()> {
    let land = Land::new(2 * effort.side);
    let (units, ticks) = (2 * effort.many, effort.earlier);
    let table = Table::new(
        &format!("Colony: {units} units on {0} x {0}, for {ticks} ticks.", land.map.width),
        "movers",
        &["mean tick", "worst tick"],
    );
    let mut first_ending = None;
    for (label, is_prepared) in [("never prepared", false), ("prepared", true)] {
        progress(label);
        let mut times = vec![f64::INFINITY; ticks];
        for _ in 0..effort.turns {
            let mut colony = Colony::new(&land, units, is_prepared)?;
            for (number, best) in times.iter_mut().enumerate() {
                *best = best.min(time_once(|| colony.tick(number))?.0);
            }
            let ending = colony.crowd.hash();
            ensure!(*first_ending.get_or_insert(ending) == ending, "two plays differ");
        }
        let (mean, worst) = (times.iter().sum::<f64>() / ticks as f64, times.iter().copied());
        table.row(label, &[duration(mean), duration(worst.fold(0.0, f64::max))]);
    }
    let mut plain = Plain::new(&land.map, Rules::EIGHT);
    let (flood, _) = effort.time(|| Ok(plain.flood(land.spots[0], u32::MAX)))?;
    println!("\nOne flood of this map takes {}.", duration(flood));
    Ok(())
}

/// Terrain, with houses that have one door each.
struct Land {
    map: Map,
    doors: Vec<Point>,
    /// Blocked cells that can be dug from the side.
    faces: Vec<Point>,
    /// Where the largest mover fits.
    spots: Vec<Point>,
}

impl Land {
    fn new(side: i32) -> Self {
        const PITCH: i32 = 40;
        let (mut map, mut random, mut doors) = (terrain(side), Rng::with_seed(10), Vec::new());
        for plot in cells(Rect::new(0, 0, side / PITCH, side / PITCH)).filter(|_| random.bool()) {
            let house = Rect::new(plot.x * PITCH + 8, plot.y * PITCH + 8, 14, 10);
            let door = Point::new(house.x + 6, house.y);
            map.fill(house, WALL);
            map.fill(house.inflated(-1), ROAD);
            map.fill(door.into(), ROAD);
            doors.push(door);
        }
        let is_face = |&at: &Point| !map.is_open(at) && map.is_open(Point::new(at.x - 1, at.y));
        let faces = cells(map.bounds()).filter(is_face).collect();
        Self { spots: map.for_size(LARGEST).mainland(), map, doors, faces }
    }
}

fn send(crowd: &mut Crowd, id: u32, goals: &[Rect], range: u32) -> Result<()> {
    let options = Options::new().closest(true).range(0, range, Metric::Chebyshev);
    Ok(crowd.send(&[id], goals, &options)?)
}

struct Colony<'a> {
    land: &'a Land,
    grid: Grid,
    random: Rng,
    crowd: Crowd,
    items: Vec<Rect>,
    walls: Vec<Rect>,
}

impl<'a> Colony<'a> {
    /// Every unit is on an errand when the first tick comes.
    fn new(land: &'a Land, count: usize, is_prepared: bool) -> Result<Self> {
        let (grid, random) = (land.map.load(&Rules::EIGHT.mover())?, Rng::with_seed(11));
        for slot in 0..LARGEST as u32 {
            grid.set_mover(slot, &Rules::EIGHT.mover().size(slot + 1))?;
            if is_prepared {
                grid.prepare(slot)?;
            }
        }
        let crowd = Crowd::new(&grid, CrowdKind::Cells)?;
        let mut colony = Self { land, grid, random, crowd, items: Vec::new(), walls: Vec::new() };
        for number in 0..count {
            let at = colony.any(&land.spots);
            let id = colony.crowd.add(Unit::new(SPEED).mover(MOVERS[number % 10]), at)?;
            let goal = colony.near(at);
            send(&mut colony.crowd, id, &[goal.into()], 0)?;
        }
        colony.crowd.step(u32::MAX)?;
        colony.items = (0..count / 4).map(|_| colony.any(&land.spots).into()).collect();
        Ok(colony)
    }

    fn any(&mut self, points: &[Point]) -> Point {
        points[self.random.u32(..points.len() as u32) as usize]
    }

    fn near(&mut self, Point { x, y }: Point) -> Point {
        let last = self.land.map.width - LARGEST;
        [x, y].map(|at| (at + self.random.i32(-ERRAND..=ERRAND)).clamp(0, last)).into()
    }

    fn tick(&mut self, number: usize) -> Result<()> {
        self.edit(number)?;
        // One job is across the map. Of the others, half fetch the nearest item and half are errands.
        for job in 0..JOBS_PER_TICK {
            let id = (number * JOBS_PER_TICK + job) % self.crowd.poses().len();
            if job == number % JOBS_PER_TICK {
                let goal = self.any(&self.land.spots);
                send(&mut self.crowd, id as u32, &[goal.into()], 0)?;
            } else if self.random.bool() {
                send(&mut self.crowd, id as u32, &self.items, 1)?;
            } else {
                let goal = self.near(self.crowd.poses()[id].position);
                send(&mut self.crowd, id as u32, &[goal.into()], 0)?;
            }
        }
        Ok(self.crowd.step(0)?)
    }

    /// A wall goes up and an old one comes down, a cell is dug, a door swings, and a road grows.
    fn edit(&mut self, number: usize) -> Result<()> {
        let Land { map, doors, faces, spots } = self.land;
        let (site, face, door) = (self.any(spots), self.any(faces), self.any(doors));
        self.walls.push(Rect { height: 1, ..square(site, LARGEST) });
        self.grid.fill_blocked(self.walls[number], true)?;
        if let Some(old) = number.checked_sub(TICKS_A_WALL_STANDS) {
            self.grid.fill_blocked(self.walls[old], false)?;
        }
        self.grid.set_blocked(face, false)?;
        self.grid.set_blocked(door, self.random.u32(..4) == 0)?;
        Ok(self.grid.set_terrain((map.width / 4 + number as i32, map.height / 2), ROAD)?)
    }
}
