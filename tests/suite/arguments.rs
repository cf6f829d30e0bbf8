//! What each call takes and refuses, and the hashes that saves rely on.

use astar::ErrorKind::{self, Argument, Bounds};
use astar::{Grid, HexLayout, Link, Metric, Mover, Moves, Options, Outcome, Path, Point, Rect};
use astar::{Progress, Search, Style, Trip, Zone, sides};
use std::collections::HashSet;

const GOAL: [Rect; 1] = [Rect::new(6, 2, 1, 1)];

#[track_caller]
fn refused<T>(result: astar::Result<T>, kind: ErrorKind, words: &str) {
    let error = result.err().expect("an error");
    assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
}

#[test]
fn bad_sides_links_and_movers_are_named_and_change_nothing() {
    let square = Grid::new(7, 3).unwrap();
    let hex = Grid::new_hex(7, 3, HexLayout::OddRows).unwrap();
    let hashes = [square.hash(), hex.hash()];
    refused(square.set_sides((1, 1), sides::NO_EXIT << 4), Argument, "sides is 16");
    refused(hex.fill_sides(hex.bounds(), sides::NO_ENTRY << 6), Argument, "0 to 5");
    let mut values = [sides::WALL; 21];
    values[20] = 0x8000;
    refused(square.write_sides(square.bounds(), &values), Argument, "cells[20] is 32768");
    refused(square.write_sides(square.bounds(), &values[1..]), Argument, "count is 20");
    refused(square.set_sides((7, 0), 0), Bounds, "cell");

    let link = |id, to, cost| square.set_link(id, Some(Link::new((1, 1), to, cost)));
    refused(link(65_536, (2, 2), 1), Argument, "id is 65536");
    refused(square.set_link(65_536, None), Argument, "id is 65536");
    refused(link(0, (1, 1), 1), Argument, "link.to");
    refused(link(0, (2, 2), 0), Argument, "link.cost is 0");
    refused(link(0, (2, 3), 1), Bounds, "link.to is (2, 3)");

    refused(hex.set_mover(0, &Mover::default().size(2)), Argument, "mover.size");
    refused(hex.set_mover(0, &Mover::new(Moves::Four)), Argument, "mover.moves");
    hex.set_mover(0, &Mover::default().costs(1000, 7)).unwrap();
    assert_eq!([square.hash(), hex.hash()], hashes);
}

#[test]
fn options_that_no_search_takes_are_refused_by_every_call() {
    let grid = Grid::new_hex(7, 3, HexLayout::EvenColumns).unwrap();
    let (_, path) = grid.find((0, 0), (0, 0), &Options::new()).unwrap();
    let zone = Zone::new(grid.bounds());
    let zones = [zone.extra_cost((1 << 24) + 1), Zone { flags: 4, ..zone }, Zone::default()];
    let wide = [zone, Zone::new(Rect::new(0, 0, 8, 3))];
    for (options, kind, words) in [
        (Options::new().zones(&zones[..1]), Argument, "extra_cost of options.zones[0]"),
        (Options::new().zones(&zones[1..2]), Argument, "flags in options.zones[0]"),
        (Options::new().zones(&zones[2..]), Argument, "at least 1 x 1"),
        (Options::new().zones(&wide), Bounds, "options.zones[1]"),
        (Options::new().goal_costs(&[(1 << 50) + 1]), Argument, "options.goal_costs[0]"),
        (Options::new().range(0, 1, Metric::Manhattan), Argument, "options.metric"),
        (Options::new().in_reach(true), Argument, "at least 1 with IN_REACH"),
    ] {
        let (at, o) = (Point::new(0, 0), &options);
        refused(grid.find(at, at, o), kind, words);
        refused(Search::new(&grid).begin(at, &GOAL, o), kind, words);
        refused(grid.find_many(&[], o, 1, &mut [], &mut []), kind, words);
        refused(grid.field_to(&GOAL, o), kind, words);
        refused(grid.field_from(at, o), kind, words);
        refused(grid.check_route(at, at, o), kind, words);
        refused(grid.check_line(at, at, o), kind, words);
        refused(grid.check_sight(at, at, o), kind, words);
        refused(grid.visible_cells(at, o, &mut Vec::new()), kind, words);
        refused(grid.find_costs(at, &GOAL, o, &mut [0]), kind, words);
        refused(grid.check_path(&path, 0, o), kind, words);
        refused(grid.measure_path(&path, 0, o), kind, words);
        refused(grid.nearest_walkable(at, o), kind, words);
        assert!(grid.check_placement(GOAL[0], &[], &GOAL, o).is_err());
    }
    refused(grid.find((0, 0), (0, 0), &Options::new().in_sight(true)), Argument, "max_range");
}

