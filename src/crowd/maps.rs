//! The grid as each of a crowd's movers finds it, for one step.

use crate::index::MoverMap;
use crate::model::error::Result;
use crate::model::mover::SLOTS;
use crate::support::bits::ones;
use crate::support::memory::Grow;
use crate::view::View;
use crate::view::overlay::{Overlaid, Overlay};

pub struct Maps<'a> {
    maps: [Option<MoverMap<'a>>; SLOTS],
    /// By slot. They avoid nothing, but each keeps what its mover has found of long sight.
    bare: &'a [Overlay],
}

impl<'a> Maps<'a> {
    /// `slots` has a bit for each mover in use.
    pub fn new(
        slots: u32,
        bare: &'a mut Vec<Overlay>,
        map: impl Fn(u32) -> Result<MoverMap<'a>>,
    ) -> Result<Self> {
        let mut maps: [Option<MoverMap>; SLOTS] = [None; SLOTS];
        for slot in ones(slots) {
            while bare.len() <= slot {
                bare.try_push(Overlay::default())?;
            }
            bare[slot].lay(maps[slot].insert(map(slot as u32)?).view, &[], &[])?;
        }
        Ok(Self { maps, bare })
    }

    pub fn all(&self) -> impl Iterator<Item = MoverMap<'a>> {
        self.maps.iter().flatten().copied()
    }

    #[inline(always)]
    pub fn map(&self, slot: u32) -> MoverMap<'a> {
        self.maps[slot as usize].expect("each unit's mover has a map")
    }

    #[inline(always)]
    pub fn view(&self, slot: u32) -> &'a View {
        self.map(slot).view
    }

    /// With nothing to avoid.
    #[inline]
    pub fn ground(&self, slot: u32) -> Overlaid<'a> {
        self.map(slot).under(&self.bare[slot as usize])
    }
}
