//! Files that are dropped on the window from the desktop.

use std::path::{Path, PathBuf};

use playfield_document::Diagnostic;
use playfield_player::FileType;
use playfield_world::{DiskFiles, Files};

use super::names::free_path;
use crate::desk::Desk;
use crate::model::{Change, Content, Workspace, folder_of, join, refusal};

/// Copies files into a folder of the project, or else to where others of their types are.
pub(super) fn import(desk: &mut Desk, dropped: &[PathBuf], folder: Option<&str>) {
    for source in dropped {
        let Desk { workspace, panels, .. } = desk;
        match copy_in(workspace, source, folder) {
            Ok(path) => panels.browser.reveal(&path, false),
            Err(problem) => workspace.complain(&problem.in_file(source.display().to_string())),
        }
    }
    desk.dock.reveal(crate::frame::Pane::Files);
}

fn copy_in(workspace: &mut Workspace, source: &Path, folder: Option<&str>) -> Result<String, Diagnostic> {
    let cannot_read = |why: std::io::Error| refusal(format!("cannot copy it into the project: {why}"));
    let source = source.canonicalize().map_err(cannot_read)?;
    if let Ok(inside) = source.strip_prefix(workspace.files().folder()) {
        return Ok(inside.to_string_lossy().replace('\\', "/"));
    }
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let bytes = DiskFiles::new(source.parent().unwrap_or(&source)).read(&name).map_err(cannot_read)?;
    let folder = folder.map_or_else(|| usual_folder(workspace, &name), String::from);
    let path = free_path(workspace, &join(&folder, &name));
    let change = Change::default().put(&path, Content::of(&path, bytes)).saved_at_once();
    if workspace.change("Add Files", |_| Ok(change)) {
        workspace.tell(format!("Copied it to {path}. Drag it from Files into the scene."));
    }
    Ok(path)
}

fn usual_folder(workspace: &Workspace, name: &str) -> String {
    let group = |path: &str| {
        FileType::of_name(path).map(|it| if it == FileType::Aseprite { FileType::Image } else { it })
    };
    let alike =
        workspace.all_files().into_iter().find(|path| group(path).is_some() && group(path) == group(name));
    let fallback = match group(name) {
        Some(FileType::Script) => "scripts",
        Some(FileType::Scene) => "scenes",
        Some(FileType::Component) => "components",
        _ => "assets",
    };
    alike.as_deref().filter(|path| !path.starts_with("tests/")).map_or(fallback, folder_of).into()
}
