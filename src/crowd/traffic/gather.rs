//! Packs a gathering group. All walk to the same anchor. One that meets a fellow who has arrived
//! looks for the best free position round the anchor. Unless its own is about as good, it heads
//! there, and the fellows between shuffle one step along its course. So the group grows evenly on
//! all sides, from whichever it comes.

use super::course::{Course, beside};
use super::floor::{Holder, footprint, for_new_cells};
use super::nodes::Nodes;
use super::street::{Move, Street};
use super::stride::Junction;
use super::tariff::STEP;
use crate::crowd::unit::State;
use crate::crowd::ways::Ending;
use crate::model::direction::{each, opposite};
use crate::model::geometry::Point;
use crate::model::mover::Moves;
use crate::support::memory::Fallible;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

/// Large units open gaps as they push into others, so there must be an end to trying.
pub const MOST_TRIES: u8 = 24;
/// A unit is content so much further out than the best free position, in 16ths of a cell.
const SLACK: u32 = 8;
/// And than one that a walker holds, who may go on and leave a gap.
const WALKER_SLACK: u32 = 24;

#[derive(Default)]
pub struct Packer {
    open: BinaryHeap<Reverse<u64>>,
    work: usize,
}

impl Packer {
    pub fn reserve(&mut self) -> Fallible {
        self.open.clear();
        Ok(self.open.try_reserve((2 * Course::MOST + 1).pow(2))?)
    }

    /// Gives a unit a course to a better position, or ends its walk. Returns the work done, in nodes.
    pub fn settle(&mut self, street: &mut Street, nodes: &mut Nodes, id: u32) -> usize {
        self.work = 0;
        let tries = street.stride(id).tries;
        let hole = (tries < MOST_TRIES).then(|| self.better_position(street, nodes, id)).flatten();
        match hole.and_then(|hole| Some((hole, self.course_to(street, nodes, id, hole)?))) {
            Some((hole, course)) => {
                street.set_course(id, course);
                let agent = street.roster.agent_mut(id);
                agent.stride.junction =
                    Junction { at: hole, leg: agent.way.len, ..Junction::default() };
                agent.stride.tries += 1;
                agent.stride.is_doubtful = agent.size > 1;
                agent.stride.was_hindered = true;
            }
            None => street.halt(id, State::Arrived, 0),
        }
        self.work * street.stride(id).size() as usize
    }

    fn better_position(&mut self, street: &Street, nodes: &mut Nodes, id: u32) -> Option<Point> {
        let (anchor, view) = (street.roster.waypoints(id).last()?.at(), street.view(id));
        // The steps keep it from creeping round the end of a wall.
        let least_step = if view.rules.moves == Moves::Four { STEP * 7 / 10 } else { STEP };
        let rank = |at, steps: u32| {
            let distance = (view.lattice.squared(anchor, at) as u32 * STEP * STEP).isqrt();
            distance.max(steps * least_step)
        };
        let (stride, mut best) = (street.stride(id), None);
        let is_content = self.flood(street, nodes, id, anchor, rank, |at, rank| {
            if at == stride.position {
                return ControlFlow::Break(true);
            }
            let slack = match street.floor.cell(at).holder() {
                _ if stride.shared_cells(street.floor, at) == 0 => Some(SLACK),
                Holder::One(other) if stride.size == 1 && street.walks(other) => Some(WALKER_SLACK),
                _ => None,
            };
            if let Some(limit) = slack.map(|slack| rank + slack)
                && best.is_none_or(|(_, least)| limit < least)
            {
                best = Some((at, limit));
            }
            match best {
                Some((_, least)) if rank > least => ControlFlow::Break(false),
                _ => ControlFlow::Continue(()),
            }
        });
        best.filter(|_| is_content != Some(true)).map(|(at, _)| at)
    }

