//! Who steps onto which cell: priority inheritance with backtracking (PIBT; Okumura and others, 2022).
//!
//! Units take turns by priority. One that finds another in its way pushes it: the other chooses
//! first, and may push a third. A move is made only onto cells that nobody holds, or by a whole
//! ring of units at once, so no two ever come to share one. Each unit chooses once in a tick.
//!
//! A unit in the middle of a step cannot be pushed. Whoever waits for it claims the cells that it
//! wants for the rest of the tick, so that no lesser unit slips in.

use super::choices::{Choices, Pusher};
use super::course::beside;
use super::floor::{Holder, footprint, for_new_cells};
use super::street::{Move, Street, is_ready, pace};
use crate::model::direction::{FIRST_DIAGONAL, bit, each};
use crate::model::geometry::Point;
use crate::support::memory::Fallible;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Choosing,
    Moved,
    /// The cells that it wants are about to be left.
    Waits,
    /// All that it could choose was taken, some of it only for now.
    Stays,
    /// The same, for good.
    Stuck,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    turn: u64,
    outcome: Outcome,
}

/// What lies in the way of a move. Of several things, the last in this order counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    None,
    /// Worth waiting for.
    Leaving,
    /// It may be gone in a later tick.
    Busy,
    Pushable(u32),
    /// The unit whose turn it is.
    First,
    Firm,
}

/// A unit that is choosing.
#[derive(Clone, Copy)]
struct Frame {
    id: u32,
    /// The move that its course or its link asks for.
    own: Option<Move>,
    /// The move whose cells it has claimed.
    tried: Option<Move>,
    has_tried_own: bool,
    has_met_busy: bool,
    /// Ranked only once its own move has failed.
    others: Option<Choices>,
}

#[derive(Default)]
pub struct Turns {
    /// By slot.
    marks: Vec<Mark>,
    /// Counts turns. Marks from before `first_turn` are of earlier ticks.
    turn: u64,
    first_turn: u64,
    stack: Vec<Frame>,
    claims: Vec<(u32, Point, Point)>,
    /// Those who were pushed in this turn, and could not move.
    pub cornered: Vec<u32>,
    /// Whether something that will pass kept one of them from it.
    pub may_clear: bool,
}

impl Turns {
    pub fn reserve(&mut self, slots: usize) -> Fallible {
        self.cornered.clear();
        self.marks.try_reserve(slots.saturating_sub(self.marks.len()))?;
        self.marks.resize(slots.max(self.marks.len()), Mark::default());
        self.stack.try_reserve(slots)?;
        self.claims.try_reserve(slots)?;
        Ok(self.cornered.try_reserve(slots)?)
    }

    pub fn begin_tick(&mut self) {
        self.first_turn = self.turn + 1;
    }

    pub fn end_tick(&mut self, street: &mut Street) {
        for (id, from, to) in self.claims.drain(..) {
            street.floor.claim(from, to, street.stride(id).size(), false);
        }
    }

    #[inline(always)]
    fn mark(&self, street: &Street, id: u32) -> Option<Mark> {
        Some(self.marks[street.roster.slot(id)]).filter(|mark| mark.turn >= self.first_turn)
    }

    #[inline(always)]
    fn set_mark(&mut self, street: &Street, id: u32, outcome: Outcome) {
        self.marks[street.roster.slot(id)] = Mark { turn: self.turn, outcome };
    }

    #[inline(always)]
    pub fn has_chosen(&self, street: &Street, id: u32) -> bool {
        self.mark(street, id).is_some()
    }

    /// Whether it is among the `cornered`.
    pub fn is_cornered(&self, street: &Street, id: u32) -> bool {
        let mark = self.marks[street.roster.slot(id)];
        mark.turn == self.turn && matches!(mark.outcome, Outcome::Stays | Outcome::Stuck)
    }

    /// After a turn in which `first` could not move: whether those in its way must come out first.
    /// Pushing can miss a way for large units, so among those it takes a long wait to be sure.
    pub fn has_met_a_dead_end(&self, street: &Street, first: u32) -> bool {
        let stride = street.stride(first);
        let is_small = |&id: &u32| street.stride(id).size == 1;
        let is_plain = !self.may_clear && stride.size == 1 && self.cornered.iter().all(is_small);
        let has_right = street.walks(first) || stride.yields_to.is_some();
        has_right && (is_plain || stride.has_waited_long())
    }

