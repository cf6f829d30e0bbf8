//! What can be reached where some steps or links go one way only: a search of the parts.
//!
//! All positions of a part reach one another, so this is exact, at a node for each part.

use super::graph::{Part, PartMap};
use super::map::RegionMap;
use super::reach::first_steps;
use super::window::{IN, OUT, Ways};
use crate::model::geometry::{Point, Rect};
use crate::support::memory::Fallible;
use crate::view::overlay::Overlaid;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Every call after it has begun takes the same map.
#[derive(Default)]
pub struct Flood {
    reached: PartMap<bool>,
    /// Greedy best-first, by the distance to the position that is being looked for.
    open: BinaryHeap<Reverse<(i32, Part)>>,
    way: Ways,
    /// The bounds of the sectors that it has come to.
    pub(super) sectors: Rect,
}

impl Flood {
    /// Begins a flood of what `start`, walkable or not, leads to.
    pub fn begin_from(&mut self, start: Point, map: RegionMap, ground: Overlaid) -> Fallible {
        self.begin(OUT);
        first_steps(start, ground).try_for_each(|position| self.add(map, position))
    }

    /// Begins a flood of what leads to the positions that are added.
    pub fn begin_backwards(&mut self) {
        self.begin(IN);
    }

    fn begin(&mut self, way: Ways) {
        self.open.clear();
        self.way = way;
        self.sectors = Rect::default();
        self.reached.clear();
    }

    pub fn add(&mut self, map: RegionMap, position: Point) -> Fallible {
        map.graph().part(position).map_or(Ok(()), |part| self.enter(map, part, 0))
    }

    /// Floods until it comes to a walkable position, and says whether it did. If not, it is whole.
    pub fn comes_to(&mut self, map: RegionMap, target: Point) -> Fallible<bool> {
        let mut budget = u64::MAX;
        Ok(self.advance(map, Some(target), &mut budget)? == Some(true))
    }

    /// The same for a part a unit of `budget`: `None` once that is spent.
    pub fn advance(
        &mut self,
        map: RegionMap,
        target: Option<Point>,
        budget: &mut u64,
    ) -> Fallible<Option<bool>> {
        let sought = target.and_then(|target| map.graph().part(target));
        while !sought.is_some_and(|part| self.holds(part)) {
            if *budget == 0 {
                return Ok(None);
            }
            let Some(Reverse((_, part))) = self.open.pop() else { return Ok(Some(false)) };
            *budget -= 1;
            for (gate, other) in map.graph().neighbours(part) {
                if gate.ways & self.way != 0 {
                    let (dx, dy) = target.map_or((0, 0), |target| gate.far.gap(target));
                    self.enter(map, other, dx + dy)?;
                }
            }
        }
        Ok(Some(true))
    }

    #[inline]
    pub(super) fn holds(&self, part: Part) -> bool {
        self.reached.get(part) == Some(&true)
    }

    fn enter(&mut self, map: RegionMap, part: Part, distance: i32) -> Fallible {
        let place = self.reached.place(map.graph(), part, |_| false)?;
        if !std::mem::replace(&mut self.reached.items[place as usize], true) {
            self.sectors = self.sectors.union(map.graph().division.place(part.sector).into());
            self.open.try_reserve(1)?;
            self.open.push(Reverse((distance, part)));
        }
        Ok(())
    }
}
