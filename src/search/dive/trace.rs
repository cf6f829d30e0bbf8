//! Traces a dive's route from the meeting to either end, keeping each heading for as long as it can.

use super::basis::Move;
use super::{BACKWARD, Dive, FORWARD, Mark};
use crate::model::direction::{HEADINGS, opposite};
use crate::model::geometry::Point;
use crate::model::lattice::Heading;
use crate::path::Route;
use crate::support::memory::Fallible;
use crate::tile::{Tile, beside};

impl Dive {
    /// After a search that has got through.
    pub fn trace(&self, route: &mut Route) -> Fallible {
        route.begin(self.meeting[BACKWARD].at)?;
        let onward = self.retrace::<BACKWARD>((0, 0), route)?;
        route.reverse();
        route.run_to(self.meeting[FORWARD].at)?;
        self.retrace::<FORWARD>(onward, route)?;
        route.reverse();
        Ok(())
    }

    /// Adds the runs from a diver's end of the meeting back to its origin. Headings are those of
    /// the path: it begins with the one that it is given if it can, and returns its first.
    fn retrace<const DIVER: usize>(
        &self,
        mut heading: Heading,
        route: &mut Route,
    ) -> Fallible<Heading> {
        let (mut mark, mut first) = (self.meeting[DIVER], None);
        while mark.at != self.divers[DIVER].origin {
            let (earlier, own) = self.go_back::<DIVER>(mark, heading);
            if std::mem::replace(&mut heading, own) != own {
                route.run_to(mark.at)?;
            }
            first.get_or_insert(own);
            mark = earlier;
        }
        route.run_to(mark.at).map(|()| first.unwrap_or(heading))
    }

    /// Along `wanted` if that fits, and else by the first move that does.
    #[inline(always)]
    fn go_back<const DIVER: usize>(&self, mark: Mark, wanted: Heading) -> (Mark, Heading) {
        for is_wanted in [true, false] {
            for step in self.moves.all() {
                if (step.heading == wanted) == is_wanted
                    && step.excess <= mark.excess
                    && let Some(at) = self.run_back::<DIVER>(mark, step)
                {
                    return (Mark { at, excess: mark.excess - step.excess }, step.heading);
                }
            }
        }
        unreachable!("a diver has come from somewhere")
    }

    /// Where the diver may have come from by this move.
    #[inline(always)]
    fn run_back<const DIVER: usize>(&self, mark: Mark, step: &Move) -> Option<Point> {
        let (at, sign) = (mark.at, if DIVER == FORWARD { -1 } else { 1 });
        let before = at.advanced(HEADINGS[step.direction % 8], sign);
        // A step along a border lies in two tiles.
        let first = self.tiling.holder(Point::new(at.x.max(before.x), at.y.max(before.y)));
        let second = self.tiling.holder(Point::new(at.x.min(before.x) + 1, at.y.min(before.y) + 1));
        let found = self.run_back_in::<DIVER>(first, mark, step);
        if found.is_some() || second == first {
            found
        } else {
            self.run_back_in::<DIVER>(second, mark, step)
        }
    }

    /// On squares a move without excess is made for as long as it fits in the tile.
    #[inline(never)]
    fn run_back_in<const DIVER: usize>(
        &self,
        tile: Tile,
        mark: Mark,
        step: &Move,
    ) -> Option<Point> {
        let sheet = &self.sheets[self.tiling.has(tile).then(|| self.sheets.find(tile))??];
        let layer = self.layers(DIVER, sheet).find(|it| it.excess + step.excess == mark.excess)?;
        let (steps, mut place) = (&self.steps[sheet.steps as usize], tile.place(mark.at));
        let back = if DIVER == FORWARD { opposite(step.direction) } else { step.direction };
        let ends = steps.after(DIVER, layer.places, step);
        if !ends.has(place) {
            return None;
        }
        place = beside(place, back);
        if step.excess == 0 && !self.basis.lattice.is_hex() {
            while ends.has(place) {
                place = beside(place, back);
            }
        }
        Some(tile.position(place))
    }
}
