//! Finding nodes by name.

use playfield_document::did_you_mean;
use playfield_schema::NodeId;

use super::Tree;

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
                name => self.children(node).find(|&child| self.common(child).name == name),
            };
            next.ok_or((node, part))
        })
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
