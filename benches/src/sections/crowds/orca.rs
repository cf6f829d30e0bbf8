//! What a game would build without the crowd: the crate `dodgy_2d`, an implementation of ORCA,
//! steering each unit along its own taut path. The crate's simulator compares all pairs of units,
//! so neighbours and walls are found here by bins.

use super::{Army, RADIUS, SPEED, ranks};
use anyhow::Result;
use astar::{Grid, Options, Path, Point, Rect, Shape};
use dodgy_2d::{Agent, AvoidanceOptions, Obstacle, Vec2};
use std::borrow::Cow;

/// The side of a bin, and how far a unit looks, in cells.
const BIN: i32 = 3;
const MOST_NEIGHBOURS: usize = 10;
/// Horizons are in ticks.
const AVOIDANCE: AvoidanceOptions =
    AvoidanceOptions { obstacle_margin: RADIUS, time_horizon: 12.0, obstacle_time_horizon: 6.0 };
/// A unit looks so often whether it can still go straight to its waypoint.
const TICKS_PER_LOOK: usize = 8;
/// A unit is at its waypoint within so many cells.
const NEAR: f32 = 0.5;

#[derive(Default)]
struct Errand {
    goal: Option<Point>,
    path: Path,
    /// The index of the waypoint that it is heading for.
    next: usize,
}

pub struct Orca {
    agents: Vec<Agent>,
    errands: Vec<Errand>,
    bounds: Rect,
    /// By bin: the units in it, and the buildings within a bin's side of it.
    units: Vec<Vec<u32>>,
    walls: Vec<Vec<Obstacle>>,
    tick: usize,
}

fn centre(cell: Point) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

fn cell_at(bounds: Rect, place: Vec2) -> Point {
    let within = |value: f32, length: i32| (value as i32).clamp(0, length - 1);
    Point::new(within(place.x, bounds.width), within(place.y, bounds.height))
}

fn bin_of(bounds: Rect, cell: Point) -> usize {
    (cell.y / BIN * (bounds.width / BIN + 1) + cell.x / BIN) as usize
}

fn bins_near(bounds: Rect, area: Rect) -> impl Iterator<Item = usize> {
    let cells = area.inflated(BIN).intersect(bounds);
    let row = move |y| {
        let [first, last] =
            [cells.x, cells.right() - 1].map(|x| bin_of(bounds, Point::new(x, y * BIN)));
        first..=last
    };
    (cells.y / BIN..=(cells.bottom() - 1) / BIN).flat_map(row)
}

impl Errand {
    fn plan(&mut self, grid: &Grid, from: Point, goal: Point) -> Result<()> {
        let options = Options::new().shape(Shape::Taut).closest(true);
        let _ = grid.find_into(from, &[goal.into()], &options, &mut self.path)?;
        self.goal = Some(goal);
        self.next = self.path.points().len().saturating_sub(1).min(1);
        Ok(())
    }

    /// Moves on to the next waypoint once that is in view, and plans again if this one is not.
    fn look(&mut self, grid: &Grid, here: Point) -> Result<()> {
        let is_clear = |index: usize| match self.path.points().get(index) {
            Some(&to) => grid.check_line(here, to, &Options::new()),
            None => Ok(false),
        };
        if is_clear(self.next + 1)? {
            self.next += 1;
        } else if let Some(goal) = self.goal
            && !is_clear(self.next)?
        {
            self.plan(grid, here, goal)?;
        }
        Ok(())
    }

    fn wish(&mut self, place: Vec2) -> Vec2 {
        let Some(&waypoint) = self.path.points().get(self.next) else { return Vec2::ZERO };
        let way = centre(waypoint) - place;
        if way.length() < NEAR && self.next + 1 < self.path.points().len() {
            self.next += 1;
        }
        way.clamp_length_max(SPEED)
    }
}

impl Army for Orca {
    const NAME: &str = "dodgy_2d";

