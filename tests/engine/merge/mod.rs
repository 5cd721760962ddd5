//! `playfield merge`.

mod cells;
mod command;
mod conflicts;
mod laws;
mod nodes;

use playfield::document::{Document, Source};

/// The merged text, and each problem as `LINE: MESSAGE`.
fn merge(base: &str, ours: &str, theirs: &str) -> (String, Vec<String>) {
    let [base, ours, theirs] = [base, ours, theirs].map(|text| Source::new("Cave.scene.xml", text));
    let merged = playfield::merge::merge(&base, &ours, &theirs);
    let problems = merged.problems.iter().map(|problem| format!("{}: {}", problem.line(), problem.message()));
    let problems = problems.collect();
    (String::from_utf8(merged.bytes).unwrap(), problems)
}

/// Expects a clean merge, which is the same whichever side is ours.
#[track_caller]
fn clean(base: &str, ours: &str, theirs: &str) -> String {
    let (text, problems) = merge(base, ours, theirs);
    assert_eq!(problems, [""; 0], "{text}");
    assert_eq!(merge(base, theirs, ours).0, text);
    text
}

/// What is left after keeping ours, and after keeping theirs, at every mark. Both must be XML.
#[track_caller]
fn resolutions(marked: &str) -> [String; 2] {
    ['<', '='].map(|kept| {
        let mut part = '>';
        let lines = marked.split_inclusive('\n').filter(|line| {
            let marker = ["<<<<<<< ", "=======", ">>>>>>> "].iter().any(|marker| line.starts_with(marker));
            part = if marker { line.chars().next().unwrap() } else { part };
            !marker && (part == '>' || part == kept)
        });
        let text: String = lines.collect();
        Document::parse("resolved", &text).unwrap_or_else(|problem| panic!("{problem}\n{marked}"));
        text
    })
}

/// A scene with one line for each of these, indented by a tab.
fn scene(lines: &[&str]) -> String {
    format!("<scene>\n{}</scene>\n", lines.iter().map(|line| format!("\t{line}\n")).collect::<String>())
}
