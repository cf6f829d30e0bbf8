//! Makes a disc's move, and sees whether it has arrived, is lost or is stuck.

use super::body::{Body, Role};
use super::contacts::t;
use super::walls::Footing;
use crate::crowd::Scene;
use crate::crowd::agent::{Need, Tick};
use crate::crowd::errand::Errand;
use crate::crowd::plan::will_not_yield;
use crate::crowd::roster::Roster;
use crate::crowd::unit::{CELL, State, Unit};
use crate::crowd::vector::{Vector, centre};
use crate::crowd::ways::{Ending, Waypoint, weight_along};
use crate::model::geometry::Point;
use crate::view::legs::is_clear;

/// Times, as the distances that a unit could have walked. After the first it looks whether it has
/// lost sight of its waypoint; after the second it plans round units that will not move; after the
/// third, with no walker near, it gives up for a while.
const LOST: i32 = CELL / 2;
const HINDERED: i32 = CELL;
const STUCK: i32 = 32 * CELL;
pub const LONGEST_STALL: i32 = 4 * STUCK;
/// Each detour is a setback, and so many without headway block a unit.
const SETBACK: i32 = 4 * CELL;
pub const MOST_SETBACKS: i32 = 6 * SETBACK;
/// How long one that gave up rests.
const REST: Tick = 256;

#[inline(always)]
pub fn make_move(roster: &mut Roster, scene: Scene, body: &Body) {
    let (id, is_on_course) = (body.id, body.shift == body.wish());
    let end = if is_on_course {
        body.course
    } else {
        Footing { place: body.start.place + body.shift, position: body.position }
    };
    let pose = roster.pose_mut(id);
    pose.place = end.place.into();
    pose.position = end.position;
    pose.velocity = body.shift.into();

    let agent = roster.agent_mut(id);
    let is_touched = body.pushed_in > 0;
    let has_jumped = std::mem::take(&mut agent.has_jumped);
    agent.is_awake = body.meets & Body::PILE != 0 || has_jumped;
    agent.gait.is_touched = is_touched;
    agent.gait.lent_urge = if body.pushed_with > super::contacts::own_urge(agent)
        && body.pushed_with % 256 > t(18, 230) as u64
    {
        body.pushed_with - 1
    } else {
        0
    };
    if body.walks() {
        let headway = body.shift.along(body.heading);
        let gait = &mut agent.gait;
        let is_held = headway < body.speed / 4 && body.next == agent.way.next
            || !is_on_course && headway < body.speed / 4;
        let is_trying = body.heading != Vector::ZERO || body.role == Role::Waiting;
        gait.stall = if is_held && is_trying {
            gait.stall + body.speed
        } else {
            gait.stall - t(19, 2) * headway.max(0)
        };
        gait.stall = gait.stall.clamp(0, LONGEST_STALL);
        gait.setbacks =
            (gait.setbacks - headway).clamp(0, MOST_SETBACKS * i32::from(gait.setbacks > 0));
        let has_turned = is_on_course && body.next != agent.way.next;
        gait.is_jostled = !is_on_course || gait.is_jostled && !has_turned;
        if is_on_course {
            agent.way.next = body.next;
        }
        let is_eventful = agent.way.next >= agent.way.len || gait.is_jostled || gait.stall > 0;
        if is_eventful && agent.order().is_some() && agent.way.len > 0 {
            review(roster, scene, body);
        }
    }
    if body.speed > 0 || roster.awake.contains(id) {
        roster.refile(id);
    }
}

fn review(roster: &mut Roster, scene: Scene, body: &Body) {
    let id = body.id;
    let (agent, position) = (roster.agent(id), roster.pose(id).position);
    if agent.way.next + 1 >= agent.way.len && ends_walk(roster, scene, body) {
        return;
    }
    let agent = roster.agent(id);
    if agent.way.next >= agent.way.len {
        return;
    }
    let is_due = position != body.start.position || (scene.now + u64::from(id)).is_multiple_of(8);
    if agent.gait.is_jostled {
        keep_to_way(roster, scene, id, is_due);
    }
    let agent = roster.agent(id);
    if agent.need != Need::Nothing || agent.gait.stall < LOST {
        return;
    }
    if agent.gait.stall >= HINDERED && body.meets & Body::OBSTACLE != 0 {
        return go_round(roster, scene, id);
    }
    if agent.gait.stall >= STUCK && body.meets & Body::WALKER == 0 && body.pushed_in > 0 {
        return roster.halt(id, State::Blocked, 0, scene.now + REST);
    }
    let ground = scene.maps.ground(agent.unit.mover);
    let is_walled = body.wish().is_within(body.speed / 2);
    if body.role == Role::Walking && is_walled && (is_due || body.pushed_in == 0) {
        let is_in_view =
            is_clear(ground, position, roster.waypoints(id)[agent.way.next as usize].at());
        let agent = roster.agent_mut(id);
        if !is_in_view || body.pushed_in == 0 {
            agent.gait.is_snagged = is_in_view;
            agent.gait.stall = 0;
            agent.way.sound = agent.way.next.max(1).min(agent.way.sound);
            agent.ask(Need::Mend, scene.now);
        }
    }
}

