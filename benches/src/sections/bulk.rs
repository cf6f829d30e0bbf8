//! Jobs with more points, goals or rectangles.

use crate::effort::Effort;
use crate::maps::{Map, WALL, generate, square, trip};
use crate::racers::{Racer, Rules, library::Library, plain::Plain};
use crate::table::{Table, duration, figure};
use anyhow::{Result, ensure};
use astar::{Grid, Metric, Options, Outcome, Path, Point, Rect, Shape, Trip};

/// Takes a count, and answers in seconds.
type Job<'a> = &'a dyn Fn(usize) -> Result<f64>;

pub fn run(effort: Effort) -> Result<()> {
    let table = Table::new(
        "Bulk: the same job with ten times the input. A cliff is a ratio far above 10.",
        "job and its inputs",
        &["fewer", "more", "ratio"],
    );
    let row = |label: &str, [fewer, more]: [usize; 2], job: Job| {
        let (before, after) = (job(fewer)?, job(more)?);
        let cells = [duration(before), duration(after), figure(after / before)];
        table.row(&format!("{label}: {fewer}, {more}"), &cells);
        anyhow::Ok(())
    };

    let points = [effort.many * 10, effort.many * 100];
    row("smooth path, many turns; points", points, &|points| {
        smooth(effort, &generate::lanes((points as i32 / 100) | 1, 100, 3), points)
    })?;
    row("smooth path, long legs; points", points, &|points| {
        smooth(effort, &generate::lanes(7, points as i32 / 7, 12), points)
    })?;

    let town = generate::town(effort.side);
    let (grid, trips) = (town.load(&Rules::EIGHT.mover())?, town.trips(effort.trips));
    let many = [effort.many / 10, effort.many];
    let plain = Options::new();
    let far_goals = |count| -> Vec<Rect> {
        let is_far = |site: &Point| site.x > effort.side * 3 / 4;
        town.sites(1, count * 10).into_iter().filter(is_far).take(count).map(Rect::from).collect()
    };
    let starts: Vec<_> =
        town.sites(1, 100).into_iter().filter(|site| site.x < effort.side / 4).take(8).collect();
    let to_any = |grid: &Grid, count, options: Options, expected| {
        let (goals, mut path) = (far_goals(count), Path::new());
        effort.time_each(&starts, |&start| {
            ensure!(
                grid.find_into(start, &goals, &options, &mut path)? == expected,
                "wrong outcome"
            );
            Ok(())
        })
    };
    row("trip to the nearest; goals", many, &|count| to_any(&grid, count, plain, Outcome::Found))?;
    row("trip into range; goals", many, &|count| {
        to_any(&grid, count, plain.range(2, 6, Metric::Euclidean), Outcome::Found)
    })?;
    let split = grid.try_clone()?;
    split.fill_blocked(Rect::new(effort.side * 5 / 8, 0, 1, effort.side), true)?;
    row("closest to unreachable; goals", many, &|count| {
        to_any(&split, count, plain.closest(true), Outcome::Partial)
    })?;
    row("field; goals", many, &|count| {
        let goals = far_goals(count);
        Ok(effort.time(|| Ok(grid.field_to(&goals, &plain)?))?.0)
    })?;
    row("trip; rectangles to avoid", many, &|count| avoiding(effort, &town, &trips, count))
}

/// A smooth path through a map of lanes, which has about `points` cells.
fn smooth(effort: Effort, map: &Map, points: usize) -> Result<f64> {
    let grid = map.load(&Rules::EIGHT.mover())?;
    let Trip { start, goal } = trip((0, 0), (map.width - 1, map.height - 1));
    let (_, mut path) = grid.find(start, goal, &Options::new())?;
    ensure!(path.points().len() >= points * 9 / 10, "the path is shorter than it was meant to be");
    let smooth = Options::new().shape(Shape::Smooth);
    Ok(effort.time(|| Ok(grid.find_into(start, &[goal.into()], &smooth, &mut path)?))?.0)
}

fn avoiding(effort: Effort, town: &Map, trips: &[Trip], count: usize) -> Result<f64> {
    let units: Vec<_> = town.sites(2, count).into_iter().map(|site| square(site, 2)).collect();
    let mut crowded = town.clone();
    units.iter().for_each(|&unit| crowded.fill(unit, WALL));
    let mut plain = Plain::new(&crowded, Rules::EIGHT);
    let mut library = Library::new(town, &Rules::EIGHT.mover())?;
    library.options = Options::new().avoid(&units);
    for &trip in trips {
        ensure!(library.find(trip)? == plain.find(trip)?, "{trip:?}: wrong cost");
    }
    effort.time_each(trips, |&trip| library.find(trip))
}
