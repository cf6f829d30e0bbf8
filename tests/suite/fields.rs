//! Fields, new and repaired, against the model.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::{ErrorKind, Field, Grid, Moves, Options, Outcome, Path, Point, Rect, Shape};

/// A field's arguments. With a start it is a "from" field.
struct Plan {
    start: Option<Point>,
    goals: Vec<Rect>,
    query: Query,
}

impl Plan {
    fn random(world: &World, dice: &mut Dice) -> Self {
        let (start, goals, query) = world.trip(dice);
        let query = query.for_field();
        match dice.one_in(2) {
            true => Self {
                start: Some(start),
                goals,
                query: query.without_range().without_goal_costs(),
            },
            false => Self { start: None, goals, query },
        }
    }

    fn build(&self, grid: &Grid, shape: Shape) -> Field {
        let options = self.query.options().shape(shape);
        match self.start {
            Some(start) => grid.field_from(start, &options).unwrap(),
            None => grid.field_to(&self.goals, &options).unwrap(),
        }
    }

    /// Judges a field of the shape `Cells`.
    fn judge(&self, field: &Field, map: &Map, dice: &mut Dice) {
        let (board, query) = (map.board(&self.query), self.query.shaped(Shape::Cells));
        let costs = match self.start {
            Some(start) => board.costs_from(start, &query),
            None => board.costs_to(&self.goals, &query),
        };
        for at in cells_of(Rect::new(-1, -1, map.bounds.width + 2, map.bounds.height + 2)) {
            judge_field(&board, &costs, self.start, at, field.sample(at).unwrap());
        }
        let ends = board.walkable().filter(|&at| costs.at(at) != NONE && board.can_end_on(at));
        assert!(field.cells().unwrap().eq(ends));

        let at = dice.point(map.bounds);
        let answer = trace(field, at);
        answer.judge_traced(&board, &costs, (self.start, at), &self.goals, &query);
        let mut traced = answer.points;
        if self.start.is_some() {
            traced.reverse();
        }
        assert!(traced.windows(2).all(|step| field.sample(step[0]).unwrap().next == step[1]));
    }

    fn follow_edits(&self, world: &mut World, rounds: usize, dice: &mut Dice) {
        let mut field = self.build(&world.grid, Shape::Cells);
        self.judge(&field, &world.map, dice);
        for _ in 0..rounds {
            let before = samples(&field, world.bounds);
            world.stir(dice);
            match dice.below(15) {
                0 => world.replace_mover(self.query.slot, dice),
                1 => world.prepare(),
                _ => {}
            }
            assert!(samples(&field, world.bounds) == before, "a stale field changed");
            if !dice.one_in(4) {
                self.update(&mut field, world, dice);
            }
        }
    }

    fn update(&self, field: &mut Field, world: &World, dice: &mut Dice) {
        field.update().unwrap();
        assert!(!field.is_stale());
        self.judge(field, &world.map, dice);
        let new = self.build(&World::of(&world.map).grid, Shape::Cells);
        assert!(samples(field, world.bounds) == samples(&new, world.bounds), "unlike a new field");
    }
}

fn trace(field: &Field, at: Point) -> Answer {
    let mut path = Path::new();
    Answer::of(field.path(at, &mut path).unwrap(), &path)
}

#[test]
fn fields_hold_the_cheapest_costs_and_a_repair_equals_a_rebuild() {
    for_each_world(&[(Tiny, 1200), (Medium, 130), (Long, 12), (Large, 5)], |world, dice| {
        Plan::random(world, dice).follow_edits(world, 8, dice);
    });
}

#[test]
fn a_field_that_starts_in_a_small_room_grows_when_the_door_opens() {
    for_each_seed(12, |mut dice| {
        let (mut map, moves) = (Map::new(260, 230), dice.pick(&ALL_MOVES));
        map.units[0] = Some(Unit::plain(moves));
        let Point { x, y } = dice.point(Rect::new(0, 0, 250, 220));
        map.write(Layer::Blocked, Rect::new(x, y, 9, 9), &[1]);
        map.write(Layer::Blocked, Rect::new(x + 1, y + 1, 7, 7), &[0]);
        let (mut world, centre) = (World::of(&map), Point::new(x + 4, y + 4));
        let max_cost = dice.pick(&[None, Some(150_000), Some(200_000)]);
        let plan = Plan {
            start: dice.one_in(2).then_some(centre),
            goals: vec![centre.into()],
            query: Query { max_cost, ..Query::default() },
        };
        let mut field = plan.build(&world.grid, Shape::Cells);
        assert_eq!(field.cells().unwrap().count(), 49);
        for is_shut in [false, true] {
            world.apply(&Edit::block(Rect::new(x + 8, y + 4, 1, 1), is_shut));
            plan.update(&mut field, &world, &mut dice);
        }
    });
}

