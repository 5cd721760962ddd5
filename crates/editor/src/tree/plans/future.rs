use playfield_schema::Text;
use rustc_hash::FxHashMap;

use super::{Place, name_of};
use crate::model::{NodeKey, Workspace, path_between};

/// The tree as it will be once some nodes are moved or renamed. Nodes go by the keys that they have now.
pub struct Future<'w> {
    pub workspace: &'w Workspace,
    names: FxHashMap<NodeKey, Text>,
    places: FxHashMap<NodeKey, Place>,
    arrivals: FxHashMap<Place, Vec<NodeKey>>,
}

impl<'w> Future<'w> {
    pub fn of(workspace: &'w Workspace) -> Self {
        Self { workspace, names: <_>::default(), places: <_>::default(), arrivals: <_>::default() }
    }

    pub fn rename(&mut self, node: NodeKey, name: Text) {
        self.names.insert(node, name);
    }

    pub fn move_to(&mut self, node: NodeKey, place: Place) {
        self.places.insert(node, place);
        self.arrivals.entry(place).or_default().push(node);
    }

    pub fn name(&self, node: NodeKey) -> &str {
        self.names.get(&node).map_or_else(|| name_of(self.workspace, node), Text::as_str)
    }

    pub fn parent(&self, node: NodeKey) -> Option<NodeKey> {
        self.places
            .get(&node)
            .map(|place| place.parent)
            .or_else(|| self.workspace.outline().get(node)?.parent)
    }

    pub fn is_renamed(&self, node: NodeKey) -> bool {
        self.name(node) != name_of(self.workspace, node)
    }

    pub fn renames_any(&self, is_wanted: impl Fn(NodeKey) -> bool) -> bool {
        self.names.keys().any(|&node| is_wanted(node) && self.is_renamed(node))
    }

    pub fn is_reparented(&self, node: NodeKey) -> bool {
        self.parent(node) != self.workspace.outline().get(node).and_then(|row| row.parent)
    }

    /// The shortest path from one node to another.
    pub fn path(&self, from: NodeKey, to: NodeKey) -> String {
        path_between([from, to], |node| self.parent(node), |node| self.name(node))
    }

    /// The keys that some nodes will have.
    pub fn keys(&self, nodes: impl IntoIterator<Item = NodeKey>) -> Vec<NodeKey> {
        let mut known = FxHashMap::default();
        nodes.into_iter().map(|node| self.key(node, &mut known)).collect()
    }

    fn key(&self, node: NodeKey, known: &mut FxHashMap<NodeKey, NodeKey>) -> NodeKey {
        if let Some(parent) = self.parent(node).filter(|_| !known.contains_key(&node)) {
            let (above, mut namesakes) = (self.key(parent, known), FxHashMap::<_, usize>::default());
            for child in self.children(parent) {
                let count = namesakes.entry(self.name(child)).or_default();
                known.insert(child, above.nth_child(self.name(child), *count));
                *count += 1;
            }
        }
        known.get(&node).copied().unwrap_or(node)
    }

    fn children(&self, parent: NodeKey) -> impl Iterator<Item = NodeKey> {
        let gaps = self.workspace.outline().children(parent).map(|row| Some(row.key)).chain([None]);
        gaps.flat_map(move |before| {
            let arrivals = self.arrivals.get(&Place { parent, before }).into_iter().flatten().copied();
            arrivals.chain(before.filter(|child| !self.places.contains_key(child)))
        })
    }
}
