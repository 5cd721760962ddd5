//! Opening a file: in a tab if the editor can edit it, and else in the user's own program.

use std::path::Path;
use std::process::{Command, Stdio};

use playfield_levels::binary::is_binary_world;
use playfield_player::FileType;

use crate::desk::Desk;
use crate::model::{Content, refusal};

/// Opens a file as a double click does, at a line if its program can be told one.
pub fn open_file(desk: &mut Desk, path: &str, line: Option<usize>) {
    let content = || desk.workspace.files().content(path).unwrap_or_default();
    match FileType::of_name(path) {
        Some(known) if known.is_xml() && matches!(content(), Content::Xml(_)) => desk.workspace.open(path),
        None if content().to_bytes().is_some_and(|bytes| is_binary_world(&bytes)) => {
            desk.workspace.open(path)
        }
        Some(FileType::Image | FileType::Aseprite | FileType::Sound | FileType::Font | FileType::Level) => {
            open_with_system(desk, path);
        }
        _ => open_as_text(desk, path, line),
    }
}

pub(super) fn open_as_text(desk: &mut Desk, path: &str, line: Option<usize>) {
    if !desk.workspace.save_files(vec![path.into()]) {
        return;
    }
    let place = desk.workspace.files().folder().join(path);
    let words = command_for(&desk.settings.text_editor, &place, line.unwrap_or(1));
    let Some((program, arguments)) = words.split_first() else { return open_with_system(desk, path) };
    match Command::new(program).args(arguments).stdin(Stdio::null()).spawn() {
        Ok(mut editor) => _ = std::thread::spawn(move || editor.wait()),
        Err(why) => {
            let problem = refusal(format!("cannot start the text editor {program}: {why}"));
            desk.workspace.complain(&problem.help("change it in Preferences"));
        }
    }
}

pub(super) fn open_with_system(desk: &mut Desk, path: &str) {
    if let Err(why) = open::that_detached(desk.workspace.files().folder().join(path)) {
        let problem = refusal(format!("the system has no program that opens it ({why})")).in_file(path);
        desk.workspace.complain(&problem.help("for scripts, name a text editor in Preferences"));
    }
}

/// The words of the user's command. It is split before the file's name goes in, so any name stays one word.
fn command_for(template: &str, file: &Path, line: usize) -> Vec<String> {
    let pieces = template.split('"').enumerate();
    let words =
        pieces.flat_map(
            |(index, piece)| if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() },
        );
    let is_unnamed = !template.trim().is_empty() && !template.contains("{file}");
    let fill =
        |word: &str| word.replace("{line}", &line.to_string()).replace("{file}", &file.to_string_lossy());
    words.chain(is_unnamed.then_some("{file}")).map(fill).collect()
}
