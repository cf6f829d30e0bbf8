//! Where a unit that stands on a wall comes out.

use super::Scene;
use super::errand::Errand;
use super::roster::Roster;
use super::survey::jump;
use super::unit::CrowdKind;
use super::vector::centre;
use crate::index::regions::RegionMap;
use crate::model::geometry::{Point, Rect};
use crate::placement::Routes;
use crate::support::memory::{Fallible, Grow};

/// It looks so many cells past the nearest walkable position for a better side.
const MARGIN: i32 = 3;
/// And so many, while all that it has found are nooks or lead nowhere.
const WIDE_MARGIN: i32 = 16;
const NOOK: usize = 32;

/// The nearest position of one region.
#[derive(Clone, Copy)]
struct Side {
    region: u32,
    position: Point,
    leads_on: bool,
}

#[derive(Default)]
pub struct Ejector {
    /// Walkable positions near the unit, the nearest first.
    exits: Vec<Point>,
    sides: Vec<Side>,
    /// The sizes of regions that this step has counted, with their movers' slots.
    sizes: Vec<((u32, u32), usize)>,
    routes: Routes,
}

impl Ejector {
    pub fn begin(&mut self) {
        self.sizes.clear();
    }

    pub fn eject(&mut self, roster: &mut Roster, scene: Scene, id: u32) -> Fallible {
        let slot = roster.agent(id).unit.mover;
        let (map, from) = (scene.maps.map(slot), roster.pose(id).position);
        if map.view.walkable_count() == 0 {
            return Ok(());
        }
        let (regions, view) = (map.index.regions()?.map(), map.view);
        let errand = Errand::of(roster, scene.orders, scene.maps, id);
        let walkable = |distance: i32| {
            ring(from, distance).filter(|&at| view.bounds().contains(at) && view.weight(at) != 0)
        };
        let first = (1..).find(|&distance| walkable(distance).next().is_some()).unwrap_or(1);

        let mut best = None;
        for margin in [MARGIN, WIDE_MARGIN] {
            self.exits.clear();
            (first..=first + margin)
                .flat_map(walkable)
                .try_for_each(|at| self.exits.try_push(at))?;
            self.exits.sort_unstable_by_key(|&at| (view.lattice.squared(from, at), at.y, at.x));
            self.find_sides(regions, errand.as_ref())?;
            let side = self.best_side(regions, slot)?;
            // Far off, only a way to the goal or out of a nook is worth the leap.
            let was_nook = best.is_none_or(|(_, is_nook)| is_nook);
            let is_nook = self.is_nook(regions, slot, side)?;
            if was_nook || side.leads_on {
                best = Some((side, is_nook));
            }
            if side.leads_on || errand.is_none() && !is_nook {
                break;
            }
        }
        let Some((side, _)) = best else { return Ok(()) };
        let reach = view.lattice.steps(from, side.position) + MARGIN;
        let on_that_side = self.exits.iter().copied().filter(|&at| {
            regions.region(at) == Some(side.region) && view.lattice.steps(from, at) <= reach
        });
        let size = roster.agent(id).size;
        let mut roomy = on_that_side.filter(|&at| match scene.kind {
            CrowdKind::Free => roster.has_room(id, centre(view.lattice, at, size)),
            CrowdKind::Cells => roster.has_cells(id, at, centre(view.lattice, at, size)),
        });
        let position = roomy.next().unwrap_or(side.position);
        jump(roster, scene, id, position)
    }

    fn find_sides(&mut self, regions: RegionMap, errand: Option<&Errand>) -> Fallible {
        self.sides.clear();
        for &position in &self.exits {
            let Some(region) = regions.region(position) else { continue };
            if self.sides.iter().all(|side| side.region != region) {
                let leads_on = match errand {
                    Some(it) => {
                        self.routes.end(regions, it.ground, position, it.goals())?.is_some()
                    }
                    None => false,
                };
                self.sides.try_push(Side { region, position, leads_on })?;
            }
        }
        Ok(())
    }

    /// The nearest that leads to the goal, or else the largest.
    fn best_side(&mut self, regions: RegionMap, slot: u32) -> Fallible<Side> {
        if let Some(&side) = self.sides.iter().find(|side| side.leads_on) {
            return Ok(side);
        }
        let mut best = self.sides[0];
        for number in 1..self.sides.len() {
            let side = self.sides[number];
            if self.size(regions, slot, side.region)? > self.size(regions, slot, best.region)? {
                best = side;
            }
        }
        Ok(best)
    }

    fn is_nook(&mut self, regions: RegionMap, slot: u32, side: Side) -> Fallible<bool> {
        let in_view = self.exits.iter().filter(|&&at| regions.region(at) == Some(side.region));
        Ok(in_view.count() < NOOK && self.size(regions, slot, side.region)? < NOOK)
    }

    fn size(&mut self, regions: RegionMap, slot: u32, region: u32) -> Fallible<usize> {
        if let Some(&(_, size)) = self.sizes.iter().find(|(key, _)| *key == (slot, region)) {
            return Ok(size);
        }
        let size = regions.size(region);
        self.sizes.try_push(((slot, region), size)).map(|()| size)
    }
}

/// The points on the edge of the square of this radius.
fn ring(middle: Point, radius: i32) -> impl Iterator<Item = Point> {
    let square = Rect::from(middle).inflated(radius);
    let (left, top, right, bottom) = (square.x, square.y, square.right() - 1, square.bottom() - 1);
    (0..2 * radius).flat_map(move |n| {
        [(left + n, top), (right, top + n), (right - n, bottom), (left, bottom - n)]
            .map(Point::from)
    })
}