    /// The turn of a solid unit that is ready, and has not chosen yet.
    pub fn take(&mut self, street: &mut Street, id: u32) -> Outcome {
        self.turn += 1;
        let own = street.own_move(id);
        if let Some(own) = own
            && street.is_vacant(id, own)
        {
            street.make(id, own);
            self.set_mark(street, id, Outcome::Moved);
            return Outcome::Moved;
        }
        self.cornered.clear();
        self.may_clear = false;
        self.open(street, id, own);
        while let Some(&frame) = self.stack.last() {
            match frame.tried {
                Some(tried) => self.pursue(street, frame, tried),
                None => self.choose(street),
            }
        }
        self.marks[street.roster.slot(id)].outcome
    }

    fn open(&mut self, street: &Street, id: u32, own: Option<Move>) {
        self.set_mark(street, id, Outcome::Choosing);
        self.stack.push(Frame {
            id,
            own,
            tried: None,
            has_tried_own: false,
            has_met_busy: false,
            others: None,
        });
    }

    fn pusher(&self, street: &Street) -> Option<Pusher> {
        let Frame { id, tried, .. } = self.stack[self.stack.len().checked_sub(2)?];
        Some(Pusher { id, target: footprint(tried?.to, street.stride(id).size()) })
    }

    /// Has the top unit claim the cells of its next choice, or give up.
    fn choose(&mut self, street: &mut Street) {
        let (pusher, top) = (self.pusher(street), self.stack.len() - 1);
        let frame = &mut self.stack[top];
        let (id, from, size) =
            (frame.id, street.stride(frame.id).position, street.stride(frame.id).size());
        let own = frame.own.filter(|_| !std::mem::replace(&mut frame.has_tried_own, true));
        let next = own.or_else(|| {
            let others = frame.others.get_or_insert_with(|| street.choices(id, pusher, !0));
            others.pop().map(|step| Move::by(from, step))
        });
        let Some(next) = next else {
            let outcome = if frame.has_met_busy { Outcome::Stays } else { Outcome::Stuck };
            return self.close(street, outcome);
        };
        // To get out of a large pusher's way, it may have to cross what that one has claimed.
        let mut obstacle = Obstacle::None;
        for_new_cells(from, next.to, size, |cell| {
            let is_the_pushers = pusher.is_some_and(|pusher| pusher.target.contains(cell));
            let seen = street.floor.cell(cell);
            if seen.is_claimed() && !is_the_pushers && seen.holder() == Holder::Nobody {
                obstacle = obstacle.max(self.claim_as_obstacle(street, cell));
            }
        });
        self.may_clear |= obstacle == Obstacle::Busy;
        self.stack[top].has_met_busy |= obstacle == Obstacle::Busy;
        if obstacle == Obstacle::None {
            street.floor.claim(from, next.to, size, true);
            self.stack[top].tried = Some(next);
        }
    }

    /// To wait for the claim of one who is itself waiting for this unit would be a deadlock.
    fn claim_as_obstacle(&self, street: &Street, cell: Point) -> Obstacle {
        let claims = |frame: &Frame| {
            let size = street.stride(frame.id).size();
            frame.tried.is_some_and(|tried| footprint(tried.to, size).contains(cell))
        };
        if self.stack.iter().any(claims) { Obstacle::Firm } else { Obstacle::Busy }
    }

