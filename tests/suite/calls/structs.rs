//! Options, movers and links as a client lays them out. Any member may be spoiled.

use super::Call;
use super::api::*;
use crate::kit::ALL_MOVES;
use crate::oracle::{ALL_SHAPES, Link, Map, Query, Unit, holds};
use astar::{Metric, Moves, Style, Zone};
use std::ptr::null;

/// What a call accepts in its options.
#[derive(Clone, Copy)]
pub struct Takes {
    pub flags: u32,
    pub range: bool,
    /// Whether it is of use only with a range, which is then short for the model's sake.
    pub needs_range: bool,
    pub zones: bool,
    /// Whether it is a crowd's order, which ignores the mover and refuses the flags of zones.
    pub is_order: bool,
    /// The one number of goal costs allowed besides 0. Any is, where they are ignored.
    pub goal_costs: Option<usize>,
}

impl Takes {
    pub const ANY: Self = Self {
        flags: u32::MAX,
        range: true,
        needs_range: false,
        zones: true,
        is_order: false,
        goal_costs: None,
    };
    pub const VIEW: Self = Self { needs_range: true, ..Self::ANY };

    pub const fn search(goal_count: usize) -> Self {
        Self { goal_costs: Some(goal_count), ..Self::ANY }
    }

    fn trim(self, mut query: Query) -> Query {
        query.closest &= self.flags & CLOSEST != 0;
        query.max_cost = query.max_cost.filter(|_| self.flags & LIMIT_COST != 0);
        query.in_sight &= self.flags & IN_SIGHT != 0;
        query.in_reach &= self.flags & IN_REACH != 0;
        query.style = if self.flags & DIRECT != 0 { query.style } else { Style::Any };
        query.zones.retain(|zone| self.zones && !(self.is_order && zone.flags != 0));
        if self.range { query } else { query.without_range() }
    }

    fn allows(self, query: &Query) -> bool {
        let costs = query.goal_costs.len();
        flags_of(query) & !self.flags == 0
            && (self.range || query.max_range == 0)
            && (self.zones || query.zones.is_empty())
            && (!self.is_order || query.zones.iter().all(|zone| zone.flags == 0))
            && self.goal_costs.is_none_or(|count| costs == 0 || costs == count)
    }
}

fn flags_of(query: &Query) -> u32 {
    let flags = [
        (CLOSEST, query.closest),
        (LIMIT_COST, query.max_cost.is_some()),
        (DIRECT, query.style == Style::Direct),
        (FEWEST_TURNS, query.style == Style::FewestTurns),
        (IN_SIGHT, query.in_sight),
        (IN_REACH, query.in_reach),
    ];
    flags.iter().map(|&(flag, is_set)| flag * u32::from(is_set)).sum()
}

