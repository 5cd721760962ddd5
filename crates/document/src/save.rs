use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::{Code, Diagnostic};

/// Writes a file by way of a temporary one, so that it is never seen half written. An existing
/// file keeps its permissions, and a symbolic link keeps pointing at it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    copy_atomically(path, bytes)
}

/// [`write_atomically`], for content that is too large to hold in memory.
pub fn copy_atomically(path: &Path, content: impl Read) -> Result<(), Diagnostic> {
    replace(path, content).map_err(|error| {
        Diagnostic::new(Code::WriteFailed, format!("cannot write the file: {error}"))
            .in_file(path.display().to_string())
    })
}

fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A pipe or a device, such as standard output, cannot be renamed over.
        return io::copy(&mut content, &mut fs::File::create(path)?).map(drop);
    }
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // `create_new` gives the usual permissions, where tempfile's own files are private.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    io::copy(&mut content, temporary.as_file_mut())?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}
