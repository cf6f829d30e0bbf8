//! Each unit's way: the waypoints that it was given, and how far it has got.
//!
//! All waypoints lie in one array, in blocks of a few sizes. A freed block serves
//! the next way of its size, so a warm step allocates nothing. Where a block lies decides nothing.

use crate::model::geometry::{Point, Rect};
use crate::model::lattice::Lattice;
use crate::model::mover::Mover;
use crate::support::memory::{Fallible, Grow, OutOfMemory};
use crate::view::legs::{is_clear, run_cost};
use crate::view::overlay::Overlaid;
use crate::view::rules::StepRules;

/// So many legs share a bounding box. It is also the size of the smallest block.
const STRETCH: usize = 8;

/// A position, and the leg that arrives there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(Rust, packed(2))]
pub struct Waypoint {
    /// Its highest bit is that of the leg, which needs 17.
    x: u16,
    y: u16,
    leg: u16,
    /// What the leg weighed, or the link cost, when it was planned. For a draft, the most it may.
    pub price: u32,
}

impl Waypoint {
    pub const WALKED: u32 = 1 << 16;
    /// Nobody has yet looked whether the leg can be walked.
    pub const DRAFTED: u32 = Self::WALKED + 1;

    pub fn new(at: Point, leg: u32, price: u32) -> Self {
        Self { x: at.x as u16 | (leg >> 16 << 15) as u16, y: at.y as u16, leg: leg as u16, price }
    }

    /// A link's id, `WALKED` or `DRAFTED`.
    #[inline(always)]
    pub fn leg(&self) -> u32 {
        u32::from(self.x >> 15) << 16 | u32::from(self.leg)
    }

    #[inline(always)]
    pub fn at(&self) -> Point {
        Point::new((self.x & 0x7fff).into(), self.y.into())
    }

    #[inline(always)]
    pub fn link(&self) -> Option<u32> {
        (self.leg() < Self::WALKED).then_some(self.leg())
    }

    /// About what a search would charge from `here` on, of the leg that was planned from `start`.
    pub fn cost(&self, lattice: Lattice, mover: &Mover, start: Point, here: Point) -> u64 {
        if self.link().is_some() {
            return self.price.into();
        }
        let gap = if lattice.is_hex() {
            (lattice.steps(here, self.at()), 0)
        } else {
            here.gap(self.at())
        };
        let steps = lattice.steps(start, self.at()).max(1) as u64;
        StepRules::of(mover, lattice).distance(gap).saturating_mul(self.price.into()) / steps
    }

    /// What the leg from `from` costs now, if it is legal. One that `must_run` is made of steps.
    pub fn price_now(&self, ground: Overlaid, from: Point, must_run: bool) -> Option<u32> {
        let to = self.at();
        if let Some(id) = self.link() {
            return ground.link_cost(id, from, to).map(|cost| cost.min(u32::MAX.into()) as u32);
        }
        let is_legal = match must_run && from != to {
            true => run_cost(ground, from, to).is_some(),
            false => is_clear(ground, from, to),
        };
        is_legal.then(|| weight_along(ground, from, to))
    }
}

/// The weights of one position for each step of a line.
pub fn weight_along(ground: Overlaid, from: Point, to: Point) -> u32 {
    let (view, lattice) = (ground.view, ground.view.lattice);
    let steps = lattice.steps(from, to);
    if view.is_uniform() || steps == 0 {
        return steps as u32 * u32::from(view.lightest());
    }
    let (start, end) = (lattice.axial(from), lattice.axial(to));
    let (dx, dy) = (((end.x - start.x) << 16) / steps, ((end.y - start.y) << 16) / steps);
    let at = |n: i32| start.advanced(((dx * n + 0x8000) >> 16, (dy * n + 0x8000) >> 16), 1);
    (1..=steps).map(|n| u32::from(view.weight(lattice.cell(at(n))))).sum()
}

/// What lies at the end of a way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    /// The way was planned for an earlier order, or there is none.
    #[default]
    Outdated,
    /// The last leg is a draft, whose end is yet to be chosen.
    Open,
    Goal,
    /// The nearest that the unit can get.
    Short,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Outdated, Self::Open, Self::Goal, Self::Short];
}

/// The least and the greatest x and y of some waypoints.
#[derive(Clone, Copy, Default)]
pub struct Extent([u16; 4]);

