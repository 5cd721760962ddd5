//! The few nodes that have a shader. The others pay one flag for it.

use playfield_render::Material;
use playfield_schema::NodeId;

use super::Tree;
use crate::shading::Shading;

impl Tree {
    /// A node's own shader and its values, if it has one that can be used.
    pub fn material(&self, node: NodeId) -> Option<&Material> {
        self.shading(node)?.material.as_ref()
    }

    pub(crate) fn material_mut(&mut self, node: NodeId) -> Option<&mut Material> {
        self.extras_mut(node).shading.as_mut()?.material.as_mut()
    }

    #[inline]
    pub(crate) fn shading(&self, node: NodeId) -> Option<&Shading> {
        self.record(node).shaded.then(|| self.extras(node)?.shading.as_deref()).flatten()
    }

    pub(crate) fn set_shading(&mut self, node: NodeId, shading: Option<Shading>) {
        if std::mem::replace(&mut self.record_mut(node).shaded, shading.is_some()) || shading.is_some() {
            self.extras_mut(node).shading = shading.map(Box::new);
        }
    }
}
