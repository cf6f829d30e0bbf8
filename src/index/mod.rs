//! What is derived from a view to make queries fast. None of it changes an answer.
//!
//! Each index catches up with the view only when a query needs it.

pub mod cross;
pub mod jumps;
pub mod landmarks;
mod rays;
pub mod regions;
pub mod tables;
#[cfg(test)]
pub mod validate;
pub mod work;

use crate::model::cells::Cells;
use crate::model::log::Revision;
use crate::model::mover::Mover;
use crate::support::derived::Derived;
use crate::support::fault::{self, Site};
use crate::support::lock::Lock;
use crate::support::memory::{Boxed, Fallible};
use crate::support::tally::{self, Work};
use crate::tile::Tiling;
use crate::view::View;
use crate::view::overlay::{Overlaid, Overlay};
use jumps::{Jumps, favours_jumps, is_mostly_even};
use landmarks::{FEW_SITES, Landmarks, SITES};
use regions::Regions;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use tables::{Cache, MoverTables};

/// One mover's view, and the indexes that follow it.
pub struct MoverIndex {
    pub view: View,
    /// Tells this view's log from that of one that was lost for want of memory.
    pub serial: u64,
    regions: Derived<Regions>,
    jumps: Derived<Jumps>,
    is_warm: AtomicBool,
    has_claimed_landmarks: AtomicBool,
    /// How many tables room may be set aside for.
    table_room: AtomicUsize,
}

impl MoverIndex {
    pub fn blank(cells: &Cells, mover: &Mover) -> Fallible<Self> {
        Ok(Self::of(View::blank(cells, mover)?))
    }

    fn of(view: View) -> Self {
        static VIEWS_MADE: AtomicU64 = AtomicU64::new(0);
        let serial = VIEWS_MADE.fetch_add(1, Relaxed);
        Self {
            view,
            serial,
            regions: Derived::default(),
            jumps: Derived::default(),
            is_warm: false.into(),
            has_claimed_landmarks: false.into(),
            table_room: 0.into(),
        }
    }

    /// Copying is far quicker than building again.
    #[inline(never)]
    pub fn try_clone(&self) -> Fallible<Self> {
        let (mut copy, revision) = (Self::of(self.view.try_clone()?), self.view.log.revision());
        if self.regions.is_in_use() {
            copy.regions = Derived::of(self.regions()?.try_clone()?, revision)?;
        }
        if self.jumps.is_in_use() {
            copy.jumps = Derived::of(self.jumps()?.try_clone()?, revision)?;
        }
        Ok(copy)
    }

    /// Has the next search look again at what it may keep.
    pub fn cool(&self) {
        self.has_claimed_landmarks.store(false, Relaxed);
        self.table_room.store(0, Relaxed);
    }

    pub fn follow(
        &mut self,
        cells: &Cells,
        mover: &Mover,
        slot: u32,
        seen: Option<Revision>,
    ) -> Fallible {
        let before = self.view.log.revision();
        self.view.follow(cells, mover, slot, seen)?;
        fault::point(Site::CatchUp, cells.bounds.width);
        if self.view.log.revision() != before {
            self.regions.expire();
            self.jumps.expire();
        }
        Ok(())
    }

    #[inline]
    pub fn regions(&self) -> Fallible<&Regions> {
        let view = &self.view;
        self.regions.get(
            view.log.revision(),
            || Regions::blank(view),
            |regions, seen| {
                tally::count(Work::CatchUp);
                regions.follow(view, view.log.since(seen))
            },
        )
    }

    /// The regions, if having them costs nothing.
    #[inline]
    pub fn current_regions(&self) -> Option<&Regions> {
        self.regions.if_current()
    }

    #[inline]
    pub fn jumps(&self) -> Fallible<&Jumps> {
        let view = &self.view;
        self.jumps.get(
            view.log.revision(),
            || Jumps::blank(view),
            |jumps, seen| {
                tally::count(Work::CatchUp);
                view.log.since(seen).for_each(|changed| jumps.mend(view, changed));
                Ok(())
            },
        )
    }
}

/// A map of fewer tiles is searched quickly enough without landmarks.
const LEAST_TILES_FOR_LANDMARKS: usize = 100;
/// On a map that is mostly jumped, a search of at least so many tiles earns room for so many tables
/// for each. It earns landmarks if the map has at most so many tiles for each.
const LEAST_TILES_FOR_TABLES: usize = 32;
const TABLES_PER_TILE: usize = 2;
const TILES_OF_THE_MAP_PER_TILE: usize = 8;

pub type SharedLandmarks = Lock<Option<Boxed<Landmarks>>>;

/// All that a query reads: the grid as one mover finds it now.
#[derive(Clone, Copy)]
pub struct MoverMap<'a> {
    pub view: &'a View,
    pub index: &'a MoverIndex,
    pub cells: &'a Cells,
    pub mover: &'a Mover,
    pub slot: u32,
    pub cache: &'a Cache,
    pub landmarks: &'a SharedLandmarks,
    pub is_prepared: bool,
}

