//! What a unit's order asks of it now, as the goals and options of a search.

use super::maps::Maps;
use super::orders::{Aim, Orders};
use super::roster::Roster;
use super::vector::nearest;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::model::options::Options;
use crate::view::overlay::Overlaid;

#[derive(Clone, Copy)]
pub struct Errand<'a> {
    pub aim: Aim,
    pub options: Options<'a>,
    pub ground: Overlaid<'a>,
    listed: &'a [Rect],
    /// The goal of a gather or a chase.
    own: [Rect; 1],
}

impl<'a> Errand<'a> {
    /// `None` for a unit that is idle or steered.
    pub fn of(roster: &Roster, orders: &'a Orders, maps: &'a Maps<'a>, id: u32) -> Option<Self> {
        let agent = roster.agent(id);
        let wording = orders[agent.order()?].wording();
        let (ground, mut options) = (maps.ground(agent.unit.mover), wording.options);
        options.mover = agent.unit.mover;
        let (lattice, bounds) = (ground.view.lattice, ground.view.bounds());
        let own = match wording.aim {
            Aim::Send => Rect::default(),
            Aim::Gather(click) => {
                options.closest = true;
                let spot = agent.berth.map(|berth| nearest(lattice, berth.spot, agent.size));
                let Point { x, y } = spot.unwrap_or(click);
                Rect::new(x.clamp(0, bounds.width - 1), y.clamp(0, bounds.height - 1), 1, 1)
            }
            Aim::Chase(target) => {
                roster.agent(target).footprint(roster.pose(target).position).intersect(bounds)
            }
        };
        Some(Self { aim: wording.aim, options, ground, listed: wording.goals, own: [own] })
    }

    pub fn rects(&self) -> &[Rect] {
        if self.aim == Aim::Send { self.listed } else { &self.own }
    }

    pub fn goals(&self) -> Goals<'_> {
        Goals::new(self.rects(), &self.options, self.ground.view.size(), self.ground.view.lattice)
    }

    /// The number of the goal that a position meets.
    pub fn met_at(&self, position: Point) -> Option<u32> {
        let paid =
            self.ground.is_walkable(position).then(|| self.ground.paid_at(self.goals(), position));
        paid.flatten().map(|(goal, _)| goal as u32)
    }

    /// The same, unless a walk to another goal may cost less than ending here.
    pub fn settled_at(&self, position: Point) -> Option<u32> {
        let costs = self.options.goal_costs;
        let is_cheapest = |&goal: &u32| costs.get(goal as usize) == costs.iter().min();
        self.met_at(position).filter(is_cheapest)
    }
}
