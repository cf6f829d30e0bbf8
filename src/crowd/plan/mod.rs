//! Who gets a way in this step: the most urgent first, until the budget is spent.
//!
//! Whole searches run, with all their caches. Each is charged by its arguments and its result, so
//! that every machine stops at the same unit.

mod berths;
mod fields;
mod mend;
mod obstacles;
mod party;
mod search;

pub use obstacles::will_not_yield;

use super::Scene;
use super::agent::{Need, Tick};
use super::errand::Errand;
use super::id_set::IdSet;
use super::orders::Aim;
use super::roster::Roster;
use super::survey::due_at;
use super::unit::{CELL, CrowdKind, State};
use super::vector::centre;
use super::ways::{Ending, Waypoint};
use crate::field::Workspace;
use crate::model::geometry::Rect;
use crate::path::{Outcome, Path};
use crate::search::Searcher;
use crate::support::memory::{Fallible, Grow};
use crate::view::legs::wall_snag;
use fields::Fields;
use party::Gate;

/// A unit of budget is about a tenth of a microsecond of a desktop's time.
const DEFAULT_BUDGET: u64 = 8000;
/// No unit is served for less.
const LEAST_CHARGE: u64 = 8;
/// A retry that finds nothing is charged the same whether or not it had to search.
const RETRY_CHARGE: u64 = 32;
/// Retries wait so many ticks behind other requests.
const RETRY_DELAY: Tick = 30;

/// The grid's working memory, lent for a step.
pub struct Tools<'a> {
    pub searcher: &'a mut Searcher,
    pub workspace: &'a mut Workspace,
}

/// Working memory, and a cache.
#[derive(Default)]
pub struct Planner {
    queue: Vec<(Tick, u32)>,
    path: Path,
    /// The way being written, and the one that it is made from.
    new: Vec<Waypoint>,
    old: Vec<Waypoint>,
    avoid: Vec<Rect>,
    party: Vec<u32>,
    is_in_party: IdSet,
    gates: Vec<Gate>,
    fields: Fields,
}

/// One step's planning.
struct Planning<'a, 'b> {
    roster: &'a mut Roster,
    scene: Scene<'a>,
    tools: &'a mut Tools<'b>,
    memory: &'a mut Planner,
    spent: u64,
    budget: u64,
    /// How long a blocked unit waits before it asks again.
    patience: Tick,
}

impl Planner {
    pub fn serve(
        &mut self,
        roster: &mut Roster,
        scene: Scene,
        tools: &mut Tools,
        budget: u32,
    ) -> Fallible {
        self.fields.drop_unused(scene);
        let budget = match budget {
            0 => DEFAULT_BUDGET.max(roster.present.len() as u64 / 2),
            _ => budget.into(),
        };
        let blocked = self.line_up(roster, scene.now, (budget / LEAST_CHARGE) as usize + 1)?;
        let patience = (1 + blocked / 16).min(RETRY_DELAY);
        let mut planning =
            Planning { roster, scene, tools, memory: self, spent: 0, budget, patience };
        for turn in 0..planning.memory.queue.len() {
            if planning.spent >= budget {
                break;
            }
            planning.serve(planning.memory.queue[turn].1)?;
        }
        Ok(())
    }

    /// Queues the `most` urgent, and counts the units that are blocked.
    fn line_up(&mut self, roster: &Roster, now: Tick, most: usize) -> Fallible<u64> {
        self.queue.clear();
        let mut blocked = 0;
        for id in roster.asking.iter() {
            let agent = roster.agent(id);
            blocked += u64::from(agent.need == Need::Retry);
            match agent.need {
                Need::Retry if agent.due > now => {}
                Need::Retry => self.queue.try_push((agent.due + RETRY_DELAY, id))?,
                _ => self.queue.try_push((agent.due, id))?,
            }
        }
        if self.queue.len() > most {
            self.queue.select_nth_unstable(most);
            self.queue.truncate(most);
        }
        self.queue.sort_unstable();
        Ok(blocked)
    }
}

