//! How free crowds move in scenes that jam other libraries, at several paces.

use astar::{
    CELL, Crowd, CrowdKind, Grid, Link, Mover, Options, Point, Pose, Rect, Shape, State, Unit,
    sides,
};

const WEST: Rect = Rect::new(0, 0, 8, 30);
const EAST: Rect = Rect::new(42, 0, 8, 30);

/// Speeds and radii, in places.
const PACES: [(i32, i32); 4] =
    [(CELL / 8, 0), (CELL / 20, CELL / 2), (CELL / 2, 0), (3 * CELL / 2, CELL / 4)];

struct Scene {
    grid: Grid,
    crowd: Crowd,
    unit: Unit,
    speed: i32,
    /// The moves that can be seen, and those of them that go back on the one before.
    moves: usize,
    reversals: usize,
}

fn at_each_pace(walls: &[Rect], play: impl Fn(&mut Scene)) {
    for (speed, radius) in PACES {
        println!("speed {speed}, radius {radius}");
        play(&mut Scene::new(walls, speed, radius));
    }
}

fn door(width: i32, depth: i32) -> [Rect; 2] {
    [Rect::new(25, 0, depth, 14), Rect::new(25, 14 + width, depth, 16 - width)]
}

fn cells(place: Point) -> [f64; 2] {
    [place.x, place.y].map(|it| f64::from(it) / f64::from(CELL))
}

fn distance([x, y]: [f64; 2], [other_x, other_y]: [f64; 2]) -> f64 {
    (x - other_x).hypot(y - other_y)
}

impl Scene {
    fn new(walls: &[Rect], speed: i32, radius: i32) -> Self {
        let grid = Grid::new(50, 30).unwrap();
        grid.set_mover(1, &Mover::default().size(2)).unwrap();
        walls.iter().for_each(|&wall| grid.fill_blocked(wall, true).unwrap());
        let crowd = Crowd::new(&grid, CrowdKind::Free).unwrap();
        let unit = Unit::new(speed as u32).radius(radius as u32);
        Self { grid, crowd, unit, speed, moves: 0, reversals: 0 }
    }

    fn fill(&mut self, area: Rect, unit: Unit) -> Vec<u32> {
        area.points().map(|at| self.crowd.add(unit, at).unwrap()).collect()
    }

    fn send(&mut self, ids: &[u32], goal: Rect) {
        self.crowd.send(ids, &[goal], &Options::new()).unwrap();
    }

    fn pose(&self, id: u32) -> Pose {
        self.crowd.poses()[id as usize]
    }

    fn count(&self, state: State) -> usize {
        self.crowd.poses().iter().filter(|pose| pose.state == state).count()
    }

    /// Steps until nobody walks, for no longer than a walk of so many cells takes.
    fn play(&mut self, cells: i64, mut each: impl FnMut(&mut Self)) {
        // Contacts take some ticks to settle, however far a unit could walk in them.
        for _ in 0..cells * i64::from(CELL) / i64::from(self.speed.min(CELL / 2)) {
            let before = self.crowd.poses().to_vec();
            self.crowd.step(0).unwrap();
            for (before, now) in before.iter().zip(self.crowd.poses()) {
                let [old, new] = [before.velocity, now.velocity].map(self::cells);
                let is_seen =
                    |shift| distance(shift, [0.0; 2]) * f64::from(5 * CELL) > self.speed.into();
                self.moves += usize::from(is_seen(new));
                self.reversals += usize::from(
                    is_seen(old) && is_seen(new) && old[0] * new[0] + old[1] * new[1] < 0.0,
                );
            }
            each(self);
            if self.count(State::Walking) == 0 {
                assert!(self.speed > CELL / 2 || self.reversals * 50 <= self.moves, "they shiver");
                return;
            }
        }
        panic!("{} units are jammed", self.count(State::Walking));
    }

    /// Each unit leaves as it arrives.
    fn clear(&mut self, cells: i64) {
        self.play(cells, |scene| {
            for id in scene.crowd.changed().to_vec() {
                if scene.pose(id).state == State::Arrived {
                    scene.crowd.remove(id).unwrap();
                }
            }
        });
        assert_eq!(self.count(State::Blocked), 0);
    }

    fn assert_still(&mut self) {
        for _ in 0..40 {
            self.crowd.step(0).unwrap();
            assert!(self.crowd.poses().iter().all(|pose| pose.velocity == Point::default()));
        }
    }
}

