//! Errors, which carry what their message needs without allocating.

use super::geometry::{Point, Rect};
use crate::support::memory::OutOfMemory;
use std::fmt;

/// The result of a call that can fail.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why a call failed. The grid is as it was. Its text names the argument and what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error(Cause);

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A point, or a part of a rectangle, is off the grid.
    Bounds,
    /// Any other bad value.
    Argument,
    /// Memory ran out.
    Memory,
    /// A bug in the library.
    Internal,
}

/// An argument, or one item of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name(pub &'static str, pub Option<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    PointOffGrid { name: Name, point: Point, grid: (i32, i32) },
    RectOffGrid { name: Name, rect: Rect, grid: (i32, i32) },
    EmptyRect { name: Name, rect: Rect },
    OutOfRange { name: &'static str, value: i128, low: i64, high: i64 },
    BadValue { name: Name, value: u64, allowed: &'static str },
    BadPoint { name: Name, point: Point, allowed: &'static str },
    TooLong { name: &'static str, count: usize },
    Misuse(&'static str),
    Memory,
    Internal,
}

impl Error {
    pub(crate) const INTERNAL: Error = Error(Cause::Internal);

    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::PointOffGrid { .. } | Cause::RectOffGrid { .. } => ErrorKind::Bounds,
            Cause::Memory => ErrorKind::Memory,
            Cause::Internal => ErrorKind::Internal,
            _ => ErrorKind::Argument,
        }
    }

    /// Reads "`name` is `value`, but must be `allowed`".
    pub(crate) fn bad_value(name: &'static str, value: u64, allowed: &'static str) -> Self {
        Self::bad_item(Name(name, None), value, allowed)
    }

    pub(crate) fn bad_item(name: Name, value: u64, allowed: &'static str) -> Self {
        Self(Cause::BadValue { name, value, allowed })
    }

    pub(crate) fn bad_point(name: Name, point: Point, allowed: &'static str) -> Self {
        Self(Cause::BadPoint { name, point, allowed })
    }

    pub(crate) fn too_long(name: &'static str, count: usize) -> Self {
        Self(Cause::TooLong { name, count })
    }

    pub(crate) const fn misuse(sentence: &'static str) -> Self {
        Self(Cause::Misuse(sentence))
    }
}

#[inline]
pub(crate) fn check_range(name: &'static str, value: i128, low: i64, high: i64) -> Result {
    if value < low.into() || value > high.into() {
        return Err(Error(Cause::OutOfRange { name, value, low, high }));
    }
    Ok(())
}

pub(crate) fn check_count(name: &'static str, count: usize, expected: usize) -> Result {
    check_range(name, count as i128, expected as i64, expected as i64)
}

#[inline]
pub(crate) fn check_point(name: Name, point: Point, grid: Rect) -> Result {
    if grid.contains(point) {
        return Ok(());
    }
    Err(Error(Cause::PointOffGrid { name, point, grid: (grid.width, grid.height) }))
}

#[inline]
pub(crate) fn check_rect(name: Name, rect: Rect, grid: Rect) -> Result {
    if rect.is_empty() {
        return Err(Error(Cause::EmptyRect { name, rect }));
    }
    if grid.contains(rect.corner())
        && rect.width <= grid.width - rect.x
        && rect.height <= grid.height - rect.y
    {
        return Ok(());
    }
    Err(Error(Cause::RectOffGrid { name, rect, grid: (grid.width, grid.height) }))
}

pub(crate) fn check_rects(name: &'static str, rects: &[Rect], grid: Rect) -> Result {
    let mut numbered = rects.iter().enumerate();
    numbered.try_for_each(|(number, &rect)| check_rect(Name(name, Some(number)), rect, grid))
}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self(Cause::Memory)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)?;
        self.1.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let describe = |f: &mut fmt::Formatter, name, Rect { x, y, width, height }| {
            write!(f, "{name} is {width} x {height} at ({x}, {y}), but must ")
        };
        match self.0 {
            Cause::PointOffGrid { name, point: Point { x, y }, grid: (width, height) } => {
                write!(f, "{name} is ({x}, {y}), but must lie on the {width} x {height} grid")
            }
            Cause::RectOffGrid { name, rect, grid: (width, height) } => {
                describe(f, name, rect)?;
                write!(f, "lie wholly on the {width} x {height} grid")
            }
            Cause::EmptyRect { name, rect } => {
                describe(f, name, rect)?;
                f.write_str("be at least 1 x 1")
            }
            Cause::OutOfRange { name, value, low, high } if low == high => {
                write!(f, "{name} is {value}, but must be {low}")
            }
            Cause::OutOfRange { name, value, low, high } => {
                write!(f, "{name} is {value}, but must be from {low} to {high}")
            }
            Cause::BadValue { name, value, allowed } => {
                write!(f, "{name} is {value}, but must be {allowed}")
            }
            Cause::BadPoint { name, point: Point { x, y }, allowed } => {
                write!(f, "{name} is ({x}, {y}), but must be {allowed}")
            }
            Cause::TooLong { name, count } => {
                write!(f, "{name} has a count of {count}, but must fit in memory")
            }
            Cause::Misuse(sentence) => f.write_str(sentence),
            Cause::Memory => f.write_str("there is not enough memory"),
            Cause::Internal => f.write_str("the library panicked, which is a bug in it"),
        }
    }
}

impl std::error::Error for Error {}
