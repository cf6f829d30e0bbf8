//! A* over tiles: Block A* (Yap and others, 2011), which needs no assumption about the map.
//!
//! Costs are kept on the tiles' borders only. A node is a tile, and its key is the least `f` among
//! its *dirty* ports: those that a neighbour has lowered since it last took them in. Expanding it
//! carries their costs across to its other ports, by its table or by a sweep, and what falls there
//! is dirty for the tile beyond. So whenever a port has less than its exact `g`'s due, some dirty
//! port before it on a cheapest path has a key no higher than that path's cost, and the search goes
//! on. A tile in which something happens away from the border (the start, a goal, a link, the
//! overlay) keeps a page of all its costs, and is always swept.

mod closest;
mod detail;
mod graph;
mod trace;

use super::frontier::{Course, Frontier};
use crate::index::landmarks::BorderBounds;
use crate::index::tables::MoverTables;
use crate::index::work::lockstep::WORK_PER_TILE;
use crate::lanes::{Cost, Kernel, Lanes, Row, load};
use crate::model::bins::Bins;
use crate::model::direction::{Direction, EAST, FIRST_DIAGONAL, HEADINGS, opposite};
use crate::support::memory::Fallible;
use crate::support::tally::{self, Work};
use crate::tile::{
    Border, Crossing, Fall, Flow, SIDE, StepCosts, Table, Tile, TileSteps, place_of,
};
use crate::view::View;
use closest::Survey;
use graph::{Graph, NONE, UNKNOWN};

/// All that a search reads beside its course.
#[derive(Clone, Copy)]
pub struct Aids<'a> {
    /// The goals' bounds.
    pub goals: &'a Bins,
    pub tables: Option<&'a MoverTables<'a>>,
    pub landmarks: Option<BorderBounds<'a>>,
}

pub struct TileSearch<C> {
    graph: Graph<C>,
    /// Working memory, and the tile whose forward costs under the overlay it holds.
    costs: StepCosts<C>,
    loaded: Option<Tile>,
    /// How many tables may be built. Each takes as long as some forty sweeps.
    pub builds_left: u64,
    survey: Survey,
}

impl<C: Cost> Default for TileSearch<C> {
    fn default() -> Self {
        let (graph, costs, survey) = Default::default();
        Self { graph, costs, loaded: None, builds_left: 0, survey }
    }
}

impl<C: Cost> TileSearch<C> {
    /// No estimate is higher, so a cost below this plus its estimate never saturates.
    pub fn highest_estimate() -> u64 {
        C::INFINITY.widened() / 2
    }

    pub fn begin(&mut self, course: &Course, frontier: &mut Frontier) -> Fallible {
        let view = course.ground.view;
        self.graph.reset(view.bounds())?;
        self.loaded = None;
        self.survey.ranked = 0;
        let f = course.heuristic.at(course.start);
        frontier.open.reset(f, view.rules.cost(EAST, view.lightest()))?;
        // Each of its tiles has the start on its page, since a wall or a halt has exits only then.
        for tile in self.graph.tiling.over(course.start.into()) {
            self.seed(tile, course.start, 0, f, frontier)?;
        }
        Ok(())
    }

    /// Expands tiles until the frontier's work reaches `until`, and says whether the search is over.
    pub fn advance(
        &mut self,
        course: &Course,
        aids: Aids,
        frontier: &mut Frontier,
        until: u64,
    ) -> Fallible<bool> {
        C::run(Advance { search: self, course, aids, frontier, until })
    }

    /// How many tiles it has come to.
    pub fn tile_count(&self) -> usize {
        self.graph.nodes.len()
    }

    /// Has every estimate worked out anew.
    pub fn forget_estimates(&mut self) {
        self.graph.lines.iter_mut().for_each(|line| line.h[0] = UNKNOWN.into());
    }

    /// The cheapest port of the start's tile, if the search has got to any.
    pub fn first_port(&self) -> Option<(Tile, usize)> {
        let node = self.graph.nodes.first().filter(|node| node.is_opened)?;
        let g = |port: usize| self.graph.lines[node.lines[port / SIDE] as usize].g[port % SIDE];
        let port = (0..4 * SIDE).min_by_key(|&port| g(port))?;
        (g(port) < C::INFINITY).then_some((node.tile, port))
    }

    /// Whether a way that the bound allowed may have been too dear for the lanes.
    pub fn may_have_saturated(&self, course: &Course, frontier: &Frontier) -> bool {
        if frontier.bound < Self::highest_estimate() {
            return false;
        }
        let (view, extra) = (course.ground.view, u64::from(course.ground.overlay.worst.extra_cost));
        let across_a_tile = most_within_a_tile(view) + (SIDE * SIDE) as u64 * extra;
        let link = view.links.all().iter().map(|link| u64::from(link.cost) + extra).max();
        let safe = Self::highest_estimate().saturating_sub(across_a_tile + link.unwrap_or(0));
        let is_high =
            |row: &Row<C>| row.iter().any(|g| (C::saturating(safe)..C::INFINITY).contains(g));
        self.graph.lines.iter().any(|line| is_high(&line.g))
            || self.graph.pages.iter().any(|page| page.0.iter().any(is_high))
    }

