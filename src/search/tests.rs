//! A lost table or landmark still gives right answers, so these count the work of whole searches.

use crate::index::validate::Checked;
use crate::support::tally::{self, Work::*};
use crate::{
    Grid, HexLayout, Link, Mover, Moves, Options, Path, Point, Progress, Rect, Search, Style, Zone,
    sides,
};

const SIDE: i32 = 240;

struct Dice(u64);

impl Dice {
    fn below(&mut self, end: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as i32 % end
    }

    fn point(&mut self) -> Point {
        Point::new(self.below(SIDE), self.below(SIDE))
    }

    fn rect(&mut self, longest: i32) -> Rect {
        let Point { x, y } = self.point();
        Rect::new(x, y, 1 + self.below(longest), 1 + self.below(longest))
            .intersect(Rect::new(0, 0, SIDE, SIDE))
    }
}

/// Houses and three long walls on ground of weight 3, with a weight of its own for each cell if it `is_rough`.
fn town(is_rough: bool, dice: &mut Dice) -> Grid {
    let grid = Grid::new(SIDE, SIDE).unwrap();
    let terrain: Vec<_> =
        (0..SIDE * SIDE).map(|_| 3 + dice.below(if is_rough { 4 } else { 1 }) as u8).collect();
    grid.write_terrain(grid.bounds(), &terrain).unwrap();
    (0..150).for_each(|_| grid.fill_blocked(dice.rect(10), true).unwrap());
    for x in [60, 120, 180] {
        grid.fill_blocked(Rect::new(x, 30 * dice.below(2), 1, SIDE - 30), true).unwrap();
    }
    grid
}

fn travel(grid: &Grid, trips: usize, dice: &mut Dice) {
    (0..trips).for_each(|_| _ = grid.find(dice.point(), dice.point(), &Options::new()).unwrap());
}

/// The nodes and tiles of the same fifty trips.
fn effort(grid: &Grid) -> usize {
    tally::of([Jump, Lookup, Sweep], || travel(grid, 50, &mut Dice(7))).into_iter().sum()
}

/// The same with no landmark, since those of a mover that is not prepared come from the cache.
fn plain_effort(grid: &Grid) -> usize {
    let copy = grid.try_clone().unwrap();
    copy.set_cache_limit(0);
    [Moves::Four, Moves::Eight]
        .into_iter()
        .for_each(|moves| copy.set_mover(0, &Mover::new(moves)).unwrap());
    effort(&copy)
}

#[test]
fn tables_take_over_from_sweeps_unless_the_cache_has_no_room() {
    let dice = &mut Dice(1);
    let grid = town(true, dice);
    travel(&grid, 600, dice);
    let [lookups, sweeps] = tally::of([Lookup, Sweep], || travel(&grid, 50, dice));
    assert!(lookups > 4 * sweeps, "{lookups} lookups, {sweeps} sweeps");
    grid.set_cache_limit(0);
    assert_eq!(tally::of([Lookup, Table], || travel(&grid, 200, dice)), [0, 0]);
}

#[test]
fn a_full_cache_makes_room_for_the_tiles_that_are_in_use() {
    let dice = &mut Dice(1);
    let grid = town(true, dice);
    grid.fill_blocked(grid.bounds(), false).unwrap();
    grid.set_cache_limit(1 << 20);
    let shuttle = |y: i32, trips: i32| {
        (0..trips)
            .for_each(|n| _ = grid.find((n % 9, y), (100, y + n % 7), &Options::new()).unwrap());
    };
    shuttle(20, 200);
    shuttle(100, 200);
    shuttle(200, 3000);
    let [lookups, sweeps] = tally::of([Lookup, Sweep], || shuttle(200, 20));
    assert!(lookups > sweeps, "{lookups} lookups, {sweeps} sweeps");
}

#[test]
fn a_map_that_is_rewritten_before_each_trip_never_pays_for_tables() {
    let dice = &mut Dice(1);
    let grid = town(true, dice);
    let [tables, sweeps] = tally::of([Table, Sweep], || {
        for _ in 0..20 {
            let terrain: Vec<_> = (0..SIDE * SIDE).map(|_| 1 + dice.below(9) as u8).collect();
            grid.write_terrain(grid.bounds(), &terrain).unwrap();
            travel(&grid, 1, dice);
        }
    });
    assert!(tables == 0 && sweeps > 0, "{tables} tables");
}

