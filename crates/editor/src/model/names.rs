//! The names of files and nodes, and the paths that they make.

use std::iter::{repeat_n, successors};

pub use playfield_world::paths::{folder_of, join, name_of};

use super::NodeKey;

/// A file's name, without its folder and its endings.
pub fn stem_of(path: &str) -> &str {
    let name = name_of(path);
    name.split('.').find(|part| !part.is_empty()).unwrap_or(name)
}

/// `stem`, or else the first of `stem2`, `stem3` and so on that is not taken.
pub fn free_name(stem: &str, mut is_taken: impl FnMut(&str) -> bool) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}{number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// The shortest path from one node to another, in a tree that gives each node's parent and name.
pub fn path_between<'n>(
    [from, to]: [NodeKey; 2],
    parent: impl Fn(NodeKey) -> Option<NodeKey>,
    name: impl Fn(NodeKey) -> &'n str,
) -> String {
    let [up, down] = [from, to].map(|node| Vec::from_iter(successors(Some(node), |&node| parent(node))));
    let shared = up.iter().rev().zip(down.iter().rev()).take_while(|(a, b)| a == b).count();
    let names = down.iter().rev().skip(shared).map(|&node| name(node));
    let parts = Vec::from_iter(repeat_n("..", up.len() - shared).chain(names));
    if parts.is_empty() { ".".into() } else { parts.join("/") }
}
