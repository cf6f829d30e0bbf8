//! Holds the landmarks against what makes them a lower bound.

use super::{Landmarks, SITES};
use crate::lanes::Cost;
use crate::model::direction::{HEADINGS, each};
use crate::support::bits::ones;
use crate::tile::{Flow, Page, StepCosts, TileSteps};
use crate::view::View;

impl Landmarks {
    /// They must be current. Returns how many potentials are in use, and so were checked.
    pub fn validate(&self, view: &View) -> usize {
        for (potential, repair) in self.repairs.iter().enumerate() {
            let is_feasible = self.life.feasible() >> potential & 1 != 0;
            assert!(!is_feasible || repair.queue.is_empty(), "potential {potential} has a queue");
        }
        ones(self.life.feasible()).for_each(|it| self.validate_borders(view, it));
        if self.labels.has_inner() {
            let usable = self.life.feasible() & !self.stale_potentials;
            ones(usable).filter(|&it| it < SITES).for_each(|it| self.validate_inside(view, it));
        }
        self.life.feasible().count_ones() as usize
    }

    /// No way from a port or a link through a tile lowers the label of another.
    fn validate_borders(&self, view: &View, potential: usize) {
        let flow = if potential < SITES { Flow::Forward } else { Flow::Backward };
        let after_links = &self.repairs[potential].after_links;
        // Each link with its first end, in the order in which labels spread, and its second.
        let links =
            view.links.all().iter().filter(|it| view.weight(it.to) != 0).map(|it| match flow {
                Flow::Forward => (it, it.from, it.to),
                Flow::Backward => (it, it.to, it.from),
            });
        let mut costs = StepCosts::default();
        for tile in self.tiling.over(view.bounds()) {
            let (border, mut page) = (self.border(tile, potential), Page::INFINITE);
            border.iter().enumerate().for_each(|(side, row)| page.lower_side(side, row));
            for (link, _, second) in links.clone().filter(|&(_, _, it)| tile.area().contains(it)) {
                page.lower(tile.place(second), after_links[link.id as usize]);
            }
            costs.load(&view.rules, &TileSteps::of(view, tile), None, flow);
            costs.sweep(&mut page);
            assert_eq!(page.border(), border, "potential {potential} on {tile:?}");
            for (link, first, _) in links.clone().filter(|&(_, it, _)| tile.area().contains(it)) {
                let most = page.get(tile.place(first)).widened() + u64::from(link.cost);
                assert!(after_links[link.id as usize].widened() <= most, "link {}", link.id);
            }
        }
    }

    /// No step raises a coarse label by more than its cost, rounded up.
    fn validate_inside(&self, view: &View, potential: usize) {
        let label = |at| self.labels.inner.get(view.ground.layout.index(at))[potential];
        for from in view.bounds().points().filter(|&at| view.weight(at) != 0) {
            for step in each(view.exits(from)) {
                let to = from.advanced(HEADINGS[step], 1);
                let cost = view.rules.cost(step, view.weight(to));
                let most = u64::from(label(from)) + cost.div_ceil(1 << self.labels.inner_shift);
                assert!(u64::from(label(to)) <= most, "{potential} from {from:?} to {to:?}");
            }
        }
    }
}
