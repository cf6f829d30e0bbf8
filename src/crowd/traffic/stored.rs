//! A stride in a save. What is read must keep the floor and the glide within their bounds.

use super::course::Course;
use super::floor::footprint;
use super::gather::MOST_TRIES;
use super::stride::{Glide, Junction, Stride};
use crate::crowd::agent::Agent;
use crate::crowd::codec::{Sink, Source, require};
use crate::crowd::unit::{CELL, MAX_ID, Pose};
use crate::model::direction::HEADINGS;
use crate::model::error::Result;
use crate::model::geometry::Rect;
use crate::model::mover::Mover;

const LONGEST_GLIDE: i32 = 2 * CELL * u8::MAX as i32;
const STEPS_A_WORD: usize = 8;

impl Stride {
    pub fn write(&self, sink: &mut impl Sink) {
        let Self { glide, junction, .. } = self;
        sink.flags([self.is_solid, self.has_strayed, self.is_doubtful, self.was_hindered]);
        sink.point(self.position);
        sink.point(junction.at);
        let yields_to = self.yields_to.map_or(0, |id| id + 1);
        let words = [
            [self.size.into(), self.wedged_by.into(), self.tries.into()],
            [glide.step.into(), glide.length, glide.left],
            [junction.leg, junction.rest, junction.rest_from_next],
            [self.age, self.waited, self.lent],
        ];
        words.as_flattened().iter().for_each(|&word| sink.word(word));
        sink.word(yields_to);
        sink.word(self.course.len() as u32);
        let mut steps = self.course.steps();
        while steps.len() > 0 {
            let some = steps.by_ref().take(STEPS_A_WORD).enumerate();
            sink.word(some.fold(0, |word, (n, step)| word | (step as u32) << (4 * n)));
        }
    }

    /// Whether a unit's stride goes with the rest of it. One that is awake is caught up with first.
    pub fn suits(agent: &Agent, pose: &Pose) -> bool {
        let Self { position, course, junction, .. } = agent.stride;
        let end = course.walk(position).last().map_or(position, |(_, at)| at);
        let is_current = position == pose.position && agent.stride.size() == agent.size;
        (is_current || agent.is_awake)
            && (agent.way.len == 0 || end == junction.at && junction.leg > 0)
    }

    pub fn read(source: &mut Source, grid: Rect) -> Result<Self> {
        let [is_solid, has_strayed, is_doubtful, was_hindered] = source.flags()?;
        let (position, at) = (source.point_in(grid)?, source.point_in(grid)?);
        let size = source.within(i32::from(is_solid)..=Mover::MAX_SIZE as i32)?;
        let wedged_by = source.within(0..=Mover::MAX_SIZE as i32)? as u8;
        let tries = source.within(0..=MOST_TRIES.into())? as u8;
        let (step, length) = (source.within(0..=7)?, source.within(0..=LONGEST_GLIDE)?);
        let left = source.within(0..=length)? as u32;
        let mut count = || source.within(0..=i32::MAX).map(|count| count as u32);
        let junction = Junction { at, leg: count()?, rest: count()?, rest_from_next: count()? };
        let (age, waited, lent) = (source.word()?, source.word()?, source.word()?);
        let yields_to = (source.within(0..=MAX_ID as i32 + 1)? as u32).checked_sub(1);
        let (mut course, mut word) = (Course::default(), 0);
        for n in 0..source.within(0..=Course::MOST as i32)? as usize {
            word = if n.is_multiple_of(STEPS_A_WORD) { source.word()? } else { word >> 4 };
            course.push(word as usize % 8);
        }

        let fits = |at| grid.intersect(footprint(at, size.max(1))) == footprint(at, size.max(1));
        require(!is_solid || fits(position))?;
        require(left == 0 || fits(position.advanced(HEADINGS[step as usize], -1)) || !is_solid)?;
        require(course.walk(position).all(|(_, at)| grid.contains(at)))?;
        Ok(Self {
            position,
            size: size as u8,
            is_solid,
            glide: Glide { step: step as u8, length: length as u32, left },
            course,
            junction,
            age,
            waited,
            lent,
            yields_to,
            wedged_by,
            tries,
            has_strayed,
            is_doubtful,
            was_hindered,
        })
    }
}
