//! Which of the landmarks' chores comes next, for the work that a search has offered.

use super::{FEW_SITES, Landmarks};
use crate::index::MoverMap;
use crate::index::tables::MoverTables;
use crate::index::work::upkeep::WORK_BEFORE_RENEWAL;
use crate::support::bits::ones;
use crate::support::memory::Fallible;
use crate::tile::StepCosts;

/// A repair that is no larger than this many tiles is done before any larger one.
pub const SMALL_REPAIR: u32 = 24;
/// Large repairs go so many times slower once enough potentials can be used. Otherwise a new
/// shortcut would cost a prepared mover, which has many, a worse tick than any other.
const SPARE_SLOWDOWN: u64 = 8;

impl Landmarks {
    /// Whether `work` would find nothing to do.
    pub fn is_idle(&self, map: MoverMap) -> bool {
        self.is_current(map)
            && !self.life.is_worn()
            && self.stale.is_empty()
            && self.life.feasible() == self.labels.potentials()
    }

    /// Repairs, measures and renews for about `budget` units, after `follow`. It does not allocate.
    pub fn work(&mut self, map: MoverMap, tables: Option<&MoverTables>, budget: u64) -> Fallible {
        debug_assert!(self.is_current(map));
        let (mut costs, mut spent) = (StepCosts::default(), 0);
        let renewal_price = WORK_BEFORE_RENEWAL * self.tiling.len() as u64;
        self.life.earn(budget);
        while spent < budget {
            spent += if let Some(potential) = self.next_repair() {
                let can_wait = self.repairs[potential].tiles >= SMALL_REPAIR && self.has_enough();
                self.relax_some(potential, map.view, tables, &mut costs)
                    * if can_wait { SPARE_SLOWDOWN } else { 1 }
            } else if self.chooser.is_some() {
                self.choose_some(map.view, map.index.regions()?.map())
            } else if let Some(site) = self.life.urgent_site(self.labels.potentials()) {
                self.renew(site)
            } else if self.needs_unit {
                self.choose_unit()
            } else if let Some(tile) = self.stale.pop() {
                self.fill_inside(map.view, tile, &mut costs)
            } else if let Some(site) = self.life.buy_renewal(renewal_price) {
                self.renew(site)
            } else {
                break;
            };
            self.version += 1;
        }
        Ok(())
    }

    /// One that may yet prove small, or else the largest: finishing one beats having begun them all.
    fn next_repair(&self) -> Option<usize> {
        ones(self.life.lowering()).max_by_key(|&potential| {
            let tiles = self.repairs[potential].tiles;
            (tiles < SMALL_REPAIR, tiles)
        })
    }

    /// Whether as many potentials can be used as a mover has that is not prepared.
    fn has_enough(&self) -> bool {
        self.life.feasible().count_ones() as usize * self.labels.sites
            >= self.labels.potentials().count_ones() as usize * FEW_SITES
    }
}
