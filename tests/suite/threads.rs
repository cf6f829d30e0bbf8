//! One grid shared by searchers, field users, clones and an editor.
//! `make test-threads` runs this under ThreadSanitizer.

use crate::kit::*;
use crate::oracle::*;
use astar::{Field, Grid, Mover, Moves, Options, Path, Point, Progress, Rect, Search, Trip};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

const START: Point = Point::new(1, 1);
const GOAL: [Rect; 1] = [Rect::new(68, 1, 1, 1)];
const WALL: Rect = Rect::new(35, 0, 1, 48);

/// The grid's states in turn. Each has its gate in another row of the wall, and so its own cost.
struct Stage {
    grid: Grid,
    states: Vec<State>,
    edits_begun: AtomicUsize,
    edits_done: AtomicUsize,
}

struct State {
    wall: Vec<u8>,
    board: Board,
    from_start: Costs,
}

impl Stage {
    fn new(lattice: Lattice, moves: Moves, is_rough: bool) -> Self {
        let (mut map, mut dice) = (Map::new(70, 48), Dice::seeded(3));
        map.lattice = lattice;
        map.units[0] = Some(Unit::plain(moves));
        if lattice.is_hex() {
            map.write_sides(Rect::new(20, 0, 1, 30), &[astar::sides::NO_EXIT]);
            let (from, to) = (Point::new(40, 40), Point::new(60, 5));
            map.set_link(0, Some(Link { from, to, cost: 9000, movers: 0 }));
        }
        if is_rough {
            map.terrain.fill_with(|| dice.pick(&[2, 3]));
        }
        let state = |gate| {
            let wall: Vec<u8> = (0..48).map(|row| u8::from(row != gate)).collect();
            map.write(Layer::Blocked, WALL, &wall);
            let board = map.board(&Query::default());
            State { wall, from_start: board.costs_from(START, &Query::default()), board }
        };
        // Row 48 is no gate at all.
        let states: Vec<State> = (0..=48).step_by(4).map(state).collect();
        let grid = World::of(&map).grid;
        grid.write_blocked(WALL, &states[0].wall).unwrap();
        Self { grid, states, edits_begun: 0.into(), edits_done: 0.into() }
    }

    fn state(&self, edits: usize) -> &State {
        &self.states[edits % self.states.len()]
    }

    /// The states that the grid may have had while `work` ran.
    fn during<R>(&self, work: impl FnOnce() -> R) -> (R, Vec<&State>) {
        let first = self.edits_done.load(Acquire);
        let result = work();
        (result, (first..=self.edits_begun.load(Relaxed)).map(|edits| self.state(edits)).collect())
    }

    fn judge(&self, search: impl FnOnce() -> Option<Answer>) {
        let (Some(answer), states) = self.during(search) else { return };
        let cost = if answer.points.is_empty() { NONE } else { answer.cost };
        let is_source = |state: &&State| {
            state.from_start.at(Point::new(68, 1)) == cost && answer.walk(&state.board).is_some()
        };
        let state = states.into_iter().find(is_source).expect("an answer for no state of the grid");
        answer.judge_by(&state.board, &state.from_start, START, &GOAL, &Query::default());
    }

    fn edit(&self, number: usize) {
        self.edits_begun.store(number, Relaxed);
        self.grid.write_blocked(WALL, &self.state(number).wall).unwrap();
        self.edits_done.store(number, Release);
        match number % 100 {
            30 => self.grid.prepare(0).unwrap(),
            60 => self.grid.set_cache_limit(number * 1000),
            turn => {
                self.grid.set_mover(1, &Mover::default().costs(100, 100 + turn as u32)).unwrap()
            }
        }
    }

    fn search(&self) {
        self.judge(|| Some(find(&self.grid, START, &GOAL, &Query::default())));
    }

    fn search_in_slices(&self) {
        let (mut search, mut path) = (Search::new(&self.grid), Path::new());
        self.judge(|| {
            search.begin(START, &GOAL, &Options::new()).unwrap();
            loop {
                match search.step(200, &mut path).unwrap() {
                    Progress::InProgress => {}
                    Progress::Done(outcome) => return Some(Answer::of(outcome, &path)),
                    Progress::Stale => return None,
                }
            }
        });
    }

    fn search_in_batch(&self) {
        let trips = [Trip { start: START, goal: Point::new(68, 1) }; 4];
        let (mut paths, mut outcomes) = (vec![Path::new(); 4], [Ok(astar::Outcome::NoPath); 4]);
        self.judge(|| {
            self.grid.find_many(&trips, &Options::new(), 3, &mut paths, &mut outcomes).unwrap();
            assert!(paths.iter().all(|path| path.points() == paths[0].points()), "two states");
            Some(Answer::of(outcomes[0].unwrap(), &paths[0]))
        });
    }

