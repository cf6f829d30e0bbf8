//! Where a mover can get to, answered from the regions without a search.

use super::graph::{Division, Part};
use super::window::SIDE;
use super::{Flood, RegionMap};
use crate::model::direction::{HEADINGS, each};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::{Goal, Goals};
use crate::support::bits::ones;
use crate::view::overlay::Overlaid;

const NO_REGION: u32 = u32::MAX;
/// A goal's ends are looked for within each of these distances in turn, since what is near it is
/// likeliest to be in sight.
const RINGS: [i32; 7] = [0, 8, 32, 128, 512, 4096, 1 << 16];
/// With more, one position that has no line to a goal takes longer than looking for an enclosure.
const FEW_CELLS: usize = 16;

#[derive(Clone, Copy)]
enum Extent<'a> {
    Everywhere,
    /// A start that is not walkable can step into several.
    Regions([u32; 8]),
    Flooded(&'a Flood),
}

/// Holds all that a start leads to. It holds no more if it `is_exact`, the map knows of the
/// overlay's walls, and no zone halts.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub(super) map: RegionMap<'a>,
    ground: Overlaid<'a>,
    extent: Extent<'a>,
}

/// The start if it is walkable, or else where its steps and links lead.
pub(super) fn first_steps(start: Point, ground: Overlaid<'_>) -> impl Iterator<Item = Point> {
    let is_walkable = ground.is_walkable(start);
    let onward = (!is_walkable).then(|| {
        let steps = each(ground.exits(start)).map(move |to| start.advanced(HEADINGS[to], 1));
        let links = ground.view.links.leaving(start.into()).map(|link| link.to);
        steps.chain(links.filter(move |&to| ground.is_walkable(to)))
    });
    is_walkable.then_some(start).into_iter().chain(onward.into_iter().flatten())
}

impl<'a> Reach<'a> {
    #[inline]
    pub fn from(start: Point, map: RegionMap<'a>, ground: Overlaid<'a>) -> Self {
        let mut regions = [NO_REGION; 8];
        match map.region(start) {
            Some(region) if ground.is_walkable(start) => regions[0] = region,
            _ => return Self::from_wall(start, map, ground),
        }
        Self { map, ground, extent: Extent::Regions(regions) }
    }

    #[inline(never)]
    fn from_wall(start: Point, map: RegionMap<'a>, ground: Overlaid<'a>) -> Self {
        let mut regions = [NO_REGION; 8];
        for region in first_steps(start, ground).filter_map(|position| map.region(position)) {
            match regions.iter_mut().find(|known| [region, NO_REGION].contains(known)) {
                Some(place) => *place = region,
                None => return Self::everywhere(map, ground),
            }
        }
        Self { map, ground, extent: Extent::Regions(regions) }
    }

    pub fn everywhere(map: RegionMap<'a>, ground: Overlaid<'a>) -> Self {
        Self { map, ground, extent: Extent::Everywhere }
    }

    /// `flood` must be whole.
    pub fn flooded(flood: &'a Flood, map: RegionMap<'a>, ground: Overlaid<'a>) -> Self {
        Self { map, ground, extent: Extent::Flooded(flood) }
    }

    /// If it is not, a [`Flood`] makes one that is.
    pub fn is_exact(&self) -> bool {
        match self.extent {
            Extent::Everywhere => false,
            Extent::Regions(_) => self.map.is_two_way(),
            Extent::Flooded(_) => true,
        }
    }

    #[inline]
    fn includes(&self, part: Part) -> bool {
        match &self.extent {
            Extent::Everywhere => true,
            Extent::Regions(regions) => regions.contains(&self.map.region_of(part)),
            Extent::Flooded(flood) => flood.holds(part),
        }
    }

    #[inline]
    fn may_end_on(&self, position: Point) -> bool {
        self.map.graph().part(position).is_some_and(|part| self.includes(part))
            && self.ground.may_end(position)
    }

    /// Bounds on the sectors that it enters.
    pub(super) fn sectors(&self) -> Rect {
        match self.extent {
            Extent::Flooded(flood) => flood.sectors,
            _ => Division::sectors_under(self.map.graph().division.grid),
        }
    }

    /// `sector` is the column and row of one.
    #[inline]
    pub(super) fn enters(&self, sector: Point) -> bool {
        let graph = self.map.graph();
        graph.parts(graph.division.number(sector)).any(|part| self.includes(part))
    }

