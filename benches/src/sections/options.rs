//! What each option costs, beside the same trips without it.

use crate::course::Course;
use crate::effort::Effort;
use crate::maps::{WALL, generate, square, terrain::terrain};
use crate::racers::{Racer, Rules, library::Library, plain::Plain};
use crate::table::{Table, figure, progress};
use anyhow::{Context, Result};
use astar::{Options, Outcome, Point, Progress, Search, Shape, Style, Trip, Zone};

const UNITS: usize = 40;

pub fn run(effort: Effort) -> Result<()> {
    let mut columns = Vec::new();
    for map in [terrain(effort.side), generate::village(effort.side), generate::town(effort.side)] {
        let units: Vec<_> = map.sites(2, UNITS).into_iter().map(|site| square(site, 2)).collect();
        let allies: Vec<_> = units.iter().map(|&unit| Zone::new(unit).pass_only()).collect();
        let mut crowded = map.clone();
        units.iter().for_each(|&unit| crowded.fill(unit, WALL));
        let course = Course::random(&crowded, effort);
        let plain = |map| course.run(effort, || Ok(Plain::new(map, Rules::EIGHT)));
        let (open, round_units, none) = (plain(&map)?, plain(&crowded)?, Options::new());
        let usual = course.race(effort, &open, || Library::new(&map, &Rules::EIGHT.mover()))?;
        let mut column = Vec::new();
        for (label, options, plain) in [
            ("`ASTAR_SHAPE_SMOOTH`", none.shape(Shape::Smooth), &open),
            ("`ASTAR_SHAPE_TAUT`", none.shape(Shape::Taut), &open),
            ("`ASTAR_DIRECT`", none.style(Style::Direct), &open),
            ("`ASTAR_FEWEST_TURNS`", none.style(Style::FewestTurns), &open),
            ("40 units to avoid", none.avoid(&units), &round_units),
            ("40 allies as zones", none.zones(&allies), &open),
        ] {
            progress(label);
            let enter = || Ok(Library { options, ..Library::new(&map, &Rules::EIGHT.mover())? });
            column.push((label, course.race(effort, plain, enter).context(label)? / usual));
        }
        let sliced = course.race(effort, &open, || {
            let library = Library::new(&map, &Rules::EIGHT.mover())?;
            Ok(Sliced { search: Search::new(&library.grid), library })
        })?;
        column.push(("a sliced search, budget 1000", sliced / usual));
        columns.push(column);
    }
    let table = Table::new(
        "Options: a trip's time with each, where that without any is 1.",
        "option",
        &["terrain", "village", "town"],
    );
    for (row, &(label, _)) in columns[0].iter().enumerate() {
        let cells: Vec<_> = columns.iter().map(|column| figure(column[row].1)).collect();
        table.row(label, &cells);
    }
    Ok(())
}

struct Sliced {
    library: Library<'static>,
    search: Search,
}

impl Racer for Sliced {
    fn name(&self) -> &'static str {
        "a sliced search"
    }

    fn find(&mut self, Trip { start, goal }: Trip) -> Result<Option<u64>> {
        let Library { options, path, .. } = &mut self.library;
        self.search.begin(start, &[goal.into()], options)?;
        loop {
            match self.search.step(1000, path)? {
                Progress::InProgress => {}
                end => return Ok((end == Progress::Done(Outcome::Found)).then(|| path.cost())),
            }
        }
    }

    fn set_weight(&mut self, cell: Point, weight: u8) -> Result<()> {
        self.library.set_weight(cell, weight)
    }

    fn learns(&self) -> bool {
        true
    }
}