#[test]
fn armies_pass_each_other_in_doors_and_passages() {
    for (width, depth) in [(3, 1), (2, 1), (1, 8), (4, 8)] {
        at_each_pace(&door(width, depth), |scene| {
            let west = scene.fill(Rect::new(16, 11, 3, 6), scene.unit);
            let east = scene.fill(Rect::new(36, 11, 3, 6), scene.unit.team(1));
            scene.send(&west, EAST);
            scene.send(&east, WEST);
            scene.clear(300);
        });
    }
}

#[test]
fn units_with_orders_of_their_own_pass_each_other_in_a_passage() {
    at_each_pace(&door(1, 8), |scene| {
        let west = scene.fill(Rect::new(20, 12, 2, 5), scene.unit);
        let east = scene.fill(Rect::new(36, 12, 2, 5), scene.unit);
        for (row, (west, east)) in (10..).zip(west.into_iter().zip(east.into_iter().rev())) {
            scene.send(&[west], Rect::new(44, row, 2, 1));
            scene.send(&[east], Rect::new(10, row, 2, 1));
        }
        scene.clear(500);
    });
}

#[test]
fn large_units_share_a_door_with_small_ones() {
    at_each_pace(&door(3, 1), |scene| {
        let tank = Unit::new(scene.speed as u32 * 2 / 3).mover(1);
        let mut all: Vec<_> =
            (0..8).map(|n| scene.crowd.add(tank, (18, 6 + 2 * n)).unwrap()).collect();
        all.extend(scene.fill(Rect::new(14, 10, 3, 10), scene.unit));
        scene.send(&all, EAST);
        scene.clear(200);
    });
}

#[test]
fn two_that_meet_head_on_both_step_aside() {
    let mut scene = Scene::new(&[], CELL / 8, 0);
    let pair = [(10, 15), (30, 15)].map(|at| scene.crowd.add(scene.unit, at).unwrap());
    scene.send(&pair[..1], Rect::new(30, 15, 1, 1));
    scene.send(&pair[1..], Rect::new(10, 15, 1, 1));
    let mut aside = [0.0_f64; 2];
    scene.play(23, |scene| {
        let offsets = pair.map(|id| cells(scene.pose(id).place)[1] - 15.5);
        aside = [aside[0].max(offsets[0]), aside[1].max(-offsets[1])];
    });
    assert!(aside.iter().all(|&cells| (0.3..1.0).contains(&cells)), "{aside:?}");
}

#[test]
fn a_lone_unit_follows_its_taut_path() {
    at_each_pace(&[Rect::new(12, 0, 2, 20), Rect::new(28, 9, 3, 21)], |scene| {
        let (start, goal) = (Point::new(2, 3), Point::new(45, 27));
        let (_, path) = scene.grid.find(start, goal, &Options::new().shape(Shape::Taut)).unwrap();
        let corners: Vec<_> =
            path.points().iter().map(|at| [at.x, at.y].map(|it| f64::from(it) + 0.5)).collect();
        let id = scene.crowd.add(scene.unit, start).unwrap();
        scene.send(&[id], goal.into());
        let length: f64 = corners.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
        scene.play(length as i64 + 2, |scene| {
            let place = cells(scene.pose(id).place);
            let excess = |leg: &[[f64; 2]]| {
                distance(leg[0], place) + distance(place, leg[1]) - distance(leg[0], leg[1])
            };
            assert!(corners.windows(2).any(|leg| excess(leg) < 1e-4), "{place:?} is off the path");
        });
        assert_eq!(cells(scene.pose(id).place), [45.5, 27.5]);
    });
}

#[test]
fn a_group_takes_one_side_of_a_lake_and_keeps_its_breadth() {
    let mut scene = Scene::new(&[Rect::new(22, 9, 6, 12)], CELL / 8, 0);
    let all = scene.fill(Rect::new(2, 11, 6, 8), scene.unit);
    scene.crowd.gather(&all, (44, 15)).unwrap();
    let mut abreast = Vec::new();
    scene.play(70, |scene| {
        let positions = all.iter().map(|&id| scene.pose(id).position);
        abreast.extend(positions.filter(|at| at.x == 24).map(|at| at.y));
    });
    abreast.sort_unstable();
    abreast.dedup();
    assert!(abreast.iter().all(|&y| y < 9) || abreast.iter().all(|&y| y > 20), "{abreast:?}");
    assert!(abreast.len() >= 4, "{abreast:?}");
}

