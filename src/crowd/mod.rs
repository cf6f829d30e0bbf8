//! Units that walk, plan again and keep apart.
//!
//! | part | job |
//! |---|---|
//! | `commands`, `orders`, `roster` | The units and what they were told. |
//! | `survey`, `eject`, `plan` | What edits have spoilt, and who gets a way within the budget. |
//! | `free` | Where each disc wants to go, and the contacts that decide where it does. |
//! | `traffic` | Who steps onto which cell. |
//! | `save`, `load` | The stored format, and the hash. |
//!
//! Every pose follows from the calls and from the grid at each step. So units are always taken by
//! rising id, planning is charged by results and never by work done, and the log of edits only
//! spares tests whose answer is known.

mod agent;
mod buckets;
mod chase;
mod clock;
mod codec;
mod commands;
mod eject;
mod errand;
mod free;
mod id_set;
mod load;
mod maps;
mod orders;
mod plan;
mod questions;
mod roster;
mod save;
mod survey;
mod traffic;
mod unit;
mod vector;
mod ways;

pub use clock::Clock;
pub use maps::Maps;
pub use orders::{Aim, Wording};
pub use plan::Tools;
pub use unit::{CELL, CrowdKind, Pose, State, Unit};

use crate::model::error::{Error, Result};
use crate::model::geometry::Rect;
use crate::model::lattice::Lattice;
use crate::model::mover::SLOTS;
use crate::support::memory::Fallible;
use agent::Tick;
use free::Steering;
use orders::Orders;
use plan::Planner;
use roster::Roster;
use survey::Surveyor;
use traffic::Traffic;

/// What a crowd was made for. A save fits only its like.
#[derive(Clone, Copy)]
pub struct Setting {
    pub kind: CrowdKind,
    pub bounds: Rect,
    pub lattice: Lattice,
}

/// A crowd, but for its grid.
pub struct Simulation {
    setting: Setting,
    roster: Roster,
    orders: Orders,
    now: Tick,
    /// The calls that have given orders.
    calls: u64,
    /// How many units have each mover.
    movers: [u32; SLOTS],
    surveyor: Surveyor,
    planner: Planner,
    steering: Steering,
    traffic: Traffic,
}

/// What both halves of a step read.
#[derive(Clone, Copy)]
struct Scene<'a> {
    kind: CrowdKind,
    maps: &'a Maps<'a>,
    orders: &'a Orders,
    now: Tick,
}

impl Simulation {
    pub fn new(setting: Setting) -> Result<Self> {
        if setting.kind == CrowdKind::Free && setting.lattice.is_hex() {
            return Err(Error::misuse("kind is FREE, but must be CELLS on hexes"));
        }
        Ok(Self {
            setting,
            roster: Roster::new(setting.bounds)?,
            orders: Orders::default(),
            now: 0,
            calls: 0,
            movers: [0; SLOTS],
            surveyor: Surveyor::default(),
            planner: Planner::default(),
            steering: Steering::default(),
            traffic: Traffic::default(),
        })
    }

    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// A bit for each slot whose mover a unit has.
    pub fn movers_in_use(&self) -> u32 {
        (0..SLOTS).fold(0, |set, slot| set | u32::from(self.movers[slot] > 0) << slot)
    }

    /// If this fails, nothing has changed.
    pub fn step(&mut self, maps: &Maps, tools: Tools, budget: u32) -> Result {
        self.surveyor.check_units(&self.roster, maps, self.setting.kind)?;
        self.first_half(maps, tools, budget).inspect_err(|_| self.roster.roll_back())?;
        self.roster.commit();
        self.surveyor.commit(&mut self.roster, maps);

        let scene = Scene { kind: self.setting.kind, maps, orders: &self.orders, now: self.now };
        self.roster.epoch += self.roster.awake.len() as u64;
        match scene.kind {
            CrowdKind::Free => self.steering.advance(&mut self.roster, scene),
            CrowdKind::Cells => self.traffic.advance(&mut self.roster, scene, self.setting),
        }
        chase::watch(&mut self.roster, scene);
        self.roster.list_changes();
        self.now += 1;
        debug_assert!(self.roster.present.iter().all(|id| self.is_consistent(id)));
        Ok(())
    }

    fn first_half(&mut self, maps: &Maps, mut tools: Tools, budget: u32) -> Fallible {
        let scene = Scene { kind: self.setting.kind, maps, orders: &self.orders, now: self.now };
        self.surveyor.survey(&mut self.roster, scene)?;
        self.planner.serve(&mut self.roster, scene, &mut tools, budget)?;
        match scene.kind {
            CrowdKind::Free => self.steering.prepare(&self.roster, scene),
            CrowdKind::Cells => self.traffic.prepare(&self.roster, self.setting),
        }
    }
}
