//! Fits thin walls and links into the pruning of jump point search.
//!
//! Pruning looks at a position's nine squares, and takes it that the move rule alone decides which
//! steps among them are legal. Beside a plain stretch of fence that still holds, if the neighbours
//! behind it count as walls: so jumps run along a fence as they do along a wall. Where it does not
//! hold, or where a link leaves, the position is *irregular*, and no step from it is pruned.

use super::View;
use super::bars::Bars;
use crate::model::direction::{
    Directions, FIRST_DIAGONAL, HEADINGS, bit, direction_of, each, opposite,
};
use crate::model::geometry::{Point, Rect};

impl View {
    /// Comes after the neighbourhoods and the exits near `changed` have been worked out anew.
    #[inline(never)]
    pub(super) fn mark_irregular(&mut self, changed: Rect) {
        let layout = self.ground.layout;
        let near = self.ground.layout.near(changed);
        self.links
            .leaving(near)
            .for_each(|link| self.ground.mark_irregular(layout.index(link.from)));
        if !self.has_bars() || self.lattice.is_hex() {
            return;
        }
        for position in near.points() {
            let index = layout.index(position);
            let has_bars = |index| self.bars.get(index) != Bars::default();
            let is_near_bars =
                has_bars(index) || (0..8).any(|to| has_bars(layout.neighbour(index, to)));
            if is_near_bars && self.weight(position) != 0 {
                let around = self.ground.around[index];
                let ways = self.bars.get(index).ways;
                let lost = self.rules.exits(around, Bars::default()) & !self.exits[index];
                let open = around & !lost & !(ways & ways << FIRST_DIAGONAL);
                match self.is_regular(position, open) {
                    true => self.ground.set_around(index, open),
                    false => self.ground.mark_irregular(index),
                }
            }
        }
    }

    /// Whether the position has just the exits that these open neighbours would give it, and every
    /// step among them that pruning may count on is legal.
    fn is_regular(&self, position: Point, open: Directions) -> bool {
        let has_its_steps = |direction: usize| {
            let from = position.advanced(HEADINGS[direction], 1);
            let others = each(open & !bit(direction)).map(|to| position.advanced(HEADINGS[to], 1));
            let beside = others.filter(|&other| from.gap(other).0 <= 1 && from.gap(other).1 <= 1);
            let back = bit(opposite(direction));
            let around =
                beside.fold(back, |set, other| set | bit(direction_of(from.heading(other))));
            let is_used = open & bit(direction) != 0 || self.exits(from) & back != 0;
            !is_used || self.rules.exits(around, Bars::default()) & !self.exits(from) == 0
        };
        self.rules.exits(open, Bars::default()) == self.exits(position) && (0..8).all(has_its_steps)
    }
}
