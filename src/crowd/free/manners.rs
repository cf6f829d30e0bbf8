//! Who steps aside, and who gives way.
//!
//! Walkers that meet head-on both bear to one side: in the open to the right, and those behind
//! them follow suit, which makes lanes. Where that fails, the held-up *insist*, as in PIBT: the one
//! with the greatest urge lends it to those that it presses on, who back off and lend it on in turn.

use super::body::{Body, Role};
use super::gait::PLAIN;
use crate::crowd::Scene;
use crate::crowd::orders::Aim;
use crate::crowd::plan::will_not_yield;
use crate::crowd::roster::Roster;
use crate::crowd::unit::State;
use crate::crowd::vector::{ONE, Vector, centre};
use crate::crowd::ways::Ending;
use crate::model::direction::{bit, direction_of};
use crate::view::View;

/// The whole of a correction; and the share of it that falls to the less urgent of two, to the
/// later of two who oppose each other, and to one who follows another. Equal shares deadlock a door.
pub const WHOLE: i32 = 256;
const OUTRANKED: i32 = 220;
const JUNIOR: i32 = 205;
const FOLLOWER: i32 = 160;

/// In hundredths: the slope at which a walker bears aside, in the open and not; how much of that
/// the one behind it takes on; and how much of its last move one keeps among others.
const SWERVE: i32 = 110;
const CRAMPED_SWERVE: i32 = 80;
const FOLLOWED: i32 = 70;
const INERTIA: i32 = 62;

/// For two that are near each other.
#[inline(always)]
pub fn foresee(roster: &Roster, scene: Scene, a: &mut Body, b: &mut Body, apart: Vector) {
    let facing = a.heading.along(b.heading);
    a.is_cramped |= b.is_at_corner;
    b.is_cramped |= a.is_at_corner;
    if facing > ONE / 2 {
        if a.last_swerve | b.last_swerve != 0 {
            let (leader, follower) = if apart.dot(a.heading) > 0 { (b, a) } else { (a, b) };
            if follower.was_touched && leader.last_swerve.abs() > follower.swerve.abs() {
                follower.swerve = leader.last_swerve;
            }
        }
    } else if facing < -3 * ONE / 10 {
        if !a.is_comrade_of(b) {
            dodge(a, b, apart);
        }
    } else if a.role == Role::Walking && !b.walks() {
        pass(roster, scene, a, b, apart);
    } else if b.role == Role::Walking && !a.walks() {
        pass(roster, scene, b, a, -apart);
    }
}

/// Lanes in a door would leave each side a single file, so there each takes the nearer side.
fn dodge(a: &mut Body, b: &mut Body, apart: Vector) {
    let (radii, is_cramped) = (a.radius + b.radius, a.is_at_corner || b.is_at_corner);
    let width = radii * if is_cramped { 130 } else { 170 } / 100;
    let bias = if is_cramped { 0 } else { width };
    if let Some(side) = side_to_pass(a.heading - b.heading, apart, width, bias) {
        a.sidestep += side;
        b.sidestep -= side;
    }
}

/// A walker steps round one that will not yield, and any other steps aside for it.
fn pass(roster: &Roster, scene: Scene, walker: &mut Body, other: &mut Body, apart: Vector) {
    let radii = walker.radius + other.radius;
    let Some(side) = side_to_pass(walker.heading, apart, radii, 0) else { return };
    let agent = roster.agent(walker.id);
    let stops_short = roster.waypoints(walker.id).last().is_some_and(|end| {
        let end = centre(scene.maps.view(agent.unit.mover).lattice, end.at(), agent.size);
        walker.next + 1 == agent.way.len
            && (end - walker.start.place)
                .is_within((apart.along(walker.heading) - radii / 2).max(0))
    });
    if stops_short || other.role == Role::Landing {
        return;
    }
    if will_not_yield(roster, other.id, walker.id) {
        walker.sidestep += side;
    } else if apart.is_within(radii + walker.speed)
        && !(other.is_comrade_of(walker) && agent.berth.is_some())
        && yields(roster, scene, other, walker)
    {
        other.sidestep -= side;
    }
}

/// To which side to bear, if one that lies `apart` is ahead and within `width` of the line.
/// It is the right, unless that one lies more than `bias` to the right.
#[inline]
fn side_to_pass(direction: Vector, apart: Vector, width: i32, bias: i32) -> Option<Vector> {
    if direction.dot(apart) <= 0 {
        return None;
    }
    let right = direction.heading().right();
    let aside = apart.along(right);
    (aside.abs() < width).then_some(if aside <= bias { right } else { -right })
}

