//! Which positions meet a goal, and how close the others come.

use super::error::{Error, Result, check_rects};
use super::geometry::{BEYOND_ANY_GRID, Point, Rect};
use super::lattice::Lattice;
use super::options::{Metric, Options};
use std::ops::Range;

/// A row, and some of its columns.
pub type Span = (i32, Range<i32>);

pub fn check_goals(goals: &[Rect], grid: Rect) -> Result {
    if goals.is_empty() {
        return Err(Error::bad_value("goal_count", 0, "at least 1"));
    }
    check_rects("goals", goals, grid)
}

pub fn squared((dx, dy): (i32, i32)) -> i64 {
    i64::from(dx) * i64::from(dx) + i64::from(dy) * i64::from(dy)
}

/// The positions from `min` to `max` away from `core`.
///
/// All of it relies on one fact, which holds for hexes in offset coordinates as it does for
/// squares: along any row or column, the distance to a rectangle never falls as one moves away
/// from it. So the clamped position is a nearest cell, and what is in range is one span of a row.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The positions at distance 0.
    pub core: Rect,
    /// What ending here costs.
    pub cost: u64,
    range: Ranging,
}

/// How all goals of a query are measured.
#[derive(Clone, Copy)]
struct Ranging {
    /// The mover's size where a range is measured from its footprint, else 1.
    footprint: i32,
    min: i32,
    max: i32,
    metric: Metric,
    lattice: Lattice,
    in_sight: bool,
    in_reach: bool,
}

