//! Blind alleys. Pushing only drives units deeper into one, so those who are cornered are lent
//! their pusher's priority and push it back. One that stands is given a course to a siding: a free
//! position from where the alley has widened enough to pass.

use super::course::{Course, beside};
use super::floor::{Holder, footprint};
use super::nodes::Nodes;
use super::push::Turns;
use super::street::Street;
use super::stride::Junction;
use crate::model::direction::{each, opposite};
use crate::model::geometry::{Point, Rect};
use crate::support::memory::Fallible;

const MOST_VISITED: usize = 512;
/// So many of the cornered get a course in one turn.
const MOST_LED_OUT: usize = 16;

enum Found {
    /// It ends on a siding, or as far towards one as a course can.
    Course(Course),
    /// There are too many units to tell.
    Crowded,
    Nothing,
}

#[derive(Default)]
pub struct Sidings {
    queue: Vec<Point>,
}

/// What a search for a siding is for.
#[derive(Clone, Copy)]
struct Quest {
    id: u32,
    /// The size of the walker who must pass.
    width: i32,
    /// How many sidings to leave to those who follow.
    spared: usize,
    /// A position that leads only back into the alley.
    behind: Option<Point>,
}

impl Sidings {
    pub fn reserve(&mut self) -> Fallible {
        self.queue.clear();
        Ok(self.queue.try_reserve(MOST_VISITED + 8)?)
    }

    /// After a turn in which `first` could not move. Returns the work done, in nodes.
    pub fn release(
        &mut self,
        street: &mut Street,
        nodes: &mut Nodes,
        turns: &Turns,
        first: u32,
    ) -> usize {
        let pusher = *street.stride(first);
        let walker = pusher.yields_to.unwrap_or(first);
        let target = street.own_move(first).map(|own| own.to);
        let (mut led_out, mut work) = (0, 0);
        // The deepest come first.
        for &id in &turns.cornered {
            let place = footprint(street.stride(id).position, street.stride(id).size());
            let covers = |at| footprint(at, pusher.size()).gap(place) == (0, 0);
            let mut ahead = pusher.course.walk(pusher.position).map(|(_, at)| at).chain(target);
            let is_standing = !street.walks(id) && street.stride(id).yields_to.is_none();
            if !ahead.any(covers) || is_standing && led_out == MOST_LED_OUT {
                continue;
            }
            if is_standing {
                let quest = Quest { id, width: pusher.size(), spared: led_out, behind: None };
                let found = self.search(street, nodes, quest, |it| turns.is_cornered(street, it));
                work += self.queue.len();
                led_out += 1;
                match found {
                    Found::Course(course) => street.send_aside(id, walker, course),
                    Found::Nothing if !turns.may_clear => street.set_wedged(id, pusher.size),
                    _ => {}
                }
            }
            let stride = street.stride_mut(id);
            let lead = 2 + i64::from(is_standing);
            let lacking = (pusher.priority() + lead - stride.priority()).max(0);
            stride.lent = u32::try_from(i64::from(stride.lent) + lacking).unwrap_or(u32::MAX);
        }
        work
    }

    /// For one whose course to a siding has ended. In a long alley it is not there yet.
    pub fn lead_on(&mut self, street: &mut Street, nodes: &mut Nodes, id: u32, walker: u32) {
        let stride = street.stride(id);
        let behind = Some(beside(stride.position, opposite(stride.glide.step.into())));
        let quest = Quest { id, width: street.stride(walker).size(), spared: 0, behind };
        let is_there = stride.junction.rest == 0;
        match (!is_there).then(|| self.search(street, nodes, quest, |_| false)) {
            Some(Found::Course(course)) => street.send_aside(id, walker, course),
            _ => street.stop_yielding(id),
        }
    }

    /// Frees a wedged unit if there is room for it now.
    pub fn recheck(&mut self, street: &mut Street, nodes: &mut Nodes, id: u32) {
        let quest =
            Quest { id, width: street.stride(id).wedged_by.into(), spared: 0, behind: None };
        let is_wedged = |other| street.stride(other).wedged_by > 0;
        if !matches!(self.search(street, nodes, quest, is_wedged), Found::Nothing) {
            street.set_wedged(id, 0);
        }
    }

    /// Breadth first, by steps that can be undone. The alley has widened where two positions at one
    /// distance lie the walker's size apart, leaving aside those of the units in the alley.
    fn search(
        &mut self,
        street: &Street,
        nodes: &mut Nodes,
        Quest { id, width, mut spared, behind }: Quest,
        is_in_alley: impl Fn(u32) -> bool,
    ) -> Found {
        let (stride, tariff) = (street.stride(id), street.tariff(id));
        let holders = |at| {
            let cells = footprint(at, stride.size()).points();
            cells.filter_map(|cell| match street.floor.cell(cell).holder() {
                Holder::One(other) if other != id => Some(other),
                _ => None,
            })
        };
        nodes.begin(stride.position);
        behind.into_iter().for_each(|at| nodes.at(at).price = 0);
        self.queue.clear();
        self.queue.push(stride.position);
        let (mut layer, mut has_widened, mut siding) = (0..1, false, None);
        for depth in 1..=Course::MOST {
            for n in layer.clone() {
                let at = self.queue[n];
                for step in each(tariff.view.exits(at)) {
                    let to = beside(at, step);
                    let yields = |other| is_in_alley(other) || street.gives_way(other, id);
                    let is_new = nodes.at(to).price == Nodes::UNREACHED;
                    if is_new && tariff.allows(to, opposite(step)) && holders(to).all(yields) {
                        nodes.at(to).price = 0;
                        nodes.at(to).step = step as u8;
                        self.queue.push(to);
                    }
                }
                if self.queue.len() >= MOST_VISITED {
                    return siding
                        .and_then(|at| nodes.course_to(at))
                        .map_or(Found::Crowded, Found::Course);
                }
            }
            layer = layer.end..self.queue.len();
            let reached = &self.queue[layer.clone()];
            let outside = reached.iter().filter(|&&at| !holders(at).any(&is_in_alley));
            let span = outside.fold(Rect::default(), |span, &at| span.union(at.into()));
            has_widened |= span.width.max(span.height) > width;
            // Any may be the one that is out of the walker's way, so each gets its chance.
            let (before, after) =
                reached.split_at(street.dice(id) as u16 as usize % reached.len().max(1));
            for &at in after.iter().chain(before) {
                if depth == Course::MOST || has_widened && holders(at).next().is_none() {
                    siding = Some(at);
                    if spared == 0 {
                        return nodes.course_to(at).map_or(Found::Crowded, Found::Course);
                    }
                    spared -= 1;
                }
            }
        }
        siding.and_then(|at| nodes.course_to(at)).map_or(Found::Nothing, Found::Course)
    }
}

impl Street<'_> {
    fn send_aside(&mut self, id: u32, walker: u32, course: Course) {
        self.set_course(id, course);
        self.roster.awake.set(id, true);
        let stride = self.stride_mut(id);
        stride.yields_to = Some(walker);
        stride.junction =
            Junction { rest: (course.len() == Course::MOST).into(), ..Junction::default() };
    }

    pub fn stop_yielding(&mut self, id: u32) {
        self.set_course(id, Course::default());
        let stride = self.stride_mut(id);
        stride.yields_to = None;
        stride.lent = 0;
    }

    /// A wedged unit counts as one that will not move, also to the planner.
    pub fn set_wedged(&mut self, id: u32, by: u8) {
        self.stride_mut(id).wedged_by = by;
        self.roster.awake.set(id, true);
        self.roster.epoch += 1;
    }
}