    fn pursue(&mut self, street: &mut Street, frame: Frame, tried: Move) {
        let (id, is_own) = (frame.id, frame.own == Some(tried));
        match self.obstacle(street, id, tried, is_own) {
            Obstacle::None => self.close(street, Outcome::Moved),
            Obstacle::Leaving => match self.way_past(street, id, is_own) {
                Some(past) => {
                    let stride = street.stride(id);
                    street.floor.claim(stride.position, tried.to, stride.size(), false);
                    let top = self.stack.len() - 1;
                    self.stack[top].tried = Some(past);
                    self.close(street, Outcome::Moved);
                }
                None => self.close(street, Outcome::Waits),
            },
            // All the cells that a large unit needs come free at once only if it holds on to them.
            Obstacle::Busy if street.stride(id).size > 1 && self.is_patient(street) => {
                self.close(street, Outcome::Waits);
            }
            Obstacle::Pushable(other) => {
                let own =
                    street.own_move(other).or_else(|| street.shuffle(other, self.stack[0].id));
                let pusher = Pusher { id, target: footprint(tried.to, street.stride(id).size()) };
                let own = own.filter(|own| street.makes_room(other, own.to, pusher));
                self.open(street, other, own);
            }
            Obstacle::First if self.is_a_ring(street) => {
                while !self.stack.is_empty() {
                    self.close(street, Outcome::Moved);
                }
            }
            obstacle => {
                self.may_clear |= obstacle == Obstacle::Busy;
                let stride = street.stride(id);
                street.floor.claim(stride.position, tried.to, stride.size(), false);
                let top = self.stack.len() - 1;
                self.stack[top].tried = None;
                self.stack[top].has_met_busy |= obstacle == Obstacle::Busy;
            }
        }
    }

    fn close(&mut self, street: &mut Street, outcome: Outcome) {
        let Some(Frame { id, own, tried, .. }) = self.stack.pop() else { return };
        let (from, size) = (street.stride(id).position, street.stride(id).size());
        self.set_mark(street, id, outcome);
        let wanted = match (outcome, tried) {
            (Outcome::Moved, Some(made)) => {
                street.floor.claim(from, made.to, size, false);
                return street.make(id, made);
            }
            (Outcome::Waits, _) => tried,
            _ if self.stack.is_empty() => own.filter(|_| self.may_clear),
            _ => return self.cornered.push(id),
        };
        if let Some(Move { to, .. }) = wanted {
            self.may_clear = true;
            street.floor.claim(from, to, size, true);
            self.claims.push((id, from, to));
        }
    }

    /// For one that has queued already: a step onto vacant cells that gets it on.
    fn way_past(&self, street: &Street, id: u32, is_own: bool) -> Option<Move> {
        let stride = street.stride(id);
        if !is_own || stride.waited == 0 || stride.size > 1 {
            return None;
        }
        let leads_to_room = |step| street.is_vacant(id, Move::by(stride.position, step));
        let vacant =
            each(street.view(id).exits(stride.position)).filter(|&step| leads_to_room(step));
        let among = vacant.fold(0, |set, step| set | bit(step));
        let step = (among != 0).then(|| street.choices(id, None, among).pop()).flatten()?;
        Some(Move::by(stride.position, step))
    }

    fn is_patient(&self, street: &Street) -> bool {
        !street.stride(self.stack[0].id).has_waited_long()
    }

    /// Whether all on the stack may move at once, the last onto the cell of the first.
    fn is_a_ring(&self, street: &Street) -> bool {
        let is_swap = self.stack.len() == 2;
        let fits = |frame: &Frame| {
            let (stride, Some(tried)) = (street.stride(frame.id), frame.tried) else {
                return false;
            };
            // The diagonals of a longer ring might cross.
            let is_plain = tried.step < FIRST_DIAGONAL || street.view(frame.id).lattice.is_hex();
            stride.size == 1 && !tried.is_jump() && (is_plain || is_swap)
        };
        (!is_swap || street.may_swap(self.stack[0].id, self.stack[1].id))
            && self.stack.iter().all(fits)
    }

    fn obstacle(&self, street: &Street, id: u32, tried: Move, is_own: bool) -> Obstacle {
        let stride = street.stride(id);
        if street.is_crossed(id, tried) {
            return Obstacle::Busy;
        }
        let mut worst = Obstacle::None;
        for_new_cells(stride.position, tried.to, stride.size(), |cell| {
            let found = match street.floor.cell(cell).holder() {
                Holder::Several => Obstacle::Firm,
                Holder::One(other) if street.overlap(id, other) => Obstacle::None,
                Holder::One(other) => self.holder_as_obstacle(street, id, other, is_own),
                Holder::Nobody => {
                    let slow = street.leavers(cell).filter(|&it| street.would_catch(id, tried, it));
                    let obstacles = slow.map(|it| self.glider_as_obstacle(street, id, it, is_own));
                    obstacles.max().unwrap_or(Obstacle::None)
                }
            };
            worst = worst.max(found);
        });
        worst
    }

