//! Pushes the moves of discs apart, as position-based dynamics does (Weiss and others, 2017).

use super::body::{Body, Role};
use super::pairs::{Contact, Pair, WHOLE, meet};
use super::walls::{Walls, is_hit};
use crate::crowd::Scene;
use crate::crowd::agent::Agent;
use crate::crowd::plan::will_not_yield;
use crate::crowd::roster::Roster;
use crate::crowd::unit::CELL;
use crate::crowd::vector::{ONE, Vector};

pub fn t(n: usize, default: i32) -> i32 {
    static T: std::sync::OnceLock<[Option<i32>; 32]> = std::sync::OnceLock::new();
    T.get_or_init(|| {
        std::array::from_fn(|n| std::env::var(format!("T{n}")).ok().map(|v| v.parse().unwrap()))
    })[n]
        .unwrap_or(default)
}

pub fn urge(agent: &Agent) -> u64 {
    own_urge(agent).max(agent.gait.lent_urge)
}

pub fn own_urge(agent: &Agent) -> u64 {
    if agent.gait.stall > t(0, 6) * CELL {
        (((1 << 40) - agent.rank % (1 << 40)) << 8) + ((agent.size as u64) << 50) + 255
    } else {
        0
    }
}

#[inline(always)]
pub fn foresee(roster: &Roster, a: &mut Body, b: &mut Body, apart: Vector) {
    let facing = a.heading.along(b.heading);
    let is_obstacle = |body: &Body, other: &Body| {
        body.role == Role::Walking
            && !other.walks()
            && other.role != Role::Landing
            && t(13, 1) > 0
            && (t(13, 1) > 1 || will_not_yield(roster, other.id, body.id))
    };
    if facing >= -t(1, 30) * ONE / 100 && !is_obstacle(a, b) && !is_obstacle(b, a) {
        return;
    }
    let closing = (a.heading - b.heading).heading();
    let (ahead, aside) = (apart.along(closing), apart.along(closing.right()));
    let radii = a.radius + b.radius;
    if ahead <= 0 || aside.abs() >= radii * t(2, 100) / 100 {
        return;
    }
    let side = if aside <= radii * t(3, 30) / 100 { closing.right() } else { -closing.right() };
    a.sidestep += side;
    b.sidestep -= side;
}

/// The first one's share of a correction, where both give way.
pub fn share(roster: &Roster, a: &Body, b: &Body, normal: Vector) -> i32 {
    let first_takes = |is_first: bool, part: i32| {
        if is_first { part * WHOLE / 100 } else { WHOLE - part * WHOLE / 100 }
    };
    let is_opposed = a.heading.dot(b.heading) < 0;
    if a.urge != b.urge && (is_opposed || !a.walks() || !b.walks() || t(14, 0) > 0) {
        return first_takes(a.urge < b.urge, t(4, 100));
    }
    match (a.walks(), b.walks()) {
        (false, false) => WHOLE / 2,
        (true, true) if is_opposed => {
            let standing = |body: &Body| (-body.radius, roster.agent(body.id).rank, body.id);
            first_takes(standing(a) > standing(b), t(5, 86))
        }
        (true, true) => first_takes((a.heading + b.heading).dot(normal) > 0, t(6, 62)),
        (_, b_walks) => first_takes(b_walks, t(7, 80)),
    }
}

pub fn solve(roster: &Roster, scene: Scene, bodies: &mut [Body], pairs: &mut [Pair]) {
    let confine = |body: &mut Body, shift: Vector| {
        let agent = roster.agent(body.id);
        let walls = Walls::of(scene.maps.view(agent.unit.mover), agent, body.heading);
        let end = walls.slide(body.start, shift);
        body.shift = end.place - body.start.place;
        body.position = end.position;
    };
    for body in
        bodies.iter_mut().filter(|body| body.role == Role::Walking && body.heading != Vector::ZERO)
    {
        let mut shift = body.shift;
        if body.sidestep != Vector::ZERO {
            let turned = body.heading + body.sidestep.at_most(ONE).scaled(t(8, 70), 100);
            shift = turned.with_length(shift.length());
        }
        if roster.agent(body.id).gait.is_touched {
            if body.urge > 0 && roster.agent(body.id).gait.lent_urge == body.urge && t(15, 0) > 0 {
                shift = Vector::ZERO;
            }
            shift += (body.last_shift - shift).scaled(t(9, 60), 100);
        }
        if shift != body.shift {
            confine(body, shift.at_most(body.speed));
        }
    }
    let passes = t(10, 6) as u8;
    for pass in 1..=passes {
        let mut is_quiet = true;
        for pair in pairs.iter_mut() {
            let Ok([a, b]) = bodies.get_disjoint_mut([pair.first as usize, pair.second as usize])
            else {
                continue;
            };
            if a.pushed_in.max(b.pushed_in) + 1 >= pass && push(roster, scene, pair, a, b) {
                a.pushed_in = pass;
                b.pushed_in = pass;
                is_quiet = false;
            }
        }
        if is_quiet {
            break;
        }
        for body in bodies.iter_mut().filter(|body| body.pushed_in == pass && body.speed > 0) {
            let is_seen = |shift: Vector| !shift.is_within(body.speed / 6);
            let reverses =
                is_seen(body.last_shift) && body.shift.dot(body.last_shift) < 0 && t(11, 1) > 0;
            confine(body, body.shift.at_most(if reverses { body.speed / 6 } else { body.speed }));
        }
    }
    take_back(bodies, pairs, confine);
}

