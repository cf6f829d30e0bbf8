//! The options of one query.

use super::error::{Error, Name, Result, check_range, check_rects};
use super::geometry::Rect;
use super::lattice::Lattice;
use super::zone::Zone;

/// Which points of a route a path holds. The cost is the same for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Every position.
    #[default]
    Cells,
    /// The ends, and the positions where the route turns.
    Corners,
    /// Positions of the route, with shortcuts between them, for units that move at any angle.
    Smooth,
    /// The string pulled tight, for units that move at any angle. Its points between the ends
    /// need not lie on the route.
    Taut,
}

/// Which of the cheapest paths to its end a search takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The one that is quickest to find.
    #[default]
    Any,
    /// One that follows the straight lines between the corners that it must pass.
    Direct,
    /// One with the fewest points as [`Shape::Corners`]: for roads and pipes, where each bend is a
    /// piece. Its turns may be a cell apart.
    FewestTurns,
}

/// How a range is measured from the distances `dx` and `dy` on each axis.
/// Hexes count steps, and take only the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// `max(dx, dy)`
    #[default]
    Chebyshev,
    /// `dx + dy`
    Manhattan,
    /// `sqrt(dx^2 + dy^2)`
    Euclidean,
}

/// The options of one query.
///
/// ```
/// use astar::{Metric, Options, Shape};
/// let attack = Options::new().mover(2).range(0, 5, Metric::Euclidean).shape(Shape::Smooth);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options<'a> {
    pub(crate) mover: u32,
    pub(crate) closest: bool,
    pub(crate) max_cost: Option<u64>,
    pub(crate) shape: Shape,
    pub(crate) min_range: u32,
    pub(crate) max_range: u32,
    pub(crate) metric: Metric,
    pub(crate) in_sight: bool,
    pub(crate) in_reach: bool,
    pub(crate) style: Style,
    pub(crate) avoid: &'a [Rect],
    pub(crate) zones: &'a [Zone],
    pub(crate) goal_costs: &'a [u64],
}

impl<'a> Options<'a> {
    /// Mover 0, every cell of the path, and no limit, range or rectangle to avoid.
    pub fn new() -> Self {
        Self::default()
    }

    /// The slot of the mover that travels.
    #[must_use]
    pub fn mover(self, slot: u32) -> Self {
        Self { mover: slot, ..self }
    }

    /// Where no goal can be met, go to the reachable position closest to one.
    #[must_use]
    pub fn closest(self, closest: bool) -> Self {
        Self { closest, ..self }
    }

    /// Only paths that cost at most this count.
    #[must_use]
    pub fn max_cost(self, max_cost: u64) -> Self {
        Self { max_cost: Some(max_cost), ..self }
    }

    /// Which points of the route the path holds.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// A goal is met where the mover's footprint is from `min` to `max` cells away from it,
    /// through walls too. With `max` 0 the position must lie inside the goal.
    #[must_use]
    pub fn range(self, min: u32, max: u32, metric: Metric) -> Self {
        Self { min_range: min, max_range: max, metric, ..self }
    }

    /// A goal is met only where the mover sees one of its cells that are in range. It needs a
    /// [`range`](Self::range).
    #[must_use]
    pub fn in_sight(self, in_sight: bool) -> Self {
        Self { in_sight, ..self }
    }

    /// For swords and hands: the same, but the line is stopped by what stops the mover's steps.
    /// That is a barred side, or a cell outside the goal that it cannot enter.
    #[must_use]
    pub fn in_reach(self, in_reach: bool) -> Self {
        Self { in_reach, ..self }
    }

    /// Which of several equally cheap paths a search takes.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Cells that count as blocked for this query alone.
    #[must_use]
    pub fn avoid(self, avoid: &'a [Rect]) -> Self {
        Self { avoid, ..self }
    }

    /// Allies, zones of control and danger, for this query alone.
    #[must_use]
    pub fn zones(self, zones: &'a [Zone]) -> Self {
        Self { zones, ..self }
    }