#[test]
fn landmarks_save_work_prepared_or_not_and_copies_keep_the_preparation() {
    for is_rough in [false, true] {
        let grid = town(is_rough, &mut Dice(2));
        let plain = plain_effort(&grid);
        if is_rough {
            travel(&grid, 200, &mut Dice(3));
            assert!(2 * effort(&grid) < plain, "{} of {plain}", effort(&grid));
        }
        grid.prepare(0).unwrap();
        let (clone, synced) = (grid.try_clone().unwrap(), Grid::new(SIDE, SIDE).unwrap());
        synced.sync(&grid).unwrap();
        let prepared = effort(&grid);
        assert!(2 * prepared < plain, "{prepared} of {plain}");
        assert_eq!([effort(&clone), effort(&synced)], [prepared; 2]);
    }
}

#[test]
fn the_gain_of_preparing_comes_back_after_the_whole_map_has_changed() {
    for (was_rough, is_rough) in [(false, false), (true, true), (false, true), (true, false)] {
        let (grid, other) = (town(was_rough, &mut Dice(2)), town(is_rough, &mut Dice(3)));
        [&grid, &other].into_iter().for_each(|it| it.prepare(0).unwrap());
        grid.sync(&other).unwrap();
        travel(&grid, if is_rough { 3000 } else { 20_000 }, &mut Dice(4));
        let (worn, fresh) = (effort(&grid), effort(&other));
        assert!(4 * worn < 5 * fresh, "{worn} beside {fresh}");
    }
}

#[test]
fn a_short_trip_and_a_line_pay_for_no_index_after_many_edits() {
    let dice = &mut Dice(5);
    let grid = town(true, dice);
    grid.fill_blocked(Rect::new(100, 100, 20, 20), false).unwrap();
    grid.prepare(0).unwrap();
    for _ in 0..300 {
        grid.set_blocked((dice.below(90), dice.below(SIDE)), true).unwrap();
    }
    grid.fill_terrain(Rect::new(0, 110, SIDE, 1), 1).unwrap();
    let [upkeep, catch_ups, tables, sweeps] = tally::of([Upkeep, CatchUp, Table, Sweep], || {
        assert!(grid.check_line((102, 102), (110, 105), &Options::new()).unwrap());
        assert_eq!(
            grid.find((102, 102), (108, 105), &Options::new()).unwrap().1.points()[0].x,
            102
        );
    });
    assert!(upkeep + catch_ups + tables == 0 && sweeps <= 8, "{sweeps} sweeps");
}

#[test]
fn a_search_spends_at_most_a_few_times_its_own_work_on_upkeep() {
    let dice = &mut Dice(6);
    let grid = town(true, dice);
    grid.prepare(0).unwrap();
    let mut total = 0;
    for _ in 0..200 {
        grid.fill_terrain(Rect { height: 1, ..dice.rect(100) }, 1).unwrap();
        let [upkeep, lookups, sweeps] =
            tally::of([Upkeep, Lookup, Sweep], || travel(&grid, 1, dice));
        assert!(upkeep <= 4 * (lookups + sweeps) + 600, "{upkeep} for {lookups} and {sweeps}");
        total += upkeep;
    }
    assert!(total > 0);
}

#[test]
fn preparing_adds_little_to_the_upkeep_of_the_trips_after_a_new_shortcut() {
    let [unprepared, prepared] = [false, true].map(|is_prepared| {
        let dice = &mut Dice(9);
        let grid = town(true, dice);
        grid.fill_blocked(Rect::new(120, 0, 1, SIDE - 10), true).unwrap();
        if is_prepared {
            grid.prepare(0).unwrap();
        }
        travel(&grid, 400, dice);
        grid.fill_blocked(Rect::new(50, 40, 140, 3), false).unwrap();
        tally::of([Upkeep], || travel(&grid, 20, dice))[0]
    });
    assert!(unprepared > 0 && 2 * prepared < 3 * unprepared, "{prepared} beside {unprepared}");
}

