//! The jump points that one mover's searches have met, and the jumps between them.
//!
//! Finding a node's successors costs several times what following them does, so they are kept until
//! an edit comes in line with them. It is only a cache: a search goes the same way whatever it holds.

use super::scan::{MOST_JUMPS, Spot};
use crate::index::cross::Extent;
use crate::index::jumps::Jumps;
use crate::index::landmarks::{CoarseLabels, PositionBounds};
use crate::model::direction::{Direction, NOWHERE};
use crate::model::geometry::Point;
use crate::support::cpu::at_its_best;
use crate::support::hash::bucket;
use crate::support::memory::{Fallible, Grow, filled};
use crate::view::View;
use std::hint::select_unpredictable;

/// Room is made for each corner of a wall, within these limits on their number.
const POSITIONS_PER_CORNER: usize = 24;
const MOST_CORNERS: usize = 1 << 15;
/// For the starts, goals and pauses of a few searches.
const SPARE_CORNERS: usize = 256;
const ROOM_PER_CORNER: Room = Room { nodes: 2, arrivals: 5, jumps: 12 };
const FIRST_NODES: usize = 128;
const BUCKETS_PER_NODE: usize = 4;
/// Following a kept jump saves about the time of testing so many arrivals against an edit.
const TESTS_PER_JUMP: usize = 24;
const MOST_SAVINGS: usize = 1 << 24;
const NONE: u32 = u32::MAX;

/// A position. All but that and its lists belong to the search that wrote `g`.
#[derive(Clone, Copy)]
pub struct Node {
    /// Counted from the search's `origin`.
    pub g: u64,
    pub parent: u32,
    pub by_link: bool,
    /// Whether its landmark labels have been copied.
    pub has_labels: bool,
    /// A bit for each direction from which it has been reached at this `g`.
    pub reached: u16,
    /// Those of them whose successors have yet to be followed.
    pub waiting: u16,
    x: u16,
    y: u16,
    /// The first of a list.
    arrivals: u32,
    /// The next node of its bucket.
    next: u32,
}

impl Node {
    #[inline(always)]
    pub fn position(&self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// A direction of arrival at a node, and the successors that it has there.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub node: u32,
    pub first_jump: u32,
    pub jump_count: u16,
    pub direction: u8,
    next: u32,
}

#[derive(Clone, Copy)]
pub struct Jump {
    /// The cost, above four bits for the direction of arrival.
    packed: u64,
    pub node: u32,
    pub arrival: u32,
}

impl Jump {
    #[inline(always)]
    pub fn cost(&self) -> u64 {
        self.packed >> 4
    }

    #[inline(always)]
    pub fn is_link(&self) -> bool {
        self.packed % 16 == NOWHERE as u64
    }

    #[inline(always)]
    pub fn direction_bit(&self) -> u16 {
        1 << (self.packed % 16)
    }
}

#[derive(Clone, Copy, Default)]
struct Room {
    nodes: usize,
    arrivals: usize,
    jumps: usize,
}

/// Of one search.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// How often it has improved a node. It makes no more nodes than that.
    pub improved: usize,
    /// How many jumps it has followed. It makes no more arrivals, nor jumps.
    pub followed: usize,
}

#[derive(Default)]
pub struct JumpCache {
    pub nodes: Vec<Node>,
    pub arrivals: Vec<Arrival>,
    /// For each arrival: where its rays start. `EVERYWHERE` while its jumps are not known.
    pub extents: Vec<Extent>,
    pub jumps: Vec<Jump>,
    /// For each node, where the mover is prepared: read here, they seldom miss the CPU's cache.
    pub labels: Vec<CoarseLabels>,
    labels_version: u64,
    /// Whether landmarks may guide its searches.
    pub expects_labels: bool,
    /// The `g` of the start. Each search counts from far below the last one, so that what that left
    /// reads as dearer than any path, and nothing needs clearing.
    pub origin: u64,
    /// No node that costs more is expanded, so no `g` gets near the last search's.
    pub dearest: u64,
    pub effort: Effort,
    most_effort: Effort,
    /// So much is kept free, so that no smaller search allocates.
    needed: Room,
    /// By a hash of the position, the latest node. Never cleared: the node must confirm it. Their
    /// number goes by the room for nodes.
    buckets: Vec<u32>,
    /// The jump index that it is for, and how many of its mends have been taken in.
    seen: Option<(u64, u64)>,
    /// What keeping the jumps has saved, less what it has cost, in tests against an edit. A cache
    /// that cannot pay for its upkeep is emptied.
    savings: usize,
    /// The corners that it has room for, which count towards the cache limit.
    pub corners: usize,
}

