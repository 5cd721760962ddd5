//! Which node of an edited file is which node of the file before. Nodes have no ids, so this goes by
//! their names, their kinds and what else their elements say.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use playfield_schema::NodeId;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::draft::Draft;
use crate::World;

/// For each of the new draft's nodes that the old one has too, the old one's.
pub(super) fn pair(world: &World, old: &Draft, new: &Draft) -> FxHashMap<NodeId, NodeId> {
    let (earlier, taken, pairs) = Default::default();
    let mut pairing = Pairing { world, earlier, taken, pairs, descended: 0 };
    // An instance's root is its root, whatever has become of it.
    match new.settings {
        Some(_) => pairing.join(old.top, new.top),
        None => pairing.join(old.nodes[0], new.nodes[0]),
    }
    pairing.descend();
    if new.nodes.iter().all(|node| pairing.earlier.contains_key(node)) {
        return pairing.earlier;
    }
    pairing.pair_moved(old, new);
    for index in 0.. {
        pairing.descend();
        let Some(&parents) = pairing.pairs.get(index) else { break };
        // Those that were renamed, and then those that have another kind.
        pairing.pair_children(parents, |node| (world.kind_name(node), likeness(world, node)));
        pairing.pair_children(parents, |node| &world.tree.common(node).name);
    }
    pairing.earlier
}

struct Pairing<'a> {
    world: &'a World,
    earlier: FxHashMap<NodeId, NodeId>,
    /// The old nodes that have been paired.
    taken: FxHashSet<NodeId>,
    /// Old and new, in the order they were found.
    pairs: Vec<(NodeId, NodeId)>,
    /// How many of those have had their children paired by name.
    descended: usize,
}

impl Pairing<'_> {
    fn join(&mut self, old: NodeId, new: NodeId) {
        self.earlier.insert(new, old);
        self.taken.insert(old);
        self.pairs.push((old, new));
    }

    fn descend(&mut self) {
        let world = self.world;
        while let Some(&parents) = self.pairs.get(self.descended) {
            self.descended += 1;
            // Among siblings of one name, those that were not edited go first.
            self.pair_children(parents, |node| (identity(world, node), likeness(world, node)));
            self.pair_children(parents, |node| identity(world, node));
        }
    }

    /// Pairs the unpaired children that have the same key, in order.
    fn pair_children<K: Hash + Eq>(&mut self, (old, new): (NodeId, NodeId), key: impl Fn(NodeId) -> K) {
        let tree = &self.world.tree;
        let mut free = FxHashMap::<K, VecDeque<NodeId>>::default();
        for child in tree.children(old).filter(|child| !self.taken.contains(child)) {
            free.entry(key(child)).or_default().push_back(child);
        }
        if free.is_empty() {
            return;
        }
        for child in tree.children(new) {
            if !self.earlier.contains_key(&child)
                && let Some(before) = free.get_mut(&key(child)).and_then(VecDeque::pop_front)
            {
                self.join(before, child);
            }
        }
    }

    /// A name that has left one place and come to one other is a node that was moved.
    fn pair_moved(&mut self, old: &Draft, new: &Draft) {
        let world = self.world;
        let mut named = FxHashMap::<_, [Vec<NodeId>; 2]>::default();
        for &node in old.nodes.iter().filter(|node| !self.taken.contains(node)) {
            named.entry(identity(world, node)).or_default()[0].push(node);
        }
        for &node in new.nodes.iter().filter(|node| !self.earlier.contains_key(node)) {
            named.entry(identity(world, node)).or_default()[1].push(node);
        }
        for &node in &new.nodes {
            if let Some([before, after]) = named.get(&identity(world, node))
                && let (&[before], true) = (&before[..], after[..] == [node])
                && !self.taken.contains(&before)
                && !self.earlier.contains_key(&node)
            {
                self.join(before, node);
                self.descend();
            }
        }
    }
}

fn identity(world: &World, node: NodeId) -> (&str, &str) {
    (&world.tree.common(node).name, world.kind_name(node))
}

/// The same for two nodes whose elements say the same, but for their names and what is under them.
fn likeness(world: &World, node: NodeId) -> u64 {
    let (tree, mut hasher) = (&world.tree, FxHasher::default());
    // An instance's place is not on the element of its root.
    (tree.transform(node).position.to_array().map(f32::to_bits), tree.component(node)).hash(&mut hasher);
    for attribute in tree.origin(node).into_iter().flat_map(|origin| origin.element().attributes()) {
        if attribute.name() != "name" {
            (attribute.name(), attribute.value()).hash(&mut hasher);
        }
    }
    for script in tree.scripts(node).iter().filter_map(|&script| world.scripts.get(script)) {
        script.name.hash(&mut hasher);
    }
    hasher.finish()
}
