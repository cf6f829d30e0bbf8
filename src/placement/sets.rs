//! Which starts lead to an end, as positions are opened and closed again, last first.
//!
//! Positions that are joined both ways make a set, in a union-find that is rolled back and so
//! unites by size alone (Westbrook and Tarjan, 1989). A set is *served* if it leads to an end.
//! Each keeps a ring of the one-way steps into it, by which being served spreads backwards.

use crate::support::memory::{Fallible, Grow, filled, with_capacity};

const NONE: u32 = u32::MAX;

/// The counts are those of the whole set while the member is its root.
#[derive(Clone, Copy)]
struct Member {
    /// `NONE` while it is closed.
    parent: u32,
    size: u32,
    starts: u32,
    /// Not 0 if it is served.
    ends: u32,
}

/// A one-way step or link into a set.
#[derive(Clone, Copy)]
struct Inflow {
    from: u32,
    next: u32,
}

/// What was done, with a member that was a root at the time.
#[derive(Clone, Copy)]
enum Undo {
    Joined(u32),
    Served(u32),
    Fed(u32),
}

/// A state to roll back to.
pub struct Mark {
    trail: usize,
    cut_off: u32,
}

pub struct Sets {
    members: Vec<Member>,
    /// For each root, one of its ring of inflows. Empty until there is any.
    rings: Vec<u32>,
    inflows: Vec<Inflow>,
    trail: Vec<Undo>,
    spreading: Vec<u32>,
    /// How many starts are closed or not served.
    pub cut_off: u32,
}

impl Sets {
    /// All are closed. At most `most_open` are ever open.
    pub fn new(len: usize, most_open: usize) -> Fallible<Self> {
        let members = filled(len, Member { parent: NONE, size: 1, starts: 0, ends: 0 })?;
        let (rings, inflows, spreading) = Default::default();
        Ok(Self {
            members,
            rings,
            inflows,
            trail: with_capacity(most_open)?,
            spreading,
            cut_off: 0,
        })
    }

    pub fn make_start(&mut self, member: usize) {
        self.cut_off += 1 - std::mem::replace(&mut self.members[member].starts, 1);
    }

    pub fn make_end(&mut self, member: usize) {
        self.members[member].ends = 1;
    }

    #[inline(always)]
    pub fn open(&mut self, member: usize) {
        let own = &mut self.members[member];
        own.parent = member as u32;
        self.cut_off -= own.starts & own.ends;
    }

    /// After `roll_back`, for all that were opened since the mark.
    #[inline(always)]
    pub fn close(&mut self, members: std::ops::Range<usize>) {
        self.members[members].iter_mut().for_each(|member| member.parent = NONE);
    }

    /// `None` if it is closed.
    #[inline(always)]
    pub fn root(&self, mut member: usize) -> Option<usize> {
        if self.members[member].parent == NONE {
            return None;
        }
        while self.members[member].parent as usize != member {
            member = self.members[member].parent as usize;
        }
        Some(member)
    }

    /// Takes two roots, and returns the one that is left.
    #[inline(always)]
    pub fn join(&mut self, a: usize, b: usize) -> Fallible<usize> {
        if a == b {
            return Ok(a);
        }
        let (root, child) =
            if self.members[a].size > self.members[b].size { (a, b) } else { (b, a) };
        match (self.members[child].ends, self.members[root].ends) {
            (0, 1..) => self.serve_by_joining(child)?,
            (1.., 0) => self.serve_by_joining(root)?,
            _ => {}
        }
        self.members[child].parent = root as u32;
        let (small, large) = (self.members[child], &mut self.members[root]);
        large.size += small.size;
        large.starts += small.starts;
        large.ends += small.ends;
        self.splice(root, self.ring(child));
        self.trail.try_push(Undo::Joined(child as u32)).map(|()| root)
    }

    /// Adds a one-way step between two roots.
    pub fn lead(&mut self, from: usize, to: usize) -> Fallible {
        // A set that is served stays so for as long as this step is there.
        if from == to || self.members[from].ends > 0 {
            return Ok(());
        }
        if self.members[to].ends > 0 {
            return self.serve(from);
        }
        if self.rings.is_empty() {
            self.rings = filled(self.members.len(), NONE)?;
        }
        let inflow = self.inflows.len() as u32;
        self.inflows.try_push(Inflow { from: from as u32, next: inflow })?;
        self.splice(to, inflow);
        self.trail.try_push(Undo::Fed(to as u32))
    }

    #[inline(always)]
    fn ring(&self, root: usize) -> u32 {
        self.rings.get(root).copied().unwrap_or(NONE)
    }

    /// Joins a ring to a root's. Doing it again takes them apart.
    #[inline(always)]
    fn splice(&mut self, root: usize, ring: u32) {
        match self.ring(root) {
            _ if ring == NONE => {}
            NONE => self.rings[root] = ring,
            own if own == ring => self.rings[root] = NONE,
            own => {
                let next = self.inflows[own as usize].next;
                self.inflows[own as usize].next =
                    std::mem::replace(&mut self.inflows[ring as usize].next, next);
            }
        }
    }

    #[inline(always)]
    fn serve_by_joining(&mut self, root: usize) -> Fallible {
        if self.ring(root) != NONE {
            return self.serve(root);
        }
        self.cut_off -= self.members[root].starts;
        Ok(())
    }

    fn serve(&mut self, first: usize) -> Fallible {
        self.spreading.try_push(first as u32)?;
        while let Some(member) = self.spreading.pop() {
            let root = self.root(member as usize).filter(|&root| self.members[root].ends == 0);
            let Some(root) = root else { continue };
            self.members[root].ends = 1;
            self.cut_off -= self.members[root].starts;
            self.trail.try_push(Undo::Served(root as u32))?;
            let mut at = self.ring(root);
            while let Some(&Inflow { from, next }) = self.inflows.get(at as usize) {
                self.spreading.try_push(from)?;
                at = if next == self.ring(root) { NONE } else { next };
            }
        }
        Ok(())
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), cut_off: self.cut_off }
    }

    pub fn roll_back(&mut self, mark: Mark) {
        for place in (mark.trail..self.trail.len()).rev() {
            match self.trail[place] {
                Undo::Joined(child) => {
                    let small = self.members[child as usize];
                    self.members[child as usize].parent = child;
                    let large = &mut self.members[small.parent as usize];
                    large.size -= small.size;
                    large.starts -= small.starts;
                    large.ends -= small.ends;
                    self.splice(small.parent as usize, self.ring(child as usize));
                }
                Undo::Served(root) => self.members[root as usize].ends = 0,
                Undo::Fed(root) => {
                    self.splice(root as usize, self.inflows.len() as u32 - 1);
                    self.inflows.pop();
                }
            }
        }
        self.trail.truncate(mark.trail);
        self.cut_off = mark.cut_off;
    }
}
