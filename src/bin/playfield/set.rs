use std::path::PathBuf;
use std::process::ExitCode;

use playfield::document::{Code, Diagnostic, Document, Edit, Element, did_you_mean, write_atomically};
use playfield::{Location, nodes};

use crate::{Outcome, read_text_file};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, component or other XML file
    file: PathBuf,
    /// The node's path, such as World/Ship; . is the file's root element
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
    let mut document =
        Document::from_bytes(&arguments.file.display().to_string(), read_text_file(&arguments.file)?)?;
    playfield::world::check_version(&document)?;
    let node = find(&document, &arguments.node_path)?.id();
    let mut changed = false;
    for (name, value) in &arguments.assignments {
        let edit = Edit::set_attribute(document.element(node), name, value);
        changed |= !edit.is_empty();
        document.apply(edit)?;
    }
    if changed {
        write_atomically(&arguments.file, &document.source().to_bytes())?;
    }
    warn_of_mistakes(arguments, document.element(node));
    Ok(ExitCode::SUCCESS)
}

/// The name that a node has in a running game.
fn name_of(node: Element<'_>) -> &str {
    ["name", "baseKind", "kind"].iter().find_map(|attribute| node.get(attribute)).unwrap_or("Node2D")
}

fn find<'d>(document: &'d Document, path: &str) -> Result<Element<'d>, Diagnostic> {
    path.split('/').filter(|part| !matches!(*part, "" | ".")).try_fold(document.root(), |parent, part| {
        parent.children_named("node").find(|node| name_of(*node) == part).ok_or_else(|| {
            let hint = did_you_mean(part, parent.children_named("node").map(name_of));
            parent.problem(
                "",
                Code::NotInFile,
                format!("the path {path:?} leads nowhere: there is no node {part:?} in here{hint}"),
            )
        })
    })
}

/// Prints what `check` now says about the attributes that were set.
fn warn_of_mistakes(arguments: &Arguments, node: Element<'_>) {
    let Ok(location) = Location::on_disk(&arguments.file) else { return };
    let (file, source) = (location.shown_name(), node.document().source());
    let set = arguments.assignments.iter().filter_map(|(name, _)| node.attribute(name));
    let places: Vec<_> = set
        .flat_map(|attribute| [attribute.name_span(), attribute.value_span()])
        .map(|span| source.position_of(span.start))
        .collect();
    for problem in playfield::check(location, nodes::registry()) {
        if problem.file() == file && places.contains(&(problem.line(), problem.column())) {
            eprintln!("{problem}");
        }
    }
}
