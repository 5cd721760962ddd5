//! The parameters of a node's shader.

use playfield_render::{Parameter, ParameterKind};
use playfield_schema::{Prop, Reading, Type};

use super::Maker;
use crate::inspector::form::{self, Part, Target};
use crate::inspector::wording::label_of;
use crate::model::Row;

const TAG: &str = "shaderParam";

impl Maker<'_> {
    pub fn shader_rows(&self, row: &Row) -> Vec<Part> {
        let material = self.workspace.world().tree.material(row.node);
        let parameters = material.map_or(&[][..], |material| material.shader().parameters());
        let known = Vec::from_iter(parameters.iter().map(|parameter| parameter.name.as_str()));
        let strays = self.stray_rows(&self.root, TAG, &known, "shader", "Its shader has no such parameter");
        parameters
            .iter()
            .map(|parameter| Part::Row(self.parameter_row(row, parameter)))
            .chain(strays)
            .collect()
    }

    fn parameter_row(&self, row: &Row, parameter: &Parameter) -> form::Row {
        let Parameter { name, label, .. } = parameter;
        let ty = match parameter.kind {
            ParameterKind::Float => Type::Number,
            ParameterKind::Vec2 => Type::Vector,
            ParameterKind::Color => Type::Color,
            _ => Type::Numbers,
        };
        let (item, property) = (self.root.named(TAG, name), format!("shader.{name}"));
        let value = self.workspace.world().get(row.node, &property).unwrap_or_default();
        let unread = item.get("value").filter(|text| Parameter::parse(text).is_none());
        let problem = unread.map(|text| format!("{name} must be {}, not {text:?}", ty.expects()));
        let prop = Prop::new(name.as_str(), "", ty, Default::default());
        let mut made = self.value_row(&item, &prop, "shader", Some(Reading { value, problem, help: None }));
        made.cells[0].hints.range = Some(parameter.range.map(f64::from));
        let label = if label == name { label_of(name) } else { label.clone() };
        form::Row { label, property: property.into(), target: Target::ShaderParameter(item.place), ..made }
    }
}
