//! Writing a whole folder, or nothing.

use std::path::Path;
use std::{fs, io};

use playfield_document::{Code, Diagnostic};

/// What Git and the Finder leave in a folder that its owner thinks is empty.
const UNSEEN: [&str; 2] = [".git", ".DS_Store"];

/// Writes files into a folder that is empty or not there yet. A new Git repository counts as empty.
pub fn write_folder<'a>(
    folder: &Path,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Result<(), Diagnostic> {
    let failed =
        |message: String| Diagnostic::new(Code::WriteFailed, message).in_file(folder.display().to_string());
    let is_occupied = fs::read_dir(folder).is_ok_and(|mut entries| {
        entries.any(|entry| !entry.is_ok_and(|entry| UNSEEN.iter().any(|name| entry.file_name() == *name)))
    });
    if is_occupied || folder.is_file() {
        let what = if is_occupied { "the folder already has files" } else { "this is a file, not a folder" };
        return Err(failed(format!("{what}, so nothing was written")).help("name a new or empty folder"));
    }
    let is_missing = |path: &&Path| !path.as_os_str().is_empty() && fs::symlink_metadata(path).is_err();
    let made: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    fill(folder, files).map_err(|error| {
        made.iter().for_each(|path| _ = fs::remove_dir(path));
        failed(format!("cannot write the project: {error}"))
    })
}

/// The files gather in a hidden folder and then move up. The folder itself is never replaced, since it
/// may be a link, a mount point or where the shell is.
fn fill<'a>(folder: &Path, files: impl Iterator<Item = (&'a str, &'a [u8])>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(".importing").tempdir_in(folder)?;
    for (path, content) in files {
        let path = staging.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        io::Write::write_all(&mut fs::File::create_new(path)?, content)?;
    }
    let names: Vec<_> =
        fs::read_dir(staging.path())?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>()?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(staging.path().join(name), folder.join(name)) {
            names[..moved]
                .iter()
                .for_each(|name| _ = fs::rename(folder.join(name), staging.path().join(name)));
            return Err(error);
        }
    }
    Ok(())
}
