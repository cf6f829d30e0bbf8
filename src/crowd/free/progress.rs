//! Makes a disc's move, and sees whether it has arrived, is lost or is stuck.

use super::body::{Body, Role};
use super::gait::own_urge;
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
/// third, among those that stand, it gives up for a while.
const LOST: i32 = CELL / 2;
const HINDERED: i32 = CELL;
const STUCK: i32 = 32 * CELL;

/// Each detour is a setback, and so many without headway block a unit.
const SETBACK: i32 = 4 * CELL;
const MOST_SETBACKS: i32 = 6 * SETBACK;
/// How long one that gave up rests.
const REST: Tick = 256;
/// One that has come up against its gathered group from outside presses so long before it stays.
const PRESSING: i32 = 8 * CELL;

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
    // One that is pressed against a sleeper must stay awake, to rouse that one in turn.
    let is_pressed = body.is_pushed && body.speed > 0 || body.has_met(Body::PILE);
    agent.is_awake = std::mem::take(&mut agent.has_jumped) || is_pressed;
    let own_urge = own_urge(agent, id);
    agent.gait.feel(body, own_urge);
    if body.walks() {
        let has_turned = is_on_course && body.next != agent.way.next;
        let is_trying = body.heading != Vector::ZERO || body.role == Role::Waiting;
        let is_held = is_trying && !has_turned && body.shift.along(body.heading) < body.speed / 4;
        let exits = scene.maps.view(agent.unit.mover).exits(end.position);
        agent.gait.walk(body, is_held, exits, scene.now);
        agent.gait.is_jostled = !is_on_course || agent.gait.is_jostled && !has_turned;
        if is_on_course {
            agent.way.next = body.next;
        }
        let (way, gait) = (&agent.way, &agent.gait);
        // Lines of sight are dear, so it looks only now and then.
        let looks =
            end.position != body.start.position || (scene.now + u64::from(id)).is_multiple_of(8);
        let is_eventful =
            way.next >= way.len || gait.is_touched || gait.stall > 0 || gait.is_jostled && looks;
        if is_eventful && body.order.is_some() && way.len > 0 {
            review(roster, scene, body, looks);
        }
    }
    if body.speed > 0 || roster.awake.contains(id) {
        roster.refile(id);
    }
}

#[inline(always)]
fn review(roster: &mut Roster, scene: Scene, body: &Body, looks: bool) {
    let (id, way) = (body.id, &roster.agent(body.id).way);
    let (is_on_last_leg, is_at_end) = (way.next + 1 >= way.len, way.next >= way.len);
    // A gathered group may stand on its last waypoints.
    let may_end = is_on_last_leg || body.has_met(Body::FELLOW) && roster.agent(id).berth.is_some();
    if may_end && ends_walk(roster, scene, body) || is_at_end {
        return;
    }
    if roster.agent(id).gait.is_jostled
        && (looks || !is_on_last_leg && roster.agent(id).gait.stall > 0)
    {
        keep_to_way(roster, scene, id, looks);
    }
    let agent = roster.agent(id);
    if agent.need != Need::Nothing {
        return;
    }
    let is_hindered = agent.gait.stall >= HINDERED && body.has_met(Body::OBSTACLE);
    if is_hindered || body.has_met(Body::WARNING) && !agent.is_wary {
        go_round(roster, scene, id);
    } else if agent.is_wary && looks && is_forestalled(roster, scene, id) {
        roster.agent_mut(id).ask(Need::Alone, scene.now);
    } else if body.has_met(Body::STANDER) && is_stuck(roster, scene, body) {
        roster.halt(id, State::Blocked, 0, scene.now + REST);
    } else if body.role == Role::Walking
        && looks
        && body.wish().along(body.aim) < body.speed * 7 / 8
    {
        find_bearings(roster, scene, body);
    }
}

/// Teammates that stand in the open give way in the end, and walkers pass, so there it waits far longer.
fn is_stuck(roster: &Roster, scene: Scene, body: &Body) -> bool {
    let (agent, position) = (roster.agent(body.id), roster.pose(body.id).position);
    let is_by_a_wall = || scene.maps.view(agent.unit.mover).exits(position) & 0x0f != 0x0f;
    let patience =
        || if is_by_a_wall() && !body.has_met(Body::OPPOSER) { STUCK } else { 4 * STUCK };
    agent.gait.standstill >= STUCK / 4 && agent.gait.stall >= patience()
}

/// For one that a wall has turned aside.
fn find_bearings(roster: &mut Roster, scene: Scene, body: &Body) {
    let (agent, position) = (roster.agent(body.id), roster.pose(body.id).position);
    let Some(waypoint) = roster.waypoints(body.id).get(agent.way.next as usize) else { return };
    let is_in_view = is_clear(scene.maps.ground(agent.unit.mover), position, waypoint.at());
    let is_snagged = agent.gait.stall >= LOST && !body.is_pushed;
    if waypoint.link().is_none() && (is_snagged || !is_in_view && agent.gait.is_jostled) {
        let agent = roster.agent_mut(body.id);
        agent.gait.is_snagged = is_snagged && is_in_view;
        agent.gait.stall = if is_snagged { 0 } else { agent.gait.stall };
        agent.way.sound = agent.way.next.max(1).min(agent.way.sound);
        agent.ask(Need::Mend, scene.now);
    }
}

