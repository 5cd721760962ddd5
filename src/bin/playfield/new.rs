//! `playfield new`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use playfield::document::{Code, Diagnostic, Document, Edit, did_you_mean};
use playfield::import::write_folder;
use playfield::world::PROJECT_FILE;

use crate::{Outcome, print};

/// Each template's name, and what it is.
pub const TEMPLATES: &[(&str, &str)] = &[
    ("blank", "An empty scene, with tiles, a player, a coin and an enemy to build from"),
    ("platformer", "A level to run and jump through, with coins and slimes"),
    ("topdown", "A garden seen from above, with coins and slimes that give chase"),
];

/// Each path under `games/templates` and its content, from `build.rs`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/template_files.rs"));
/// These are not in `games/templates`, where Git would obey them.
const GIT_FILES: [(&str, &str); 2] = [
    (
        ".gitattributes",
        "# Merges by node, once Git is given the driver: see README.md.\n*.xml merge=playfield\n",
    ),
    (".gitignore", "# Exported games\n/dist/\n/site/\n"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The project's folder, which must be empty or not there yet. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What to start from
    #[arg(short, long, value_name = "NAME", default_value = "blank", value_parser = template_names())]
    template: String,
}

fn template_names() -> PossibleValuesParser {
    TEMPLATES.iter().map(|&(name, about)| PossibleValue::new(name).help(about)).collect::<Vec<_>>().into()
}

pub fn run(Arguments { folder, template }: &Arguments) -> Outcome {
    create(folder, template)?;
    print(format_args!("Made a {template} project in {}. In that folder:", folder.display()));
    print("  playfield run .              plays it");
    if cfg!(feature = "editor") {
        print("  playfield edit .             opens the editor");
    }
    print("  playfield export . -o dist   makes a game to hand out");
    Ok(ExitCode::SUCCESS)
}

/// Makes a project from one of [`TEMPLATES`], in a folder that is empty or not there yet.
pub fn create(folder: &Path, template: &str) -> Result<(), Diagnostic> {
    let layers: &[_] = match template {
        "blank" => &["common/", "blank/"],
        "platformer" => &["common/", "blank/", "platformer/"],
        "topdown" => &["common/", "topdown/"],
        _ => {
            let hint = did_you_mean(template, TEMPLATES.iter().map(|(name, _)| *name));
            let problem =
                Diagnostic::new(Code::FileNotFound, format!("there is no template {template:?}{hint}"));
            return Err(problem.in_file(folder.display().to_string()));
        }
    };
    let mut files = BTreeMap::from(GIT_FILES.map(|(path, text)| (path, text.as_bytes())));
    for layer in layers {
        files.extend(FILES.iter().filter_map(|&(path, content)| Some((path.strip_prefix(layer)?, content))));
    }
    let mut project = Document::from_bytes(PROJECT_FILE, files[PROJECT_FILE].into())?;
    project.apply(Edit::set_attribute(project.root(), "name", &game_name(folder)))?;
    files.insert(PROJECT_FILE, project.text().as_bytes());

    write_folder(folder, files.into_iter())?;
    playfield::set_up_text_editors(folder, &playfield::nodes::registry()).map(drop)
}

fn game_name(folder: &Path) -> String {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.into());
    whole.file_name().map_or("Game".into(), |name| name.to_string_lossy().replace(char::is_control, " "))
}
