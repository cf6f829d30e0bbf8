//! Which regions split and which join when some sectors are replaced.
//!
//! A search starts from every part beside the replaced sectors. The searches take turns, and two
//! that meet go on as one *group* (Even and Shiloach, "An on-line edge-deletion problem", 1981).
//! A group that runs out of parts has seen a whole region, which gets a new label. The others keep
//! their old labels, so a split costs by its smaller side, and a join only unites two labels.
//!
//! When can the rest stop? Call a *bundle* the parts beside the replaced sectors that the old sectors
//! joined to one another, and let a group that runs out tie together all bundles that it touches.
//! Follow any old way between two parts that are in no finished group. Outside the replaced sectors
//! it is still there. Wherever it enters them, or a finished group, it comes out again in the same
//! bundle. So once no bundle has parts in two running groups, the two are still connected, and the
//! old labels are right for all that was not finished. Most edits are in that state from the start.

use super::forest::{find, unite};
use super::graph::{Graph, Part, PartMap};
use crate::support::memory::{Fallible, Grow};

const NONE: u32 = u32::MAX;

/// A part that a search has come to.
#[derive(Clone, Copy)]
struct Visit {
    part: Part,
    /// The next in its group's queue.
    next: u32,
    /// The rest hold for the whole group, in its root. The queue is of parts yet to be expanded.
    head: u32,
    tail: u32,
    /// Of a finished group: one of its bundles, and its number among the new regions.
    bundle: u32,
    new_region: u32,
}

/// What becomes of a part's region.
pub enum Fate {
    /// It is a region with this number among the new ones.
    New(u32),
    /// It is the region of this part, which is not in a replaced sector.
    Joins(Part),
}

#[derive(Default)]
pub struct Regrouping {
    /// A forest over the old graph's parts.
    bundles: PartMap<u32>,
    /// For the new graph's parts, the number of the visit.
    numbers: PartMap<u32>,
    visits: Vec<Visit>,
    /// A forest over the visits.
    groups: Vec<u32>,
    /// The bundle and the visit of each part beside the replaced sectors, while its group runs.
    seeds: Vec<(u32, u32)>,
    contested: Vec<u32>,
    pub new_regions: u32,
}

impl Regrouping {
    /// The drafts of `new` must include every sector whose window or links differ.
    pub fn run(&mut self, new: Graph) -> Fallible {
        let old = Graph { drafts: None, ..new };
        self.bundles.clear();
        self.numbers.clear();
        self.visits.clear();
        self.groups.clear();
        self.seeds.clear();
        for &sector in new.drafts.map_or(&[][..], |drafts| drafts.places.keys()) {
            for part in old.parts(sector) {
                let own = self.bundles.place(old, part, |place| place)?;
                for (_, other) in old.neighbours(part) {
                    let theirs = self.bundles.place(old, other, |place| place)?;
                    unite(&mut self.bundles.items, own, theirs);
                    if new.draft(other.sector).is_none() {
                        let visit = self.visit(new, other)?;
                        self.seeds.try_push((theirs, visit))?;
                    }
                }
            }
            for part in new.parts(sector) {
                self.visit(new, part).and_then(|visit| self.expand(new, visit))?;
            }
        }
        // Doubling each turn keeps the work within a constant factor of the smaller side's.
        let mut turn = 1_u64;
        while self.find_contested()? {
            for number in 0..self.contested.len() {
                for _ in 0..turn {
                    let Some(visit) = self.dequeue(self.contested[number]) else { break };
                    self.expand(new, visit)?;
                }
            }
            turn *= 2;
        }
        self.new_regions = 0;
        for number in 0..self.visits.len() {
            self.groups[number] = find(&mut self.groups, number as u32);
            if self.groups[number] == number as u32 && self.visits[number].head == NONE {
                self.visits[number].new_region = self.new_regions;
                self.new_regions += 1;
            }
        }
        Ok(())
    }

    /// `None` where no search came, so that the part's label stands.
    #[inline]
    pub fn fate(&self, part: Part) -> Option<Fate> {
        let group = *self.groups.get(*self.numbers.get(part)? as usize)?;
        Some(match self.visits[group as usize] {
            Visit { head: NONE, new_region, .. } => Fate::New(new_region),
            Visit { head, .. } => Fate::Joins(self.visits[head as usize].part),
        })
    }

    pub fn visited(&self) -> impl ExactSizeIterator<Item = Part> {
        self.visits.iter().map(|visit| visit.part)
    }

    /// A new part makes a group of its own. Those of replaced sectors are expanded out of turn.
    fn visit(&mut self, graph: Graph, part: Part) -> Fallible<u32> {
        let place = self.numbers.place(graph, part, |_| NONE)? as usize;
        if self.numbers.items[place] == NONE {
            let number = self.visits.len() as u32;
            let head = if graph.draft(part.sector).is_none() { number } else { NONE };
            let visit = Visit { part, next: NONE, head, tail: head, bundle: NONE, new_region: 0 };
            self.visits.try_push(visit)?;
            self.groups.try_push(number)?;
            self.numbers.items[place] = number;
        }
        Ok(self.numbers.items[place])
    }

    fn dequeue(&mut self, member: u32) -> Option<u32> {
        let group = find(&mut self.groups, member) as usize;
        let first = self.visits[group].head;
        self.visits[group].head = self.visits.get(first as usize)?.next;
        Some(first)
    }

    fn expand(&mut self, graph: Graph, visit: u32) -> Fallible {
        for (_, other) in graph.neighbours(self.visits[visit as usize].part) {
            let members = [visit, self.visit(graph, other)?];
            let [a, b] = members.map(|member| find(&mut self.groups, member));
            if a != b {
                let (root, child) = (a.min(b) as usize, a.max(b) as usize);
                self.groups[child] = root as u32;
                let (Visit { head, tail, .. }, own) = (self.visits[child], self.visits[root]);
                if head != NONE {
                    match own.head {
                        NONE => self.visits[root].head = head,
                        _ => self.visits[own.tail as usize].next = head,
                    }
                    self.visits[root].tail = tail;
                }
            }
        }
        Ok(())
    }

    /// Lists the running groups that share a bundle with another, and says whether there are any.
    fn find_contested(&mut self) -> Fallible<bool> {
        let Self { bundles, visits, groups, seeds, contested, .. } = self;
        seeds.retain_mut(|(bundle, visit)| {
            *visit = find(groups, *visit);
            let group = &mut visits[*visit as usize];
            if group.head == NONE {
                let other = if group.bundle == NONE { *bundle } else { group.bundle };
                unite(&mut bundles.items, other, *bundle);
                group.bundle = other;
            }
            group.head != NONE
        });
        seeds.iter_mut().for_each(|(bundle, _)| *bundle = find(&mut bundles.items, *bundle));
        seeds.sort_unstable();
        seeds.dedup();
        contested.clear();
        for shared in seeds.chunk_by(|a, b| a.0 == b.0).filter(|shared| shared.len() > 1) {
            shared.iter().try_for_each(|&(_, group)| contested.try_push(group))?;
        }
        contested.sort_unstable();
        contested.dedup();
        Ok(!contested.is_empty())
    }
}