#[test]
fn zones_far_from_a_search_do_not_have_its_tiles_swept() {
    let grid = town(true, &mut Dice(8));
    grid.fill_blocked(Rect::new(0, 0, SIDE, 60), false).unwrap();
    grid.prepare(0).unwrap();
    let zones: Vec<_> =
        (0..2000).map(|n| Zone::new(Point::new(n % SIDE, 200 + n / SIDE)).extra_cost(9)).collect();
    let work = |zones| {
        tally::of([Lookup, Sweep], || {
            _ = grid.find((3, 20), (200, 30), &Options::new().zones(zones))
        })
    };
    assert_eq!(work(&zones), work(&[]));
}

/// A sliced search uses no landmark, so it shows any that has stopped being a lower bound.
#[test]
fn indexes_stay_valid_under_edits_and_in_any_state_of_repair_change_no_path() {
    let mut checked = Checked::default();
    for seed in 0..12 {
        let (dice, is_rough) = (&mut Dice(seed), seed % 2 == 0);
        let grid = town(is_rough, dice);
        if seed % 3 != 0 || !is_rough {
            grid.prepare(0).unwrap();
        }
        let (mut search, mut sliced) = (Search::new(&grid), Path::new());
        for round in 0..400 {
            match dice.below(if seed < 4 { 6 } else { 24 }) {
                0 => grid.fill_blocked(dice.rect(20), true),
                1 => grid.fill_blocked(dice.rect(30), false),
                6 if is_rough => {
                    grid.fill_terrain(Rect { height: 1, ..dice.rect(80) }, 1 + dice.below(2) as u8)
                }
                7 => grid.set_terrain(dice.point(), 1 + dice.below(9) as u8),
                8 => grid.fill_sides(
                    Rect { width: 1, ..dice.rect(12) },
                    [0, sides::NO_EXIT][dice.below(2) as usize],
                ),
                9 => {
                    let (from, cost) = (dice.point(), 1 + dice.below(200_000) as u32);
                    let to = Point::new((from.x + 1 + dice.below(99)) % SIDE, dice.below(SIDE));
                    grid.set_link(
                        dice.below(6) as u32,
                        Some(Link::new(from, to, cost)).filter(|_| cost % 4 != 0),
                    )
                }
                _ => Ok(()),
            }
            .unwrap();
            let (start, goals, mut whole) = (dice.point(), [dice.rect(3)], Path::new());
            let outcome = grid.find_into(start, &goals, &Options::new(), &mut whole).unwrap();
            search.begin(start, &goals, &Options::new()).unwrap();
            assert_eq!(search.step(u32::MAX, &mut sliced).unwrap(), Progress::Done(outcome));
            assert_eq!(whole, sliced, "seed {seed}");
            if round % 100 == 99 {
                grid.validate_indexes(&mut checked);
            }
        }
    }
    assert!(checked.tables > 1000 && checked.potentials > 100);
}

/// A sliced search uses no landmark.
fn is_as_without_landmarks(grid: &Grid, start: Point, goal: Point) -> bool {
    let (mut search, mut sliced) = (Search::new(grid), Path::new());
    search.begin(start, &[goal.into()], &Options::new()).unwrap();
    assert_ne!(search.step(u32::MAX, &mut sliced).unwrap(), Progress::InProgress);
    grid.find(start, goal, &Options::new()).unwrap().1 == sliced
}

#[test]
fn paths_stay_cheapest_while_landmarks_are_renewed_on_ground_that_gets_dearer() {
    for seed in 0..12 {
        let (grid, dice) = (Grid::new(90, 90).unwrap(), &mut Dice(seed));
        let mut point = |end| Point::new(dice.below(end), dice.below(end));
        (0..120).for_each(|_| grid.set_blocked(point(88), true).unwrap());
        grid.prepare(0).unwrap();
        for trip in 0..6000 {
            if trip % 100 == 0 {
                let (Point { x, y }, long) = (point(78), 10 * (trip / 100 % 2));
                grid.fill_blocked(Rect::new(x, y, 1 + long, 11 - long), true).unwrap();
            }
            assert!(is_as_without_landmarks(&grid, point(90), point(90)), "{seed}: trip {trip}");
        }
    }
}

