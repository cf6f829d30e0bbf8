//! The regions as they would be with some more walls, from copies of the sectors that those touch.

use super::Regions;
use super::graph::{Drafts, Graph};
use super::map::RegionMap;
use super::regroup::Regrouping;
use crate::model::direction::{bit, direction_of};
use crate::model::geometry::Point;
use crate::support::memory::Fallible;
use crate::view::overlay::Overlaid;

#[derive(Default)]
pub struct Patch {
    pub(super) drafts: Drafts,
    pub(super) regrouping: Regrouping,
}

impl Patch {
    /// The regions under an overlay. Its walls that divide nothing are left out, so a position
    /// that has a region here need not be walkable.
    pub fn under<'a>(
        &'a mut self,
        regions: &'a Regions,
        ground: Overlaid,
    ) -> Fallible<RegionMap<'a>> {
        let drafts = &mut self.drafts;
        drafts.places.clear();
        for (index, &wall) in ground.overlay.walls.rects().iter().enumerate() {
            if can_be_passed_round(ground, index) {
                continue;
            }
            for number in regions.division.seeing(wall) {
                let place = drafts.places.get(number).unwrap_or(drafts.places.keys().len());
                if place == drafts.places.keys().len() {
                    drafts.spare()?.window.copy_from(&regions.sectors[number as usize].window)?;
                    drafts.adopt(number)?;
                }
                drafts.sectors[place].window.wall_in(wall);
            }
        }
        if !drafts.places.keys().is_empty() {
            self.regroup(regions)?;
        }
        Ok(self.map(regions))
    }

    /// What `under` last gave, for the same regions.
    pub fn map<'a>(&'a self, regions: &'a Regions) -> RegionMap<'a> {
        RegionMap::new(regions, Some(self).filter(|_| !self.drafts.places.keys().is_empty()))
    }

    pub(super) fn regroup(&mut self, regions: &Regions) -> Fallible {
        let count = self.drafts.places.keys().len();
        self.drafts.sectors[..count].iter_mut().try_for_each(|draft| draft.label())?;
        self.regrouping.run(Graph { drafts: Some(&self.drafts), ..regions.graph() })
    }
}

/// Whether any path through one of the overlay's walls can go round it instead, as round a simple
/// point in digital topology. It can if no link touches the wall, no other wall touches the ring
/// of positions round it, and what is walkable of that ring is one stretch, passable both ways.
/// A step along the ring is straight, and so a step on hexes too.
fn can_be_passed_round(Overlaid { view, overlay, .. }: Overlaid, number: usize) -> bool {
    let wall = overlay.walls.rects()[number];
    let ring = wall.inflated(1);
    if overlay.walls.any(ring, |other| other != number) || view.links.touch(wall) {
        return false;
    }
    let steps = |from: Point, to| view.exits(from) & bit(direction_of(from.heading(to))) != 0;
    let (mut at, mut stretches) = (ring.corner(), 0);
    let (wide, high) = (ring.width - 1, ring.height - 1);
    for (heading, length) in [((1, 0), wide), ((0, 1), high), ((-1, 0), wide), ((0, -1), high)] {
        for _ in 0..length {
            let next = at.advanced(heading, 1);
            let is_joined =
                || view.weight(at) != 0 && (!view.has_bars() || steps(at, next) && steps(next, at));
            stretches += u32::from(view.weight(next) != 0 && !is_joined());
            at = next;
        }
    }
    stretches <= 1
}
