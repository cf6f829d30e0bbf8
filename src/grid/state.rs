//! Everything behind a grid's lock. An edit changes only the cells; each mover's view catches up
//! at its next query.

use crate::index::tables::Cache;
use crate::index::{MoverIndex, MoverMap, SharedLandmarks};
use crate::model::cells::Cells;
use crate::model::error::{Error, Result, check_range};
use crate::model::log::Revision;
use crate::model::mover::{Mover, SLOTS};
use crate::support::derived::Derived;
use crate::support::lock::Lock;
use crate::support::memory::{Boxed, Fallible, Grow};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const FIRST_CACHE_LIMIT: usize = 256 << 20;

/// Numbers the grids of the process, since an address can be used again.
static GRIDS_MADE: AtomicU64 = AtomicU64::new(0);

pub fn check_slot(number: u32) -> Result {
    check_range("slot", number.into(), 0, SLOTS as i64 - 1)
}

/// The last time that a grid's cells were made equal to another's.
#[derive(Clone, Copy)]
struct Agreement {
    source: u64,
    theirs: Revision,
    ours: Revision,
}

struct Slot {
    mover: Mover,
    defined: Revision,
    index: Derived<MoverIndex>,
    is_prepared: bool,
    landmarks: SharedLandmarks,
}

/// What an answer was worked out from.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub cells: Revision,
    pub mover: Revision,
}

pub struct State {
    pub cells: Cells,
    /// Counts the movers set and removed. A slot's `defined` is the count that it made.
    pub mover_edits: Revision,
    cache: Cache,
    pub serial: u64,
    agreement: Option<Agreement>,
    slots: [Option<Boxed<Slot>>; SLOTS],
    /// Whether any view may be current. It spares a run of edits the walk through the slots.
    has_been_asked: AtomicBool,
}

impl Slot {
    fn new(mover: Mover) -> Fallible<Boxed<Self>> {
        Boxed::new(Self {
            mover,
            defined: 0,
            index: Derived::default(),
            is_prepared: false,
            landmarks: Lock::new(None),
        })
    }

    /// Those of a mover that is not prepared are a cache, which no copy shares.
    fn prepared_landmarks(&self) -> Fallible<SharedLandmarks> {
        let held = self.is_prepared.then(|| self.landmarks.read());
        let held = held.as_ref().and_then(|held| held.as_ref());
        Ok(Lock::new(held.map(|it| Boxed::new(it.try_clone()?)).transpose()?))
    }
}

impl State {
    pub fn new(cells: Cells) -> Result<Self> {
        let mut state = Self::without_movers(cells);
        state.set_mover(0, &Mover::default())?;
        Ok(state)
    }

    fn without_movers(cells: Cells) -> Self {
        Self {
            cells,
            mover_edits: 0,
            cache: Cache::new(FIRST_CACHE_LIMIT),
            serial: GRIDS_MADE.fetch_add(1, Relaxed),
            agreement: None,
            slots: Default::default(),
            has_been_asked: true.into(),
        }
    }

    /// Views and indexes are copied too: that is far quicker than making them again.
    pub fn try_clone(&self) -> Result<Self> {
        let mut copy = Self::without_movers(self.cells.try_clone()?);
        for (number, slot) in self.defined() {
            let mut new = Slot::new(slot.mover.clone())?;
            new.defined = slot.defined;
            new.is_prepared = slot.is_prepared;
            new.landmarks = slot.prepared_landmarks()?;
            if slot.index.is_in_use() {
                let index = self.map(number)?.index.try_clone()?;
                new.index = Derived::of(index, copy.cells.log.revision())?;
            }
            copy.slots[number as usize] = Some(new);
        }
        copy.mover_edits = self.mover_edits;
        copy.cache = Cache::new(self.cache.limit());
        copy.agree_with(self);
        Ok(copy)
    }

    fn agree_with(&mut self, source: &State) {
        let (theirs, ours) = (source.cells.log.revision(), self.cells.log.revision());
        self.agreement = Some(Agreement { source: source.serial, theirs, ours });
    }

