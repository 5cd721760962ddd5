//! What a Component node changes about the component's root.

use std::rc::Rc;

use playfield_document::{Attribute, Code, Diagnostic, Document, Element};
use playfield_schema::NodeId;

use super::INSTANCE_KIND;
use super::builder::{Builder, NODE_ELEMENTS};
use super::overrides::{OVERRIDE, Override, at_their_node};
use super::template::Template;
use crate::kinds::KindId;
use crate::{Common, Origin, Transform, World};

/// What an instance replaces on its component's root even by saying nothing, besides the name.
pub const PLACEMENT: [&str; 7] = ["x", "y", "rotation", "scaleX", "scaleY", "layer", "visible"];

impl Builder<'_> {
    /// Builds the component at `path`, or a plain node if it cannot be used.
    pub fn build_instance(
        &mut self,
        document: &Rc<Document>,
        element: Element<'_>,
        path: &str,
        parent: NodeId,
        outer: Vec<Override>,
    ) -> NodeId {
        let mut overrides = self.read_overrides(document, element);
        overrides.extend(outer);
        let of_root = at_their_node(&overrides);
        let World { assets, report, .. } = &mut *self.world;
        let template = Template::load_at(element, path, assets, report);
        let root = match report.ok(template) {
            Some(template) => self.build_component(&template, parent, overrides),
            None => self.create(KindId::PLAIN, parent, Origin::new(document, element)),
        };

        let tree = &mut self.world.tree;
        tree.extras_mut(root).instance = Some(Origin::new(document, element));
        *tree.transform_mut(root) = Transform::default();
        let blank = Common { name: INSTANCE_KIND.into(), ..Common::default() };
        let base = std::mem::replace(tree.common_mut(root), blank);
        let base_shader = tree.shading(root).cloned();
        let registry = self.registry.clone();
        let kind = registry.info(self.world.tree.record(root).kind);
        let mut others = [&["kind", "component"], kind.instance_props].concat();
        for attribute in element.attributes() {
            let name = attribute.name();
            let is_own = registry.info(KindId::PLAIN).property(name).is_none() && !others.contains(&name);
            if is_own && kind.property(name).is_some_and(|property| property.prop.in_files) {
                self.world.report.add(needs_override(element, attribute));
                others.push(name);
            }
        }
        self.read_attributes(root, element, registry.info(KindId::PLAIN), Some(&others));
        self.write_attributes(root, element, kind, |name| kind.instance_props.contains(&name));
        keep_what_is_unset(self.world.tree.common_mut(root), base);
        if self.world.tree.shading(root).is_none() {
            self.world.tree.set_shading(root, base_shader);
        }
        // A variant's own place and visibility count wherever the instance gives none.
        let is_unsaid = |name: &str| PLACEMENT.contains(&name) && element.get(name).is_none();
        for change in self.world.tree.extras(root).map(|extras| extras.overrides.clone()).unwrap_or_default()
        {
            self.write_attributes(root, change.element(), kind, is_unsaid);
        }
        // Overrides win over the instance's own attributes, which have just been put over them.
        of_root.iter().for_each(|change| self.write_override(root, change.element()));

        for child in element.children().filter(|child| child.name() != OVERRIDE) {
            if !self.take_shared_child(document, root, child) {
                self.world.reader().unknown_element(child, NODE_ELEMENTS.iter().copied().chain([OVERRIDE]));
            }
        }
        root
    }
}

fn needs_override(instance: Element<'_>, attribute: Attribute<'_>) -> Diagnostic {
    let name = attribute.name();
    Diagnostic::new(Code::UnknownAttribute, format!("Component has no attribute {name:?}"))
        .at(instance.document().source(), attribute.name_span())
        .help(format!(r#"to change the root's, put <override node="." {name}="..."/> inside the node"#))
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