    #[inline(always)]
    fn expand<L: Lanes<C>>(
        &mut self,
        number: usize,
        course: &Course,
        aids: Aids,
        frontier: &mut Frontier,
    ) -> Fallible {
        if !self.graph.nodes[number].is_opened {
            self.open(number, course, aids)?;
        }
        let node = &mut self.graph.nodes[number];
        let seeds = std::mem::take(&mut node.dirty);
        node.entered |= seeds;
        let node = *node;
        let tables = aids.tables.filter(|_| node.page == NONE);
        let table = tables
            .and_then(|tables| tables.get(node.tile).or_else(|| self.build(tables, node.tile)));
        tally::count(if table.is_some() { Work::Lookup } else { Work::Sweep });
        let offers: [L; 4] = match table {
            Some(table) => table.forward(self.graph.border(&node), seeds),
            None if node.page == NONE => load(&self.sweep(number, seeds, course)),
            None => load(&self.expand_page(number, seeds, course, aids, frontier)?),
        };
        let beyond = L::splat(C::saturating(frontier.bound + 1));
        for (side, offers) in offers.into_iter().enumerate() {
            let line = &mut self.graph.lines[node.lines[side] as usize];
            let Some(mut fall) = Fall::of(side, &line.g, offers) else { continue };
            line.g = fall.costs.row();
            let Some(beside) = self.graph.tiling.beside(node.tile, side) else { continue };
            let f = fall.costs.add(self.estimates::<L>(number, side, course, aids));
            fall.news &= f.below(beyond);
            // A port that is left out has no lower `f` than the one that leads to it, where the
            // heuristic is consistent. So the key is the same with a table as without.
            fall.thin_out(table, &course.ground.view.rules);
            if fall.news != 0 {
                let next = self.graph.node(beside)?;
                self.graph.nodes[next].lines[opposite(side)] = node.lines[side];
                self.graph.nodes[next].dirty |= fall.ports_beyond();
                self.graph.queue(next, fall.least(f).widened(), frontier)?;
                if let Some(table) = aids.tables.and_then(|tables| tables.get(beside)) {
                    table.prefetch(fall.ports_beyond());
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn estimates<L: Lanes<C>>(
        &mut self,
        number: usize,
        side: Direction,
        course: &Course,
        aids: Aids,
    ) -> L {
        let node = &self.graph.nodes[number];
        let line = &mut self.graph.lines[node.lines[side] as usize];
        if line.h[0] == UNKNOWN.into() {
            line.h = C::run(Estimate { tile: node.tile, side, course, landmarks: aids.landmarks });
        }
        L::load(&line.h)
    }

    #[inline(never)]
    fn build<'a>(&mut self, tables: &'a MoverTables, tile: Tile) -> Option<Table<'a>> {
        let table = (tables.is_due(tile) && self.builds_left > 0).then(|| tables.build(tile))??;
        self.builds_left -= 1;
        Some(table)
    }

    /// What a table would give.
    #[inline(never)]
    fn sweep(&mut self, number: usize, seeds: u64, course: &Course) -> Border<C> {
        let (node, view) = (&self.graph.nodes[number], course.ground.view);
        let (rules, steps) = (&view.rules, &TileSteps::of(view, node.tile));
        self.loaded = None;
        Crossing { rules, steps, flow: Flow::Forward, border: self.graph.border(node), seeds }
            .sweep(&mut self.costs)
    }
}

/// No cheapest way within one tile costs more.
pub fn most_within_a_tile(view: &View) -> u64 {
    (SIDE * SIDE) as u64 * view.rules.cost(FIRST_DIAGONAL, view.heaviest())
}

struct Advance<'a, C> {
    search: &'a mut TileSearch<C>,
    course: &'a Course<'a>,
    aids: Aids<'a>,
    frontier: &'a mut Frontier,
    until: u64,
}

impl<C: Cost> Kernel<C> for Advance<'_, C> {
    type Output = Fallible<bool>;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Fallible<bool> {
        let Self { search, course, aids, frontier, until } = self;
        while frontier.work < until {
            let Some((key, number)) = frontier.open.pop(frontier.bound)? else { return Ok(true) };
            let node = &mut search.graph.nodes[number as usize];
            if node.key == key && key <= frontier.bound {
                node.key = u64::MAX;
                frontier.work += WORK_PER_TILE;
                search.expand::<L>(number as usize, course, aids, frontier)?;
            }
        }
        Ok(false)
    }
}

/// The heuristic along one side of a tile.
struct Estimate<'a> {
    tile: Tile,
    side: Direction,
    course: &'a Course<'a>,
    landmarks: Option<BorderBounds<'a>>,
}

impl<C: Cost> Kernel<C> for Estimate<'_> {
    type Output = Row<C>;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Row<C> {
        let (first, most) =
            (self.tile.position(place_of(self.side * SIDE)), TileSearch::<C>::highest_estimate());
        let mut h: L = self.course.heuristic.along(first, HEADINGS[1 - self.side % 2], most);
        if let Some(landmarks) = self.landmarks {
            h = h.max(
                landmarks.along::<C, L>(self.tile, self.side).min(L::splat(C::saturating(most))),
            );
        }
        h.row()
    }
}
