//! The orders in force. Equal orders are one, however they were given, so that their units share
//! their planning. An order's number depends on the past, and decides nothing.

use super::Setting;
use super::codec::{Digest, Sink};
use crate::model::error::{Error, Name, Result, check_point};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::check_goals;
use crate::model::options::{Options, Shape, Style};
use crate::model::stored::Stored;
use crate::support::memory::{Fallible, Grow, filled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Send,
    Gather(Point),
    Chase(u32),
}

/// An order as it is given.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub aim: Aim,
    pub goals: &'a [Rect],
    pub options: Options<'a>,
}

impl<'a> Wording<'a> {
    /// Checks it, and leaves out what a crowd ignores.
    pub fn new(
        aim: Aim,
        goals: &'a [Rect],
        options: &Options<'a>,
        setting: Setting,
    ) -> Result<Self> {
        if options.max_cost.is_some() {
            return Err(Error::misuse(
                "options.flags has LIMIT_COST, which an order does not take",
            ));
        }
        if options.zones.iter().any(|zone| zone.flags != 0) {
            return Err(Error::misuse("options.zones has a flag, which an order does not take"));
        }
        let mut options = options.mover(0).shape(Shape::Cells).style(Style::Any);
        match aim {
            Aim::Send => check_goals(goals, setting.bounds)?,
            Aim::Gather(click) => check_point(Name("cell", None), click, setting.bounds)?,
            Aim::Chase(_) => options.max_range = options.max_range.max(1),
        }
        options.check(setting.bounds, setting.lattice)?;
        options.check_goal_costs(goals.len().max(1))?;
        Ok(Self { aim, goals, options })
    }

    fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        digest.wording(self);
        digest.finish()
    }

    fn is(&self, other: &Wording) -> bool {
        self.aim == other.aim && self.goals == other.goals && self.options == other.options
    }
}

pub struct Order {
    pub aim: Aim,
    arguments: Stored,
    pub digest: u64,
    pub members: u32,
    /// Tells it from the earlier orders that had its number, for caches.
    pub serial: u64,
    /// One more than the number of the next order in its chain, or among the spare ones.
    next: u32,
}

impl Order {
    pub fn wording(&self) -> Wording<'_> {
        Wording { aim: self.aim, goals: self.arguments.goals(), options: self.arguments.options() }
    }
}

#[derive(Default)]
pub struct Orders {
    all: Vec<Order>,
    /// By digest. There are at least as many as orders, and a power of two.
    chains: Vec<u32>,
    spare: u32,
}

impl Orders {
    /// Above the number of any order.
    pub fn limit(&self) -> usize {
        self.all.len()
    }

    /// The number of this order. It must be joined before the next call, or it is never freed.
    pub fn enter(&mut self, wording: &Wording) -> Fallible<u32> {
        let digest = wording.digest();
        let mut link = if self.chains.is_empty() { 0 } else { self.chains[self.chain(digest)] };
        while link != 0 {
            let order = &self[link - 1];
            if order.digest == digest && order.wording().is(wording) {
                return Ok(link - 1);
            }
            link = order.next;
        }
        if self.spare == 0 {
            self.add_spare()?;
        }
        let (number, chain) = (self.spare - 1, self.chain(digest));
        let order = &mut self.all[number as usize];
        order.arguments.keep(Point::default(), wording.goals, &wording.options)?;
        order.aim = wording.aim;
        order.digest = digest;
        order.serial += 1;
        self.spare = std::mem::replace(&mut order.next, self.chains[chain]);
        self.chains[chain] = number + 1;
        Ok(number)
    }

    /// All the others are in use.
    fn add_spare(&mut self) -> Fallible {
        if self.all.len() == self.chains.len() {
            self.chains = filled((2 * self.all.len()).max(16), 0)?;
            for number in 0..self.all.len() {
                let chain = self.chain(self.all[number].digest);
                self.all[number].next =
                    std::mem::replace(&mut self.chains[chain], number as u32 + 1);
            }
        }
        let arguments = Stored::default();
        let blank = Order { aim: Aim::Send, arguments, digest: 0, members: 0, serial: 0, next: 0 };
        self.all.try_push(blank)?;
        self.spare = self.all.len() as u32;
        Ok(())
    }

    fn chain(&self, digest: u64) -> usize {
        digest as usize & (self.chains.len() - 1)
    }

    pub fn leave(&mut self, number: u32) {
        self[number].members -= 1;
        if self[number].members > 0 {
            return;
        }
        let (chain, next) = (self.chain(self[number].digest), self[number].next);
        if self.chains[chain] == number + 1 {
            self.chains[chain] = next;
        } else {
            let mut before = self.chains[chain] - 1;
            while self[before].next != number + 1 {
                before = self[before].next - 1;
            }
            self[before].next = next;
        }
        self[number].next = std::mem::replace(&mut self.spare, number + 1);
    }
}

impl std::ops::Index<u32> for Orders {
    type Output = Order;
    #[inline(always)]
    fn index(&self, number: u32) -> &Order {
        &self.all[number as usize]
    }
}

impl std::ops::IndexMut<u32> for Orders {
    fn index_mut(&mut self, number: u32) -> &mut Order {
        &mut self.all[number as usize]
    }
}