#[test]
fn a_limited_field_follows_a_new_road_in_each_direction() {
    let mut dice = Dice::seeded(0);
    let roads = [(0, 120, 121, 1), (120, 120, 120, 1), (120, 0, 1, 121), (120, 120, 1, 120)];
    for (x, y, width, height) in roads {
        let (mut map, centre) = (Map::new(240, 240), Point::new(120, 120));
        map.terrain.fill(40);
        let mut world = World::of(&map);
        let query = Query { max_cost: Some(110_000), ..Query::default() };
        let plan = Plan { start: Some(centre), goals: Vec::new(), query };
        let mut field = plan.build(&world.grid, Shape::Cells);
        world.apply(&Edit::terrain(Rect::new(x, y, width, height), 1));
        plan.update(&mut field, &world, &mut dice);
    }
}

#[test]
fn a_movement_range_follows_edits_around_its_start() {
    for_each_world(&[(Medium, 100), (Large, 6)], |world, dice| {
        let (start, query) = (dice.point(world.bounds), dice.query(&world.map));
        let step = world.map.units[query.slot as usize].unwrap().straight;
        let max_cost = Some(u64::from(step) * dice.below(12));
        let query = Query { max_cost, ..query.for_field().without_range() };
        let plan = Plan { start: Some(start), goals: Vec::new(), query };
        let mut field = plan.build(&world.grid, Shape::Cells);
        for reach in [0, 1, 1, 2, 5, 0, 12] {
            let near = dice.point(Rect::new(
                start.x - reach,
                start.y - reach,
                2 * reach + 1,
                2 * reach + 1,
            ));
            if holds(world.bounds, near) {
                world.apply(&Edit::block(near.into(), dice.one_in(2)));
                plan.update(&mut field, world, dice);
            }
        }
    });
}

#[test]
fn goals_come_into_sight_and_go_out_of_it() {
    for_each_world(&[(Tiny, 300), (Medium, 60)], |world, dice| {
        let (_, goals, query) = world.trip(dice);
        let max_range = dice.between(1, 9) as u32;
        let query = Query { in_sight: true, min_range: 0, max_range, ..query.for_field() };
        let plan = Plan { start: None, goals, query };
        let mut field = plan.build(&world.grid, Shape::Cells);
        for _ in 0..6 {
            let Rect { x, y, .. } = dice.pick(&plan.goals);
            let near = dice.point(Rect::new(x - 4, y - 4, 9, 9));
            if holds(world.bounds, near) {
                let change = match dice.below(3) {
                    0 => Change::Cells(Edit::block(near.into(), dice.one_in(2))),
                    1 => Change::Cells(Edit::terrain(near.into(), dice.terrain())),
                    _ => Change::Sides(near.into(), vec![astar::sides::WALL << dice.below(4)]),
                };
                world.change(&change);
                plan.update(&mut field, world, dice);
            }
        }
    });
}

#[test]
fn every_cell_may_be_a_goal_with_a_cost_of_its_own() {
    for_each_world(&[(Tiny, 60)], |world, dice| {
        let (query, threat) = (dice.query(&world.map).for_field(), dice.point(world.bounds));
        let fear =
            |at| 300_000_u64.saturating_sub(2000 * world.map.lattice.distance_squared(at, threat));
        let goal_costs = cells_of(world.bounds).map(fear).collect();
        let goals = cells_of(world.bounds).map(Rect::from).collect();
        Plan { start: None, goals, query: Query { goal_costs, ..query } }
            .follow_edits(world, 3, dice);
    });
}

#[test]
fn a_repair_that_is_refused_memory_leaves_the_field_as_it_was() {
    let mut refusals = 0;
    for_each_world(&[(Tiny, 100), (Medium, 100)], |world, dice| {
        let plan = Plan::random(world, dice);
        let mut field = plan.build(&world.grid, Shape::Cells);
        for _ in 0..3 {
            let before = samples(&field, world.bounds);
            world.stir(dice);
            // The view catches up here, so that it is the repair that is refused.
            plan.build(&world.grid, Shape::Cells);
            for allowance in (0..20).chain((5..).map(|bits| 1 << bits)) {
                let Err(error) = heap::rationed(allowance, || field.update()).0 else { break };
                assert!(error.kind() == ErrorKind::Memory && field.is_stale());
                assert!(samples(&field, world.bounds) == before, "after {allowance} requests");
                refusals += 1;
            }
            plan.update(&mut field, world, dice);
        }
    });
    assert!(refusals > 0);
}