#[test]
fn paths_are_cheapest_in_a_room_that_was_solid_while_landmarks_were_renewed() {
    let (grid, dice) = (Grid::new(SIDE, SIDE).unwrap(), &mut Dice(1));
    grid.prepare(0).unwrap();
    grid.fill_blocked(Rect::new(0, 0, 100, 100), true).unwrap();
    // A serpentine raises the labels, and with them their unit.
    for y in (110..SIDE).step_by(12) {
        grid.fill_blocked(Rect::new(y / 12 % 2 * 5, y, SIDE - 5, 1), true).unwrap();
    }
    travel(&grid, 30_000, dice);
    grid.fill_blocked(Rect::new(17, 17, 56, 56), false).unwrap();
    let mut inside = |spare| Point::new(17 + dice.below(56 - spare), 17 + dice.below(56 - spare));
    for number in 0..24 {
        let Point { x, y } = inside(9);
        grid.fill_blocked(Rect::new(x, y, 1 + number % 9, 9 - number % 9), true).unwrap();
    }
    assert!((0..300).all(|_| is_as_without_landmarks(&grid, inside(0), inside(0))));
    grid.validate_indexes(&mut Checked::default());
}

/// A building of up to 12 x 12 on most plots of 24 x 24.
fn village(grid: Grid) -> Grid {
    let dice = &mut Dice(10);
    for plot in Rect::new(0, 0, SIDE / 24, SIDE / 24).points() {
        let (x, y) = (24 * plot.x + 2 + dice.below(8), 24 * plot.y + 2 + dice.below(8));
        let building = Rect::new(x, y, 4 + dice.below(9), 4 + dice.below(9));
        grid.fill_blocked(building, dice.below(5) > 0).unwrap();
    }
    grid
}

#[test]
fn a_village_is_crossed_without_an_engine_on_any_lattice_and_with_any_option() {
    let units: Vec<_> = (0..40).map(|n| Rect::new(n * 53 % SIDE, 9 + n * 31 % 200, 1, 1)).collect();
    let plain = Options::new();
    for grid in [Grid::new(SIDE, SIDE), Grid::new_hex(SIDE, SIDE, HexLayout::OddRows)] {
        let grid = village(grid.unwrap());
        for options in [plain, plain.avoid(&units), plain.style(Style::FewestTurns)] {
            let [visits, jumps, sweeps] = tally::of([Dive, Jump, Sweep], || {
                (0..20).for_each(|n| _ = grid.find((n, 0), (239, 120 + n), &options).unwrap());
            });
            assert!(
                visits > 0 && visits + jumps + sweeps < 20 * 100,
                "{visits}, {jumps}, {sweeps}"
            );
        }
    }
}

#[test]
fn a_goal_behind_a_building_does_not_have_the_plateau_searched() {
    let grid = village(Grid::new(SIDE, SIDE).unwrap());
    grid.fill_blocked(Rect::new(234, 114, 2, 9), true).unwrap();
    let mut cost = 0;
    let [visits, jumps] = tally::of([Dive, Jump], || {
        cost = grid.find((0, 0), (236, 120), &Options::new()).unwrap().1.cost();
    });
    assert!(cost > 116 * 1000 + 120 * 1414 && visits < 150 && jumps == 0, "{visits}, {jumps}");
}

#[test]
fn no_long_dive_is_wasted_on_a_fence_a_swamp_or_a_crowded_town() {
    let obstacles: [fn(&Grid); 3] = [
        |grid| grid.fill_sides(Rect::new(120, 10, 1, SIDE - 20), sides::WALL).unwrap(),
        |grid| grid.fill_terrain(Rect::new(100, 70, 40, 100), 9).unwrap(),
        |grid| {
            let dice = &mut Dice(13);
            (0..150).for_each(|_| grid.fill_blocked(dice.rect(14), true).unwrap());
        },
    ];
    for (number, build) in obstacles.into_iter().enumerate() {
        let grid = village(Grid::new(SIDE, SIDE).unwrap());
        build(&grid);
        let [visits, jumps] = tally::of([Dive, Jump], || {
            (0..20).for_each(|n| _ = grid.find((0, 60 + n), (239, 170 + n), &Options::new()));
        });
        assert!(jumps > 0 && visits < 20 * 50, "{number}: {visits} visits, {jumps} jumps");
    }
}

