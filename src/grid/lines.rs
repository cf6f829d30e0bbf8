//! Questions about lines and paths. They take the options of any search, and use only the mover,
//! the rectangles to avoid and, to measure, the zones.

use super::Grid;
use super::state::State;
use crate::model::error::{Error, Name, Result};
use crate::model::geometry::{Point, Rect};
use crate::model::options::Options;
use crate::model::zone::Zone;
use crate::path::Path;
use crate::path::clearance::{Clearance, Subject};
use crate::search::Searcher;
use crate::support::tally::{self, Work};
use crate::view::legs::{is_clear, run_cost};
use crate::view::overlay::Overlaid;
use std::ops::Range;

impl Grid {
    /// Whether the leg is clear: a run of legal steps in one direction or, on squares, a line along
    /// which the mover's footprint can slide. It takes no link.
    pub fn check_line(
        &self,
        start: impl Into<Point>,
        end: impl Into<Point>,
        options: &Options,
    ) -> Result<bool> {
        let start = self.checked("start", start)?;
        let end = self.checked("end", end)?;
        self.check_options(options)?;
        self.look(&self.0.state.read(), options, &[], |ground| is_clear(ground, start, end))
    }

    /// Tests each leg of `path` from point `from` on (from the last point: that position), and
    /// gives the first point of the first leg that is no longer clear.
    ///
    /// A path remembers the last check that it passed, and the next looks only where the grid has
    /// changed since. So every unit can ask on every tick.
    pub fn check_path(&self, path: &Path, from: usize, options: &Options) -> Result<Option<usize>> {
        let points = points_from(path, from)?;
        self.check_options(options)?;
        let state = self.0.state.read();
        let cells = &state.cells;
        let stamp = state.stamp(options.mover)?;
        let subject = Subject { grid: state.serial, slot: options.mover, mover: stamp.mover };
        let rest = from..from.max(points.len().saturating_sub(2)) + 1;
        let first_broken = |legs: Range<usize>| {
            let legs = legs.start.max(rest.start)..legs.end.min(rest.end);
            if legs.is_empty() {
                return Ok(None);
            }
            self.look(&state, options, &[], |ground| {
                legs.into_iter().find(|&n| !is_open(ground, path, n))
            })
        };

        let mut memo = path.memo.0.try_write();
        let known = memo.as_deref_mut().and_then(Option::as_mut);
        let Some(known) = known.filter(|it| it.saves_work(subject, stamp.cells, from)) else {
            self.check_points("path", points, from)?;
            let broken = first_broken(0..points.len())?;
            if let (None, Some(memo)) = (broken, &mut memo) {
                let size = state.mover(options.mover)?.size as i32;
                **memo = Some(Clearance::new(subject, stamp.cells, points, from, size));
            }
            return Ok(broken);
        };
        let mut suspects = known.near(options.avoid.iter().copied());
        if known.revision != stamp.cells {
            suspects |= known.near(cells.log.since(Some(known.revision)));
            if cells.links.since(Some(known.revision)).is_none_or(|mut ids| ids.next().is_some()) {
                suspects |= known.near(path.landings(from).map(Rect::from));
            }
        }
        for legs in known.legs_of(suspects) {
            if let Some(broken) = first_broken(legs)? {
                return Ok(Some(broken));
            }
        }
        known.revision = stamp.cells;
        known.from = from;
        Ok(None)
    }

    /// What walking `path` from point `from` on costs on the grid as it is, with the extra costs of
    /// zones but without halts or goal costs; `None` where a step or a link is no longer legal.
    /// Each leg must be a link or lie in one direction of the grid, as those of
    /// [`Shape::Cells`](crate::Shape::Cells) and [`Shape::Corners`](crate::Shape::Corners) do.
    pub fn measure_path(&self, path: &Path, from: usize, options: &Options) -> Result<Option<u64>> {
        let points = points_from(path, from)?;
        self.check_points("path", points, 0)?;
        self.check_options(options)?;
        let legs = (from + 1..points.len()).map(|n| (n, points[n - 1], points[n], path.link(n)));
        let lattice = self.0.lattice;
        if let Some((n, ..)) =
            legs.clone().find(|&(_, a, b, link)| link.is_none() && lattice.run(a, b).is_none())
        {
            let allowed = "in line with the point before it, as in a path of cells or corners";
            return Err(Error::bad_point(Name("path", Some(n)), points[n], allowed));
        }
        self.look(&self.0.state.read(), options, options.zones, |ground| {
            let costs = legs.map(|(_, a, b, link)| match link {
                Some(id) => ground.link_cost(id, a, b),
                None => run_cost(ground, a, b),
            });
            let start = ground.is_walkable(points[points.len() - 1]).then_some(0_u64)?;
            // A saved path can be of any length, and the greatest number means no path.
            costs
                .into_iter()
                .try_fold(start, |sum, cost| Some(sum.saturating_add(cost?).min(u64::MAX - 1)))
        })
    }