/// So much is lost that the repair drops the rest unseen. It must still be able to turn back.
#[test]
fn an_edit_beside_the_origin_is_repaired_into_a_new_field() {
    for_each_world(&[(Large, 24)], |world, dice| {
        let plan = Plan::random(world, dice);
        let plan = Plan { query: plan.query.without_flags(), ..plan };
        let origin = plan.start.map_or(plan.goals[0], Rect::from);
        let mut field = plan.build(&world.grid, Shape::Cells);
        for _ in 0..3 {
            let before = samples(&field, world.bounds);
            let area = origin.inflated(dice.pick(&[0, 2, 12])).intersect(world.bounds);
            let half = Rect { width: (area.width + 1) / 2, ..area };
            world.apply(&Edit::terrain(dice.pick(&[area, half]), dice.pick(&[0, 1, 3, 7])));
            let new = plan.build(&world.grid, Shape::Cells);
            if heap::rationed(dice.below(60), || field.update()).0.is_err() {
                assert!(samples(&field, world.bounds) == before);
                field.update().unwrap();
            }
            assert!(samples(&field, world.bounds) == samples(&new, world.bounds));
        }
    });
}

/// A repair keeps the old costs of each tile that it touches, and a rebuild keeps the whole old
/// field. So the bytes that an update allocates count its work, which no load on the machine changes.
#[test]
fn a_repair_touches_little_more_than_what_changes() {
    for (lattice, is_from_start) in ALL_LATTICES.into_iter().zip([true, false].into_iter().cycle())
    {
        let mut map = Map::new(400, 400);
        let mut dice = Dice::seeded(1);
        let centre = Point::new(200, 200);
        map.lattice = lattice;
        map.terrain.fill_with(|| dice.pick(&[2, 3, 4]));
        let (start, goals) = (is_from_start.then_some(centre), vec![centre.into()]);
        let (plan, mut world) = (Plan { start, goals, query: Query::default() }, World::of(&map));
        let mut field = plan.build(&world.grid, Shape::Cells);
        let whole = heap::bytes_of(|| drop(plan.build(&world.grid, Shape::Cells)));

        let mut written_back = map.blocked.clone();
        for corner in [(5, 5), (394, 390)] {
            written_back[map.index(corner.into())] = 1;
        }
        let link =
            Link { from: Point::new(9, 390), to: Point::new(390, 9), cost: 900_000, movers: 0 };
        for change in [
            Change::Cells(Edit { layer: Layer::Blocked, area: map.bounds, values: written_back }),
            Change::Cells(Edit::block(Rect::new(360, 40, 3, 3), true)),
            Change::Cells(Edit::terrain(Rect::new(20, 300, 9, 1), 1)),
            Change::Sides(Rect::new(380, 200, 1, 9), vec![astar::sides::WALL]),
            Change::Link(7, Some(link)),
            Change::Link(7, None),
        ] {
            world.change(&change);
            world.grid.check_line(centre, centre, &Options::new()).unwrap();
            let bytes = heap::bytes_of(|| field.update().unwrap());
            assert!(bytes * 20 < whole, "{bytes} of {whole} bytes");
        }
        plan.update(&mut field, &world, &mut dice);
    }
}

#[test]
fn a_field_gives_each_shape_and_corners_for_smooth_and_taut_while_stale() {
    for_each_world(&[(Tiny, 300), (Medium, 100)], |world, dice| {
        let (plan, at) = (Plan::random(world, dice), dice.point(world.bounds));
        let fields = ALL_SHAPES.map(|it| plan.build(&world.grid, it));
        let shapes = fields.each_ref().map(|field| trace(field, at));
        judge_shapes(&world.map.board(&plan.query), &shapes);
        world.apply(&Edit::terrain(at.into(), 99));
        fields[2..].iter().for_each(|field| assert_eq!(trace(field, at), shapes[1]));
    });
}

#[test]
fn only_a_change_to_the_cells_or_its_mover_makes_a_field_stale() {
    let grid = Grid::new(6, 4).unwrap();
    let mut field = grid.field_to(&[Rect::new(5, 3, 1, 1)], &Options::new()).unwrap();
    grid.set_blocked((1, 1), false).unwrap();
    grid.set_mover(0, &Unit::plain(Moves::Eight).mover()).unwrap();
    grid.set_mover(1, &Unit::plain(Moves::Four).mover()).unwrap();
    grid.prepare(0).unwrap();
    assert!(!field.is_stale());

    grid.set_blocked((1, 1), true).unwrap();
    assert!(field.is_stale());
    field.update().unwrap();
    grid.set_mover(0, &Unit::plain(Moves::Four).mover()).unwrap();
    assert!(field.is_stale());

    drop(grid);
    field.update().unwrap();
    let answer = trace(&field, Point::new(0, 0));
    assert_eq!((answer.outcome, answer.cost), (Outcome::Found, 8000));
}