#[test]
fn an_open_plateau_is_dived_before_any_jump() {
    let grid = Grid::new(SIDE, SIDE).unwrap();
    // They lie on both routes of two runs, and not on the straight line.
    [Rect::new(58, 58, 5, 5), Rect::new(58, 0, 5, 5)]
        .into_iter()
        .for_each(|hut| grid.fill_blocked(hut, true).unwrap());
    let [visits, jumps] =
        tally::of([Dive, Jump], || _ = grid.find((0, 0), (239, 120), &Options::new()));
    assert!(visits > 0 && jumps == 0, "{visits} visits, {jumps} jumps");
}

#[test]
fn units_that_are_not_in_the_way_do_not_stop_the_jumps() {
    let (grid, units) = (town(false, &mut Dice(2)), [Rect::new(0, SIDE - 1, 1, 1)]);
    let [jumps, sweeps] = tally::of([Jump, Sweep], || {
        (0..20).for_each(|n| {
            _ = grid.find((5, 50 + n), (230, 100 + n), &Options::new().avoid(&units))
        });
    });
    assert!(jumps > 0 && sweeps == 0, "{jumps} jumps, {sweeps} sweeps");
}

#[test]
fn the_fewest_turns_are_found_a_slice_at_a_time() {
    for is_rough in [false, true] {
        let grid = if is_rough {
            town(true, &mut Dice(2))
        } else {
            village(Grid::new(SIDE, SIDE).unwrap())
        };
        let (mut search, mut path) = (Search::new(&grid), Path::new());
        search
            .begin((0, 0), &[Rect::new(239, 120, 1, 1)], &Options::new().style(Style::FewestTurns))
            .unwrap();
        let (mut progress, mut total) = (Progress::InProgress, 0);
        while progress == Progress::InProgress {
            let [casts] = tally::of([Cast], || progress = search.step(20, &mut path).unwrap());
            assert!(casts <= 20, "{casts} casts");
            total += casts;
        }
        assert!(total > 50, "{total} casts");
    }
}

#[test]
fn trips_too_dear_for_narrow_lanes_use_tables_too() {
    let (grid, dice) = (Grid::new(SIDE, SIDE).unwrap(), &mut Dice(11));
    let terrain: Vec<_> = (0..SIDE * SIDE).map(|_| 200 + dice.below(50) as u8).collect();
    grid.write_terrain(grid.bounds(), &terrain).unwrap();
    for y in (4..SIDE).step_by(8) {
        grid.fill_blocked(Rect::new(y / 8 % 2, y, SIDE - 1, 1), true).unwrap();
    }
    let trip = || grid.find((0, 0), (0, SIDE - 1), &Options::new()).unwrap().1;
    let swept = trip();
    grid.prepare(0).unwrap();
    let [lookups, sweeps] = tally::of([Lookup, Sweep], || assert_eq!(trip(), swept));
    assert!(swept.cost() > 1 << 30 && lookups > 20 * sweeps, "{lookups} lookups, {sweeps} sweeps");
    grid.validate_indexes(&mut Checked::default());
}

#[test]
fn preparing_visits_a_tile_a_few_times_however_many_links_lead_into_it() {
    let (grid, dice) = (town(true, &mut Dice(2)), &mut Dice(12));
    for id in 0..20_000 {
        let from = dice.point();
        let to = Point::new((from.x + 1 + dice.below(SIDE - 1)) % SIDE, dice.below(SIDE));
        grid.set_link(id, Some(Link::new(from, to, 1000 + dice.below(75) as u32))).unwrap();
    }
    let [visits] = tally::of([Upkeep], || grid.prepare(0).unwrap());
    let (potentials, tiles) = (32, 16 * 16);
    assert!(visits < 25 * potentials * tiles, "{visits} visits");
}
