//! One A* towards some goals, by jumps or by tiles.
//!
//! The choice follows from the cells and the arguments alone, as determinism demands.

use super::frontier::{Course, End, Frontier};
use super::jumps::{GoalBox, JumpCache, JumpSearch};
use super::tiles::{Aids, TileSearch, most_within_a_tile};
use super::turns::Cheapest;
use crate::index::MoverMap;
use crate::index::jumps::{favours_jumps, is_mostly_even};
use crate::index::landmarks::{Landmarks, Offsets};
use crate::index::tables::MoverTables;
use crate::lanes::Cost;
use crate::model::bins::Bins;
use crate::model::direction::EAST;
use crate::model::geometry::Rect;
use crate::model::options::Style;
use crate::path::Route;
use crate::support::memory::{Boxed, Fallible, Grow};

/// In steps. Among rubble, a tile search has swept more than it saves until about so far.
pub const SHORT_TRIP: u64 = 32;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    /// With the number of its cache.
    Jumps(usize),
    #[default]
    Tiles,
    /// For costs that do not fit 32 bits.
    WideTiles,
}

#[derive(Default)]
pub struct Engine {
    pub frontier: Frontier,
    kind: Kind,
    /// The first is emptied for each search. Then one for each mover, as far as the cache limit goes.
    jump_caches: Vec<JumpCache>,
    goal_box: GoalBox,
    goal_bins: Bins,
    tiles: Option<Boxed<TileSearch<i32>>>,
    wide_tiles: Option<Boxed<TileSearch<i64>>>,
    /// For the landmarks at this version.
    offsets: Option<(u64, Option<Offsets>)>,
}

/// Evaluates `$body` with `$search` as the tile search of either width.
macro_rules! with_tiles {
    ($engine:ident, $search:ident => $body:expr) => {
        match ($engine.kind, &mut $engine.tiles, &mut $engine.wide_tiles) {
            (Kind::Tiles, Some($search), _) => $body,
            (Kind::WideTiles, _, Some($search)) => $body,
            _ => unreachable!("a tile search has begun"),
        }
    };
}

impl Engine {
    /// The box round the goals, if this is a trip to jump. Jumps are blind to the overlay.
    #[inline]
    pub fn box_for_jumps(course: &Course, style: Style) -> Option<Rect> {
        let view = course.ground.view;
        let is_short = || {
            course.heuristic.at(course.start) < SHORT_TRIP * view.rules.cost(EAST, view.lightest())
        };
        // The fewest turns are chosen among all cheapest paths, and jumps meet only the canonical ones.
        let may_jump = style != Style::FewestTurns
            && (course.ground.overlay.is_empty() || !course.goals.needs_line())
            && (favours_jumps(view) || is_mostly_even(view) && is_short());
        may_jump.then(|| GoalBox::around(course.goals, view.bounds())).flatten()
    }

    /// The frontier's bound and base must be set. Only a searcher that `keeps_jumps` has a cache
    /// for each mover.
    pub fn begin_jumps(
        &mut self,
        map: MoverMap,
        course: &Course,
        goals: Rect,
        keeps_jumps: bool,
    ) -> Fallible {
        self.frontier.end = None;
        self.goal_box = GoalBox::new(goals, map.view, map.index.jumps()?);
        self.kind = Kind::Jumps(self.jump_cache(map, keeps_jumps)?);
        self.jumping(map, course, 0)?.begin()
    }

    /// Whether a dive gets through is hard for a game to foresee. So a trip that may be jumped makes
    /// the room of a first jump search in any case, and shorter ones after it allocate nothing.
    #[inline]
    pub fn make_room_for_jumps(&mut self, map: MoverMap) -> Fallible {
        let number = self.jump_cache(map, true)?;
        self.frontier.open.make_room()?;
        self.jump_caches[number].make_first_room()
    }

    /// The frontier's bound and base must be set.
    pub fn begin_tiles(&mut self, map: MoverMap, course: &Course) -> Fallible {
        let grid = map.view.bounds();
        self.frontier.end = None;
        map.warm_up_tiles()?;
        self.goal_bins.fill(grid, course.goals.iter().map(|goal| goal.bounds().intersect(grid)))?;
        let fits = course.heuristic.at(course.start) < TileSearch::<i32>::highest_estimate();
        self.begin_width(if fits { Kind::Tiles } else { Kind::WideTiles }, course)
    }

    fn begin_width(&mut self, kind: Kind, course: &Course) -> Fallible {
        match kind {
            Kind::Tiles if self.tiles.is_none() => self.tiles = Some(boxed_default()?),
            Kind::WideTiles if self.wide_tiles.is_none() => {
                self.wide_tiles = Some(boxed_default()?)
            }
            _ => {}
        }
        self.kind = kind;
        self.offsets = None;
        with_tiles!(self, search => search.begin(course, &mut self.frontier))
    }

