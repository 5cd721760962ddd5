//! Works out which item of the base each item of one side was. The surest evidence goes first: a
//! name, the same content, much the same content in the same place, then in another, and last the
//! place alone.

use rustc_hash::FxHashMap;

use crate::alignment::{Likeness, Traits, align};
use crate::sequences::{Pair, common, equal, gaps, rising};
use crate::tree::{Item, Tree};

/// How alike two items with one name, or none, must be for one to be the other.
const EDITED: f32 = 0.5;
/// How alike their attributes must be as well, if their names differ.
const RENAMED: f32 = 0.8;
/// A trait that more items than this share says nothing about where one has gone.
const MOST_SHARING: usize = 8;

/// For each item of `side`, the item of `base` that it was.
pub(crate) fn origins(base: &Tree<'_>, side: &Tree<'_>) -> Vec<Option<usize>> {
    let mut counts = FxHashMap::<u64, [usize; 2]>::default();
    for (index, tree) in [base, side].into_iter().enumerate() {
        tree.0.iter().for_each(|item| counts.entry(item.label).or_default()[index] += 1);
    }
    let (fates, origins) = (vec![None; base.0.len()], vec![None; side.0.len()]);
    let mut matcher = Matcher { base, side, fates, origins, counts, waiting: Vec::new(), is_last: false };
    matcher.pair((0, 0));
    matcher.descend();
    matcher.find_moved();
    matcher.is_last = true;
    matcher.waiting =
        matcher.fates.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?))).collect();
    matcher.descend();
    matcher.origins
}

struct Matcher<'t, 'a> {
    base: &'t Tree<'a>,
    side: &'t Tree<'a>,
    fates: Vec<Option<usize>>,
    origins: Vec<Option<usize>>,
    /// How many times the base has each label, and the side.
    counts: FxHashMap<u64, [usize; 2]>,
    /// Pairs whose children are still to be matched.
    waiting: Vec<Pair>,
    /// Moves have been found, so weaker evidence will do for what is left.
    is_last: bool,
}

impl Matcher<'_, '_> {
    fn pair(&mut self, (old, new): Pair) {
        (self.fates[old], self.origins[new]) = (Some(new), Some(old));
        self.waiting.push((old, new));
    }

    fn descend(&mut self) {
        while let Some(parents) = self.waiting.pop() {
            let name = |item: &Item<'_>| item.is_named.then_some(item.label);
            let whole = |item: &Item<'_>| Some(item.whole());
            self.pair_by(parents, name, |old, new| equal(old, new, true));
            self.pair_by(parents, whole, common);
            self.pair_by(parents, whole, |old, new| equal(old, new, false));
            self.pair_in_gaps(parents);
        }
    }

    /// Pairs unmatched children by a key.
    fn pair_by(
        &mut self,
        (old_parent, new_parent): Pair,
        key: impl Fn(&Item<'_>) -> Option<u64>,
        pair_up: impl Fn(&[u64], &[u64]) -> Vec<Pair>,
    ) {
        let keyed = |tree: &Tree<'_>, parent: usize, partners: &[Option<usize>]| -> (Vec<_>, Vec<_>) {
            let left = tree.0[parent].children.iter().filter(|child| partners[**child].is_none());
            left.filter_map(|&child| Some((child, key(&tree.0[child])?))).unzip()
        };
        let (old, old_keys) = keyed(self.base, old_parent, &self.fates);
        let (new, new_keys) = keyed(self.side, new_parent, &self.origins);
        if !old.is_empty() && !new.is_empty() {
            pair_up(&old_keys, &new_keys).into_iter().for_each(|(a, b)| self.pair((old[a], new[b])));
        }
    }

