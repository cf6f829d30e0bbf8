//! Landmarks (ALT: Goldberg and Harrelson, "Computing the shortest path: A* search meets graph
//! theory", 2005), measured on the tiles' borders.
//!
//! A *potential* gives each position a label `D` that is **feasible**: `D(v) <= D(u) + cost(u, v)`
//! for every step from `u` to `v`. Adding that up along any path from `p` to `t` gives
//! `cost(p, t) >= D(t) - D(p)`, so this is an admissible heuristic. Costs from a landmark are
//! feasible; so are costs to one, with the steps reversed. Nothing more is asked of a potential:
//!
//! - An edit that makes steps dearer leaves it feasible, only less sharp.
//! - One that makes a step cheaper may not. The potential is *set aside* until lowering labels from
//!   that tile on has made it feasible again. [`life`] draws the states.
//! - Saturating the labels, or shrinking them all by a share, keeps it feasible.
//!
//! No route depends on the heuristic, so all upkeep can wait for the long searches that gain by it.

mod bounds;
mod inside;
mod labels;
mod life;
mod relax;
mod sites;
mod upkeep;
#[cfg(test)]
mod validate;

pub use bounds::{BorderBounds, Offsets, PositionBounds};
pub use labels::CoarseLabels;

use super::MoverMap;

use crate::lanes::{LANES, Row};
use crate::model::log::Revision;
use crate::support::bits::ones;
use crate::support::memory::{Fallible, copied, filled, with_capacity, zeroed};
use crate::tile::{SIDE, Tile, TileQueue, TileSteps, Tiling};
use crate::view::View;
use crate::view::links::Link;
use labels::Labels;
use life::{Life, Potentials};
use sites::{BUCKETS, Candidate, Chooser};

/// The landmarks of a prepared mover. So many potentials are costs from one, and the rest costs to one.
pub const SITES: usize = LANES;
/// Those that any other mover gets from the cache, if it searches a large map by tiles.
pub const FEW_SITES: usize = 6;
const POTENTIALS: usize = 2 * SITES;

pub struct Landmarks {
    tiling: Tiling,
    /// Rises whenever a label, or which potentials are feasible, may have changed.
    pub version: u64,
    /// The view's serial number and revision.
    seen: Option<(u64, Revision)>,
    labels: Labels,
    /// By id: the link that the labels after it are for.
    links: Vec<Option<Link>>,
    tiles: Vec<TileState>,
    /// By tile: ground on which every potential is feasible, but for its `dirty` ports there.
    checked: Vec<TileSteps>,
    life: Life,
    /// By potential.
    repairs: Vec<Repair>,
    chooser: Option<Chooser>,
    /// Working memory that is too large for the stack.
    candidates: Vec<Candidate>,
    bundle: Vec<Row<i32>>,
    /// The tiles whose inner labels are behind their borders', and the potentials in which they are.
    stale: Vec<Tile>,
    stale_potentials: Potentials,
    /// Whether all tiles are stale, and the unit of their labels has yet to be chosen.
    needs_unit: bool,
}

#[derive(Clone, Copy, Default)]
struct TileState {
    /// Whether the ground is dearer than in `checked`.
    is_dearer: bool,
    is_stale: bool,
}

/// What it takes to lower one potential.
#[derive(Default)]
struct Repair {
    queue: TileQueue,
    /// By tile: the ports that have been lowered, and have yet to be carried across.
    dirty: Vec<u64>,
    /// By id: the label after taking the link.
    after_links: Vec<i32>,
    /// How many tiles have been relaxed since the queue was last empty.
    tiles: u32,
    /// Whether it has been measured to the end, and has not been shrunk since.
    is_tight: bool,
    /// Of the tiles that have been relaxed since it was planted: about its highest label.
    highest_key: u64,
}

impl Landmarks {
    /// About what so many take, unless they are for jumps.
    pub fn bytes(view: &View, sites: usize) -> usize {
        let per_potential =
            2 * size_of::<Row<i32>>() + size_of::<u64>() + TileQueue::BYTES_PER_TILE;
        Tiling::of(view.bounds()).len()
            * (size_of::<TileState>() + size_of::<TileSteps>() + 2 * sites * per_potential)
    }

    /// `work` measures them.
    pub fn blank(view: &View, sites: usize) -> Fallible<Self> {
        let tiling = Tiling::of(view.bounds());
        let mut repairs = with_capacity(POTENTIALS)?;
        repairs.resize_with(POTENTIALS, Repair::default);
        Ok(Self {
            tiling,
            version: 0,

            seen: None,
            labels: Labels::new(tiling, sites),
            links: Vec::new(),
            tiles: filled(tiling.len(), TileState::default())?,
            checked: filled(tiling.len(), TileSteps::SOLID)?,
            life: Life::UNMEASURED,
            repairs,
            chooser: None,
            bundle: filled(SIDE * SIDE, Row::INFINITE)?,
            candidates: filled(BUCKETS, Candidate::default())?,
            stale: with_capacity(tiling.len())?,
            stale_potentials: 0,
            needs_unit: false,
        })
    }