    fn new(grid: &Grid) -> Result<Self> {
        let bounds = grid.bounds();
        let bins = bin_of(bounds, Point::new(bounds.width, bounds.height)) + 1;
        let (units, walls) = (vec![Vec::new(); bins], vec![Vec::new(); bins]);
        Ok(Self { agents: Vec::new(), errands: Vec::new(), bounds, units, walls, tick: 0 })
    }

    fn add(&mut self, cell: Point) -> Result<()> {
        let (position, velocity) = (centre(cell), Vec2::ZERO);
        self.agents.push(Agent {
            position,
            velocity,
            radius: RADIUS,
            avoidance_responsibility: 1.0,
        });
        self.errands.push(Errand::default());
        Ok(())
    }

    fn send(&mut self, grid: &Grid, id: u32, goal: Point) -> Result<()> {
        let here = cell_at(self.bounds, self.agents[id as usize].position);
        self.errands[id as usize].plan(grid, here, goal)
    }

    fn gather(&mut self, grid: &Grid, ids: &[u32], cell: Point) -> Result<()> {
        let mut goals = ids.iter().zip(ranks(cell, ids.len(), 1));
        goals.try_for_each(|(&id, goal)| self.send(grid, id, goal))
    }

    fn note_building(&mut self, area: Rect) {
        let corners = [
            (area.x, area.y),
            (area.right(), area.y),
            (area.right(), area.bottom()),
            (area.x, area.bottom()),
        ];
        let vertices = corners.map(|(x, y)| Vec2::new(x as f32, y as f32));
        for bin in bins_near(self.bounds, area) {
            self.walls[bin].push(Obstacle::Closed { vertices: vertices.to_vec() });
        }
    }

    fn step(&mut self, grid: &Grid, _: u32) -> Result<()> {
        let Self { agents, errands, bounds, units, walls, tick } = self;
        *tick += 1;
        units.iter_mut().for_each(Vec::clear);
        for (id, agent) in (0..).zip(&*agents) {
            units[bin_of(*bounds, cell_at(*bounds, agent.position))].push(id);
        }
        let mut velocities = Vec::with_capacity(agents.len());
        let (mut neighbours, mut obstacles) = (Vec::new(), Vec::new());
        for (id, (agent, errand)) in agents.iter().zip(errands).enumerate() {
            let here = cell_at(*bounds, agent.position);
            if (id + *tick) % TICKS_PER_LOOK == 0 {
                errand.look(grid, here)?;
            }
            let distance = |other: &Agent| other.position.distance_squared(agent.position);
            let near = bins_near(*bounds, here.into()).flat_map(|bin| &units[bin]);
            let others =
                near.filter(|&&other| other as usize != id).map(|&other| &agents[other as usize]);
            neighbours.clear();
            neighbours.extend(
                others.filter(|other| distance(other) < (BIN * BIN) as f32).map(Cow::Borrowed),
            );
            neighbours.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
            neighbours.truncate(MOST_NEIGHBOURS);
            obstacles.clear();
            obstacles.extend(walls[bin_of(*bounds, here)].iter().map(Cow::Borrowed));
            let wish = errand.wish(agent.position);
            velocities.push(agent.compute_avoiding_velocity(
                &neighbours,
                &obstacles,
                wish,
                SPEED,
                1.0,
                &AVOIDANCE,
            ));
        }
        for (agent, velocity) in agents.iter_mut().zip(velocities) {
            agent.velocity = velocity;
            agent.position += velocity;
        }
        Ok(())
    }

    fn places(&self) -> Vec<Vec2> {
        self.agents.iter().map(|agent| agent.position).collect()
    }

    fn has_arrived(&self) -> bool {
        let is_there = |(agent, errand): (&Agent, &Errand)| {
            errand.goal.is_none_or(|goal| centre(goal).distance(agent.position) < NEAR)
        };
        self.agents.iter().zip(&self.errands).all(is_there)
    }
}
