//! Doing to one living node what an edit did to its element.

use playfield_render::{Material, Shader};
use playfield_schema::{NodeId, Props, Value};

use crate::kinds::Access;
use crate::{Changes, World, plain_path};

/// The drafts of one node, before and after an edit.
#[derive(Clone, Copy)]
pub(crate) struct Versions {
    pub old: NodeId,
    pub new: NodeId,
}

impl World {
    /// Says whether the node's kind has a change to follow. The new draft is left with the remains.
    pub(super) fn patch(&mut self, node: NodeId, versions @ Versions { old, new }: Versions) -> bool {
        let registry = self.registry.clone();
        let properties = registry.kind_of(&self.tree, node).properties().iter();
        let stored = properties.filter(|property| property.prop.in_files && property.is_stored());
        let mut is_stale = false;
        for property in stored.clone() {
            let value = self.read(new, property);
            if value != self.read(old, property) {
                self.store(node, property, value);
                match property.access {
                    Access::Transform(_) => self.tree.mark_jump(node),
                    _ => is_stale = true,
                }
            }
        }
        if !have_same_lists(self.own_props(old), self.own_props(new)) {
            // Lists cannot be set by name, so the node takes all the draft's props, and then its own values back.
            let count = self.own_props(node).own_schema().props.len();
            let values: Vec<Value> = (0..count).map(|index| self.own_props(node).get(index)).collect();
            let (record, draft) = (*self.tree.record(node), self.tree.record(new).row);
            let table = self.tables.of_mut(record.kind);
            table.swap_props(record.row, draft);
            (0..).zip(values).for_each(|(index, value)| table.props_mut(record.row).set(index, value));
            is_stale = true;
        }
        if is_stale {
            self.tree.forget_searches();
        }
        self.patch_shader(node, versions);
        self.patch_scripts(node, versions);
        self.patch_listeners(node, new);
        self.tree.take_origin(node, new);
        is_stale
    }

    fn patch_shader(&mut self, node: NodeId, Versions { old, new }: Versions) {
        let path_of = |node| self.tree.shading(node).map(|shading| &shading.path);
        if path_of(old) != path_of(new) {
            return self.tree.set_shading(node, self.tree.shading(new).cloned());
        }
        let Some(after) = self.tree.material(new).filter(|_| path_of(node) == path_of(new)).cloned() else {
            return;
        };
        let before = self.tree.material(old).cloned();
        let Some(own) = self.tree.material_mut(node) else { return };
        for (parameter, &value) in after.shader().parameters().iter().zip(after.values()) {
            let was =
                before.as_ref().and_then(|before| Some(before.values()[place_of(before, &parameter.name)?]));
            if let Some(index) = place_of(own, &parameter.name).filter(|_| was != Some(value)) {
                own.values_mut()[index] = value;
            }
        }
    }

    /// Gives a node its shader as it now is, with the values that files and code had set.
    pub(super) fn renew_shader(&mut self, node: NodeId, changes: &Changes) {
        let Some(mut shading) = self.tree.shading(node).cloned() else { return };
        let Ok(shader) = self.assets.load::<Shader>(&shading.path, &mut self.report) else { return };
        if !plain_path(&shading.path).is_some_and(|path| changes.has(&path)) {
            return;
        }
        let mut material = Material::new(Shader::clone(&shader));
        for before in shading.material.iter() {
            for (parameter, &value) in before.shader().parameters().iter().zip(before.values()) {
                if let Some(index) =
                    place_of(&material, &parameter.name).filter(|_| value != parameter.default)
                {
                    material.values_mut()[index] = value;
                }
            }
        }
        shading.material = Some(material);
        self.tree.set_shading(node, Some(shading));
    }
}

fn place_of(material: &Material, parameter: &str) -> Option<usize> {
    material.shader().parameters().iter().position(|own| own.name == parameter)
}

/// Gives `own` each value that differs between two others of its type. Lists are left as they are.
#[doc(hidden)]
pub fn patch_values(own: &mut dyn Props, before: &dyn Props, after: &dyn Props) {
    for (index, _) in after.own_schema().props.iter().enumerate().filter(|(_, prop)| prop.in_files) {
        if before.get(index) != after.get(index) {
            own.set(index, after.get(index));
        }
    }
}

fn are_same(a: &dyn Props, b: &dyn Props) -> bool {
    (0..a.own_schema().props.len()).all(|index| a.get(index) == b.get(index)) && have_same_lists(a, b)
}

fn have_same_lists(a: &dyn Props, b: &dyn Props) -> bool {
    (0..a.own_schema().children.len()).all(|list| {
        let (a, b) = (a.children(list), b.children(list));
        a.len() == b.len() && a.into_iter().zip(b).all(|(a, b)| are_same(a, b))
    })
}
