//! Where a move starts and ends on disk, and making it whole or not at all.

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use playfield_document::{Code, Diagnostic};
use playfield_world::{DiskFiles, Files, PROJECT_FILE};

use super::paths;

/// A file's bytes before and after its references change.
pub(super) struct Rewrite {
    pub file: String,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

pub(super) struct Route {
    /// The project's folder, from the current one if it is inside that.
    pub top: PathBuf,
    pub from: String,
    pub to: String,
}

impl Route {
    pub fn new(old: &Path, new: &Path) -> Result<Self, Diagnostic> {
        let about = |path: &Path, code, message: &str| {
            Diagnostic::new(code, message).in_file(path.display().to_string())
        };
        let refuse = |path, message: &str| about(path, Code::CannotMove, message);
        let found = fs::symlink_metadata(old);
        let found =
            found.map_err(|error| about(old, Code::FileNotFound, &format!("cannot move it: {error}")))?;
        let (source, mut goal) = (located(old), located(new));
        let top = source
            .parent()
            .and_then(paths::project_around)
            .ok_or_else(|| refuse(old, "it is not inside a project: no folder above it has a project.xml"))?;

        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        let ends_in_slash = new.to_string_lossy().ends_with(std::path::is_separator);
        if lower(&goal) != lower(&source) && (goal.is_dir() || ends_in_slash && !found.is_dir()) {
            goal = located(&goal.join(source.file_name().unwrap_or_default()));
        }
        let inside = |path: &Path| {
            Some(path.strip_prefix(top).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let from = inside(&source).ok_or_else(|| refuse(old, "its path is not Unicode text"))?;
        let is_own = goal == top || goal.parent().and_then(paths::project_around) == Some(top);
        let to = inside(&goal)
            .filter(|_| is_own)
            .ok_or_else(|| refuse(new, "this is outside the project's folder"))?;

        let mut neighbours =
            goal.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let rival = neighbours.find(|entry| lower(&entry.path()) == lower(&goal) && entry.path() != source);
        let is_odd = |sign: char| sign.is_control() || "\\:?".contains(sign);
        let why = match rival {
            _ if from == PROJECT_FILE || paths::name_of(&to) == PROJECT_FILE => {
                "project.xml stays where it is, since it marks the project's folder".into()
            }
            _ if from == to => format!("{from} is there already"),
            _ if paths::rest_under(&to, &from).is_some() => format!("{from} cannot go inside itself"),
            Some(rival) => format!(
                "{} is there already, and is not overwritten",
                inside(&rival.path()).unwrap_or_default()
            ),
            None if to.contains(is_odd) || to.ends_with("#sheet") || to != to.trim() => {
                "a path cannot hold \\, : or ?, end in #sheet, or have a space at either end".into()
            }
            None if found.is_symlink() && source.parent() != goal.parent() => {
                format!("{from} is a link, which would lead elsewhere from another folder")
            }
            None => {
                let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
                return Ok(Self {
                    top: Path::new(".").join(top.strip_prefix(here).unwrap_or(top)),
                    from,
                    to,
                });
            }
        };
        Err(refuse(new, &why))
    }

    /// Where a path is after the move.
    pub fn after(&self, path: &str) -> String {
        paths::rest_under(path, &self.from).map_or_else(|| path.into(), |rest| format!("{}{rest}", self.to))
    }

    pub fn shown(&self, path: &str) -> String {
        DiskFiles::new(&self.top).shown_name(path)
    }

    /// Both versions of each file are written aside first, so that going on and going back are only
    /// renames, which need no room on the disk and never leave a file half written.
    pub fn travel(&self, rewrites: &[Rewrite]) -> Result<(), Diagnostic> {
        let failed = |file: &str, error: io::Error| {
            Diagnostic::new(Code::WriteFailed, format!("cannot change it: {error}; nothing was moved"))
                .in_file(self.shown(file))
        };
        let aside = tempfile::Builder::new().prefix(".playfield-mv-").tempdir_in(&self.top);
        let aside = aside.map_err(|error| failed(&self.from, error))?;
        let staged = rewrites.iter().enumerate().map(|(index, rewrite)| {
            Staged::new(&self.top, rewrite, &aside.path().join(index.to_string()))
                .map_err(|error| failed(&rewrite.file, error))
        });
        let staged = staged.collect::<Result<Vec<_>, _>>()?;

        let (goal, mut swapped) = (self.top.join(&self.to), 0);
        let new_folders: Vec<_> = goal.ancestors().skip(1).take_while(|above| !above.exists()).collect();
        let outcome = staged.iter().zip(rewrites).try_for_each(|(file, rewrite)| {
            fs::rename(&file.after, &file.real)
                .map(|()| swapped += 1)
                .map_err(|error| failed(&rewrite.file, error))
        });
        let outcome = outcome.and_then(|()| {
            let made = new_folders.first().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::rename(self.top.join(&self.from), &goal))
                .map_err(|error| failed(&self.to, error))
        });
        let Err(problem) = outcome else { return Ok(()) };
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
        let stuck = staged[..swapped].iter().filter(|file| fs::rename(&file.before, &file.real).is_err());
        let stuck: Vec<_> =
            stuck.map(|file| format!("{} to {}", file.before.display(), file.real.display())).collect();
        if stuck.is_empty() {
            return Err(problem);
        }
        _ = aside.keep();
        Err(problem.help(format!("some files could not be put back; copy {}", stuck.join(", "))))
    }
}

/// A file, and where its two versions wait.
struct Staged {
    real: PathBuf,
    before: PathBuf,
    after: PathBuf,
}

impl Staged {
    fn new(top: &Path, rewrite: &Rewrite, aside: &Path) -> io::Result<Self> {
        let real = top.join(&rewrite.file).canonicalize()?;
        let permissions = real.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        if fs::read(&real)? != rewrite.before {
            return Err(io::Error::other("it has just been changed by something else"));
        }
        let [before, after] = ["before", "after"].map(|ending| aside.with_extension(ending));
        for (path, bytes) in [(&before, &rewrite.before), (&after, &rewrite.after)] {
            let mut file = fs::File::create_new(path)?;
            file.write_all(bytes)?;
            file.set_permissions(permissions.clone())?;
            file.sync_all()?;
        }
        Ok(Self { real, before, after })
    }
}

/// A whole path with its folders' links followed, as far as they exist. Its last name stays as typed.
fn located(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        whole = whole.canonicalize().unwrap_or(whole);
        match part {
            Component::ParentDir => _ = whole.pop(),
            _ => whole.push(part),
        }
    }
    whole
}
