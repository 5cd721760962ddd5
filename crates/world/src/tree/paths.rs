//! Finding nodes by name.

use playfield_document::did_you_mean;
use playfield_schema::{NodeId, Text};
use rustc_hash::FxHashMap;

use super::Tree;

const SHORT_SEARCH: usize = 32;
const MAX_REMEMBERED: usize = 4096;

/// By parent and name: the child that was found, or else the parent's last child at the time.
pub(super) type Searches = FxHashMap<(NodeId, Text), Result<NodeId, Option<NodeId>>>;

impl Tree {
    /// Follows a path such as `Body/Sprite`, `../Hero` or `/World/Door` from a node.
    pub fn find(&self, from: NodeId, path: &str) -> Option<NodeId> {
        self.follow(from, path).ok()
    }

    /// [`Tree::find`], with a message that says where the path went wrong.
    pub fn find_or_explain(&self, from: NodeId, path: &str) -> Result<NodeId, String> {
        self.follow(from, path).map_err(|(reached, part)| {
            let hint = did_you_mean(part, self.children(reached).map(|child| &self.common(child).name));
            let place = self
                .parent(reached)
                .map_or("the scene's top".into(), |_| format!("{:?}", self.path(reached)));
            format!("the path {path:?} leads nowhere: there is no {part:?} under {place}{hint}")
        })
    }

    /// The node at the path's end, or else the last one reached and the part that it lacks.
    pub(crate) fn follow<'p>(&self, from: NodeId, path: &'p str) -> Result<NodeId, (NodeId, &'p str)> {
        if path.is_empty() {
            return Err((from, path));
        }
        let start = if path.starts_with('/') { self.root_of(from) } else { from };
        path.split('/').try_fold(start, |node, part| {
            let next = match part {
                "" | "." => Some(node),
                ".." => self.parent(node),
                name => self.child_named(node, name),
            };
            next.ok_or((node, part))
        })
    }

    /// The first child of this name. Long searches are remembered, so that thousands of siblings can
    /// each look for the same node.
    fn child_named(&self, parent: NodeId, name: &str) -> Option<NodeId> {
        let is_named = |child: &NodeId| self.common(*child).name == name;
        let mut children = self.children(parent).peekable();
        let near = children.by_ref().take(SHORT_SEARCH).find(is_named);
        if near.is_some() || children.peek().is_none() {
            return near;
        }
        let (key, mut searches) = ((parent, Text::from(name)), self.long_searches.borrow_mut());
        let last_child = self.id_at(self.record(parent).last_child);
        match searches.get(&key) {
            Some(&Ok(child))
                if self.is_alive(child) && self.parent(child) == Some(parent) && is_named(&child) =>
            {
                return Some(child);
            }
            Some(&Err(last_then)) if last_then == last_child => return None,
            _ if searches.len() >= MAX_REMEMBERED => searches.clear(),
            _ => {}
        }
        let found = children.find(is_named);
        searches.insert(key, found.ok_or(last_child));
        found
    }

    /// A node has a new name, or a new place among its siblings.
    pub(crate) fn forget_searches(&mut self) {
        self.long_searches.get_mut().clear();
    }

    /// The first node of this name anywhere under `top`, or the one at a path from `top`.
    pub fn search(&self, top: NodeId, name_or_path: &str) -> Option<NodeId> {
        if name_or_path.contains('/') {
            return self.find(top, name_or_path);
        }
        self.subtree(top).skip(1).find(|&node| self.common(node).name == name_or_path)
    }

    /// [`Tree::find`] or, failing that, [`Tree::search`] of the node's scene.
    pub fn find_anywhere(&self, from: NodeId, path: &str) -> Option<NodeId> {
        self.find(from, path)
            .or_else(|| self.search(self.root_of(from), Some(path).filter(|path| !path.is_empty())?))
    }

    /// A node's path from the top of its scene: `World/Ship`.
    pub fn path(&self, node: NodeId) -> String {
        let mut names: Vec<&str> = self.lineage(node).map(|node| self.common(node).name.as_str()).collect();
        names.pop();
        names.reverse();
        names.join("/")
    }
}
