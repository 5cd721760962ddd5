//! Something that can be animated, with its name resolved once.

use playfield_document::did_you_mean;
use playfield_schema::{AssetKind, Color, NodeId, Prop, Text, Type, Value};
use playfield_world::{Result, ScriptId, World};

/// What comes before the name of a script's field.
const SCRIPT_PREFIX: &str = "script.";

/// What a tween changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A node's properties, and the fields of its scripts.
    Node(NodeId),
    /// One script's fields.
    Script(ScriptId),
}

impl From<NodeId> for Subject {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

impl Subject {
    pub(crate) fn is_alive(self, world: &World) -> bool {
        match self {
            Self::Node(node) => world.tree.is_alive(node),
            Self::Script(script) => world.scripts.get(script).is_some(),
        }
    }

    /// `None` for a global.
    pub(crate) fn node(self, world: &World) -> Option<NodeId> {
        match self {
            Self::Node(node) => Some(node),
            Self::Script(script) => world.scripts.get(script)?.node,
        }
    }
}

/// A property of a node, a field of a script, or one axis of either.
pub(crate) struct Channel {
    pub owner: Subject,
    /// The whole value's name, type and limits.
    prop: Prop,
    /// Its place among its kind's properties, unless the node has it by name alone, as `shader.NAME`.
    declared: Option<usize>,
    axis: Option<usize>,
}

impl Channel {
    /// `name` is a property, `script.FIELD` or a bare field, and may end in `.x` or `.y`.
    pub fn find(world: &mut World, subject: Subject, name: &str) -> Result<Self> {
        let (whole, axis) = match name.rsplit_once('.') {
            Some((whole, "x")) => (whole, 0),
            Some((whole, "y")) => (whole, 1),
            _ => return Self::whole(world, subject, name),
        };
        Self::whole(world, subject, name).or_else(|_| match Self::whole(world, subject, whole)? {
            channel if channel.prop.ty == Type::Vector => Ok(Self { axis: Some(axis), ..channel }),
            _ => Err(format!("{whole} is not a vector, so it has no x or y").into()),
        })
    }

    fn whole(world: &mut World, subject: Subject, name: &str) -> Result<Self> {
        let field = name.strip_prefix(SCRIPT_PREFIX).unwrap_or(name);
        let scripts = match subject {
            Subject::Node(node) => world.tree.scripts(node).to_vec(),
            Subject::Script(script) => vec![script],
        };
        let own = if let Subject::Node(node) = subject { Self::of_node(world, node, name)? } else { None };
        let found = own.or_else(|| scripts.iter().find_map(|&script| Self::of_script(world, script, field)));
        let channel = found.ok_or_else(|| unknown(world, subject, &scripts, name))?;
        match channel.prop.ty {
            Type::Node | Type::Any | Type::Asset(AssetKind::Data) if !channel.is_inert() => {
                Err(format!("{name} holds a node or a table, which cannot be animated").into())
            }
            _ => Ok(channel),
        }
    }

    fn of_node(world: &World, node: NodeId, name: &str) -> Result<Option<Self>> {
        let properties = world.kind_of(node).properties();
        let declared = properties.iter().position(|property| property.prop.name == name);
        let prop = match declared.map(|index| &properties[index]) {
            Some(property) if property.is_read_only() => return Err(format!("{name} is read-only").into()),
            Some(property) => Some(property.prop.clone()),
            None => match world.get(node, name) {
                // Its shader cannot be used, which has been reported. It takes any value, to no effect.
                Ok(Value::Nil) => Some(Prop::new(name, "", Type::Any, Value::Nil)),
                found => found.ok().and_then(|value| prop_like(name, &value)),
            },
        };
        Ok(prop.map(|prop| Self { owner: Subject::Node(node), prop, declared, axis: None }))
    }

    fn of_script(world: &mut World, script: ScriptId, name: &str) -> Option<Self> {
        world.load_script(script);
        let listed = world.scripts.class(script)?.props.iter().find(|prop| prop.name == name).cloned();
        let prop = listed.or_else(|| prop_like(name, &world.script_field(script, name)))?;
        Some(Self { owner: Subject::Script(script), prop, declared: None, axis: None })
    }

    pub fn name(&self) -> &Text {
        &self.prop.name
    }

    /// The whole value that it changes, and which half if only one. `x` and `position.x` give the same.
    pub fn reaches(&self) -> (Text, Option<usize>) {
        match self.prop.half_of {
            Some((whole, axis)) => (Text::new_static(whole), Some(axis)),
            None if self.declared.is_some() && self.name() == "worldPosition" => {
                ("position".into(), self.axis)
            }
            None => (self.name().clone(), self.axis),
        }
    }