/// The move with which a body enters the contacts, before walls have had their say.
pub fn intent(body: &mut Body, view: &View, last_shift: Vector) -> Vector {
    if body.role == Role::Standing {
        return body.sidestep.with_length(body.speed / 4);
    }
    let right = body.heading.right();
    body.swerve = match body.sidestep {
        _ if body.is_retreating => 0,
        Vector::ZERO if body.is_cramped || body.swerve.abs() < ONE / 6 => 0,
        Vector::ZERO => body.swerve * FOLLOWED / 100,
        sidestep => sidestep.at_most(ONE).along(right),
    };
    let side = if body.swerve > 0 { right } else { -right };
    let step =
        if side.x.abs() > side.y.abs() { (side.x.signum(), 0) } else { (0, side.y.signum()) };
    if step == (0, 0) || view.exits(body.start.position) & bit(direction_of(step)) == 0 {
        body.swerve = 0;
    }
    let slope = if body.is_cramped { CRAMPED_SWERVE } else { SWERVE };
    let shift = match body.swerve {
        _ if body.is_retreating => body.thrust.times(body.speed),
        0 => body.shift,
        swerve => {
            (body.heading + right.times(swerve * slope / 100)).with_length(body.shift.length())
        }
    };
    // Inertia carries a push through a throng.
    if body.was_touched { shift + (last_shift - shift).times(ONE * INERTIA / 100) } else { shift }
}

/// Whether a body is moved by another that presses on it.
#[inline(always)]
fn yields(roster: &Roster, scene: Scene, body: &Body, to: &Body) -> bool {
    let is_quarry = || {
        roster.chasing.contains(to.id)
            && to.order.is_some_and(|it| scene.orders[it].aim == Aim::Chase(body.id))
    };
    match (body.role, to.role) {
        (Role::Fixed | Role::Landing, _) => false,
        (_, Role::Fixed) => true,
        // Two that each want the other's place go in turn.
        (Role::Waiting, Role::Landing) => to.id < body.id,
        (Role::Standing, _) => !will_not_yield(roster, body.id, to.id) && !is_quarry(),
        _ => !is_quarry(),
    }
}

/// Notes what each has run into, and gives the first one's share of a correction, if either yields.
#[inline(always)]
pub fn meet(
    roster: &Roster,
    scene: Scene,
    a: &mut Body,
    b: &mut Body,
    normal: Vector,
    is_piled: bool,
) -> Option<i32> {
    notice(roster, a, b, normal, is_piled);
    notice(roster, b, a, -normal, is_piled);
    let gives =
        |body: &Body, to: &Body| is_piled && body.speed > 0 || yields(roster, scene, body, to);
    match (gives(a, b), gives(b, a)) {
        (true, true) => Some(share(roster, a, b, normal)),
        (true, false) => Some(WHOLE),
        (false, true) => Some(0),
        (false, false) => None,
    }
}

#[inline(always)]
fn notice(roster: &Roster, body: &mut Body, other: &Body, normal: Vector, is_piled: bool) {
    body.meet(Body::PILE, is_piled && body.speed > 0);
    let is_comrade = body.is_comrade_of(other);
    if other.walks() {
        body.meet(Body::OPPOSER, body.heading.dot(other.heading) < 0);
        body.meet(Body::WARNING, is_comrade && other.is_wary);
    } else if body.walks() && other.role != Role::Landing {
        let state = roster.pose(other.id).state;
        let has_given_up = is_comrade && other.is_wary && state == State::Blocked;
        let is_ahead = body.heading.along(normal) > -ONE / 4;
        body.meet(Body::STANDER, true);
        let end = if roster.agent(body.id).way.ending == Ending::Short {
            State::Blocked
        } else {
            State::Arrived
        };
        body.meet(Body::FELLOW, is_comrade && state == end);
        body.meet(
            Body::OBSTACLE,
            is_ahead && (has_given_up || will_not_yield(roster, other.id, body.id)),
        );
    }
}

#[inline(always)]
fn share(roster: &Roster, a: &Body, b: &Body, normal: Vector) -> i32 {
    let first_takes = |is_first: bool, part: i32| if is_first { part } else { WHOLE - part };
    let is_opposed = a.heading.dot(b.heading) < 0;
    match (a.walks(), b.walks()) {
        (true, true) if a.urge != b.urge && (is_opposed || a.is_retreating || b.is_retreating) => {
            first_takes(a.urge < b.urge, OUTRANKED)
        }
        // The faster is sooner past, and out of the way.
        (true, true) if is_opposed && a.speed.max(b.speed) > a.speed.min(b.speed) * 5 / 4 => {
            first_takes(a.speed < b.speed, OUTRANKED)
        }
        (true, true) if is_opposed => {
            let rank = |body: &Body| (roster.agent(body.id).rank, body.id);
            first_takes(rank(a) > rank(b), JUNIOR)
        }
        (true, true) => first_takes((a.heading + b.heading).dot(normal) > 0, FOLLOWER),
        (false, false) if a.urge == b.urge => WHOLE / 2,
        (false, false) => first_takes(a.urge < b.urge, WHOLE),
        // One that stands gives way, unless it is being pushed by one who insists.
        (true, false) => first_takes(b.urge > a.urge.max(PLAIN), WHOLE),
        (false, true) => first_takes(a.urge <= b.urge.max(PLAIN), WHOLE),
    }
}

/// For a body that presses on another along `normal`.
#[inline(always)]
pub fn lend(from: &Body, to: &mut Body, normal: Vector) {
    let urge = if from.walks() && !to.walks() { from.urge.max(PLAIN) } else { from.urge };
    let is_needed = urge > PLAIN || !to.walks();
    if is_needed && urge > to.pushed_with && from.thrust.dot(normal) > 0 {
        to.pushed_with = urge;
        to.pushed_along = normal;
    }
}