    /// For each row of a sector, the positions for which `may_end_on` holds, at least in `area`.
    pub(super) fn ends_in(&self, sector: Point, area: Rect) -> [u32; SIDE] {
        let (graph, mut ends) = (self.map.graph(), [0; SIDE]);
        let area = area.intersect(Division::positions_of(sector.into()));
        let sector = graph.division.number(sector);
        let mut latest = (u32::MAX, false);
        for y in area.rows().map(|y| y as usize % SIDE) {
            ends[y] = graph.sector(sector).row_where(y, |number| {
                if number != latest.0 {
                    latest = (number, self.includes(Part { sector, number }));
                }
                latest.1
            });
        }
        let mut bar = |positions: Rect| {
            let part = positions.intersect(area);
            part.rows().for_each(|y| ends[y as usize % SIDE] &= !row_mask(part.x, part.width));
        };
        let overlay = self.ground.overlay;
        overlay.walls.visit(area, |number| bar(overlay.walls.rects()[number]));
        if overlay.worst.pass_only {
            overlay.visit_zones(area, |zone, zoning| _ = zoning.pass_only.then(|| bar(zone)));
        }
        ends
    }

    /// Whether there may be a path.
    #[inline]
    pub fn meets(&self, goals: Goals) -> bool {
        self.end(goals).is_some()
    }

    /// Some position in reach that meets a goal.
    #[inline]
    pub fn end(&self, goals: Goals) -> Option<Point> {
        match goals.only_point() {
            Some(goal) => self.may_end_on(goal).then_some(goal),
            None => self.scan(goals),
        }
    }

    /// Most calls end in the first goal's first sector. One that has looked at as many sectors as the
    /// map has goes on within the bounds of those in reach, which are then worth finding.
    #[inline(never)]
    fn scan(&self, goals: Goals) -> Option<Point> {
        let division = self.map.graph().division;
        let (mut within, mut patience) = (self.sectors(), Some(division.len()));
        for goal in goals.iter() {
            let mut done = Rect::default();
            if let Some(end) = self.end_at(&goal, within, &mut done) {
                return Some(end);
            }
            patience = patience.map(|sectors| sectors.saturating_sub(done.area()));
            if patience.take_if(|sectors| *sectors == 0).is_some() {
                let entered = within.points().filter(|&sector| self.enters(sector));
                within = entered.map(Rect::from).fold(Rect::default(), Rect::union);
            }
        }
        None
    }

    /// Some end for one goal `within` these sectors. `done` gets the sectors that were looked at.
    fn end_at(&self, goal: &Goal, within: Rect, done: &mut Rect) -> Option<Point> {
        let whole = goal.bounds().intersect(self.map.graph().division.grid);
        let (mut bounds, range) = (whole, goal.core.x - goal.bounds().x);
        for radius in RINGS {
            // Once a line has failed, it is worth asking whether the goal is shut in. Not so far
            // out that finding no enclosure costs much more than this ring.
            let mut margin = (bounds == whole).then_some(range.min(4 * radius.max(8)));
            let mut enclose = |bounds: Rect| {
                let room = margin.take().and_then(|margin| self.ground.enclosure(goal, margin));
                room.map_or(bounds, |room| room.intersect(bounds))
            };
            if goal.needs_line() && goal.cells().area() > FEW_CELLS {
                bounds = enclose(bounds);
            }
            let sectors = Division::sectors_under(goal.core.inflated(radius).intersect(bounds));
            let sectors = sectors.intersect(within);
            for sector in sectors.points().filter(|&sector| !done.contains(sector)) {
                let area = Division::positions_of(sector.into()).intersect(bounds);
                if area.is_empty() || !self.enters(sector) || goal.is_too_near(area) {
                    continue;
                }
                let ends = self.ends_in(sector, area);
                for (y, columns) in goal.spans(area) {
                    let span = row_mask(columns.start, columns.len() as i32);
                    for x in ones(ends[y as usize % SIDE] & span) {
                        let position = Point::new(sector.x * SIDE as i32 + x as i32, y);
                        if !bounds.contains(position) {
                            continue;
                        }
                        if self.ground.has_line(goal, position, &mut 0) {
                            return Some(position);
                        }
                        bounds = enclose(bounds);
                    }
                }
            }
            *done = done.union(sectors);
        }
        None
    }
}

/// The bits of a sector's row for `width` positions from `x`, which all lie in that sector.
#[inline]
pub(super) fn row_mask(x: i32, width: i32) -> u32 {
    (((1_u64 << width) - 1) << (x as usize % SIDE)) as u32
}