impl Goal {
    /// Holds every position that meets the goal. It may reach off the grid.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.core.inflated(self.range.max)
    }

    /// The distances on each axis, or on hexes the steps and 0, to which every metric is alike.
    #[inline]
    fn gap(&self, position: Point) -> (i32, i32) {
        let lattice = self.range.lattice;
        let nearest = clamped(position, self.core);
        if lattice.is_hex() { (lattice.steps(position, nearest), 0) } else { position.gap(nearest) }
    }

    /// The square of the distance by the metric.
    #[inline]
    pub fn range_squared(&self, position: Point) -> i64 {
        let (dx, dy) = self.gap(position);
        squared(match self.range.metric {
            Metric::Chebyshev => (dx.max(dy), 0),
            Metric::Manhattan => (dx + dy, 0),
            Metric::Euclidean => (dx, dy),
        })
    }

    /// Whether the position is in range. Sight and reach are left to the caller.
    #[inline]
    pub fn is_met_at(&self, position: Point) -> bool {
        let Ranging { min, max, .. } = self.range;
        (squared((min, 0))..=squared((max, 0))).contains(&self.range_squared(position))
    }

    /// `dx^2 + dy^2`, on hexes the square of the steps, unless the position is too near to count.
    #[inline]
    pub fn closeness(&self, position: Point) -> Option<i64> {
        let min = self.range.min;
        let counts = min == 0 || self.range_squared(position) >= squared((min, 0));
        counts.then(|| squared(self.gap(position)))
    }

    /// A lower bound on the closeness of every position of `area`.
    #[inline]
    pub fn least_closeness(&self, area: Rect) -> i64 {
        let lattice = self.range.lattice;
        let (dx, dy) = self.core.gap(area);
        let (along, rows) = if lattice.is_in_columns() { (dy, dx) } else { (dx, dy) };
        // Each step to another row of hexes also goes half a cell along it.
        squared(if lattice.is_hex() { (rows.max(along + rows / 2), 0) } else { (dx, dy) })
    }

    /// Whether all of `area` is too near to count. Its farthest position is one of its corners.
    pub fn is_too_near(&self, area: Rect) -> bool {
        let is_near = |x, y| self.closeness(Point::new(x, y)).is_none();
        [area.x, area.right() - 1]
            .iter()
            .all(|&x| is_near(x, area.y) && is_near(x, area.bottom() - 1))
    }

    #[inline]
    pub fn needs_sight(&self) -> bool {
        self.range.in_sight
    }

    #[inline]
    pub fn needs_reach(&self) -> bool {
        self.range.in_reach
    }

    #[inline]
    pub fn needs_line(&self) -> bool {
        self.needs_sight() | self.needs_reach()
    }

    /// The goal as it was given.
    #[inline]
    pub fn cells(&self) -> Rect {
        self.core.touched_by(2 - self.range.footprint)
    }

    /// One of the goal's cells that are nearest to the footprint at a position.
    #[inline]
    pub fn nearest_cell(&self, position: Point) -> Point {
        clamped(position, self.cells())
    }

    /// The goal's cells that are no farther than the range from the footprint at a position.
    pub fn cells_in_range(&self, position: Point) -> impl Iterator<Item = Point> + use<> {
        let range = Ranging { min: 0, ..self.range };
        let spans = Goal { core: self.footprint(position), cost: 0, range }.spans(self.cells());
        spans.flat_map(|(y, columns)| columns.map(move |x| Point::new(x, y)))
    }

    /// The cell of the footprint at a position that is nearest to another cell.
    #[inline]
    pub fn eye(&self, position: Point, cell: Point) -> Point {
        clamped(cell, self.footprint(position))
    }

    #[inline]
    fn footprint(&self, position: Point) -> Rect {
        Rect::new(position.x, position.y, self.range.footprint, self.range.footprint)
    }

    /// How far to the left and right of the core row `y` is within `range`, if it is at all.
    fn overhang(&self, range: i32, inclusive: bool, y: i32) -> Option<[i32; 2]> {
        let core = self.core;
        let Ranging { metric, lattice, .. } = self.range;
        let dy = (y - y.clamp(core.y, core.bottom() - 1)).abs();
        let whole = range - i32::from(!inclusive);
        if dy > whole {
            return None;
        }
        if lattice.is_hex() {
            // By which rows are shifted, it is this or one less.
            let most = if lattice.is_in_columns() {
                whole.min(2 * (whole - dy) + 1)
            } else {
                whole - dy / 2
            };
            let ends = [core.x - most, core.right() - 1 + most];
            return Some(ends.map(|x| most - i32::from(self.gap(Point::new(x, y)).0 > whole)));
        }
        let dx = match metric {
            Metric::Chebyshev => whole,
            Metric::Manhattan => whole - dy,
            Metric::Euclidean => {
                (squared((range, 0)) - i64::from(!inclusive) - squared((dy, 0))).isqrt() as i32
            }
        };
        Some([dx; 2])
    }

    /// The positions of `area` that are in range, as rows and their columns.
    pub fn spans(self, area: Rect) -> impl Iterator<Item = Span> {
        let rows = self.bounds().intersect(area).rows();
        rows.flat_map(move |y| self.row_spans(y, area)).filter(|(_, columns)| !columns.is_empty())
    }

    /// A ring leaves a row two spans.
    #[inline]
    fn row_spans(&self, y: i32, area: Rect) -> [Span; 2] {
        let within = |range, inclusive| {
            let [left, right] = self.overhang(range, inclusive, y)?;
            Some(self.core.x - left..self.core.right() + right)
        };
        let outer = within(self.range.max, true).unwrap_or_default();
        let sides = match within(self.range.min, false) {
            None => [outer, 0..0],
            Some(hole) => [outer.start..hole.start, hole.end..outer.end],
        };
        sides.map(|side| (y, side.start.max(area.x)..side.end.min(area.right())))
    }
}

#[inline]
fn clamped(point: Point, area: Rect) -> Point {
    Point::new(
        point.x.min(area.right() - 1).max(area.x),
        point.y.min(area.bottom() - 1).max(area.y),
    )
}

/// The goals of one query.
#[derive(Clone, Copy)]
pub struct Goals<'a> {
    rects: &'a [Rect],
    /// One for each goal, or none.
    costs: &'a [u64],
    range: Ranging,
}

impl<'a> Goals<'a> {
    #[inline]
    pub fn new(
        rects: &'a [Rect],
        options: &Options<'a>,
        mover_size: i32,
        lattice: Lattice,
    ) -> Self {
        let range = Ranging {
            footprint: if options.max_range == 0 { 1 } else { mover_size },
            min: options.min_range.min(BEYOND_ANY_GRID) as i32,
            max: options.max_range.min(BEYOND_ANY_GRID) as i32,
            metric: options.metric,
            lattice,
            in_sight: options.in_sight,
            in_reach: options.in_reach,
        };
        Self { rects, costs: options.goal_costs, range }
    }

    /// Goals that are met by lying inside them, and cost nothing.
    pub fn exactly(rects: &'a [Rect], lattice: Lattice) -> Self {
        Self::new(rects, &Options::new(), 1, lattice)
    }

