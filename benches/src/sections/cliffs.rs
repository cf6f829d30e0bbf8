//! Maps, movers and worlds on which a fast pathfinder may lose its lead.

use crate::course::Course;
use crate::effort::Effort;
use crate::maps::{Feature, Map, WALL, generate, terrain::terrain};
use crate::racers::{Rules, library::Library, plain::Plain};
use crate::table::{Table, duration, figure, progress};
use anyhow::{Context, Result};

const SHORT_TRIP: i32 = 16;

pub fn maps_and_movers(effort: Effort) -> Result<()> {
    let side = effort.side;
    let cliffs = Cliffs::new(effort, &format!("Cliffs: a trip on {side} x {side}."));
    let (town, terrain) = (generate::town(side), terrain(side));
    for (name, map) in
        [("terrain", &terrain), ("town", &town), ("10% rubble", &generate::rubble(side, 10))]
    {
        let trips = map.short_trips(SHORT_TRIP, 10 * effort.raced + effort.earlier);
        let (label, course) =
            (format!("{name}, short trips"), Course::new(trips, 10 * effort.raced));
        cliffs.race(&label, map, Rules::EIGHT, 1, |_| course)?;
    }
    for (name, map) in [("terrain", &terrain), ("town", &town)] {
        let label = format!("{name}, a mover of 3 x 3");
        cliffs.race(&label, map, Rules::EIGHT, 3, |positions| Course::random(positions, effort))?;
    }
    let mut one_wall = Map::filled(side, side, 1);
    one_wall.fill(generate::barrier(side), WALL);
    let near_tie = Rules { diagonal: 1001, ..Rules::EIGHT };
    cliffs.row("town, steps that cost 1000 and 1001", &town, near_tie)?;
    [
        ("town, ten swamps of 24 x 24", generate::with_swamps(&town, 10, 24)),
        ("town, roads at half the cost", generate::with_roads(&town)),
        ("empty", Map::filled(side, side, 1)),
        ("one wall", one_wall),
        ("1% rubble", generate::rubble(side, 1)),
        ("30% rubble", generate::rubble(side, 30)),
        ("maze of corridors one cell wide", generate::maze(side, 1)),
    ]
    .iter()
    .try_for_each(|(label, map)| cliffs.row(label, map, Rules::EIGHT))
}

pub fn worlds(effort: Effort) -> Result<()> {
    // The plain A* has no good estimate among teleporters, and floods much of the map.
    let (side, effort) = (2 * effort.side, Effort { raced: effort.raced / 3, ..effort });
    let cliffs = Cliffs::new(effort, &format!("Worlds: a trip on {side} x {side}."));
    let (town, terrain) = (generate::town(side), terrain(side));
    cliffs.row("terrain, on hexes", &terrain.with(Feature::Hexes), Rules::SIX)?;
    cliffs.row("town, on hexes", &town.with(Feature::Hexes), Rules::SIX)?;
    cliffs.row("village, on hexes", &generate::village(side).with(Feature::Hexes), Rules::SIX)?;
    cliffs.row("town", &town, Rules::EIGHT)?;
    // With all links every trip is slow, so fewer come first.
    let brief = Effort { earlier: effort.earlier / 10, raced: effort.raced.div_ceil(4), ..effort };
    for (count, effort) in [(1, effort), (effort.many, effort), (most_links(effort), brief)] {
        let (label, map) =
            (format!("town, teleporters: {count}"), generate::with_teleporters(&town, count));
        cliffs.race(&label, &map, Rules::EIGHT, 1, |map| Course::random(map, effort))?;
    }
    let label = format!("terrain, teleporters: {}", effort.many);
    cliffs.row(&label, &generate::with_teleporters(&terrain, effort.many), Rules::EIGHT)?;
    let fenced = Map::filled(side, side, 1).with(Feature::Fence(generate::barrier(side)));
    cliffs.row("empty, but for one long fence", &fenced, Rules::EIGHT)
}

/// All that a grid can have, but in a smoke test.
pub fn most_links(effort: Effort) -> usize {
    (effort.many * effort.many).min(65_536)
}

struct Cliffs {
    effort: Effort,
    table: Table,
}

impl Cliffs {
    fn new(effort: Effort, title: &str) -> Self {
        let columns = ["plain A*", "astar", "speed-up", "prepared"];
        Self { effort, table: Table::new(title, "map and mover", &columns) }
    }

    fn row(&self, label: &str, map: &Map, rules: Rules) -> Result<()> {
        self.race(label, map, rules, 1, |positions| Course::random(positions, self.effort))
    }

    /// The plain A* and the course get the map of the positions where a mover of `size` fits.
    fn race(
        &self,
        label: &str,
        map: &Map,
        rules: Rules,
        size: i32,
        course: impl FnOnce(&Map) -> Course,
    ) -> Result<()> {
        progress(label);
        let positions = Map { feature: map.feature.clone(), ..map.for_size(size) };
        let (course, mover) = (course(&positions), rules.mover().size(size as u32));
        let plain = course.run(self.effort, || Ok(Plain::new(&positions, rules)))?;
        let [ours, prepared] = [Library::new, Library::prepared].map(|enter| {
            course.race(self.effort, &plain, || enter(map, &mover)).context(label.to_owned())
        });
        let (plain, ours, prepared) = (plain.seconds, ours?, prepared?);
        let cells =
            [duration(plain), duration(ours), figure(plain / ours), figure(plain / prepared)];
        self.table.row(label, &cells);
        Ok(())
    }
}
