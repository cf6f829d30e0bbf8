//! The links that one mover may take, found by either end.

use super::View;
use crate::model::cells::Cells;
use crate::model::geometry::{Point, Rect};
use crate::model::log::{Log, Revision};
use crate::support::memory::{Fallible, Grow, copied};
use std::ops::Range;

/// With more edits than this at once, sorting anew beats moving the rest for each.
const MOST_EDITS: usize = 16;
/// In rows. Finding the links of a rectangle takes a bisection for each band.
const BAND: i32 = 8;

/// It is legal where `to` is walkable.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub id: u32,
    pub from: Point,
    pub to: Point,
    pub cost: u32,
}

/// Both lists go by bands of rows, by x, by y and then by id, so no order of edits shows in them.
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

/// The order of positions in the lists, and so in what `leaving` and `arriving` give.
#[inline]
pub fn order(position: Point) -> u64 {
    rank(position, 0)
}

fn rank(position: Point, id: u32) -> u64 {
    let (x, y) = (position.x as u64, position.y as u64);
    (y / BAND as u64) << 44 | x << 24 | (y % BAND as u64) << 20 | u64::from(id)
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
    list: &[Link],
    area: Rect,
    end: impl Fn(&Link) -> Point + Copy,
) -> impl Iterator<Item = &Link> {
    let mut first = 0;
    let bands = std::iter::from_fn(move || {
        let band = (first < list.len()).then(|| next_band(list, first, area, end))??;
        first = band.end;
        Some(&list[band])
    });
    bands.flatten().filter(move |&link| area.rows().contains(&end(link).y))
}

/// Skips from `first` to the next band that has links in the columns of `area`, and gives those. Of
/// the outer columns it leaves out what lies above and below, so a position gets just its own.
#[inline(never)]
fn next_band(
    list: &[Link],
    mut first: usize,
    area: Rect,
    end: impl Fn(&Link) -> Point,
) -> Option<Range<usize>> {
    let area = Rect::spanning(area.x.max(0)..area.right(), area.y.max(0)..area.bottom());
    let mut y = area.y;
    loop {
        let next = end(list.get(first).filter(|_| !area.is_empty())?);
        y = y.max(next.y & -BAND);
        let bottom = area.bottom().min((y & -BAND) + BAND);
        let [low, high] = [(area.x, y), (area.right() - 1, bottom - 1)];
        let [low, high] = (y < bottom).then(|| [low, high].map(|it| order(it.into())))?;
        if order(next) <= high {
            if order(next) < low {
                // A bisection of the whole list mostly reads what the last one did.
                first = list.partition_point(|link| order(end(link)) < low);
            }
            let len = count_up_to(&list[first..], high, &end);
            if len > 0 {
                return Some(first..first + len);
            }
        }
        y = bottom;
    }
}

/// Gallops, since the answer is mostly small.
fn count_up_to(list: &[Link], limit: u64, end: impl Fn(&Link) -> Point) -> usize {
    let (counts, mut most) = (|link: &Link| order(end(link)) <= limit, 1);
    while list.get(most - 1).is_some_and(counts) {
        most *= 2;
    }
    list[..list.len().min(most - 1)].partition_point(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_links_of_any_rectangle_are_found_in_order() {
        let link = |id: u32| {
            let from = Point::new((id * id % 23) as i32, (id * 7 % 29) as i32);
            Link { id, from, to: from, cost: 1 }
        };
        for count in [0, 1, 9, 900] {
            let mut list: Vec<_> = (0..count).map(link).collect();
            list.sort_unstable_by_key(BY_START);
            for corner in Rect::new(-3, -9, 28, 40).points() {
                for (width, height) in [(1, 1), (16, 16), (3, 9), (0, 4), (40, 2)] {
                    let area = Rect::new(corner.x, corner.y, width, height);
                    let inside = list.iter().filter(|link| area.contains(link.from));
                    if (width, height) == (1, 1) {
                        let band = next_band(&list, 0, area, |link| link.from);
                        assert_eq!(band.map_or(0, |it| it.len()), inside.clone().count());
                    }
                    assert!(inside.eq(within(&list, area, |link| link.from)), "{area:?}");
                }
            }
        }
    }
}
