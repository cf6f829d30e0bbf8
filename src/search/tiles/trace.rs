//! Traces the route back from its end.
//!
//! A predecessor *fits* if its `g` plus the cost from it is the `g` here. Then it lies on a cheapest
//! path, so it was settled whatever guided the search. Each choice among those that fit is by a
//! fixed rule, and a table holds just what a sweep gives: so the route depends on the map alone.

use super::graph::{NONE, Node};
use super::{Aids, TileSearch};
use crate::lanes::{Cost, Row};
use crate::model::direction::{Direction, bit, opposite};
use crate::model::geometry::Point;
use crate::path::Route;
use crate::search::frontier::{Course, End};
use crate::support::bits::ones;
use crate::support::memory::Fallible;
use crate::tile::{Flow, Page, Place, Port, SIDE, Tile, TileSteps, beside, place_of, port_of};
use crate::view::links::Link;

impl<C: Cost> TileSearch<C> {
    pub fn trace(&mut self, end: End, course: &Course, aids: Aids, route: &mut Route) -> Fallible {
        route.begin(end.position)?;
        // The tile that has just been gone back through, as far as anything in it fits.
        let (mut g, mut spent) = (C::saturating(end.g), None);
        'legs: while route.end() != course.start {
            let at = route.end();
            for tile in self.graph.tiling.over(at.into()).filter(|&tile| Some(tile) != spent) {
                let Some(node) = self.graph.find(tile).map(|number| self.graph.nodes[number])
                else {
                    continue;
                };
                let earlier = match node.page {
                    _ if !node.is_opened => continue,
                    NONE => self.back_across(&node, g, course, aids, route)?,
                    _ => self.back_through_page(&node, g, course, route)?,
                };
                if earlier < g {
                    g = earlier;
                    spent = Some(tile);
                    continue 'legs;
                }
            }
            let mut links = course.ground.view.links.arriving(at.into());
            let fitting = links.find_map(|link| Some((link, self.before_link(link, g, course)?)));
            let (link, earlier) = fitting.expect("a settled position has a predecessor");
            route.link_to(link.from, link.id)?;
            g = earlier;
            spent = None;
        }
        debug_assert_eq!(g, C::ZERO);
        route.reverse();
        Ok(())
    }

    /// The `g` at the start of a link, if that fits.
    pub(super) fn before_link(&self, link: &Link, g: C, course: &Course) -> Option<C> {
        let tile = self.graph.tiling.holder(link.from);
        let page = self.graph.pages.get(self.graph.nodes[self.graph.find(tile)?].page as usize)?;
        let earlier = page.get(tile.place(link.from));
        (earlier.widened() + course.cost_of(link)? == g.widened()).then_some(earlier)
    }

    /// Steps back for as long as a neighbour fits. This and the next return the `g` where they stop.
    fn back_through_page(
        &self,
        node: &Node,
        g: C,
        course: &Course,
        route: &mut Route,
    ) -> Fallible<C> {
        let (page, mut place) =
            (&self.graph.pages[node.page as usize], node.tile.place(route.end()));
        if page.get(place) != g {
            return Ok(g);
        }
        // For so few places, the costs of all steps are not worth loading.
        let (rules, mut zones) = (&course.ground.view.rules, None);
        let steps = course.steps(node.tile, &mut zones);
        let source = |place: Place| {
            let extra = zones.as_ref().map_or(0, |it| it.extra_costs[place / SIDE][place % SIDE]);
            (0..8).find(|&back| {
                let (before, step) = (beside(place, back), opposite(back));
                let cost = rules.cost(step, steps.weight(place)) + extra.widened();
                (page.get(before).widened() + cost == page.get(place).widened())
                    & (steps.exits(before) & bit(step) != 0)
            })
        };
        while let Some(step) = source(place) {
            place = beside(place, step);
            route.run_to(node.tile.position(place))?;
        }
        Ok(page.get(place))
    }

    /// Goes back to the port that fits with the least `g`. Had that got its cost from inside this
    /// tile, an earlier one would fit too: so it is among those entered, and the way on lies outside.
    #[inline]
    fn back_across(
        &mut self,
        node: &Node,
        g: C,
        course: &Course,
        aids: Aids,
        route: &mut Route,
    ) -> Fallible<C> {
        let (view, end) = (course.ground.view, node.tile.place(route.end()));
        if node.entered == 0 {
            return Ok(g);
        }
        if let Some(table) = aids.tables.and_then(|tables| tables.get(node.tile)) {
            let to = port_of(end);
            table.prefetch_steps(to);
            let entry = self.entry(node, g, course.start, |from| table.cost(from, to));
            return entry.map_or(Ok(g), |(earlier, from)| {
                walk(node.tile, from, end, |place| table.step(place, to), route).map(|()| earlier)
            });
        }
        let mut page = Page::INFINITE;
        page.lower(end, C::ZERO);
        self.loaded = None;
        self.costs.load(&view.rules, &TileSteps::of(view, node.tile), None, Flow::Backward);
        self.costs.sweep(&mut page);
        let entry = self.entry(node, g, course.start, |from| page.get(place_of(from)));
        entry.map_or(Ok(g), |(earlier, from)| {
            let step = |place| self.costs.source(&page, place).expect("the way has a cost");
            walk(node.tile, from, end, step, route).map(|()| earlier)
        })
    }

    #[inline(always)]
    fn entry(
        &self,
        node: &Node,
        g: C,
        start: Point,
        cost: impl Fn(Port) -> C,
    ) -> Option<(C, Place)> {
        let border = self.graph.border(node);
        let own = |port: Port| border[port / SIDE % 4][port % SIDE];
        let fitting = ones(node.entered)
            .fold(0, |fitting, port| fitting | u64::from(own(port) + cost(port) == g) << port);
        earliest(node.tile, start, border, fitting).filter(|&(earlier, _)| earlier < g)
    }
}

/// Of equally early ports, the nearest to the start: where many tie, that keeps routes straight.
#[inline(never)]
fn earliest<C: Cost>(
    tile: Tile,
    start: Point,
    border: [&Row<C>; 4],
    ports: u64,
) -> Option<(C, Place)> {
    let ranked = ones(ports).map(|port| {
        let (dx, dy) = start.gap(tile.position(place_of(port)));
        (border[port / SIDE % 4][port % SIDE], dx * dx + dy * dy, place_of(port))
    });
    ranked.min().map(|(g, _, place)| (g, place))
}

/// Adds the way from `from` to `end`, last step first.
#[inline(always)]
fn walk(
    tile: Tile,
    from: Place,
    end: Place,
    step: impl Fn(Place) -> Direction,
    route: &mut Route,
) -> Fallible {
    let (mut places, mut len, mut place) = ([0_u8; SIDE * SIDE], 0, from);
    while place != end {
        places[len] = place as u8;
        len += 1;
        place = beside(place, step(place));
    }
    add_backwards(tile, &places[..len], route)
}

#[inline(never)]
fn add_backwards(tile: Tile, places: &[u8], route: &mut Route) -> Fallible {
    route.step_through(places.iter().rev().map(|&place| tile.position(place.into())))
}
