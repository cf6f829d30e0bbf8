//! The hex arithmetic that needs no grid.

use crate::kit::*;
use crate::oracle::*;
use astar::{HexLayout, Point, Rect};

fn layouts() -> impl Iterator<Item = HexLayout> {
    ALL_LATTICES.into_iter().filter_map(|lattice| lattice.0)
}

#[test]
fn neighbours_and_distances_are_the_models_however_far_off() {
    let mut dice = Dice::seeded(0);
    for layout in layouts() {
        let lattice = Lattice(Some(layout));
        for corner in [-6, i32::MIN + 1, i32::MAX - 13] {
            let area = Rect::new(corner, corner, 12, 12);
            for (cell, side) in cells_of(area).flat_map(|cell| (0..6).map(move |side| (cell, side)))
            {
                assert_eq!(layout.neighbour(cell, side), lattice.neighbour(cell, side));
                let other = dice.point(area);
                assert_eq!(
                    layout.distance(cell, other).pow(2),
                    lattice.distance_squared(cell, other)
                );
            }
        }
        assert_eq!(layout.distance((i32::MIN, 0), (i32::MAX, 0)), u32::MAX.into());
    }
}

#[test]
fn a_spot_is_in_the_regular_hex_with_the_nearest_centre() {
    let mut dice = Dice::seeded(0);
    for layout in layouts() {
        let in_rows = matches!(layout, HexLayout::OddRows | HexLayout::EvenRows);
        // Rows lie the root of 3/4 apart.
        let (across, down) = if in_rows { (1.0, 0.75) } else { (0.75, 1.0) };
        for _ in 0..2000 {
            let spot = [(); 2].map(|()| dice.below(1 << 40) as f64 / (1_u64 << 37) as f64 - 4.0);
            let distance = |&cell: &Point| {
                let [x, y] = layout.centre(cell);
                across * (x - spot[0]).powi(2) + down * (y - spot[1]).powi(2)
            };
            let cells = cells_of(Rect::new(-6, -6, 12, 12));
            let nearest = cells.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            assert_eq!(Some(layout.cell_at(spot, HexLayout::REGULAR_REACH)), nearest);
        }
        assert_eq!(layout.cell_at([f64::NAN, f64::INFINITY], 1.0), Point::new(-1 << 30, 1 << 30));
    }
}

#[test]
fn reach_shapes_the_cells_from_bricks_to_diamonds() {
    let layout = HexLayout::OddRows;
    assert_eq!([(2, 0), (2, 1)].map(|cell| layout.centre(cell)), [[2.5, 0.5], [3.0, 1.5]]);
    for (reach, under_tip, by_side) in [(0.5, (2, 1), (2, 0)), (1.0, (2, 0), (2, 1))] {
        assert_eq!(layout.cell_at([2.51, 1.4], reach), under_tip.into());
        assert_eq!(layout.cell_at([2.99, 0.6], reach), by_side.into());
    }
}
