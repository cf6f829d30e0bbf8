//! Whether starts lead to the goals, and whether a building would cut one off.

pub mod mask;
mod sets;

use crate::index::regions::{Flood, Reach, RegionMap};
use crate::model::geometry::Point;
use crate::model::goals::Goals;
use crate::support::memory::Fallible;
use crate::view::overlay::Overlaid;

/// The working memory of these questions. They take a map that knows of the overlay's walls, and
/// ignore halts.
#[derive(Default)]
pub struct Routes {
    forwards: Flood,
    backwards: Flood,
}

impl Routes {
    /// Just what `start` leads to.
    pub fn reach<'a>(
        &'a mut self,
        map: RegionMap<'a>,
        ground: Overlaid<'a>,
        start: Point,
    ) -> Fallible<Reach<'a>> {
        let reach = Reach::from(start, map, ground);
        if reach.is_exact() {
            return Ok(reach);
        }
        let mut budget = u64::MAX;
        self.forwards.begin_from(start, map, ground)?;
        self.forwards.advance(map, None, &mut budget)?;
        Ok(Reach::flooded(&self.forwards, map, ground))
    }

    /// Some end that `start` leads to.
    pub fn end(
        &mut self,
        map: RegionMap,
        ground: Overlaid,
        start: Point,
        goals: Goals,
    ) -> Fallible<Option<Point>> {
        let reach = Reach::from(start, map, ground);
        let Some(end) = reach.end(goals) else { return Ok(None) };
        if reach.is_exact() {
            return Ok(Some(end));
        }
        self.forwards.begin_from(start, map, ground)?;
        Ok(match self.forwards.comes_to(map, end)? {
            true => Some(end),
            false => Reach::flooded(&self.forwards, map, ground).end(goals),
        })
    }

    /// The first start that is not walkable or has no path.
    pub fn first_cut_off(
        &mut self,
        map: RegionMap,
        ground: Overlaid,
        starts: &[Point],
        goals: Goals,
    ) -> Fallible<Option<usize>> {
        // A crowd of starts shares a few regions, and each has to be asked about only once. With
        // one-way steps, one flood back from the ends found so far serves them all.
        let (is_two_way, mut served) = (map.is_two_way(), [None; 16]);
        if !is_two_way {
            self.backwards.begin_backwards();
        }
        for (number, &start) in starts.iter().enumerate() {
            let region = map.region(start).filter(|_| ground.is_walkable(start));
            let Some(region) = region else { return Ok(Some(number)) };
            let is_served = match is_two_way {
                true => served[region as usize % served.len()].replace(region) == Some(region),
                false => self.backwards.comes_to(map, start)?,
            };
            if !is_served {
                let Some(end) = self.end(map, ground, start, goals)? else {
                    return Ok(Some(number));
                };
                if !is_two_way {
                    self.backwards.add(map, end)?;
                }
            }
        }
        Ok(None)
    }
}
