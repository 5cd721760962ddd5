//! Pairs things that are alike rather than equal.

use crate::sequences::Pair;

/// How far from its own place a partner is looked for, besides the difference in lengths.
const SLACK: usize = 8;
/// Sequences that would take more comparisons than this are left unpaired.
const MAX_COMPARISONS: usize = 8_000_000;

/// Sorted hashes of an item's attributes, and of its children and their names.
pub(crate) struct Traits {
    own: Vec<u64>,
    inside: Vec<u64>,
}

/// The share of two items' traits that both have, from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Likeness {
    pub all: f32,
    pub own: f32,
    pub inside: f32,
}

impl Traits {
    pub fn new(mut own: Vec<u64>, mut inside: Vec<u64>) -> Self {
        own.sort_unstable();
        inside.sort_unstable();
        Self { own, inside }
    }

    pub fn all(&self) -> impl Iterator<Item = u64> {
        self.own.iter().chain(&self.inside).copied()
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        let share = |(shared, total): Pair| if total == 0 { 1.0 } else { 2.0 * shared as f32 / total as f32 };
        let (own, inside) = (overlap(&self.own, &other.own), overlap(&self.inside, &other.inside));
        let total = (own.1 + inside.1).max(1);
        Likeness { all: share((own.0 + inside.0, total)), own: share(own), inside: share(inside) }
    }
}

/// How many items two sorted lists share, and how many they have together. The cost goes by the shorter.
fn overlap(a: &[u64], b: &[u64]) -> Pair {
    let (short, mut long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let is_shared = |item: &&u64| {
        long = &long[long.partition_point(|other| other < *item)..];
        long.first() == Some(*item) && long.split_off_first().is_some()
    };
    (short.iter().filter(is_shared).count(), a.len() + b.len())
}

/// The pairs that do not cross and have the highest total score. `None` is no pair.
pub(crate) fn align((rows, columns): Pair, score: impl Fn(usize, usize) -> Option<f32>) -> Vec<Pair> {
    let (behind, ahead) = (rows.saturating_sub(columns) + SLACK, columns.saturating_sub(rows) + SLACK);
    let band = |row: usize| row.saturating_sub(behind)..(row + ahead + 1).min(columns);
    if rows.saturating_mul((behind + ahead).min(columns)) > MAX_COMPARISONS {
        return Vec::new();
    }
    // Every pair that improved on what was known, with the one before it.
    let mut steps: Vec<(Pair, Option<usize>)> = Vec::new();
    // For each count of columns, the best total so far and its last step.
    let mut best = vec![(0.0, None); columns + 1];
    let mut last = None;
    for row in 0..rows {
        let mut diagonal = best[band(row).start];
        for column in band(row) {
            let above = best[column + 1];
            let mut here = if best[column].0 > above.0 { best[column] } else { above };
            if let Some(total) = score(row, column).map(|score| diagonal.0 + f64::from(score))
                && total > here.0
            {
                steps.push(((row, column), diagonal.1));
                here = (total, Some(steps.len() - 1));
            }
            (best[column + 1], diagonal, last) = (here, above, here.1);
        }
    }
    std::iter::successors(last, |&step| steps[step].1).map(|step| steps[step].0).collect()
}
