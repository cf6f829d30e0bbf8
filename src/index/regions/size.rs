//! How large a region is.

use super::RegionMap;
use super::graph::Part;
use super::window::SIDE;

impl RegionMap<'_> {
    /// Its number of positions. This visits every sector of the map.
    pub fn size(self, region: u32) -> usize {
        let graph = self.graph();
        let within = |sector: u32| {
            let belongs = |number| self.region_of(Part { sector, number }) == region;
            if !graph.parts(sector).any(|part| belongs(part.number)) {
                return 0;
            }
            (0..SIDE)
                .map(|y| graph.sector(sector).row_where(y, belongs).count_ones() as usize)
                .sum()
        };
        (0..graph.division.len() as u32).map(within).sum()
    }
}