impl Extent {
    fn of(points: &[Waypoint]) -> Self {
        Self(points.iter().fold([u16::MAX, u16::MAX, 0, 0], |[x, y, right, bottom], it| {
            let own_x = it.at().x as u16;
            [x.min(own_x), y.min(it.y), right.max(own_x), bottom.max(it.y)]
        }))
    }

    #[inline(always)]
    pub fn rect(self) -> Rect {
        let [x, y, right, bottom] = self.0.map(i32::from);
        Rect::new(x, y, right - x + 1, bottom - y + 1)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Way {
    first: u32,
    pub len: u32,
    /// The waypoint that the unit heads for; `len` once it has reached the last.
    pub next: u32,
    /// The first waypoint whose leg is cut, dearer or a draft; else `len`.
    pub sound: u32,
    pub ending: Ending,
    pub extent: Extent,
    /// On cells: traffic has taken it up, as it does in the step that planned it.
    pub is_begun: bool,
}

#[derive(Default)]
pub struct Ways {
    points: Vec<Waypoint>,
    stretches: Vec<Extent>,
    /// For each size, one more than where a free block starts. Its first price names the next.
    free: Vec<u32>,
}

/// The size of the block for so many waypoints, and the number of that size. Four share a doubling.
fn block_for(len: u32) -> (usize, usize) {
    let stretches = (len as usize).div_ceil(STRETCH);
    let shift = stretches.ilog2().saturating_sub(2) as usize;
    let rounded = stretches.div_ceil(1 << shift);
    ((rounded << shift) * STRETCH, 4 * shift + rounded)
}

impl Ways {
    /// A way through these points, of which there is at least one, with all its legs sound.
    pub fn store(&mut self, points: &[Waypoint], ending: Ending) -> Fallible<Way> {
        if self.points.len() + 2 * points.len() >= 1 << 31 {
            return Err(OutOfMemory);
        }
        let len = points.len() as u32;
        let (size, class) = block_for(len);
        if self.free.len() <= class {
            self.free.try_hold(class + 1)?;
            self.free.resize(class + 1, 0);
        }
        let first = match self.free[class] as usize {
            0 => self.append_block(size)?,
            link => {
                self.free[class] = self.points[link - 1].price;
                link - 1
            }
        };
        self.points[first..][..points.len()].copy_from_slice(points);
        for start in (0..points.len()).step_by(STRETCH) {
            let stretch = &points[start.saturating_sub(1)..points.len().min(start + STRETCH)];
            self.stretches[(first + start) / STRETCH] = Extent::of(stretch);
        }
        let extent = Extent::of(points);
        Ok(Way {
            first: first as u32,
            len,
            next: 1.min(len - 1),
            sound: len,
            ending,
            extent,
            is_begun: false,
        })
    }

    fn append_block(&mut self, size: usize) -> Fallible<usize> {
        let first = self.points.len();
        if first + size > self.points.capacity() {
            // Doubling would leave megabytes unused.
            self.points.try_reserve_exact(size.max(first / 8).max(1024))?;
        }
        self.stretches.try_reserve(size / STRETCH)?;
        self.points.resize(first + size, Waypoint::default());
        self.stretches.resize((first + size) / STRETCH, Extent::default());
        Ok(first)
    }

    pub fn release(&mut self, way: Way) {
        if way.len > 0 {
            let next = std::mem::replace(&mut self.free[block_for(way.len).1], way.first + 1);
            self.points[way.first as usize].price = next;
        }
    }

    #[inline(always)]
    pub fn points(&self, way: &Way) -> &[Waypoint] {
        &self.points[way.first as usize..][..way.len as usize]
    }

    /// The waypoints of the sound legs ahead that may lie in an area for which `touches` holds.
    #[inline]
    pub fn legs_near(
        &self,
        way: &Way,
        touches: impl Fn(Rect) -> bool + Copy,
    ) -> impl Iterator<Item = usize> {
        let (points, first) = (self.points(way), way.first as usize / STRETCH);
        let (next, sound) = (way.next.max(1) as usize, way.sound as usize);
        (next / STRETCH..sound.div_ceil(STRETCH))
            .filter(move |stretch| touches(self.stretches[first + stretch].rect()))
            .flat_map(move |stretch| {
                next.max(stretch * STRETCH)..sound.min((stretch + 1) * STRETCH)
            })
            .filter(move |&n| touches(Extent::of(&points[n - 1..=n]).rect()))
    }
}