#[test]
fn a_group_ends_close_packed_in_its_arrangement() {
    at_each_pace(&[], |scene| {
        let all = scene.fill(Rect::new(2, 10, 10, 10), scene.unit.radius(0));
        scene.crowd.gather(&all, (38, 15)).unwrap();
        scene.play(50, |_| {});
        scene.assert_still();
        assert_eq!(scene.count(State::Arrived), 100);
        let place = |id: u32| cells(scene.pose(id).place);
        let farthest = all.iter().map(|&id| distance(place(id), [38.5, 15.5])).fold(0.0, f64::max);
        assert!(farthest < 5.5, "one stands {farthest} cells off");
        assert!(
            (0..10)
                .all(|n| place(n)[1] < place(90 + n)[1] && place(10 * n)[0] < place(10 * n + 9)[0])
        );
    });
}

#[test]
fn clicking_on_every_tick_costs_no_progress_and_stirs_nobody() {
    let mut scene = Scene::new(&door(3, 1), CELL / 8, 0);
    let all = scene.fill(Rect::new(10, 10, 4, 5), scene.unit);
    for _ in 0..450 {
        scene.crowd.gather(&all, (40, 15)).unwrap();
        scene.crowd.step(0).unwrap();
    }
    assert_eq!(scene.count(State::Arrived), all.len());
    assert!(all.iter().all(|&id| scene.pose(id).velocity == Point::default()));
}

#[test]
fn a_group_that_is_clicked_onto_a_wall_ends_on_one_side_of_it() {
    at_each_pace(&[Rect::new(25, 5, 1, 20)], |scene| {
        let all = scene.fill(Rect::new(22, 0, 7, 4), scene.unit);
        scene.crowd.gather(&all, (25, 15)).unwrap();
        scene.play(60, |_| {});
        let west = all.iter().filter(|&&id| scene.pose(id).position.x < 25).count();
        assert!(west == 0 || west == all.len(), "{west} are in the west");
    });
}

#[test]
fn an_idle_teammate_steps_aside_even_from_straight_ahead() {
    at_each_pace(&door(1, 1), |scene| {
        let [idler, walker] =
            [(25, 14), (20, 14)].map(|at| scene.crowd.add(scene.unit, at).unwrap());
        scene.send(&[walker], Rect::new(49, 14, 1, 1));
        scene.play(40, |_| {});
        assert_eq!([walker, idler].map(|id| scene.pose(id).state), [State::Arrived, State::Idle]);
        assert!(scene.pose(idler).position.x < 32);
    });
}

#[test]
fn a_file_of_idle_teammates_is_pushed_out_of_a_passage() {
    at_each_pace(&door(1, 10), |scene| {
        scene.fill(Rect::new(27, 14, 8, 1), scene.unit);
        let walker = scene.crowd.add(scene.unit, (20, 14)).unwrap();
        scene.send(&[walker], EAST);
        scene.clear(100);
    });
}

#[test]
fn a_throng_that_wedges_itself_before_a_narrow_door_gets_through() {
    let walls = [Rect::new(20, 0, 6, 13), Rect::new(20, 15, 6, 15), Rect::new(25, 13, 1, 1)];
    at_each_pace(&walls, |scene| {
        let all = scene.fill(Rect::new(10, 10, 5, 8), scene.unit);
        scene.send(&all, Rect::new(26, 26, 10, 4));
        scene.clear(600);
    });
}

#[test]
fn a_blocked_unit_clears_a_door_for_a_teammate() {
    let mut scene = Scene::new(&door(1, 3), CELL / 8, 0);
    let [blocked, walker] = [(26, 14), (20, 14)].map(|at| scene.crowd.add(scene.unit, at).unwrap());
    scene.send(&[blocked], Rect::new(25, 0, 1, 1));
    scene.send(&[walker], Rect::new(40, 14, 1, 1));
    scene.play(30, |_| {});
    assert_eq!([walker, blocked].map(|id| scene.pose(id).state), [State::Arrived, State::Blocked]);
}