    /// What ending on each goal costs in addition, at most 2^50: none, or one for each goal.
    #[must_use]
    pub fn goal_costs(self, goal_costs: &'a [u64]) -> Self {
        Self { goal_costs, ..self }
    }

    pub(crate) fn without_slices(&self) -> Options<'static> {
        Options { avoid: &[], zones: &[], goal_costs: &[], ..*self }
    }

    pub(crate) fn needs_line(&self) -> bool {
        self.in_sight | self.in_reach
    }

    /// The dearest cost allowed. Real costs stay below 2^53, so sums with this cannot overflow.
    pub(crate) fn limit(&self) -> u64 {
        self.max_cost.unwrap_or(u64::MAX).min(1 << 53)
    }

    /// Whether some search takes these options.
    pub(crate) fn check(&self, grid: Rect, lattice: Lattice) -> Result {
        check_range("options.min_range", self.min_range.into(), 0, self.max_range.into())?;
        if lattice.is_hex() && self.metric != Metric::default() {
            return Err(Error::bad_value("options.metric", self.metric as u64, "0 on hexes"));
        }
        if self.needs_line() && self.max_range == 0 {
            let allowed =
                if self.in_sight { "at least 1 with IN_SIGHT" } else { "at least 1 with IN_REACH" };
            return Err(Error::bad_value("options.max_range", 0, allowed));
        }
        if self.avoid.len() + self.zones.len() + self.goal_costs.len() == 0 {
            return Ok(());
        }
        self.check_slices(grid)
    }

    fn check_slices(&self, grid: Rect) -> Result {
        check_rects("options.avoid", self.avoid, grid)?;
        self.zones.iter().enumerate().try_for_each(|(index, zone)| zone.check(index, grid))?;
        self.goal_costs.iter().position(|&cost| cost > 1 << 50).map_or(Ok(()), |index| {
            let name = Name("options.goal_costs", Some(index));
            Err(Error::bad_item(name, self.goal_costs[index], "at most 2^50"))
        })
    }

    #[inline]
    pub(crate) fn check_goal_costs(&self, goal_count: usize) -> Result {
        match self.goal_costs.len() {
            count if count == 0 || count == goal_count => Ok(()),
            count => Err(Error::bad_value(
                "options.goal_cost_count",
                count as u64,
                if goal_count == 0 { "0 without a goal" } else { "0 or the number of goals" },
            )),
        }
    }

    /// Refuses what a field does not take. One from a start has no goals.
    pub(crate) fn check_for_field(&self, goal_count: usize) -> Result {
        self.refuse_closest()?;
        if self.style != Style::Any {
            return Err(Error::misuse(
                "options.flags has DIRECT or FEWEST_TURNS, which a field does not take",
            ));
        }
        if goal_count == 0 && self.max_range != 0 {
            let range = self.max_range.into();
            return Err(Error::bad_value("options.max_range", range, "0 without a goal"));
        }
        self.check_goal_costs(goal_count)
    }

    pub(crate) fn check_for_route(&self) -> Result {
        if self.max_cost.is_some() {
            return Err(Error::misuse(
                "options.flags has LIMIT_COST, which only a search or a field takes",
            ));
        }
        self.refuse_closest()
    }

    pub(crate) fn check_for_placement(&self) -> Result {
        self.check_for_route()?;
        if self.needs_line() || self.style != Style::Any {
            return Err(Error::misuse(
                "options.flags has IN_SIGHT, IN_REACH or a style, but placement takes no flag",
            ));
        }
        check_range("options.zone_count", self.zones.len() as i128, 0, 0)?;
        check_range("options.goal_cost_count", self.goal_costs.len() as i128, 0, 0)
    }

    pub(crate) fn refuse_closest(&self) -> Result {
        if self.closest {
            return Err(Error::misuse("options.flags has CLOSEST, which only a search takes"));
        }
        Ok(())
    }
}
