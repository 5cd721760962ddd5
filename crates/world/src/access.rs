//! Reading and changing nodes: by type from Rust, and by name from everywhere.

use std::any::Any;

use playfield_document::did_you_mean;
use playfield_schema::{NodeId, Props, Value};

use crate::kinds::Access;
use crate::shading::PARAMETER_PREFIX;
use crate::{Context, Error, Kind, KindInfo, NodeMut, Property, Result, Table, World};

impl World {
    /// A living node's kind.
    #[inline]
    pub fn kind_of(&self, node: NodeId) -> &KindInfo {
        self.registry.info(self.tree.record(node).kind)
    }

    /// The name of a living node's custom kind, or else of its kind.
    pub fn kind_name(&self, node: NodeId) -> &str {
        let custom = self.tree.extras(node).and_then(|extras| extras.custom_kind.as_deref());
        custom.unwrap_or(self.kind_of(node).name())
    }

    /// Whether a living node is of this custom kind, [kind or family](KindInfo::is_a).
    pub fn is_a(&self, node: NodeId, name: &str) -> bool {
        self.kind_name(node) == name || self.kind_of(node).is_a(name)
    }

    /// Refuses the id of a node that is gone.
    pub fn expect_alive(&self, node: NodeId) -> Result<()> {
        if self.tree.is_alive(node) { Ok(()) } else { Err("the node was removed".into()) }
    }

    /// The first node of this name in the current scene, or the one at a path from its top.
    pub fn find(&self, name_or_path: &str) -> Option<NodeId> {
        let is_named = |&node: &NodeId| self.tree.common(node).name == name_or_path;
        self.tree.search(self.scene().root, name_or_path).or_else(|| self.waiting_nodes().find(is_named))
    }

