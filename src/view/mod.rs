//! One mover's view of the grid: for each position, its weight and the steps that leave it.
//!
//! Sizes, terrain tables, corner rules, hexes, sides and links are all settled here, so the
//! algorithms above cannot disagree about what is legal.

mod aim;
pub mod bars;
mod census;
mod footprint;
pub mod ground;
mod irregular;
pub mod legs;
pub mod links;
pub mod overlay;
pub mod pruning;
pub mod rules;
pub mod sight;

use crate::model::cells::Cells;
use crate::model::direction::{Direction, Directions, HEADINGS, bit, opposite};
use crate::model::geometry::{Point, Rect};
use crate::model::lattice::Lattice;
use crate::model::log::{Log, Revision};
use crate::model::mover::Mover;
use crate::support::memory::{Fallible, copied, zeroed};
use bars::{BarPlane, Bars};
use census::Census;
use footprint::Footprint;
use ground::Ground;
use links::{Link, Links, Shortcuts};
use rules::StepRules;
use std::ops::Range;

pub struct View {
    pub rules: StepRules,
    pub lattice: Lattice,
    pub ground: Ground,
    pub links: Links,
    pub shortcuts: Shortcuts,
    /// The positions whose weight, bars or links changed. Exits change up to one further out.
    pub log: Log,
    exits: Vec<Directions>,
    bars: BarPlane,
    census: Census,
    /// On hexes, the directions in which there is a neighbour, by the parity of y and of x.
    neighbours: [[Directions; 2]; 2],
    size: i32,
    footprint: Footprint,
}

