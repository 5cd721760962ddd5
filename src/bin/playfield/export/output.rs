//! Showing progress, and writing what is exported whole or not at all.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, iter};

use indicatif::{DecimalBytes, ProgressBar, ProgressFinish, ProgressStyle};
use playfield::document::{Code, Diagnostic};

/// One file of an export.
pub struct File<'a> {
    /// From the output folder, with `/`.
    pub path: String,
    /// Its content, piece after piece.
    pub parts: Vec<&'a [u8]>,
    pub is_executable: bool,
}

impl<'a> File<'a> {
    pub fn new(path: impl Into<String>, content: &'a [u8]) -> Self {
        Self { path: path.into(), parts: vec![content], is_executable: false }
    }

    pub fn size(&self) -> usize {
        self.parts.iter().map(|part| part.len()).sum()
    }
}

/// A bar on standard error, if that is a terminal. It goes when it is dropped.
pub fn progress(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:9} [{bar:30}] {percent}%");
    ProgressBar::new(total as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// Shows a spinner during work of unknown length.
pub fn while_busy<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(doing).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(80));
    work()
}

pub fn size(bytes: usize) -> DecimalBytes {
    DecimalBytes(bytes as u64)
}

/// Writes files into a folder, over any of the same names. A failure leaves the folder as it was.
pub fn write(folder: &Path, files: &[File<'_>]) -> Result<(), Diagnostic> {
    let goals: Vec<_> = files.iter().map(|file| folder.join(&file.path)).collect();
    let failed = |path: &Path, why: String| {
        Diagnostic::new(Code::WriteFailed, format!("{why}; nothing was exported"))
            .in_file(path.display().to_string())
    };
    if folder.is_file() {
        return Err(failed(folder, "this is a file, not a folder".into()));
    }
    if let Some(goal) = goals.iter().find(|goal| goal.is_dir()) {
        return Err(
            failed(goal, "there is a folder where this file would go".into()).help("give another --output")
        );
    }
    let above = goals.iter().flat_map(|goal| goal.ancestors().skip(1));
    let mut new_folders: Vec<_> = above.filter(|folder| fs::symlink_metadata(folder).is_err()).collect();
    new_folders.sort();
    stage_and_swap(folder, files).map_err(|error| {
        new_folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
        failed(folder, format!("cannot write there: {error}"))
    })
}

/// All is written aside first, so that going on and going back are only renames.
fn stage_and_swap(folder: &Path, files: &[File<'_>]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let aside = tempfile::Builder::new().prefix(".exporting").tempdir_in(folder)?;
    let bar = progress("Writing", files.iter().map(File::size).sum());
    let mut renames = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let [new, old] = ["new", "old"].map(|ending| aside.path().join(format!("{index}.{ending}")));
        let mut written = create(&new, file.is_executable)?;
        for piece in file.parts.iter().flat_map(|part| part.chunks(1 << 20)) {
            written.write_all(piece)?;
            bar.inc(piece.len() as u64);
        }
        written.sync_all()?;
        let goal = folder.join(&file.path);
        fs::create_dir_all(goal.parent().unwrap_or(folder))?;
        let displaced = fs::symlink_metadata(&goal).is_ok().then(|| (goal.clone(), old));
        renames.extend(displaced.into_iter().chain(iter::once((new, goal))));
    }
    renames.iter().enumerate().try_for_each(|(done, (from, to))| {
        fs::rename(from, to).inspect_err(|_| {
            renames[..done].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
        })
    })
}

fn create(path: &Path, is_executable: bool) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_executable { 0o777 } else { 0o666 });
    #[cfg(not(unix))]
    let _ = is_executable;
    options.write(true).create_new(true).open(path)
}