    fn jump_cache(&mut self, map: MoverMap, keeps_jumps: bool) -> Fallible<usize> {
        let own = if keeps_jumps { map.slot as usize + 1 } else { 0 };
        while self.jump_caches.len() <= own {
            self.jump_caches.try_push(JumpCache::default())?;
        }
        let cache = &mut self.jump_caches[own];
        let wanted = if keeps_jumps { JumpCache::corners_for(map.view) } else { 0 };
        if wanted > cache.corners {
            cache.corners += map.cache.claim(wanted - cache.corners, JumpCache::BYTES_PER_CORNER);
        }
        let number = if cache.corners > 0 { own } else { 0 };
        self.jump_caches[number].expects_labels =
            keeps_jumps && map.is_prepared && favours_jumps(map.view);
        Ok(number)
    }

    fn jumping<'a>(
        &'a mut self,
        map: MoverMap<'a>,
        course: &'a Course,
        until: u64,
    ) -> Fallible<JumpSearch<'a>> {
        let Kind::Jumps(number) = self.kind else { unreachable!("a jump search has begun") };
        let (cache, jumps, goals) =
            (&mut self.jump_caches[number], map.index.jumps()?, &self.goal_box);
        Ok(JumpSearch {
            cache,
            course,
            jumps,
            goals,
            landmarks: None,
            frontier: &mut self.frontier,
            until,
        })
    }

    pub fn is_jumping(&self) -> bool {
        matches!(self.kind, Kind::Jumps(_))
    }

    /// Goes on until the frontier's work reaches `until`, and says whether the search is over.
    /// It takes the tables that it builds off `builds_left`.
    pub fn advance(
        &mut self,
        map: MoverMap,
        course: &Course,
        landmarks: Option<&Landmarks>,
        until: u64,
        builds_left: &mut u64,
    ) -> Fallible<bool> {
        if self.is_jumping() {
            let landmarks = landmarks.and_then(|it| it.at_positions(map.view, course.goals));
            return JumpSearch { landmarks, ..self.jumping(map, course, until)? }.advance();
        }
        let tables = self.tables(map)?;
        let is_over = with_tiles!(self, search => {
            if let Some(landmarks) = landmarks
                && self.offsets.is_none_or(|(version, _)| version != landmarks.version)
                && let Some(first) = search.first_port()
            {
                let offsets = landmarks.offsets(map.view, course.goals, first);
                self.offsets = Some((landmarks.version, offsets));
                search.forget_estimates();
            }
            let offsets = self.offsets.as_ref().and_then(|(_, offsets)| offsets.as_ref());
            let landmarks = landmarks.zip(offsets).map(|(it, offsets)| it.on_borders(offsets));
            let aids = Aids { goals: &self.goal_bins, tables: tables.as_ref(), landmarks };
            search.builds_left = *builds_left;
            let is_over = search.advance(course, aids, &mut self.frontier, until)?;
            *builds_left = search.builds_left;
            is_over
        });
        if let (true, Kind::Tiles, Some(search)) = (is_over, self.kind, &self.tiles)
            && search.may_have_saturated(course, &self.frontier)
        {
            return self.begin_width(Kind::WideTiles, course).map(|()| false);
        }
        Ok(is_over)
    }

    /// A table's costs saturate like narrow lanes, so wide ones can use it only where none does.
    fn tables<'a>(&self, map: MoverMap<'a>) -> Fallible<Option<MoverTables<'a>>> {
        let are_exact =
            self.kind == Kind::Tiles || most_within_a_tile(map.view) < i32::INFINITY.widened();
        if are_exact { map.tables() } else { Ok(None) }
    }

    /// How many tiles the search has come to.
    pub fn tile_count(&mut self) -> usize {
        if self.is_jumping() { 0 } else { with_tiles!(self, search => search.tile_count()) }
    }

    /// After a tile search: the graph of its cheapest paths, and the total of work.
    pub fn cheapest(&mut self) -> (&mut dyn Cheapest, &mut u64) {
        with_tiles!(self, search => (&mut **search, &mut self.frontier.work))
    }

    /// After a search without goals. Says whether the frontier's end has been chosen.
    pub fn choose_closest(&mut self, course: &Course, until: u64) -> Fallible<bool> {
        with_tiles!(self, search => search.choose_closest(course, &mut self.frontier, until))
    }

    pub fn trace(
        &mut self,
        map: MoverMap,
        course: &Course,
        end: End,
        route: &mut Route,
    ) -> Fallible {
        if self.is_jumping() {
            return self.jumping(map, course, 0)?.trace(end, route);
        }
        let tables = self.tables(map)?;
        let aids = Aids { goals: &self.goal_bins, tables: tables.as_ref(), landmarks: None };
        with_tiles!(self, search => search.trace(end, course, aids, route))
    }
}

/// Out of line, since a tile search is large for a caller's stack frame.
#[cold]
#[inline(never)]
fn boxed_default<T: Default>() -> Fallible<Boxed<T>> {
    Boxed::with(T::default)
}