impl<'a> Planning<'a, '_> {
    fn errand(&self, id: u32) -> Errand<'a> {
        let errand = Errand::of(self.roster, self.scene.orders, self.scene.maps, id);
        errand.expect("only a unit with an order asks for a plan")
    }

    fn need(&self, id: u32) -> Need {
        self.roster.agent(id).need
    }

    /// Each stage may pass the unit on to a later one.
    fn serve(&mut self, id: u32) -> Fallible {
        self.spent += LEAST_CHARGE;
        if self.need(id) == Need::Nothing {
            return Ok(());
        }
        let is_gathering = matches!(self.errand(id).aim, Aim::Gather(_));
        if is_gathering && (self.need(id) == Need::Confirm || self.roster.agent(id).berth.is_none())
        {
            self.assign_berths(id)?;
        }
        if self.need(id) == Need::Confirm {
            match self.errand(id).settled_at(self.roster.pose(id).position) {
                Some(goal) => return self.halt(id, State::Arrived, goal),
                None => self.roster.amend(id, |agent, _| agent.need = Need::Plan)?,
            }
        }
        if self.need(id) == Need::Mend {
            self.mend(id)?;
        }
        if self.need(id) == Need::Plan && self.scene.kind == CrowdKind::Free {
            self.lead_party(id)?;
            if self.need(id) == Need::Mend {
                self.mend(id)?;
            }
        }
        match self.need(id) {
            Need::Plan | Need::Alone => self.plan_alone(id).map(drop),
            Need::Retry => self.retry(id),
            _ => Ok(()),
        }
    }

    /// Says whether the unit is not blocked.
    fn plan_alone(&mut self, id: u32) -> Fallible<bool> {
        self.settle_spot(id)?;
        let (errand, start) = (self.errand(id), self.roster.pose(id).position);
        let outcome = self.search_goals(id, &errand, start)?;
        self.memory.new.clear();
        self.append_path(errand.ground)?;
        let ending = self.ending(id, outcome);
        let stays = self.memory.new.len() == 1;
        let cannot_move = self.roster.agent(id).unit.speed == 0;
        if cannot_move && stays && ending == Ending::Goal {
            let goal = errand.met_at(start).unwrap_or(0);
            return self.halt(id, State::Arrived, goal).map(|()| true);
        }
        let shortfall =
            self.memory.new.last().filter(|_| ending == Ending::Short).map(Waypoint::at);
        let gets_no_nearer = self.need(id) == Need::Retry
            && shortfall.is_some()
            && (stays || shortfall == self.roster.agent(id).shortfall);
        if outcome == Outcome::NoPath || cannot_move || gets_no_nearer {
            return self.halt(id, State::Blocked, 0).map(|()| false);
        }
        self.set_out(id, ending, self.memory.new.len())?;
        self.roster.agent_mut(id).shortfall = shortfall;
        Ok(true)
    }

    /// What lies at the end of the way being written, whose last search ended thus.
    fn ending(&self, id: u32, outcome: Outcome) -> Ending {
        let agent = self.roster.agent(id);
        match (outcome, agent.berth, self.memory.new.last()) {
            (Outcome::Found, ..) => Ending::Goal,
            // A group has arrived where walls stop it, but not where other units do.
            (_, Some(berth), Some(end)) => {
                let lattice = self.scene.maps.view(agent.unit.mover).lattice;
                let short = centre(lattice, end.at(), agent.size) - berth.anchor;
                let is_near = short.is_within(agent.room + (agent.size + 2) * CELL);
                if is_near || !agent.is_wary { Ending::Goal } else { Ending::Short }
            }
            _ => Ending::Short,
        }
    }

    /// Gives a unit the way being written, which is `sound` up to that waypoint.
    fn set_out(&mut self, id: u32, ending: Ending, sound: usize) -> Fallible {
        self.roster.reroute(id, &self.memory.new, ending)?;
        let from_centre = self.scene.kind == CrowdKind::Free
            && self.memory.new[0].at() == self.roster.pose(id).position
            && (self.roster.agent(id).gait.is_snagged || self.starts_across_a_corner(id));
        self.roster.amend(id, |agent, _| {
            agent.way.sound = sound as u32;
            agent.way.next *= u32::from(!from_centre);
            agent.gait.is_snagged = false;
            agent.need = Need::Nothing;
            agent.due = 0;
        })?;
        if sound < self.memory.new.len() {
            let due = due_at(self.roster, self.scene, id, sound);
            self.roster.amend(id, |agent, _| agent.ask(Need::Mend, due))?;
        }
        if self.roster.pose(id).state == State::Blocked {
            self.roster.restate(id, State::Walking, 0);
        }
        Ok(())
    }

    /// Whether the first leg of the way being written is open only from the very centre of its start.
    fn starts_across_a_corner(&self, id: u32) -> bool {
        let ground = self.scene.maps.ground(self.roster.agent(id).unit.mover);
        let [from, to, ..] = self.memory.new[..] else { return false };
        ground.view.rules.cuts_corners()
            && to.leg() == Waypoint::WALKED
            && from.at() != to.at()
            && wall_snag(ground, from.at(), to.at()).is_some()
    }

    fn halt(&mut self, id: u32, state: State, detail: u32) -> Fallible {
        let retry = self.scene.now + self.patience;
        if self.roster.agent(id).way.len > 0 {
            self.roster.reroute(id, &[], Ending::Outdated)?;
        }
        self.roster.amend(id, |agent, pose| agent.halt(pose, state, retry))?;
        if self.roster.pose(id).state != state {
            self.roster.restate(id, state, detail);
        }
        Ok(())
    }

    fn retry(&mut self, id: u32) -> Fallible {
        let (agent, before) = (self.roster.agent(id), self.spent);
        if agent.due > self.scene.now {
            return Ok(());
        }
        let charge = RETRY_CHARGE + if agent.is_wary { self.charge_for_obstacles() } else { 0 };
        if agent.tried == self.roster.epoch {
            self.halt(id, State::Blocked, 0)?;
        } else if self.plan_alone(id)? {
            return Ok(());
        }
        self.spent = before + charge;
        self.roster.agent_mut(id).tried = self.roster.epoch;
        Ok(())
    }
}
