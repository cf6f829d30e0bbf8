//! Pushes the moves of discs apart, as position-based dynamics does (Weiss and others, 2017).
//!
//! A contact limits how far two may close along the line between their starts. That is linear, so
//! a pass needs no square root; and it holds along the whole move, so the fast need no sub-steps.

use super::body::{Body, Role};
use super::manners::{WHOLE, intent, lend, meet};
use super::pairs::Pair;
use super::walls::{Walls, is_hit};
use crate::crowd::Scene;
use crate::crowd::roster::Roster;
use crate::crowd::vector::{ONE, Vector};

const PASSES: u32 = 6;

#[derive(Clone, Copy)]
pub struct Contact {
    /// A heading from the first to the second.
    normal: Vector,
    /// How far they may close along it; below 0 they must part.
    gap: i32,
    /// How much of a correction the first takes. With `None`, each only gives up its own approach.
    share: Option<i32>,
}

/// `pushed_in` has a 0 for each body, and gets the latest pass that changed its move. It lies apart
/// from them, since a pass reads it for all and touches few.
pub fn solve(
    roster: &Roster,
    scene: Scene,
    bodies: &mut [Body],
    pairs: &mut [Pair],
    pushed_in: &mut [u32],
) {
    let last_shift = |body: &Body| Vector::from(roster.pose(body.id).velocity);
    // One that is turned about all but stops first, or the eye would see it shiver.
    let steady = |body: &Body, shift: Vector| {
        let (last, creep) = (last_shift(body), body.speed / 6);
        let reverses = shift.dot(last) < 0 && !last.is_within(creep);
        shift.at_most(if reverses { creep } else { body.speed })
    };
    let confine = |body: &mut Body, shift: Vector| {
        let agent = roster.agent(body.id);
        let end =
            Walls::of(scene.maps.view(agent.unit.mover), agent, body.aim).slide(body.start, shift);
        body.shift = end.place - body.start.place;
        body.position = end.position;
    };
    for body in bodies.iter_mut() {
        if (body.was_touched || body.is_retreating || body.sidestep != Vector::ZERO)
            && body.speed > 0
            && body.is_solid
        {
            let view = scene.maps.view(roster.agent(body.id).unit.mover);
            let shift = intent(body, view, last_shift(body));
            confine(body, steady(body, shift));
        }
    }

    for pass in 1..=PASSES {
        let mut is_quiet = true;
        for pair in pairs.iter_mut() {
            let numbers = pair.numbers();
            if numbers.iter().any(|&n| pushed_in[n] + 1 >= pass)
                && let Ok([a, b]) = bodies.get_disjoint_mut(numbers)
                && push(roster, scene, pair, a, b)
            {
                numbers.iter().for_each(|&n| pushed_in[n] = pass);
                is_quiet = false;
            }
        }
        if is_quiet {
            break;
        }

        for (body, _) in bodies.iter_mut().zip(&*pushed_in).filter(|(_, latest)| **latest == pass) {
            body.is_pushed = true;
            if body.speed == 0 {
                continue;
            }
            confine(body, steady(body, body.shift));
        }
    }
    take_back(bodies, pairs, pushed_in, confine);
}

#[inline(always)]
fn push(roster: &Roster, scene: Scene, pair: &mut Pair, a: &mut Body, b: &mut Body) -> bool {
    let closing = a.shift - b.shift;
    let Contact { normal, gap, share } = match pair.contact {
        Some(contact) => contact,
        None if pair.apart.is_within(pair.radii - 1) || is_hit(pair.apart, closing, pair.radii) => {
            *pair.contact.insert(touch(roster, scene, pair, a, b))
        }
        None => return false,
    };
    let excess = closing.along(normal) - gap;
    if excess <= (a.speed + b.speed) / 64 {
        return false;
    }
    let own = match share {
        Some(share) => excess * share / WHOLE,
        None => a.shift.along(normal).clamp(0, excess),
    };
    let other = match share {
        Some(_) => excess - own,
        None => (-b.shift.along(normal)).clamp(0, excess - own),
    };
    a.shift -= normal.times(own);
    b.shift += normal.times(other);
    if a.urge | b.urge != 0 || a.walks() != b.walks() {
        lend(a, b, normal);
        lend(b, a, -normal);
    }
    true
}

#[inline(always)]
fn touch(roster: &Roster, scene: Scene, pair: &Pair, a: &mut Body, b: &mut Body) -> Contact {
    let distance = pair.apart.length();
    let normal = match distance {
        // Any heading will do that differs from pair to pair.
        0 => {
            let mixed = (a.id ^ b.id.rotate_left(16)).wrapping_mul(0x9e37_79b9) as i32;
            Vector::new(mixed >> 16, i32::from((mixed >> 4) as i16) | 1).heading()
        }
        _ => pair.apart.scaled(ONE, distance),
    };
    let is_real = a.role != Role::Landing && b.role != Role::Landing;
    // By more than a tenth, and than rounding.
    let is_piled = is_real && 10 * distance < 9 * pair.radii - 50;
    let share = meet(roster, scene, a, b, normal, is_piled);
    let is_at_rest = is_real && !is_piled && !a.walks() && !b.walks();
    let gap = match distance - pair.radii {
        gap @ 0.. => gap,
        _ if is_at_rest || share.is_none() => 0,
        overlap => overlap / 4,
    };
    Contact { normal, gap, share }
}

/// Holds the bound on overlap whatever the passes have left: it takes back the closing part of
/// each move that breaks it, and after some rounds the whole move. Two of whom neither closes on
/// the other break nothing, and each late round stops a disc for good, so this ends.
fn take_back(
    bodies: &mut [Body],
    pairs: &[Pair],
    pushed_in: &mut [u32],
    confine: impl Fn(&mut Body, Vector),
) {
    const GENTLE_ROUNDS: u32 = 6;
    for round in 0.. {
        let mut is_quiet = true;
        for pair in pairs {
            let numbers = pair.numbers();
            let latest = pushed_in[numbers[0]].max(pushed_in[numbers[1]]);
            let is_suspect = if round == 0 {
                latest > 0 || pair.contact.is_some()
            } else {
                latest >= PASSES + round
            };
            let (true, Ok([a, b])) = (is_suspect, bodies.get_disjoint_mut(numbers)) else {
                continue;
            };
            let least =
                i64::from(pair.radii - pair.radii * 3 / 32).pow(2).min(pair.apart.squared());
            if (pair.apart + b.shift - a.shift).squared() >= least || a.role == Role::Landing {
                continue;
            }
            is_quiet = false;
            numbers.iter().for_each(|&n| pushed_in[n] = PASSES + round + 1);
            for (body, inwards) in [(a, pair.apart), (b, -pair.apart)] {
                if body.shift.dot(inwards) <= 0 {
                    continue;
                }
                let normal = inwards.heading();
                let kept = body.shift - normal.times(body.shift.along(normal) + 2);
                confine(
                    body,
                    if round < GENTLE_ROUNDS { kept.at_most(body.speed) } else { Vector::ZERO },
                );
                body.is_pushed = true;
            }
        }
        if is_quiet {
            return;
        }
    }
}
