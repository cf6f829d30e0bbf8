//! One search for all the discs that stand together and have the same order.
//!
//! The leader's path gives the *gates*: a line outwards from each of its main corners. Each member
//! crosses a gate where it would if the party moved as one block, so the party takes one side of a
//! lake and the width of a door. Its legs between the gates are drafts, which `mend` makes sound.

use super::Planning;
use crate::crowd::agent::Need;
use crate::crowd::buckets::Shelf;
use crate::crowd::orders::Aim;
use crate::crowd::unit::{CELL, Unit};
use crate::crowd::vector::{ONE, Vector, centre, nearest};
use crate::crowd::ways::{Ending, Waypoint, weight_along};
use crate::model::options::Options;
use crate::path::Outcome;
use crate::support::memory::{Fallible, Grow};
use crate::view::legs::is_clear;
use crate::view::overlay::Overlaid;

/// Units with at most this gap between them stand together. Those that gather may have twice it.
const GAP: i32 = 5 * CELL / 2;
/// No member is further from the one that asked.
const WIDEST: i32 = 48 * CELL;
/// The next gate is sought among so many corners.
const MOST_CORNERS: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Gate {
    /// Its index in the leader's way.
    index: usize,
    corner: Vector,
    /// A heading away from what the path bends round.
    outwards: Vector,
    /// How far the innermost member lies along that, and the outermost beyond it.
    innermost: i32,
    span: i32,
    /// How much of the line is open, and needed.
    width: i32,
    /// The mean weight on the way here, in 16ths.
    weight: u64,
}

/// How a party stands.
#[derive(Clone, Copy)]
struct Shape {
    middle: Vector,
    /// Its radius, and what that would be if it were packed.
    extent: i32,
    girth: i32,
}

impl Planning<'_, '_> {
    /// Leaves each member with a draft, or needing a plan of its own.
    pub(super) fn lead_party(&mut self, id: u32) -> Fallible {
        self.muster(id)?;
        let (roster, party) = (&*self.roster, &self.memory.party);
        if party.len() < 2 {
            return Ok(());
        }
        let place = |id: u32| Vector::from(roster.pose(id).place);
        let middle = Vector::mean(party.iter().map(|&id| place(id)));
        let key = |&&id: &&u32| (-roster.agent(id).size, (place(id) - middle).squared(), id);
        let leader = party.iter().min_by_key(key).copied().unwrap_or(id);
        let extent = party.iter().map(|&id| (place(id) - middle).length()).max().unwrap_or(0);
        let area: u64 = party.iter().map(|&id| (roster.agent(id).radius as u64).pow(2)).sum();
        let girth = area.isqrt().min(WIDEST as u64) as i32;

        self.memory.gates.clear();
        if self.find_axis(leader)? {
            let shape = Shape { middle, extent, girth };
            self.choose_gates(leader, shape)?;
            self.open_gates(leader, shape);
        }
        for n in 0..self.memory.party.len() {
            let member = self.memory.party[n];
            self.roster.amend(member, |agent, _| {
                agent.need = Need::Alone;
                agent.room = if agent.berth.is_some() { agent.room } else { extent };
            })?;
            if self.memory.gates.len() > 1 {
                self.draft(member, middle)?;
            }
        }
        Ok(())
    }

    /// Fills `party`, by rising id.
    fn muster(&mut self, id: u32) -> Fallible {
        let (roster, memory) = (&*self.roster, &mut *self.memory);
        let (first, home) = (roster.agent(id), Vector::from(roster.pose(id).place));
        let may_join = |other: u32| {
            let agent = roster.agent(other);
            // A ghost has no need of room, so it takes a cheapest path unless it gathers.
            let keeps_together = agent.berth.is_some() == first.berth.is_some()
                && (agent.berth.is_some() || !agent.unit.has(Unit::GHOST));
            agent.task == first.task
                && matches!(agent.need, Need::Plan | Need::Mend)
                && keeps_together
                && !agent.is_wary
                && agent.unit.speed > 0
        };
        memory.party.clear();
        let members = first.order().map_or(0, |number| self.scene.orders[number].members) as usize;
        if members < 2 || !may_join(id) {
            return Ok(());
        }
        memory.party.try_reserve(members)?;
        memory.is_in_party.reserve(roster.poses.len() as u32)?;
        memory.party.push(id);
        memory.is_in_party.set(id, true);
        let gap = if first.berth.is_some() { 2 * GAP } else { GAP };
        let mut done = 0;
        while let Some(&member) = memory.party.get(done).filter(|_| memory.party.len() < members) {
            let place = Vector::from(roster.pose(member).place);
            let reach = roster.agent(member).radius + gap;
            for shelf in Shelf::ALL {
                roster.buckets.near(shelf, place, reach, |_, other| {
                    if !memory.is_in_party.contains(other.id)
                        && (other.place - place).is_within(reach + other.reach)
                        && (other.place - home).is_within(WIDEST)
                        && may_join(other.id)
                    {
                        memory.is_in_party.set(other.id, true);
                        memory.party.push(other.id);
                    }
                });
            }
            done += 1;
        }
        memory.party.iter().for_each(|&member| memory.is_in_party.set(member, false));
        memory.party.sort_unstable();
        self.spent += 2 * memory.party.len() as u64;
        Ok(())
    }

