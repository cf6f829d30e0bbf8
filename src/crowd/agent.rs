//! All that a crowd keeps of a unit, beside its pose. Whatever decides a step is in `save`.

use super::free::Gait;
use super::traffic::Stride;
use super::unit::{Pose, State, Unit};
use super::vector::Vector;
use super::ways::Way;
use crate::model::geometry::{Point, Rect};
use crate::view::View;

/// A count of steps.
pub type Tick = u64;
/// The greatest `room`, which can be added to any place.
pub const MOST_ROOM: i32 = 1 << 27;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    None,
    Steer(Vector),
    /// By its number.
    Order(u32),
    /// Its target has been removed, and the next step says so.
    Dismissed,
}

/// What a unit asks of the planner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Need {
    #[default]
    Nothing,
    /// It had arrived and was given the same order: it may have nothing to do.
    Confirm,
    /// A way from where it is, with those round it that have its order.
    Plan,
    /// The same by itself.
    Alone,
    /// A way round its first unsound leg.
    Mend,
    /// It is blocked, and asks now and then whether a way has opened.
    Retry,
}

impl Need {
    pub const ALL: [Self; 6] =
        [Self::Nothing, Self::Confirm, Self::Plan, Self::Alone, Self::Mend, Self::Retry];
}

/// Where one of a gathering group is to stand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Berth {
    /// The place nearest to the click that the group can reach.
    pub anchor: Vector,
    /// Its own place, near that.
    pub spot: Vector,
}

#[derive(Clone, Copy, Default)]
pub struct Agent {
    pub unit: Unit,
    /// Its mover's, at the last step.
    pub size: i32,
    pub radius: i32,
    pub task: Task,
    /// Counts the calls that gave orders, up to its own. The earlier order has the right of way.
    pub rank: u64,
    pub way: Way,
    pub need: Need,
    /// When it will need the plan. The earliest is served first.
    pub due: Tick,
    /// Units that will not move have been in its way, so its plans go round all such.
    pub is_wary: bool,
    /// The radius of the group with which it walks, in places; 0 alone.
    pub room: i32,
    pub berth: Option<Berth>,
    /// The end of its last way that fell short of its goals. Only another is worth setting out for.
    pub shortfall: Option<Point>,
    /// It moves in the next step, or may: something walks it, pushed it, or lies on top of it.
    pub is_awake: bool,
    /// Within a step: it has been moved already.
    pub has_jumped: bool,
    pub gait: Gait,
    pub stride: Stride,
    /// A cache: the roster's epoch at its last vain retry.
    pub tried: u64,
    /// Within a step that has changed its state, the one with which it began.
    pub state_before: State,
}

impl Agent {
    pub fn order(&self) -> Option<u32> {
        if let Task::Order(number) = self.task { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn is_solid(&self, pose: &Pose) -> bool {
        !self.unit.has(Unit::GHOST) && pose.state != State::Crossing
    }

    /// Whether nobody can move it.
    #[inline(always)]
    pub fn is_fixed(&self, pose: &Pose) -> bool {
        let stays = self.unit.has(Unit::HOLDS) || self.stride.wedged_by > 0;
        self.unit.speed == 0 || stays && pose.state != State::Walking
    }

    /// How far it may move in a tick from this position.
    #[inline(always)]
    pub fn speed_at(&self, view: &View, position: Point) -> i32 {
        let speed = self.unit.speed;
        let weight = if self.unit.has(Unit::SLOWED) { view.weight(position) } else { 1 };
        (if weight > 1 { (speed / u32::from(weight)).max(speed.min(1)) } else { speed }) as i32
    }

    pub fn footprint(&self, position: Point) -> Rect {
        Rect::new(position.x, position.y, self.size, self.size)
    }

    pub fn halt(&mut self, pose: &Pose, state: State, retry: Tick) {
        if let (State::Arrived, Some(berth)) = (state, &mut self.berth) {
            berth.spot = pose.place.into();
        }
        self.need = if state == State::Blocked { Need::Retry } else { Need::Nothing };
        self.due = if state == State::Blocked { retry } else { 0 };
        self.gait = Gait::default();
    }

    /// Asks for a plan, unless it has asked for a whole one already. It keeps its turn.
    pub fn ask(&mut self, need: Need, due: Tick) {
        let is_waiting = !matches!(self.need, Need::Nothing | Need::Retry);
        self.due = if is_waiting { self.due.min(due) } else { due };
        if need != Need::Mend || !is_waiting {
            self.need = need;
        }
    }
}
