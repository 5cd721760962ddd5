//! Luau has no hook for the start of a `for ... in` loop, so one is written into the source.

use std::borrow::Cow;

use super::words::{Word, words};

/// The global that is given what follows each `in`.
pub(super) const IN_ORDER: &str = "__inOrder";
/// The global that is always the standard `next`, whatever a script means by that name.
pub(super) const NEXT: &str = "__next";
/// The global that stands for `next` where any key will do.
pub(super) const ANY_KEY: &str = "__anyKey";

/// A place in the source, and what to write there.
type Addition = (usize, &'static [&'static str]);

/// The source with `in X do` as `in __inOrder(X) do`. Every line keeps its number.
pub(crate) fn with_ordered_loops(source: &str) -> Cow<'_, str> {
    let mut additions = loop_headers(source);
    if source.contains("next") {
        additions.extend(tests_for_emptiness(source));
    }
    if additions.is_empty() {
        return source.into();
    }
    additions.sort_by_key(|&(at, _)| at);
    let (mut code, mut copied) = (String::new(), 0);
    for (at, addition) in additions {
        code += &source[std::mem::replace(&mut copied, at)..at];
        code.extend(addition.iter().copied());
    }
    (code + &source[copied..]).into()
}

fn loop_headers(source: &str) -> Vec<Addition> {
    let mut additions: Vec<Addition> = Vec::new();
    // Each `in` that waits for its `do`.
    let mut open: Vec<Word<'_>> = Vec::new();
    for word in words(source) {
        if word.text == b"in" {
            open.push(word);
        } else if matches!(word.text, b"do" | b"function")
            && let Some(opening) = open.pop_if(|opening| opening.depth == word.depth)
        {
            let header = source[opening.end()..word.start].trim();
            // Neither a function nor `ipairs` goes by a table's layout.
            if word.text == b"do" && !header.is_empty() && !header.starts_with("ipairs(") {
                additions.push((opening.end(), &[" ", IN_ORDER, "("]));
                additions.push((word.start, &[") "]));
            }
        }
    }
    additions
}

/// Finding a table's first key takes a look at them all, which `next(t) == nil` and its kin are spared.
fn tests_for_emptiness(source: &str) -> Vec<Addition> {
    let words: Vec<_> = words(source).collect();
    let text = |index: usize| words.get(index).map_or(&b"end"[..], |word| word.text);
    let mut additions: Vec<Addition> = Vec::new();
    // The index of each `next` that waits for its closing bracket.
    let mut open = Vec::new();
    for (index, word) in words.iter().enumerate().skip(1) {
        if word.text == b"next" && text(index + 1) == b"(" {
            open.push(index);
        } else if word.text == b")"
            && let Some(call) = open.pop_if(|call| words[*call].depth == word.depth)
            && is_only_tested(text(call - 1), text(index + 1), text(index + 2))
        {
            additions.push((words[call].start, &["(if next == ", NEXT, " then ", ANY_KEY, " else "]));
            additions.push((words[call].end(), &[")"]));
        }
    }
    additions
}

/// Whether a value between these words can matter only for being nil, false or neither.
fn is_only_tested(before: &[u8], after: &[u8], then: &[u8]) -> bool {
    let starts_condition = matches!(before, b"if" | b"elseif" | b"while" | b"until");
    let starts_operand = starts_condition
        || matches!(before, b"and" | b"or" | b"return" | b"then" | b"else" | b"=" | b"(" | b"{" | b",");
    match after {
        _ if before == b"not" => after[0].is_ascii_alphabetic() || matches!(after, b")" | b"}" | b"," | b";"),
        b"==" | b"~=" => starts_operand && then == b"nil",
        b"then" | b"and" => starts_operand,
        b"do" | b"or" => starts_condition,
        _ => false,
    }
}
