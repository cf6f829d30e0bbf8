//! Two pathfinders from crates.io, each set to look for cheapest paths.

use super::{Racer, Rules};
use crate::maps::{Map, WALL, cells};
use anyhow::Result;
use astar::{Moves, Point, Trip};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;

/// The A* of `pathfinding`, which takes any graph.
pub struct Pathfinding {
    pub map: Map,
    pub rules: Rules,
}

impl Racer for Pathfinding {
    fn name(&self) -> &'static str {
        "pathfinding"
    }

    fn find(&mut self, Trip { start, goal }: Trip) -> Result<Option<u64>> {
        let successors = |&Point { x, y }: &Point| {
            let (mut steps, mut count) = ([(start, 0); 8], 0);
            let weight = |dx, dy| self.map.weight(Point::new(x + dx, y + dy));
            self.rules.steps(weight, |dx, dy, cost| {
                steps[count] = (Point::new(x + dx, y + dy), cost);
                count += 1;
            });
            steps.into_iter().take(count)
        };
        let estimate = |&cell: &Point| self.rules.estimate(cell, goal);
        let path = pathfinding::prelude::astar(&start, successors, estimate, |&cell| cell == goal);
        Ok(path.map(|(_, cost)| cost.into()))
    }

    fn set_weight(&mut self, cell: Point, weight: u8) -> Result<()> {
        self.map.fill(cell.into(), weight);
        Ok(())
    }
}

/// The jump point search of `grid_pathfinding`.
pub struct GridPathfinding {
    grid: PathingGrid,
    rules: Rules,
}

impl GridPathfinding {
    /// Its diagonal steps always cut corners, at costs that cannot be changed.
    pub const ANY_CORNER: Rules = Rules { moves: Moves::EightAny, straight: 70, diagonal: 99 };

    /// `None` where it cannot take these rules or weights.
    pub fn new(map: &Map, rules: Rules) -> Option<Self> {
        let has_weights = map.weights.iter().any(|&weight| weight > 1);
        if has_weights || ![Self::ANY_CORNER, Rules::FOUR].contains(&rules) {
            return None;
        }
        let mut grid = PathingGrid::new(map.width as usize, map.height as usize, false);
        grid.allow_diagonal_move = rules.moves != Moves::Four;
        // On by default, but it halves the speed on the published maps.
        grid.improved_pruning = false;
        for cell in cells(map.bounds()).filter(|&cell| map.weight(cell) == WALL) {
            grid.set(cell.x, cell.y, true);
        }
        grid.initialize();
        grid.generate_components();
        Some(Self { grid, rules })
    }
}

impl Racer for GridPathfinding {
    /// Now and then it returns a path that is a little dearer.
    fn is_exact(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "grid_pathfinding"
    }

    fn find(&mut self, Trip { start, goal }: Trip) -> Result<Option<u64>> {
        let theirs = |Point { x, y }| grid_util::Point::new(x, y);
        let ours = |point: grid_util::Point| Point::new(point.x, point.y);
        let step = |ends: &[_]| u64::from(self.rules.estimate(ours(ends[0]), ours(ends[1])));
        let path = self.grid.get_path_single_goal(theirs(start), theirs(goal), false);
        Ok(path.map(|path| path.windows(2).map(step).sum()))
    }

    /// Its regions are left stale: they only spare searches, and renewing them floods the map.
    fn set_weight(&mut self, cell: Point, weight: u8) -> Result<()> {
        self.grid.set(cell.x, cell.y, weight == WALL);
        Ok(())
    }
}
