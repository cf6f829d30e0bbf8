//! Allocation that reports failure.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed};
use std::collections::TryReserveError;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory;

pub type Fallible<T = ()> = Result<T, OutOfMemory>;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// # Safety
/// All-zero bytes must be a value of the type, and its size must not be zero.
pub unsafe trait Zeroable {}
// SAFETY: every bit pattern is an integer.
unsafe impl Zeroable for u8 {}
// SAFETY: as above.
unsafe impl Zeroable for u16 {}
// SAFETY: as above.
unsafe impl Zeroable for u32 {}
// SAFETY: as above.
unsafe impl Zeroable for i32 {}
// SAFETY: as above.
unsafe impl Zeroable for u64 {}

/// Unlike `filled`, this touches no page, so a short trip on a huge map stays cheap.
pub fn zeroed<T: Zeroable>(len: usize) -> Fallible<Vec<T>> {
    if len == 0 {
        return Ok(Vec::new());
    }
    let layout = Layout::array::<T>(len).map_err(|_| OutOfMemory)?;
    // SAFETY: the layout is not empty.
    let start = unsafe { alloc_zeroed(layout) }.cast::<T>();
    if start.is_null() {
        return Err(OutOfMemory);
    }
    // SAFETY: the block came from the global allocator with this layout, and holds `len` values.
    Ok(unsafe { Vec::from_raw_parts(start, len, len) })
}

pub fn with_capacity<T>(capacity: usize) -> Fallible<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub fn filled<T: Clone>(len: usize, value: T) -> Fallible<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

pub fn copied<T: Copy>(source: &[T]) -> Fallible<Vec<T>> {
    let mut items = with_capacity(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

/// Asks Linux for huge pages, with which searches wait a sixth less for memory. Finding one can
/// take the kernel milliseconds, so this is only for what is about to be written outside a frame.
pub fn expect_writing<T>(_items: *const [T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let skipped = _items.addr().wrapping_neg() % HUGE_PAGE;
        let len = (_items.len() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if len > 0 {
            let start = _items.cast::<u8>().wrapping_add(skipped).cast_mut();
            // SAFETY: this advice changes no contents. If it is refused, pages stay small.
            unsafe { libc::madvise(start.cast(), len, libc::MADV_HUGEPAGE) };
        }
    }
}

pub trait Grow<T> {
    fn try_push(&mut self, value: T) -> Fallible;
    /// Makes the capacity at least `len`.
    fn try_hold(&mut self, len: usize) -> Fallible;
    /// Replaces the contents, keeping the capacity.
    fn try_assign(&mut self, values: impl ExactSizeIterator<Item = T>) -> Fallible;
}

impl<T> Grow<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, value: T) -> Fallible {
        if self.len() == self.capacity() {
            grow(self)?;
        }
        self.push(value);
        Ok(())
    }

    fn try_hold(&mut self, len: usize) -> Fallible {
        Ok(self.try_reserve_exact(len.saturating_sub(self.len()))?)
    }

    fn try_assign(&mut self, values: impl ExactSizeIterator<Item = T>) -> Fallible {
        self.clear();
        self.try_reserve(values.len())?;
        self.extend(values);
        Ok(())
    }
}

#[cold]
#[inline(never)]
fn grow<T>(items: &mut Vec<T>) -> Fallible {
    Ok(items.try_reserve(1)?)
}

/// A `Box` whose allocation may fail.
pub struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    pub fn new(value: T) -> Fallible<Self> {
        Self::with(|| value)
    }

    /// For a large value, which an optimised build then makes where it stays and not on the stack.
    #[inline(always)]
    pub fn with(make: impl FnOnce() -> T) -> Fallible<Self> {
        let mut items = with_capacity(1)?;
        items.extend(std::iter::once_with(make));
        items.into_boxed_slice().try_into().map(Self).map_err(|_| OutOfMemory)
    }

    /// The pointer is freed with `Box::from_raw`.
    pub fn into_raw(self) -> *mut T {
        Box::into_raw(self.0).cast()
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}
