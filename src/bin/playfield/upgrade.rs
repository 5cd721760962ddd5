use std::path::Path;
use std::process::ExitCode;

use playfield::FileType;
use playfield::document::{Diagnostic, Document, Report, write_atomically};
use playfield::world::{self, Assets, DiskFiles, FORMAT_VERSION, PROJECT_FILE};

use crate::{Outcome, print, read_text_file};

pub fn run(path: &Path) -> Outcome {
    let is_project_file = path.is_file() && path.file_name().is_some_and(|name| name == PROJECT_FILE);
    let folder = if is_project_file { path.parent() } else { Some(path).filter(|path| path.is_dir()) };
    let files = match folder {
        Some(folder) => {
            let inside = Assets::new(DiskFiles::new(folder)).folder.files_under("").into_iter();
            inside
                .filter(|file| file.to_lowercase().ends_with(".xml"))
                .map(|file| folder.join(file))
                .collect()
        }
        None => vec![path.to_owned()],
    };
    let (mut report, mut upgraded) = (Report::default(), 0);
    for file in &files {
        // Other programs' XML may lie in a project's folder.
        let must_be_ours = folder.is_none() || FileType::of_name(&file.to_string_lossy()).is_some();
        let document =
            read_text_file(file).and_then(|bytes| Document::from_bytes(&file.display().to_string(), bytes));
        let document = document.and_then(|document| FileType::of_document(&document).map(|_| document));
        if (must_be_ours || document.is_ok())
            && report.ok(document.and_then(|document| upgrade(document, file))) == Some(true)
        {
            print(format_args!("Upgraded {}", file.display()));
            upgraded += 1;
        }
    }
    if report.has_errors() {
        return Err(report);
    }
    if upgraded == 0 {
        print(format_args!("Nothing is older than format {FORMAT_VERSION}."));
    }
    Ok(ExitCode::SUCCESS)
}

/// Says whether the file changed.
fn upgrade(mut document: Document, file: &Path) -> Result<bool, Diagnostic> {
    let edit = world::upgrade(&document)?;
    if edit.is_empty() {
        return Ok(false);
    }
    document.apply(edit)?;
    write_atomically(file, &document.source().to_bytes()).map(|()| true)
}
