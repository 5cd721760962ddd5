//! Saves a branch of a tree as a component, and leaves an instance in its place.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use playfield::document::{Code, Diagnostic, Document, write_atomically};
use playfield::world::{Extraction, check_version, find_element, paths};

use crate::{Outcome, read_text_file};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene or component
    file: PathBuf,
    /// The path of the branch's top node, such as World/Ship
    node_path: String,
    /// The component to write, inside the same project
    #[arg(short, long, value_name = "NAME.component.xml", value_parser = component_file)]
    output: PathBuf,
}

fn component_file(typed: &str) -> Result<PathBuf, &'static str> {
    if typed.ends_with(".component.xml") {
        Ok(typed.into())
    } else {
        Err("its name must end in .component.xml")
    }
}

pub fn run(Arguments { file, node_path, output }: &Arguments) -> Outcome {
    let mut document = Document::from_bytes(&file.display().to_string(), read_text_file(file)?)?;
    check_version(&document)?;
    let refused =
        |message: &str| Diagnostic::new(Code::WriteFailed, message).in_file(output.display().to_string());
    if output.symlink_metadata().is_ok() {
        return Err(refused("the file is there already").help("choose another name").into());
    }
    let path = path_in_project(file, output)
        .ok_or_else(|| refused("a component must be inside the project that uses it"))?;
    let Extraction { component, edit } = Extraction::of(find_element(&document, node_path)?, &path)?;
    document.apply(edit)?;
    write_atomically(output, component.as_bytes())?;
    write_atomically(file, &document.source().to_bytes())
        .inspect_err(|_| _ = std::fs::remove_file(output))?;
    Ok(ExitCode::SUCCESS)
}

/// The path of a file that is yet to be made, from the top of the project that `member` is in.
fn path_in_project(member: &Path, new: &Path) -> Option<String> {
    let (member, new) = (member.canonicalize().ok()?, std::path::absolute(new).ok()?);
    let top = paths::project_around(&member).or(member.parent())?;
    let real = new
        .ancestors()
        .find_map(|above| Some(above.canonicalize().ok()?.join(new.strip_prefix(above).ok()?)))?;
    playfield::world::plain_path(real.strip_prefix(top).ok()?.to_str()?)
}