    /// Whether it is a parameter of a shader that cannot be used.
    pub fn is_inert(&self) -> bool {
        matches!((self.owner, self.declared, &self.prop.ty), (Subject::Node(_), None, Type::Any))
    }

    /// Whether it is all or part of a node's position.
    pub fn is_position(&self) -> bool {
        self.declared.is_some() && matches!(self.name().as_str(), "position" | "x" | "y")
    }

    /// The values that it moves between. Whole numbers move through fractions, and are then rounded.
    pub fn ty(&self) -> &Type {
        if self.axis.is_some() || self.prop.ty == Type::Int { &Type::Number } else { &self.prop.ty }
    }

    /// Converts a value from code, or says why it does not fit.
    pub fn accept(&self, value: Value) -> Result<Value> {
        self.ty().accept(value).map_err(|value| self.ty().refusal(self.name(), &value).into())
    }

    /// The owner must be alive.
    pub fn read(&self, world: &mut World) -> Value {
        match (self.read_whole(world), self.axis) {
            (Value::Vector(vector), Some(axis)) => vector[axis].into(),
            // Luau keeps a colour as text.
            (value, _) => self.ty().accept(value).unwrap_or_default(),
        }
    }

    fn read_whole(&self, world: &mut World) -> Value {
        match (self.owner, self.declared) {
            (Subject::Node(node), Some(index)) => world.read(node, &world.kind_of(node).properties()[index]),
            (Subject::Node(node), None) => world.get(node, self.name()).unwrap_or_default(),
            (Subject::Script(script), _) => world.script_field(script, self.name()),
        }
    }

    /// The owner must be alive.
    pub fn write(&self, world: &mut World, value: Value) -> Result<()> {
        let value = match (value, self.axis) {
            (Value::Number(number), Some(axis)) => {
                let mut vector =
                    if let Value::Vector(now) = self.read_whole(world) { now } else { glam::Vec2::ZERO };
                vector[axis] = number as f32;
                vector.into()
            }
            (Value::Number(number), None) if self.prop.ty == Type::Int => number.round().into(),
            (value, _) => value,
        };
        match (self.owner, self.declared) {
            (Subject::Node(node), Some(index)) => {
                let registry = world.registry().clone();
                world.write(node, &registry.kind_of(&world.tree, node).properties()[index], value)
            }
            (Subject::Node(node), None) => world.set(node, self.name(), value),
            (Subject::Script(script), _) => {
                world.set_script_field(script, self.name(), self.prop.accept(value)?);
                Ok(())
            }
        }
    }
}

/// The declaration of something that has none, going by the value that it holds.
fn prop_like(name: &str, value: &Value) -> Option<Prop> {
    let ty = match value {
        Value::Bool(_) => Type::Bool,
        Value::Number(_) => Type::Number,
        Value::Vector(_) => Type::Vector,
        Value::Color(_) => Type::Color,
        Value::Text(text) if Color::parse(text).is_some() => Type::Color,
        Value::Text(_) => Type::Text,
        Value::List(_) => Type::Numbers,
        _ => return None,
    };
    Some(Prop::new(name, "", ty, Value::Nil))
}

fn unknown(world: &World, subject: Subject, scripts: &[ScriptId], name: &str) -> String {
    let props =
        scripts.iter().filter_map(|&script| world.scripts.class(script)).flat_map(|class| &class.props);
    let fields = props.map(|prop| &prop.name);
    match (subject, name.strip_prefix(SCRIPT_PREFIX)) {
        (Subject::Script(script), _) => {
            format!("{} has no field {name:?}{}", world.describe_script(script), did_you_mean(name, fields))
        }
        (Subject::Node(node), Some(field)) => {
            format!(
                "no script of {:?} has a prop {field:?}{}",
                world.tree.path(node),
                did_you_mean(field, fields)
            )
        }
        // The node knows best what is wrong with a name such as `shader.NAME`.
        (Subject::Node(node), None) => match world.get(node, name) {
            Err(why) if name.contains('.') => why.to_string(),
            _ => {
                let own = world.kind_of(node).properties().iter().map(|property| &property.prop.name);
                let (kind, path) = (world.kind_name(node), world.tree.path(node));
                format!(
                    "the {kind} {path:?} has no property {name:?}{}",
                    did_you_mean(name, own.chain(fields))
                )
            }
        },
    }
}
