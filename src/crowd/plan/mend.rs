//! Makes a way sound again from its first cut or draft on, with one short search at a time.

use super::Planning;
use crate::crowd::agent::Need;
use crate::crowd::errand::Errand;
use crate::crowd::orders::Aim;
use crate::crowd::unit::{CELL, CrowdKind};
use crate::crowd::ways::{Ending, Waypoint};
use crate::model::direction::EAST;
use crate::path::Outcome;
use crate::support::memory::{Fallible, Grow};

/// A detour leaves the way so many steps before the cut leg, and spans at least twice as many.
const LEAD: i32 = 3;
/// It may cost a quarter more than what it replaces, and so many steps, and the group's width.
const SLACK: u64 = 6;

impl<'a> Planning<'a, '_> {
    /// Where that fails, the unit is left needing a whole plan.
    pub(super) fn mend(&mut self, id: u32) -> Fallible {
        let agent = self.roster.agent(id);
        // A detour need not be a cheapest way, so it is only for a planner that is busy.
        let has_time = agent.room == 0 && self.spent < self.budget / 8;
        let unsound = self.roster.waypoints(id).get(agent.way.sound as usize);
        // Members that each went round a long wall by themselves would all hug its corner.
        let regroups = self.scene.kind == CrowdKind::Free
            && agent.room > 0
            && unsound.is_some_and(|it| it.leg() != Waypoint::DRAFTED);
        if has_time || agent.way.ending == Ending::Outdated || !self.patch(id, regroups)? {
            self.roster.amend(id, |agent, _| {
                agent.need = if regroups { Need::Plan } else { Need::Alone }
            })?;
        }
        Ok(())
    }

    /// With `is_tight`, a detour may cost only a few steps more.
    fn patch(&mut self, id: u32, is_tight: bool) -> Fallible<bool> {
        self.settle_spot(id)?;
        let (errand, mut ending) = (self.errand(id), self.roster.agent(id).way.ending);
        let Some(mut n) = self.copy_way_ahead(id, &errand)? else { return Ok(false) };
        let (len, must_run) = (self.memory.old.len(), self.scene.kind == CrowdKind::Cells);
        let is_guided = self.roster.agent(id).is_wary
            || errand.options.avoid.len() + errand.options.zones.len() > 0;
        let mut has_searched = false;
        while n < len {
            let (from, to) = (self.memory.new[self.memory.new.len() - 1].at(), self.memory.old[n]);
            let is_draft = to.leg() == Waypoint::DRAFTED;
            let is_open = n + 1 == len && ending == Ending::Open;
            let must_search =
                is_draft && is_guided || is_open && !matches!(errand.aim, Aim::Gather(_));
            self.spent += errand.ground.view.lattice.steps(from, to.at()) as u64 / 16;
            let price =
                (!must_search).then(|| to.price_now(errand.ground, from, must_run)).flatten();
            if let Some(price) = price.filter(|&price| price <= to.price) {
                let leg = if is_draft { Waypoint::WALKED } else { to.leg() };
                if from != to.at() {
                    self.memory.new.try_push(Waypoint::new(to.at(), leg, price))?;
                }
                ending = if is_open { Ending::Goal } else { ending };
                n += 1;
            } else if std::mem::replace(&mut has_searched, true) {
                break;
            } else {
                let Some(rest) = self.detour(id, &errand, n, is_tight, &mut ending)? else {
                    return Ok(false);
                };
                n = rest;
            }
        }
        let sound = self.memory.new.len();
        self.memory.new.try_reserve(len - n)?;
        self.memory.new.extend_from_slice(&self.memory.old[n..]);
        self.set_out(id, ending, sound).map(|()| true)
    }

    /// Fills `old` from the start of the unit's leg on, and `new` with as much as is sound, whose
    /// length it gives. An unsound leg that the unit is on starts at the unit.
    fn copy_way_ahead(&mut self, id: u32, errand: &Errand) -> Fallible<Option<usize>> {
        let (way, position) = (self.roster.agent(id).way, self.roster.pose(id).position);
        if way.next.max(1) >= way.len {
            return Ok(None);
        }
        let (old, first) = (&mut self.memory.old, way.next.max(1) as usize - 1);
        old.try_assign(self.roster.waypoints(id)[first..].iter().copied())?;
        old[0] = Waypoint::new(old[0].at(), Waypoint::WALKED, 0);
        if let (Ending::Open, Aim::Gather(_), Some(last)) = (way.ending, errand.aim, old.last_mut())
        {
            *last = Waypoint::new(errand.rects()[0].corner(), Waypoint::DRAFTED, last.price);
        }
        let sound = (way.sound as usize).saturating_sub(first).max(1);
        if sound == 1 && old[1].link().is_none() {
            let steps = |from| errand.ground.view.lattice.steps(from, old[1].at()).max(1) as u64;
            let price = (u64::from(old[1].price) * steps(position)).div_ceil(steps(old[0].at()));
            old[1] =
                Waypoint::new(old[1].at(), Waypoint::DRAFTED, price.min(u32::MAX.into()) as u32);
            old[0] = Waypoint::new(position, Waypoint::WALKED, 0);
        }
        self.memory.new.try_assign(old[..sound].iter().copied())?;
        Ok(Some(sound))
    }

    /// Searches round the leg to `old[bad]`, and gives the first waypoint after the detour.
    fn detour(
        &mut self,
        id: u32,
        errand: &Errand<'a>,
        bad: usize,
        is_tight: bool,
        ending: &mut Ending,
    ) -> Fallible<Option<usize>> {
        let (view, old, new) = (errand.ground.view, &self.memory.old, &mut self.memory.new);
        let cost = |from: &Waypoint, to: &Waypoint| {
            to.cost(view.lattice, errand.ground.mover, from.at(), from.at())
        };
        let cut = new[new.len() - 1];
        let (mut end, mut replaced) = (bad, cost(&cut, &old[bad]));
        while let Some(next) = old.get(end + 1).filter(|next| next.link().is_none()) {
            let is_near = view.lattice.steps(cut.at(), old[end].at()) < 2 * LEAD;
            if view.weight(old[end].at()) != 0 && !(is_near && next.leg() == Waypoint::WALKED) {
                break;
            }
            replaced += cost(&old[end], next);
            end += 1;
        }
        // The leg that the unit is on stays.
        while let [_, .., before, last] = new[..]
            && last.leg() == Waypoint::WALKED
            && old[bad].leg() == Waypoint::WALKED
            && view.lattice.steps(last.at(), cut.at()) < LEAD
            && view.lattice.steps(before.at(), last.at()) <= 2 * LEAD
        {
            replaced += cost(&before, &last);
            new.pop();
        }
        let (from, to) = (new[new.len() - 1].at(), old[end].at());
        if end + 1 == old.len() && *ending == Ending::Open {
            let outcome = self.search_goals(id, errand, from)?;
            self.append_path(errand.ground)?;
            *ending = self.ending(id, outcome);
            return Ok((outcome != Outcome::NoPath && *ending == Ending::Goal).then_some(end + 1));
        }
        let step = view.rules.cost(EAST, view.weight(from).max(view.weight(to)));
        let width = (2 * self.roster.agent(id).room / CELL) as u64;
        let slack = if is_tight { SLACK / 2 * step } else { replaced / 4 + (SLACK + width) * step };
        let limit = (replaced + slack).min(1 << 53);
        if old[bad].link().is_some() || !self.search_point(id, from, to, limit)? {
            return Ok(None);
        }
        self.append_path(errand.ground).map(|()| Some(end + 1))
    }
}
