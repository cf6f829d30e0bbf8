//! Plays calls of the C interface, good and bad, and holds every answer against the model.
//! The seeded tests and the fuzz target share it.

pub mod api;
mod call;
pub mod crowds;
mod edits;
mod fields;
mod grids;
mod hexes;
mod paths;
mod questions;
mod searches;
mod structs;

use crate::kit::Dice;
use crate::oracle::{Answer, Map};
use api::*;
use astar::Outcome;
use call::Call;
use std::cell::RefCell;
use std::rc::Rc;

/// Makes a call or a few. `None` where one failed, as it should have, or lacked a handle.
pub type Action = fn(&mut Player, &mut Call) -> Option<()>;

/// In this order each finds the handles that it needs, and edits come between the queries.
pub const ACTIONS: &[Action] = &[
    grids::create,
    edits::lay_out,
    grids::set_mover,
    searches::find,
    edits::set_sides,
    edits::set_link,
    fields::create,
    searches::create,
    searches::begin,
    searches::step,
    grids::prepare,
    edits::edit,
    searches::find_into,
    fields::sample,
    fields::update,
    fields::trace,
    edits::edit,
    edits::set_link,
    questions::check_route,
    paths::check,
    paths::measure,
    paths::assign,
    edits::edit,
    paths::check,
    grids::clone,
    searches::find_many,
    edits::edit,
    edits::set_sides,
    grids::set_mover,
    grids::sync,
    grids::set_cache_limit,
    questions::check_placement,
    questions::placement_mask,
    questions::check_line,
    questions::check_sight,
    questions::visible_cells,
    questions::nearest_walkable,
    searches::find_costs,
    paths::assign,
    searches::begin,
    searches::step,
    fields::update,
    fields::list_cells,
    edits::read,
    edits::read_sides,
    edits::read_links,
    grids::read_mover,
    grids::describe,
    hexes::calculate,
    free,
];

/// What a grid should hold. It outlives the grid's handle in a search or a field.
#[derive(Clone)]
struct Model {
    map: Map,
    cell_changes: u64,
    mover_changes: [u64; 32],
}

impl Model {
    /// Differs after a change to the cells or to this mover.
    fn stamp(&self, slot: u32) -> u64 {
        self.cell_changes + self.mover_changes[slot as usize]
    }
}

type SharedModel = Rc<RefCell<Model>>;

/// Owns a handle.
struct Owned<T>(*mut T, unsafe fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { self.1(self.0) }
    }
}

#[derive(Default)]
pub struct Player {
    /// The size of new grids, where it is not left to chance.
    size: Option<(i32, i32)>,
    /// Whether batches may start threads, whose allocations are neither counted nor refused.
    uses_threads: bool,
    grids: Vec<grids::Held>,
    searches: Vec<searches::Held>,
    fields: Vec<fields::Held>,
    crowds: Vec<crowds::Held>,
    paths: Vec<Owned<Opaque<'p'>>>,
}

/// Plays the actions that the script chooses, some with bad arguments, some short of memory.
pub fn play(script: &[u8]) {
    let mut player = Player { uses_threads: true, ..Player::default() };
    let mut dice = Dice::scripted(script);
    let quarters_for_crowds = dice.pick(&[0, 0, 1, 3, 4]);
    while dice.has_script() {
        let actions = if dice.below(4) < quarters_for_crowds { crowds::ACTIONS } else { ACTIONS };
        let action = if player.grids.is_empty() { grids::create } else { dice.pick(actions) };
        let is_careless = dice.one_in(3);
        ALLOWANCE.set(dice.one_in(8).then(|| dice.below(24)));
        player.act(action, &mut dice, is_careless);
    }
    ALLOWANCE.set(None);
}

impl Player {
    pub fn on_grids_of(size: (i32, i32)) -> Self {
        Self { size: Some(size), ..Self::default() }
    }

    /// After a failure for want of memory, checks that all is as it was and tries again.
    pub fn act(&mut self, action: Action, dice: &mut Dice, is_careless: bool) {
        let (was_rationed, mut again) = (ALLOWANCE.get().is_some(), dice.clone());
        let failed = action(self, &mut Call::new(dice, is_careless)).is_none();
        if failed {
            self.grids.iter().for_each(grids::Held::audit);
        }
        if was_rationed && ALLOWANCE.get().is_none() {
            self.fields.iter().for_each(fields::Held::audit);
            action(self, &mut Call::new(&mut again, is_careless));
        }
    }

    /// Mostly the newest, so that calls build on one another.
    fn grid(&self, call: &mut Call) -> Option<(Grid, SharedModel)> {
        let held = &self.grids[recent(self.grids.len(), call.dice)?];
        Some((held.handle.0, held.model.clone()))
    }

    /// Paths belong to no grid, so all calls share a few. Makes `count` of them.
    fn paths(&mut self, count: usize, dice: &mut Dice) -> Option<Vec<Path>> {
        while self.paths.len() < count {
            let path = Call::new(dice, false).made(unsafe { astar_path_new() })?;
            self.paths.push(Owned(path, astar_path_free));
        }
        Some(self.paths.iter().rev().take(count).map(|path| path.0).collect())
    }

    fn path(&mut self, dice: &mut Dice) -> Option<Path> {
        self.paths(1, dice).map(|paths| paths[0])
    }
}

fn recent(count: usize, dice: &mut Dice) -> Option<usize> {
    count
        .checked_sub(if dice.one_in(4) { dice.between(1, 3) as usize } else { 1 }.min(count.max(1)))
}

/// Adds a handle, and frees the oldest of too many.
fn hold<T>(handles: &mut Vec<T>, handle: T) -> Option<()> {
    handles.push(handle);
    handles.drain(..handles.len().saturating_sub(3));
    Some(())
}

fn free(player: &mut Player, call: &mut Call) -> Option<()> {
    fn free_one<T>(handles: &mut Vec<T>, dice: &mut Dice) -> Option<()> {
        recent(handles.len(), dice).map(|index| drop(handles.remove(index)))
    }
    unsafe {
        astar_grid_free(Grid::default());
        astar_search_free(Search::default());
        astar_field_free(Field::default());
        astar_crowd_free(Crowd::default());
        astar_path_free(Path::default());
    }
    match call.dice.below(5) {
        0 => free_one(&mut player.grids, call.dice),
        1 => free_one(&mut player.searches, call.dice),
        2 => free_one(&mut player.fields, call.dice),
        3 => free_one(&mut player.crowds, call.dice),
        _ => free_one(&mut player.paths, call.dice),
    }
}

fn read_answer(status: Status, path: Path) -> Answer {
    let outcome = match status {
        OK => Outcome::Found,
        PARTIAL => Outcome::Partial,
        NO_PATH => Outcome::NoPath,
        _ => panic!("{status} does not end a search"),
    };
    unsafe {
        let links = (0..astar_path_len(path))
            .map(|n| Some(astar_path_link(path, n)).filter(|&id| id != NO_LINK));
        assert_eq!(astar_path_link(path, usize::MAX), NO_LINK);
        let points = (0..astar_path_len(path)).map(|n| astar_path_points(path).add(n).read());
        let (cost, goal) = (astar_path_cost(path), astar_path_goal(path));
        Answer { outcome, links: links.collect(), points: points.collect(), cost, goal }
    }
}
