//! What is known of a kind without knowing its type.

use playfield_schema::{NodeId, Prop, Schema, Text, Type, Value};
use rustc_hash::FxHashMap;

use super::table::AnyTable;
use crate::{Authored, Coverage, IdleSetting, Result, World};

/// The group that tools list a kind in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// Structure: grouping and cameras.
    #[default]
    Scene,
    /// What draws pictures.
    Graphics,
    /// What moves other nodes: clips, state machines and skeletons.
    Animation,
    /// Tile maps, and levels made in other programs.
    Levels,
    /// Finding and following paths.
    Navigation,
    /// Bodies, shapes, rays and joints.
    Physics,
    /// Sounds and music.
    Sound,
    /// Text and menus.
    Ui,
}

type Getter = Box<dyn Fn(&World, NodeId) -> Value>;
type Setter = Box<dyn Fn(&mut World, NodeId, Value) -> Result<()>>;
type CoverageOf = Box<dyn Fn(&World, NodeId) -> Option<Coverage>>;
type Hook = Box<dyn Fn(&mut World, NodeId)>;
type Body = Box<dyn Fn(&Method, &mut World, NodeId, &mut [Value]) -> Result<Value>>;

/// Where a property's value is.
pub(crate) enum Access {
    Transform(usize),
    Common(usize),
    /// In the kind's own props.
    Own(usize),
    Shader,
    Computed(Getter, Option<Setter>),
}

/// A property of a kind, with its name resolved.
pub struct Property {
    /// Its declaration.
    pub prop: Prop,
    pub(crate) access: Access,
}

impl Property {
    #[doc(hidden)]
    pub fn is_stored(&self) -> bool {
        !matches!(self.access, Access::Shader | Access::Computed(..))
    }

    /// Whether code can only read it.
    pub fn is_read_only(&self) -> bool {
        matches!(self.access, Access::Computed(_, None))
    }
}

/// A method of a kind.
pub struct Method {
    /// Its name in scripts.
    pub name: &'static str,
    /// What it does.
    pub doc: &'static str,
    /// Its parameters.
    pub parameters: Vec<Prop>,
    /// What it gives, if anything.
    pub result: Option<Prop>,
    pub(super) body: Body,
}

impl Method {
    pub(crate) fn call(&self, world: &mut World, node: NodeId, arguments: &mut [Value]) -> Result<Value> {
        (self.body)(self, world, node, arguments)
    }
}

/// An event that a kind sends.
#[derive(Clone, Copy, Debug)]
pub struct EventInfo {
    /// Its name in a `<listener>`.
    pub name: &'static str,
    /// When it is sent, and what it carries.
    pub doc: &'static str,
    /// The type of its data, as a script would write it; `None` if it has none.
    pub data: Option<&'static str>,
}

impl EventInfo {
    pub(crate) const fn new(name: &'static str, doc: &'static str) -> Self {
        Self { name, doc, data: None }
    }

    /// Says what type its data has, as a script would write it: `number`, `{ from: string, to: string }`.
    pub fn carries(&mut self, script_type: &'static str) {
        self.data = Some(script_type);
    }
}

/// A child element whose attributes are its node's own props, as `<particles>` is.
#[derive(Clone, Copy, Debug)]
pub struct SettingsElement {
    /// Its tag.
    pub name: &'static str,
    pub(super) renamed: &'static [(&'static str, &'static str)],
}

impl SettingsElement {
    /// The attribute of the element that holds a prop.
    pub fn attribute_for(self, prop: &str) -> &str {
        self.renamed.iter().find(|(_, other)| *other == prop).map_or(prop, |(attribute, _)| attribute)
    }
}

/// Everything that a kind declares, with what every node has.
pub struct KindInfo {
    pub(super) schema: &'static Schema,
    pub(super) category: Category,
    pub(super) family: Option<&'static str>,
    properties: Vec<Property>,
    property_indexes: FxHashMap<Text, usize>,
    pub(super) methods: Vec<Method>,
    pub(super) events: Vec<EventInfo>,
    pub(super) updates: bool,
    pub(crate) moves_with_view: bool,
    pub(crate) coverage: Option<CoverageOf>,
    pub(crate) generate: Option<fn(&mut World, NodeId) -> Result<()>>,
    pub(crate) keeps_generated: Option<fn(&World, NodeId) -> bool>,
    pub(crate) renews_generated: bool,
    pub(crate) world_step: Option<fn(&mut World, NodeId, f64)>,
    pub(crate) on_connect: Option<fn(&mut World, NodeId)>,
    pub(crate) needed_paths: &'static [&'static str],
    pub(crate) idle_settings: Option<fn(Authored<'_>) -> Vec<IdleSetting>>,
    pub(crate) on_join: Option<Hook>,
    pub(crate) on_leave: Option<Hook>,
    /// The props that a Component node may give, when this is the component's root.
    pub(crate) instance_props: &'static [&'static str],
    pub(super) settings_element: Option<SettingsElement>,
    pub(super) new_table: Box<dyn Fn() -> Box<dyn AnyTable>>,
}

impl KindInfo {
    pub(super) fn new(schema: &'static Schema, new_table: Box<dyn Fn() -> Box<dyn AnyTable>>) -> Self {
        let (category, properties, property_indexes, methods, events) = Default::default();
        Self {
            schema,
            category,
            family: None,
            properties,
            property_indexes,
            methods,
            events,
            updates: false,
            moves_with_view: false,
            coverage: None,
            generate: None,
            keeps_generated: None,
            renews_generated: false,
            world_step: None,
            on_connect: None,
            needed_paths: &[],
            idle_settings: None,
            on_join: None,
            on_leave: None,
            instance_props: &[],
            settings_element: None,
            new_table,
        }
    }

    /// Adds a property, in place of any that has its name.
    pub(super) fn add_property(&mut self, prop: Prop, access: Access) {
        let index = *self.property_indexes.entry(prop.name.clone()).or_insert(self.properties.len());
        self.properties.splice(index..self.properties.len().min(index + 1), [Property { prop, access }]);
    }

    /// The kind's name in files.
    pub fn name(&self) -> &'static str {
        self.schema.name
    }

    /// Its own props, its child elements and its doc comment.
    pub fn schema(&self) -> &'static Schema {
        self.schema
    }

    /// The group that tools list it in.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Whether `name` is its own, its [family's](crate::Declaration::family), or `Node`.
    pub fn is_a(&self, name: &str) -> bool {
        name == self.name() || Some(name) == self.family || name == "Node"
    }

    /// The child element that files keep its own props on, if there is one.
    pub fn settings_element(&self) -> Option<SettingsElement> {
        self.settings_element
    }

    /// The props that a Component node may give, when this is the kind of the component's root.
    pub fn instance_props(&self) -> &'static [&'static str] {
        self.instance_props
    }

    /// Its properties, those of every node first.
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    pub(crate) fn node_paths(&self) -> impl Iterator<Item = &Property> {
        self.schema
            .props
            .iter()
            .filter(|prop| prop.ty == Type::NodePath)
            .filter_map(|prop| self.property(&prop.name))
    }

    /// One property.
    #[inline]
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.property_indexes.get(name).map(|&index| &self.properties[index])
    }

    /// Its methods, those of every node first.
    pub fn methods(&self) -> &[Method] {
        &self.methods
    }

    /// One method.
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().rfind(|method| method.name == name)
    }

    /// Its events, those of every node first.
    pub fn events(&self) -> &[EventInfo] {
        &self.events
    }

    /// Whether its nodes do anything in each step.
    pub(crate) fn updates(&self) -> bool {
        self.updates || self.world_step.is_some()
    }
}
