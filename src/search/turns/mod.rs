//! Of all cheapest paths to the end, one with the fewest turns.
//!
//! The steps that fit (see `tiles::trace`) form the graph of all cheapest paths. A breadth-first
//! search back from the end takes a whole run or a link as one edge, so it gets to the start by the
//! fewest. Its *layers* are sets of places, and it casts all of a tile's runs in one heading at once.
//! Which layer a position is in follows from the graph alone, and the route from the layers.

mod rays;

use super::frontier::Course;
use crate::index::work::lockstep::WORK_PER_CAST;
use crate::model::direction::{HEADINGS, opposite};
use crate::model::geometry::Point;
use crate::path::Route;
use crate::support::memory::{Fallible, Grow};
use crate::support::tally::{self, Work};
use crate::tile::{OnTile, Places, Supports, Tile, TileList, Tiling};
use crate::view::links::Link;
use rays::{Ray, cast, direction, ray_count};

const NONE: u32 = u32::MAX;

/// The graph of all cheapest paths. It may have more steps, but no other way from start to end.
pub trait Cheapest {
    /// The steps back that fit in a tile; `None` where no such path enters it. It adds to `work`.
    fn supports(
        &mut self,
        tile: Tile,
        course: &Course,
        work: &mut u64,
    ) -> Fallible<Option<Supports>>;

    /// Whether a link fits, whose end lies on a cheapest path.
    fn fits(&mut self, link: &Link, course: &Course) -> Fallible<bool>;
}

/// A position on a border is on a sheet for each of its tiles.
struct Sheet {
    tile: Tile,
    /// The first of a list of its layers, the latest first.
    layers: u32,
    visited: Places,
    /// The steps that no run has taken. One that has did so with no more turns behind it than any
    /// that comes later.
    open: Supports,
    supports: Supports,
}

impl OnTile for Sheet {
    #[inline(always)]
    fn tile(&self) -> Tile {
        self.tile
    }
}

/// The places of one sheet from which the end is so many legs away.
#[derive(Clone, Copy)]
struct Layer {
    places: Places,
    legs: u32,
    sheet: u32,
    earlier: u32,
}

#[derive(Default)]
pub struct Turns {
    tiling: Tiling,
    sheets: TileList<Sheet>,
    /// In the order of their legs, and those before `next_layer` have cast their runs.
    layers: Vec<Layer>,
    next_layer: usize,
    /// The legs of the places that are being reached.
    legs: u32,
    /// Runs that have yet to go on in another sheet.
    runs: Vec<(u32, Ray, Places)>,
    has_come: bool,
}

impl Turns {
    pub fn begin(
        &mut self,
        end: Point,
        graph: &mut dyn Cheapest,
        course: &Course,
        work: &mut u64,
    ) -> Fallible {
        self.tiling = Tiling::of(course.ground.view.bounds());
        self.layers.clear();
        self.runs.clear();
        self.next_layer = 0;
        self.legs = 0;
        self.has_come = false;
        self.sheets.reset(self.tiling)?;
        self.visit_position(end, graph, course, work)
    }

    /// Goes on until `work` reaches `until`, and says whether it has come to the start.
    pub fn advance(
        &mut self,
        graph: &mut dyn Cheapest,
        course: &Course,
        work: &mut u64,
        until: u64,
    ) -> Fallible<bool> {
        let view = course.ground.view;
        while !self.has_come && *work < until {
            if let Some((sheet, ray, seeds)) = self.runs.pop() {
                self.cast(sheet as usize, ray, seeds, graph, course, work)?;
                continue;
            }
            let layer =
                *self.layers.get(self.next_layer).expect("a cheapest path leads to the end");
            self.next_layer += 1;
            self.legs = layer.legs + 1;
            for ray in 0..ray_count(view.lattice) {
                self.cast(layer.sheet as usize, ray, layer.places, graph, course, work)?;
            }
            let tile = self.sheets[layer.sheet as usize].tile;
            for link in view.links.arriving(tile.area()) {
                *work += 1;
                if layer.places.has(tile.place(link.to)) && graph.fits(link, course)? {
                    self.visit_position(link.from, graph, course, work)?;
                }
            }
        }
        Ok(self.has_come)
    }

    /// Runs back from some places of a sheet, and has the runs that get to its border go on beyond.
    #[inline(always)]
    fn cast(
        &mut self,
        sheet: usize,
        ray: Ray,
        seeds: Places,
        graph: &mut dyn Cheapest,
        course: &Course,
        work: &mut u64,
    ) -> Fallible {
        let Sheet { tile, ref mut open, .. } = self.sheets[sheet];
        let entered = cast(course.ground.view.lattice, tile, open, seeds, ray);
        if entered.is_empty() {
            return Ok(());
        }
        *work += WORK_PER_CAST;
        tally::count(Work::Cast);
        self.visit(sheet, entered, course)?;
        for towards in 0..8 {
            let shared = entered & Places::SHARED[towards];
            if !shared.is_empty()
                && let Some(beside) = self.tiling.beside(tile, towards)
                && let Some(other) = self.sheet(beside, graph, course, work)?
            {
                let shared = shared.as_held_towards(towards);
                self.visit(other, shared, course)?;
                self.runs.try_push((other as u32, ray, shared))?;
            }
        }
        Ok(())
    }

