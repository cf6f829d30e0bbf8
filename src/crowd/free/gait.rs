//! What a disc remembers of its last steps. Times are the distances that it could have walked in
//! them, so that nothing depends on a game's speeds or tick rate.

use super::body::Body;
use crate::crowd::agent::{Agent, Tick};
use crate::crowd::codec::{Digest, Sink, Source};
use crate::crowd::unit::CELL;
use crate::crowd::vector::{ONE, Vector};
use crate::model::direction::{Directions, EAST, NORTH, SOUTH, WEST, bit};
use crate::model::error::Result;

/// No time grows past this.
const LONGEST: i32 = 128 * CELL;
/// After stalling so long a walker insists, until it has got so much further.
const PATIENCE: i32 = 10 * CELL;
const INSISTENCE: i32 = 6 * CELL;
/// After so long it insists against its own group too.
const LONG_STALL: i32 = 24 * CELL;
/// After standing so long, it steps back about once in `SHAKE_INTERVAL`. That breaks any arch.
const STANDSTILL: i32 = 12 * CELL;
const SHAKE_INTERVAL: u64 = 4 * CELL as u64;

/// A right of way. The lowest byte falls by one each time that it is lent, so that it runs out.
pub type Urge = u64;
/// That of any walker over those who stand.
pub const PLAIN: Urge = 255;
const MOST_LOANS: Urge = 24;
/// Above all others: that of one who steps back at a wall, after very long. All who press on it must too, or a
/// throng that has set solid in a narrow would stay so.
const WEDGED: Urge = 1 << 63;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gait {
    /// For how long it has made little headway, and next to none.
    pub stall: i32,
    pub standstill: i32,
    /// Grows with each detour round other units, and wears off as it gets on.
    pub setbacks: i32,
    pub insistence: i32,
    /// For how much longer it backs off along `thrust`.
    pub retreat: i32,
    /// How far it bore to the right, as a share of `ONE`, for those behind it to follow.
    pub swerve: i32,
    /// What the one who pushed it has lent it, and the heading of that push.
    pub lent_urge: Urge,
    pub thrust: Vector,
    /// Another has changed its move in the last step, and since its last waypoint.
    pub is_touched: bool,
    pub is_jostled: bool,
    /// A wall holds it although its waypoint is in view, so it sets out again from a centre.
    pub is_snagged: bool,
}

/// The earlier order goes first, and among the long stalled the lower id.
#[inline(always)]
pub fn own_urge(agent: &Agent, id: u32) -> Urge {
    if agent.gait.insistence == 0 {
        return 0;
    }
    let own = if agent.gait.stall >= LONG_STALL { u64::from(!id) % (1 << 20) } else { 0 };
    (!agent.rank % (1 << 34)) << 28 | own << 8 | PLAIN
}

impl Gait {
    /// Takes in what the others did to it in this step.
    #[inline(always)]
    pub fn feel(&mut self, body: &Body, own_urge: Urge) {
        self.is_touched = body.is_pushed || body.is_retreating;
        self.retreat = (self.retreat - body.speed).max(0);
        let kept = if self.retreat > 0 { self.lent_urge } else { 0 };
        if body.pushed_with > own_urge.max(kept) && body.pushed_with % 256 >= PLAIN - MOST_LOANS {
            let resists = body.heading.along(body.pushed_along) < -3 * ONE / 5;
            self.lent_urge = body.pushed_with - 1;
            self.thrust = body.pushed_along;
            self.retreat = match body.pushed_with {
                WEDGED.. if body.heading.dot(body.pushed_along) < 0 => 2 * body.radius,
                _ if resists => body.radius / 5,
                _ => 0,
            };
        } else if self.retreat == 0 {
            self.lent_urge = 0;
            self.thrust = Vector::ZERO;
        }
    }

    /// Takes in how a walker has got on. `is_held` if it wanted to get further.
    #[inline(always)]
    pub fn walk(&mut self, body: &Body, is_held: bool, exits: Directions, now: Tick) {
        let headway = body.shift.along(body.heading);
        let is_in_a_narrow =
            exits & (bit(EAST) | bit(WEST)) == 0 || exits & (bit(SOUTH) | bit(NORTH)) == 0;
        let time = |before: i32, change: i32| (before + change).clamp(0, LONGEST);
        // Contacts take some ticks to settle, however far a unit could walk in them.
        self.stall =
            time(self.stall, if is_held { body.speed.min(CELL / 2) } else { -2 * headway.max(0) });
        self.standstill =
            time(self.standstill, if is_held { body.speed } else { 0 } - 16 * headway);
        self.setbacks = if self.setbacks > 0 { time(self.setbacks, -headway) } else { 0 };
        self.swerve = if body.is_cramped { 0 } else { body.swerve };
        // In a narrow there is no stepping aside, so one of two who meet there insists at once.
        if self.stall >= PATIENCE || is_in_a_narrow && body.has_met(Body::OPPOSER) {
            self.insistence = INSISTENCE;
        } else if !is_in_a_narrow {
            self.insistence = time(self.insistence, -headway.max(0));
        }
        if self.standstill > STANDSTILL && self.retreat == 0 {
            self.shake(body, exits, now);
        }
    }

    fn shake(&mut self, body: &Body, exits: Directions, now: Tick) {
        let mut digest = Digest::default();
        digest.word(body.id);
        digest.long(now);
        let dice = digest.finish();
        if (dice >> 16) % SHAKE_INTERVAL < body.speed as u64 {
            let aside = body.heading.right().times(i32::from(dice as i16) / 2);
            self.thrust = (aside - body.heading).heading();
            self.retreat = 2 * body.radius;
            self.standstill = 0;
            if exits != !0 && self.stall >= 3 * LONG_STALL {
                self.lent_urge = WEDGED | dice | PLAIN;
            }
        }
    }

    pub fn write(&self, sink: &mut impl Sink) {
        for time in [self.stall, self.standstill, self.setbacks, self.insistence, self.retreat] {
            sink.word(time as u32);
        }
        sink.word(self.swerve as u32);
        sink.long(self.lent_urge);
        sink.point(self.thrust);
        sink.flags([self.is_touched, self.is_jostled, self.is_snagged]);
    }

    pub fn read(source: &mut Source) -> Result<Self> {
        let mut time = || source.within(0..=LONGEST);
        let (stall, standstill, setbacks, insistence, retreat) =
            (time()?, time()?, time()?, time()?, time()?);
        let swerve = source.within(-2 * ONE..=2 * ONE)?;
        let (lent_urge, thrust) = (source.long()?, source.vector(2 * ONE)?);
        let [is_touched, is_jostled, is_snagged] = source.flags()?;
        Ok(Self {
            stall,
            standstill,
            setbacks,
            insistence,
            retreat,
            swerve,
            lent_urge,
            thrust,
            is_touched,
            is_jostled,
            is_snagged,
        })
    }
}