/// A unit that others have left alone walks to the very end.
#[inline(always)]
fn ends_walk(roster: &mut Roster, scene: Scene, body: &Body) -> bool {
    let (id, points) = (body.id, roster.waypoints(body.id));
    let (agent, pose) = (roster.agent(id), roster.pose(id));
    let is_at_end = pose.position == points[points.len() - 1].at();
    let is_held_up = agent.gait.stall >= agent.radius / 2;
    let is_there = agent.way.next == agent.way.len || is_at_end && is_held_up;
    let errand = || Errand::of(roster, scene.orders, scene.maps, id);
    let goal = match (agent.way.ending, agent.berth) {
        (Ending::Short, _) if is_there || is_held_up && body.has_met(Body::FELLOW) => {
            roster.halt(id, State::Blocked, 0, scene.now + 1);
            return true;
        }
        (Ending::Outdated | Ending::Open | Ending::Short, _) => return false,
        (Ending::Goal, Some(berth)) => {
            let is_inside =
                (Vector::from(pose.place) - berth.anchor).is_within(agent.room + agent.radius / 2);
            let has_pressed = agent.gait.stall
                >= if is_inside {
                    agent.radius.max(3 * body.speed.min(CELL / 2))
                } else {
                    PRESSING
                };
            (is_there || has_pressed && body.has_met(Body::FELLOW)).then_some(0)
        }
        (Ending::Goal, None) if is_there => errand().and_then(|it| it.met_at(pose.position)),
        (Ending::Goal, None)
            if body.is_pushed
                && !is_at_end
                && (is_held_up || pose.position != body.start.position) =>
        {
            errand().and_then(|it| it.settled_at(pose.position))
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
fn keep_to_way(roster: &mut Roster, scene: Scene, id: u32, looks: bool) {
    let (agent, pose) = (roster.agent(id), roster.pose(id));
    let (points, next) = (roster.waypoints(id), agent.way.next as usize);
    let ground = scene.maps.ground(agent.unit.mover);
    let (here, waypoint) = (pose.position, points[next]);
    let next = match points.get(next + 1) {
        _ if waypoint.link().is_some() => next - usize::from(here != points[next - 1].at()),
        Some(after) if after.link().is_some() => {
            next + usize::from(here == waypoint.at() && waypoint.leg() == Waypoint::WALKED)
        }
        Some(after)
            if looks && after.leg() == Waypoint::WALKED && waypoint.leg() == Waypoint::WALKED =>
        {
            let place = |at: Point| centre(ground.view.lattice, at, agent.size);
            let to_waypoint = place(waypoint.at()) - pose.place.into();
            let is_past =
                to_waypoint.dot(place(waypoint.at()) - place(points[next.max(1) - 1].at())) < 0;
            // A line of sight knows nothing of the units that a wary one goes round.
            let near = if agent.is_wary {
                3 * CELL / 4
            } else {
                agent.radius + 3 * CELL / 2 + agent.gait.stall
            };
            let is_near = to_waypoint.is_within(near);
            let most = || after.price.saturating_add(weight_along(ground, here, waypoint.at()));
            let is_done = (is_near || is_past)
                && after.price_now(ground, here, false).is_some_and(|price| price <= most());
            next + usize::from(is_done)
        }
        _ => next,
    };
    roster.agent_mut(id).way.next = next as u32;
}

/// Whether a unit that will not yield keeps this one from standing at a place.
fn is_taken(roster: &Roster, id: u32, place: Vector) -> bool {
    let (radius, mut is_taken) = (roster.agent(id).radius, false);
    roster.buckets.solids_near(place, radius, |_, other| {
        let is_close =
            (other.place - place).is_within((radius + roster.agent(other.id).radius) / 16 * 15);
        is_taken |= is_close && other.id != id && will_not_yield(roster, other.id, id);
    });
    is_taken
}

/// One that is going round others to a free place need not get there to see that it has been taken.
fn is_forestalled(roster: &Roster, scene: Scene, id: u32) -> bool {
    let agent = roster.agent(id);
    let lattice = scene.maps.view(agent.unit.mover).lattice;
    let is_lost = |end: &Waypoint| is_taken(roster, id, centre(lattice, end.at(), agent.size));
    agent.way.ending == Ending::Goal && roster.waypoints(id).last().is_some_and(is_lost)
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
        return roster.halt(id, State::Crossing, to.leg(), 0);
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
    } else if agent.gait.stall >= HINDERED
        && agent.need == Need::Nothing
        && is_taken(roster, id, place)
    {
        go_round(roster, scene, id);
    }
    roster.refile(id);
}
