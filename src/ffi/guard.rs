//! Turns errors and panics into a status and a message.

use super::status::*;
use crate::support::memory::OutOfMemory;
use crate::{Error, ErrorKind, Outcome};
use core::ffi::c_char;
use std::cell::Cell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

const MESSAGE_SIZE: usize = 256;

thread_local! {
    /// Plain bytes: a thread-local with a destructor would keep the library from unloading.
    static LAST_ERROR: Cell<[u8; MESSAGE_SIZE]> = const { Cell::new([0; MESSAGE_SIZE]) };
}

/// One sentence on this thread's last failure, or "" before any. Never NULL.
/// It lasts until this thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn astar_last_error() -> *const c_char {
    LAST_ERROR.with(|message| message.as_ptr().cast_const().cast())
}

pub enum Failure {
    Null(&'static str),
    Library(Error),
}

pub type Attempt<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<OutOfMemory> for Failure {
    fn from(error: OutOfMemory) -> Self {
        Self::Library(error.into())
    }
}

impl Failure {
    /// Makes this the thread's last error.
    #[cold]
    pub fn report(self, call: &str) -> AstarStatus {
        let mut message = [0; MESSAGE_SIZE];
        let mut room = &mut message[..MESSAGE_SIZE - 1];
        // A message that did not fit would only be cut short.
        let _ = match self {
            Self::Null(name) => write!(room, "{call}: {name} is NULL, but is required."),
            Self::Library(error) => write!(room, "{call}: {error}."),
        };
        LAST_ERROR.set(message);
        let Self::Library(error) = self else { return ASTAR_ERROR_NULL };
        match error.kind() {
            ErrorKind::Bounds => ASTAR_ERROR_BOUNDS,
            ErrorKind::Argument => ASTAR_ERROR_ARGUMENT,
            ErrorKind::Memory => ASTAR_ERROR_MEMORY,
            ErrorKind::Internal => ASTAR_ERROR_INTERNAL,
        }
    }
}

/// What a call that succeeds can answer.
pub trait Answer {
    fn status(self) -> AstarStatus;
}

impl Answer for AstarStatus {
    fn status(self) -> AstarStatus {
        self
    }
}

impl Answer for () {
    fn status(self) -> AstarStatus {
        ASTAR_OK
    }
}

impl Answer for bool {
    fn status(self) -> AstarStatus {
        if self { ASTAR_OK } else { ASTAR_NO_PATH }
    }
}

impl Answer for Outcome {
    fn status(self) -> AstarStatus {
        match self {
            Outcome::Found => ASTAR_OK,
            Outcome::Partial => ASTAR_PARTIAL,
            Outcome::NoPath => ASTAR_NO_PATH,
        }
    }
}

/// Runs the body of the export `call`.
#[inline(always)]
pub fn attempt<T>(call: &str, body: impl FnOnce() -> Attempt<T>) -> Result<T, AstarStatus> {
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(Error::INTERNAL.into()));
    result.map_err(|failure| failure.report(call))
}

/// The same for an export that returns a status.
#[inline(always)]
pub fn status_of<A: Answer>(call: &str, body: impl FnOnce() -> Attempt<A>) -> AstarStatus {
    attempt(call, body).map_or_else(|error| error, Answer::status)
}
