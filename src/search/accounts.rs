//! The accounts of a search's caches: when it looks at the landmarks, what it pays for their
//! upkeep, and how many tables it may build.
//!
//! Nothing here shows in a result, nor in the step on which a sliced search ends.

use crate::index::MoverMap;
use crate::index::work::upkeep::*;
use crate::support::memory::Fallible;

/// A trip of fewer steps uses landmarks only once it has proved hard.
const LONG_TRIP: u64 = 24;
/// A tile search pays in advance, by its steps: so much for each, up to so many.
const ADVANCE_PER_STEP: u64 = 8;
const MOST_STEPS_PAID: u64 = 1024;
const EAGER_BUILDS: u64 = 96;

#[derive(Default)]
pub struct Accounts {
    /// The total of work at which the landmarks are next looked at.
    pub next_look: u64,
    /// Whether they guide this search, which they do from the first look on if at all.
    pub is_guided: bool,
    may_be_guided: bool,
    /// The work that it is expected to take.
    advance: u64,
    /// The upkeep that earlier searches have yet to pay for.
    owed: u64,
    builds: u64,
}

/// What the accounts need to know of a search that begins.
pub struct Opening {
    pub work: u64,
    /// About how many lie between its start and its goals.
    pub steps: u64,
    pub is_jumping: bool,
    /// It is not sliced, and has goals.
    pub may_be_guided: bool,
}

impl Accounts {
    #[inline]
    pub fn open(&mut self, map: MoverMap, opening: Opening) {
        let Opening { work, steps, is_jumping, may_be_guided } = opening;
        // The tile search picks its landmarks by a port that its first expansion has reached.
        let wait = if steps < LONG_TRIP { WORK_OF_A_HARD_TRIP } else { u64::from(!is_jumping) };
        self.next_look = work + wait;
        self.is_guided = false;
        self.may_be_guided = may_be_guided && (map.is_prepared || !is_jumping);
        self.advance = if is_jumping { 0 } else { ADVANCE_PER_STEP * steps.min(MOST_STEPS_PAID) };
        self.builds = 0;
    }

    /// Upkeep is charged to the searches that gain by it, at a few times their own work. With less,
    /// searches go unguided for so long that even the worst tick is slower.
    #[inline]
    pub fn pay_if_due(&mut self, map: MoverMap, work: u64) -> Fallible {
        if work < self.next_look {
            return Ok(());
        }
        self.next_look = (4 * work).max(WORK_OF_A_HARD_TRIP);
        self.is_guided = self.may_be_guided;
        if !self.is_guided {
            return Ok(());
        }
        let owed =
            if self.owed >= WORK_OF_A_HARD_TRIP { std::mem::take(&mut self.owed) } else { 0 };
        map.keep_up_landmarks(2 * (work + self.advance + owed))
    }

    /// Most jump searches end before they are charged anything, so a later one pays for them.
    #[inline]
    pub fn close(&mut self, work: u64) {
        if self.is_guided {
            self.owed += work.min(WORK_OF_A_HARD_TRIP);
        }
    }

    /// How many more tables a search may build before its work reaches `until`, in a slice of `budget`.
    #[inline]
    pub fn builds_allowed(&self, until: u64, budget: Option<u64>) -> u64 {
        let earned = (until / WORK_PER_EAGER_BUILD).min(EAGER_BUILDS) + until / WORK_PER_BUILD;
        (earned - self.builds).min(budget.map_or(u64::MAX, |budget| budget / WORK_OF_BUILD))
    }

    pub fn note_builds(&mut self, count: u64) {
        self.builds += count;
    }
}
