//! Merges the order of a list: of children, or of attributes.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::sequences::rising;
use crate::{BASE, OURS, THEIRS, changed_side, other};

/// Everything that is `wanted`, once. What a side added or moved goes after the old item that it
/// follows there. Additions to one place go by `rank`, so that it does not matter whose they are.
pub(crate) fn merge<T: Copy + Eq + Hash, R: Ord>(
    lists: &[Vec<T>; 3],
    winner: usize,
    wanted: impl Fn(T) -> bool,
    rank: impl Fn(T) -> R,
) -> Vec<T> {
    let base = &lists[BASE];
    if lists[OURS] == *base && lists[THEIRS] == *base {
        return base.iter().copied().filter(|item| wanted(*item)).collect();
    }
    let places: FxHashMap<T, usize> = base.iter().enumerate().map(|(at, item)| (*item, at)).collect();
    let [won, lost] = [winner, other(winner)].map(|side| Runs::of(&lists[side], &places));

    // Two sides that add one thing in different places have not moved anything.
    let slot_of = |item: &T| match (won.slots.get(item), lost.slots.get(item)) {
        (Some(a), Some(b)) if !places.contains_key(item) => Some(*a.min(b)),
        (a, b) => a.or(b).copied(),
    };
    let is_shared = |item: &T| won.slots.get(item) == lost.slots.get(item);
    let mut merged = Vec::new();
    for slot in 0..=base.len() {
        merged.extend(slot.checked_sub(1).map(|at| base[at]).filter(|item| slot_of(item).is_none()));
        let [a, b] = [&won, &lost].map(|side| -> Vec<T> {
            let run = side.runs.get(&slot).into_iter().flatten().copied();
            run.filter(|item| slot_of(item) == Some(slot) && wanted(*item)).collect()
        });
        let shared = a.iter().filter(|item| is_shared(item)).map(Some).chain([None]);
        for ((own, others), shared) in a.split(is_shared).zip(b.split(is_shared)).zip(shared) {
            let mut parts = [own, others];
            parts.sort_by_key(|part| part.first().map(|item| rank(*item)));
            merged.extend(parts.into_iter().flatten().chain(shared));
        }
    }
    let mut seen = FxHashSet::default();
    merged.retain(|item| wanted(*item) && seen.insert(*item));
    merged
}

/// Whether the order of what all three have was changed by both sides, differently.
pub(crate) fn is_disputed<T: Copy + Eq + Hash>(lists: &[Vec<T>; 3]) -> bool {
    if changed_side(lists).is_some() {
        return false;
    }
    let sets = lists.each_ref().map(|list| list.iter().collect::<FxHashSet<_>>());
    let in_all = |item: &&T| sets.iter().all(|set| set.contains(item));
    changed_side(&lists.each_ref().map(|list| Vec::from_iter(list.iter().filter(in_all)))).is_none()
}

/// What one side added or moved. Slot 0 is the start, and slot `n` follows the base's `n`th item.
struct Runs<T> {
    runs: FxHashMap<usize, Vec<T>>,
    slots: FxHashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Runs<T> {
    fn of(list: &[T], places: &FxHashMap<T, usize>) -> Self {
        let old = list.iter().enumerate().filter_map(|(at, item)| Some((at, *places.get(item)?)));
        let mut unmoved = rising(&old.collect::<Vec<_>>()).into_iter().peekable();
        let (mut side, mut slot) = (Self { runs: FxHashMap::default(), slots: FxHashMap::default() }, 0);
        for (at, &item) in list.iter().enumerate() {
            if let Some((_, place)) = unmoved.next_if(|(next, _)| *next == at) {
                slot = place + 1;
            } else {
                side.runs.entry(slot).or_default().push(item);
                side.slots.insert(item, slot);
            }
        }
        side
    }
}
