//! What traffic keeps of a unit: the step that it is taking, its course, and its right of way.

use super::course::{Course, beside};
use super::floor::{Floor, Holder, footprint};
use crate::crowd::unit::CELL;
use crate::crowd::vector::{Vector, centre};
use crate::model::direction::{Direction, FIRST_DIAGONAL, HEADINGS, opposite};
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use crate::view::View;

/// The time of one step, as ages and waits are counted.
pub const STEP_TIME: u32 = 16;
/// In steps that a unit could have taken: the waits after which it searches again, and after which
/// it stops trusting those in its way to move.
pub const PATIENCE: u32 = 8;
const LONG_WAIT: u32 = 40;

/// A step under way, measured as speeds are.
#[derive(Clone, Copy, Default)]
pub struct Glide {
    pub step: u8,
    pub length: u32,
    /// Between steps at most `length`. Within one it may still count the end of the last glide.
    pub left: u32,
}

impl Glide {
    #[inline(always)]
    pub fn length_of(view: &View, step: Direction, to: Point, is_slowed: bool) -> u32 {
        let (straight, diagonal) = (view.rules.straight as u32, view.rules.diagonal as u32);
        let length = match step < FIRST_DIAGONAL {
            true => CELL as u32,
            false => CELL as u32 * diagonal / straight,
        };
        if is_slowed { length * u32::from(view.weight(to)) } else { length }
    }

    /// It is the centre of `to` only when nothing is left.
    #[inline(always)]
    pub fn place(&self, lattice: Lattice, to: Point, size: i32) -> Vector {
        let end = centre(lattice, to, size);
        if self.left == 0 {
            return end;
        }
        let back =
            centre(lattice, to.advanced(HEADINGS[usize::from(self.step) % 8], -1), size) - end;
        let share = ((u64::from(self.left) << 16) / u64::from(self.length)).max(2) as i64;
        let part = |whole: i32| (i64::from(whole) * share / (1 << 16)) as i32;
        end + Vector::new(part(back.x), part(back.y))
    }
}

/// Where a course joins the unit's way.
#[derive(Clone, Copy, Default)]
pub struct Junction {
    pub at: Point,
    /// The waypoint at which the leg from there ends.
    pub leg: u32,
    /// The steps to the end of the way from there, and from the way's `next`.
    pub rest: u32,
    pub rest_from_next: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Stride {
    /// The pose and the size as traffic last saw them. The floor holds these, whatever a call or
    /// an edit has done to the unit since.
    pub position: Point,
    pub size: u8,
    pub is_solid: bool,
    pub glide: Glide,
    pub course: Course,
    pub junction: Junction,
    /// How far it could have walked since it last stood, and since its last step, in 16ths of a cell.
    pub age: u32,
    pub waited: u32,
    /// The priority that it was lent, to get out of a corner.
    pub lent: u32,
    /// Of one that stands: the walker for whom its course leads out of a blind alley.
    pub yields_to: Option<u32>,
    /// Of one that stands in a dead end with no way out: the size of the walker who found that.
    pub wedged_by: u8,
    /// Of one that gathers: how often it has chosen a position in its group.
    pub tries: u8,
    /// Its course has left its way.
    pub has_strayed: bool,
    /// A search may find it a better course.
    pub is_doubtful: bool,
    /// It lost a step to traffic in the last tick.
    pub was_hindered: bool,
}

impl Stride {
    #[inline(always)]
    pub fn size(&self) -> i32 {
        self.size.into()
    }

    #[inline(always)]
    pub fn steps_left(&self) -> u32 {
        self.junction.rest + self.course.len() as u32
    }

    /// What may clear does not always. So this holds for a step's time now and then, and a unit
    /// then tries something else.
    pub fn has_waited_long(&self) -> bool {
        self.waited / STEP_TIME % LONG_WAIT == LONG_WAIT - 1
    }

    /// The position out of which it glides.
    #[inline(always)]
    pub fn leaving(&self) -> Option<Point> {
        (self.glide.left > 0).then(|| beside(self.position, opposite(self.glide.step.into())))
    }

    /// Where its course turns, and where it ends.
    pub fn corners(&self, lattice: Lattice) -> impl Iterator<Item = Point> {
        let mut ahead = self.course.walk(self.position).map(|(_, at)| at).peekable();
        let mut from = self.position;
        std::iter::from_fn(move || {
            let mut corner = ahead.next()?;
            while let Some(next) = ahead.next_if(|&next| lattice.goes_straight(from, corner, next))
            {
                corner = next;
            }
            from = corner;
            Some(corner)
        })
    }

    /// Whoever is nearest to its goal goes first, which frees room soonest. But age counts without
    /// bound, so each unit is the first in the end, and the first gets through.
    #[inline(always)]
    pub fn priority(&self) -> i64 {
        const SIZE_BONUS: i64 = 16;
        let earned = i64::from(self.age / 32) + i64::from(self.lent);
        earned + SIZE_BONUS * i64::from(self.size) - i64::from(self.steps_left())
    }

    /// Puts all that the floor knows of the unit on it, or takes that off.
    pub fn stamp(&self, floor: &mut Floor, id: u32, is_on: bool) {
        if !self.is_solid {
            return;
        }
        footprint(self.position, self.size()).points().for_each(|cell| floor.hold(cell, id, is_on));
        floor.count_course(self.position, &self.course, if is_on { 1 } else { -1 });
        if self.glide.left > 0 {
            floor.toggle_glide(self.position, self.glide.step.into(), self.size());
        }
    }

    pub fn set_course(&mut self, floor: &mut Floor, course: Course) {
        if self.is_solid {
            floor.count_course(self.position, &self.course, -1);
            floor.count_course(self.position, &course, 1);
        }
        self.course = course;
    }

    /// How many of the cells at a position it would share with others.
    pub fn shared_cells(&self, floor: &Floor, position: Point) -> usize {
        let own = footprint(self.position, self.size());
        let is_shared = |&cell: &Point| match floor.cell(cell).holder() {
            Holder::Nobody => false,
            Holder::One(_) => !own.contains(cell),
            Holder::Several => true,
        };
        footprint(position, self.size()).points().filter(is_shared).count()
    }

    #[inline(always)]
    pub fn is_stacked(&self, floor: &Floor) -> bool {
        match self.size {
            _ if !self.is_solid => false,
            1 => floor.cell(self.position).holder() == Holder::Several,
            _ => self.shared_cells(floor, self.position) > 0,
        }
    }
}
