//! Holds each index that has followed edits against one that is built anew.

use super::MoverMap;
use super::jumps::Jumps;
use super::regions::Regions;
use crate::model::direction::each;
use crate::tile::{Table, TileSteps, Tiling};
use std::collections::HashMap;

/// How much there was to check, so that a test can tell that it has checked something.
#[derive(Default)]
pub struct Checked {
    pub tables: usize,
    pub potentials: usize,
}

impl MoverMap<'_> {
    /// Has the indexes take in the edits, and panics where one is then wrong.
    pub fn validate(self, checked: &mut Checked) {
        self.validate_regions();
        if self.index.jumps.is_in_use() {
            self.validate_jumps();
        }
        checked.tables += self.validate_tables();
        self.keep_up_landmarks(0).unwrap();
        checked.potentials += self.landmarks.read().as_ref().map_or(0, |it| it.validate(self.view));
    }

    /// The numbers of regions may differ, but not which positions share one.
    fn validate_regions(self) {
        let mut new = Regions::blank(self.view).unwrap();
        new.follow(self.view, self.view.log.since(None)).unwrap();
        let (own, new) = (self.index.regions().unwrap().map(), new.map());
        assert_eq!((own.part_count(), own.is_two_way()), (new.part_count(), new.is_two_way()));
        let (mut to_new, mut to_own) = (HashMap::new(), HashMap::new());
        for at in self.view.bounds().points() {
            let (own, new) = (own.region(at), new.region(at));
            assert_eq!(own.is_some(), self.view.weight(at) != 0, "{at:?}");
            assert_eq!(*to_new.entry(own).or_insert(new), new, "a split was missed at {at:?}");
            assert_eq!(*to_own.entry(new).or_insert(own), own, "a join was missed at {at:?}");
        }
    }

    fn validate_jumps(self) {
        let (view, own) = (self.view, self.index.jumps().unwrap());
        let mut new = Jumps::blank(view).unwrap();
        new.mend(view, view.bounds());
        for at in view.bounds().points().filter(|&at| view.weight(at) != 0) {
            let index = view.ground.layout.index(at);
            assert_eq!(own.forced[index], new.forced[index], "{at:?}");
            assert_eq!(own.ahead[index], new.ahead[index], "{at:?}");
            for ray in each(view.exits(at) & view.rules.pruning.rays) {
                assert_eq!(own.ray_length(at, ray), new.ray_length(at, ray), "{at:?}");
            }
        }
    }

    fn validate_tables(self) -> usize {
        let (view, Some(tables)) = (self.view, self.tables().unwrap()) else { return 0 };
        let tiles = Tiling::of(view.bounds()).over(view.bounds());
        let held = tiles.filter_map(|tile| Some((tile, tables.get(tile)?)));
        let check =
            |(tile, table): (_, Table)| table.validate(&view.rules, &TileSteps::of(view, tile));
        held.map(check).count()
    }
}