#[test]
fn each_call_takes_the_options_that_it_can_honour_or_ignore() {
    let (grid, at) = (Grid::new(7, 3).unwrap(), Point::new(0, 0));
    let (_, path) = grid.find(at, at, &Options::new()).unwrap();
    let (zones, ranged) = ([Zone::new(at)], Options::new().range(0, 2, Metric::Chebyshev));
    // A search, a batch, a field to goals, one from a start, a route, placement.
    for (options, takers) in [
        (Options::new().closest(true), "SB...."),
        (Options::new().max_cost(5), "SBTF.."),
        (ranged, "SBT.RP"),
        (ranged.in_sight(true), "SBT.R."),
        (ranged.in_reach(true), "SBT.R."),
        (Options::new().style(Style::Direct), "SB..R."),
        (Options::new().style(Style::FewestTurns), "SB..R."),
        (Options::new().zones(&zones), "SBTFR."),
        (Options::new().goal_costs(&[7]), "SBT.R."),
        (Options::new().goal_costs(&[7, 8]), "....R."),
    ] {
        let (o, trips) = (&options, [Trip::default()]);
        let taken = [
            grid.find_into(at, &GOAL, o, &mut Path::new()).is_ok(),
            grid.find_many(&trips, o, 1, &mut [Path::new()], &mut [Ok(Outcome::NoPath)]).is_ok(),
            grid.field_to(&GOAL, o).is_ok(),
            grid.field_from(at, o).is_ok(),
            grid.check_route(at, at, o).is_ok(),
            grid.check_placement(GOAL[0], &[], &GOAL, o).is_ok(),
            grid.placement_mask((1, 1), &[], &GOAL, o, &mut [0; 21]).is_ok(),
        ];
        assert_eq!(taken, [0, 1, 2, 3, 4, 5, 5].map(|n| takers.as_bytes()[n] != b'.'), "{o:?}");
        assert!(grid.check_line(at, at, o).unwrap() && grid.check_sight(at, at, o).unwrap());
        assert_eq!(grid.check_path(&path, 0, o).unwrap(), None);
        assert_eq!(grid.measure_path(&path, 0, o).unwrap(), Some(0));
        assert_eq!(grid.nearest_walkable(at, o).unwrap(), Some(at));
    }
}

#[test]
fn options_take_their_slices_in_any_order() {
    let grid = Grid::new(7, 3).unwrap();
    let (avoid, costs) = ([Rect::new(3, 0, 1, 2)], [5]);
    let zones = [Zone::new(Rect::new(3, 2, 1, 1)).extra_cost(70)];
    for options in [
        Options::new().avoid(&avoid).zones(&zones).goal_costs(&costs),
        Options::new().zones(&zones).avoid(&avoid).goal_costs(&costs),
        Options::new().goal_costs(&costs).zones(&zones).avoid(&avoid),
    ] {
        assert_eq!(grid.find((0, 0), (6, 0), &options).unwrap().1.cost(), 4 * 1414 + 2000 + 75);
    }
}