impl JumpCache {
    pub const BYTES_PER_CORNER: usize = ROOM_PER_CORNER.nodes * size_of::<Node>()
        + ROOM_PER_CORNER.arrivals * (size_of::<Arrival>() + size_of::<Extent>())
        + ROOM_PER_CORNER.jumps * size_of::<Jump>();

    /// How many corners it should have room for.
    pub fn corners_for(view: &View) -> usize {
        let most = MOST_CORNERS.min(view.bounds().area() / POSITIONS_PER_CORNER);
        (3 * view.ground.corner_count + view.ground.rough_count).min(most) + SPARE_CORNERS
    }

    /// Readies it for a search in which no cheapest path, and no jump, costs more than `dearest`.
    pub fn open(&mut self, jumps: &Jumps, dearest: u64) -> Fallible {
        let ceiling = 2 * dearest;
        self.effort = Effort { improved: 1, followed: 1 };
        self.dearest = dearest;
        let (seen, now) = (self.seen.take(), (jumps.serial, jumps.mend_count()));
        let is_current = self.corners > 0 && (seen == Some(now) || self.take_in_edits(jumps, seen));
        if !(self.origin > ceiling && is_current && self.has_room()) {
            self.nodes.clear();
            self.labels.clear();
            self.arrivals.clear();
            self.extents.clear();
            self.jumps.clear();
            self.origin = u64::MAX;
        }
        self.origin -= ceiling + 1;
        if self.buckets.is_empty() {
            self.hold_nodes(FIRST_NODES)?;
        }
        self.seen = Some(now);
        Ok(())
    }

    /// `false` where starting afresh is cheaper, or the edits are no longer known.
    fn take_in_edits(&mut self, jumps: &Jumps, seen: Option<(u64, u64)>) -> bool {
        let seen = seen.filter(|&(serial, _)| serial == jumps.serial);
        let Some(edits) = seen.and_then(|(_, mends)| jumps.mended_since(mends)) else {
            return false;
        };
        let Some(savings) = self.savings.checked_sub(edits.len() * self.extents.len()) else {
            return false;
        };
        self.savings = savings;
        at_its_best(
            #[inline(always)]
            || {
                for edit in edits {
                    for extent in &mut self.extents {
                        *extent =
                            select_unpredictable(edit.meets(*extent), Extent::EVERYWHERE, *extent);
                    }
                }
            },
        );
        true
    }

    /// Copies the labels of new nodes, and forgets those of another version.
    #[inline(always)]
    pub fn hold_labels(&mut self, landmarks: &PositionBounds, view: &View) -> Fallible {
        if std::mem::replace(&mut self.labels_version, landmarks.version) != landmarks.version {
            self.nodes.iter_mut().for_each(|node| node.has_labels = false);
        }
        if self.labels.capacity() < self.nodes.capacity() {
            self.labels.try_hold(self.nodes.capacity())?;
        }
        for node in &mut self.nodes[self.labels.len()..] {
            node.has_labels = true;
            self.labels.try_push(landmarks.labels(view.ground.layout.index(node.position())))?;
        }
        Ok(())
    }

    fn has_room(&self) -> bool {
        self.nodes.len() + self.needed.nodes <= self.nodes.capacity()
            && self.arrivals.len() + self.needed.arrivals <= self.arrivals.capacity()
            && self.jumps.len() + self.needed.jumps <= self.jumps.capacity()
    }

    /// Makes room for so many nodes, and their buckets.
    #[cold]
    fn hold_nodes(&mut self, count: usize) -> Fallible {
        let wanted = (BUCKETS_PER_NODE * count.max(self.nodes.capacity())).next_power_of_two();
        if self.buckets.len() < wanted {
            self.buckets = filled(wanted, NONE)?;
            for number in 0..self.nodes.len() {
                let bucket = self.bucket(self.nodes[number].position());
                self.nodes[number].next =
                    std::mem::replace(&mut self.buckets[bucket], number as u32);
            }
        }
        self.nodes.try_hold(count)
    }

    /// Ends a search. Room for labels follows that for nodes even if no landmark has guided it, or
    /// the first search that one does guide would allocate.
    pub fn close(&mut self) -> Fallible {
        self.make_room()?;
        if self.expects_labels {
            self.labels.try_hold(self.nodes.capacity())?;
        }
        Ok(())
    }