#[test]
fn units_queue_at_a_near_bridge() {
    let mut scene = Scene::new(&[Rect::new(25, 1, 4, 23), Rect::new(25, 25, 4, 5)], CELL / 4, 0);
    let all = scene.fill(Rect::new(15, 20, 6, 8), scene.unit);
    scene.send(&all, Rect::new(40, 18, 10, 12));
    scene.play(200, |scene| assert!(all.iter().all(|&id| scene.pose(id).position.y > 10)));
    assert_eq!(scene.count(State::Arrived), all.len());
}

#[test]
fn walkers_go_round_a_line_that_holds_and_on_when_it_opens() {
    at_each_pace(&[], |scene| {
        let line = scene.fill(Rect::new(25, 0, 1, 30), scene.unit.radius(CELL as u32 / 2).team(1));
        let all = scene.fill(Rect::new(15, 3, 3, 4), scene.unit);
        scene.send(&all, EAST);
        scene.play(60, |_| {});
        scene.assert_still();
        assert_eq!(scene.count(State::Blocked), all.len());
        line[26..].iter().for_each(|&id| scene.crowd.remove(id).unwrap());
        (0..3).for_each(|_| scene.crowd.step(0).unwrap());
        scene.clear(120);
        assert!(
            line[..26].iter().all(|&id| cells(scene.pose(id).place) == [25.5, f64::from(id) + 0.5])
        );
    });
}

#[test]
fn a_throng_that_can_get_no_closer_comes_to_rest() {
    at_each_pace(&[Rect::new(25, 0, 1, 30)], |scene| {
        let all = scene.fill(Rect::new(10, 10, 5, 8), scene.unit);
        scene.crowd.send(&all, &[Rect::new(40, 15, 1, 1)], &Options::new().closest(true)).unwrap();
        scene.play(60, |_| {});
        scene.assert_still();
        assert_eq!(scene.count(State::Blocked), all.len());
    });
}

#[test]
fn each_of_many_that_are_sent_to_one_cell_gets_there() {
    at_each_pace(&[], |scene| {
        let all = scene.fill(Rect::new(10, 12, 5, 6), scene.unit);
        scene.send(&all, Rect::new(30, 15, 1, 1));
        scene.play(250, |_| {});
        assert_eq!(scene.count(State::Arrived), all.len());
    });
}

#[test]
fn stairs_serve_both_ways_at_once() {
    at_each_pace(&[Rect::new(25, 0, 1, 30)], |scene| {
        scene.grid.set_link(0, Some(Link::new((20, 15), (30, 15), 1000))).unwrap();
        scene.grid.set_link(1, Some(Link::new((30, 15), (20, 15), 1000))).unwrap();
        let west = scene.fill(Rect::new(12, 12, 2, 6), scene.unit);
        let east = scene.fill(Rect::new(37, 12, 2, 6), scene.unit);
        scene.send(&west, EAST);
        scene.send(&east, WEST);
        scene.clear(200);
    });
}

#[test]
fn a_group_finds_the_gap_in_a_thin_wall_and_drops_off_a_ledge() {
    at_each_pace(&[], |scene| {
        scene.grid.fill_sides(Rect::new(20, 0, 1, 26), sides::WALL).unwrap();
        scene.grid.fill_sides(Rect::new(32, 0, 1, 30), sides::NO_ENTRY).unwrap();
        let all = scene.fill(Rect::new(12, 5, 5, 6), scene.unit);
        scene.send(&all, EAST);
        scene.clear(120);
    });
}

#[test]
fn a_unit_that_is_built_on_comes_out_on_the_side_of_its_goal_or_the_larger() {
    for kind in [CrowdKind::Free, CrowdKind::Cells] {
        for (goal, is_below) in [(None, true), (Some(Rect::new(0, 0, 1, 1)), false)] {
            let grid = Grid::new(12, 12).unwrap();
            grid.fill_blocked(Rect::new(0, 4, 12, 1), true).unwrap();
            let mut crowd = Crowd::new(&grid, kind).unwrap();
            let id = crowd.add(Unit::new(CELL as u32 / 8), (5, 5)).unwrap();
            goal.iter().for_each(|&goal| crowd.send(&[id], &[goal], &Options::new()).unwrap());
            grid.fill_blocked(Rect::new(3, 5, 5, 5), true).unwrap();
            crowd.step(0).unwrap();
            let position = crowd.poses()[0].position;
            assert!(!grid.is_blocked(position).unwrap());
            assert_eq!(position.y > 4, is_below);
        }
    }
}
