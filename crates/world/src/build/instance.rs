//! What a Component node changes about the component's root.

use std::rc::Rc;

use playfield_document::{Document, Element};
use playfield_schema::NodeId;

use super::INSTANCE_KIND;
use super::builder::{Builder, NODE_ELEMENTS};
use super::template::Template;
use crate::kinds::KindId;
use crate::{Common, KindInfo, Origin, Transform, World};

impl Builder<'_> {
    /// Builds the component at `path`, or a plain node if it cannot be used.
    pub fn build_instance(
        &mut self,
        document: &Rc<Document>,
        element: Element<'_>,
        path: &str,
        parent: NodeId,
    ) -> NodeId {
        let World { assets, report, .. } = &mut *self.world;
        let template = Template::load_at(element, path, assets, report);
        let root = match report.ok(template) {
            Some(template) => self.build_component(&template, path, parent),
            None => self.world.create_node(KindId::PLAIN, Some(parent), Some(Origin::new(document, element))),
        };

        let tree = &mut self.world.tree;
        *tree.transform_mut(root) = Transform::default();
        let blank = Common { name: INSTANCE_KIND.into(), ..Common::default() };
        let base = std::mem::replace(tree.common_mut(root), blank);
        let base_shader = tree.shading(root).cloned();
        let registry = self.registry.clone();
        let kind = registry.info(self.world.tree.record(root).kind);
        let others = [&["kind", "component"], kind.instance_props].concat();
        self.read_attributes(root, element, registry.info(KindId::PLAIN), Some(&others));
        self.replace_own_props(root, element, kind);
        keep_what_is_unset(self.world.tree.common_mut(root), base);
        if self.world.tree.shading(root).is_none() {
            self.world.tree.set_shading(root, base_shader);
        }

        for child in element.children() {
            if !self.take_shared_child(document, root, child) {
                self.world.reader().unknown_element(child, NODE_ELEMENTS.iter().copied());
            }
        }
        root
    }

    /// Gives the root those of its kind's own props that the instance may set, and does.
    fn replace_own_props(&mut self, root: NodeId, element: Element<'_>, kind: &KindInfo) {
        for attribute in
            element.attributes().filter(|attribute| kind.instance_props.contains(&attribute.name()))
        {
            let Some(property) = kind.property(attribute.name()) else { continue };
            let value = self.world.reader().value(element, attribute, &property.prop);
            _ = self.world.write(root, property, value);
            self.world.report.place_rest(|problem| element.place(attribute.name(), problem));
        }
    }
}

/// The name, layer and visibility are always the instance's. The rest stays the component's unless
/// the instance says otherwise, and groups add up.
fn keep_what_is_unset(instance: &mut Common, mut base: Common) {
    fn keep<T: Default + PartialEq>(own: &mut T, base: T) {
        if *own == T::default() {
            *own = base;
        }
    }
    keep(&mut instance.process_mode, base.process_mode);
    keep(&mut instance.blend_mode, base.blend_mode);
    keep(&mut instance.z_index, base.z_index);
    keep(&mut instance.y_sort, base.y_sort);
    keep(&mut instance.tint, base.tint);
    if instance.opacity == 1.0 {
        instance.opacity = base.opacity;
    }
    instance.groups.retain(|group| !base.groups.contains(group));
    base.groups.append(&mut instance.groups);
    instance.groups = base.groups;
}
