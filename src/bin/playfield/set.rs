use std::path::PathBuf;
use std::process::ExitCode;

use playfield::document::{Code, Diagnostic, Document, Edit, Element, ElementId, write_atomically};
use playfield::levels::symmetry::{self, SymmetryFile};
use playfield::world::{InnerNode, Registry, find_element, holder_of};
use playfield::{Location, nodes};

use crate::{Outcome, read_text_file};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, component or other XML file, or a Symmetry file
    file: PathBuf,
    /// The node's path, such as World/Ship; . is the file's root element. A path that goes on into
    /// a component instance is set in an override
    node_path: String,
    /// The attributes to set
    #[arg(required = true, value_name = "ATTR=VALUE", value_parser = assignment)]
    assignments: Vec<(String, String)>,
}

fn assignment(typed: &str) -> Result<(String, String), &'static str> {
    let (name, value) = typed
        .split_once('=')
        .filter(|(name, _)| !name.is_empty())
        .ok_or("write it as ATTR=VALUE, like x=100")?;
    Ok((name.into(), value.into()))
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (name, bytes) = (arguments.file.display().to_string(), read_text_file(&arguments.file)?);
    if symmetry::is_symmetry(&bytes) {
        return set_entries(SymmetryFile::from_bytes(&name, bytes)?, arguments);
    }
    let mut document = Document::from_bytes(&name, bytes)?;
    playfield::world::check_version(&document)?;
    let before = document.text().to_owned();
    let node = find_or_override(&mut document, arguments)?;
    let registry = nodes::registry();
    for (name, value) in &arguments.assignments {
        let (holder, attribute) = holder_of(document.element(node), name, &registry);
        document.apply(Edit::set_attribute(holder, attribute, value))?;
    }
    if document.text() != before {
        write_atomically(&arguments.file, &document.source().to_bytes())?;
    }
    warn_of_mistakes(arguments, document.element(node), registry);
    Ok(ExitCode::SUCCESS)
}

/// The element that holds the node's attributes, added first if that is a new override.
fn find_or_override(document: &mut Document, arguments: &Arguments) -> Result<ElementId, Diagnostic> {
    let path = &arguments.node_path;
    let Some(inner) = InnerNode::at(document, path) else { return Ok(find_element(document, path)?.id()) };
    if let Some(change) = inner.last_override() {
        return Ok(change.id());
    }
    let edit = inner.add_override();
    let missing = playfield::missing_node(Location::on_disk(&arguments.file)?, nodes::registry(), path);
    if let Some(why) = missing {
        return Err(Diagnostic::new(Code::NotInFile, why).in_file(document.source().file()));
    }
    document.apply(edit)?;
    find_or_override(document, arguments)
}

fn set_entries(mut file: SymmetryFile, arguments: &Arguments) -> Outcome {
    let block = file.find(&arguments.node_path)?;
    for (key, value) in &arguments.assignments {
        file.set(block, key, value)?;
    }
    write_atomically(&arguments.file, &file.source().to_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Prints what `check` now says about the attributes that were set.
fn warn_of_mistakes(arguments: &Arguments, node: Element<'_>, registry: Registry) {
    let Ok(location) = Location::on_disk(&arguments.file) else { return };
    let (file, source) = (location.shown_name(), node.document().source());
    let holders = arguments.assignments.iter().map(|(name, _)| holder_of(node, name, &registry));
    let places: Vec<_> = holders
        .filter_map(|(holder, attribute)| holder.attribute(attribute))
        .flat_map(|attribute| [attribute.name_span(), attribute.value_span()])
        .map(|span| source.position_of(span.start))
        .collect();
    for problem in playfield::check(location, registry) {
        if problem.file() == file && places.contains(&(problem.line(), problem.column())) {
            eprintln!("{problem}");
        }
    }
}