    /// Becomes equal to `source`. All that can fail comes before the first change.
    pub fn copy_from(&mut self, source: &State) -> Fallible {
        let (mut replaced, mut adopted) = (Vec::new(), Vec::new());
        for number in 0..SLOTS as u32 {
            let (ours, theirs) = (&self.slots[number as usize], &source.slots[number as usize]);
            let differs = ours.as_ref().map(|it| &it.mover) != theirs.as_ref().map(|it| &it.mover);
            let is_prepared = !differs && ours.as_ref().is_some_and(|it| it.is_prepared);
            if let Some(theirs) = theirs.as_ref().filter(|it| it.is_prepared != is_prepared) {
                adopted.try_push((number, theirs.is_prepared, theirs.prepared_landmarks()?))?;
            }
            if differs {
                let new = theirs.as_ref().map(|it| Slot::new(it.mover.clone()));
                replaced.try_push((number, new.transpose()?))?;
            }
        }
        let now = self.cells.log.revision();
        let agreed = self.agreement.filter(|it| it.source == source.serial && it.ours == now);
        self.edit(|cells| cells.copy_from(&source.cells, agreed.map(|it| it.theirs)))?;

        for (number, slot) in replaced {
            self.replace_slot(number, slot);
        }
        for (number, is_prepared, landmarks) in adopted {
            if let Some(slot) = &mut self.slots[number as usize] {
                slot.is_prepared = is_prepared;
                slot.landmarks = landmarks;
            }
        }
        self.agree_with(source);
        Ok(())
    }

    /// Says whether it has emptied the cache.
    pub fn set_cache_limit(&mut self, bytes: usize) -> bool {
        let is_emptied = self.cache.set_limit(bytes);
        for slot in self.slots.iter_mut().flatten() {
            if is_emptied && !slot.is_prepared {
                *slot.landmarks.get_mut() = None;
            }
            slot.index.held().into_iter().for_each(MoverIndex::cool);
        }
        is_emptied
    }

    fn defined(&self) -> impl Iterator<Item = (u32, &Slot)> {
        (0..).zip(&self.slots).filter_map(|(number, slot)| Some((number, slot.as_deref()?)))
    }

    pub fn movers(&self) -> impl Iterator<Item = (u32, &Mover)> {
        self.defined().map(|(number, slot)| (number, &slot.mover))
    }

    #[inline]
    fn slot(&self, number: u32) -> Result<&Slot> {
        let slot = self.slots.get(number as usize).and_then(Option::as_deref);
        slot.ok_or_else(|| {
            Error::bad_value("mover", number.into(), "a slot from 0 to 31 that has been set")
        })
    }

    pub fn mover(&self, number: u32) -> Result<&Mover> {
        Ok(&self.slot(number)?.mover)
    }

    pub fn stamp(&self, number: u32) -> Result<Stamp> {
        let slot = self.slot(number)?;
        Ok(Stamp { cells: self.cells.log.revision(), mover: slot.defined })
    }

    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Cells) -> R) -> R {
        if std::mem::take(self.has_been_asked.get_mut()) {
            self.slots.iter_mut().flatten().for_each(|slot| slot.index.expire());
        }
        if !self.cache.has_tables() {
            return change(&mut self.cells);
        }
        // Tables that have missed an edit give wrong answers, so a panic must drop them.
        let (limit, before) = (self.cache.limit(), self.cells.log.revision());
        let mut cache = std::mem::replace(&mut self.cache, Cache::new(limit));
        let result = change(&mut self.cells);
        self.cells.log.since(Some(before)).for_each(|area| cache.forget(self.cells.bounds, area));
        self.cache = cache;
        result
    }

    pub fn set_mover(&mut self, number: u32, mover: &Mover) -> Result {
        check_slot(number)?;
        let mover = mover.checked(self.cells.lattice)?;
        if self.slots[number as usize].as_ref().is_none_or(|old| old.mover != mover) {
            self.replace_slot(number, Some(Slot::new(mover)?));
        }
        Ok(())
    }

    fn replace_slot(&mut self, number: u32, mut slot: Option<Boxed<Slot>>) {
        self.mover_edits += 1;
        if let Some(slot) = &mut slot {
            slot.defined = self.mover_edits;
        }
        self.slots[number as usize] = slot;
        self.cache.forget_mover(number);
    }

    pub fn prepare(&mut self, number: u32) -> Result {
        let landmarks = self.map(number)?.prepare()?;
        if let Some(slot) = &mut self.slots[number as usize] {
            slot.is_prepared = true;
            slot.landmarks = Lock::new(Some(landmarks));
        }
        Ok(())
    }

    /// The grid as a mover finds it now.
    pub fn map(&self, number: u32) -> Result<MoverMap<'_>> {
        let cells = &self.cells;
        let Slot { mover, index, landmarks, is_prepared, .. } = self.slot(number)?;
        let index = index.get(
            cells.log.revision(),
            || MoverIndex::blank(cells, mover),
            |index, seen| {
                self.has_been_asked.store(true, Relaxed);
                index.follow(cells, mover, number, seen)
            },
        )?;
        Ok(MoverMap {
            view: &index.view,
            index,
            cells,
            mover,
            slot: number,
            cache: &self.cache,
            landmarks,
            is_prepared: *is_prepared,
        })
    }

    #[inline]
    pub fn with_map<R>(
        &self,
        number: u32,
        work: impl FnOnce(MoverMap) -> Fallible<R>,
    ) -> Result<R> {
        Ok(work(self.map(number)?)?)
    }
}
