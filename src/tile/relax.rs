//! The relaxation of a tile's side: how costs pass from one tile to the next.
//!
//! A search and the landmarks both work out what a tile offers each side, by a table or a sweep.
//! They differ in where they keep a line's costs and how they order the tiles, not in this. A field
//! keeps no lines, but whole pages, and copies just the places that have fallen.

use super::{SIDE, Table};
use crate::lanes::{Cost, Lanes, Row, select};
use crate::model::direction::{Direction, opposite};
use crate::view::rules::StepRules;

/// The costs on one side of a tile, after some have fallen.
#[derive(Clone, Copy)]
pub struct Fall<L> {
    side: Direction,
    pub costs: L,
    /// A bit for each lane that the tile beyond has to hear of.
    pub news: u16,
}

impl<L: Copy> Fall<L> {
    /// `None` where no offer beats the line's own cost.
    #[inline(always)]
    pub fn of<C>(side: Direction, line: &Row<C>, offers: L) -> Option<Self>
    where
        L: Lanes<C>,
    {
        let old = L::load(line);
        let news = offers.below(old);
        if news == 0 { None } else { Some(Self { side, costs: offers.min(old), news }) }
    }

    /// Drops the news that a step along the side brings too, since the tile beyond has that step.
    /// Each port that is dropped spares a row of that tile's table.
    #[inline(always)]
    pub fn thin_out<C: Cost>(&mut self, table: Option<Table>, rules: &StepRules)
    where
        L: Lanes<C>,
    {
        if let Some(table) = table
            && self.news & self.news.wrapping_sub(1) != 0
        {
            self.news &= table.own_entries(self.side, self.costs, C::saturating(rules.straight));
        }
    }

    /// The news as ports of the tile beyond.
    #[inline(always)]
    pub fn ports_beyond(self) -> u64 {
        u64::from(self.news) << (opposite(self.side) * SIDE)
    }

    /// The least of the news' keys, under which the tile beyond is queued.
    #[inline(always)]
    pub fn least<C: Cost>(self, keys: L) -> C
    where
        L: Lanes<C>,
    {
        select(self.news, keys, L::splat(C::INFINITY)).least()
    }
}
