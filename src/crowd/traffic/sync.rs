//! Brings a unit's stride, and the floor, in line with what calls, edits and the planner did to it.

use super::course::Course;
use super::floor::{Holder, footprint};
use super::street::Street;
use super::stride::{Glide, Junction, Stride};
use crate::crowd::unit::State;
use crate::crowd::vector::centre;

impl Street<'_> {
    #[inline(always)]
    pub fn catch_up(&mut self, id: u32) {
        let (agent, pose) = (self.roster.agent(id), self.roster.pose(id));
        let stride = &agent.stride;
        let has_landed = stride.glide.left > 0
            && pose.place == centre(self.lattice, pose.position, agent.size).into();
        if has_landed
            || stride.position != pose.position
            || stride.size() != agent.size
            || stride.is_solid != agent.is_solid(pose)
        {
            self.restamp(id);
        }
        let agent = self.roster.agent(id);
        if !self.walks(id) {
            self.stand(id);
        } else if agent.stride.yields_to.is_some() || agent.stride.wedged_by > 0 {
            self.stop_yielding(id);
            self.stride_mut(id).wedged_by = 0;
        }
        let agent = self.roster.agent(id);
        if agent.way.len == 0 && agent.stride.yields_to.is_none() {
            self.set_course(id, Course::default());
            self.stride_mut(id).junction = Junction::default();
        } else if agent.way.len > 0 && !agent.way.is_begun {
            self.begin_way(id);
        }
    }

    fn restamp(&mut self, id: u32) {
        let (agent, pose) = (self.roster.agent(id), self.roster.pose(id));
        let (old, position, size) = (agent.stride, pose.position, agent.size);
        let cells = footprint(position, size);
        // A mover that has grown may not fit anywhere.
        let is_solid = agent.is_solid(pose) && self.view(id).bounds().intersect(cells) == cells;
        let mut new = Stride { position, size: size as u8, is_solid, wedged_by: 0, ..old };
        if position != old.position || pose.place == centre(self.lattice, position, size).into() {
            new.glide = Glide::default();
        }
        if position != old.position {
            new.course = Course::default();
            new.yields_to = None;
        }
        old.stamp(self.floor, id, false);
        // Those whom it lands on may have to be the ones to move.
        for cell in cells.points().filter(|_| is_solid) {
            if let Holder::One(other) = self.floor.cell(cell).holder() {
                self.roster.awake.set(other, true);
            }
        }
        new.stamp(self.floor, id, true);
        *self.stride_mut(id) = new;
        if position != old.position && self.roster.agent(id).way.is_begun {
            self.lose_way(id);
        }
    }

    fn stand(&mut self, id: u32) {
        let is_wanted = |walker: u32| {
            self.roster.present.contains(walker)
                && self.roster.pose(walker).state == State::Walking
                && self.stride(id).is_solid
                && self.gives_way(id, walker)
        };
        if !self.stride(id).yields_to.is_some_and(is_wanted) {
            self.stop_yielding(id);
        }
        let stride = self.stride_mut(id);
        *stride = Stride { age: 0, is_doubtful: false, has_strayed: false, ..*stride };
    }
}
