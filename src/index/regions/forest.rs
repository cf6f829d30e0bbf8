//! Union-find with path halving (Tarjan and van Leeuwen, 1984), on an array of parents.

#[inline]
pub fn find(parents: &mut [u32], mut item: u32) -> u32 {
    while parents[item as usize] != item {
        parents[item as usize] = parents[parents[item as usize] as usize];
        item = parents[item as usize];
    }
    item
}

/// No parent is ever higher than its child.
#[inline]
pub fn unite(parents: &mut [u32], a: u32, b: u32) {
    let (a, b) = (find(parents, a), find(parents, b));
    parents[a.max(b) as usize] = a.min(b);
}

/// For a forest that many threads read, and so cannot shorten. Linking by a hash keeps it about
/// as shallow as linking by rank would (Goel and others, "Disjoint set union with randomized
/// linking", 2014).
pub fn unite_shallowly(parents: &mut [u32], a: u32, b: u32) {
    let mut roots = [find(parents, a), find(parents, b)];
    roots.sort_unstable_by_key(|root| root.wrapping_mul(0x9e37_79b9));
    parents[roots[1] as usize] = roots[0];
}

#[inline]
pub fn root(parents: &[u32], mut item: u32) -> u32 {
    while parents[item as usize] != item {
        item = parents[item as usize];
    }
    item
}
