//! One tile's steps as bits, and how far a diver gets by them.

use super::basis::{Lines, Move};
use super::{FORWARD, NONE};
use crate::model::direction::*;
use crate::model::lattice::Lattice;
use crate::search::frontier::Course;
use crate::tile::{LAST, Places, SIDE, Tile, TileSteps};

type Rows = [u16; SIDE];

const DOWNWARDS: Directions = bit(SOUTH) | bit(SOUTH_EAST) | bit(SOUTH_WEST);
const UPWARDS: Directions = bit(NORTH) | bit(NORTH_EAST) | bit(NORTH_WEST);

pub struct Steps {
    /// By direction: the places that have a legal step onto the lightest ground, at no extra cost.
    planes: [Places; 8],
    /// No step that is left out for its cost is dearer by less. `NONE` if there is none.
    pub least_surcharge: u32,
    tile: Tile,
    lattice: Lattice,
}

impl Steps {
    #[inline(always)]
    pub fn blank(tile: Tile, lattice: Lattice) -> Self {
        Self { planes: [Places::NONE; 8], least_surcharge: NONE, tile, lattice }
    }

    #[inline(always)]
    pub fn read(&mut self, course: &Course) {
        let view = course.ground.view;
        if view.is_uniform() && !course.ground.overlay.touches(self.tile.area()) {
            Places::by_direction(&TileSteps::exits_of(view, self.tile), &mut self.planes);
        } else {
            self.read_with_care(course);
        }
    }

    #[inline(never)]
    fn read_with_care(&mut self, course: &Course) {
        let (view, mut zones) = (course.ground.view, None);
        let steps = course.steps(self.tile, &mut zones);
        Places::by_direction(&steps.exits, &mut self.planes);
        let lightest = view.lightest();
        let mut dear =
            Places::nonzero(&steps.weights.map(|row| row.map(|it| it.saturating_sub(lightest))));
        if !dear.is_empty() {
            self.least_surcharge = view.rules.straight as u32;
        }
        if let Some(zones) = &zones {
            for (place, &extra) in zones.extra_costs.iter().flat_map(|row| &row.0).enumerate() {
                if extra > 0 {
                    dear.insert(place);
                    self.least_surcharge = self.least_surcharge.min(extra as u32);
                }
            }
        }
        if !dear.is_empty() {
            for (direction, steps) in self.planes.iter_mut().enumerate() {
                *steps = *steps & !dear.seen_towards(direction);
            }
        }
    }

    /// The places from which a move can be made.
    #[inline(always)]
    pub fn starts(&self, step: &Move) -> Places {
        let (own, even) = (self.planes[step.direction % 8], || {
            Places::even_lines(self.tile, self.lattice.is_in_columns())
        });
        match step.lines {
            Lines::All => own,
            Lines::Even => own & even(),
            Lines::Odd => own & !even(),
        }
    }

    /// Where a diver gets by one move from these places.
    #[inline(always)]
    pub fn after(&self, diver: usize, places: Places, step: &Move) -> Places {
        match diver {
            FORWARD => (places & self.starts(step)).stepped(step.direction),
            _ => places.seen_towards(step.direction) & self.starts(step),
        }
    }

    /// Where it gets by any number of these, which all make progress.
    #[inline(always)]
    pub fn spread(&self, diver: usize, places: Places, moves: &[Move]) -> Places {
        let (mut open, mut used) = ([Places::NONE; 8], 0);
        for step in moves {
            let (direction, starts) = match diver {
                FORWARD => (step.direction % 8, self.starts(step)),
                _ => (opposite(step.direction) % 8, self.starts(step).stepped(step.direction)),
            };
            open[direction] = open[direction] | starts;
            used |= bit(direction);
        }
        let mut rows = places.rows();
        if used & UPWARDS == 0 {
            pass::<false>(&mut rows, &open, used);
        } else if used & DOWNWARDS == 0 {
            pass::<true>(&mut rows, &open, used);
        } else {
            pass_both_ways(&mut rows, &open, used);
        }
        Places::of_rows(rows)
    }
}

#[inline(never)]
fn pass_both_ways(rows: &mut Rows, open: &[Places; 8], used: Directions) {
    loop {
        pass::<false>(rows, open, used);
        let before = *rows;
        pass::<true>(rows, open, used);
        if *rows == before {
            return;
        }
    }
}

/// Takes each row's steps along itself, and then those into the next.
#[inline(always)]
fn pass<const UP: bool>(rows: &mut Rows, open: &[Places; 8], used: Directions) {
    let onward = if UP { [NORTH, NORTH_EAST, NORTH_WEST] } else { [SOUTH, SOUTH_EAST, SOUTH_WEST] };
    let [straight, right, left] =
        [open[onward[0]].rows(), open[onward[1]].rows(), open[onward[2]].rows()];
    let along = open[if used & bit(WEST) != 0 { WEST } else { EAST }].rows();
    let mut carried = 0;
    // Written out for each way along a row, so that no loop has a branch.
    macro_rules! each_row {
        (|$row:ident, $clear:ident| $filled:expr) => {
            for line in 0..SIDE {
                let y = if UP { LAST - line } else { line };
                let ($row, $clear) = (rows[y] | carried, along[y]);
                let row: u16 = $filled;
                rows[y] = row;
                carried = row & straight[y] | (row & right[y]) << 1 | (row & left[y]) >> 1;
            }
        };
    }
    if used & bit(WEST) != 0 {
        each_row!(|row, clear| fill_westwards(row, clear));
    } else {
        // A sum's carry runs along the bits that are open. The last never is.
        each_row!(|row, clear| row | ((row & clear) + clear) ^ clear);
    }
}

#[inline(always)]
fn fill_westwards(mut row: u16, mut clear: u16) -> u16 {
    for steps in [1, 2, 4, 8] {
        row |= (row & clear) >> steps;
        clear &= clear << steps;
    }
    row
}
