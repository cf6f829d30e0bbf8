//! The arguments of a query that outlives its call.

use super::geometry::{Point, Rect};
use super::options::Options;
use super::zone::Zone;
use crate::support::memory::{Fallible, Grow};

#[derive(Default)]
pub struct Stored {
    pub start: Point,
    goals: Vec<Rect>,
    avoid: Vec<Rect>,
    zones: Vec<Zone>,
    goal_costs: Vec<u64>,
    options: Options<'static>,
}

impl Stored {
    /// If this fails, what was stored stays.
    pub fn keep(&mut self, start: Point, goals: &[Rect], options: &Options) -> Fallible {
        self.goals.try_hold(goals.len())?;
        self.avoid.try_hold(options.avoid.len())?;
        self.zones.try_hold(options.zones.len())?;
        self.goal_costs.try_hold(options.goal_costs.len())?;
        goals.clone_into(&mut self.goals);
        options.avoid.clone_into(&mut self.avoid);
        options.zones.clone_into(&mut self.zones);
        options.goal_costs.clone_into(&mut self.goal_costs);
        self.start = start;
        self.options = options.without_slices();
        Ok(())
    }

    pub fn goals(&self) -> &[Rect] {
        &self.goals
    }

    pub fn options(&self) -> Options<'_> {
        let Self { avoid, zones, goal_costs, .. } = self;
        Options { avoid, zones, goal_costs, ..self.options }
    }
}