    fn search_a_clone(&self) {
        let (copy, states) = self.during(|| self.grid.try_clone().unwrap());
        let mut wall = [9; 48];
        copy.read_blocked(WALL, &mut wall).unwrap();
        let state = states.iter().find(|state| state.wall == wall).expect("a torn clone");
        let (query, State { board, from_start, .. }) = (Query::default(), state);
        find(&copy, START, &GOAL, &query).judge_by(board, from_start, START, &GOAL, &query);
    }

    fn follow(&self, field: &mut Field) {
        let ((), states) = self.during(|| field.update().unwrap());
        let matches = |state: &&State| {
            let mut row = cells_of(Rect::new(34, 0, 3, 48)).chain([Point::new(68, 1)]);
            row.all(|at| field.sample(at).unwrap().cost == state.from_start.at(at))
        };
        assert!(states.iter().any(matches), "a field for no state of the grid");
    }
}

/// Runs each reader in a loop on its own thread, while this one edits. Fails where the readers
/// get through `patience` rounds with no edit done.
fn contend(readers: Vec<Reader>, edits: usize, patience: usize, edit: impl Fn(usize)) {
    let (rounds, is_over) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    thread::scope(|scope| {
        let start = |mut read: Reader<'_>| {
            while !is_over.load(Relaxed) {
                read();
                assert!(rounds.fetch_add(1, Relaxed) < patience, "the editor is starved");
            }
        };
        let threads: Vec<_> =
            readers.into_iter().map(|read| scope.spawn(move || start(read))).collect();
        let is_reading = || !threads.iter().any(|thread| thread.is_finished());
        for number in (1..=edits).take_while(|_| is_reading()) {
            // Every state gets some answers.
            while rounds.load(Relaxed) < threads.len() && is_reading() {
                thread::yield_now();
            }
            edit(number);
            rounds.store(0, Relaxed);
        }
        is_over.store(true, Relaxed);
    });
}

type Reader<'a> = Box<dyn FnMut() + Send + 'a>;

#[test]
fn every_answer_is_right_for_a_state_that_the_grid_really_had() {
    let [squares, hexes, ..] = ALL_LATTICES;
    let stages =
        [(squares, Moves::Eight, false), (squares, Moves::Four, true), (hexes, Moves::Eight, true)];
    for (lattice, moves, is_rough) in stages {
        let stage = Stage::new(lattice, moves, is_rough);
        let mut field = stage.grid.field_from(START, &Options::new()).unwrap();
        let readers: Vec<Reader> = vec![
            Box::new(|| stage.search()),
            Box::new(|| stage.search()),
            Box::new(|| stage.search_in_slices()),
            Box::new(|| stage.search_in_batch()),
            Box::new(|| stage.search_a_clone()),
            Box::new(|| stage.follow(&mut field)),
        ];
        contend(readers, 200, 100_000, |number| stage.edit(number));
    }
}

/// These searchers are inside the library nearly all the time, so the grid is never free by luck.
#[test]
fn busy_searchers_never_starve_the_editor() {
    let stage = Stage::new(Lattice(None), Moves::Eight, true);
    let search = || drop(find(&stage.grid, START, &GOAL, &Query::default()));
    let readers = (0..12).map(|_| Box::new(search) as Reader).collect();
    contend(readers, 50, 20_000, |number| stage.grid.set_terrain((0, 47), number as u8).unwrap());
}

#[test]
fn the_last_owner_of_a_grid_frees_it_on_any_thread() {
    // One step aside, and one diagonal back.
    const DETOUR: u64 = 67_000 + 1000 + 414;
    for _ in 0..50 {
        let grid = Grid::new(70, 48).unwrap();
        let mut field = grid.field_to(&GOAL, &Options::new()).unwrap();
        let mut search = Search::new(&grid);
        grid.set_blocked((2, 1), true).unwrap();
        thread::scope(|scope| {
            scope.spawn(move || drop(grid));
            scope.spawn(move || {
                field.update().unwrap();
                assert_eq!(field.sample(START).unwrap().cost, DETOUR);
            });
            search.begin(START, &GOAL, &Options::new()).unwrap();
            assert_eq!(finish(&mut search, 50).0.cost, DETOUR);
            drop(search);
        });
    }
}