    /// Writes the leader's way into `old`, and says whether the party has corners to follow.
    fn find_axis(&mut self, leader: u32) -> Fallible<bool> {
        let (errand, agent) = (self.errand(leader), *self.roster.agent(leader));
        let (start, view) = (self.roster.pose(leader).position, errand.ground.view);
        let is_found = match (errand.aim, agent.berth) {
            (Aim::Gather(_), Some(berth)) => {
                let goal = nearest(view.lattice, berth.anchor, agent.size);
                let options = Options::new().mover(agent.unit.mover).closest(true);
                view.bounds().contains(goal)
                    && self.search(leader, start, &[goal.into()], options)? != Outcome::NoPath
                    && self.memory.path.points().last().is_some_and(|&end| {
                        view.lattice.steps(end, goal) <= agent.size + agent.room / CELL
                    })
            }
            _ => self.search(leader, start, errand.rects(), errand.options)? == Outcome::Found,
        };
        if is_found {
            self.memory.new.clear();
            self.append_path(errand.ground)?;
            std::mem::swap(&mut self.memory.new, &mut self.memory.old);
        }
        Ok(is_found && self.memory.old.len() > 2)
    }

    /// Simplifies the leader's way as Douglas and Peucker do, which leaves small obstacles to each
    /// member. Both ends of a link are gates, and the last gate is the way's end.
    fn choose_gates(&mut self, leader: u32, shape: Shape) -> Fallible {
        let (agent, axis) = (self.roster.agent(leader), &self.memory.old[..]);
        let ground = self.scene.maps.ground(agent.unit.mover);
        let place = |n: usize| centre(ground.view.lattice, axis[n].at(), agent.size);
        let last = axis.len() - 1;
        // Round the start and the end, some members are past a corner already.
        let is_clear_of_ends = |&n: &usize| {
            !(place(n) - shape.middle).is_within(shape.extent)
                && !(place(n) - place(last)).is_within(agent.room)
        };
        let widest_between = |from: usize, to: usize| {
            let chord = (place(to) - place(from)).heading();
            let swing = |&n: &usize| (place(n) - place(from)).along(chord.right()).abs();
            let widest = (from + 1..to).filter(is_clear_of_ends).max_by_key(swing);
            let is_main = |n: &usize| {
                let inwards = if chord.cross(place(*n) - place(from)) > 0 {
                    -chord.right()
                } else {
                    chord.right()
                };
                swing(n) > (shape.girth / 3).max(CELL)
                    || is_deep(ground, place(*n), inwards, shape.girth / 2)
            };
            widest.filter(is_main)
        };
        let mut from = 0;
        while from < last {
            let farthest = last.min(from + MOST_CORNERS);
            let mut to = (from + 1..farthest).find(|&n| is_on_link(axis, n)).unwrap_or(farthest);
            self.spent += (to - from) as u64 / 4;
            while let Some(corner) = widest_between(from, to) {
                to = corner;
            }
            let legs = (from + 1..=to).map(|n| (axis[n - 1].at(), axis[n].at()));
            let steps: u64 =
                legs.clone().map(|(a, b)| ground.view.lattice.steps(a, b) as u64).sum();
            let weights: u64 = match axis[to].link() {
                Some(_) => 0,
                None => legs.map(|(a, b)| u64::from(weight_along(ground, a, b))).sum(),
            };
            let weight = 16 * weights / steps.max(1);
            self.memory.gates.try_push(Gate {
                index: to,
                corner: place(to),
                weight,
                ..Gate::default()
            })?;
            from = to;
        }
        // The last leg is each member's own, so it cannot be the link.
        match self.memory.gates.last() {
            Some(&end) if axis[last].link().is_some() => self.memory.gates.try_push(end),
            _ => Ok(()),
        }
    }