    #[inline]
    fn look<R>(
        &self,
        state: &State,
        options: &Options,
        zones: &[Zone],
        answer: impl FnOnce(Overlaid) -> R,
    ) -> Result<R> {
        let map = state.map(options.mover)?;
        Ok(self.0.searchers.lend(|Searcher { overlay, .. }| {
            overlay.lay(map.view, options.avoid, zones)?;
            Ok(answer(map.under(overlay)))
        })?)
    }
}

fn points_from(path: &Path, from: usize) -> Result<&[Point]> {
    if from >= path.points().len() {
        return Err(Error::bad_value("from", from as u64, "less than the path's length"));
    }
    Ok(path.points())
}

/// Whether the leg from point `index` is clear, or the last point walkable.
#[inline]
fn is_open(ground: Overlaid, path: &Path, index: usize) -> bool {
    tally::count(Work::Leg);
    let from = path.points()[index];
    let to = path.points().get(index + 1).copied().unwrap_or(from);
    match path.link(index + 1) {
        Some(id) => ground.link_cost(id, from, to).is_some(),
        None => is_clear(ground, from, to),
    }
}

#[cfg(test)]
mod tests {
    use crate::support::tally::{self, Work};
    use crate::{Grid, Link, Mover, Options, Path, Rect};

    /// The answer, and the number of legs that were looked at.
    fn check(grid: &Grid, path: &Path, from: usize, options: Options) -> (Option<usize>, usize) {
        let mut answer = None;
        let [legs] =
            tally::of([Work::Leg], || answer = grid.check_path(path, from, &options).unwrap());
        (answer, legs)
    }

    #[test]
    fn a_check_looks_only_at_the_legs_near_a_change() -> crate::Result {
        let grid = Grid::new(320, 320)?;
        let plain = Options::new();
        let (_, path) = grid.find((0, 0), (319, 319), &plain)?;
        assert_eq!(check(&grid, &path, 0, plain), (None, 319));
        assert_eq!(check(&grid, &path, 1, plain), (None, 0));

        grid.fill_blocked(Rect::new(200, 100, 9, 9), true)?;
        grid.set_link(0, Some(Link::new((50, 50), (300, 9), 1)))?;
        grid.set_mover(1, &Mover::default())?;
        assert_eq!(check(&grid, &path, 2, plain.avoid(&[Rect::new(9, 99, 5, 5)])), (None, 0));

        grid.set_blocked((115, 105), true)?;
        assert_eq!(check(&grid, &path, 2, plain), (None, 20));
        assert_eq!(check(&grid, &path, 2, plain), (None, 0));
        assert_eq!(check(&grid, &path, 2, plain.avoid(&[Rect::new(45, 45, 1, 1)])), (Some(44), 5));

        // What lies behind the unit is not looked at, and so is not known to be clear.
        grid.set_blocked((10, 10), true)?;
        assert_eq!(check(&grid, &path, 30, plain), (None, 0));
        assert_eq!(check(&grid, &path, 2, plain).0, Some(9));
        Ok(())
    }

    #[test]
    fn a_check_is_not_remembered_for_another_grid_or_mover() -> crate::Result {
        let grid = Grid::new(9, 9)?;
        let plain = Options::new();
        let other = grid.try_clone()?;
        let (_, path) = grid.find((0, 0), (7, 0), &plain)?;
        grid.set_blocked((4, 1), true)?;
        other.set_blocked((4, 0), true)?;
        grid.set_mover(1, &Mover::default().size(2))?;
        assert_eq!(check(&grid, &path, 0, plain).0, None);
        assert_eq!(check(&other, &path, 0, plain).0, Some(3));
        assert_eq!(check(&grid, &path, 0, plain.mover(1)).0, Some(2));
        grid.set_mover(0, &Mover::default().size(2))?;
        assert_eq!(check(&grid, &path, 0, plain).0, Some(2));
        Ok(())
    }
}
