//! Shadow casting that agrees exactly with the line between two centres, on squares and hexes.
//!
//! The plane round the source is cut into a *wedge* for each side. A wedge has two axes, which are
//! headings of the lattice, and a cell so many steps along each lies on the *level* of their sum.
//! Each crossing that a ray of the wedge can make leads to a higher level, so levels are taken in
//! order, and the cells of one never shade each other.
//!
//! ```text
//! squares    0 1 2 3 -> first         hexes        1   3         The wedge of squares lies between
//!            1 2 3                               0   2   4       its axes. That of hexes is the
//!            2 3                                   1   3         middle half of their angle.
//!     second v
//! ```
//!
//! A ray's *slope* is the second axis's share of the level. Light is a list of *beams*: open
//! ranges of slopes. A line that is moved aside by a hair has a slope just off that of the centre,
//! so a cell is seen if its centre lies in a beam, or on the edge of one.

use super::screen::Screen;
use crate::model::geometry::Point;
use crate::model::lattice::{Heading, Lattice};
use crate::support::memory::{Fallible, Grow};
use std::ops::Range;

/// A fraction. Only the corners of the source's own cell have a denominator of 0.
#[derive(Clone, Copy)]
pub struct Slope {
    pub share: i32,
    pub level: i32,
}

impl Slope {
    #[inline(always)]
    pub fn is_below(self, other: Self) -> bool {
        i64::from(self.share) * i64::from(other.level)
            < i64::from(other.share) * i64::from(self.level)
    }
}

#[derive(Clone, Copy)]
pub struct Beam {
    pub low: Slope,
    pub high: Slope,
}

impl Beam {
    #[inline(always)]
    pub fn touches(self, slope: Slope) -> bool {
        !slope.is_below(self.low) & !self.high.is_below(slope)
    }

    /// The shares of the cells of a level that the beam passes through.
    #[inline(always)]
    fn shares(self, level: i32, scale: i32) -> Range<i32> {
        // A cell spreads 1 / scale to either side of its share.
        let times = |slope: Slope| i64::from(slope.share) * i64::from(scale * level);
        let (low, high) = (i64::from(self.low.level), i64::from(self.high.level));
        let scale = i64::from(scale);
        let first = (times(self.low) + (scale - 1) * low) / (scale * low);
        let end = (times(self.high) + (scale + 1) * high - 1) / (scale * high);
        first as i32..end as i32
    }
}

#[derive(Clone, Copy)]
pub struct Wedge {
    lattice: Lattice,
    /// In axial coordinates.
    source: Point,
    /// The side along which the first axis leads.
    number: usize,
    first: Heading,
    second: Heading,
}

impl Wedge {
    #[inline(always)]
    pub fn all(lattice: Lattice, source: Point) -> impl Iterator<Item = Self> {
        let (sides, source) = (lattice.sides(), lattice.axial(source));
        (0..sides.len()).map(move |number| {
            let second = sides[(number + sides.len() / 2 - 1) % sides.len()];
            Self { lattice, source, number, first: sides[number], second }
        })
    }

    /// The wedge's slopes, cut into equal parts: the one of this number.
    pub fn part(&self, number: i32, parts: i32) -> Beam {
        let (skipped, level) = if self.lattice.is_hex() { (parts, 3 * parts) } else { (0, parts) };
        let edge = |number| Slope { share: skipped + number, level };
        Beam { low: edge(number), high: edge(number + 1) }
    }

    /// The parts that touch a slope of the wedge: one, or the two that meet there.
    pub fn parts_at(&self, Slope { share, level }: Slope, parts: i32) -> Range<i32> {
        let from_edge = parts * if self.lattice.is_hex() { 3 * share - level } else { share };
        (from_edge - 1).max(0) / level..parts.min(from_edge / level + 1)
    }

    /// That of a cell's centre, with the cell's level, if it lies in the wedge or on its edge.
    #[inline]
    pub fn slope_of(&self, cell: Point) -> Option<Slope> {
        let cell = self.lattice.axial(cell);
        let (dx, dy) = (cell.x - self.source.x, cell.y - self.source.y);
        // The cross product of the axes is 1.
        let share = self.first.0 * dy - self.first.1 * dx;
        let slope = Slope { share, level: share + dx * self.second.1 - dy * self.second.0 };
        (slope.level > 0 && self.part(0, 1).touches(slope)).then_some(slope)
    }

    pub fn number(&self) -> usize {
        self.number
    }

    #[inline(always)]
    fn cell(&self, level: i32, share: i32) -> Point {
        let axial = self.source.advanced(self.first, level - share).advanced(self.second, share);
        self.lattice.cell(axial)
    }

    /// The slopes between which a ray enters a cell by each side that faces the source, the lowest
    /// first. With each, the side by which it leaves the cell before.
    fn entries(&self, level: i32, share: i32) -> impl Iterator<Item = (Beam, usize)> {
        // What each corner adds to the centre's share and level, at the lattice's scale.
        let corners: &[(i32, i32)] = match self.lattice.is_hex() {
            true => &[(-1, 0), (-2, -3), (-1, -3), (1, 0)],
            false => &[(-1, 0), (-1, -2), (1, 0)],
        };
        let (scale, sides) = (self.scale(), self.lattice.sides().len());
        let slope = move |(more_share, more_level)| Slope {
            share: scale * share + more_share,
            level: scale * level + more_level,
        };
        let last_side = self.number + sides / 2 - 1;
        corners.windows(2).enumerate().map(move |(n, ends)| {
            (Beam { low: slope(ends[0]), high: slope(ends[1]) }, (last_side - n) % sides)
        })
    }

