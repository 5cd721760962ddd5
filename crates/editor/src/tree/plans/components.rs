use std::collections::BTreeSet;

use playfield_document::Diagnostic;
use playfield_schema::Text;
use playfield_world::{Extraction, plain_path};

use super::component_of;
use super::draft::Draft;
use crate::model::{Content, Home, NodeKey, Outcome, Workspace, refusal};

const ENDING: &str = ".component.xml";

/// The component that a node is an instance of, or else the innermost that it is a part of.
pub fn component_holding(workspace: &Workspace, node: NodeKey) -> Option<&Text> {
    for row in workspace.outline().lineage(node) {
        let component = workspace.world().tree.component(row.node);
        if component.is_some() || matches!(row.home, Home::Own(_)) {
            return component;
        }
    }
    None
}

/// Whether the current file would hold itself if it had an instance of a component.
pub fn would_hold_itself(workspace: &Workspace, component: &str) -> bool {
    if workspace.document().is_none_or(|document| document.root().name() != "component") {
        return false;
    }
    let (mut waiting, mut seen) = (vec![component.to_owned()], BTreeSet::new());
    while let Some(path) = waiting.pop() {
        if workspace.path().is_some_and(|own| *own == path) {
            return true;
        }
        let Ok(document) = workspace.document_at(&path) else { continue };
        waiting.extend(
            document.root().descendants().filter_map(component_of).filter(|it| seen.insert(it.clone())),
        );
    }
    false
}

/// The path for a new component, from what was typed.
pub fn component_path(workspace: &Workspace, typed: &str) -> Result<String, Diagnostic> {
    let bare = typed.trim().trim_end_matches(".xml").trim_end_matches(".component");
    if bare.is_empty() || bare.ends_with(['/', '\\']) {
        return Err(refusal("the file needs a name"));
    }
    if let Some(stray) = bare.chars().find(|&letter| letter.is_control() || r#"<>:"|?*#"#.contains(letter)) {
        return Err(refusal(format!("a file's name cannot have {stray:?} in it")));
    }
    let path =
        plain_path(&format!("{bare}{ENDING}")).ok_or_else(|| refusal("it must be inside the project"))?;
    match workspace.all_files().into_iter().find(|other| other.to_lowercase() == path.to_lowercase()) {
        Some(other) => Err(refusal(format!("there is already a file {other}"))),
        None => Ok(path),
    }
}

/// Moves a branch into a new component, and leaves an instance in its place.
pub fn extract(workspace: &Workspace, node: NodeKey, typed: &str) -> Outcome {
    let (mut draft, path) = (Draft::of(workspace)?, component_path(workspace, typed)?);
    let Extraction { component, edit } = Extraction::of(draft.element(node)?, &path)?;
    draft.apply(edit)?;
    Ok(draft.finish().put(&path, Content::of(&path, component.into_bytes())).select([node]))
}