    /// As if the smallest search had been made.
    #[inline]
    pub fn make_first_room(&mut self) -> Fallible {
        if self.most_effort.followed > 0 {
            return Ok(());
        }
        self.effort = Effort { improved: 1, followed: 1 };
        self.close()
    }

    /// Only the largest search so far makes room: later a full cache is emptied.
    fn make_room(&mut self) -> Fallible {
        let (Effort { improved, followed }, most) = (self.effort, self.most_effort);
        self.savings = MOST_SAVINGS.min(self.savings + followed * TESTS_PER_JUMP);
        if self.corners == 0 || improved <= most.improved && followed <= most.followed {
            return Ok(());
        }
        let with_spare = |used: usize, before: usize| before.max(used + used / 8);
        let needed = Room {
            nodes: with_spare(improved.min(self.nodes.len()), self.needed.nodes),
            arrivals: with_spare(followed.min(self.arrivals.len()), self.needed.arrivals),
            jumps: with_spare(followed.min(self.jumps.len() + MOST_JUMPS), self.needed.jumps),
        };
        let corners = self.corners;
        let room = |each: usize, needed: usize| (each * corners).max(each * corners / 2 + needed);
        self.hold_nodes(room(ROOM_PER_CORNER.nodes, needed.nodes))?;

        self.arrivals.try_hold(room(ROOM_PER_CORNER.arrivals, needed.arrivals))?;
        self.extents.try_hold(self.arrivals.capacity())?;
        self.jumps.try_hold(room(ROOM_PER_CORNER.jumps, needed.jumps))?;
        self.needed = needed;
        self.most_effort =
            Effort { improved: improved.max(most.improved), followed: followed.max(most.followed) };
        Ok(())
    }

    #[inline(always)]
    pub fn add_jump(&mut self, to: Spot, direction: Direction) -> Fallible {
        let jump = self.jump_to(to.position, direction, to.cost)?;
        self.jumps.try_push(jump)
    }

    pub fn add_link(&mut self, to: Point, cost: u64) -> Fallible {
        let jump = self.jump_to(to, NOWHERE, cost)?;
        self.jumps.try_push(jump)
    }

    #[inline(always)]
    fn bucket(&self, Point { x, y }: Point) -> usize {
        bucket((y << 14 | x) as u32, self.buckets.len())
    }

    /// A jump to a position. Its node and its arrival are made if need be.
    #[inline(never)]
    pub fn jump_to(&mut self, position: Point, direction: Direction, cost: u64) -> Fallible<Jump> {
        let (node, packed) = (self.node_at(position)?, cost << 4 | direction as u64);
        let first = &mut self.nodes[node as usize].arrivals;
        let mut arrival = *first;
        while let Some(known) = self.arrivals.get(arrival as usize) {
            if usize::from(known.direction) == direction {
                return Ok(Jump { packed, node, arrival });
            }
            arrival = known.next;
        }
        self.extents.try_reserve(1)?;
        let direction = direction as u8;
        self.arrivals.try_push(Arrival {
            node,
            first_jump: 0,
            jump_count: 0,
            direction,
            next: *first,
        })?;
        self.extents.push(Extent::EVERYWHERE);
        *first = self.arrivals.len() as u32 - 1;
        Ok(Jump { packed, node, arrival: *first })
    }

    #[inline(always)]
    pub fn node_at(&mut self, position: Point) -> Fallible<u32> {
        let bucket = self.bucket(position);
        let is_its_own = |node: &Node| self.bucket(node.position()) == bucket;
        let next = Some(self.buckets[bucket])
            .filter(|&it| self.nodes.get(it as usize).is_some_and(is_its_own));
        let (next, mut number) = (next.unwrap_or(NONE), next.unwrap_or(NONE));
        while let Some(node) = self.nodes.get(number as usize) {
            if node.position() == position {
                return Ok(number);
            }
            number = node.next;
        }
        let (x, y, g) = (position.x as u16, position.y as u16, u64::MAX);
        let node = Node {
            g,
            parent: NONE,
            by_link: false,
            has_labels: false,
            reached: 0,
            waiting: 0,
            x,
            y,
            arrivals: NONE,
            next,
        };
        let number = self.nodes.len() as u32;
        self.nodes.try_push(node)?;
        self.buckets[bucket] = number;
        if self.buckets.len() < BUCKETS_PER_NODE * self.nodes.capacity() {
            self.hold_nodes(0)?;
        }
        Ok(number)
    }
}
