//! Keeps chasers after their targets, at the end of each step.

use super::Scene;
use super::agent::{Need, Task};
use super::errand::Errand;
use super::id_set::for_each_id;
use super::roster::Roster;
use super::unit::{CrowdKind, State};
use super::ways::Ending;

pub fn watch(roster: &mut Roster, scene: Scene) {
    for_each_id!(id in roster.chasing, {
        match Errand::of(roster, scene.orders, scene.maps, id) {
            Some(errand) => follow(roster, scene, id, &errand),
            None => {
                roster.agent_mut(id).task = Task::None;
                roster.chasing.set(id, false);
                roster.halt(id, State::Idle, 0, 0);
            }
        }
    });
}

fn follow(roster: &mut Roster, scene: Scene, id: u32, errand: &Errand) {
    let pose = *roster.pose(id);
    let is_in_range = errand.met_at(pose.position).is_some();
    match pose.state {
        State::Arrived if !is_in_range => {
            roster.agent_mut(id).ask(Need::Plan, scene.now);
            roster.restate(id, State::Walking, 0);
        }
        State::Blocked if is_in_range => roster.halt(id, State::Arrived, 0, 0),
        State::Walking if is_in_range && scene.kind == CrowdKind::Free => {
            roster.halt(id, State::Arrived, 0, 0);
        }
        State::Walking if is_left_behind(roster, id, errand) => {
            let agent = roster.agent_mut(id);
            agent.way.ending = Ending::Outdated;
            agent.ask(Need::Plan, scene.now);
            roster.refile(id);
        }
        _ => {}
    }
}

/// Whether the target has strayed from the way's end by a quarter of what is left to walk.
fn is_left_behind(roster: &Roster, id: u32, errand: &Errand) -> bool {
    let Some(end) = roster.waypoints(id).last().map(|end| end.at()) else { return false };
    if roster.agent(id).way.ending != Ending::Goal || errand.met_at(end).is_some() {
        return false;
    }
    let (dx, dy) = roster.agent(id).footprint(end).gap(errand.rects()[0]);
    let strayed = (dx.max(dy) as u32).saturating_sub(errand.options.max_range).max(1);
    4 * strayed >= errand.ground.view.lattice.steps(roster.pose(id).position, end) as u32
}
