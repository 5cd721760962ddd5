use playfield_document::{Diagnostic, Edit};

use super::draft::Draft;
use super::{loose_branches, own_branches, own_element};
use crate::model::{Change, NodeKey, Outcome, Workspace};

/// Takes branches away. The comments above them stay.
pub fn delete(workspace: &Workspace, nodes: &[NodeKey]) -> Outcome {
    let elements = loose_branches(workspace, nodes)?.into_iter().map(|row| own_element(workspace, row.key));
    let edit: Edit = elements.map(|element| element.map(Edit::remove_element)).collect::<Result<_, _>>()?;
    Ok(Change::from(edit).select([]))
}

/// Some branches as XML.
pub fn copy(workspace: &Workspace, nodes: &[NodeKey]) -> Result<String, Diagnostic> {
    let draft = Draft::of(workspace)?;
    own_branches(workspace, nodes)?
        .into_iter()
        .map(|row| Ok(draft.element(row.key)?.to_xml() + "\n"))
        .collect()
}