    /// The current scene's nodes in tree order, then those that wait to join it.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.tree.subtree(self.scene().root).skip(1).chain(self.waiting_nodes())
    }

    fn waiting_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.queue
            .unlinked()
            .filter(|&top| self.is_in_current_scene(top))
            .flat_map(|top| self.tree.subtree(top))
    }

    /// The current scene's nodes that are in a group.
    pub fn group(&self, name: &str) -> impl Iterator<Item = NodeId> {
        self.nodes().filter(move |&node| self.tree.common(node).groups.iter().any(|group| group == name))
    }

    /// The roots of the current scene's instances of a component.
    pub fn instances(&self, component: &str) -> impl Iterator<Item = NodeId> + use<'_> {
        let path = crate::plain_path(component).unwrap_or_default();
        self.nodes().filter(move |&node| self.tree.component(node).is_some_and(|of| *of == path))
    }

    /// A node's own properties and state, if it is alive and of kind `K`.
    pub fn node<K: Kind>(&self, node: NodeId) -> Option<(&K, &K::State)> {
        let kind = self.tree.is_alive(node).then(|| self.tree.record(node).kind)?;
        (self.tables.of(kind) as &dyn Any).downcast_ref::<Table<K>>()?.get(&self.tree, node)
    }

    /// A node of kind `K`, to call that kind's functions on. Change its properties with
    /// [`World::edit`] or [`World::set`], which let the kind follow the change.
    pub fn node_mut<K: Kind>(&mut self, node: NodeId) -> Result<NodeMut<'_, K>> {
        self.expect_alive(node)?;
        if self.node::<K>(node).is_none() {
            let (path, kind) = (self.tree.path(node), self.kind_name(node));
            return Err(format!("{path:?} is a {kind}, not a {}", K::schema().name).into());
        }
        let record = *self.tree.record(node);
        let (tables, context) = self.split(node);
        let table = (tables.of_mut(record.kind) as &mut dyn Any).downcast_mut::<Table<K>>();
        Ok(table.expect("a node of this kind was just found").node_mut(record.row, context))
    }

    /// Changes the properties of a node of kind `K`.
    pub fn edit<K: Kind>(&mut self, node: NodeId, change: impl FnOnce(&mut K)) -> Result<()> {
        change(self.node_mut::<K>(node)?.props);
        self.prepare(node, false);
        Ok(())
    }

    /// A property of a node, by name. `shader.NAME` is a parameter of its shader.
    pub fn get(&self, node: NodeId, name: &str) -> Result<Value> {
        self.expect_alive(node)?;
        if let Some(parameter) = name.strip_prefix(PARAMETER_PREFIX) {
            return self.shader_parameter(node, parameter);
        }
        let property = self.kind_of(node).property(name).ok_or_else(|| self.no_member(node, name))?;
        Ok(self.read(node, property))
    }

    /// Sets a property of a node, by name.
    pub fn set(&mut self, node: NodeId, name: &str, value: impl Into<Value>) -> Result<()> {
        self.expect_alive(node)?;
        if let Some(parameter) = name.strip_prefix(PARAMETER_PREFIX) {
            return self.set_shader_parameter(node, parameter, &value.into());
        }
        let registry = self.registry.clone();
        let property = registry
            .info(self.tree.record(node).kind)
            .property(name)
            .ok_or_else(|| self.no_member(node, name))?;
        self.write(node, property, value.into())
    }

    /// Calls a method of a node, by name.
    pub fn call(&mut self, node: NodeId, name: &str, mut arguments: Vec<Value>) -> Result<Value> {
        self.call_with(node, name, &mut arguments)
    }

    /// [`World::call`], which takes the arguments out of a slice.
    #[doc(hidden)]
    pub fn call_with(&mut self, node: NodeId, name: &str, arguments: &mut [Value]) -> Result<Value> {
        self.expect_alive(node)?;
        let registry = self.registry.clone();
        let method = registry
            .info(self.tree.record(node).kind)
            .method(name)
            .ok_or_else(|| self.no_member(node, name))?;
        method.call(self, node, arguments)
    }

    /// Calls a function of a [`Library`](crate::Library), by the name that scripts use: `audio.stopMusic`.
    pub fn call_library(&mut self, path: &str, arguments: Vec<Value>) -> Result<Value> {
        let (registry, (library, name)) = (self.registry.clone(), path.split_once('.').unwrap_or_default());
        let libraries = registry.libraries().iter().rev().filter(|known| known.name() == library);
        let function = libraries.flat_map(|known| known.functions()).find(|function| function.name == name);
        function.ok_or_else(|| format!("no library has the function {path:?}"))?.call(self, arguments)
    }

    /// The error for a name that is none of a living node's properties or methods.
    pub fn no_member(&self, node: NodeId, name: &str) -> Error {
        let kind = self.kind_of(node);
        let properties = kind.properties().iter().map(|property| property.prop.name.as_str());
        let hint = did_you_mean(name, properties.chain(kind.methods().iter().map(|method| method.name)));
        format!(
            "the {} {:?} has no property or method {name:?}{hint}",
            self.kind_name(node),
            self.tree.path(node)
        )
        .into()
    }

    /// A property of a living node, already looked up in its kind.
    pub fn read(&self, node: NodeId, property: &Property) -> Value {
        match &property.access {
            Access::Transform(index) => self.tree.transform(node).get(*index),
            Access::Common(index) => self.tree.common(node).get(*index),
            Access::Own(index) => self.own_props(node).get(*index),
            Access::Shader => self.tree.shading(node).map_or("", |shading| &shading.path).into(),
            Access::Computed(get, _) => get(self, node),
        }
    }

    /// Sets a property of a living node, already looked up in its kind. Every change by name ends here.
    pub fn write(&mut self, node: NodeId, property: &Property, value: Value) -> Result<()> {
        if property.is_read_only() {
            return Err(format!("{} is read-only", property.prop.name).into());
        }
        let value = property.prop.accept(value)?;
        if property.prop.name == "name" {
            self.tree.forget_searches();
        }
        match &property.access {
            Access::Computed(_, Some(set)) => return set(self, node, value),
            Access::Shader => {
                let outcome = self.set_shader(node, value.as_text().unwrap_or_default());
                self.report.ok(outcome);
            }
            Access::Own(index) if self.own_props(node).get(*index) != value => {
                self.store(node, property, value);
                self.prepare(node, false);
            }
            _ => self.store(node, property, value),
        }
        Ok(())
    }

    /// Puts a value of the right type in its place, without telling the kind.
    pub(crate) fn store(&mut self, node: NodeId, property: &Property, value: Value) {
        let record = *self.tree.record(node);
        match property.access {
            Access::Transform(index) => self.tree.transform_mut(node).set(index, value),
            Access::Common(index) => self.tree.common_mut(node).set(index, value),
            Access::Own(index) => self.tables.of_mut(record.kind).props_mut(record.row).set(index, value),
            // The reader has reported a shader that cannot be used.
            Access::Shader => _ = self.set_shader(node, value.as_text().unwrap_or_default()),
            Access::Computed(..) => {}
        }
    }

    pub(crate) fn own_props(&self, node: NodeId) -> &dyn Props {
        let record = self.tree.record(node);
        self.tables.of(record.kind).props(record.row)
    }

    pub(crate) fn prepare(&mut self, node: NodeId, building: bool) {
        self.work_for(node, |world| world.follow_props(node, building, false));
    }

    pub(crate) fn follow_props(&mut self, node: NodeId, building: bool, reloading: bool) {
        let record = *self.tree.record(node);
        let (tables, context) = self.split(node);
        tables.of_mut(record.kind).prepare(record.row, Context { building, reloading, ..context });
        self.generate(node, building, reloading);
    }
}