    /// Pairs the unmatched children that lie between the same matched ones.
    fn pair_in_gaps(&mut self, (old_parent, new_parent): Pair) {
        let (base, side) = (self.base, self.side);
        let (old, new) = (&base.0[old_parent].children, &side.0[new_parent].children);
        let places = old.iter().enumerate();
        let places =
            places.filter_map(|(at, &child)| Some((at, new.binary_search(&self.fates[child]?).ok()?)));
        let anchors = rising(&places.collect::<Vec<_>>());
        for (in_old, in_new) in gaps(&anchors, (old.len(), new.len())).filter(|(a, b)| a.len() * b.len() > 0)
        {
            let left = |tree: &Tree<'_>, items: &[usize], partners: &[Option<usize>]| -> Vec<_> {
                let left = items.iter().filter(|item| partners[**item].is_none());
                left.map(|&item| (item, tree.traits(item))).collect()
            };
            let (old, new) = (left(base, &old[in_old], &self.fates), left(side, &new[in_new], &self.origins));
            let score = |a: usize, b: usize| {
                self.score((old[a].0, new[b].0), old[a].1.likeness(&new[b].1)).or_else(|| {
                    let (old, new) = (&base.0[old[a].0], &side.0[new[b].0]);
                    let is_root = old_parent == 0 && old.element.is_some() && new.element.is_some();
                    let fits = self.is_last && old.label == new.label && old.get("kind") == new.get("kind");
                    (fits || is_root).then_some(EDITED / 2.0)
                })
            };
            let pairs = align((old.len(), new.len()), score);
            pairs.into_iter().for_each(|(a, b)| self.pair((old[a].0, new[b].0)));
        }
    }

    /// How surely one item is another, if at all, given how alike their traits are.
    fn score(&self, (old, new): Pair, Likeness { all, own, inside }: Likeness) -> Option<f32> {
        let (old, new) = (&self.base.0[old], &self.side.0[new]);
        let likeness = if old.content == new.content { 1.0 } else { all };
        if old.label == new.label {
            let is_only = old.tag() == "node" && old.is_named && self.counts[&old.label] == [1, 1];
            return (likeness >= EDITED || is_only && old.get("kind") == new.get("kind"))
                .then_some(likeness + 1.0);
        }
        // A name that both files have may belong to a node that has moved.
        let ([had, kept], [known, given]) = (self.counts[&old.label], self.counts[&new.label]);
        let is_free = self.is_last || (!old.is_named || kept < had) && (!new.is_named || known < given);
        let is_alike = own >= RENAMED && (inside >= EDITED || own == 1.0 && likeness >= EDITED);
        (old.tag() == new.tag() && is_alike && is_free).then_some(likeness)
    }

    /// Looks through the whole side for each element that is no longer in its place.
    fn find_moved(&mut self) {
        let (base, side) = (self.base, self.side);
        let clues = |item: &Item<'_>, traits: &Traits| {
            Vec::from_iter(traits.all().chain([item.whole(), item.label, item.content]))
        };
        let (mut holders, mut traits) = (FxHashMap::<u64, Vec<usize>>::default(), FxHashMap::default());
        for (new, item) in side.0.iter().enumerate().filter(|(new, _)| self.origins[*new].is_none()) {
            let own = traits.entry(new).or_insert_with(|| side.traits(new));
            clues(item, own).into_iter().for_each(|clue| holders.entry(clue).or_default().push(new));
        }
        for (old, item) in base.0.iter().enumerate().filter(|(_, item)| item.element.is_some()) {
            if self.fates[old].is_some() {
                continue;
            }
            let own = base.traits(old);
            let lists = clues(item, &own).into_iter().filter_map(|clue| holders.get(&clue));
            let mut candidates: Vec<_> = lists.filter(|list| list.len() <= MOST_SHARING).flatten().collect();
            candidates.sort_unstable();
            candidates.dedup();
            let scored = candidates.into_iter().filter_map(|&new| {
                let (found, home) = (&side.0[new], self.fates[item.parent]);
                // A deleted branch and an added one often hold the same parts, and nothing has moved.
                let is_placed = home.is_some() || self.origins[found.parent].is_some();
                let is_same = item.whole() == found.whole() || item.is_named && item.label == found.label;
                let likeness = own.likeness(&traits[&new]);
                let is_near =
                    is_same || home == Some(found.parent) || item.tag() == "node" && likeness.all >= RENAMED;
                let is_possible = self.origins[new].is_none() && is_placed && is_near;
                Some((self.score((old, new), likeness).filter(|_| is_possible)?, new))
            });
            if let Some((_, new)) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
                self.pair((old, new));
                self.descend();
            }
        }
    }
}
