//! A route as a search or a field finds it, and how a path is written from it.

use super::direct::Stepped;
use super::pull::Puller;
use super::result::{Hop, Path};
use super::smooth::Smoother;
use super::taut::Weighed;
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use crate::model::options::{Options, Shape, Style};
use crate::support::memory::{Fallible, Grow};
use crate::view::overlay::Overlaid;

const CHUNK: usize = 8;

/// Legs in walking order: runs in one direction of the lattice, and links. Reuse one.
#[derive(Default)]
pub struct Route {
    points: Vec<Point>,
    hops: Vec<Hop>,
    shaper: Shaper,
}

/// Working memory for the shapes and styles.
#[derive(Default)]
struct Shaper {
    direct: Vec<Point>,
    smoother: Smoother,
    puller: Puller,
}

impl Route {
    #[inline]
    pub fn begin(&mut self, start: Point) -> Fallible {
        self.points.clear();
        self.hops.clear();
        self.points.try_push(start)
    }

    /// Where the last leg ends. The route must have been begun.
    #[inline]
    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// Adds a run in one direction of the lattice, which may be one step or none.
    #[inline]
    pub fn run_to(&mut self, point: Point) -> Fallible {
        // Without a branch, since a jump's two runs are often one.
        let end = self.end();
        let len = self.points.len() + usize::from((point.x ^ end.x) | (point.y ^ end.y) != 0);
        self.points.try_push(point)?;
        self.points.truncate(len);
        Ok(())
    }

    /// Adds single steps.
    #[inline(always)]
    pub fn step_through(&mut self, points: impl ExactSizeIterator<Item = Point>) -> Fallible {
        self.points.try_reserve(points.len())?;
        self.points.extend(points);
        Ok(())
    }

    pub fn link_to(&mut self, point: Point, id: u32) -> Fallible {
        self.hops.try_push(Hop { index: self.points.len(), id })?;
        self.points.try_push(point)
    }

    /// Each leg by its ends, with its id if it is a link.
    pub fn legs(&self) -> impl Iterator<Item = (Point, Point, Option<u32>)> {
        let mut hops = self.hops.iter().peekable();
        self.points.windows(2).zip(1..).map(move |(leg, index)| {
            (leg[0], leg[1], hops.next_if(|hop| hop.index == index).map(|hop| hop.id))
        })
    }

    /// Puts a route that was traced from its end into walking order.
    #[inline]
    pub fn reverse(&mut self) {
        self.points.reverse();
        self.hops.reverse();
        self.hops.iter_mut().for_each(|hop| hop.index = self.points.len() - hop.index);
    }

    /// Replaces `path` by this route, which must be a cheapest one, in the options' shape and
    /// style. Without the `ground` that it was found on, the any-angle shapes come as corners.
    pub fn write(
        &mut self,
        path: &mut Path,
        (cost, goal): (u64, usize),
        options: &Options,
        lattice: Lattice,
        ground: Option<Overlaid>,
    ) -> Fallible {
        path.clear();
        (path.cost, path.goal) = (cost, goal);
        // Both ends of a link stay, so each walk between two links is shaped by itself.
        let mut first = 0;
        for hop in self.hops.iter().map(Some).chain([None]) {
            let end = hop.map_or(self.points.len(), |hop| hop.index);
            let walk = &self.points[first..end];
            self.shaper.append(&mut path.points, walk, options, lattice, ground)?;
            if let Some(hop) = hop {
                path.hops.try_push(Hop { index: path.points.len(), id: hop.id })?;
            }
            first = end;
        }
        Ok(())
    }
}

impl Shaper {
    #[inline]
    fn append(
        &mut self,
        out: &mut Vec<Point>,
        walk: &[Point],
        options: &Options,
        lattice: Lattice,
        ground: Option<Overlaid>,
    ) -> Fallible {
        let walk = match ground {
            Some(ground) if options.style == Style::Direct && walk.len() > 2 => {
                let gauge = Stepped::new(ground);
                let turns = self.puller.pull(&gauge, walk)?;
                if options.shape == Shape::Cells {
                    return gauge.draw(turns, out);
                }
                self.direct.clear();
                gauge.draw(turns, &mut self.direct)?;
                &self.direct
            }
            _ => walk,
        };
        match (options.shape, ground.filter(|_| !lattice.is_hex())) {
            (Shape::Cells, _) => append_cells(out, walk, lattice),
            (Shape::Smooth, Some(ground)) => {
                let first = out.len();
                append_corners(out, walk.iter().copied(), lattice)?;
                let kept = self.smoother.smooth(&mut out[first..], ground)?;
                out.truncate(first + kept);
                Ok(())
            }
            (Shape::Taut, Some(ground)) => {
                let gauge = Weighed::new(ground, out.first().copied().unwrap_or(walk[0]));
                append_corners(out, self.puller.pull(&gauge, walk)?, lattice)
            }
            _ => append_corners(out, walk.iter().copied(), lattice),
        }
    }
}

#[inline]
fn append_cells(out: &mut Vec<Point>, walk: &[Point], lattice: Lattice) -> Fallible {
    out.try_push(walk[0])?;
    // Where long and short legs mix, a branch for the shortest would often be mispredicted.
    let is_stepwise = walk.len() as i32 > lattice.steps(walk[0], walk[walk.len() - 1]);
    let single = i32::from(is_stepwise);
    for leg in walk.windows(2) {
        let (from, to) = (leg[0], leg[1]);
        debug_assert!(lattice.run(from, to).is_some());
        match lattice.steps(from, to) {
            steps if steps == single => out.try_push(to)?,
            steps if lattice.is_hex() => {
                let heading = lattice.axial(from).heading(lattice.axial(to));
                (1..=steps).try_for_each(|n| out.try_push(lattice.advanced(from, heading, n)))?;
            }
            steps => append_run(out, from, from.heading(to), steps as usize)?,
        }
    }
    Ok(())
}

/// Writes whole chunks and cuts the last one short: most runs then take no unforeseen branch.
#[inline]
fn append_run(
    out: &mut Vec<Point>,
    mut last: Point,
    heading: (i32, i32),
    steps: usize,
) -> Fallible {
    let len = out.len() + steps;
    out.try_reserve(steps + CHUNK)?;
    while out.len() < len {
        let chunk: [Point; CHUNK] = std::array::from_fn(|n| last.advanced(heading, n as i32 + 1));
        out.extend_from_slice(&chunk);
        last = chunk[CHUNK - 1];
    }
    out.truncate(len);
    Ok(())
}

/// Leaves out each point at which the line goes straight on.
fn append_corners(
    out: &mut Vec<Point>,
    points: impl Iterator<Item = Point>,
    lattice: Lattice,
) -> Fallible {
    let first = out.len();
    for point in points {
        match out[first..] {
            [.., before, ref mut last] if lattice.goes_straight(before, *last, point) => {
                *last = point
            }
            _ => out.try_push(point)?,
        }
    }
    Ok(())
}
