//! Steps between any two positions, by their ids.

use super::error::{Error, Name, Result, check_point, check_range};
use super::geometry::{Point, Rect};
use super::log::Revision;
use crate::support::memory::{Fallible, copied, filled, with_capacity};
use std::collections::VecDeque;

pub const MAX_ID: u32 = 65_535;
/// Ids are kept in pages, so that a few high ones cost little to store and to list.
const PAGE: usize = 256;
/// A reader that is further behind reads all links again.
const MOST_EDITS: usize = 4096;

/// A one-way step between any two positions: stairs, a ladder, a teleporter, a ferry.
///
/// ```
/// use astar::{Grid, Link};
/// let grid = Grid::new(64, 64)?;
/// grid.set_link(0, Some(Link::new((3, 4), (60, 4), 2000).movers(1 << 0 | 1 << 2)))?;
/// # Ok::<(), astar::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Point,
    /// Where it ends: another position.
    pub to: Point,
    /// 1 or more, whatever the weights.
    pub cost: u32,
    /// A bit for each slot whose mover may take it. A grid never holds 0, which means all.
    pub movers: u32,
}

impl Link {
    /// A link for every mover. It is legal where `to` is walkable, and costs `cost` (1 or more)
    /// whatever the weights.
    pub fn new(from: impl Into<Point>, to: impl Into<Point>, cost: u32) -> Self {
        Self { from: from.into(), to: to.into(), cost, movers: u32::MAX }
    }

    /// A bit for each slot whose mover may take the link; 0 means all.
    #[must_use]
    pub fn movers(self, mask: u32) -> Self {
        Self { movers: if mask == 0 { u32::MAX } else { mask }, ..self }
    }

    pub(crate) fn check(&self, grid: Rect) -> Result {
        check_point(Name("link.from", None), self.from, grid)?;
        check_point(Name("link.to", None), self.to, grid)?;
        if self.from == self.to {
            return Err(Error::misuse("link.to is link.from, but must be another position"));
        }
        check_range("link.cost", self.cost.into(), 1, u32::MAX.into())
    }
}

pub struct Links {
    /// Each is empty or holds `PAGE` ids.
    pages: Vec<Vec<Option<Link>>>,
    /// The latest ids changed, each with the revision of the cells that this made.
    edits: VecDeque<(u32, Revision)>,
    /// `edits` holds all that came after this revision.
    forgotten: Revision,
}

impl Links {
    pub(super) fn new(now: Revision) -> Self {
        Self { pages: Vec::new(), edits: VecDeque::new(), forgotten: now }
    }

    pub(super) fn try_clone(&self, now: Revision) -> Fallible<Self> {
        let mut pages = with_capacity(self.pages.len())?;
        for page in &self.pages {
            pages.push(copied(page)?);
        }
        Ok(Self { pages, ..Self::new(now) })
    }

    pub fn get(&self, id: u32) -> Option<&Link> {
        self.pages.get(id as usize / PAGE)?.get(id as usize % PAGE)?.as_ref()
    }

    /// By rising id.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Link)> + Clone {
        let places = self
            .pages
            .iter()
            .enumerate()
            .flat_map(|(number, page)| ((number * PAGE) as u32..).zip(page));
        places.filter_map(|(id, link)| Some((id, link.as_ref()?)))
    }

    /// The ids that changed after `seen`, some perhaps twice; `None` if that is not known.
    pub fn since(&self, seen: Option<Revision>) -> Option<impl Iterator<Item = u32> + Clone> {
        let seen = seen?;
        let is_news = move |revision: Revision| revision.wrapping_sub(seen).cast_signed() > 0;
        let newer = self.edits.iter().rev().take_while(move |&&(_, revision)| is_news(revision));
        (!is_news(self.forgotten)).then(|| newer.map(|&(id, _)| id))
    }

    /// Every id that has a place, in use or not.
    pub(super) fn id_limit(&self) -> u32 {
        (self.pages.len() * PAGE) as u32
    }

    /// Makes a place for `id`, which changes no link.
    pub(super) fn reserve(&mut self, id: u32) -> Fallible {
        let number = id as usize / PAGE;
        if number >= self.pages.len() {
            self.pages.try_reserve(number + 1 - self.pages.len())?;
            self.pages.resize_with(number + 1, Vec::new);
        }
        if self.pages[number].is_empty() {
            self.pages[number] = filled(PAGE, None)?;
        }
        Ok(())
    }

    /// `id` must have a place.
    pub(super) fn put(&mut self, id: u32, link: Option<Link>, revision: Revision) {
        if self.edits.len() == MOST_EDITS
            && let Some((_, oldest)) = self.edits.pop_front()
        {
            self.forgotten = oldest;
        }
        match self.edits.try_reserve(1) {
            Ok(()) => self.edits.push_back((id, revision)),
            Err(_) => self.forgotten = revision,
        }
        self.pages[id as usize / PAGE][id as usize % PAGE] = link;
    }
}
