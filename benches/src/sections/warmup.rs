//! How the lead grows over a grid's first trips.

use crate::course::Course;
use crate::effort::Effort;
use crate::maps::terrain::terrain;
use crate::racers::{Rules, library::Library, plain::Plain};
use crate::table::{Table, figure};
use anyhow::Result;

pub fn run(effort: Effort) -> Result<()> {
    let table = Table::new(
        "Warm-up: speed-ups over a plain A* on terrain. The first trip, which is left out, loads the map.",
        "trips on a new grid",
        &["speed-up"],
    );
    let (map, mover, last) = (terrain(effort.side), Rules::EIGHT.mover(), effort.earlier);
    let ends = [1, last / 8, last / 4, last / 2];
    for (&done, &until) in ends.iter().zip(&ends[1..]) {
        let mut trips = map.trips(until);
        trips.rotate_left(done);
        let course = Course::new(trips, until - done);
        let plain = course.run(effort, || Ok(Plain::new(&map, Rules::EIGHT)))?;
        let seconds = course.race(effort, &plain, || Library::new(&map, &mover))?;
        table.row(&format!("{} to {until}", done + 1), &[figure(plain.seconds / seconds)]);
    }
    Ok(())
}
