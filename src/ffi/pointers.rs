//! From C's pointers to references, slices and handles.
//! Each is unsafe in that a pointer which is not NULL must be valid for as long as it is used.
//! A caller leaves its outputs uninitialised, so they are only ever seen as `MaybeUninit`.

use super::guard::{Attempt, Failure};
use crate::Error;
use crate::support::memory::Boxed;
use std::mem::MaybeUninit;

#[inline(always)]
pub unsafe fn borrow<'a, T>(name: &'static str, pointer: *const T) -> Attempt<&'a T> {
    unsafe { pointer.as_ref() }.ok_or(Failure::Null(name))
}

#[inline(always)]
pub unsafe fn borrow_mut<'a, T>(name: &'static str, pointer: *mut T) -> Attempt<&'a mut T> {
    unsafe { pointer.as_mut() }.ok_or(Failure::Null(name))
}

/// Where an array starts. An empty one may be NULL.
#[inline(always)]
fn start_of<T>(name: &'static str, pointer: *const T, count: usize) -> Attempt<*mut T> {
    if count == 0 {
        Ok(std::ptr::dangling_mut())
    } else if pointer.is_null() {
        Err(Failure::Null(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Error::too_long(name, count).into())
    } else {
        Ok(pointer.cast_mut())
    }
}

#[inline(always)]
pub unsafe fn slice<'a, T>(
    name: &'static str,
    pointer: *const T,
    count: usize,
) -> Attempt<&'a [T]> {
    Ok(unsafe { std::slice::from_raw_parts(start_of(name, pointer, count)?, count) })
}

#[inline(always)]
pub unsafe fn output<'a, T>(
    name: &'static str,
    pointer: *mut T,
) -> Attempt<&'a mut MaybeUninit<T>> {
    unsafe { borrow_mut(name, pointer.cast()) }
}

#[inline(always)]
pub unsafe fn outputs<'a, T>(
    name: &'static str,
    pointer: *mut T,
    count: usize,
) -> Attempt<&'a mut [MaybeUninit<T>]> {
    Ok(unsafe { std::slice::from_raw_parts_mut(start_of(name, pointer, count)?.cast(), count) })
}

/// Makes outputs fit for safe code to write into.
pub fn initialised<T: Copy>(outputs: &mut [MaybeUninit<T>], value: T) -> &mut [T] {
    outputs.fill(MaybeUninit::new(value));
    // SAFETY: each has just been written.
    unsafe { outputs.assume_init_mut() }
}

/// The place for a new handle, which is NULL until that is made.
pub unsafe fn vacated<'a, T>(name: &'static str, pointer: *mut *mut T) -> Attempt<&'a mut *mut T> {
    Ok(unsafe { output(name, pointer) }?.write(std::ptr::null_mut()))
}

pub fn new_handle<T>(value: T) -> Attempt<*mut T> {
    Ok(Boxed::new(value)?.into_raw())
}

pub unsafe fn free_handle<T>(handle: *mut T) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Counts `items`, and lists as many as fit.
pub fn list<T>(items: impl Iterator<Item = T>, places: &mut [MaybeUninit<T>]) -> usize {
    items.fold(0, |count, item| {
        if let Some(place) = places.get_mut(count) {
            place.write(item);
        }
        count + 1
    })
}