impl Call<'_> {
    pub fn options(&mut self, map: &Map, takes: Takes) -> (Query, Options) {
        if self.dice.one_in(8) {
            return (Query::default(), null());
        }
        let (mut query, is_trimmed) = (self.dice.query(map), !self.slips());
        if takes.needs_range {
            query.max_range = self.dice.below(7) as u32;
            query = if query.max_range == 0 {
                query.without_range()
            } else {
                Query { min_range: 0, ..query }
            };
        }
        let cost_count = takes.goal_costs.unwrap_or(3) + usize::from(!is_trimmed);
        query.goal_costs = self.dice.goal_costs(cost_count, map, &query);
        let query = if is_trimmed { takes.trim(query) } else { query };
        self.deserves(ARGUMENT, !takes.allows(&query));

        let (avoid, avoid_count) = self.rects(&query.avoid, map.bounds);
        let (zones, zone_count) = self.zones(&query.zones, map);
        let mut costs = query.goal_costs.clone();
        if let Some(last) = costs.last_mut() {
            *last = self.or(*last, ARGUMENT, &[(1 << 50) + 1, u64::MAX]);
        }
        let (goal_costs, goal_cost_count) = self.kept_array(costs);
        let metrics = [Metric::Chebyshev, Metric::Manhattan, Metric::Euclidean];
        let mut raw = RawOptions {
            struct_size: 0,
            mover: if takes.is_order { query.slot } else { self.slot(query.slot) },
            flags: flags_of(&query),
            shape: number(query.shape, &ALL_SHAPES),
            max_cost: query.max_cost.unwrap_or(0),
            min_range: query.min_range,
            max_range: query.max_range,
            metric: number(query.metric, &metrics),
            reserved: 0,
            avoid,
            avoid_count,
            zones,
            zone_count,
            goal_costs,
            goal_cost_count,
        };
        let unknown = self.dice.pick(&[64, 1 << 31, u32::MAX]);
        // The last is no fault in a chase, where a range of 0 means 1.
        let faults = &[1, 2, 3, 4, 5, 6, 7, 8][..8 - usize::from(takes.is_order)];
        match self.or(0, ARGUMENT, faults) {
            1 => raw.flags |= unknown,
            2 => raw.shape = self.dice.pick(&[4, unknown]),
            3 => raw.metric = self.dice.pick(&[if map.lattice.is_hex() { 1 } else { 3 }, unknown]),
            4 => raw.reserved = unknown,
            5 => (raw.flags, raw.max_cost) = (raw.flags & !LIMIT_COST, unknown.into()),
            6 => (raw.min_range, raw.max_range) = (unknown, unknown - 1),
            7 => raw.flags |= DIRECT | FEWEST_TURNS,
            8 => {
                raw.flags |= self.dice.pick(&[IN_SIGHT, IN_REACH]);
                raw.min_range = 0;
                raw.max_range = 0;
            }
            _ => {}
        }
        (query, self.versioned(raw))
    }

    fn zones(&mut self, zones: &[Zone], map: &Map) -> (*const Zone, usize) {
        let mut zones = zones.to_vec();
        if let Some(last) = zones.last_mut() {
            last.area = self.rect(last.area, map.bounds);
            last.flags = self.or(last.flags, ARGUMENT, &[4, 1 << 31]);
            last.extra_cost = self.or(last.extra_cost, ARGUMENT, &[(1 << 24) + 1, u32::MAX]);
        }
        self.kept_array(zones)
    }

    pub fn mover(&mut self, unit: &Unit, map: &Map) -> *const RawMover {
        let (plain, is_hex) = (Unit::plain(unit.moves), map.lattice.is_hex());
        let is_priced = (unit.straight, unit.diagonal) != (plain.straight, plain.diagonal);
        let mut table = |bytes: [u8; 256], is_plain| match is_plain && self.dice.one_in(2) {
            true => null(),
            false => self.keep(bytes.to_vec()).cast_const(),
        };
        let weights = table(unit.weights, unit.weights == plain.weights);
        let opaque = table(unit.opaque.map(|it| u8::from(it) * 7), unit.opaque == plain.opaque);
        let mut raw = RawMover {
            struct_size: 0,
            moves: number(unit.moves, &ALL_MOVES),
            size: if unit.size == 1 { self.dice.pick(&[0, 1]) } else { unit.size as u32 },
            straight_cost: if is_priced { unit.straight } else { 0 },
            diagonal_cost: if is_priced { unit.diagonal } else { 0 },
            reserved: 0,
            weights,
            opaque,
        };
        if (unit.moves == Moves::Four || is_hex) && is_priced {
            raw.diagonal_cost = self.dice.pick(&[0, 7, u32::MAX]);
        }
        let bad_costs =
            [(65_536, 65_536), (1 << 31, 0), (0, 1), (10, 9), (10, 21), (65_535, 65_536)];
        match self.or(0, ARGUMENT, &[1, 2, 3, 4]) {
            1 => raw.moves = self.dice.pick(&[if is_hex { 1 } else { 4 }, u32::MAX]),
            2 => raw.size = self.dice.pick(&[if is_hex { 2 } else { 17 }, 256, u32::MAX]),
            3 => raw.reserved = 1,
            4 => {
                let costs = self.dice.pick(if is_hex { &bad_costs[..2] } else { &bad_costs });
                raw.moves = 0;
                (raw.straight_cost, raw.diagonal_cost) = costs;
            }
            _ => {}
        }
        let mover = self.versioned(raw);
        self.required(mover.cast_mut())
    }

    pub fn link(&mut self, Link { from, to, cost, movers }: Link, map: &Map) -> *const RawLink {
        let mut raw = RawLink { struct_size: 0, movers, from, to, cost, reserved: 0 };
        match self.or(0, ARGUMENT, &[1, 2, 3]) {
            1 => raw.to = from,
            2 => raw.cost = 0,
            3 => raw.reserved = 1,
            _ => {}
        }
        if self.slips() {
            let end = if self.dice.one_in(2) { &mut raw.from } else { &mut raw.to };
            end.y = self.extreme(map.bounds.height);
            self.deserves(BOUNDS, !holds(map.bounds, *end));
        }
        self.versioned(raw)
    }

    /// Lays out a struct as this release would, or a later one, or one without its last members
    /// where those are zero.
    pub fn versioned<T>(&mut self, known: T) -> *const T {
        let own = size_of::<T>();
        let all = unsafe { std::slice::from_raw_parts((&raw const known).cast::<u8>(), own) };
        let used = all.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let least = used.next_multiple_of(align_of::<T>()).max(16);
        let size = self.dice.pick(&[own, least, own + 8, 256]);
        let size = self.or(size, ARGUMENT, &[0, 4, 8, own - 1, 264, u32::MAX as usize]);
        let bytes = size.clamp(4, 256);
        let words = self.keep(vec![0_u64; bytes.div_ceil(8)]);
        unsafe {
            words.cast::<u8>().copy_from((&raw const known).cast(), own.min(bytes));
            words.cast::<u32>().write(size as u32);
            if (own + 1..=256).contains(&size) {
                words.cast::<u8>().add(size - 1).write(self.or(0, ARGUMENT, &[1]));
            }
        }
        words.cast()
    }
}

/// A struct for the library to fill, as this release lays it out or a later one, full of rubbish.
#[repr(C)]
pub struct Room<T> {
    known: std::mem::MaybeUninit<T>,
    later: [u64; 2],
    size: usize,
}

impl<T> Room<T> {
    pub fn new(call: &mut Call) -> Self {
        let size = size_of::<T>() + call.dice.pick(&[0, 8]);
        let size = call.or(size, ARGUMENT, &[0, 8, size - 1, 264]);
        let mut known = std::mem::MaybeUninit::<T>::uninit();
        unsafe {
            known.as_mut_ptr().write_bytes(9, 1);
            known.as_mut_ptr().cast::<u32>().write(size as u32);
        }
        Self { known, later: [9; 2], size }
    }

    pub fn place(&mut self, call: &mut Call) -> *mut T {
        call.required(std::ptr::from_mut(self).cast())
    }

    pub fn filled(&self) -> &T {
        assert_eq!(self.later, [if self.size > size_of::<T>() { 0 } else { 9 }, 9]);
        unsafe {
            assert_eq!(self.known.as_ptr().cast::<u32>().read() as usize, self.size);
            self.known.assume_init_ref()
        }
    }
}

fn number<T: PartialEq>(value: T, in_order: &[T]) -> u32 {
    in_order.iter().position(|other| *other == value).unwrap() as u32
}