impl View {
    /// A view in which nothing is walkable until `follow`.
    pub fn blank(cells: &Cells, mover: &Mover) -> Fallible<Self> {
        let ground = Ground::new(cells.bounds)?;
        let lattice = cells.lattice;
        Ok(Self {
            rules: StepRules::of(mover, lattice),
            lattice,
            links: Links::default(),
            shortcuts: Shortcuts::default(),
            log: Log::new(cells.bounds)?,
            exits: zeroed(ground.layout.len())?,
            bars: BarPlane::default(),
            census: Census::of_walls(cells.bounds.area()),
            neighbours: [0, 1].map(|y| [0, 1].map(|x| lattice.neighbours(Point::new(x, y)))),
            size: mover.size as i32,
            footprint: Footprint::default(),
            ground,
        })
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        Ok(Self {
            ground: self.ground.try_clone()?,
            links: self.links.try_clone()?,
            shortcuts: Shortcuts::of(self)?,
            log: self.log.continued()?,
            exits: copied(&self.exits)?,
            bars: self.bars.try_clone()?,
            census: self.census.clone(),
            footprint: Footprint::default(),
            ..*self
        })
    }

    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        self.ground.layout.area
    }

    #[inline(always)]
    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn walkable_count(&self) -> usize {
        self.bounds().area() - self.census.walls()
    }

    /// The least weight of a walkable position.
    #[inline(always)]
    pub fn lightest(&self) -> u8 {
        self.census.lightest
    }

    pub fn heaviest(&self) -> u8 {
        self.census.heaviest
    }

    /// Whether all walkable positions weigh the same.
    #[inline(always)]
    pub fn is_uniform(&self) -> bool {
        self.lightest() == self.heaviest()
    }

    /// Whether a side bars any step.
    #[inline(always)]
    pub fn has_bars(&self) -> bool {
        self.bars.count > 0
    }

    /// Whether every step between walkable positions is legal both ways, at one cost.
    #[inline]
    pub fn is_symmetric(&self) -> bool {
        self.is_uniform() && !self.has_bars() && self.links.is_empty()
    }

    /// What walking between two positions would cost if all ground were the lightest, and open.
    #[inline(always)]
    pub fn least_cost(&self, from: Point, to: Point) -> u64 {
        let gap =
            if self.lattice.is_hex() { (self.lattice.steps(from, to), 0) } else { from.gap(to) };
        self.rules.distance(gap) * u64::from(self.lightest())
    }

    /// Whether a link may beat every walk.
    #[inline]
    pub fn is_shortcut(&self, link: &Link) -> bool {
        u64::from(link.cost) < self.least_cost(link.from, link.to)
    }

    /// The positions that the cells of `area` bear on.
    #[inline]
    pub fn positions_on(&self, area: Rect) -> Rect {
        area.touched_by(self.size).intersect(self.bounds())
    }

    /// 0 where the position, which may be one off the grid, is not walkable.
    #[inline(always)]
    pub fn weight(&self, position: Point) -> u8 {
        self.ground.weight_at(position)
    }

    /// The legal steps from a position. Each leads to a walkable one, but a wall has exits too:
    /// that is all there is to a start that is not walkable.
    #[inline(always)]
    pub fn exits(&self, position: Point) -> Directions {
        self.exits[self.ground.layout.index(position)]
    }

    /// The same by the position's index in the ground's layout.
    #[inline(always)]
    pub fn exits_at(&self, index: usize) -> Directions {
        self.exits[index]
    }

    /// The same for every position from this index on.
    #[inline(always)]
    pub fn exits_from(&self, index: usize) -> &[Directions] {
        &self.exits[index..]
    }

    /// The directions of the neighbours, walls too, from which a legal step leads here.
    pub fn entries(&self, position: Point) -> Directions {
        let comes_back = |&to: &Direction| {
            self.exits(position.advanced(HEADINGS[to], 1)) & bit(opposite(to)) != 0
        };
        (0..8).filter(comes_back).fold(0, |set, to| set | bit(to))
    }

    /// The legal steps from a position, were these neighbours not walkable.
    #[inline]
    pub fn exits_without(&self, position: Point, covered: Directions) -> Directions {
        let index = self.ground.layout.index(position);
        self.exits[index]
            & self.rules.exits(self.ground.around[index] & !covered, self.bars.get(index))
    }

    /// Whether a side bars the crossing to this neighbour. To a large mover none does.
    #[inline]
    pub fn is_barred(&self, position: Point, direction: Direction) -> bool {
        self.bars.get(self.ground.layout.index(position)).crossings & bit(direction) != 0
    }

    /// The weights and the exits of part of a row.
    #[inline(always)]
    pub fn row(&self, y: i32, columns: Range<i32>) -> (&[u8], &[Directions]) {
        let span = self.ground.layout.span(y, columns);
        (&self.ground.weight[span.clone()], &self.exits[span])
    }

    /// Catches up with the cells for the mover in `slot`. If this fails, the view is of no use.
    pub fn follow(
        &mut self,
        cells: &Cells,
        mover: &Mover,
        slot: u32,
        seen: Option<Revision>,
    ) -> Fallible {
        let before_links = self.log.revision();
        self.links.follow(cells, slot, seen, &mut self.log)?;
        let (is_relinked, lightest) = (self.log.revision() != before_links, self.lightest());
        if is_relinked {
            // Lent out, since the loop changes the rest of the view.
            let log = std::mem::take(&mut self.log);
            log.since(Some(before_links)).for_each(|ends| self.relink(ends));
            self.log = log;
        }
        for area in cells.log.since(seen) {
            let changed = self.reweigh(cells, mover, area)?;
            let barred = match self.size {
                1 => self.bars.refresh(cells, self.ground.layout, area)?,
                _ => Rect::default(),
            };
            let changed = changed.union(barred);
            if !changed.is_empty() {
                self.log.note(changed);
                self.relink(changed);
            }
        }
        self.census.settle();
        if is_relinked || self.lightest() != lightest {
            self.shortcuts = Shortcuts::of(self)?;
        }

        Ok(())
    }

    /// Returns the positions whose weight changed.
    fn reweigh(&mut self, cells: &Cells, mover: &Mover, area: Rect) -> Fallible<Rect> {
        let mut changed = Rect::default();
        self.footprint.weigh(cells, mover, area, |first, new| {
            let old = &mut self.ground.weight[self.ground.layout.index(first)..][..new.len()];
            let differs = |&x: &usize| old[x] != new[x];
            if let Some(left) = (0..new.len()).find(differs) {
                let end = (left..new.len()).rfind(differs).unwrap_or(left) + 1;
                self.census.replace(&old[left..end], &new[left..end]);
                old.copy_from_slice(new);
                let row = Rect::new(first.x + left as i32, first.y, (end - left) as i32, 1);
                changed = changed.union(row);
            }
        })?;
        Ok(changed)
    }

    fn relink(&mut self, changed: Rect) {
        self.ground.relink(changed);
        self.find_exits(self.ground.layout.near(changed));
        self.mark_irregular(changed);
    }

    fn find_exits(&mut self, area: Rect) {
        let rules = self.rules;
        for (y, span) in area.rows().zip(self.ground.layout.spans(area)) {
            let row = self.exits[span.clone()].iter_mut().zip(&self.ground.around[span.clone()]);
            if !(self.lattice.is_hex() || self.bars.count > 0) {
                row.for_each(|(exits, &around)| *exits = rules.exits(around, Bars::default()));
                continue;
            }
            for ((exits, &around), (x, index)) in row.zip(area.columns().zip(span)) {
                let neighbours = self.neighbours[y as usize % 2][x as usize % 2];
                *exits = rules.exits(around & neighbours, self.bars.get(index));
            }
        }
    }
}
