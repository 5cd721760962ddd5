//! The stage's nodes in tree order, each with where its file says it.

use std::hash::{DefaultHasher, Hash, Hasher};

use playfield_document::ElementId;
use playfield_schema::NodeId;
use playfield_world::World;
use rustc_hash::{FxHashMap, FxHashSet};

/// Names a node by the names that lead to it, so it lasts from one build of the stage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeKey(u64);

impl NodeKey {
    /// The file's root element, which the top-level nodes are under.
    pub const TOP: Self = Self(0);

    /// Its first child of this name.
    pub fn child(self, name: &str) -> Self {
        self.nth_child(name, 0)
    }

    /// Its child of this name that comes after so many others of the name.
    pub fn nth_child(self, name: &str, namesakes_before: usize) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.0, name, namesakes_before).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Where a change to a node is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// In its own element of the current file. For the top, that is the root element.
    Own(ElementId),
    /// In an override on this instance, which has an element.
    Inside(NodeKey),
    /// Nowhere: a level or a map has made it.
    Generated,
}

/// A node of the stage.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub key: NodeKey,
    /// It lasts only until the stage is built again.
    pub node: NodeId,
    /// `None` for the top.
    pub parent: Option<NodeKey>,
    /// 0 for the top.
    pub depth: usize,
    /// How many rows after it lie under it.
    pub descendants: usize,
    pub home: Home,
}

/// Every node of the stage, the top first.
#[derive(Default)]
pub struct Outline {
    rows: Vec<Row>,
    by_key: FxHashMap<NodeKey, usize>,
    by_node: FxHashMap<NodeId, usize>,
}

impl Outline {
    /// `file` is what the scene was built from, and `top` is where its settings are.
    pub(super) fn of(world: &World, file: &str, top: Home) -> Self {
        let (tree, root) = (&world.tree, world.scene().root);
        let mut outline = Self::default();
        outline.add(Row { key: NodeKey::TOP, node: root, parent: None, depth: 0, descendants: 0, home: top });
        // What a kind makes has its maker's element too, so the first to show an element owns it.
        let mut claimed = FxHashSet::default();
        let mut namesakes = FxHashMap::<NodeKey, usize>::default();
        for node in tree.subtree(root).skip(1) {
            let Some(&parent) = tree.parent(node).and_then(|above| outline.of_node(above)) else { continue };
            let name = &tree.common(node).name;
            let count = namesakes.entry(parent.key.child(name)).or_default();
            let key = parent.key.nth_child(name, std::mem::replace(count, *count + 1));
            let element = tree.placed_by(node).map(|origin| origin.element());
            let own = element.filter(|it| it.document().source().file() == file && claimed.insert(it.id()));
            let home = match (own, parent.home) {
                (Some(element), _) => Home::Own(element.id()),
                (None, Home::Own(_)) if tree.component(parent.node).is_some() => Home::Inside(parent.key),
                (None, Home::Own(_)) => Home::Generated,
                (None, shared) => shared,
            };
            outline.add(Row {
                key,
                node,
                parent: Some(parent.key),
                depth: parent.depth + 1,
                descendants: 0,
                home,
            });
        }
        for index in (1..outline.rows.len()).rev() {
            let Row { parent, descendants, .. } = outline.rows[index];
            if let Some(parent) = parent.and_then(|parent| outline.index_of(parent)) {
                outline.rows[parent].descendants += descendants + 1;
            }
        }
        outline
    }

    fn add(&mut self, row: Row) {
        self.by_key.insert(row.key, self.rows.len());
        self.by_node.insert(row.node, self.rows.len());
        self.rows.push(row);
    }

    /// Every row, in tree order.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Where a node is among the rows.
    pub fn index_of(&self, key: NodeKey) -> Option<usize> {
        self.by_key.get(&key).copied()
    }

    pub fn get(&self, key: NodeKey) -> Option<&Row> {
        self.index_of(key).map(|index| &self.rows[index])
    }

    pub fn of_node(&self, node: NodeId) -> Option<&Row> {
        self.by_node.get(&node).map(|&index| &self.rows[index])
    }

    /// A node's row, then that of each node above it, ending with the top.
    pub fn lineage(&self, key: NodeKey) -> impl Iterator<Item = &Row> {
        std::iter::successors(self.get(key), |row| self.get(row.parent?))
    }

    /// The rows directly under one.
    pub fn children(&self, key: NodeKey) -> impl Iterator<Item = &Row> {
        let under =
            self.index_of(key).map_or(&[][..], |at| &self.rows[at + 1..=at + self.rows[at].descendants]);
        let mut next = 0;
        std::iter::from_fn(move || under.get(next).inspect(|child| next += child.descendants + 1))
    }

    /// Those of some nodes that lie under none of the others, in tree order. The top is left out.
    pub fn outermost(&self, keys: &[NodeKey]) -> Vec<&Row> {
        let mut indexes: Vec<_> = keys.iter().filter_map(|&key| self.index_of(key)).collect();
        indexes.sort_unstable();
        let mut covered_up_to = 0;
        indexes.retain(|&index| {
            let is_outermost = index > covered_up_to;
            if is_outermost {
                covered_up_to = index + self.rows[index].descendants;
            }
            is_outermost
        });
        indexes.into_iter().map(|index| &self.rows[index]).collect()
    }
}
