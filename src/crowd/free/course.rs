//! Where a walker wants to go in this step, before it has met any other.

use super::body::{Body, Role};

use super::walls::{Footing, Walls};
use crate::crowd::Scene;
use crate::crowd::agent::{Agent, Task};
use crate::crowd::roster::Roster;
use crate::crowd::unit::{CELL, Unit};
use crate::crowd::vector::{HALF, ONE, Vector};
use crate::crowd::ways::{Ending, Waypoint};
use crate::view::View;

/// A corner of its way bears on a walker from this far.
const CORNER: i32 = 16 * CELL;
/// In a throng it aims so far outside the corner, or half way to the next wall.
const WIDE: i32 = 7 * CELL / 10;

#[inline(always)]
pub fn choose(body: &mut Body, roster: &Roster, scene: Scene) {
    let agent = roster.agent(body.id);
    let (view, points) = (scene.maps.view(agent.unit.mover), roster.ways.points(&agent.way));
    if let Task::Steer(direction) = agent.task {
        body.aim = direction.heading();
        body.course =
            Walls::of(view, agent, direction).slide(body.start, direction.at_most(body.speed));
    } else {
        follow(body, agent, view, points);
    }
    body.heading = body.aim;
    body.shift = body.wish();
    let is_in_a_throng = body.was_touched && body.is_solid;
    if is_in_a_throng && body.next == agent.way.next && agent.order().is_some() {
        bend(body, agent, view, points);
    }
    if !body.is_retreating {
        body.thrust = body.heading;
    }
}

/// Walks its way for one tick, round any corners that it comes to.
#[inline(always)]
fn follow(body: &mut Body, agent: &Agent, view: &View, points: &[Waypoint]) {
    let mut left = body.speed;
    while let Some(waypoint) = points.get(body.next as usize) {
        if waypoint.leg() != Waypoint::WALKED {
            if waypoint.link().is_some() && left == body.speed {
                body.role = Role::Waiting;
            }
            return;
        }
        let is_last = body.next + 1 == agent.way.len;
        let target = target(agent, view, waypoint, is_last);
        let ahead = target - body.course.place;
        let distance = ahead.length();
        if body.aim == Vector::ZERO && distance > 0 {
            body.aim = ahead.scaled(ONE, distance);
            body.is_at_corner = !is_last && distance < CORNER;
            body.is_cramped = body.is_at_corner;
        }
        let walls = match agent.unit.has(Unit::GHOST) {
            true => Walls::for_ghost(view, ahead),
            false => Walls::of(view, agent, ahead),
        };
        let by = if distance > left { ahead.scaled(left, distance) } else { ahead };
        body.course = walls.slide(body.course, by);
        if body.course.place != target {
            return;
        }
        left = (left - distance - 1).max(0);
        body.next += 1;
    }
}

/// The centre of a waypoint, or at the end of a gather the unit's own spot there.
#[inline(always)]
fn target(agent: &Agent, view: &View, waypoint: &Waypoint, is_last: bool) -> Vector {
    let centre = Walls::for_ghost(view, Vector::ZERO).centre(waypoint.at());
    match agent.berth {
        Some(berth) if is_last && agent.way.ending == Ending::Goal => {
            let offset = berth.spot - centre;
            if offset.x.abs().max(offset.y.abs()) <= HALF { berth.spot } else { centre }
        }
        _ => centre,
    }
}

/// One in a throng takes a corner wide, as far as there is room, since all taut paths hug it. And
/// where a wall turns it, it goes that way at full speed, or two would wedge each other in a door.
fn bend(body: &mut Body, agent: &Agent, view: &View, points: &[Waypoint]) {
    if let (true, [corner, after, ..]) = (body.is_at_corner, &points[body.next as usize..])
        && after.link().is_none()
    {
        let onward = (Vector::from(after.at()) - corner.at().into()).heading();
        let right = (body.aim + onward).right();
        let outwards = if body.aim.cross(onward) > 0 { -right } else { right };

        let start = Footing { place: target(agent, view, corner, false), position: corner.at() };
        let open =
            Walls::for_ghost(view, Vector::ZERO).slide(start, outwards.with_length(2 * WIDE)).place;
        body.heading =
            (start.place + (open - start.place).scaled(1, 2) - body.start.place).heading();
        let end =
            Walls::of(view, agent, body.aim).slide(body.start, body.heading.times(body.speed));
        body.shift = end.place - body.start.place;
    }
    if body.shift.is_within(body.speed * 7 / 8) && !body.shift.is_within(body.speed / 16) {
        body.heading = body.shift.heading();
        body.shift = body.heading.times(body.speed);
    }
}