/// On its last leg. A unit that others have left alone walks to the very end.
fn ends_walk(roster: &mut Roster, scene: Scene, body: &Body) -> bool {
    let id = body.id;
    let (agent, pose) = (*roster.agent(id), *roster.pose(id));
    let Some(errand) = Errand::of(roster, scene.orders, scene.maps, id) else { return false };
    let end = roster.waypoints(id)[agent.way.len as usize - 1].at();
    let is_held_up = agent.gait.stall >= agent.radius / 2;
    let is_there = agent.way.next == agent.way.len || pose.position == end && is_held_up;
    let goal = match (agent.way.ending, agent.berth) {
        (Ending::Outdated | Ending::Open, _) => return false,
        (Ending::Short, _)
            if is_there
                || is_held_up
                    && body.meets & Body::WALKER == 0
                    && body.pushed_in > 0
                    && agent.gait.stall > 4 * CELL =>
        {
            roster.halt(id, State::Blocked, 0, scene.now + if is_there { 1 } else { REST });
            return true;
        }
        (Ending::Short, _) => None,
        (Ending::Goal, Some(berth)) => {
            let is_inside = (Vector::from(pose.place) - berth.anchor)
                .is_within(agent.room + agent.radius * t(20, 100) / 100);
            let has_pressed = agent.gait.stall
                >= if is_inside { agent.radius * t(21, 100) / 100 } else { t(22, 8) * CELL };
            (is_there || has_pressed && body.meets & Body::FELLOW != 0).then_some(0)
        }
        (Ending::Goal, None) if is_there => errand.met_at(pose.position),
        (Ending::Goal, None) if body.pushed_in > 0 && pose.position != end => {
            errand.settled_at(pose.position)
        }
        (Ending::Goal, None) => None,
    };
    match goal {
        Some(goal) => roster.halt(id, State::Arrived, goal, 0),
        // Its goal has moved, or is no longer in sight.
        None if is_there => {
            roster.drop_way(id);
            roster.agent_mut(id).ask(Need::Alone, scene.now);
        }
        None => return false,
    }
    true
}

/// One that has been pushed off its line need not go back to a waypoint once the next is in view.
fn keep_to_way(roster: &mut Roster, scene: Scene, id: u32, is_due: bool) {
    let (agent, pose) = (roster.agent(id), roster.pose(id));
    let (points, next) = (roster.waypoints(id), agent.way.next as usize);
    let ground = scene.maps.ground(agent.unit.mover);
    let (here, waypoint) = (pose.position, points[next]);
    let next = match points.get(next + 1) {
        _ if waypoint.link().is_some() => next - usize::from(here != points[next - 1].at()),
        Some(after) if after.link().is_some() => {
            next + usize::from(here == waypoint.at() && waypoint.leg == Waypoint::WALKED)
        }
        Some(after)
            if is_due && after.leg == Waypoint::WALKED && waypoint.leg == Waypoint::WALKED =>
        {
            let place = |at: Point| centre(ground.view.lattice, at, agent.size);
            let to_waypoint = place(waypoint.at()) - pose.place.into();
            let is_past =
                to_waypoint.dot(place(after.at()) - place(waypoint.at())) < 0 && t(24, 1) > 0;
            let is_near =
                to_waypoint.is_within(agent.radius + t(23, 15) * CELL / 10 + agent.gait.stall);
            let most = || after.price.saturating_add(weight_along(ground, here, waypoint.at()));
            let is_done = (is_near || is_past)
                && after.price_now(ground, here, false).is_some_and(|price| price <= most());
            next + usize::from(is_done)
        }
        _ => next,
    };
    roster.agent_mut(id).way.next = next as u32;
}

fn go_round(roster: &mut Roster, scene: Scene, id: u32) {
    let agent = roster.agent_mut(id);
    agent.is_wary = true;
    agent.gait.stall = 0;
    agent.gait.setbacks += SETBACK;
    if agent.gait.setbacks > MOST_SETBACKS {
        return roster.halt(id, State::Blocked, 0, scene.now + REST);
    }
    agent.ask(Need::Alone, scene.now);
}

/// For one that has waited at a link through this step.
pub fn take_link(roster: &mut Roster, scene: Scene, body: &Body) {
    let id = body.id;
    let (agent, points, next) = (roster.agent(id), roster.waypoints(id), body.next as usize);
    if roster.pose(id).state != State::Walking
        || agent.way.next != body.next
        || next >= points.len()
    {
        return;
    }
    let (ground, from, to) =
        (scene.maps.ground(agent.unit.mover), points[next - 1].at(), points[next]);
    if [body.start.position, roster.pose(id).position] != [from; 2] {
        roster.agent_mut(id).way.next -= 1;
        return;
    }
    if to.price_now(ground, from, false).is_none() {
        return;
    }
    if agent.unit.has(Unit::WAITS_AT_LINKS) {
        return roster.halt(id, State::Crossing, to.leg, 0);
    }
    let place = centre(ground.view.lattice, to.at(), agent.size);
    if roster.has_room(id, place) {
        let pose = roster.pose_mut(id);
        pose.place = place.into();
        pose.position = to.at();
        pose.velocity = Point::default();
        let agent = roster.agent_mut(id);
        agent.way.next += 1;
        agent.gait = Default::default();
    } else if agent.gait.stall >= HINDERED && agent.need == Need::Nothing {
        let mut is_taken = false;
        roster.buckets.solids_near(place, agent.radius, |_, other| {
            let is_close =
                (other.place - place).is_within(agent.radius + roster.agent(other.id).radius);
            is_taken |= is_close && other.id != id && will_not_yield(roster, other.id, id);
        });
        if is_taken {
            go_round(roster, scene, id);
        }
    }
    roster.refile(id);
}
