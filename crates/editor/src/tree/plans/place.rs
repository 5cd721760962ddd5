use super::component_root;
use crate::model::{Home, NodeKey, Outline, Workspace};

/// A gap among a node's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub parent: NodeKey,
    /// `None` after the last.
    pub before: Option<NodeKey>,
}

impl Place {
    pub fn inside(parent: NodeKey) -> Self {
        Self { parent, before: None }
    }

    pub fn before(outline: &Outline, node: NodeKey) -> Self {
        let parent = outline.get(node).and_then(|row| row.parent);
        parent.map_or(Self::inside(NodeKey::TOP), |parent| Self { parent, before: Some(node) })
    }

    pub fn after(outline: &Outline, node: NodeKey) -> Self {
        let (rows, parent) = (outline.rows(), Self::before(outline, node).parent);
        let next = outline.index_of(node).and_then(|index| rows.get(index + rows[index].descendants + 1));
        Self { parent, before: next.filter(|next| next.parent == Some(parent)).map(|next| next.key) }
    }

    /// The nearest place that a file can put a node: under nothing that a level made, and under a
    /// component's root.
    pub fn allowed(self, workspace: &Workspace) -> Self {
        let holder = workspace.outline().lineage(self.parent).find(|row| row.home != Home::Generated);
        let parent = match holder.map(|row| row.key) {
            None | Some(NodeKey::TOP) => component_root(workspace).unwrap_or(NodeKey::TOP),
            Some(holder) => holder,
        };
        if parent == self.parent { self } else { Self::inside(parent) }
    }
}
