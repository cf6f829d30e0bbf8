//! The five orders.

use super::super::api::*;
use super::super::structs::Takes;
use super::super::{Call, Player};
use super::{Held, choose, poses};

const ORDER: Takes = Takes { flags: !LIMIT_COST, is_order: true, ..Takes::ANY };

impl Held {
    /// Gives an order to some of the units but `spared`, perhaps none, and leaves them in `state`.
    fn order(
        &self,
        call: &mut Call,
        spared: Option<u32>,
        state: u32,
        give: impl Fn(Crowd, *const u32, usize) -> Status,
    ) -> Option<()> {
        let others = self.units.keys().copied().filter(|&id| Some(id) != spared);
        let mut group: Vec<u32> = others.filter(|_| !call.dice.one_in(3)).collect();
        if call.dice.one_in(2) {
            group.reverse();
        }
        if call.slips() {
            let id = self.id(call);
            group.extend([id, id]);
            call.deserves(ARGUMENT, true);
        }
        let (ids, count) = call.kept_array(group.clone());
        let mut expected = poses(self.handle.0);
        self.on_both(call, |crowd| give(crowd, ids, count))?;
        for (id, pose) in poses(self.handle.0) {
            let before = expected.remove(&id).expect("the same units");
            assert_eq!(pose.place, before.place);
            assert_eq!(pose.state, if group.contains(&id) { state } else { before.state });
        }
        Some(())
    }
}

pub fn send(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let map = &held.model.borrow().map;
    let (wanted, goals, goal_count) = call.goals(map.bounds);
    let (_, options) = call.options(map, Takes { goal_costs: Some(wanted.len()), ..ORDER });
    held.order(call, None, WALKING, |crowd, ids, count| unsafe {
        astar_crowd_send(crowd, ids, count, goals, goal_count, options)
    })
}

pub fn gather(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let at = call.point(held.model.borrow().map.bounds);
    held.order(call, None, WALKING, |crowd, ids, count| unsafe {
        astar_crowd_gather(crowd, ids, count, at.x, at.y)
    })
}

pub fn chase(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let target = held.id(call);
    let (_, options) =
        call.options(&held.model.borrow().map, Takes { goal_costs: Some(1), ..ORDER });
    held.order(call, Some(target), WALKING, |crowd, ids, count| unsafe {
        astar_crowd_chase(crowd, ids, count, target, options)
    })
}

pub fn steer(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let [dx, dy] = [(); 2].map(|()| call.dice.pick(&[0, 1, -9000, 70_000, i32::MIN, i32::MAX]));
    held.order(call, None, WALKING, |crowd, ids, count| unsafe {
        astar_crowd_steer(crowd, ids, count, dx, dy)
    })
}

pub fn stop(player: &mut Player, call: &mut Call) -> Option<()> {
    choose(player, call)?
        .order(call, None, IDLE, |crowd, ids, count| unsafe { astar_crowd_stop(crowd, ids, count) })
}
