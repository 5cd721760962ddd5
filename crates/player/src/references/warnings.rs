//! What a move may break without being able to mend it.

use std::collections::BTreeSet;

use playfield_document::{Code, Diagnostic};
use playfield_script::is_test_file;

use super::References;
use super::disk::Route;
use super::paths::{Cause, folder_of, name_of};
use super::scan::{RECORDING, has_ending};

/// One for each pattern that a moved file fits.
pub(super) fn of_patterns(graph: &References, route: &Route) -> Vec<Diagnostic> {
    const BUILT: &str = "a path that is built from this may lead to";
    let files = graph.files.iter().map(String::as_str);
    let (moved, staying): (Vec<_>, Vec<_>) = files.partition(|file| route.after(file) != *file);
    let (mut warnings, mut yarn_folders) = (Vec::new(), BTreeSet::new());
    let first_save = graph.patterns.iter().position(|pattern| pattern.cause == Cause::Save);
    for (at, pattern) in graph.patterns.iter().enumerate() {
        let fits = |file: &&str| pattern.matches(file);
        let mut fitting = moved.iter().copied().filter(fits);
        let new_place = route.after(&pattern.file);
        let (file, message) = match pattern.cause {
            Cause::BuiltModule if folder_of(&new_place) != folder_of(&pattern.file) => {
                (staying.iter().copied().find(fits), BUILT)
            }
            Cause::BuiltPath | Cause::BuiltModule => (fitting.next(), BUILT),
            Cause::BuiltScriptName => (
                fitting.find(|file| name_of(&route.after(file)) != name_of(file)),
                "the script's name is worked out as the game runs, and may be that of",
            ),
            Cause::YarnFolder if new_place == pattern.file && yarn_folders.insert(&pattern.pieces) => (
                fitting.find(|file| !pattern.matches(&route.after(file))),
                "the Yarn files here will no longer share nodes and variables with",
            ),
            Cause::Save if Some(at) == first_save => {
                (fitting.next(), "players' saves will give nil for a field that holds")
            }
            Cause::YarnFolder | Cause::Save => continue,
        };
        let help = match pattern.cause {
            Cause::Save => "if players have such saves, leave the file where it was",
            _ => "if that matters, change it by hand",
        };
        if let Some(file) = file {
            let warning = Diagnostic::new(Code::NotRewritten, format!("{message} {file}"));
            warnings.push(graph.place(&pattern.file, &pattern.span, warning.help(help)));
        }
    }
    warnings
}

/// Says that a renamed global will not find its fields. The warning has no place.
pub(super) fn of_renamed_global(old: &str, new: &str) -> Diagnostic {
    let message = format!("players' saves hold this global as {old}, so {new} will start afresh");
    let help = format!("if that matters, keep the name, or take the fields from game.readSave(slot).{old}");
    Diagnostic::new(Code::NotRewritten, message).help(help)
}

/// One for all the files that stop being tests.
pub(super) fn of_tests(graph: &References, route: &Route) -> Option<Diagnostic> {
    let lost = graph.files.iter().find(|file| is_test_file(file) && !is_test_file(&route.after(file)))?;
    let message = "this is no longer run as a test, and does not see test, play or expect";
    let warning = Diagnostic::new(Code::NotRewritten, message).help("tests are the .luau files under tests/");
    Some(warning.in_file(route.shown(&route.after(lost))))
}

/// One for all the recordings that hold hashes of the game's state, which paths are part of.
pub(super) fn of_recordings(graph: &References, route: &Route) -> Option<Diagnostic> {
    let has_hashes = |text: &str| text.lines().any(|line| line.split_whitespace().nth(1) == Some("hash"));
    let mut recordings = graph
        .sources
        .iter()
        .filter(|(file, source)| has_ending(file, &[RECORDING]) && has_hashes(source.text()));
    let (file, others) = (route.shown(&route.after(recordings.next()?.0)), recordings.count());
    let which =
        if others == 0 { "this recording".into() } else { format!("this recording and {others} more") };
    let warning =
        Diagnostic::new(Code::NotRewritten, format!("the hashes in {which} may cover the old path or name"));
    Some(
        warning
            .help(format!("if a replay now diverges, run it with --input {file} --record {file}"))
            .in_file(file),
    )
}
