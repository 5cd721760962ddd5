//! Merging by line, and marking where two drafts differ.

use std::ops::Range;

use crate::sequences::{Pair, common, gaps};
use crate::{OURS, THEIRS, changed_side};

/// A merged file in which one side has won every conflict.
#[derive(Default)]
pub(crate) struct Draft {
    pub text: String,
    /// What is known of each conflict, by ascending offset.
    pub notes: Vec<(usize, String)>,
}

impl Draft {
    pub fn note(&mut self, message: String) {
        self.notes.push((self.text.len(), message));
    }

    fn notes_in(&self, lines: &[&str]) -> impl Iterator<Item = &String> {
        let start = lines.first().map_or(0, |line| line.as_ptr().addr() - self.text.as_ptr().addr());
        let end = start + lines.iter().map(|line| line.len()).sum::<usize>();
        let [first, last] = [start, end].map(|offset| self.notes.partition_point(|(at, _)| *at < offset));
        self.notes[first..last].iter().map(|(_, message)| message)
    }
}

fn lines_of(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}

/// Ours' draft and theirs'.
pub(crate) fn merge(texts: [&str; 3]) -> [Draft; 2] {
    let lines = texts.map(lines_of);
    let [base, ours, theirs] = &lines;
    let mut in_theirs = vec![None; base.len()];
    common(base, theirs).into_iter().for_each(|(at, place)| in_theirs[at] = Some(place));
    let kept = common(base, ours).into_iter().filter_map(|(at, place)| Some([at, place, in_theirs[at]?]));

    let (mut drafts, mut start) = (<[Draft; 2]>::default(), [0; 3]);
    for end in kept.chain([lines.each_ref().map(Vec::len)]) {
        let stretches: [_; 3] = std::array::from_fn(|version| &lines[version][start[version]..end[version]]);
        for (draft, winner) in drafts.iter_mut().zip([OURS, THEIRS]) {
            let merged = stretches[changed_side(&stretches).unwrap_or(winner)];
            draft.text.extend(merged.iter().chain(base.get(end[0])).copied());
        }
        start = end.map(|at| at + 1);
    }
    drafts
}

/// One text with markers round each difference, and the line and cause of each conflict.
pub(crate) fn mark([ours, theirs]: &[Draft; 2]) -> (String, Vec<(usize, String)>) {
    if ours.text == theirs.text {
        return (ours.text.clone(), Vec::new());
    }
    let (our_lines, their_lines) = (lines_of(&ours.text), lines_of(&theirs.text));
    let line_end = if our_lines.first().is_some_and(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
    let shared: Vec<Pair> = common(&our_lines, &their_lines);
    let (mut text, mut conflicts, mut line) = (String::new(), Vec::new(), 1);
    for (in_ours, in_theirs) in gaps(&shared, (our_lines.len(), their_lines.len())) {
        let next = our_lines.get(in_ours.end).copied();
        if ![&in_ours, &in_theirs].into_iter().all(Range::is_empty) {
            let (our_part, their_part) = (&our_lines[in_ours], &their_lines[in_theirs]);
            let mut causes: Vec<_> = ours.notes_in(our_part).chain(theirs.notes_in(their_part)).collect();
            causes.sort();
            causes.dedup();
            if causes.is_empty() {
                conflicts.push((line, "the two sides changed these lines in different ways".into()));
            }
            conflicts.extend(causes.into_iter().map(|cause| (line, cause.clone())));
            for part in [&["<<<<<<< ours"], our_part, &["======="], their_part, &[">>>>>>> theirs"]].concat()
            {
                text.extend([part, if part.ends_with('\n') { "" } else { line_end }]);
                line += 1;
            }
        }
        text.extend(next);
        line += 1;
    }
    (text, conflicts)
}