    fn holder_as_obstacle(&self, street: &Street, id: u32, other: u32, is_own: bool) -> Obstacle {
        let first = self.stack[0].id;
        if other == first {
            return Obstacle::First;
        }
        if !street.gives_way(other, id) || street.chases(first, other) {
            return Obstacle::Firm;
        }
        let Some(Mark { turn, outcome }) = self.mark(street, other) else {
            return match is_ready(street.roster.agent(other)) {
                true => Obstacle::Pushable(other),
                false => self.glider_as_obstacle(street, id, other, is_own),
            };
        };
        match outcome {
            Outcome::Choosing => Obstacle::Firm,
            Outcome::Stuck if turn == self.turn => Obstacle::Firm,
            Outcome::Waits => self.glider_as_obstacle(street, id, other, is_own),
            Outcome::Moved if turn == self.turn => Obstacle::Leaving,
            _ => Obstacle::Busy,
        }
    }

    /// A unit queues behind one that it has pushed, or that goes its way and keeps up.
    fn glider_as_obstacle(&self, street: &Street, id: u32, other: u32, is_own: bool) -> Obstacle {
        let was_pushed = self.marks[street.roster.slot(other)].turn == self.turn;
        let leads = || is_own && !street.is_slower(other, id) && !street.heads_for(other, id);
        if was_pushed || leads() { Obstacle::Leaving } else { Obstacle::Busy }
    }
}

impl Street<'_> {
    /// Whether nothing at all is in the way of a move.
    #[inline(always)]
    fn is_vacant(&self, id: u32, tried: Move) -> bool {
        let (stride, mut is_vacant) = (self.stride(id), true);
        for_new_cells(stride.position, tried.to, stride.size(), |cell| {
            is_vacant &= self.floor.cell(cell).is_vacant();
        });
        is_vacant && !self.is_crossed(id, tried)
    }

    #[inline(always)]
    fn is_crossed(&self, id: u32, tried: Move) -> bool {
        !tried.is_jump()
            && !self.view(id).lattice.is_hex()
            && self.stride(id).size == 1
            && self.floor.is_crossed(self.stride(id).position, tried.step)
    }

    /// Whether two units share a cell already.
    pub fn overlap(&self, one: u32, other: u32) -> bool {
        let cells = |id| footprint(self.stride(id).position, self.stride(id).size());
        cells(one).gap(cells(other)) == (0, 0)
    }

    fn heads_for(&self, id: u32, other: u32) -> bool {
        let (stride, other) = (self.stride(id), self.stride(other));
        stride.course.first().is_some_and(|step| {
            let next = footprint(beside(stride.position, step), stride.size());
            next.gap(footprint(other.position, other.size())) == (0, 0)
        })
    }

    /// The units that are gliding out of a cell.
    pub fn leavers(&self, cell: Point) -> impl Iterator<Item = u32> {
        each(self.floor.cell(cell).leaving()).filter_map(move |step| {
            match self.floor.cell(beside(cell, step)).holder() {
                Holder::One(id) => Some(id),
                _ => None,
            }
        })
    }

    /// Whether a move would bring a unit to a cell while a third of another is still in it.
    fn would_catch(&self, id: u32, tried: Move, leaver: u32) -> bool {
        let (agent, other) = (self.roster.agent(id), self.roster.agent(leaver));
        let own_left = u64::from(agent.stride.glide.left + self.length_of(id, tried));
        let (own_pace, other_pace) = (u64::from(pace(agent)), u64::from(pace(other)));
        let other_left = u64::from(other.stride.glide.left);
        leaver != id
            && (1..other_left).contains(&other_pace)
            && 2 * other_left * own_pace > 3 * own_left * other_pace
    }
}
