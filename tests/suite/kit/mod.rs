//! What the tests are built from.

mod dice;
mod edit;
mod features;
pub mod forgery;
pub mod heap;
mod landscape;
mod world;

pub use dice::Dice;
pub use edit::{Change, Edit};
pub use features::ALL_LATTICES;
pub use world::{Size, World, for_each_seed, for_each_world};

use crate::oracle::{Answer, Query};
use astar::{Field, Grid, Moves, Path, Point, Progress, Rect, Sample, Search};

pub const ALL_MOVES: [Moves; 4] =
    [Moves::Eight, Moves::Four, Moves::EightOneCorner, Moves::EightAny];

pub fn find(grid: &Grid, start: Point, goals: &[Rect], query: &Query) -> Answer {
    let mut path = Path::new();
    Answer::of(grid.find_into(start, goals, &query.options(), &mut path).unwrap(), &path)
}

/// Steps a search to its end, and counts the steps.
pub fn finish(search: &mut Search, budget: u32) -> (Answer, usize) {
    let mut path = Path::new();
    for steps in 1.. {
        match search.step(budget, &mut path).unwrap() {
            Progress::InProgress => {}
            Progress::Done(outcome) => return (Answer::of(outcome, &path), steps),
            Progress::Stale => break,
        }
    }
    panic!("the search went stale");
}

/// A sliced search's answer and its number of steps, which shows any change in the work done.
pub fn find_sliced(grid: &Grid, start: Point, goals: &[Rect], query: &Query) -> (Answer, usize) {
    let mut search = Search::new(grid);
    search.begin(start, goals, &query.options()).unwrap();
    finish(&mut search, 1)
}

pub fn samples(field: &Field, area: Rect) -> Vec<Sample> {
    crate::oracle::cells_of(area).map(|position| field.sample(position).unwrap()).collect()
}
