//! Making, linking and freeing nodes.

use playfield_schema::NodeId;

use super::{NONE, Origin, Presence, Record, Transform, Tree, Watch};
use crate::kinds::KindId;

impl Tree {
    /// Makes a node that knows its parent, but is not yet among its children.
    pub(crate) fn create(
        &mut self,
        kind: KindId,
        name: &'static str,
        parent: Option<NodeId>,
        origin: Option<Origin>,
    ) -> NodeId {
        let (first_child, last_child, next, previous) = (NONE, NONE, NONE, NONE);
        let parent = parent.map_or(NONE, |parent| parent.slot() as u32);
        let (presence, leaving, jumped) = (Presence::Waiting, false, true);
        let record = Record {
            generation: 0,
            parent,
            first_child,
            last_child,
            next,
            previous,
            row: 0,
            common: self.commons.shared_by(kind, name),
            owns_common: false,
            kind,
            presence,
            leaving,
            generated: false,
            jumped,
            shaded: false,
            is_placed: false,
            watch: Watch::Off,
        };
        let Some(slot) = self.free_slots.pop() else {
            self.records.push(record);
            self.transforms.push(Transform::default());
            self.origins.push(origin);
            self.extras.push(None);
            return NodeId::new(self.records.len() as u32 - 1, 0);
        };
        let generation = self.records[slot as usize].generation;
        self.records[slot as usize] = Record { generation, ..record };
        self.origins[slot as usize] = origin;
        NodeId::new(slot, generation)
    }

    /// Makes a node the last child of `parent`, or the last generated one.
    pub(crate) fn link(&mut self, node: NodeId, parent: NodeId) {
        let slot = node.slot() as u32;
        let (mut previous, mut next) = (self.record(parent).last_child, NONE);
        while let Some(sibling) = self.records.get(previous as usize)
            && self.record(node).generated
            && !sibling.generated
        {
            (previous, next) = (sibling.previous, previous);
        }
        if next != NONE {
            self.forget_searches();
        }
        match self.records.get_mut(previous as usize) {
            Some(sibling) => sibling.next = slot,
            None => self.record_mut(parent).first_child = slot,
        }
        match self.records.get_mut(next as usize) {
            Some(sibling) => sibling.previous = slot,
            None => self.record_mut(parent).last_child = slot,
        }
        let record = self.record_mut(node);
        (record.parent, record.previous, record.next) = (parent.slot() as u32, previous, next);
    }

    /// Makes a node the last child of another parent, where it keeps its place, angle and size.
    pub(crate) fn move_under(&mut self, node: NodeId, parent: NodeId) {
        let local = self.world_transform(parent).inverse() * self.world_transform(node);
        self.unlink(node);
        self.forget_searches();
        self.record_mut(node).generated = false;
        self.link(node, parent);
        self.mark_jump(node);
        // A layout's node is placed afresh in its new parent.
        if local.is_finite() && self.placement(node).is_none() {
            let (scale, angle, position) = local.to_scale_angle_translation();
            *self.transform_mut(node) = Transform { position, rotation: angle.to_degrees(), scale };
        }
    }

    /// Takes a node out of its parent's children, if it is among them.
    pub(crate) fn unlink(&mut self, node: NodeId) {
        let Record { parent, previous, next, .. } = *self.record(node);
        if let Some(sibling) = self.records.get_mut(previous as usize) {
            sibling.next = next;
        }
        if let Some(sibling) = self.records.get_mut(next as usize) {
            sibling.previous = previous;
        }
        if let Some(parent) = self.records.get_mut(parent as usize) {
            if parent.first_child as usize == node.slot() {
                parent.first_child = next;
            }
            if parent.last_child as usize == node.slot() {
                parent.last_child = previous;
            }
        }
        let record = self.record_mut(node);
        (record.previous, record.next) = (NONE, NONE);
    }

    /// Has a node come from the elements that a draft of it came from.
    pub(crate) fn take_origin(&mut self, node: NodeId, draft: NodeId) {
        self.origins[node.slot()] = self.origins[draft.slot()].take();
        if self.extras(node).is_some() || self.extras(draft).is_some() {
            let from = self.extras_mut(draft);
            let taken = (from.component.take(), from.custom_kind.take(), std::mem::take(&mut from.overrides));
            let instance = from.instance.take();
            let own = self.extras_mut(node);
            own.instance = instance;
            (own.component, own.custom_kind, own.overrides) = taken;
        }
    }

    /// Ends a node whose children are already gone.
    pub(crate) fn free(&mut self, node: NodeId) {
        self.unlink(node);
        let slot = node.slot();
        self.records[slot].generation = node.generation().wrapping_add(1);
        self.transforms[slot] = Transform::default();
        self.commons.release(&self.records[slot]);
        self.origins[slot] = None;
        self.extras[slot] = None;
        self.free_slots.push(slot as u32);
    }
}
