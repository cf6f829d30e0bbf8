//! Fields, which answer for the grid as it was at their last update.

use super::api::*;
use super::questions::listed;
use super::structs::Takes;
use super::{Call, Owned, Player, SharedModel, hold, read_answer, recent};
use crate::oracle::{Board, Costs, NONE, Query, cells_of, judge_field};
use astar::{Point, Rect, Sample, Shape};
use std::ptr::null;

pub struct Held {
    handle: Owned<Opaque<'f'>>,
    model: SharedModel,
    /// Set in a "from" field.
    start: Option<Point>,
    goals: Vec<Rect>,
    query: Query,
    seen: Seen,
}

struct Seen {
    stamp: u64,
    board: Board,
    costs: Costs,
}

impl Seen {
    fn of(model: &SharedModel, start: Option<Point>, goals: &[Rect], query: &Query) -> Self {
        let (stamp, board) = (model.borrow().stamp(query.slot), model.borrow().map.board(query));
        let costs = match start {
            Some(start) => board.costs_from(start, query),
            None => board.costs_to(goals, query),
        };
        Self { stamp, board, costs }
    }
}

const UNWRITTEN: Sample = Sample { next: Point::new(-9, -9), cost: 9 };

impl Held {
    fn status_for(&self, answer: Status) -> Status {
        if self.model.borrow().stamp(self.query.slot) == self.seen.stamp { answer } else { STALE }
    }

    fn judge(&self, status: Status, points: &[Point], samples: &[Sample]) {
        assert_eq!(status, self.status_for(OK));
        for (&at, &sample) in points.iter().zip(samples) {
            judge_field(&self.seen.board, &self.seen.costs, self.start, at, sample);
        }
    }

    pub fn audit(&self) {
        let points: Vec<Point> = cells_of(self.seen.board.bounds).collect();
        let (field, mut samples) = (self.handle.0, vec![UNWRITTEN; points.len()]);
        let status = unsafe {
            astar_field_sample(field, points.as_ptr(), points.len(), samples.as_mut_ptr())
        };
        self.judge(status, &points, &samples);
    }
}

pub fn create(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (bounds, mut field) = (model.borrow().map.bounds, Field::default());
    let (grid, start) = (call.required(grid), call.dice.one_in(2).then(|| call.point(bounds)));
    let (goals, rects, count) =
        if start.is_some() { (Vec::new(), null(), 0) } else { call.goals(bounds) };
    let takes = Takes {
        flags: LIMIT_COST | IN_SIGHT | IN_REACH,
        range: start.is_none(),
        ..Takes::search(goals.len())
    };
    let (query, options) = call.options(&model.borrow().map, takes);
    let place = call.place(&mut field);
    let status = match start {
        Some(Point { x, y }) => unsafe { astar_field_from(grid, x, y, options, place) },
        None => unsafe { astar_field_to(grid, rects, count, options, place) },
    };
    assert_eq!(field.is_null(), status != OK);
    call.succeeded(status)?;
    let (handle, seen) = (Owned(field, astar_field_free), Seen::of(&model, start, &goals, &query));
    hold(&mut player.fields, Held { handle, model, start, goals, query, seen })
}

fn choose<'a>(player: &'a mut Player, call: &mut Call) -> Option<(Field, &'a mut Held)> {
    let index = recent(player.fields.len(), call.dice)?;
    Some((call.required(player.fields[index].handle.0), &mut player.fields[index]))
}

pub fn update(player: &mut Player, call: &mut Call) -> Option<()> {
    let (field, held) = choose(player, call)?;
    // A sync can take its mover away.
    call.deserves(ARGUMENT, held.model.borrow().map.units[held.query.slot as usize].is_none());
    call.succeeded(unsafe { astar_field_update(field) })?;
    held.seen = Seen::of(&held.model, held.start, &held.goals, &held.query);
    held.audit();
    Some(())
}

pub fn sample(player: &mut Player, call: &mut Call) -> Option<()> {
    let (field, held) = choose(player, call)?;
    let count = call.dice.below(6) as usize;
    let mut points: Vec<_> = (0..count).map(|_| call.any_point(held.seen.board.bounds)).collect();
    let mut samples = vec![UNWRITTEN; count];
    let (inputs, outputs) = (call.items(&mut points), call.items(&mut samples));
    let status = unsafe { astar_field_sample(field, inputs, call.count(count), outputs) };
    held.judge(call.answered(status)?, &points, &samples);
    Some(())
}

pub fn trace(player: &mut Player, call: &mut Call) -> Option<()> {
    let path = player.path(call.dice)?;
    let (field, held) = choose(player, call)?;
    let path = call.required(path);
    let (Seen { board, costs, .. }, mut query) = (&held.seen, held.query.clone());
    let at = call.point(board.bounds);
    let status = call.wrote(unsafe { astar_field_path(field, at.x, at.y, path) }, path)?;

    let expected = if costs.at(at) == NONE { NO_PATH } else { OK };
    assert_eq!(status, held.status_for(expected));
    if status == STALE && matches!(query.shape, Shape::Smooth | Shape::Taut) {
        query.shape = Shape::Corners;
    }
    read_answer(expected, path).judge_traced(board, costs, (held.start, at), &held.goals, &query);
    Some(())
}

pub fn list_cells(player: &mut Player, call: &mut Call) -> Option<()> {
    let (field, held) = choose(player, call)?;
    let Seen { board, costs, .. } = &held.seen;
    let list = |cells, capacity, count| unsafe { astar_field_cells(field, cells, capacity, count) };
    let ends =
        || board.walkable().filter(|&at| board.can_end_on(at) && costs.at(at) != NONE).collect();
    listed(call, UNWRITTEN.next, list, ends).map(|status| assert_eq!(status, held.status_for(OK)))
}