    /// The copy holds itself against whatever view it is first used on.
    pub fn try_clone(&self) -> Fallible<Self> {
        let mut repairs = with_capacity(POTENTIALS)?;
        for repair in &self.repairs {
            repairs.push(Repair {
                queue: repair.queue.try_clone()?,
                dirty: copied(&repair.dirty)?,
                after_links: copied(&repair.after_links)?,
                ..*repair
            });
        }
        let mut stale = with_capacity(self.tiling.len())?;
        stale.extend_from_slice(&self.stale);
        Ok(Self {
            seen: None,
            labels: self.labels.try_clone()?,
            links: copied(&self.links)?,
            tiles: copied(&self.tiles)?,
            checked: copied(&self.checked)?,
            repairs,
            bundle: copied(&self.bundle)?,
            candidates: copied(&self.candidates)?,
            stale,
            ..*self
        })
    }

    pub fn is_current(&self, map: MoverMap) -> bool {
        self.seen == Some((map.index.serial, map.view.log.revision()))
    }

    /// Comes before all labels are measured at once.
    pub fn expect_measuring(&self) {
        self.labels.expect_writing();
    }

    /// Takes in the edits, which costs by their size. If this fails, the landmarks are of no use.
    pub fn follow(&mut self, map: MoverMap) -> Fallible {
        if self.is_current(map) {
            return Ok(());
        }
        let view = map.view;
        self.version += 1;
        self.make_room(view)?;
        let seen = self
            .seen
            .and_then(|(serial, revision)| (serial == map.index.serial).then_some(revision));
        let mut changed = 0;
        for tile in view.log.since(seen).flat_map(|area| Tiling::of(view.bounds()).over(area)) {
            let (number, now) = (self.tiling.number(tile), TileSteps::of(view, tile));
            let mut is_cheaper = now.undercuts(&self.checked[number]);
            for link in view.links.leaving(tile.area()).chain(view.links.arriving(tile.area())) {
                self.take_in_link(link)?;
                is_cheaper = true;
            }
            self.tiles[number].is_dearer = now != self.checked[number];
            if is_cheaper || self.tiles[number].is_dearer {
                self.life.wear();
                changed += 1;
            }
            if is_cheaper {
                self.note_relaxed(view, tile, 0);
                for potential in ones(self.life.measured()) {
                    self.queue(potential, tile, u64::MAX, 0);
                }
            }
        }
        if 4 * changed > self.tiling.len() {
            self.life.outdate();
        }
        self.seen = Some((map.index.serial, view.log.revision()));
        Ok(())
    }

    /// Forgets the labels after a link that is new or has changed.
    fn take_in_link(&mut self, link: &Link) -> Fallible {
        let id = link.id as usize;
        if self.links.len() <= id {
            self.links.try_reserve(id + 1 - self.links.len())?;
            self.links.resize(id + 1, None);
            self.make_room_for_links()?;
        }
        if self.links[id].replace(*link) != Some(*link) {
            for potential in ones(self.labels.potentials()) {
                self.repairs[potential].after_links[id] = relax::UNREACHED;
            }
        }
        Ok(())
    }

    fn make_room_for_links(&mut self) -> Fallible {
        for potential in ones(self.labels.potentials()) {
            let labels = &mut self.repairs[potential].after_links;
            labels.try_reserve(self.links.len() - labels.len())?;
            labels.resize(self.links.len(), relax::UNREACHED);
        }
        Ok(())
    }

    /// Jumps need labels inside the tiles too. Tiles need potentials of their own for the other way,
    /// unless every step costs the same both ways.
    fn make_room(&mut self, view: &View) -> Fallible {
        let favours_jumps = super::jumps::favours_jumps(view);
        if favours_jumps && self.labels.sites == SITES && self.labels.add_inner(view)? {
            self.note_all_stale(Potentials::MAX);
        }
        self.labels.add_potentials(!favours_jumps && !view.is_symmetric())?;
        for potential in ones(self.labels.potentials()) {
            let Repair { queue, dirty, .. } = &mut self.repairs[potential];
            if dirty.is_empty() {
                queue.hold(self.tiling.len())?;
                *dirty = zeroed(self.tiling.len())?;
            }
        }
        self.make_room_for_links()
    }
}
