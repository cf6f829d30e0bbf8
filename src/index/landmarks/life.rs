//! The life of the landmarks' potentials.
//!
//! ```text
//!                 renew                plant               its queue runs empty
//!   UNMEASURED ----------> CHOOSING ----------> LOWERING ------------------------> FEASIBLE
//!                             ^                    ^     an edit makes a step cheaper  | |
//!                             |                    +-----------------------------------+ |
//!                             +----------------------------------------------------------+
//!                                  renew, once it is worn and searches have paid for that
//! ```
//!
//! Only a feasible potential guides a search. Any edit *wears* every measured one: it still holds,
//! or will again, but may have lost its edge. An edit of much of the map *outdates* them, and then
//! their renewal does not wait to be paid for. The two potentials of a site are renewed together.

use super::SITES;
use crate::support::bits::ones;

/// A bit for each potential. The first `SITES` of them also stand for their sites.
pub type Potentials = u32;

const EACH_SITE: Potentials = (1 << SITES) - 1;

#[derive(Clone, Copy)]
pub struct Life {
    /// Unmeasured or choosing: their labels mean nothing.
    unmeasured: Potentials,
    /// Those whose queue is not empty.
    lowering: Potentials,
    worn: Potentials,
    outdated: Potentials,
    /// The work that searches have offered since a site was renewed, while some were worn.
    credit: u64,
    last_renewed: usize,
}

impl Life {
    pub const UNMEASURED: Self =
        Self { unmeasured: !0, lowering: 0, worn: 0, outdated: 0, credit: 0, last_renewed: 0 };

    pub fn measured(self) -> Potentials {
        !self.unmeasured
    }

    pub fn measured_sites(self) -> Potentials {
        self.measured() & EACH_SITE
    }

    pub fn lowering(self) -> Potentials {
        self.lowering & self.measured()
    }

    pub fn feasible(self) -> Potentials {
        !self.lowering & self.measured()
    }

    pub fn is_worn(self) -> bool {
        self.worn != 0
    }

    pub fn wear(&mut self) {
        self.worn = self.measured_sites();
    }

    pub fn outdate(&mut self) {
        self.outdated = self.worn;
    }

    pub fn set_aside(&mut self, potential: usize) {
        self.lowering |= 1 << potential;
    }

    pub fn settle(&mut self, potential: usize) {
        self.lowering &= !(1 << potential);
    }

    /// Says which of the potentials that are `held` it takes out of use.
    pub fn renew(&mut self, site: usize, held: Potentials) -> Potentials {
        let own = (1 | 1 << SITES) << site & held;
        self.unmeasured |= own;
        self.worn &= !own;
        self.outdated &= !own;
        own
    }

    pub fn plant(&mut self, potentials: Potentials) {
        self.unmeasured &= !potentials;
    }

    /// A site whose renewal does not wait.
    pub fn urgent_site(self, held: Potentials) -> Option<usize> {
        ones(self.unmeasured & held | self.outdated).next().map(|potential| potential % SITES)
    }

    pub fn earn(&mut self, work: u64) {
        self.credit = if self.is_worn() { self.credit.saturating_add(work) } else { 0 };
    }

    /// A worn site, if the credit pays this price. They take turns, since the next edit wears them
    /// all again.
    pub fn buy_renewal(&mut self, price: u64) -> Option<usize> {
        if !self.is_worn() || self.credit < price {
            return None;
        }
        let after_last = (self.worn | self.worn << SITES) >> self.last_renewed >> 1;
        self.last_renewed = (self.last_renewed + 1 + after_last.trailing_zeros() as usize) % SITES;
        self.credit = 0;
        Some(self.last_renewed)
    }
}
