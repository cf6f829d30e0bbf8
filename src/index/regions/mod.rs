//! Regions: the weakly connected components of a mover's positions.
//!
//! No path leaves a region. Unless some step or link goes one way only, all of a region's
//! positions also reach one another.
//!
//! The map is cut into sectors, each sector into its connected *parts*, and *gates* join the parts
//! into a graph some hundred times smaller than the map, as in hierarchical pathfinding. An edit
//! labels its own sectors again, and `regroup` finds what that splits or joins. A [`Patch`] does the
//! same for one query's walls, and leaves the regions as they are.

mod closest;
mod flood;
mod forest;
mod graph;
mod map;
mod patch;
mod reach;
mod regroup;
mod sector;
mod sector_map;
mod size;
mod window;

pub use closest::Closest;
pub use flood::Flood;
pub use map::RegionMap;
pub use patch::Patch;
pub use reach::Reach;

use crate::model::geometry::Rect;
use crate::support::memory::{Fallible, Grow, copied, filled, with_capacity};
use crate::view::View;
use graph::{Division, Graph, Part};
use regroup::Fate;
use sector::Sector;

/// The working memory of an edit of more sectors is not kept.
const MOST_SPARE_SECTORS: usize = 64;

pub struct Regions {
    division: Division,
    sectors: Vec<Sector>,
    /// A forest over the labels that parts have. A root is the number of a region.
    labels: Vec<u32>,
    part_count: usize,
    one_way_gates: usize,
    edited: Vec<u32>,
    edit: Patch,
}

impl Regions {
    /// Nothing is walkable until `follow`.
    pub fn blank(view: &View) -> Fallible<Self> {
        let division = Division::new(view.bounds());
        let mut sectors = with_capacity(division.len())?;
        sectors.resize_with(division.len(), Sector::default);
        let (labels, edited, edit) = Default::default();
        Ok(Self { division, sectors, labels, part_count: 0, one_way_gates: 0, edited, edit })
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        let mut sectors = with_capacity(self.sectors.len())?;
        for sector in &self.sectors {
            sectors.push(sector.try_clone()?);
        }
        let (edited, edit) = Default::default();
        Ok(Self { sectors, labels: copied(&self.labels)?, edited, edit, ..*self })
    }

    #[inline]
    fn graph(&self) -> Graph<'_> {
        Graph { division: self.division, sectors: &self.sectors, drafts: None }
    }

    #[inline]
    pub fn map(&self) -> RegionMap<'_> {
        RegionMap::new(self, None)
    }

    /// Takes in the areas that the view has logged. If this fails, the regions are of no use.
    pub fn follow(&mut self, view: &View, changes: impl Iterator<Item = Rect>) -> Fallible {
        let (division, mut edit) = (self.division, std::mem::take(&mut self.edit));
        self.edited.clear();
        changes
            .flat_map(|area| division.seeing(area))
            .try_for_each(|it| self.edited.try_push(it))?;
        self.edited.sort_unstable();
        self.edited.dedup();

        edit.drafts.places.clear();
        edit.drafts.sectors.try_hold(self.edited.len())?;
        for &number in &self.edited {
            let window = &mut edit.drafts.spare()?.window;
            window.read(view, Division::positions_of(division.place(number).into()))?;
            if *window != self.sectors[number as usize].window {
                edit.drafts.adopt(number)?;
            }
        }
        edit.regroup(self)?;
        self.commit(&mut edit)?;
        if edit.drafts.sectors.len() <= MOST_SPARE_SECTORS {
            self.edit = edit;
        }
        Ok(())
    }

    fn commit(&mut self, edit: &mut Patch) -> Fallible {
        let Patch { drafts, regrouping } = edit;
        for (&number, draft) in drafts.places.keys().iter().zip(&mut drafts.sectors) {
            let sector = &mut self.sectors[number as usize];
            self.part_count = self.part_count + draft.part_count() - sector.part_count();
            self.one_way_gates =
                self.one_way_gates + draft.one_way_gates() - sector.one_way_gates();
            std::mem::swap(sector, draft);
        }
        let first_new = self.labels.len() as u32;
        self.labels.try_reserve(regrouping.new_regions as usize)?;
        self.labels.extend(first_new..first_new + regrouping.new_regions);
        for part in regrouping.visited() {
            let label = match regrouping.fate(part) {
                Some(Fate::New(number)) => first_new + number,
                Some(Fate::Joins(other)) => {
                    let theirs = self.label(other);
                    if drafts.places.get(part.sector).is_none() {
                        let own = self.label(part);
                        forest::unite_shallowly(&mut self.labels, own, theirs);
                    }
                    theirs
                }
                None => continue,
            };
            self.sectors[part.sector as usize].regions[part.number as usize] = label;
        }
        // By then as many labels have been made as this has parts to pass.
        if self.labels.len() > 2 * self.part_count + 16 {
            self.drop_unused_labels()?;
        }
        Ok(())
    }

    #[inline]
    fn label(&self, part: Part) -> u32 {
        self.sectors[part.sector as usize].regions[part.number as usize]
    }

    #[cold]
    fn drop_unused_labels(&mut self) -> Fallible {
        let (mut renumbered, mut count) = (filled(self.labels.len(), u32::MAX)?, 0);
        for label in self.sectors.iter_mut().flat_map(|sector| &mut sector.regions) {
            let new = &mut renumbered[forest::find(&mut self.labels, *label) as usize];
            if *new == u32::MAX {
                *new = count;
                count += 1;
            }
            *label = *new;
        }
        self.labels.try_assign(0..count)
    }
}

#[cfg(test)]
mod tests;