    fn open_gates(&mut self, leader: u32, Shape { middle, girth, .. }: Shape) {
        let (roster, memory) = (&*self.roster, &mut *self.memory);
        let ground = self.scene.maps.ground(roster.agent(leader).unit.mover);
        for n in 0..memory.gates.len() - 1 {
            let before = if n == 0 { middle } else { memory.gates[n - 1].corner };
            let after = memory.gates[n + 1].corner;
            let gate = &mut memory.gates[n];
            if is_on_link(&memory.old, gate.index) {
                continue;
            }
            gate.outwards =
                ((gate.corner - before).heading() + (gate.corner - after).heading()).heading();
            let lane =
                |&id: &u32| (Vector::from(roster.pose(id).place) - middle).along(gate.outwards);
            let lanes = memory.party.iter().map(lane);
            let innermost = lanes.clone().min().unwrap_or(0);
            gate.span = lanes.max().unwrap_or(0) - innermost;
            gate.innermost = innermost;
            gate.width = open_width(ground, gate, gate.span.min(3 * girth / 2));
        }
    }

    fn draft(&mut self, id: u32, middle: Vector) -> Fallible {
        let (agent, pose) = (self.roster.agent(id), self.roster.pose(id));
        let (view, memory) = (self.scene.maps.view(agent.unit.mover), &mut *self.memory);
        let offset = Vector::from(pose.place) - middle;
        memory.new.try_assign([Waypoint::new(pose.position, Waypoint::WALKED, 0)].into_iter())?;
        for gate in &memory.gates {
            let lane = i64::from(offset.along(gate.outwards) - gate.innermost);
            let lane = (lane * i64::from(gate.width) / i64::from(gate.span.max(1))) as i32;
            let at = nearest(view.lattice, gate.corner + gate.outwards.times(lane), agent.size);
            let on_axis = memory.old[gate.index];
            let at = if gate.width > 0 && view.bounds().contains(at) { at } else { on_axis.at() };
            let steps = view.lattice.steps(memory.new[memory.new.len() - 1].at(), at) as u64;
            // It may be an eighth heavier than the leader's, and end anywhere in the group.
            let price = (steps + (agent.room / CELL) as u64) * gate.weight * 9 / (8 * 16);
            let draft = Waypoint::new(at, Waypoint::DRAFTED, price as u32);
            let is_link = on_axis.link().is_some() && memory.new.len() < memory.gates.len();
            memory.new.try_push(if is_link { on_axis } else { draft })?;
        }
        self.spent += memory.gates.len() as u64 / 2;
        self.set_out(id, Ending::Open, 1)
    }
}

/// Whether what a path bends round reaches so far inwards from the corner, more or less.
fn is_deep(ground: Overlaid, corner: Vector, inwards: Vector, depth: i32) -> bool {
    let view = ground.view;
    let own = view.weight(nearest(view.lattice, corner, view.size()));
    let is_shunned = |heading: Vector, cells: i32| {
        let at = nearest(view.lattice, corner + heading.times(cells * CELL), view.size());
        !view.bounds().contains(at) || view.weight(at) == 0 || view.weight(at) > own
    };
    [-ONE / 2, 0, ONE / 2].into_iter().any(|slant| {
        let heading = (inwards + inwards.right().times(slant)).heading();
        (2..=(depth / CELL).max(4)).all(|cells| is_shunned(heading, cells))
    })
}

fn is_on_link(axis: &[Waypoint], index: usize) -> bool {
    axis[index..].iter().take(2).any(|it| it.link().is_some())
}

/// How far a gate's line runs over ground as light as its corner's.
fn open_width(ground: Overlaid, gate: &Gate, most: i32) -> i32 {
    let view = ground.view;
    let at =
        |distance| nearest(view.lattice, gate.corner + gate.outwards.times(distance), view.size());
    let is_open = |&cells: &i32| {
        let (from, to) = (at((cells - 1) * CELL), at(cells * CELL));
        view.bounds().contains(to)
            && view.weight(to) <= view.weight(at(0))
            && is_clear(ground, from, to)
    };
    (1..=most / CELL).take_while(is_open).last().unwrap_or(0) * CELL
}
