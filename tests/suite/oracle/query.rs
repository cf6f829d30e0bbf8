//! Options whose members can be read, and what they make of a goal.

use super::{Board, cells_of};
use astar::{Metric, Options, Point, Rect, Shape, Style, Zone};
use std::collections::HashSet;

#[derive(Clone, Debug, Default)]
pub struct Query {
    pub slot: u32,
    pub closest: bool,
    pub max_cost: Option<u64>,
    pub shape: Shape,
    pub style: Style,
    pub min_range: u32,
    pub max_range: u32,
    pub metric: Metric,
    pub in_sight: bool,
    pub in_reach: bool,
    pub avoid: Vec<Rect>,
    pub zones: Vec<Zone>,
    /// None, or one for each goal.
    pub goal_costs: Vec<u64>,
}

impl Query {
    pub fn options(&self) -> Options<'_> {
        let options = Options::new().mover(self.slot).closest(self.closest).shape(self.shape);
        let options = self.max_cost.map_or(options, |limit| options.max_cost(limit));
        let options = options.range(self.min_range, self.max_range, self.metric);
        let options = options.in_sight(self.in_sight).in_reach(self.in_reach).style(self.style);
        options.avoid(&self.avoid).zones(&self.zones).goal_costs(&self.goal_costs)
    }

    pub fn limit(&self) -> u64 {
        self.max_cost.unwrap_or(u64::MAX)
    }

    pub fn shaped(&self, shape: Shape) -> Self {
        Self { shape, ..self.clone() }
    }

    pub fn without_flags(self) -> Self {
        Self { closest: false, max_cost: None, ..self }
    }

    pub fn without_range(self) -> Self {
        Self { min_range: 0, max_range: 0, in_sight: false, in_reach: false, ..self }
    }

    pub fn without_goal_costs(self) -> Self {
        Self { goal_costs: Vec::new(), ..self }
    }

    /// What a "to" field takes of these.
    pub fn for_field(self) -> Self {
        Self { closest: false, style: Style::Any, ..self }
    }

    /// What placement takes of these.
    pub fn for_placement(self) -> Self {
        let query = self.for_field().without_flags().without_goal_costs();
        Self { in_sight: false, in_reach: false, zones: Vec::new(), ..query }
    }

    /// The two cells between which a position's distance to a goal is measured.
    fn nearest_cells(&self, board: &Board, position: Point, goal: Rect) -> (Point, Point) {
        let own = if self.max_range == 0 { position.into() } else { board.footprint(position) };
        board.lattice.nearest_cells(own, goal)
    }

    fn range_squared(&self, board: &Board, (a, b): (Point, Point)) -> u64 {
        let (dx, dy) = (u64::from(a.x.abs_diff(b.x)), u64::from(a.y.abs_diff(b.y)));
        match self.metric {
            Metric::Chebyshev if !board.lattice.is_hex() => dx.max(dy).pow(2),
            Metric::Manhattan => (dx + dy).pow(2),
            _ => board.lattice.distance_squared(a, b),
        }
    }

    fn meets(&self, board: &Board, position: Point, goal: Rect) -> bool {
        let allowed = u64::from(self.min_range).pow(2)..=u64::from(self.max_range).pow(2);
        let cells = self.nearest_cells(board, position, goal);
        let has_line = |cell: Point| {
            let (eye, _) = self.nearest_cells(board, position, cell.into());
            allowed.contains(&self.range_squared(board, (eye, cell)))
                && (!self.in_sight || board.sees(eye, cell))
                && (!self.in_reach || board.reaches(eye, cell, goal))
        };
        allowed.contains(&self.range_squared(board, cells))
            && (!self.in_sight && !self.in_reach
                || has_line(cells.1)
                || cells_of(goal).any(has_line))
    }

    /// A field of view, row by row.
    pub fn visible_cells(&self, board: &Board, viewer: Point) -> Vec<Point> {
        let distance = |cell| self.range_squared(board, (viewer, cell));
        let in_range = || {
            cells_of(board.bounds)
                .filter(|&cell| distance(cell) <= u64::from(self.max_range).pow(2))
        };
        let seen: HashSet<Point> = in_range().filter(|&cell| board.sees(viewer, cell)).collect();
        let shows = |wall: Point, direction| {
            let other = board.lattice.neighbour(wall, direction);
            seen.contains(&other)
                && !board.is_opaque(other)
                && distance(other) <= distance(wall)
                && board.sees_past_sides(other, wall)
        };
        let is_shown =
            |wall| board.is_opaque(wall) && board.lattice.directions().any(|to| shows(wall, to));
        in_range().filter(|&cell| seen.contains(&cell) || is_shown(cell)).collect()
    }

    /// What it costs to end on a position, and the goal that is then met.
    pub fn ending(&self, board: &Board, position: Point, goals: &[Rect]) -> Option<(u64, usize)> {
        let is_met =
            |&n: &usize| board.can_end_on(position) && self.meets(board, position, goals[n]);
        (0..goals.len()).filter(is_met).map(|n| (*self.goal_costs.get(n).unwrap_or(&0), n)).min()
    }

    /// The least squared distance to a goal for which the position counts, and the lowest such goal.
    pub fn closeness(
        &self,
        board: &Board,
        position: Point,
        goals: &[Rect],
    ) -> Option<(u64, usize)> {
        let pairs = goals.iter().map(|&goal| self.nearest_cells(board, position, goal)).zip(0..);
        pairs
            .filter(|&(cells, _)| {
                self.range_squared(board, cells) >= u64::from(self.min_range).pow(2)
            })
            .map(|((a, b), number)| (board.lattice.distance_squared(a, b), number))
            .min()
    }
}