    /// At this scale, corners have whole coordinates.
    #[inline(always)]
    fn scale(&self) -> i32 {
        self.lattice.sides().len() as i32 / 2
    }
}

/// Is told what a cast finds.
pub trait Watcher {
    /// Whether to go on to this cell of the grid. What is left out must not hide what is not.
    fn wants(&self, cell: Point) -> bool;

    /// The cell's centre is seen. On the edge between two beams or wedges, this comes twice.
    fn sees(&mut self, cell: Point) -> Fallible;

    /// Along this beam, centres are seen up to this level and no further.
    fn ends(&mut self, beam: Beam, level: i32) -> Fallible;
}

/// Working memory.
#[derive(Default)]
pub struct Caster {
    light: Vec<Beam>,
    passed: Vec<Beam>,
}

impl Caster {
    /// Follows a beam up to the `last` level. It takes time by the cells that are lit.
    #[inline(always)]
    pub fn cast(
        &mut self,
        screen: &Screen,
        wedge: Wedge,
        beam: Beam,
        last: i32,
        watcher: &mut impl Watcher,
    ) -> Fallible {
        self.light.clear();
        self.light.try_push(beam)?;
        for level in 1..=last {
            if screen.has_sides() {
                self.pass_sides(screen, wedge, level, watcher)?;
            }
            // With the lattice a constant, squares get a loop without conversions.
            match wedge.lattice {
                Lattice(None) => {
                    let wedge = Wedge { lattice: Lattice(None), ..wedge };
                    self.pass_cells(screen, wedge, level, watcher)?
                }
                _ => self.pass_cells(screen, wedge, level, watcher)?,
            }
            if self.light.is_empty() {
                break;
            }
        }
        self.light.iter().try_for_each(|&beam| watcher.ends(beam, last))
    }

    /// The two lists take turns, so each grows with the other: a warm cast then allocates nothing.
    #[inline(always)]
    fn go_on(&mut self) -> Fallible {
        std::mem::swap(&mut self.light, &mut self.passed);
        if self.passed.capacity() < self.light.capacity() {
            self.passed.try_hold(self.light.capacity())?;
        }
        Ok(())
    }

    fn pass_sides(
        &mut self,
        screen: &Screen,
        wedge: Wedge,
        level: i32,
        watcher: &mut impl Watcher,
    ) -> Fallible {
        let (lattice, grid) = (wedge.lattice, screen.cells.bounds);
        self.passed.clear();
        for &beam in &self.light {
            let mut rest = beam;
            for share in beam.shares(level, wedge.scale()) {
                let far = wedge.cell(level, share);
                for (shadow, side) in wedge.entries(level, share) {
                    let near = lattice.advanced(far, lattice.sides()[side], -1);
                    if grid.contains(near)
                        && grid.contains(far)
                        && screen.stops_between(near, side, far)
                        && let Some(dark) = shade(&mut rest, shadow, &mut self.passed)?
                    {
                        watcher.ends(dark, level - 1)?;
                    }
                }
            }
            keep(rest, &mut self.passed)?;
        }
        self.go_on()
    }

    #[inline(always)]
    fn pass_cells(
        &mut self,
        screen: &Screen,
        wedge: Wedge,
        level: i32,
        watcher: &mut impl Watcher,
    ) -> Fallible {
        let (scale, grid) = (wedge.scale(), screen.cells.bounds);
        self.passed.clear();
        for &beam in &self.light {
            let mut rest = beam;
            for share in beam.shares(level, scale) {
                let cell = wedge.cell(level, share);
                if grid.contains(cell) && watcher.wants(cell) {
                    if beam.touches(Slope { share, level }) {
                        watcher.sees(cell)?;
                    }
                    if !screen.stops_in(cell) {
                        continue;
                    }
                }
                let edge = |more| Slope { share: scale * share + more, level: scale * level };
                let shadow = Beam { low: edge(-1), high: edge(1) };
                if let Some(dark) = shade(&mut rest, shadow, &mut self.passed)? {
                    watcher.ends(dark, level)?;
                }
            }
            keep(rest, &mut self.passed)?;
        }
        self.go_on()
    }
}

/// Passes on what lies below `shadow`, leaves what lies above it, and gives what it covers.
#[inline(always)]
fn shade(rest: &mut Beam, shadow: Beam, passed: &mut Vec<Beam>) -> Fallible<Option<Beam>> {
    let low = if rest.low.is_below(shadow.low) { shadow.low } else { rest.low };
    let high = if shadow.high.is_below(rest.high) { shadow.high } else { rest.high };
    if !low.is_below(high) {
        return Ok(None);
    }
    keep(Beam { low: rest.low, high: low }, passed)?;
    rest.low = high;
    Ok(Some(Beam { low, high }))
}

#[inline(always)]
fn keep(beam: Beam, passed: &mut Vec<Beam>) -> Fallible {
    if beam.low.is_below(beam.high) { passed.try_push(beam) } else { Ok(()) }
}
