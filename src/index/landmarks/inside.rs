//! The labels inside the tiles, which jumps need. They follow those on the borders, a tile at a time.

use super::life::Potentials;
use super::relax::UNREACHED;
use super::{Landmarks, SITES};
use crate::index::work::upkeep::WORK_INSIDE;
use crate::lanes::Row;
use crate::support::bits::ones;
use crate::tile::{Flow, SIDE, StepCosts, Tile, TileSteps, place_of, spread};
use crate::view::View;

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

    /// Chooses the least unit in which the borders' labels fit. Returns the work done.
    pub(super) fn choose_unit(&mut self) -> u64 {
        debug_assert_eq!(
            self.stale.len(),
            self.tiling.len(),
            "no label is in the old unit for good"
        );
        let mut most = 0;
        for line in 0..self.labels.line_count() {
            for potential in ones(self.life.measured_sites()) {
                let labels = self.labels.get(line, potential);
                most |= labels.iter().fold(0, |all, &it| all | if it < UNREACHED { it } else { 0 });
            }
        }
        let shift = i32::BITS - (most >> u16::BITS).leading_zeros();
        if std::mem::replace(&mut self.labels.inner_shift, shift) != shift {
            self.stale_potentials = Potentials::MAX;
        }
        self.needs_unit = false;
        self.labels.line_count() as u64
    }

    /// Works out the labels inside a tile from those on its border. Returns the work done.
    pub(super) fn fill_inside(
        &mut self,
        view: &View,
        tile: Tile,
        costs: &mut StepCosts<i32>,
    ) -> u64 {
        self.tiles[self.tiling.number(tile)].is_stale = false;
        if self.stale.is_empty() {
            self.stale_potentials = 0;
            self.labels.note_inner_changed();
        }
        if TileSteps::is_solid(view, tile) {
            return 1;
        }
        self.note_relaxed(view, tile, 0);
        // Lent out, since the rest of the landmarks change meanwhile.
        let mut rows = std::mem::take(&mut self.bundle);
        rows.fill(Row::INFINITE);
        let bundle: &mut [_; SIDE * SIDE] = rows.first_chunk_mut().expect("a row for each place");
        for side in 0..4 {
            let line = self.labels.line(tile, side);
            let by_potential: [Row<i32>; SITES] =
                std::array::from_fn(|potential| self.labels.get(line, potential));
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
            let coarse = bundle[tile.place(position)].map(|it| (it >> shift).min(0xffff) as u16);
            self.labels.inner.set(view.ground.layout.index(position), coarse);
        }
        self.bundle = rows;
        WORK_INSIDE
    }
}
