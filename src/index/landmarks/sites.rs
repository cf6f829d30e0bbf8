//! Chooses a landmark: in each region, a border port far from the other landmarks.

use super::Landmarks;
use super::life::Potentials;
use super::relax::UNREACHED;
use crate::index::regions::RegionMap;
use crate::index::work::upkeep::WORK_OF_CHOOSING;
use crate::lanes::Row;
use crate::support::bits::ones;
use crate::support::hash::bucket;
use crate::tile::{Port, SIDE, Tile, place_of};
use crate::view::View;

pub const BUCKETS: usize = 256;
const TILES_AT_A_TIME: usize = 16;
/// A region that touches fewer borders is searched quickly without landmarks.
const LEAST_VOTES: u32 = 4;

#[derive(Clone, Copy, Default)]
pub struct Candidate {
    region: u32,
    /// Regions that share a bucket vote each other down, so the largest keeps it.
    votes: u32,
    remoteness: u64,
    tile: Tile,
    port: u8,
}

#[derive(Clone, Copy)]
pub struct Chooser {
    potentials: Potentials,
    /// The tiles before this have been looked at, and their labels for the site forgotten.
    next_tile: usize,
}

impl Landmarks {
    pub(super) fn renew(&mut self, site: usize) -> u64 {
        let potentials = self.life.renew(site, self.labels.potentials());
        self.chooser = Some(Chooser { potentials, next_tile: 0 });
        self.candidates.fill(Candidate::default());
        1
    }

    pub(super) fn choose_some(&mut self, view: &View, regions: RegionMap) -> u64 {
        let Some(chooser) = &mut self.chooser else { return 0 };
        let potentials = chooser.potentials;
        let others = self.life.measured_sites();
        let end = self.tiling.len().min(chooser.next_tile + TILES_AT_A_TIME);
        for tile in
            (std::mem::replace(&mut chooser.next_tile, end)..end).map(|it| self.tiling.tile(it))
        {
            for side in 0..4 {
                let line = self.labels.line(tile, side);
                ones(potentials)
                    .for_each(|potential| self.labels.set(line, potential, Row::INFINITE));
                // The other two sides are those of neighbours.
                if side < 2 && self.tiling.beside(tile, side).is_some() {
                    continue;
                }
                let region_at = |port: Port| {
                    let position = Some(tile.position(place_of(port)))
                        .filter(|&it| view.bounds().contains(it));
                    Some((port, regions.region(position?)?))
                };
                if let Some((port, region)) = (side * SIDE..(side + 1) * SIDE).find_map(region_at) {
                    let labels = ones(others)
                        .map(|potential| self.labels.get(line, potential)[port % SIDE] as u64);
                    let (least, sum) = labels.fold((UNREACHED as u64, 0), |(least, sum), own| {
                        (least.min(own), sum + own)
                    });
                    // The mean leans towards the rim, from where a landmark bounds most trips.
                    let remoteness = least + 2 * sum / u64::from(others.count_ones().max(1));
                    vote(
                        &mut self.candidates,
                        Candidate { region, votes: 1, remoteness, tile, port: port as u8 },
                    );
                }
            }
        }
        if let Some(chooser) = self.chooser.take_if(|_| end == self.tiling.len()) {
            self.plant(&chooser);
        }
        TILES_AT_A_TIME as u64 * WORK_OF_CHOOSING
    }

    fn plant(&mut self, chooser: &Chooser) {
        self.life.plant(chooser.potentials);
        for potential in ones(chooser.potentials) {
            let repair = &mut self.repairs[potential];
            repair.tiles = 0;
            repair.is_tight = false;
            repair.highest_key = 0;
            repair.after_links.fill(UNREACHED);
            for bucket in 0..BUCKETS {
                let Candidate { tile, port, votes: LEAST_VOTES.., .. } = self.candidates[bucket]
                else {
                    continue;
                };
                let (side, at) = (usize::from(port) / SIDE, usize::from(port) % SIDE);
                let line = self.labels.line(tile, side);
                let mut labels = self.labels.get(line, potential);
                labels[at] = 0;
                self.labels.set(line, potential, labels);
                for tile in [Some(tile), self.tiling.beside(tile, side)].into_iter().flatten() {
                    self.queue(potential, tile, u64::MAX, 0);
                }
            }
        }
        self.note_all_stale(chooser.potentials);
    }
}

fn vote(candidates: &mut [Candidate], new: Candidate) {
    let old = &mut candidates[bucket(new.region, BUCKETS)];
    if old.votes == 0 || old.region == new.region && new.remoteness > old.remoteness {
        *old = Candidate { votes: old.votes, ..new };
    }
    old.votes = if old.region == new.region { old.votes + 1 } else { old.votes - 1 };
}
