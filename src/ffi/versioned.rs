//! Structs that start with their size, so that releases can append members.
//!
//! One rule serves all: a member that the caller's struct lacks counts as zero, which is its
//! default, and one that this release lacks must be zero.

use super::guard::{Attempt, Failure};
use super::pointers::slice;
use super::types::{AstarLink, AstarMover, AstarOptions};
use crate::Error;
use crate::model::error::check_range;
use std::mem::MaybeUninit;

/// More than a pointer's size, which a slip with `sizeof` would give.
const LEAST_SIZE: i64 = 16;
const GREATEST_SIZE: i64 = 256;

/// # Safety
/// It must start with a `u32` and have no padding, and any bytes must be a value of it.
pub unsafe trait Versioned {}

// SAFETY: its members are integers and raw pointers.
unsafe impl Versioned for AstarMover {}
// SAFETY: as above.
unsafe impl Versioned for AstarOptions {}
// SAFETY: as above.
unsafe impl Versioned for AstarLink {}

/// The caller's size, if some struct can have it: any other could cut a pointer in two.
unsafe fn size_at<T: Versioned>(size_name: &'static str, pointer: *const T) -> Attempt<usize> {
    let size = unsafe { pointer.cast::<u32>().read() };
    check_range(size_name, size.into(), LEAST_SIZE, GREATEST_SIZE)?;
    if !(size as usize).is_multiple_of(align_of::<T>()) {
        return Err(Error::bad_value(size_name, size.into(), "the size of the struct").into());
    }
    Ok(size as usize)
}

/// Reads nothing past the caller's size. `pointer` must not be NULL.
#[inline(always)]
pub unsafe fn versioned<T: Versioned>(size_name: &'static str, pointer: *const T) -> Attempt<T> {
    if unsafe { pointer.cast::<u32>().read() } as usize == size_of::<T>() {
        return Ok(unsafe { pointer.read() });
    }
    let bytes = unsafe { slice(size_name, pointer.cast::<u8>(), size_at(size_name, pointer)?) }?;
    let (known, unknown) = bytes.split_at(bytes.len().min(size_of::<T>()));
    if unknown.iter().any(|&byte| byte != 0) {
        let allowed = "this release's, unless all bytes past that are zero";
        return Err(Error::bad_value(size_name, bytes.len() as u64, allowed).into());
    }
    let mut value = MaybeUninit::<T>::zeroed();
    unsafe {
        value.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len());
        Ok(value.assume_init())
    }
}

/// A caller's struct that is to be filled. Only its size need be initialised.
pub struct Blank<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Versioned> Blank<T> {
    pub unsafe fn at(
        name: &'static str,
        size_name: &'static str,
        pointer: *mut T,
    ) -> Attempt<Self> {
        if pointer.is_null() {
            return Err(Failure::Null(name));
        }
        Ok(Self { pointer, size: unsafe { size_at(size_name, pointer) }? })
    }

    /// Writes the members that fit, zeroes any beyond them, and leaves the size as it is.
    pub unsafe fn fill(self, value: T) {
        let bytes = self.pointer.cast::<u8>();
        unsafe {
            bytes.write_bytes(0, self.size);
            bytes.copy_from((&raw const value).cast(), self.size.min(size_of::<T>()));
            self.pointer.cast::<u32>().write(self.size as u32);
        }
    }
}
