//! A node's shader, and the values of its parameters.

use glam::Vec4;
use playfield_document::{Code, Diagnostic, Element, did_you_mean};
use playfield_render::{Material, Parameter, ParameterKind, Shader};
use playfield_schema::{Anything, AssetKind, Color, NodeId, Prop, Text, Type, Value};

use crate::{Declaration, Kind, Result, World};

/// What comes before a parameter's name, to make it a property of the node.
pub(crate) const PARAMETER_PREFIX: &str = "shader.";

/// The shader that a node names.
#[derive(Clone)]
pub(crate) struct Shading {
    pub path: Text,
    /// `None` if the shader cannot be used, and the node draws plainly.
    pub material: Option<Material>,
}

pub(crate) fn property() -> Prop {
    let doc = "`builtin:NAME`, or a `.frag` or `.wgsl` file. It shades the images and text of the node and of those under it.";
    Prop::new("shader", doc, Type::Asset(AssetKind::Shader), "".into())
}

pub(crate) fn declare_methods<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.world_method(
        "shaderParam",
        ["name"],
        "A parameter of its shader.",
        |world, node, (name,): (Text,)| world.shader_parameter(node, &name),
    )
    .gives("any");
    kind.world_method(
        "setShaderParam",
        ["name", "value"],
        "Sets a parameter of its shader to a number, a vector, a colour or a list of numbers.",
        |world, node, (name, Anything(value)): (Text, Anything)| {
            world.set_shader_parameter(node, &name, &value)
        },
    )
    .takes("value", "number | vector | string | { number }");
}

impl World {
    /// Gives a node a shader with its defaults, unless it has that one already. The problem may have no place.
    pub(crate) fn set_shader(&mut self, node: NodeId, path: &str) -> Result<(), Diagnostic> {
        let path = path.trim();
        if self.tree.shading(node).map_or("", |shading| &shading.path) == path {
            return Ok(());
        }
        let shader = (!path.is_empty()).then(|| self.assets.load::<Shader>(path, &mut self.report));
        let shading = shader.as_ref().map(|shader| Shading {
            path: path.into(),
            material: shader.as_ref().ok().map(|shader| Material::new(Shader::clone(shader))),
        });
        self.tree.set_shading(node, shading);
        shader.transpose().map(drop)
    }

    pub(crate) fn shader_parameter(&self, node: NodeId, name: &str) -> Result<Value> {
        let Some((material, index)) = self.find_parameter(node, name)? else { return Ok(Value::Nil) };
        let numbers = material.values()[index];
        Ok(match material.shader().parameters()[index].kind {
            ParameterKind::Float => numbers.x.into(),
            ParameterKind::Vec2 => numbers.truncate().truncate().into(),
            ParameterKind::Color => {
                let [r, g, b, a] = numbers.to_array().map(|channel| (channel * 255.0 + 0.5) as u8);
                Color { r, g, b, a }.into()
            }
            other => numbers.to_array()[..other.components()].to_vec().into(),
        })
    }

    pub(crate) fn set_shader_parameter(&mut self, node: NodeId, name: &str, value: &Value) -> Result<()> {
        let Some((_, index)) = self.find_parameter(node, name)? else { return Ok(()) };
        let numbers = numbers_of(value).filter(|numbers| numbers.is_finite()).ok_or_else(|| {
            format!("{name} must be a colour, or one to four numbers, not {}", value.described())
        })?;
        if let Some(material) = self.tree.material_mut(node) {
            material.values_mut()[index] = numbers;
        }
        Ok(())
    }

    /// `None` when the node's shader cannot be used, which has been reported already.
    fn find_parameter(&self, node: NodeId, name: &str) -> Result<Option<(&Material, usize)>> {
        let Some(Shading { path, material }) = self.tree.shading(node) else {
            let (kind, path) = (self.kind_name(node), self.tree.path(node));
            return Err(format!(
                "the {kind} {path:?} has no shader of its own, so it has no parameter {name:?}"
            )
            .into());
        };
        let Some(material) = material else { return Ok(None) };
        let names = || material.shader().parameters().iter().map(|parameter| parameter.name.as_str());
        let index = names().position(|known| known == name).ok_or_else(|| {
            format!("the shader {path:?} has no parameter {name:?}{}", did_you_mean(name, names()))
        })?;
        Ok(Some((material, index)))
    }

    /// Reads a `<shaderParam>`.
    pub(crate) fn read_shader_parameter(&mut self, node: NodeId, element: Element<'_>) {
        self.reader().allow_only(element, &["name", "value"]);
        let [name, value] =
            ["name", "value"].map(|attribute| element.get(attribute).unwrap_or_default().trim());
        if let Err(why) = self.find_parameter(node, name) {
            self.report.add(element.problem("name", Code::UnknownName, why.to_string()));
        } else if let Err(why) = self.set_shader_parameter(node, name, &value.into()) {
            let problem = element.problem("value", Code::BadValue, format!("{why}; using the default"));
            self.report.add(problem.help("write numbers with commas between them, like 0.5, 2, or #rrggbb"));
        }
    }
}

fn numbers_of(value: &Value) -> Option<Vec4> {
    match value {
        Value::Number(number) => Some(Vec4::new(*number as f32, 0.0, 0.0, 0.0)),
        Value::Vector(vector) => Some(Vec4::new(vector.x, vector.y, 0.0, 0.0)),
        Value::Color(color) => Some(Parameter::from_color(*color)),
        Value::Text(text) => Parameter::parse(text),
        Value::List(items) if (1..=4).contains(&items.len()) => {
            let mut numbers = Vec4::ZERO;
            for (index, item) in items.iter().enumerate() {
                numbers[index] = item.as_number()? as f32;
            }
            Some(numbers)
        }
        _ => None,
    }
}
