//! Reads a save, whose layout is in `save`. A digest shows damage but not design, so every value
//! is checked against all that a step takes for granted.

use super::agent::{Agent, Berth, MOST_ROOM, Need, Task};
use super::codec::{DAMAGED, Digest, Sink, Source, require};
use super::free::Gait;
use super::id_set::for_each_id;
use super::orders::{Aim, Wording};
use super::save::{MAGIC, PROGRESS, VERSION};
use super::traffic::{Stride, Traffic};
use super::unit::{CELL, CrowdKind, MAX_ID, MAX_SPEED, Pose, State, Unit};
use super::vector::{HALF, centre};
use super::ways::{Ending, Waypoint};
use super::{Setting, Simulation};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::geometry::Rect;
use crate::model::mover::Mover;
use crate::model::mover::SLOTS;
use crate::model::options::{Metric, Options};
use crate::model::zone::Zone;

/// Above what any leg across a grid can weigh.
const HEAVIEST_LEG: u32 = 1 << 24;

impl Simulation {
    pub fn load(&mut self, bytes: &[u8]) -> Result {
        let mut source = open(bytes)?;
        check_head(&mut source, self.setting)?;
        let mut loaded = Self::new(self.setting)?;
        let read = loaded.read(&mut source);
        read.map_err(|error| if error.kind() == ErrorKind::Memory { error } else { DAMAGED })?;
        *self = loaded;
        Ok(())
    }

    fn read(&mut self, source: &mut Source) -> Result {
        let orders = source.list(|source| self.read_order(source))?;
        let mut least_id = 0;
        for _ in 0..source.word()? {
            let id = source.within(least_id..=MAX_ID as i32)?;
            self.read_unit(source, id as u32, &orders)?;
            least_id = id + 1;
        }
        require(orders.iter().all(|&number| self.orders[number].members > 0))?;
        let has_progress = source.word()? == PROGRESS;
        if has_progress {
            self.now = source.count()?;
            self.calls = source.count()?;
        }
        for_each_id!(id in self.roster.present, {
            if has_progress {
                self.read_progress(source, id)?;
            } else {
                self.plan_again(id);
            }
            require(self.is_consistent(id))?;
            self.roster.refile(id);
        });
        self.traffic = Traffic::of(&self.roster, self.setting)?;
        require(!has_progress || source.0.is_empty())
    }

    fn read_order(&mut self, source: &mut Source) -> Result<u32> {
        let aim = match (source.word()?, source.point()?) {
            (0, _) => Aim::Send,
            (1, click) => Aim::Gather(click),
            (2, target) => Aim::Chase(target.x as u32),
            _ => return Err(DAMAGED),
        };
        let [closest, in_sight, in_reach] = source.flags()?;
        let (min, max) = (source.word()?, source.word()?);
        let metric = source.one_of(&[Metric::Chebyshev, Metric::Manhattan, Metric::Euclidean])?;
        let (goals, avoid) = (source.list(Source::rect)?, source.list(Source::rect)?);
        let zones = source.list(|it| Ok(Zone::new(it.rect()?).extra_cost(it.word()?)))?;
        let goal_costs = source.list(Source::long)?;
        let options = Options::new().closest(closest).in_sight(in_sight).in_reach(in_reach);
        let options =
            options.range(min, max, metric).avoid(&avoid).zones(&zones).goal_costs(&goal_costs);
        let is_plain = options == Options::new();
        require(match aim {
            Aim::Send => true,
            Aim::Gather(_) => goals.is_empty() && is_plain,
            Aim::Chase(_) => goals.is_empty(),
        })?;
        Ok(self.orders.enter(&Wording::new(aim, &goals, &options, self.setting)?)?)
    }

    fn read_unit(&mut self, source: &mut Source, id: u32, orders: &[u32]) -> Result {
        let unit = Unit {
            mover: source.within(0..=SLOTS as i32 - 1)? as u32,
            speed: source.word()?,
            radius: source.word()?,
            team: source.word()?,
            flags: source.word()?,
        };
        let Setting { kind, bounds, lattice } = self.setting;
        let size = source.within(1..=Mover::MAX_SIZE as i32)?;
        unit.check(size)?;
        let position = source.point_in(bounds)?;
        let (middle, slack) = (
            centre(lattice, position, size),
            if kind == CrowdKind::Free { HALF } else { 2 * CELL },
        );
        let pose = Pose {
            position,
            place: source.point_in(Rect::new(middle.x, middle.y, 1, 1).inflated(slack))?,
            velocity: source.vector(2 * MAX_SPEED)?.into(),
            state: source.one_of(&State::ALL)?,
            detail: source.word()?,
        };
        let task = match source.word()? {
            0 => Task::None,
            1 => Task::Steer(source.vector(MAX_SPEED)?),
            2 => Task::Order(source.one_of(orders)?),
            3 => Task::Dismissed,
            _ => return Err(DAMAGED),
        };
        let agent =
            Agent { unit, size, radius: unit.radius_at(size), is_awake: true, ..Agent::default() };
        self.roster.insert(id, agent, pose)?;
        self.movers[unit.mover as usize] += 1;
        self.assign(id, task);
        Ok(())
    }

