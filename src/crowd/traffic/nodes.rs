//! The working memory of searches that go no further from a unit than a course can.

use super::course::{Course, beside};
use crate::model::direction::{NOWHERE, opposite};
use crate::model::geometry::Point;
use crate::support::memory::{Fallible, filled};

const SIDE: i32 = 128;
const _: () = assert!(2 * (Course::MOST + 1) < SIDE as usize);

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub price: u32,
    search: u8,
    /// The step into it, and how many lead there.
    pub step: u8,
    pub depth: u8,
    /// How many steps of the old course lead there, or 0.
    pub station: u8,
}

#[derive(Default)]
pub struct Nodes {
    all: Vec<Node>,
    search: u8,
    corner: Point,
}

impl Nodes {
    pub const UNREACHED: u32 = u32::MAX;

    pub fn reserve(&mut self) -> Fallible {
        if self.all.is_empty() {
            self.all = filled((SIDE * SIDE) as usize, Node::default())?;
        }
        Ok(())
    }

    /// Forgets all nodes but the start.
    pub fn begin(&mut self, start: Point) {
        if self.search == u8::MAX {
            self.all.fill(Node::default());
            self.search = 0;
        }
        self.search += 1;
        self.corner = start.advanced((1, 1), -SIDE / 2);
        self.at(start).price = 0;
    }

    /// Below 2^16.
    #[inline(always)]
    pub fn number(&self, position: Point) -> usize {
        ((position.y - self.corner.y) * SIDE + position.x - self.corner.x) as usize
    }

    #[inline(always)]
    pub fn position(&self, number: u16) -> Point {
        self.corner.advanced((i32::from(number) % SIDE, i32::from(number) / SIDE), 1)
    }

    #[inline(always)]
    pub fn at(&mut self, position: Point) -> &mut Node {
        let (number, search) = (self.number(position), self.search);
        let node = &mut self.all[number];
        if node.search != search {
            *node = Node { price: Self::UNREACHED, search, step: NOWHERE as u8, ..Node::default() };
        }
        node
    }

    /// The steps from the start, unless they are too many.
    pub fn course_to(&mut self, mut position: Point) -> Option<Course> {
        let mut course = Course::default();
        while let step @ ..NOWHERE = usize::from(self.at(position).step) {
            if course.len() == Course::MOST {
                return None;
            }
            course.push(step);
            position = beside(position, opposite(step));
        }
        course.reverse();
        Some(course)
    }
}