#[inline(always)]
fn push(roster: &Roster, scene: Scene, pair: &mut Pair, a: &mut Body, b: &mut Body) -> bool {
    let closing = a.shift - b.shift;
    let contact = match pair.contact {
        Some(contact) => contact,
        None if pair.apart.is_within(pair.radii - 1) || is_hit(pair.apart, closing, pair.radii) => {
            *pair.contact.insert(touch(roster, scene, pair, a, b))
        }
        None => return false,
    };
    let Contact { normal, gap, share } = contact;
    let excess = closing.along(normal) - gap;
    if excess <= t(16, 0) {
        return false;
    }
    let own = match share {
        Some(share) => excess * share / WHOLE,
        None => a.shift.along(normal).clamp(0, excess),
    };
    let other = if share.is_some() {
        excess - own
    } else {
        (-b.shift.along(normal)).clamp(0, excess - own)
    };
    a.shift -= normal.times(own);
    b.shift += normal.times(other);
    if a.shift.dot(normal) > 0 || a.heading.dot(normal) > 0 && a.pushed_with == 0 && t(17, 1) > 0 {
        b.pushed_with = b.pushed_with.max(a.urge);
    }
    if b.shift.dot(normal) < 0 || b.heading.dot(normal) < 0 && b.pushed_with == 0 && t(17, 1) > 0 {
        a.pushed_with = a.pushed_with.max(b.urge);
    }
    true
}

fn touch(roster: &Roster, scene: Scene, pair: &Pair, a: &mut Body, b: &mut Body) -> Contact {
    let distance = pair.apart.length();
    let normal = match distance {
        0 => {
            let mixed = (a.id ^ b.id.rotate_left(16)).wrapping_mul(0x9e37_79b9) as i32;
            Vector::new(mixed >> 16, i32::from((mixed >> 4) as i16) | 1).heading()
        }
        _ => pair.apart.scaled(ONE, distance),
    };
    let is_real = a.role != Role::Landing && b.role != Role::Landing;
    let is_piled = is_real && 10 * distance < 9 * pair.radii - 50;
    let share = meet(roster, scene, a, b, normal, is_piled);
    let is_at_rest = is_real && !is_piled && !a.walks() && !b.walks();
    let gap = match distance - pair.radii {
        gap @ 0.. => gap,
        _ if is_at_rest || share.is_none() => 0,
        overlap => overlap / t(12, 4),
    };
    Contact { normal, gap, share }
}

/// Holds the bound on overlap whatever the passes have left: it takes back the closing part of
/// each move that breaks it, and after some rounds the whole move. No move at all breaks nothing,
/// and each late round stops a disc for good, so this ends.
fn take_back(bodies: &mut [Body], pairs: &[Pair], confine: impl Fn(&mut Body, Vector)) {
    const GENTLE_ROUNDS: u32 = 4;
    for round in 0.. {
        let mut is_quiet = true;
        for pair in pairs {
            let Ok([a, b]) = bodies.get_disjoint_mut([pair.first as usize, pair.second as usize])
            else {
                continue;
            };
            let least =
                i64::from(pair.radii - pair.radii * 3 / 32).pow(2).min(pair.apart.squared());
            if (pair.apart + b.shift - a.shift).squared() >= least || a.role == Role::Landing {
                continue;
            }
            is_quiet = false;
            let normal = pair.apart.heading();
            for (body, inwards) in [(a, normal), (b, -normal)] {
                let closing = body.shift.along(inwards);
                if round >= GENTLE_ROUNDS {
                    body.shift = Vector::ZERO;
                    body.position = body.start.position;
                } else if closing >= 0 && body.shift != Vector::ZERO {
                    confine(body, body.shift - inwards.times(closing));
                }
                body.pushed_in = body.pushed_in.max(1);
            }
        }
        if is_quiet {
            return;
        }
    }
}
