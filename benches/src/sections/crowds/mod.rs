//! Free crowds, beside ORCA following the library's paths.

mod orca;

use crate::HEAP;
use crate::effort::{Effort, time_once};
use crate::table::{Table, duration, figure, progress};
use anyhow::{Result, ensure};
use astar::{CELL, Crowd, CrowdKind, Grid, Options, Point, Rect, State, Unit};
use dodgy_2d::Vec2;
use fastrand::Rng;
use orca::Orca;

/// In cells a tick, and in cells.
const SPEED: f32 = 0.125;
const RADIUS: f32 = 0.4;

/// What a scene asks of either contender. Units are numbered as they are added.
trait Army: Sized {
    const NAME: &str;
    fn new(grid: &Grid) -> Result<Self>;
    fn add(&mut self, cell: Point) -> Result<()>;
    fn send(&mut self, grid: &Grid, id: u32, goal: Point) -> Result<()>;
    fn gather(&mut self, grid: &Grid, ids: &[u32], cell: Point) -> Result<()>;
    /// The grid has this building already.
    fn note_building(&mut self, area: Rect);
    fn step(&mut self, grid: &Grid, budget: u32) -> Result<()>;
    fn places(&self) -> Vec<Vec2>;
    fn has_arrived(&self) -> bool;
}

impl Army for Crowd {
    const NAME: &str = "astar";

    fn new(grid: &Grid) -> Result<Self> {
        Ok(Crowd::new(grid, CrowdKind::Free)?)
    }

    fn add(&mut self, cell: Point) -> Result<()> {
        Ok(Crowd::add(self, Unit::new((SPEED * CELL as f32) as u32), cell).map(drop)?)
    }

    fn send(&mut self, _: &Grid, id: u32, goal: Point) -> Result<()> {
        Ok(Crowd::send(self, &[id], &[goal.into()], &Options::new())?)
    }

    fn gather(&mut self, _: &Grid, ids: &[u32], cell: Point) -> Result<()> {
        Ok(Crowd::gather(self, ids, cell)?)
    }

    fn note_building(&mut self, _: Rect) {}

    fn step(&mut self, _: &Grid, budget: u32) -> Result<()> {
        Ok(Crowd::step(self, budget)?)
    }

    fn places(&self) -> Vec<Vec2> {
        let present = self.poses().iter().filter(|pose| pose.state != State::Absent);
        present
            .map(|pose| Vec2::new(pose.place.x as f32, pose.place.y as f32) / CELL as f32)
            .collect()
    }

    fn has_arrived(&self) -> bool {
        self.poses().iter().all(|pose| matches!(pose.state, State::Absent | State::Arrived))
    }
}

pub fn run(effort: Effort) -> Result<()> {
    let ticks = effort.trips;
    let table = Table::new(
        &format!("Crowds on an open field: a trip each, over {ticks} ticks with the planning."),
        "units",
        &["a unit's tick", "bytes a unit", "cells a tick"],
    );
    for count in [effort.many, 10 * effort.many, 100 * effort.many] {
        open_field::<Crowd>(&table, count, ticks)?;
        open_field::<Orca>(&table, count, ticks)?;
    }

    let title = format!("Crowds at war: {} units in groups, while buildings go up.", effort.many);
    let table = Table::new(&title, "", &["mean tick", "worst tick", "cells a tick"]);
    war::<Crowd>(&table, effort)?;
    war::<Orca>(&table, effort)?;

    let title = format!("Crowds in a door four cells wide: {} units each way.", effort.trips);
    let table = Table::new(&title, "", &["ticks", "worst overlap"]);
    door::<Crowd>(&table, effort)?;
    door::<Orca>(&table, effort)
}

/// So many cells of a square, `apart` from each other.
fn ranks(corner: Point, count: usize, apart: i32) -> impl Iterator<Item = Point> {
    let side = (count - 1).isqrt() as i32 + 1;
    (0..count as i32)
        .map(move |n| Point::new(corner.x + n % side * apart, corner.y + n / side * apart))
}

fn mean_distance(before: &[Vec2], after: &[Vec2]) -> f64 {
    let distances = before.iter().zip(after).map(|(from, to)| f64::from(from.distance(*to)));
    distances.sum::<f64>() / before.len() as f64
}

