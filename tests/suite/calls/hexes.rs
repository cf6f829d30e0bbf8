//! Hex arithmetic.

use super::api::*;
use super::{Call, Player};
use crate::kit::ALL_LATTICES;
use astar::{Point, Rect};

pub fn calculate(_: &mut Player, call: &mut Call) -> Option<()> {
    let lattice = call.dice.pick(&ALL_LATTICES[1..]);
    let layout = |call: &mut Call| call.or(lattice.0.unwrap() as u32, ARGUMENT, &[0, 5, u32::MAX]);
    let [Point { x, y }, other] = [(); 2].map(|()| call.dice.point(Rect::new(-40, -40, 80, 80)));
    let (side, mut cell) = (call.dice.below(6) as usize, Point::new(99, 99));
    let given = call.or(side as u32, ARGUMENT, &[6, u32::MAX]);
    let status =
        unsafe { astar_hex_neighbour(layout(call), x, y, given, call.required(&mut cell)) };
    call.succeeded(status)?;
    assert_eq!(cell, lattice.neighbour(Point::new(x, y), side));

    let mut steps = 0;
    let status = unsafe {
        astar_hex_distance(layout(call), x, y, other.x, other.y, call.required(&mut steps))
    };
    call.succeeded(status)?;
    assert_eq!(steps * steps, lattice.distance_squared(Point::new(x, y), other));

    let (mut centre_x, mut centre_y) = (0.0, 0.0);
    let places = [call.required(&mut centre_x), call.required(&mut centre_y)];
    let status = unsafe { astar_hex_centre(layout(call), x, y, places[0], places[1]) };
    call.succeeded(status)?;
    let reach = call.dice.pick(&[0.5, 2.0 / 3.0, 1.0]);
    let reach = call.or(reach, ARGUMENT, &[0.49, 1.01, f64::NAN]);
    let status =
        unsafe { astar_hex_at(layout(call), reach, centre_x, centre_y, call.required(&mut cell)) };
    call.succeeded(status).map(|()| assert_eq!(cell, Point::new(x, y)))
}