    fn course_to(
        &mut self,
        street: &Street,
        nodes: &mut Nodes,
        id: u32,
        hole: Point,
    ) -> Option<Course> {
        let (tariff, start) = (street.tariff(id), street.stride(id).position);
        let rank = |at, steps: u32| steps * STEP + 2 * tariff.distance(at, hole);
        let visit =
            |at, _| if at == hole { ControlFlow::Break(true) } else { ControlFlow::Continue(()) };
        self.flood(street, nodes, id, start, rank, visit)?;
        nodes.course_to(hole)
    }

    /// Visits positions by rank, along steps that can be undone and past units that give way.
    fn flood(
        &mut self,
        street: &Street,
        nodes: &mut Nodes,
        id: u32,
        start: Point,
        rank: impl Fn(Point, u32) -> u32,
        mut visit: impl FnMut(Point, u32) -> ControlFlow<bool>,
    ) -> Option<bool> {
        let tariff = street.tariff(id);
        nodes.begin(start);
        self.open.clear();
        self.open.push(Reverse(nodes.number(start) as u64));
        while let Some(Reverse(entry)) = self.open.pop() {
            let at = nodes.position(entry as u16);
            self.work += 1;
            if let ControlFlow::Break(answer) = visit(at, (entry >> 16) as u32) {
                return Some(answer);
            }
            let depth = nodes.at(at).depth + 1;
            for step in each(tariff.view.exits(at)).filter(|_| usize::from(depth) <= Course::MOST) {
                let to = beside(at, step);
                let is_new = nodes.at(to).price == Nodes::UNREACHED;
                if is_new && tariff.allows(to, opposite(step)) && street.may_clear(id, to) {
                    let node = nodes.at(to);
                    node.price = 0;
                    node.step = step as u8;
                    node.depth = depth;
                    let rank = u64::from(rank(to, depth.into()));
                    self.open.push(Reverse(rank << 16 | nodes.number(to) as u64));
                }
            }
        }
        None
    }
}

impl Street<'_> {
    /// Whether `other` has arrived where a unit is gathering.
    #[inline(always)]
    pub fn is_fellow(&self, other: u32, id: u32) -> bool {
        let agent = self.roster.agent(id);
        agent.berth.is_some()
            && self.roster.pose(other).state == State::Arrived
            && self.roster.agent(other).task == agent.task
    }

    /// Whether a walker has come to the edge of its group.
    #[inline(always)]
    pub fn meets_its_group(&self, id: u32) -> bool {
        let agent = self.roster.agent(id);
        let is_near = agent.berth.is_some()
            && agent.way.ending == Ending::Goal
            && agent.stride.steps_left() <= Course::MOST as u32;
        let Some(own) = is_near.then(|| self.own_move(id)).flatten() else { return false };
        let mut meets = false;
        for_new_cells(agent.stride.position, own.to, agent.size, |cell| {
            meets |=
                matches!(self.floor.cell(cell).holder(), Holder::One(it) if self.is_fellow(it, id));
        });
        let anchor = self.roster.waypoints(id)[agent.way.len as usize - 1].at();
        meets && !own.is_jump() && self.lattice.steps(own.to, anchor) < Course::MOST as i32
    }

    /// The step along a walker's course that a fellow who stands on it takes to make room.
    pub fn shuffle(&self, id: u32, walker: u32) -> Option<Move> {
        let (stride, at) = (self.stride(walker), self.stride(id).position);
        if stride.tries == 0
            || stride.size + self.stride(id).size > 2
            || !self.is_fellow(id, walker)
        {
            return None;
        }
        let mut rest = stride.course.walk(stride.position).skip_while(|&(_, it)| it != at);
        let (step, to) = rest.nth(1)?;
        let tariff = self.tariff(id);
        (tariff.allows(at, step) && tariff.allows(to, opposite(step))).then_some(Move { step, to })
    }

    /// Whether all who are at a position would give way to a unit.
    fn may_clear(&self, id: u32, position: Point) -> bool {
        footprint(position, self.stride(id).size()).points().all(|cell| {
            !matches!(self.floor.cell(cell).holder(), Holder::One(it) if it != id && !self.gives_way(it, id))
        })
    }
}
