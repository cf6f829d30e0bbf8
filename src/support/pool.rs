//! Working memory lent to one caller at a time. Unlike a thread-local it needs no destructor,
//! which would keep the shared library from unloading.

use super::lock::Lock;
use super::memory::{Boxed, Fallible};

#[derive(Default)]
pub struct Pool<T>(Lock<Shelf<T>>);

#[derive(Default)]
struct Shelf<T> {
    /// By number, the oldest last, so that a lone caller always gets the one that it has warmed.
    idle: Vec<(usize, Boxed<T>)>,
    made: usize,
}

impl<T: Default> Pool<T> {
    /// An item that was in use during a panic is not kept.
    #[inline]
    pub fn lend<R>(&self, work: impl FnOnce(&mut T) -> Fallible<R>) -> Fallible<R> {
        let (number, mut item) = self.take()?;
        let result = work(&mut item);
        self.give_back(number, item);
        result
    }

    fn give_back(&self, number: usize, item: Boxed<T>) {
        let idle = &mut self.0.write().idle;
        idle.insert(idle.partition_point(|&(other, _)| other > number), (number, item));
    }

    /// Frees the items that are not lent out.
    pub fn clear(&self) {
        self.0.write().idle.clear();
    }

    fn take(&self) -> Fallible<(usize, Boxed<T>)> {
        let mut shelf = self.0.write();
        shelf.idle.pop().map_or_else(|| shelf.make(), Ok)
    }
}

impl<T: Default> Shelf<T> {
    #[cold]
    fn make(&mut self) -> Fallible<(usize, Boxed<T>)> {
        self.idle.try_reserve(self.made + 1)?;
        let item = Boxed::with(T::default)?;
        self.made += 1;
        Ok((self.made, item))
    }
}
