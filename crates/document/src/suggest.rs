/// Longer text is not a mistyped name, and comparing it is slow.
const LONGEST_NAME: usize = 200;
/// Looking through more names than this, for each of many mistakes, would take too long.
const MOST_CANDIDATES: usize = 2000;

/// The known name that `typed` most likely stands for, if any is close.
pub fn nearest<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    if typed.len() > LONGEST_NAME {
        return None;
    }
    let typed = typed.to_lowercase();
    let allowed = (typed.chars().count() / 3).min(4);
    let distance = |name: &str| {
        let comparable = name.len().abs_diff(typed.len()) <= allowed * 2;
        comparable
            .then(|| strsim::osa_distance(&typed, &name.to_lowercase()))
            .filter(|edits| *edits <= allowed)
    };
    let scored =
        known.into_iter().take(MOST_CANDIDATES).filter_map(|name| Some((distance(name.as_ref())?, name)));
    scored.min_by_key(|(edits, _)| *edits).map(|(_, name)| name)
}

/// `; did you mean "name"?` to end a message with, or nothing when no known name is close.
pub fn did_you_mean<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> String {
    nearest(typed, known).map_or_else(String::new, |name| format!("; did you mean {:?}?", name.as_ref()))
}