#[test]
fn stored_hashes_keep_their_values() {
    let grid = Grid::new(13, 5).unwrap();
    let mut hashes = vec![grid.hash()];
    grid.fill_blocked(Rect::new(2, 1, 3, 4), true).unwrap();
    grid.set_terrain((12, 4), 200).unwrap();
    hashes.push(grid.hash());
    grid.set_mover(0, &Mover::new(Moves::Four).costs(10, 0)).unwrap();
    grid.set_mover(31, &Mover::new(Moves::EightAny).size(3).weights([2; 256])).unwrap();
    hashes.push(grid.hash());
    assert_eq!(hashes, [0xf8c3_f370_df10_c320, 0x3736_1a3b_c319_a899, 0xe64a_1673_8346_f7d0]);

    // What is added and taken away again leaves no trace.
    for (sides, link) in [(sides::WALL, Some(Link::new((0, 0), (1, 1), 5))), (0, None)] {
        grid.set_sides((3, 3), sides).unwrap();
        grid.set_link(9, link).unwrap();
    }
    assert_eq!(grid.hash(), hashes[2]);
}

#[test]
fn the_hash_tells_apart_layouts_sides_links_and_what_is_opaque() {
    use HexLayout::*;
    let mut hashes = HashSet::new();
    for layout in [OddRows, EvenRows, OddColumns, EvenColumns] {
        assert!(hashes.insert(Grid::new_hex(5, 3, layout).unwrap().hash()));
    }
    let mut differs = |change: &dyn Fn(&Grid) -> astar::Result| {
        let grid = Grid::new(5, 3).unwrap();
        change(&grid).unwrap();
        assert!(hashes.insert(grid.hash()) && grid.try_clone().unwrap().hash() == grid.hash());
    };
    differs(&|_| Ok(()));
    for cell in Rect::new(0, 0, 5, 3).points() {
        differs(&|grid| grid.set_sides(cell, sides::NO_EXIT));
        differs(&|grid| grid.set_sides(cell, sides::NO_ENTRY << 3));
    }
    let link = Link::new((0, 1), (2, 0), 5);
    for (id, link) in [
        (0, link),
        (65_535, link),
        (0, link.movers(2)),
        (0, Link::new((1, 0), (2, 0), 5)),
        (0, Link::new((0, 1), (0, 2), 5)),
        (0, Link::new((0, 1), (2, 0), 6)),
    ] {
        differs(&|grid| grid.set_link(id, Some(link)));
    }
    for terrain in [0, 255] {
        let mover = Mover::default().opaque(std::array::from_fn(|other| other == terrain));
        differs(&|grid| grid.set_mover(0, &mover));
    }
}

#[test]
fn an_edit_of_sides_or_links_makes_things_stale_unless_it_changes_nothing() {
    let (grid, link) = (Grid::new(7, 3).unwrap(), Link::new((0, 0), (3, 1), 9));
    let mut search = Search::new(&grid);
    let mut changes = |edit: &dyn Fn() -> astar::Result| {
        let field = grid.field_to(&GOAL, &Options::new()).unwrap();
        search.begin((0, 0), &GOAL, &Options::new()).unwrap();
        edit().unwrap();
        let is_stale = search.step(1, &mut Path::new()).unwrap() == Progress::Stale;
        assert_eq!(field.is_stale(), is_stale);
        is_stale
    };
    assert!(!changes(&|| grid.write_sides(grid.bounds(), &[0; 21])));
    assert!(!changes(&|| grid.set_link(300, None)));
    for is_new in [true, false] {
        assert_eq!(changes(&|| grid.set_sides((1, 1), sides::WALL)), is_new);
        assert_eq!(changes(&|| grid.set_link(300, Some(link))), is_new);
    }
    assert_eq!(grid.sides((1, 1)).unwrap(), sides::WALL);
    assert!(!changes(&|| grid.set_link(300, Some(link.movers(u32::MAX)))));
    assert!(changes(&|| grid.set_link(300, None)));
    assert!(!changes(&|| grid.set_link(300, None).map(|()| grid.set_cache_limit(0))));
}
