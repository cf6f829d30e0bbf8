//! Where each of a gathering group is to stand: at its own offset from the click, with the group
//! drawn tight. Contacts do the rest of the packing.

use super::Planning;
use crate::crowd::agent::{Berth, MOST_ROOM, Need};
use crate::crowd::free::{Footing, Walls};
use crate::crowd::orders::Aim;
use crate::crowd::unit::{CELL, CrowdKind, State};
use crate::crowd::vector::{HALF, Vector, centre, nearest};
use crate::model::options::Options;
use crate::support::memory::{Fallible, Grow};

/// The share of its disc that a group fills, in hundredths.
const FILL: u64 = 86;

impl Planning<'_, '_> {
    /// For this unit, and all with its order that have no berth or are to confirm theirs.
    pub(super) fn assign_berths(&mut self, id: u32) -> Fallible {
        let (roster, party) = (&*self.roster, &mut self.memory.party);
        let Some(number) = roster.agent(id).order() else { return Ok(()) };
        let order = &self.scene.orders[number];
        let Aim::Gather(click) = order.aim else { return Ok(()) };
        party.try_assign([id].into_iter())?;
        if order.members > 1 {
            self.spent += roster.asking.len() as u64 / 16;
            party.clear();
            for other in roster.asking.iter() {
                let agent = roster.agent(other);
                if agent.order() == Some(number)
                    && (agent.berth.is_none() || agent.need == Need::Confirm)
                {
                    party.try_push(other)?;
                }
            }
        }
        let place = |id: u32| Vector::from(roster.pose(id).place);
        let middle = Vector::mean(party.iter().map(|&id| place(id)));
        let key = |&&id: &&u32| (roster.agent(id).size, (place(id) - middle).squared(), id);
        let scout = party.iter().min_by_key(key).copied().unwrap_or(id);

        // In 256ths of a cell, so that the sums fit.
        let count = party.len() as u64;
        let radius = |id: u32| match self.scene.kind {
            CrowdKind::Free => roster.agent(id).radius,
            CrowdKind::Cells => roster.agent(id).size * HALF,
        };
        let area: u64 = party.iter().map(|&id| (radius(id) as u64 >> 8).pow(2)).sum();
        let spread: u64 =
            party.iter().map(|&id| ((place(id) - middle).squared() >> 16) as u64 / count).sum();
        let room = (area / count * u64::from(order.members) * 100 / FILL).isqrt() << 8;
        let room = if order.members > 1 { room.min(MOST_ROOM as u64) as i32 } else { 0 };
        // The radius of an even disc with the group's mean square distance from its middle.
        let extent = ((2 * spread).isqrt() << 8).min(1 << 30) as i32;

        let (start, agent) = (roster.pose(scout).position, *roster.agent(scout));
        let options = Options::new().mover(agent.unit.mover).closest(true);
        let _ = self.search(scout, start, &[click.into()], options)?;
        let end = self.memory.path.points().last().copied().unwrap_or(click);
        let anchor = centre(self.scene.maps.view(agent.unit.mover).lattice, end, agent.size);

        self.spent += count;
        for n in 0..self.memory.party.len() {
            let id = self.memory.party[n];
            let place = Vector::from(self.roster.pose(id).place);
            let is_there = |it: Berth| it.anchor == anchor && (place - it.spot).is_within(CELL);
            if self.roster.agent(id).berth.is_some_and(is_there) {
                self.halt(id, State::Arrived, 0)?;
                continue;
            }
            let offset =
                if extent > room { (place - middle).scaled(room, extent) } else { place - middle };
            // On cells all walk to the anchor, and traffic packs them round it.
            let offset = if self.scene.kind == CrowdKind::Cells { Vector::ZERO } else { offset };
            self.roster.amend(id, |agent, _| {
                let spot = anchor + offset.at_most((room - agent.radius / 2).max(0));
                agent.berth = Some(Berth { anchor, spot });
                agent.room = room;
                agent.need = Need::Plan;
            })?;
        }
        Ok(())
    }

    /// Draws a unit's spot back to the anchor's side of any wall.
    pub(super) fn settle_spot(&mut self, id: u32) -> Fallible {
        let agent = self.roster.agent(id);
        let applies = self.scene.kind == CrowdKind::Free && agent.need != Need::Retry;
        let Some(Berth { anchor, spot }) = agent.berth.filter(|_| applies) else { return Ok(()) };
        let view = self.scene.maps.view(agent.unit.mover);
        let position = nearest(view.lattice, anchor, agent.size);
        let home = centre(view.lattice, position, agent.size);
        let spot =
            if agent.room > 0 && view.bounds().contains(position) && view.weight(position) != 0 {
                self.spent += (spot - home).length() as u64 >> 18;
                let start = Footing { place: home, position };
                Walls::of(view, agent, Vector::ZERO).slide(start, spot - home).place
            } else {
                home
            };
        self.roster.amend(id, |agent, _| agent.berth = Some(Berth { anchor, spot }))
    }
}
