//! A value that follows a log of edits, and catches up only when it is asked for.

use super::lock::Lock;
use super::memory::{Boxed, Fallible};
use std::sync::OnceLock;

struct Dated<T> {
    value: T,
    revision: u64,
}

type Held<T> = Boxed<Dated<T>>;

/// Reading a current value takes no lock. Its owner calls `expire` after each edit.
pub struct Derived<T> {
    current: OnceLock<Held<T>>,
    /// Locked while catching up, so that one thread does it.
    outdated: Lock<Option<Held<T>>>,
}

impl<T> Default for Derived<T> {
    fn default() -> Self {
        Self { current: OnceLock::new(), outdated: Lock::new(None) }
    }
}

impl<T> Derived<T> {
    pub fn of(value: T, revision: u64) -> Fallible<Self> {
        Ok(Self {
            current: Boxed::new(Dated { value, revision })?.into(),
            outdated: Lock::new(None),
        })
    }

    #[inline(always)]
    pub fn if_current(&self) -> Option<&T> {
        self.current.get().map(|held| &held.value)
    }

    /// The value as it is, current or not.
    pub fn held(&mut self) -> Option<&T> {
        self.current.get().or(self.outdated.get_mut().as_ref()).map(|held| &held.value)
    }

    pub fn is_in_use(&self) -> bool {
        self.outdated.read().is_some() || self.current.get().is_some()
    }

    #[inline]
    pub fn expire(&mut self) {
        if let Some(held) = self.current.take() {
            *self.outdated.get_mut() = Some(held);
        }
    }

    /// `follow` is told the revision that the value is for, or `None` for a `blank` one. A value
    /// that it leaves half mended, by a failure or a panic, is dropped.
    #[inline(always)]
    pub fn get(
        &self,
        revision: u64,
        blank: impl FnOnce() -> Fallible<T>,
        follow: impl FnOnce(&mut T, Option<u64>) -> Fallible,
    ) -> Fallible<&T> {
        debug_assert!(self.current.get().is_none_or(|held| held.revision == revision));
        self.if_current().map_or_else(|| self.catch_up(revision, blank, follow), Ok)
    }

    #[cold]
    fn catch_up(
        &self,
        revision: u64,
        blank: impl FnOnce() -> Fallible<T>,
        follow: impl FnOnce(&mut T, Option<u64>) -> Fallible,
    ) -> Fallible<&T> {
        let mut outdated = self.outdated.write();
        if let Some(value) = self.if_current() {
            return Ok(value);
        }
        let seen = outdated.as_ref().map(|held| held.revision);
        let mut held =
            outdated.take().map_or_else(|| Boxed::new(Dated { value: blank()?, revision }), Ok)?;
        follow(&mut held.value, seen)?;
        held.revision = revision;
        Ok(&self.current.get_or_init(|| held).value)
    }
}