impl<'a> MoverMap<'a> {
    #[inline(always)]
    pub fn under(self, overlay: &'a Overlay) -> Overlaid<'a> {
        Overlaid { view: self.view, overlay, cells: self.cells, mover: self.mover }
    }

    /// A mover's first search builds what later ones may need, so that a game can do it while loading.
    #[inline]
    pub fn warm_up(self) -> Fallible {
        if !self.index.is_warm.load(Relaxed) {
            self.index.regions()?;
            if is_mostly_even(self.view) {
                self.index.jumps()?;
            }
            self.warm_up_tiles()?;
            self.index.is_warm.store(true, Relaxed);
        }
        Ok(())
    }

    /// The same for the tile search, unless the map is mostly jumped.
    #[inline]
    pub fn warm_up_tiles(self) -> Fallible {
        if self.index.table_room.load(Relaxed) < usize::MAX && !favours_jumps(self.view) {
            // Landmarks gain more than tables for their memory, so they have the first claim.
            self.claim_landmarks()?;
            self.claim_tables(usize::MAX)?;
        }
        Ok(())
    }

    /// Follows a search of so many tiles. A map that is mostly jumped may see few of those, and
    /// none before the game is under way. So it sets room aside only in step with the largest.
    #[inline]
    pub fn warm_up_after(self, tiles: usize, is_whole: bool) -> Fallible {
        if tiles < LEAST_TILES_FOR_TABLES {
            return Ok(());
        }
        let is_wide = tiles * TILES_OF_THE_MAP_PER_TILE >= Tiling::of(self.view.bounds()).len();
        if is_whole && is_wide && !self.index.has_claimed_landmarks.load(Relaxed) {
            self.claim_landmarks()?;
        }
        if self.index.table_room.load(Relaxed) < TABLES_PER_TILE * tiles {
            self.claim_tables(TABLES_PER_TILE * tiles)?;
        }
        Ok(())
    }

    #[cold]
    fn claim_landmarks(self) -> Fallible {
        if !self.is_prepared && Tiling::of(self.view.bounds()).len() >= LEAST_TILES_FOR_LANDMARKS {
            let mut held = self.landmarks.write();
            if held.is_none()
                && self.cache.claim_for(self.slot, Landmarks::bytes(self.view, FEW_SITES))
            {
                let mut landmarks = Boxed::new(Landmarks::blank(self.view, FEW_SITES)?)?;
                landmarks.follow(self)?;
                *held = Some(landmarks);
            }
        }
        self.index.has_claimed_landmarks.store(true, Relaxed);
        Ok(())
    }

    #[cold]
    fn claim_tables(self, room: usize) -> Fallible {
        self.cache.open(self.view, self.slot, room)?;
        self.index.table_room.fetch_max(room, Relaxed);
        Ok(())
    }

    /// Builds every table that searches would come to want, and measures new landmarks.
    pub fn prepare(self) -> Fallible<Boxed<Landmarks>> {
        let prepared = Self { is_prepared: true, ..self };
        prepared.warm_up()?;
        prepared.warm_up_tiles()?;
        let tables = self.tables()?.filter(|_| !favours_jumps(self.view));
        tables.iter().for_each(MoverTables::build_all);
        let mut landmarks = Boxed::new(Landmarks::blank(self.view, SITES)?)?;
        landmarks.follow(self)?;
        landmarks.expect_measuring();
        landmarks.work(self, tables.as_ref(), u64::MAX)?;
        Ok(landmarks)
    }

    /// Has the landmarks take in the edits, and spends about `budget` nodes' time on their upkeep.
    /// It waits for no other thread.
    pub fn keep_up_landmarks(self, budget: u64) -> Fallible {
        let is_idle = |held: &Option<Boxed<Landmarks>>| {
            held.as_ref().map_or(!self.is_prepared, |it| it.is_idle(self))
        };
        if self.landmarks.try_read().is_none_or(|held| is_idle(&held)) {
            return Ok(());
        }
        let Some(mut held) = self.landmarks.try_write().filter(|held| !is_idle(held)) else {
            return Ok(());
        };
        // Taken out, so that any that a failure or a panic leaves half mended are dropped. A
        // prepared mover then measures new ones.
        let blank = || Boxed::new(Landmarks::blank(self.view, SITES)?);
        let mut landmarks = held.take().map_or_else(blank, Ok)?;
        landmarks.follow(self)?;
        if budget > 0 {
            landmarks.work(self, self.tables()?.as_ref(), budget)?;
        }
        *held = Some(landmarks);
        Ok(())
    }

    /// `None` while no room has been set aside for any.
    #[inline]
    pub fn tables(self) -> Fallible<Option<MoverTables<'a>>> {
        let room = self.index.table_room.load(Relaxed);
        (room > 0).then(|| self.cache.open(self.view, self.slot, room)).transpose()
    }
}