    fn read_progress(&mut self, source: &mut Source, id: u32) -> Result {
        let bounds = self.setting.bounds;
        let mut agent = Agent {
            rank: source.count()?,
            due: source.count()?,
            need: source.one_of(&Need::ALL)?,
            room: source.within(0..=MOST_ROOM)?,
            ..*self.roster.agent(id)
        };
        let [is_wary, is_awake, has_berth, fell_short] = source.flags()?;
        agent.shortfall = fell_short.then(|| source.point_in(bounds)).transpose()?;
        agent.is_wary = is_wary;
        agent.is_awake = is_awake;
        if has_berth {
            let places = Rect::new(0, 0, bounds.width * CELL, bounds.height * CELL);
            let anchor = source.point_in(places.inflated(Mover::MAX_SIZE as i32 * CELL))?.into();
            let spot = source.point_in(places.inflated(MOST_ROOM + 32 * CELL))?.into();
            agent.berth = Some(Berth { anchor, spot });
        }
        let points = source.list(|source| {
            let at = source.point_in(bounds)?;
            let waypoint = Waypoint::new(
                at,
                source.within(0..=Waypoint::DRAFTED as i32)? as u32,
                source.word()?,
            );
            require(waypoint.link().is_some() || waypoint.price <= HEAVIEST_LEG).map(|()| waypoint)
        })?;
        let ending = source.one_of(&Ending::ALL)?;
        if let Some(first) = points.first() {
            require(first.leg() == Waypoint::WALKED)?;
            agent.way = self.roster.ways.store(&points, ending)?;
        }
        agent.way.next = source.within(0..=points.len() as i32)? as u32;
        agent.way.sound = source.within(points.len().min(1) as i32..=points.len() as i32)? as u32;
        match self.setting.kind {
            CrowdKind::Free => agent.gait = Gait::read(source)?,
            CrowdKind::Cells => {
                agent.stride = Stride::read(source, bounds)?;
                agent.way.is_begun = agent.way.len > 0;
                require(Stride::suits(&agent, self.roster.pose(id)))?;
            }
        }
        *self.roster.agent_mut(id) = agent;
        Ok(())
    }

    fn plan_again(&mut self, id: u32) {
        let state = self.roster.pose(id).state;
        let agent = self.roster.agent_mut(id);
        agent.need = match state {
            State::Walking if agent.order().is_some() => Need::Plan,
            State::Blocked if agent.order().is_some() => Need::Retry,
            _ => Need::Nothing,
        };
    }

    /// Whether a unit's state, task, need and way go together.
    pub(super) fn is_consistent(&self, id: u32) -> bool {
        let (agent, state) = (self.roster.agent(id), self.roster.pose(id).state);
        let Some(aim) = agent.order().map(|number| self.orders[number].aim) else {
            let suits_task = match agent.task {
                Task::None => state == State::Idle,
                Task::Steer(_) => state == State::Walking,
                _ => !matches!(state, State::Absent | State::Idle),
            };
            return suits_task
                && agent.need == Need::Nothing
                && agent.way.len == 0
                && agent.berth.is_none();
        };
        let suits_aim = match aim {
            Aim::Send => agent.berth.is_none(),
            Aim::Gather(_) => true,
            Aim::Chase(target) => {
                agent.berth.is_none() && target != id && self.roster.present.contains(target)
            }
        };
        suits_aim
            && match state {
                State::Absent | State::Idle => false,
                State::Walking => agent.need != Need::Retry,
                State::Blocked => agent.need == Need::Retry && agent.way.len == 0,
                State::Arrived | State::Crossing => {
                    agent.need == Need::Nothing && agent.way.len == 0
                }
            }
    }
}

/// What lies between the version and the digest.
fn open(bytes: &[u8]) -> Result<Source<'_>> {
    let magic = MAGIC.to_le_bytes();
    if bytes.is_empty() || !magic.starts_with(&bytes[..bytes.len().min(magic.len())]) {
        return Err(Error::misuse("bytes are not a crowd's save"));
    }
    let (words, rest) = bytes.as_chunks();
    let (signed, tail) = words.split_last_chunk::<2>().ok_or(DAMAGED)?;
    let mut digest = Digest::default();
    signed.iter().for_each(|&word| digest.word(u32::from_le_bytes(word)));
    let mut source = Source(signed);
    source.long()?;
    let version = source.word()?;
    if version > VERSION {
        let allowed = "at most this release's: the save is from a later one";
        return Err(Error::bad_value("the save's version", version.into(), allowed));
    }
    require(version == VERSION && rest.is_empty() && Source(tail).long()? == digest.finish())?;
    Ok(source)
}

fn check_head(source: &mut Source, Setting { kind, bounds, lattice }: Setting) -> Result {
    if source.word()? != kind as u32 {
        return Err(Error::misuse("bytes are the save of another kind of crowd"));
    }
    let layout = lattice.0.map_or(0, |layout| layout as u32);
    if source.point()? != (bounds.width, bounds.height).into() || source.word()? != layout {
        return Err(Error::misuse(
            "bytes are the save of a crowd on a grid of another size or layout",
        ));
    }
    Ok(())
}
