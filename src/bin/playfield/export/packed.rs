//! A game in its pack, whatever it is to run on.

use playfield::document::{Diagnostic, Report};
use playfield::pack::{Pack, PackWriter};
use playfield::references::References;
use playfield::world::{PROJECT_FILE, Project, safe_file_name};
use playfield::{Location, nodes};

use super::output::progress;

/// In letters. With its ending, a name is then within every file system's limit.
const LONGEST_NAME: usize = 48;

pub struct Packed {
    pub project: Project,
    pub pack: Vec<u8>,
    pub paths: Vec<String>,
    /// The files of Playfield's types that nothing uses.
    pub left_out: Vec<String>,
}

impl Packed {
    pub fn of(open: impl Fn() -> Result<Location, Diagnostic>) -> Result<Self, Diagnostic> {
        let references = References::of(open()?, nodes::registry());
        let paths: Vec<_> = references.exported_files().into_iter().map(String::from).collect();
        let left_out = references.unused_files().into_iter().map(String::from).collect();

        let (mut assets, mut pack) = (open()?.into_assets(), PackWriter::default());
        let bar = progress("Packing", paths.len());
        for path in bar.wrap_iter(paths.iter()) {
            let added = assets.folder.read(path).and_then(|content| pack.add(path, &content));
            added.map_err(|problem| problem.in_file(assets.folder.shown_name(path)))?;
        }
        let project = Project::read(PROJECT_FILE, &mut assets, &mut Report::default())?;
        Ok(Self { project, pack: pack.finish(), paths, left_out })
    }

    /// The project has no errors, so any in its pack come of a file that was left out.
    pub fn check(&self) -> Result<(), Report> {
        let location = Location::new(Pack::from_bytes(self.pack.clone())?, PROJECT_FILE)?;
        let help = "the file was left out of the export; keep it outside tests/, and list it as an <asset>";
        let problems = playfield::check(location, nodes::registry());
        let mut report = Report::default();
        report.extend(problems.into_iter().filter(Diagnostic::is_error).map(|problem| problem.help(help)));
        if report.has_errors() { Err(report) } else { Ok(()) }
    }

    /// The words of the game's name, as a file's name that needs no quotes on any system.
    pub fn file_name(&self) -> String {
        let name: String = self.project.name.chars().filter(|sign| !"'’".contains(*sign)).collect();
        let words: Vec<_> =
            name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name: String = words.join("-").chars().take(LONGEST_NAME).collect();
        if name.is_empty() { "Game".into() } else { safe_file_name(&name) }
    }
}
