//! Finding and measuring the controls that show.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::World;

use super::{Entry, Role, Surface};
use crate::ui::Theme;

/// The controls whose parent is not a control.
#[derive(Default)]
pub(super) struct Roots {
    /// Each with its parent, in the order they joined. While this stays the same, so does the tree's order.
    known: Vec<(NodeId, Option<NodeId>)>,
    in_tree_order: Vec<NodeId>,
    /// The nodes still to visit, each with its parent's entry. It is here to keep its memory.
    waiting: Vec<(NodeId, Option<usize>)>,
}

impl Surface {
    /// Gives the first control that has just appeared and asks for the focus.
    pub(super) fn gather(&mut self, world: &mut World, scene: usize) -> Option<NodeId> {
        self.joined.retain(|node| world.tree.is_alive(*node) || self.members.remove(node).is_none());
        self.find_roots(world, scene);
        self.passes += 1;
        self.entries.clear();

        let theme = Theme::of_project(&mut world.assets, &mut world.report);
        let mut waiting = std::mem::take(&mut self.roots.waiting);
        let shown = self.roots.in_tree_order.iter().rev().filter(|&&root| world.tree.is_shown(root));
        waiting.extend(shown.map(|&root| (root, None)));
        let mut claimant = None;
        while let Some((node, parent)) = waiting.pop() {
            let (index, is_new) = (self.entries.len(), !self.showed_last_time(node));
            let Some(entry) = self.enter(world, node, parent, &theme) else { continue };
            if is_new && entry.own.autofocus && !entry.own.disabled {
                claimant = claimant.or(Some(node));
            }
            self.entries.push(entry);
            let first = waiting.len();
            let children = world.tree.children(node).filter(|&child| world.tree.common(child).visible);
            waiting.extend(children.map(|child| (child, Some(index))));
            waiting[first..].reverse();
        }
        self.roots.waiting = waiting;

        for index in (0..self.entries.len()).rev() {
            let Entry { above: Some(above), is_nested, end, holds_input, ref own, .. } = self.entries[index]
            else {
                continue;
            };
            let is_input = own.focusable && matches!(own.role, Role::Input | Role::Editor);
            let has_input = holds_input || !own.disabled && is_input;
            let above = &mut self.entries[above];
            above.holds_input |= has_input;
            above.end = above.end.max(if is_nested { end } else { 0 });
        }
        claimant
    }

    fn find_roots(&mut self, world: &World, scene: usize) {
        let (members, roots) = (&self.members, &mut self.roots);
        let is_root = |node| world.tree.parent(node).is_none_or(|parent| !members.contains_key(&parent));
        let found =
            self.joined.iter().filter(|&&node| is_root(node)).map(|&node| (node, world.tree.parent(node)));
        if !found.clone().eq(roots.known.iter().copied()) {
            roots.known = found.collect();
            let everything = world.tree.subtree(world.scenes()[scene].root);
            let in_order = everything.filter(|node| members.contains_key(node) && is_root(*node));
            roots.in_tree_order = in_order.take(roots.known.len()).collect();
        }
    }

    fn showed_last_time(&self, node: NodeId) -> bool {
        self.members
            .get(&node)
            .and_then(|member| member.shown)
            .is_some_and(|(pass, _)| pass + 1 == self.passes)
    }

    /// The next entry, if the node is a control.
    fn enter(
        &mut self,
        world: &mut World,
        node: NodeId,
        parent: Option<usize>,
        theme: &Rc<Theme>,
    ) -> Option<Entry> {
        let (widget, index) = (self.members.get(&node)?.widget, self.entries.len());
        let above =
            parent.or_else(|| world.tree.lineage(node).skip(1).find_map(|above| self.index_of(above)));
        let outer = above.map(|above| &self.entries[above]);
        let mut own = widget.measure(world, node, outer.map_or(theme, |outer| &outer.own.theme))?;
        own.disabled |= outer.is_some_and(|outer| outer.own.disabled);
        // It lies on the control above it, as do the nodes between them.
        let between = world.tree.lineage(node).take_while(|&it| outer.map_or(it == node, |o| it != o.node));
        let depth = between.fold(outer.map_or((0, 0), |outer| outer.depth), |depth, it| {
            world.tree.common(it).depth_on(depth)
        });
        let is_clear = |node| super::topmost::is_clear(&world.tree, node);
        let is_faded_out = match parent {
            Some(parent) => self.entries[parent].is_faded_out || is_clear(node),
            None => world.tree.lineage(node).any(is_clear),
        };
        self.members.get_mut(&node)?.shown = Some((self.passes, index));
        Some(Entry {
            node,
            widget,
            own,
            above,
            is_nested: parent.is_some(),
            end: index + 1,
            offset: world.tree.transform(node).position,
            size: Vec2::ZERO,
            corner: Vec2::ZERO,
            content_height: 0.0,
            scrolled: 0.0,
            to_world: Affine2::IDENTITY,
            area: Rect::default(),
            clip: None,
            depth,
            is_faded_out,
            holds_input: false,
        })
    }
}
