//! String pulling: a route is drawn tight round what is in its way.
//!
//! It serves the taut shape and the direct style, which differ only in their [`Gauge`]. First each
//! point is joined to a far one that it has a line to. That leaves turns in the open, at points of
//! the route, so then each turn is replaced by the convex hull of the obstacles in its triangle,
//! until none changes. On even ground that ends in the shortest line that passes each obstacle on
//! the same side, which is the shortest by the cost of steps too (Hershberger and Snoeyink,
//! "Computing minimum length paths of a given homotopy class", 1994).
//!
//! The geometry only proposes. A leg is taken only if the gauge finds it clear, and leaves the whole
//! no dearer than the route, so the result is right whatever the map.

use super::gauge::{Burden, Gauge, Leg, burden, cuts_corners, is_even};
use super::hull::Hull;
use super::shortcuts::keep_farthest;
use crate::model::geometry::Point;
use crate::support::memory::{Fallible, Grow};
use crate::view::legs::wall_snag;

/// For each step of a walk, so many positions may be looked at after the shortcuts. It keeps any
/// map from making the work quadratic, and real ones need about two.
const EFFORT: i64 = 64;

#[derive(Default)]
pub struct Puller {
    /// The points of the route that a line may end on, with the price from the first.
    stops: Vec<Leg>,
    kept: Vec<usize>,
    /// The legs whose first turn is yet to be looked at, last first.
    ahead: Vec<Leg>,
    behind: Vec<Leg>,
    hull: Hull,
    effort: i64,
}

impl Puller {
    /// The points of the tight line along `walk`, which is a list of runs.
    pub fn pull(
        &mut self,
        gauge: &impl Gauge,
        walk: &[Point],
    ) -> Fallible<impl Iterator<Item = Point>> {
        let steps = self.list_stops(gauge, walk)?;
        self.take_shortcuts(gauge)?;
        self.effort = EFFORT * steps;
        self.tighten(gauge)?;
        self.thin(gauge);
        Ok(self.behind.iter().map(|leg| leg.to))
    }

    /// The corners, where the ground changes, and both ends of a step that cuts a corner: a line
    /// has to be able to leave the route there. Returns the number of steps.
    fn list_stops(&mut self, gauge: &impl Gauge, walk: &[Point]) -> Fallible<i64> {
        let (ground, stops) = (gauge.ground(), &mut self.stops);
        let lattice = ground.view.lattice;
        stops.try_assign([Leg { to: walk[0], price: 0, dearest: 0 }].into_iter())?;
        let mut stop_at = |to: Point| {
            let last = stops[stops.len() - 1];
            if last.to == to {
                return Ok(());
            }
            let leg = gauge.measure(last.to, to);
            stops.try_push(Leg { price: last.price + leg.price, ..leg })
        };
        let may_cut = cuts_corners(ground);
        let mut total = 0;
        for (n, run) in walk.windows(2).enumerate() {
            let (from, to) = (run[0], run[1]);
            let heading = lattice.axial(from).heading(lattice.axial(to));
            let steps = lattice.steps(from, to);
            total += i64::from(steps);
            if may_cut || !is_even(ground) {
                for step in 0..steps {
                    let [at, next] = [step, step + 1].map(|n| lattice.advanced(from, heading, n));
                    let cuts = may_cut && wall_snag(ground, at, next).is_some();
                    if cuts || burden(ground, at) != burden(ground, next) {
                        stop_at(at)?;
                    }
                    if cuts {
                        stop_at(next)?;
                    }
                }
            }
            if walk.get(n + 2).is_none_or(|&next| !lattice.goes_straight(from, to, next)) {
                stop_at(to)?;
            }
        }
        Ok(total)
    }

    fn take_shortcuts(&mut self, gauge: &impl Gauge) -> Fallible {
        let stops = &self.stops;
        keep_farthest(
            stops.len(),
            |n| stops[n].to,
            &mut self.kept,
            |from, to| {
                // A line saves length, but must not spend it on wading through what the route went round.
                let limit =
                    stops[from + 1..=to].iter().map(|stop| stop.dearest).fold(0, Burden::max);
                let (from, to) = (stops[from], stops[to]);
                gauge
                    .test(from.to, to.to, limit)
                    .is_ok_and(|leg| leg.price <= to.price - from.price)
            },
        )?;
        let legs =
            self.kept.windows(2).map(|ends| gauge.measure(stops[ends[0]].to, stops[ends[1]].to));
        self.ahead.try_assign(legs.rev())?;
        self.behind.try_assign(stops[..1].iter().copied())
    }

    /// Each change makes the line shorter, and may slacken the turns beside it, which are then
    /// looked at again.
    fn tighten(&mut self, gauge: &impl Gauge) -> Fallible {
        while let Some(second) = self.ahead.pop() {
            if let [.., before, first] = self.behind[..]
                && let Some(legs) =
                    self.hull.wrap(gauge, before.to, first, second, &mut self.effort)?
                && legs.iter().map(|leg| leg.price).sum::<u64>() <= first.price + second.price
            {
                self.behind.pop();
                legs.iter().rev().try_for_each(|&leg| self.ahead.try_push(leg))?;
            } else {
                self.behind.try_push(second)?;
            }
        }
        Ok(())
    }

    /// On speckled ground the tight line swerves round every speck. What pulling has saved is spent
    /// on leaving out the turns that gain less than they are worth.
    fn thin(&mut self, gauge: &impl Gauge) {
        let (legs, lattice) = (&mut self.behind, gauge.ground().view.lattice);
        let price: u64 = legs.iter().map(|leg| leg.price).sum();
        let (mut saved, mut kept) = (self.stops[self.stops.len() - 1].price - price, 1);
        for n in 1..legs.len() {
            let mut second = legs[n];
            while let [.., before, first] = legs[..kept]
                && let worth @ 1.. = gauge.turn_price(first.to)
                && self.effort > 0
                && before.to != second.to
            {
                self.effort -= i64::from(lattice.steps(before.to, second.to));
                let both = first.price + second.price;
                match gauge.test(before.to, second.to, Burden::MAX) {
                    Ok(leg) if leg.price <= both + worth.min(saved) => {
                        saved = saved + both - leg.price;
                        second = leg;
                        kept -= 1;
                    }
                    _ => break,
                }
            }
            legs[kept] = second;
            kept += 1;
        }
        legs.truncate(kept);
    }
}
