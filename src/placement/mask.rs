//! Every legal site at once, by divide and conquer.
//!
//! All sites in a rectangle pass if the starts reach the goals even with all of them built on.
//! Otherwise the rectangle is halved, and what only the other half covers is opened again, in
//! sets that can be rolled back. So only sites near a route are ever looked at singly.

use super::sets::Sets;
use crate::model::direction::{Directions, bit, each};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::support::bits::Bits;
use crate::support::memory::Fallible;
use crate::view::overlay::Overlaid;

struct Survey<'a> {
    walkable: Overlaid<'a>,
    building: (i32, i32),
    /// The steps that count. As for regions, a new wall changes none between other positions.
    steps: Directions,
    /// The positions at either end of a link.
    linked: Bits,
    sets: Sets,
}

/// Sets the cell of `mask` for each site that passes. All starts have a path as things are.
pub fn mark_legal_sites(
    walkable: Overlaid,
    building: (i32, i32),
    starts: &[Point],
    goals: Goals,
    mask: &mut [u8],
) -> Fallible {
    let (layout, grid) = (walkable.view.ground.layout, walkable.view.bounds());
    let sites = Rect::new(0, 0, grid.width - building.0 + 1, grid.height - building.1 + 1);
    let view = walkable.view;
    let mut marks = Bits::new(layout.len())?;
    let mut sets = Sets::new(layout.len(), view.walkable_count())?;
    starts.iter().for_each(|&start| sets.make_start(layout.index(start)));
    goals.spans(grid).for_each(|(y, columns)| marks.fill(layout.span(y, columns), true));
    marks.ones(layout.len()).for_each(|index| sets.make_end(index));
    marks.fill(0..layout.len(), false);
    for end in view.links.all().iter().flat_map(|link| [link.from, link.to]) {
        marks.set(layout.index(end));
    }
    let steps = if view.rules.joins_corners() { 0xff } else { 0x0f };

    mask.fill(0);
    if sites.is_empty() {
        return Ok(());
    }
    Survey { walkable, building, steps, linked: marks, sets }.decide(sites, mask)
}

impl Survey<'_> {
    /// The positions that a building on any of `sites` would take.
    fn taken_by(&self, sites: Rect) -> Rect {
        let width = sites.width + self.building.0 - 1;
        let height = sites.height + self.building.1 - 1;
        self.walkable.view.positions_on(Rect { width, height, ..sites })
    }

    /// Everything is open but what `sites` would take. The depth is at most 28.
    fn decide(&mut self, sites: Rect, mask: &mut [u8]) -> Fallible {
        if self.sets.cut_off == 0 {
            let rows = mask.chunks_mut(self.walkable.view.bounds().width as usize);
            for row in rows.skip(sites.y as usize).take(sites.height as usize) {
                row[sites.x as usize..sites.right() as usize].fill(1);
            }
            return Ok(());
        }
        if sites.area() == 1 {
            return Ok(());
        }
        let flip = |area: Rect| if sites.width >= sites.height { area } else { area.transposed() };
        let (wide, whole) = (flip(sites), flip(self.taken_by(sites)));
        let middle = wide.x + wide.width / 2;
        for (columns, is_first) in [(wide.x..middle, true), (middle..wide.right(), false)] {
            let half = flip(Rect::spanning(columns, wide.rows()));
            let kept = flip(self.taken_by(half));
            let freed = if is_first { kept.right()..whole.right() } else { whole.x..kept.x };
            let freed = flip(Rect::spanning(freed, whole.rows()));

            let mark = self.sets.mark();
            for y in freed.rows() {
                // Once all starts are served, opening more would change nothing.
                if self.sets.cut_off > 0 {
                    freed.columns().try_for_each(|x| self.open(Point::new(x, y)))?;
                }
            }
            self.decide(half, mask)?;
            self.sets.roll_back(mark);
            self.walkable.view.ground.layout.spans(freed).for_each(|span| self.sets.close(span));
        }
        Ok(())
    }

    #[inline]
    fn open(&mut self, position: Point) -> Fallible {
        if !self.walkable.is_walkable(position) {
            return Ok(());
        }
        let (view, layout) = (self.walkable.view, &self.walkable.view.ground.layout);
        let index = layout.index(position);
        self.sets.open(index);
        let out = view.exits_at(index) & self.steps;
        let back = if view.has_bars() { view.entries(position) & self.steps } else { out };
        let mut root = index;
        for step in each(out & back) {
            if let Some(other) = self.sets.root(layout.neighbour(index, step)) {
                root = self.sets.join(root, other)?;
            }
        }
        for step in each(out ^ back) {
            let other = layout.neighbour(index, step);
            let (from, to) = if out & bit(step) != 0 { (index, other) } else { (other, index) };
            self.connect(from, to, false)?;
        }
        if self.linked.get(index) { self.open_links(position) } else { Ok(()) }
    }

    fn open_links(&mut self, position: Point) -> Fallible {
        let (links, layout) = (&self.walkable.view.links, self.walkable.view.ground.layout);
        for link in links.leaving(position.into()).chain(links.arriving(position.into())) {
            // Looking for a pair's other half saves work only, so it stops early at a hub.
            let is_paired = links.leaving(link.to.into()).take(8).any(|back| back.to == link.from);
            self.connect(layout.index(link.from), layout.index(link.to), is_paired)?;
        }
        Ok(())
    }

    fn connect(&mut self, from: usize, to: usize, is_two_way: bool) -> Fallible {
        match (self.sets.root(from), self.sets.root(to)) {
            (Some(from), Some(to)) if is_two_way => self.sets.join(from, to).map(drop),
            (Some(from), Some(to)) => self.sets.lead(from, to),
            _ => Ok(()),
        }
    }
}