    fn visit_position(
        &mut self,
        at: Point,
        graph: &mut dyn Cheapest,
        course: &Course,
        work: &mut u64,
    ) -> Fallible {
        for tile in self.tiling.over(at.into()) {
            if let Some(sheet) = self.sheet(tile, graph, course, work)? {
                self.visit(sheet, Places::only(tile.place(at)), course)?;
            }
        }
        Ok(())
    }

    /// Puts those of these places that are new into the layer that is being made.
    #[inline(always)]
    fn visit(&mut self, number: usize, places: Places, course: &Course) -> Fallible {
        let sheet = &mut self.sheets[number];
        let places = places & !sheet.visited;
        if places.is_empty() {
            return Ok(());
        }
        sheet.visited = sheet.visited | places;
        self.has_come |=
            sheet.tile.area().contains(course.start) && places.has(sheet.tile.place(course.start));
        match self.layers.get_mut(sheet.layers as usize).filter(|layer| layer.legs == self.legs) {
            Some(layer) => layer.places = layer.places | places,
            None => {
                let earlier = std::mem::replace(&mut sheet.layers, self.layers.len() as u32);
                self.layers.try_push(Layer {
                    places,
                    legs: self.legs,
                    sheet: number as u32,
                    earlier,
                })?;
            }
        }
        Ok(())
    }

    /// The number of a tile's sheet, which is made if need be.
    #[inline(always)]
    fn sheet(
        &mut self,
        tile: Tile,
        graph: &mut dyn Cheapest,
        course: &Course,
        work: &mut u64,
    ) -> Fallible<Option<usize>> {
        if let Some(number) = self.sheets.find(tile) {
            return Ok(Some(number));
        }
        let Some(supports) = graph.supports(tile, course, work)? else { return Ok(None) };
        let sheet = Sheet { tile, layers: NONE, visited: Places::NONE, open: supports, supports };
        self.sheets.add(sheet).map(Some)
    }

    /// Once `advance` has come to the start: from there, each leg is the first that gets to the
    /// layer before.
    pub fn trace(&self, graph: &mut dyn Cheapest, course: &Course, route: &mut Route) -> Fallible {
        let view = course.ground.view;
        route.begin(course.start)?;
        'legs: for legs in (0..self.legs).rev() {
            let at = route.end();
            if let Some(end) =
                (0..ray_count(view.lattice)).find_map(|ray| self.run(at, ray, legs, course))
            {
                route.run_to(end)?;
                continue;
            }
            for link in view.links.leaving(at.into()) {
                let mut sheets =
                    self.tiling.over(link.to.into()).filter_map(|it| self.sheets.find(it));
                if sheets.any(|it| self.is_in_layer(&self.sheets[it], link.to, legs))
                    && graph.fits(link, course)?
                {
                    route.link_to(link.to, link.id)?;
                    continue 'legs;
                }
            }
            unreachable!("a position of a layer was reached from the one before");
        }
        Ok(())
    }

    /// Where a run of steps that fit first gets to a position with so many legs left.
    fn run(&self, mut at: Point, ray: Ray, legs: u32, course: &Course) -> Option<Point> {
        let view = course.ground.view;
        let mut latest: Option<&Sheet> = None;
        loop {
            let step = direction(view.lattice, at, ray);
            let to =
                Some(at.advanced(HEADINGS[step], 1)).filter(|&to| view.bounds().contains(to))?;

            let has_step = |sheet: &&Sheet| {
                sheet.tile.area().contains(to)
                    && sheet.supports.0[opposite(step)].has(sheet.tile.place(to))
            };
            let sheets = || {
                self.tiling
                    .over(to.into())
                    .filter_map(|it| Some(&self.sheets[self.sheets.find(it)?]))
            };
            let sheet = latest.filter(has_step).or_else(|| sheets().find(has_step))?;
            if self.is_in_layer(sheet, to, legs) {
                return Some(to);
            }
            latest = Some(sheet);
            at = to;
        }
    }

    fn is_in_layer(&self, sheet: &Sheet, at: Point, legs: u32) -> bool {
        let earlier = |layer: &&Layer| self.layers.get(layer.earlier as usize);
        let mut layers = std::iter::successors(self.layers.get(sheet.layers as usize), earlier);
        layers
            .find(|layer| layer.legs <= legs)
            .is_some_and(|it| it.legs == legs && it.places.has(sheet.tile.place(at)))
    }
}
