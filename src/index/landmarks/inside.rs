//! The labels inside the tiles, which jumps need. They follow those on the borders, a tile at a time.

use super::life::Potentials;
use super::{Landmarks, SITES};
use crate::index::work::upkeep::WORK_INSIDE;
use crate::lanes::Row;
use crate::tile::{Flow, SIDE, StepCosts, Tile, TileSteps, place_of, spread};
use crate::view::View;
use std::array::from_fn;

impl Landmarks {
    pub(super) fn note_stale(&mut self, tile: Tile, potentials: Potentials) {
        if potentials != 0 && self.labels.has_inner() {
            self.stale_potentials |= potentials;
            if !std::mem::replace(&mut self.tiles[self.tiling.number(tile)].is_stale, true) {
                self.stale.push(tile);
            }
        }
    }

    /// These potentials are about to be measured anew.
    pub(super) fn note_all_stale(&mut self, potentials: Potentials) {
        if self.labels.has_inner() {
            self.needs_unit = true;
            (0..self.tiling.len()).for_each(|it| self.note_stale(self.tiling.tile(it), potentials));
        }
    }

    /// Chooses the least unit in which nearly all labels fit. Returns the work done.
    pub(super) fn choose_unit(&mut self) -> u64 {
        debug_assert_eq!(self.stale.len(), self.tiling.len(), "no tile keeps the old unit");
        let most = self.repairs[..SITES].iter().map(|it| it.highest_key).max().unwrap_or(0);
        let shift = u64::BITS - ((most + most / 8) >> u16::BITS).leading_zeros();
        if std::mem::replace(&mut self.labels.inner_shift, shift) != shift {
            self.stale_potentials = Potentials::MAX;
        }
        self.needs_unit = false;
        1
    }

    /// Works out the labels inside a tile from those on its border. Returns the work done.
    ///
    /// It writes the stale potentials alone. Searches go on using the others, and keep copies of their
    /// labels for as long as the version stands. On ground that has become dearer those would rise,
    /// and a goal's new label less a copy of an old one could overestimate.
    pub(super) fn fill_inside(
        &mut self,
        view: &View,
        tile: Tile,
        costs: &mut StepCosts<i32>,
    ) -> u64 {
        let is_stale: [bool; SITES] = from_fn(|site| self.stale_potentials >> site & 1 != 0);
        self.tiles[self.tiling.number(tile)].is_stale = false;
        if self.stale.is_empty() {
            self.stale_potentials = 0;
            self.labels.note_inner_changed();
        }
        // A solid tile's labels are left behind, so opening it again must count as making it cheaper.
        self.note_relaxed(view, tile, 0);
        if TileSteps::is_solid(view, tile) {
            return 1;
        }
        // Lent out, since the rest of the landmarks change meanwhile.
        let mut rows = std::mem::take(&mut self.bundle);
        rows.fill(Row::INFINITE);
        let bundle: &mut [_; SIDE * SIDE] = rows.first_chunk_mut().expect("a row for each place");
        for side in 0..4 {
            let line = self.labels.line(tile, side);
            let by_potential: [Row<i32>; SITES] =
                from_fn(|potential| self.labels.get(line, potential));
            for at in 0..SIDE {
                bundle[place_of(side * SIDE + at)] =
                    Row(by_potential.each_ref().map(|labels| labels[at]));
            }
        }
        for link in view.links.arriving(tile.area()) {
            for (own, repair) in bundle[tile.place(link.to)].iter_mut().zip(&self.repairs) {
                *own = repair.after_links[link.id as usize].min(*own);
            }
        }
        costs.load(&view.rules, self.noted_steps(view, tile), None, Flow::Forward);
        spread(costs, bundle, u16::MAX);
        let shift = self.labels.inner_shift;
        for position in tile.area().intersect(view.bounds()).points() {
            let index = view.ground.layout.index(position);
            let new = bundle[tile.place(position)].map(|it| (it >> shift).min(0xffff) as u16);
            let old = self.labels.inner.get(index);
            self.labels.inner.set(index, from_fn(|n| if is_stale[n] { new[n] } else { old[n] }));
        }
        self.bundle = rows;
        WORK_INSIDE
    }
}
