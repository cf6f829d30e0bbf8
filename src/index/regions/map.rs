//! Which region a position is in.

use super::forest::root;
use super::graph::{Graph, Part};
use super::regroup::Fate;
use super::{Patch, Regions};
use crate::model::geometry::Point;

/// The regions of a view, or of a view with extra walls. Their numbers depend on past edits.
#[derive(Clone, Copy)]
pub struct RegionMap<'a> {
    regions: &'a Regions,
    patch: Option<&'a Patch>,
}

impl<'a> RegionMap<'a> {
    #[inline]
    pub(super) fn new(regions: &'a Regions, patch: Option<&'a Patch>) -> Self {
        Self { regions, patch }
    }

    #[inline]
    pub(super) fn graph(self) -> Graph<'a> {
        Graph { drafts: self.patch.map(|patch| &patch.drafts), ..self.regions.graph() }
    }

    /// About what a whole [`Flood`](super::Flood) costs, in units of budget.
    pub fn part_count(self) -> u64 {
        self.regions.part_count as u64
    }

    /// Whether all positions of a region surely reach one another.
    pub fn is_two_way(self) -> bool {
        let drafts = self.patch.map(|it| &it.drafts.sectors[..it.drafts.places.keys().len()]);
        self.regions.one_way_gates == 0
            && drafts.unwrap_or_default().iter().all(|draft| draft.one_way_gates() == 0)
    }

    /// `None` where the position is not walkable.
    #[inline]
    pub fn region(self, position: Point) -> Option<u32> {
        self.graph().part(position).map(|part| self.region_of(part))
    }

    #[inline]
    pub(super) fn region_of(self, part: Part) -> u32 {
        let labels = &self.regions.labels;
        match self.patch.and_then(|patch| patch.regrouping.fate(part)) {
            Some(Fate::New(number)) => labels.len() as u32 + number,
            // Walls join nothing, so the whole group had this one's region before.
            Some(Fate::Joins(other)) => root(labels, self.regions.label(other)),
            None => root(labels, self.regions.label(part)),
        }
    }
}
