//! Tiles that keep a page of all their costs.

use super::graph::NONE;
use super::{Aids, TileSearch};
use crate::index::work::lockstep::WORK_PER_TILE;
use crate::lanes::Cost;
use crate::model::direction::{NORTH, SOUTH};
use crate::model::geometry::Point;
use crate::search::frontier::{Course, Frontier};
use crate::search::turns::Cheapest;
use crate::support::memory::Fallible;
use crate::tile::{Border, Flow, Page, SIDE, Supports, Tile};
use crate::view::links::Link;

impl<C: Cost> TileSearch<C> {
    /// Readies a node for its first expansion.
    #[inline(never)]
    pub(super) fn open(&mut self, number: usize, course: &Course, aids: Aids) -> Fallible {
        let node = &self.graph.nodes[number];
        if let Some(landmarks) = aids.landmarks {
            (0..4)
                .filter(|&side| node.lines[side] == NONE)
                .for_each(|side| landmarks.prefetch(node.tile, side));
        }
        if needs_page(node.tile, course, aids) {
            self.graph.page(number)?;
        }
        self.graph.connect(number)
    }

    /// Offers a cost to a position away from any border: the start, or the end of a link.
    #[inline(never)]
    pub(super) fn seed(
        &mut self,
        tile: Tile,
        position: Point,
        g: u64,
        f: u64,
        frontier: &mut Frontier,
    ) -> Fallible {
        let number = self.graph.node(tile)?;
        if self.graph.page(number)?.lower(tile.place(position), C::saturating(g)) {
            self.graph.queue(number, f, frontier)?;
        }
        Ok(())
    }

    /// Has `costs` hold a tile's forward steps under the overlay.
    #[inline(never)]
    pub(super) fn load(&mut self, tile: Tile, course: &Course) {
        if self.loaded.replace(tile) != Some(tile) {
            let mut zones = None;
            let steps = course.steps(tile, &mut zones);
            self.costs.load(&course.ground.view.rules, &steps, zones.as_ref(), Flow::Forward);
        }
    }

    /// Carries the costs on some sides of an opened node into its page. Returns its border.
    #[inline(never)]
    fn sweep_page(&mut self, number: usize, sides: u64, course: &Course) -> Fallible<Border<C>> {
        self.load(self.graph.nodes[number].tile, course);
        self.graph.page(number)?;
        let node = &self.graph.nodes[number];
        let page = &mut self.graph.pages[node.page as usize];
        let has = |side: usize| (sides >> (side * SIDE)) as u16 != 0;
        for side in (0..4).filter(|&side| has(side)) {
            page.lower_side(side, &self.graph.lines[node.lines[side] as usize].g);
        }
        Ok(self.costs.sweep_to_border(page, has(SOUTH) && !has(NORTH)))
    }

    /// After a search: the number of the page of a tile that it expanded, which is made if need be.
    #[inline]
    pub(super) fn settled_page(&mut self, tile: Tile, course: &Course) -> Fallible<Option<usize>> {
        let Some(number) = self.graph.find(tile).filter(|&it| self.graph.nodes[it].is_opened)
        else {
            return Ok(None);
        };
        if self.graph.nodes[number].page == NONE {
            self.sweep_page(number, u64::MAX, course)?;
        }
        Ok(Some(self.graph.nodes[number].page as usize))
    }

    /// Sweeps a node's page, offers its ends and follows its links. Returns its border.
    #[inline(never)]
    pub(super) fn expand_page(
        &mut self,
        number: usize,
        seeds: u64,
        course: &Course,
        aids: Aids,
        frontier: &mut Frontier,
    ) -> Fallible<Border<C>> {
        let border = self.sweep_page(number, seeds, course)?;
        let (tile, page) = (self.graph.nodes[number].tile, self.graph.nodes[number].page as usize);
        offer_ends(&self.graph.pages[page], tile, course, aids, frontier);
        for link in course.ground.view.links.leaving(tile.area()) {
            let from = self.graph.pages[page].get(tile.place(link.from));
            let Some(cost) = course.cost_of(link).filter(|_| from < C::INFINITY) else { continue };
            let g = from.widened() + cost;
            let f = g + course.heuristic.at(link.to);
            frontier.work += 1;
            if f <= frontier.bound {
                self.seed(self.graph.tiling.holder(link.to), link.to, g, f, frontier)?;
            }
        }
        Ok(border)
    }
}

#[inline(never)]
fn needs_page(tile: Tile, course: &Course, aids: Aids) -> bool {
    let (area, ground) = (tile.area(), course.ground);
    aids.goals.any(area, |_| true) || ground.overlay.touches(area) || ground.view.links.touch(area)
}

fn offer_ends<C: Cost>(
    page: &Page<C>,
    tile: Tile,
    course: &Course,
    aids: Aids,
    frontier: &mut Frontier,
) {
    let (ground, area) = (course.ground, tile.area().intersect(course.ground.view.bounds()));
    aids.goals.visit(area, |number| {
        let goal = course.goals.get(number);
        // Long lines share shadows, which are cast all the way from the goal.
        let (dx, dy) = if goal.needs_line() { goal.core.gap(area) } else { (0, 0) };
        frontier.work += 1 + (dx + dy) as u64;
        for (y, columns) in goal.spans(area) {
            for position in columns.map(|x| Point::new(x, y)) {
                let g = page.get(tile.place(position));
                if g < C::INFINITY
                    && g.widened() + (goal.cost - frontier.base) <= frontier.bound
                    && ground.may_end(position)
                    && ground.has_line(&goal, position, &mut frontier.work)
                {
                    frontier.offer(course, position, g.widened(), goal.cost);
                }
            }
        }
    });
}

impl<C: Cost> Cheapest for TileSearch<C> {
    fn supports(
        &mut self,
        tile: Tile,
        course: &Course,
        work: &mut u64,
    ) -> Fallible<Option<Supports>> {
        let Some(page) = self.settled_page(tile, course)? else { return Ok(None) };
        *work += WORK_PER_TILE;
        self.load(tile, course);
        Ok(Some(self.costs.supports(&self.graph.pages[page])))
    }

    fn fits(&mut self, link: &Link, course: &Course) -> Fallible<bool> {
        let holder = self.graph.tiling.holder(link.to);
        let page = self.settled_page(holder, course)?;
        let g = page.map(|page| self.graph.pages[page].get(holder.place(link.to)));
        Ok(g.is_some_and(|g| self.before_link(link, g, course).is_some()))
    }
}
