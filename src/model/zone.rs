//! An area with rules of its own, for one query. The C header is generated from this.

use super::error::{Error, Name, Result, check_rect};
use super::geometry::Rect;

/// Allies, a zone of control or danger, for one call. A position is in the zone if its footprint
/// overlaps the area.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Zone {
    /// The cells.
    pub area: Rect,
    /// Any of pass-only (1) and halt (2).
    pub flags: u32,
    /// At most 2^24. A step or link into a position costs, in addition, the greatest extra cost
    /// of the zones that it is in.
    pub extra_cost: u32,
}

impl Zone {
    pub(crate) const PASS_ONLY: u32 = 1;
    pub(crate) const HALT: u32 = 2;

    /// A zone that changes nothing yet.
    pub fn new(area: impl Into<Rect>) -> Self {
        Self { area: area.into(), flags: 0, extra_cost: 0 }
    }

    /// An ally: its positions are crossed, but are never an end.
    #[must_use]
    pub fn pass_only(self) -> Self {
        Self { flags: self.flags | Self::PASS_ONLY, ..self }
    }

    /// A zone of control: no step or link leaves its positions, other than from the start.
    #[must_use]
    pub fn halt(self) -> Self {
        Self { flags: self.flags | Self::HALT, ..self }
    }

    /// Danger: what entering one of its positions costs in addition, at most 2^24.
    #[must_use]
    pub fn extra_cost(self, extra_cost: u32) -> Self {
        Self { extra_cost, ..self }
    }

    #[inline]
    pub(crate) fn check(&self, index: usize, grid: Rect) -> Result {
        let name = |member| Name(member, Some(index));
        check_rect(name("the area of options.zones"), self.area, grid)?;
        if self.flags & !(Self::PASS_ONLY | Self::HALT) != 0 {
            let name = name("the value of flags in options.zones");
            return Err(Error::bad_item(name, self.flags.into(), "from 0 to 3"));
        }
        if self.extra_cost > 1 << 24 {
            let name = name("the extra_cost of options.zones");
            return Err(Error::bad_item(name, self.extra_cost.into(), "at most 2^24"));
        }
        Ok(())
    }
}
