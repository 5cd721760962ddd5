//! What two sequences have in common, in close to linear time.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;

/// A place in one sequence, and the place of the same thing in another.
pub(crate) type Pair = (usize, usize);

/// How many times the stretches between anchors are searched for anchors of their own.
const MAX_ROUNDS: usize = 8;

/// The longest run of pairs, in their order, whose second places rise too.
pub(crate) fn rising(pairs: &[Pair]) -> Vec<Pair> {
    let mut ends: Vec<usize> = Vec::new();
    let mut before = Vec::with_capacity(pairs.len());
    for (index, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].1 < pair.1);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let run = std::iter::successors(ends.last().copied(), |&index| before[index]);
    let mut run: Vec<_> = run.map(|index| pairs[index]).collect();
    run.reverse();
    run
}

/// The stretches of two sequences that lie before, between and after some rising pairs.
pub(crate) fn gaps(pairs: &[Pair], lengths: Pair) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let starts = std::iter::once((0, 0)).chain(pairs.iter().map(|(a, b)| (a + 1, b + 1)));
    starts.zip(pairs.iter().copied().chain([lengths])).map(|(start, end)| (start.0..end.0, start.1..end.1))
}

/// Pairs equal items wherever they are: the first with the first, and so on. With `only_unique`, an
/// item that either sequence repeats is left out.
pub(crate) fn equal<T: Eq + Hash>(a: &[T], b: &[T], only_unique: bool) -> Vec<Pair> {
    // How often `a` has each item, and its places in `b`, last first.
    let mut places = FxHashMap::<&T, (usize, Vec<usize>)>::default();
    a.iter().for_each(|item| places.entry(item).or_default().0 += 1);
    b.iter().enumerate().rev().for_each(|(at, item)| places.entry(item).or_default().1.push(at));
    let pairs = a.iter().enumerate().filter_map(|(at, item)| {
        let (count, left) = places.get_mut(item)?;
        let is_wanted = !only_unique || *count == 1 && left.len() == 1;
        Some((at, left.pop_if(|_| is_wanted)?))
    });
    pairs.collect()
}

/// Pairs equal items without crossing, anchored on those that occur once.
pub(crate) fn common<T: Eq + Hash>(a: &[T], b: &[T]) -> Vec<Pair> {
    common_within(a, b, MAX_ROUNDS)
}

/// What occurs once; or else what is still in its place, as after edits alone; or else anything.
fn anchors<T: Eq + Hash>(a: &[T], b: &[T]) -> Vec<Pair> {
    let mut pairs = equal(a, b, true);
    if pairs.is_empty() && a.len() == b.len() {
        pairs.extend((0..a.len()).filter(|&at| a[at] == b[at]).map(|at| (at, at)));
    }
    rising(&if pairs.is_empty() { equal(a, b, false) } else { pairs })
}

fn common_within<T: Eq + Hash>(a: &[T], b: &[T], rounds: usize) -> Vec<Pair> {
    let head = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let tail = a[head..].iter().rev().zip(b[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (middle_a, middle_b) = (&a[head..a.len() - tail], &b[head..b.len() - tail]);
    let mut pairs: Vec<_> = (0..head).map(|at| (at, at)).collect();
    if rounds > 0 && !middle_a.is_empty() && !middle_b.is_empty() {
        let anchors = anchors(middle_a, middle_b);
        let stretches = gaps(&anchors, (middle_a.len(), middle_b.len())).filter(|_| !anchors.is_empty());
        for (index, (in_a, in_b)) in stretches.enumerate() {
            let start = (head + in_a.start, head + in_b.start);
            let inner = common_within(&middle_a[in_a], &middle_b[in_b], rounds - 1);
            pairs.extend(inner.into_iter().map(|(a, b)| (start.0 + a, start.1 + b)));
            pairs.extend(anchors.get(index).map(|(a, b)| (head + a, head + b)));
        }
    }
    pairs.extend((1..=tail).rev().map(|back| (a.len() - back, b.len() - back)));
    pairs
}
