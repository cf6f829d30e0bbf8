//! Trips that a racer has never made, and the buildings that go up between them.

use crate::effort::Effort;
use crate::maps::{Map, WALL, cells, square};
use crate::racers::Racer;
use anyhow::{Result, bail};
use astar::{Point, Trip};

const BUILDINGS_STANDING: usize = 10;

#[derive(Clone)]
pub struct Course {
    /// Made first, and not timed. There is at least one, so that loading is over.
    earlier: Vec<Trip>,
    trips: Vec<Trip>,
    /// For each trip, or for none: a building's cells, and what they weigh without it.
    buildings: Vec<Vec<(Point, u8)>>,
}

/// How a racer did.
pub struct Lap {
    /// For a trip.
    pub seconds: f64,
    costs: Vec<Option<u64>>,
}

impl Course {
    /// The first `timed` of `trips` are timed, after the others.
    pub fn new(mut trips: Vec<Trip>, timed: usize) -> Self {
        let mut earlier = trips.split_off(timed);
        earlier.retain(|trip| !trips.contains(trip));
        Self { earlier, trips, buildings: Vec::new() }
    }

    pub fn random(map: &Map, effort: Effort) -> Self {
        Self::new(map.trips(effort.raced + effort.earlier), effort.raced)
    }

    /// A 3 x 3 building goes up before each trip, and an older one comes down. None stands on a
    /// trip's ends.
    pub fn under_edits(self, map: &Map) -> Self {
        let is_end = |cell| self.trips.iter().any(|trip| [trip.start, trip.goal].contains(&cell));
        let building = |corner| {
            let open = cells(square(corner, 3)).filter(|&cell| map.is_open(cell) && !is_end(cell));
            open.map(|cell| (cell, map.weight(cell))).collect()
        };
        let buildings = map.sites(1, self.trips.len()).into_iter().map(building).collect();
        Self { buildings, ..self }
    }

    /// Every turn takes a new racer from `enter`, so that it remembers none of the timed trips.
    pub fn run<R: Racer>(&self, effort: Effort, enter: impl Fn() -> Result<R>) -> Result<Lap> {
        let warm = || {
            let mut racer = enter()?;
            let count = if racer.learns() { self.earlier.len() } else { 1 };
            self.earlier.iter().take(count).try_for_each(|&trip| racer.find(trip).map(drop))?;
            Ok(racer)
        };
        let (seconds, costs) = effort.time_afresh(warm, |racer| self.play(racer))?;
        Ok(Lap { seconds: seconds / self.trips.len() as f64, costs })
    }

    /// A racer's seconds for a trip. Its costs must be those of `referee`.
    pub fn race<R: Racer>(
        &self,
        effort: Effort,
        referee: &Lap,
        enter: impl Fn() -> Result<R>,
    ) -> Result<f64> {
        let Lap { seconds, costs } = self.run(effort, &enter)?;
        let is_exact = costs == referee.costs || enter()?.is_exact();
        let is_right = |n: usize| match (costs[n], referee.costs[n]) {
            (Some(cost), Some(least)) if !is_exact => cost >= least,
            (cost, least) => cost == least,
        };
        if let Some(n) = (0..costs.len()).find(|&n| !is_right(n)) {
            let (trip, name) = (self.trips[n], enter()?.name());
            bail!("{trip:?} costs {:?} for {name}, not {:?}", costs[n], referee.costs[n]);
        }
        Ok(seconds)
    }

    fn play(&self, racer: &mut impl Racer) -> Result<Vec<Option<u64>>> {
        let building =
            |n: Option<usize>| n.and_then(|n| self.buildings.get(n)).into_iter().flatten();
        let tick = |(n, &trip): (usize, &Trip)| {
            let mut sold = building(n.checked_sub(BUILDINGS_STANDING));
            sold.try_for_each(|&(cell, weight)| racer.set_weight(cell, weight))?;
            building(Some(n)).try_for_each(|&(cell, _)| racer.set_weight(cell, WALL))?;
            racer.find(trip)
        };
        self.trips.iter().enumerate().map(tick).collect()
    }
}
