//! A square of positions, its parts, and the gates that lead out of those.

use super::forest::unite;
use super::window::{BOTH, IN, INNER, OUT, SIDE, Ways, Window, ahead};
use crate::model::direction::{Direction, HEADINGS, NORTH, WEST};
use crate::model::geometry::Point;
use crate::support::bits::ones;
use crate::support::memory::{Fallible, Grow, copied};

/// A step or a link between one of a sector's parts and a position in some other part.
///
/// It names that position and not its part, so it stays true when the far sector is labelled again.
/// It leads nowhere while the position is not walkable. Otherwise the far part has a gate back,
/// with the ways exchanged.
#[derive(Clone, Copy)]
pub struct Gate {
    part: u16,
    pub ways: Ways,
    pub far: Point,
}

/// A *part* is a component of the sector's positions under the steps that can be taken both ways,
/// so all of its positions reach one another. After a change to `window`, call `label`.
#[derive(Default)]
pub struct Sector {
    pub window: Window,
    /// In each row, where a span of positions that are joined both ways starts.
    span_starts: [u32; SIDE],
    /// How many spans come before each row.
    spans_before: [u16; SIDE],
    /// The part of each span.
    parts: Vec<u32>,
    /// By part.
    gates: Vec<Gate>,
    /// The label of each part's region. `label` makes the places, and leaves them to be filled.
    pub regions: Vec<u32>,
}

impl Sector {
    pub fn try_clone(&self) -> Fallible<Self> {
        let mut window = Window::default();
        window.copy_from(&self.window)?;
        let (parts, gates) = (copied(&self.parts)?, copied(&self.gates)?);
        Ok(Self { window, parts, gates, regions: copied(&self.regions)?, ..*self })
    }

    pub fn part_count(&self) -> usize {
        self.regions.len()
    }

    /// The walkable positions of a row.
    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        (self.window.open[y + 1] >> 1) as u32
    }

    #[inline]
    pub fn part(&self, x: usize, y: usize) -> Option<u32> {
        (self.row(y) >> x & 1 != 0).then(|| self.parts[self.span(x, y)])
    }

    #[inline(always)]
    fn span(&self, x: usize, y: usize) -> usize {
        let starts_so_far = (self.span_starts[y] << (SIDE - 1 - x)).count_ones();
        usize::from(self.spans_before[y]) + starts_so_far as usize - 1
    }

    /// The positions of a row whose parts pass `test`.
    #[inline]
    pub fn row_where(&self, y: usize, mut test: impl FnMut(u32) -> bool) -> u32 {
        let parts = &self.parts[self.spans_before[y].into()..];
        let spans = ones(self.span_starts[y]).zip(parts);
        let passed = spans.fold(0, |bits, (x, &part)| match test(part) {
            true => bits | u32::MAX << x,
            false => bits & !(u32::MAX << x),
        });
        passed & self.row(y)
    }

    pub fn gates(&self, part: u32) -> &[Gate] {
        let before = |part| self.gates.partition_point(|gate| u32::from(gate.part) < part);
        &self.gates[before(part)..before(part + 1)]
    }

    pub fn one_way_gates(&self) -> usize {
        self.gates.iter().filter(|gate| gate.ways != BOTH).count()
    }

    pub fn label(&mut self) -> Fallible {
        self.find_parts()?;
        self.gates.clear();
        (0..self.window.directions).try_for_each(|to| self.find_gates(to))?;
        for number in 0..self.window.links.len() {
            let end = self.window.links[number];
            self.add_gate(end.near, end.far, end.ways)?;
        }
        self.gates.sort_unstable_by_key(|gate| (gate.part, gate.far.y, gate.far.x, gate.ways));
        Ok(())
    }

    /// The positions of a window's row that are in one span with the position before.
    #[inline(always)]
    fn continued(&self, row: usize) -> u64 {
        self.window.two_way(WEST, row) & INNER & INNER << 1
    }

    /// Span-based two-pass labelling (He, Chao and Suzuki, 2008). Parts are numbered in the order
    /// of their first positions, so the numbers depend on the window alone.
    fn find_parts(&mut self) -> Fallible {
        let mut count = 0;
        for y in 0..SIDE {
            self.span_starts[y] = self.row(y) & !(self.continued(y + 1) >> 1) as u32;
            self.spans_before[y] = count as u16;
            count += self.span_starts[y].count_ones();
        }
        self.parts.try_assign(0..count)?;
        for to in (0..self.window.directions).filter(|&to| HEADINGS[to].1 < 0) {
            let dx = HEADINGS[to].0;
            for y in 1..SIDE {
                let steps = self.window.two_way(to, y + 1) & INNER & ahead(INNER, dx);
                let repeats = steps << 1 & self.continued(y + 1) & ahead(self.continued(y), dx);
                for x in ones(((steps & !repeats) >> 1) as u32) {
                    let spans =
                        [self.span(x, y), self.span(x.wrapping_add_signed(dx as isize), y - 1)];
                    unite(&mut self.parts, spans[0] as u32, spans[1] as u32);
                }
            }
        }
        // A parent comes before its child, so it has been given its part by then.
        let mut part_count = 0;
        for span in 0..self.parts.len() {
            let parent = self.parts[span] as usize;
            self.parts[span] = if parent == span { part_count } else { self.parts[parent] };
            part_count += u32::from(parent == span);
        }
        self.regions.try_assign((0..part_count).map(|_| 0))
    }

    /// Takes each step that leaves the sector or goes one way only. But of two-way steps side by
    /// side, whose ends are joined within their sectors, the first stands for all.
    fn find_gates(&mut self, to: Direction) -> Fallible {
        let ((dx, dy), mut above) = (HEADINGS[to], 0);
        for row in 1..=SIDE {
            let (window, next) = (&self.window, row.wrapping_add_signed(dy as isize));
            let (out, back) = (window.steps(to, row), window.returns(to, row));
            let is_on_edge = !(1..=SIDE).contains(&next);
            let crossing = out & back & if is_on_edge { INNER } else { INNER & !ahead(INNER, dx) };
            let repeats = if is_on_edge {
                crossing << 1 & self.continued(row) & ahead(self.continued(next), dx)
            } else if above != 0 {
                above & window.two_way(NORTH, row) & ahead(window.two_way(NORTH, next), dx)
            } else {
                0
            };
            above = if is_on_edge { 0 } else { crossing };
            for x in ones(((crossing & !repeats | (out ^ back)) >> 1) as u32) {
                let near = self.window.origin.advanced((x as i32 + 1, row as i32), 1);
                let way = |steps: u64, way| if steps >> (x + 1) & 1 != 0 { way } else { 0 };
                self.add_gate(near, near.advanced((dx, dy), 1), way(out, OUT) | way(back, IN))?;
            }
        }
        Ok(())
    }

    fn add_gate(&mut self, near: Point, far: Point, ways: Ways) -> Fallible {
        let part_at = |position: Point| {
            let origin = self.window.origin;
            let [x, y] = [position.x - origin.x - 1, position.y - origin.y - 1].map(|n| n as usize);
            if x < SIDE && y < SIDE { self.part(x, y) } else { None }
        };
        match part_at(near).filter(|&part| Some(part) != part_at(far)) {
            Some(part) => self.gates.try_push(Gate { part: part as u16, ways, far }),
            None => Ok(()),
        }
    }
}
