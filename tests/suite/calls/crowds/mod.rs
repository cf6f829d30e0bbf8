//! Crowds. Each has a twin, which gets only the calls that succeeded and never lacks memory. So
//! the two stay equal only if a call that fails changes nothing.

mod orders;
mod reads;
mod units;

use super::api::*;
use super::{Action, Call, Owned, Player, SharedModel, edits, grids, hold, recent};
use std::collections::BTreeMap;

/// In this order each finds what it needs, and every kind of change is followed by steps.
pub const ACTIONS: &[Action] = &[
    grids::create,
    edits::lay_out,
    grids::set_mover,
    edits::set_sides,
    edits::set_link,
    create,
    units::add,
    orders::send,
    step,
    reads::trace,
    reads::save,
    edits::edit,
    orders::gather,
    step,
    units::change,
    orders::chase,
    step,
    units::set_place,
    orders::steer,
    step,
    reads::list_within,
    units::remove,
    orders::stop,
    reads::load,
    step,
    reads::load_forged,
];

/// Without the forgery, none of whose calls is ever short of memory.
pub const RATIONED_ACTIONS: &[Action] = ACTIONS.split_at(ACTIONS.len() - 1).0;

#[derive(Clone, Copy)]
struct Member {
    unit: RawUnit,
    /// Its mover's, as of the last step. A crowd learns of a change to a mover only then.
    size: i32,
}

type Units = BTreeMap<u32, Member>;

pub struct Held {
    handle: Owned<Opaque<'c'>>,
    twin: Owned<Opaque<'c'>>,
    kind: u32,
    model: SharedModel,
    units: Units,
    /// The latest save, and the units that it holds.
    saved: Option<(Vec<u8>, Units)>,
}

/// Copies one of a crowd's two arrays.
fn array<T: Copy>(crowd: Crowd, read: unsafe fn(Crowd, *mut usize) -> *const T) -> Vec<T> {
    let mut count = usize::MAX;
    let start = unwatched(|| unsafe { read(crowd, &mut count) });
    (0..count).map(|n| unsafe { start.add(n).read() }).collect()
}

fn poses(crowd: Crowd) -> BTreeMap<u32, RawPose> {
    (0..).zip(array(crowd, astar_crowd_poses)).filter(|(_, pose)| pose.state != ABSENT).collect()
}

impl Held {
    fn audit(&self) {
        let (crowd, twin) = (self.handle.0, self.twin.0);
        assert_eq!(poses(crowd), poses(twin));
        assert!(poses(crowd).keys().eq(self.units.keys()));
        unwatched(|| unsafe { assert_eq!(astar_crowd_hash(crowd), astar_crowd_hash(twin)) });
    }

    /// Makes a call that changes the crowd, and repeats it on the twin if it succeeds.
    fn on_both(&self, call: &mut Call, change: impl Fn(Crowd) -> Status) -> Option<()> {
        let status = change(call.required(self.handle.0));
        if status == OK {
            assert_eq!(unwatched(|| change(self.twin.0)), OK);
        }
        let done = call.succeeded(status);
        if done.is_none() {
            self.audit();
        }
        done
    }

    /// A unit, or where there is none or the caller slips, an id that is absent.
    fn id(&self, call: &mut Call) -> u32 {
        let ids: Vec<u32> = self.units.keys().copied().collect();
        call.deserves(ARGUMENT, ids.is_empty());
        let id = if ids.is_empty() { 0 } else { call.dice.pick(&ids) };
        call.or(id, ARGUMENT, &units::NEVER_ADDED)
    }
}

fn choose<'a>(player: &'a mut Player, call: &mut Call) -> Option<&'a mut Held> {
    let index = recent(player.crowds.len(), call.dice)?;
    Some(&mut player.crowds[index])
}

fn create(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let is_hex = model.borrow().map.lattice.is_hex();
    let kind = if is_hex { CELLS } else { call.dice.pick(&[FREE, CELLS]) };
    let asked = call.or(kind, ARGUMENT, &[if is_hex { FREE } else { 2 }, u32::MAX]);
    let crowd = unsafe { astar_crowd_new(call.required(grid), asked) };
    let handle = Owned(call.made(crowd)?, astar_crowd_free);
    let twin = Owned(unwatched(|| unsafe { astar_crowd_new(grid, kind) }), astar_crowd_free);
    hold(&mut player.crowds, Held { handle, twin, kind, model, units: Units::new(), saved: None })?;
    units::add(player, call)
}

fn step(player: &mut Player, call: &mut Call) -> Option<()> {
    let held = choose(player, call)?;
    let budget = call.dice.pick(&[0, 0, 1, 50, u32::MAX]);
    for _ in 0..call.dice.pick(&[1, 3, 12]) {
        let before = poses(held.handle.0);
        call.deserves(ARGUMENT, held.units.values().any(|member| !held.suits(&member.unit)));
        held.on_both(call, |crowd| unsafe { astar_crowd_step(crowd, budget) })?;
        held.audit();
        held.units =
            held.units.iter().map(|(&id, member)| (id, held.member(member.unit))).collect();
        let mut changed = poses(held.handle.0);
        changed.retain(|id, pose| pose.state != before[id].state);
        assert_eq!(array(held.handle.0, astar_crowd_changed), Vec::from_iter(changed.into_keys()));
    }
    Some(())
}