fn open_field<A: Army>(table: &Table, count: usize, ticks: usize) -> Result<()> {
    const REACH: i32 = 40;
    let label = format!("{count}, {}", A::NAME);
    progress(&label);
    let side = 3 * (count.isqrt() as i32 + 1) + 2 * REACH;
    let (grid, mut dice) = (Grid::new(side, side)?, Rng::with_seed(1));
    drop(grid.find((0, 0), (1, 1), &Options::new())?);

    let heap_before = HEAP.allocated();
    let mut army = A::new(&grid)?;
    let starts = || ranks(Point::new(REACH, REACH), count, 3);
    starts().try_for_each(|cell| army.add(cell))?;
    let before = army.places();
    let (seconds, ()) = time_once(|| {
        for (id, Point { x, y }) in (0..).zip(starts()) {
            let goal = Point::new(x + dice.i32(-REACH..REACH), y + dice.i32(-REACH..REACH));
            army.send(&grid, id, goal)?;
        }
        // Nobody waits for a plan, so every unit is timed as it walks.
        (0..ticks).try_for_each(|_| army.step(&grid, u32::MAX))
    })?;
    let bytes = HEAP.allocated() - heap_before - size_of_val(&before[..]);
    let pace = mean_distance(&before, &army.places()) / ticks as f64;
    ensure!(pace > f64::from(SPEED) / 4.0, "{label}: the units hardly moved");
    let row = [
        duration(seconds / (count * ticks) as f64),
        (bytes / count).to_string(),
        format!("{pace:.3}"),
    ];
    table.row(&label, &row);
    Ok(())
}

fn war<A: Army>(table: &Table, effort: Effort) -> Result<()> {
    const GROUP: usize = 50;
    const SIDE: i32 = 256;
    progress(A::NAME);
    let (grid, mut dice) = (Grid::new(SIDE, SIDE)?, Rng::with_seed(2));
    let mut army = A::new(&grid)?;
    let ids: Vec<u32> = (0..effort.many as u32).collect();
    for camp in ranks(Point::new(20, 20), ids.len() / GROUP, 48) {
        ranks(camp, GROUP, 1).try_for_each(|cell| army.add(cell))?;
    }
    // Both contenders roll the same sites, and leave out those on which their own units stand.
    let build = |army: &mut A, dice: &mut Rng| {
        let [x, y] = [(); 2].map(|()| dice.i32(2..SIDE - 10));
        let site = Rect::new(x, y, dice.i32(2..8), dice.i32(2..8));
        let is_near = |at: &Vec2| site.inflated(1).contains(Point::new(at.x as i32, at.y as i32));
        if !army.places().iter().any(is_near) {
            grid.fill_blocked(site, true)?;
            army.note_building(site);
        }
        anyhow::Ok(())
    };
    (0..200).try_for_each(|_| build(&mut army, &mut dice))?;
    drop(grid.find((0, 0), (SIDE - 1, SIDE - 1), &Options::new())?);

    let (mut times, mut walked) = (Vec::new(), 0.0);
    let mut groups = ids.chunks(GROUP).cycle();
    for tick in 0..10 * effort.trips {
        if tick % 10 == 5 {
            build(&mut army, &mut dice)?;
        }
        let before = army.places();
        let (seconds, ()) = time_once(|| {
            if let Some(group) = (tick % 5 == 0).then(|| groups.next()).flatten() {
                army.gather(
                    &grid,
                    group,
                    Point::new(dice.i32(10..SIDE - 20), dice.i32(10..SIDE - 20)),
                )?;
            }
            army.step(&grid, 0)
        })?;
        times.push(seconds);
        walked += mean_distance(&before, &army.places());
    }
    ensure!(walked > 0.0, "{}: nobody moved", A::NAME);
    let ticks = times.len() as f64;
    let mean = times.iter().sum::<f64>() / ticks;
    let worst = times.into_iter().fold(0.0, f64::max);
    table.row(A::NAME, &[duration(mean), duration(worst), format!("{:.3}", walked / ticks)]);
    Ok(())
}

fn door<A: Army>(table: &Table, effort: Effort) -> Result<()> {
    const MOST_TICKS: usize = 6000;
    progress(A::NAME);
    let grid = Grid::new(65, 32)?;
    let mut army = A::new(&grid)?;
    for wall in [Rect::new(32, 0, 1, 14), Rect::new(32, 18, 1, 14)] {
        grid.fill_blocked(wall, true)?;
        army.note_building(wall);
    }
    let [west, east] = [6, 44].map(|x| ranks(Point::new(x, 9), effort.trips, 2));
    let trips = west.zip(east).flat_map(|(west, east)| [(west, east), (east, west)]);
    for (id, (start, goal)) in (0..).zip(trips) {
        army.add(start)?;
        army.send(&grid, id, goal)?;
    }
    let (mut ticks, mut nearest) = (0, 2.0 * RADIUS);
    while ticks < MOST_TICKS && !army.has_arrived() {
        army.step(&grid, 0)?;
        ticks += 1;
        let places = army.places();
        for (number, place) in places.iter().enumerate() {
            nearest =
                places[..number].iter().map(|other| other.distance(*place)).fold(nearest, f32::min);
        }
    }
    let ticks = if army.has_arrived() { ticks.to_string() } else { "jam".into() };
    let overlap = 100.0 * f64::from(1.0 - nearest / (2.0 * RADIUS));
    table.row(A::NAME, &[ticks, format!("{}%", figure(overlap))]);
    Ok(())
}
