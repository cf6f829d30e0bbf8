//! The links that one mover may take, found by either end.

use super::View;
use crate::model::cells::Cells;
use crate::model::geometry::{Point, Rect};
use crate::model::log::{Log, Revision};
use crate::support::memory::{Fallible, Grow, copied};

/// With more edits than this at once, sorting anew beats moving the rest for each.
const MOST_EDITS: usize = 16;

/// It is legal where `to` is walkable.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub id: u32,
    pub from: Point,
    pub to: Point,
    pub cost: u32,
}

/// Both lists go row by row, then by id, so no order of edits shows in them.
#[derive(Default)]
pub struct Links {
    by_start: Vec<Link>,
    by_end: Vec<Link>,
}

/// The links that a heuristic must reckon with.
#[derive(Default)]
pub struct Shortcuts {
    pub count: usize,
    pub cheapest: u64,
    /// All of them, unless there are more than `FEW`.
    pub few: Vec<Link>,
}

impl Shortcuts {
    pub const FEW: usize = 256;

    pub fn of(view: &View) -> Fallible<Self> {
        let mut all = Self { cheapest: u64::MAX, ..Self::default() };
        for link in view.links.all().iter().filter(|link| view.is_shortcut(link)) {
            all.count += 1;
            all.cheapest = all.cheapest.min(link.cost.into());
            if all.count <= Self::FEW {
                all.few.try_push(*link)?;
            }
        }
        Ok(all)
    }
}

const BY_START: fn(&Link) -> u64 = |link| rank(link.from, link.id);
const BY_END: fn(&Link) -> u64 = |link| rank(link.to, link.id);

fn rank(position: Point, id: u32) -> u64 {
    (position.y as u64) << 40 | (position.x as u64) << 20 | u64::from(id)
}

impl Links {
    pub fn try_clone(&self) -> Fallible<Self> {
        Ok(Self { by_start: copied(&self.by_start)?, by_end: copied(&self.by_end)? })
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.by_start.is_empty()
    }

    pub fn all(&self) -> &[Link] {
        &self.by_start
    }

    pub fn find(&self, from: Point, id: u32) -> Option<&Link> {
        let found = self.by_start.binary_search_by_key(&rank(from, id), |it| rank(it.from, it.id));
        found.ok().map(|place| &self.by_start[place])
    }

    #[inline]
    pub fn leaving(&self, area: Rect) -> impl Iterator<Item = &Link> {
        within(&self.by_start, area, |link| link.from)
    }

    #[inline]
    pub fn arriving(&self, area: Rect) -> impl Iterator<Item = &Link> {
        within(&self.by_end, area, |link| link.to)
    }

    #[inline]
    pub fn touch(&self, area: Rect) -> bool {
        !self.is_empty() && self.leaving(area).chain(self.arriving(area)).next().is_some()
    }

    /// Takes in the edits after `seen`, and notes both ends of each link that came or went.
    pub fn follow(
        &mut self,
        cells: &Cells,
        slot: u32,
        seen: Option<Revision>,
        log: &mut Log,
    ) -> Fallible {
        let own = |id: u32| {
            let link = cells.links.get(id).filter(|link| link.movers >> slot & 1 != 0)?;
            Some(Link { id, from: link.from, to: link.to, cost: link.cost })
        };
        let mut note = |link: &Link| [link.from, link.to].map(|end| log.note(end.into()));
        let edited = cells.links.since(seen);
        let Some(ids) = edited.filter(|ids| ids.clone().nth(MOST_EDITS).is_none()) else {
            let mut new = Self::default();
            for link in cells.links.iter().filter_map(|(id, _)| own(id)) {
                new.by_start.try_push(link)?;
                (self.find(link.from, link.id) != Some(&link)).then(|| note(&link));
            }
            self.by_start
                .iter()
                .filter(|&&old| own(old.id) != Some(old))
                .for_each(|old| _ = note(old));
            new.by_end = copied(&new.by_start)?;
            new.by_start.sort_unstable_by_key(BY_START);
            new.by_end.sort_unstable_by_key(BY_END);
            *self = new;
            return Ok(());
        };
        for id in ids {
            let old = self.by_start.iter().find(|link| link.id == id).copied();
            let new = own(id);
            if old != new {
                old.iter().chain(&new).for_each(|link| _ = note(link));
                replace(&mut self.by_start, old, new, BY_START)?;
                replace(&mut self.by_end, old, new, BY_END)?;
            }
        }
        Ok(())
    }
}

fn replace(
    list: &mut Vec<Link>,
    old: Option<Link>,
    new: Option<Link>,
    rank: fn(&Link) -> u64,
) -> Fallible {
    if let Some(old) = old {
        list.remove(list.partition_point(|link| rank(link) < rank(&old)));
    }
    if let Some(new) = new {
        list.try_reserve(1)?;
        list.insert(list.partition_point(|link| rank(link) < rank(&new)), new);
    }
    Ok(())
}

#[inline]
fn within(
    mut list: &[Link],
    area: Rect,
    end: impl Fn(&Link) -> Point + Copy,
) -> impl Iterator<Item = &Link> {
    let mut row: &[Link] = &[];
    std::iter::from_fn(move || {
        if row.is_empty() && !list.is_empty() {
            row = next_row(&mut list, area, end)?;
        }
        row.split_off_first()
    })
}

/// Skips by bisection to the next row's part of `area` that has any links, and takes those.
#[inline(never)]
fn next_row<'a>(
    list: &mut &'a [Link],
    area: Rect,
    end: impl Fn(&Link) -> Point,
) -> Option<&'a [Link]> {
    loop {
        let Point { x, y } = list.first().map(&end).filter(|at| at.y < area.bottom())?;
        if area.contains(Point { x, y }) {
            let len = list.iter().take_while(|&link| area.contains(end(link))).count();
            return list.split_off(..len);
        }
        let next = rank(Point::new(area.x.max(0), area.y.max(y + i32::from(x >= area.right()))), 0);
        *list = &list[list.partition_point(|link| rank(end(link), 0) < next)..];
    }
}
