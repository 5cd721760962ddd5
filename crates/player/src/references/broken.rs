//! Reports the broken references that building a project did not meet.

use std::collections::{BTreeMap, BTreeSet};

use playfield_document::{Code, Diagnostic};
use playfield_world::World;

use super::{Form, Need, Reference, paths, scan};

/// A file with one of these problems is not read to its end, and more about it would be noise.
const FATAL: [Code; 4] = [Code::InvalidFile, Code::WrongRoot, Code::UnsupportedVersion, Code::Limit];
/// A problem may point at a path's quote, or at space before it.
const COLUMNS_APART: usize = 2;

/// Adds to the world's report what is not in it yet, for every file or `only` one.
pub(crate) fn report_broken(world: &mut World, only: Option<&str>) {
    // Looking up a name that a script merely mentions must not warn of two files that have it.
    let mut report = std::mem::take(&mut world.report);
    let graph = scan::scan(world, only);

    let mut by_line = BTreeMap::<_, Vec<&Diagnostic>>::new();
    report
        .problems()
        .iter()
        .for_each(|known| by_line.entry((known.file(), known.line())).or_default().push(known));
    let unusable = report.problems().iter().filter(|known| FATAL.contains(&known.code()));
    let unusable: BTreeSet<_> = unusable.map(Diagnostic::file).collect();
    let is_reported = |reference: &Reference| {
        let (file, (line, column)) = (graph.sources[&reference.file].file(), graph.position_of(reference));
        let is_same = |known: &&Diagnostic| {
            known.column().abs_diff(column) <= COLUMNS_APART
                || known.message().contains(paths::name_of(&reference.spelling))
        };
        unusable.contains(file) || by_line.get(&(file, line)).is_some_and(|known| known.iter().any(is_same))
    };
    let broken = graph.references.iter().filter(|reference| reference.is_broken && !report.is_full());
    let (old, new): (Vec<_>, Vec<_>) = broken.partition(|reference| is_reported(reference));

    // A level names a file many times over, and it is mended once, in the level's editor.
    let is_in_level = |reference: &Reference| matches!(reference.form, Form::Beside(_));
    let mut said: BTreeSet<_> = old.iter().map(|reference| (&reference.form, &reference.target)).collect();
    for reference in new {
        let is_wanted = match reference.need {
            Need::Loaded => true,
            Need::Given => !reference.target.starts_with("../"),
            Need::Guessed | Need::Tool => false,
        };
        if is_wanted
            && !report.is_full()
            && (!is_in_level(reference) || said.insert((&reference.form, &reference.target)))
        {
            let problem = explain(reference, world)
                .map(|problem| graph.place(&reference.file, &reference.span, problem));
            problem.into_iter().for_each(|problem| report.add(problem));
        }
    }
    world.report = report;
}

fn explain(reference: &Reference, world: &mut World) -> Option<Diagnostic> {
    let cause = world.assets.folder.locate(&reference.target).err()?;
    let code = match (&reference.form, reference.need) {
        (Form::Module, _) => Code::MissingScript,
        (_, Need::Loaded) => Code::MissingFile,
        _ => Code::BrokenReference,
    };
    Some(cause.fix().into_iter().fold(Diagnostic::new(code, cause.message()), Diagnostic::help))
}
