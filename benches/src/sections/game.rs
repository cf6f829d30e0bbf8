//! Fields, repair, placement and ranges, each beside the plain way to get the same answer.

use crate::effort::Effort;
use crate::maps::{Map, WALL, cells, generate, square, terrain::terrain};
use crate::racers::{Racer, Rules, library::Library, plain::Plain};
use crate::table::{Table, duration, figure};
use anyhow::{Result, ensure};
use astar::{Field, Grid, Options, Point, Rect, Trip};

/// The seconds that the plain way takes, and the library.
type Times = (f64, f64);

const TOWER: i32 = 2;

pub fn run(effort: Effort) -> Result<()> {
    let table = Table::new(
        &format!("Game: other questions, on a town of {0} x {0}.", effort.side),
        "job (the plain way)",
        &["plain", "astar", "speed-up"],
    );
    let row = |label, (plain, ours): Times| {
        table.row(label, &[duration(plain), duration(ours), figure(plain / ours)]);
    };
    let town = generate::town(effort.side);
    let eight = field(effort, &town, Rules::EIGHT)?;
    row("whole field (a flood)", eight);
    row("whole field, four moves (a flood)", field(effort, &town, Rules::FOUR)?);
    let weighted = terrain(effort.side);
    let rough = field(effort, &weighted, Rules::EIGHT)?;
    row("whole field, on terrain (a flood)", rough);
    row("field repair after a 2 x 2 tower (a flood)", (eight.0, repair(effort, &town)?));
    row("the same, on terrain (a flood)", (rough.0, repair(effort, &weighted)?));
    let (check, mask) = placement(effort, &town)?;
    row("placement check (a search)", check);
    row("placement mask of every site (one flood, for scale)", (eight.0, mask));
    row("range of eight steps (a bounded flood)", range(effort, &town)?);
    row("walled-in goal (a failed search)", walled_in(effort, &town, false)?);
    row("closest to a walled-in goal (a failed search)", walled_in(effort, &town, true)?);
    Ok(())
}

fn field_to(grid: &Grid, goal: Point) -> Result<Field> {
    Ok(grid.field_to(&[goal.into()], &Options::new())?)
}

fn field(effort: Effort, map: &Map, rules: Rules) -> Result<Times> {
    let (grid, mut plain) = (map.load(&rules.mover())?, Plain::new(map, rules));
    let trips = map.trips(effort.trips / 4);
    let goal = trips[0].goal;
    let (flood, _) = effort.time(|| Ok(plain.flood(goal, u32::MAX)))?;
    let (ours, field) = effort.time(|| field_to(&grid, goal))?;
    for &Trip { start, .. } in &trips {
        let expected = plain.find(Trip { start, goal })?;
        ensure!(Some(field.sample(start)?.cost) == expected, "wrong field cost at {start:?}");
    }
    Ok((flood, ours))
}

/// The mean of building and of selling.
fn repair(effort: Effort, map: &Map) -> Result<f64> {
    let (grid, goal) = (map.load(&Rules::EIGHT.mover())?, map.trips(1)[0].goal);
    let (mut field, sites) = (field_to(&grid, goal)?, map.sites(TOWER, effort.trips));
    let mut edit = |site, blocked| {
        grid.fill_blocked(square(site, TOWER), blocked)?;
        anyhow::Ok(field.update()?)
    };
    let seconds = effort.time_each(&sites, |&site| edit(site, true).and(edit(site, false)))?;
    sites.iter().try_for_each(|&site| edit(site, true))?;
    let fresh = field_to(&grid, goal)?;
    for cell in cells(map.bounds()) {
        ensure!(field.sample(cell)? == fresh.sample(cell)?, "wrong repair at {cell:?}");
    }
    Ok(seconds / 2.0)
}

/// One check, and the whole mask. The creeps' start has one way out, so that some sites fail.
fn placement(effort: Effort, map: &Map) -> Result<(Times, f64)> {
    let (mut map, goal) = (map.clone(), map.trips(1)[0].goal);
    let Point { x, y } = map.sites(8, 1)[0];
    let start = Point::new(x + 2, y + 2);
    map.fill(Rect::new(x + 1, y + 1, 3, 3), WALL);
    map.fill(Rect::new(start.x, start.y, 2, 1), 1);
    let mut sites = map.sites(TOWER, effort.trips);
    sites[0] = Point::new(start.x + 2, start.y);

    let (grid, mut plain) = (map.load(&Rules::EIGHT.mover())?, Plain::new(&map, Rules::EIGHT));
    let (starts, goals, options) = ([start], [goal.into()], Options::new());
    let mut by_search = |site: &Point| {
        let tower = || cells(square(*site, TOWER));
        tower().try_for_each(|cell| plain.set_weight(cell, WALL))?;
        let is_legal = plain.find(Trip { start, goal })?.is_some();
        tower().try_for_each(|cell| plain.set_weight(cell, 1))?;
        Ok(is_legal)
    };
    let by_check = |site: &Point| {
        Ok(grid.check_placement(square(*site, TOWER), &starts, &goals, &options)?.is_none())
    };
    let check = (effort.time_each(&sites, &mut by_search)?, effort.time_each(&sites, by_check)?);
    let mut mask = vec![0; map.weights.len()];
    let (whole, ()) = effort.time(|| {
        Ok(grid.placement_mask((TOWER, TOWER), &starts, &goals, &options, &mut mask)?)
    })?;
    for site in &sites {
        let (expected, masked) = (by_search(site)?, mask[(site.y * map.width + site.x) as usize]);
        ensure!((by_check(site)?, masked) == (expected, expected.into()), "wrong about {site:?}");
    }
    Ok((check, whole))
}

fn range(effort: Effort, map: &Map) -> Result<Times> {
    let (grid, mut plain) = (map.load(&Rules::EIGHT.mover())?, Plain::new(map, Rules::EIGHT));
    let (starts, limit) = (map.sites(1, effort.trips), 8 * Rules::EIGHT.straight);
    let options = Options::new().max_cost(limit.into());
    let ours = |start: &Point| Ok(grid.field_from(*start, &options)?.cells()?.count());
    for start in &starts {
        ensure!(ours(start)? == plain.flood(*start, limit), "wrong range from {start:?}");
    }
    let floods = effort.time_each(&starts, |&start| Ok(plain.flood(start, limit)))?;
    Ok((floods, effort.time_each(&starts, ours)?))
}

fn walled_in(effort: Effort, map: &Map, closest: bool) -> Result<Times> {
    let (mut map, yard) = (map.clone(), map.sites(8, 1)[0]);
    let goal = Point::new(yard.x + 3, yard.y + 3);
    map.fill(square(Point::new(yard.x + 1, yard.y + 1), 5), WALL);
    map.fill(goal.into(), 1);
    let trips: Vec<_> =
        map.sites(1, effort.trips / 4).into_iter().map(|start| Trip { start, goal }).collect();
    let mut plain = Plain::new(&map, Rules::EIGHT);
    let mut library = Library::new(&map, &Rules::EIGHT.mover())?;
    library.options = Options::new().closest(closest);
    let ours = effort.time_each(&trips, |&trip| {
        ensure!(library.find(trip)?.is_none(), "a walled-in goal was reached");
        let gap =
            library.path.points().last().map(|end| (end.x - goal.x).abs() + (end.y - goal.y).abs());
        ensure!(gap == closest.then_some(3), "the path does not end at the wall");
        Ok(())
    })?;
    Ok((effort.time_each(&trips, |&trip| plain.find(trip))?, ours))
}