    /// Whether being in range is not enough.
    pub fn needs_line(self) -> bool {
        self.range.in_sight | self.range.in_reach
    }

    pub fn len(self) -> usize {
        self.rects.len()
    }

    #[inline]
    pub fn get(self, number: usize) -> Goal {
        Goal {
            core: self.rects[number].touched_by(self.range.footprint),
            cost: self.costs.get(number).copied().unwrap_or(0),
            range: self.range,
        }
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Goal> {
        (0..self.len()).map(move |number| self.get(number))
    }

    /// One of them, alone.
    pub fn only(self, number: usize) -> Self {
        let costs = self.costs.get(number..=number).unwrap_or_default();
        Self { rects: &self.rects[number..=number], costs, ..self }
    }

    pub fn spans(self, area: Rect) -> impl Iterator<Item = Span> {
        self.iter().flat_map(move |goal| goal.spans(area))
    }

    /// The one position that meets the goals, where there is only one. It may have a cost.
    #[inline]
    pub fn only_point(self) -> Option<Point> {
        match self.rects {
            [rect] if rect.area() == 1 && self.range.max == 0 => Some(rect.corner()),
            _ => None,
        }
    }

    pub fn first_closest_to(self, position: Point) -> Option<usize> {
        let numbered = self.iter().enumerate();
        let ranked =
            numbered.filter_map(|(number, goal)| Some((goal.closeness(position)?, number)));
        ranked.min().map(|(_, number)| number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::lattice::HexLayout::*;

    /// Each closed form against the distances between all pairs of cells.
    fn check(lattice: Lattice, rect: Rect, size: i32, (min, max): (u32, u32), metric: Metric) {
        let (rects, options) = ([rect], Options::new().range(min, max, metric));
        let goal = Goals::new(&rects, &options, size, lattice).get(0);
        let grid = Rect::new(0, 0, 19, 19);
        let in_range = grid.points().filter(|&position| {
            let eyes = Rect::new(position.x, position.y, size, size).points();
            let pairs = eyes.flat_map(|eye| rect.points().map(move |cell| (eye, cell)));
            let (eye, cell) = pairs.min_by_key(|&(a, b)| lattice.squared(a, b)).unwrap();
            let nearest = goal.nearest_cell(position);
            assert_eq!(
                lattice.squared(goal.eye(position, nearest), nearest),
                lattice.squared(eye, cell)
            );
            let distance = lattice.squared(eye, cell);
            let (dx, dy) = eye.gap(cell);
            let range = match metric {
                Metric::Chebyshev if !lattice.is_hex() => squared((dx.max(dy), 0)),
                Metric::Manhattan => squared((dx + dy, 0)),
                _ => distance,
            };
            let counts = range >= i64::from(min * min);
            assert_eq!(goal.closeness(position), counts.then_some(distance));
            assert_eq!(goal.is_met_at(position), counts && range <= i64::from(max * max));
            let area = Rect::new(position.x, position.y, 3, 4);
            let least = area.points().filter_map(|inside| goal.closeness(inside)).min();
            assert_eq!(goal.is_too_near(area), least.is_none());
            assert!(least.is_none_or(|least| goal.least_closeness(area) <= least));
            goal.is_met_at(position)
        });
        let spanned = goal.spans(grid).flat_map(|(y, xs)| xs.map(move |x| Point::new(x, y)));
        assert_eq!(spanned.collect::<Vec<_>>(), in_range.collect::<Vec<_>>());
    }

    #[test]
    fn ranges_agree_with_the_nearest_pair_of_cells() {
        for (x, y, width, height) in [(8, 8, 1, 1), (7, 9, 2, 5), (9, 8, 4, 2), (0, 1, 3, 3)] {
            let rect = Rect::new(x, y, width, height);
            for range in [(0, 1), (1, 1), (2, 5), (4, 4), (6, 7)] {
                for layout in [OddRows, EvenRows, OddColumns, EvenColumns] {
                    check(Lattice(Some(layout)), rect, 1, range, Metric::Chebyshev);
                }
                for metric in [Metric::Chebyshev, Metric::Manhattan, Metric::Euclidean] {
                    (1..=3).for_each(|size| check(Lattice(None), rect, size, range, metric));
                }
            }
        }
    }
}
