//! The tables of the reference.

use std::collections::BTreeMap;
use std::fmt::Write;

use playfield_schema::{AssetKind, Prop, Schema, Type};

use super::anchor;
use crate::catalog::Entry;
use crate::luau::Types;
use crate::wording::{choices, default, plain, range};

/// In the order that a section has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    Attributes,
    Properties,
    Fields,
    Methods,
    Functions,
    Events,
    /// Each row is a child element, with a table of its own.
    Elements,
}

const HEADS: [(Table, &str); 7] = [
    (Table::Attributes, "\n| Attribute | Type | Default | Meaning |\n|---|---|---|---|\n"),
    (Table::Properties, "\n| Property | Type | Meaning |\n|---|---|---|\n"),
    (Table::Fields, "\n| Field | Type | Meaning |\n|---|---|---|\n"),
    (Table::Methods, "\n| Method | Gives | Meaning |\n|---|---|---|\n"),
    (Table::Functions, "\n| Call | Gives | Meaning |\n|---|---|---|\n"),
    (Table::Events, "\n| Event | Data | When |\n|---|---|---|\n"),
    (Table::Elements, ""),
];

pub type Row = (Table, String);

pub fn tables(rows: &[Row]) -> String {
    let table = |(table, head): &(Table, &str)| {
        let body: String = rows.iter().filter(|row| row.0 == *table).map(|row| row.1.as_str()).collect();
        if body.is_empty() { body } else { format!("{head}{body}") }
    };
    HEADS.iter().map(table).collect()
}

/// Text for a table's cell. Outside code, a `<` would start a tag.
pub fn cell(text: &str) -> String {
    let escaped =
        |(index, part): (usize, &str)| if index % 2 == 0 { part.replace('<', "&lt;") } else { part.into() };
    let text = text.strip_suffix('.').unwrap_or(text).replace('|', "\\|");
    text.split('`').enumerate().map(escaped).collect::<Vec<_>>().join("`")
}

pub fn row(table: Table, cells: &[&str]) -> Row {
    (table, format!("| {} |\n", cells.iter().map(|text| cell(text)).collect::<Vec<_>>().join(" | ")))
}

pub fn code(text: impl AsRef<str>) -> String {
    format!("`{}`", text.as_ref())
}

/// Makes the rows of one page, and gathers the choices that they link to.
pub struct Rows {
    types: Types,
    choices: BTreeMap<&'static str, Prop>,
}

impl Rows {
    pub fn new(types: Types) -> Self {
        Self { types, choices: BTreeMap::new() }
    }

    pub fn of_kind(&mut self, kind: &Entry<'_>) -> Vec<Row> {
        let mut rows = self.of_attributes(kind.attributes());
        for property in kind.properties.iter().filter(|property| !property.prop.in_files) {
            let access = if property.is_read_only() { ", read-only" } else { "" };
            let ty = code(self.types.of(&property.prop)) + access;
            self.note_choice(&property.prop);
            rows.push(row(Table::Properties, &[&code(&property.prop.name), &ty, &plain(property.prop.doc)]));
        }
        for method in &kind.methods {
            let call = format!("{}({})", method.name, self.types.parameters(&method.parameters).join(", "));
            let result = method.result.as_ref().map(|result| code(self.types.of(result))).unwrap_or_default();
            method.parameters.iter().chain(&method.result).for_each(|prop| _ = self.note_choice(prop));
            rows.push(row(Table::Methods, &[&code(call), &result, &plain(method.doc)]));
        }
        for event in &kind.events {
            rows.push(row(
                Table::Events,
                &[&code(event.name), &event.data.map(code).unwrap_or_default(), &plain(event.doc)],
            ));
        }
        if let Some(settings) = kind.info.settings_element() {
            let names =
                kind.attributes().map(|prop| (prop.name.as_str(), settings.attribute_for(&prop.name)));
            let renamed: String = names
                .filter(|(own, there)| own != there)
                .map(|(own, there)| format!(" There, `{own}` is `{there}`."))
                .collect();
            rows.push((
                Table::Elements,
                format!("\n**`<{}>`** can hold its attributes instead.{renamed}\n", settings.name),
            ));
        }
        rows.extend(self.of_children(kind.info.schema(), ""));
        rows
    }

    /// The two halves of a vector share a row.
    pub fn of_attributes<'a>(&mut self, props: impl Iterator<Item = &'a Prop>) -> Vec<Row> {
        let props: Vec<_> = props.filter(|prop| prop.in_files).collect();
        let pairs = props
            .chunk_by(|a, b| !a.doc.is_empty() && a.doc == b.doc && a.ty == b.ty && range(a) == range(b));
        let of_pair = |props: &[&Prop]| {
            let names: Vec<_> = props.iter().map(|prop| code(&prop.name)).collect();
            let defaults: Vec<_> = props.iter().filter_map(|prop| default(prop)).map(code).collect();
            row(
                Table::Attributes,
                &[&names.join(", "), &self.text_form(props[0]), &defaults.join(", "), &plain(props[0].doc)],
            )
        };
        pairs.map(of_pair).collect()
    }

    pub fn of_children(&mut self, schema: &Schema, parent: &str) -> Vec<Row> {
        let mut rows = Vec::new();
        for list in &schema.children {
            let place = if parent.is_empty() { String::new() } else { format!(" in `<{parent}>`") };
            let attributes = tables(&self.of_attributes(list.schema.props.iter()));
            rows.push((
                Table::Elements,
                format!("\n**`<{}>`{place}.** {}\n{attributes}", list.element, plain(list.doc)),
            ));
            rows.extend(self.of_children(list.schema, list.element));
        }
        rows
    }

    /// What an attribute's text must be.
    fn text_form(&mut self, prop: &Prop) -> String {
        let name = match &prop.ty {
            Type::Choice(names) => {
                let link = self.note_choice(prop).map(|name| format!("[{name}](#{})", anchor(name)));
                return link.unwrap_or_else(|| names.iter().map(code).collect::<Vec<_>>().join(", "));
            }
            Type::Bool => "boolean",
            Type::Int => "whole number",
            Type::Number => "number",
            Type::Text | Type::Any => "text",
            Type::Vector => "`x, y`",
            Type::Color => "colour",
            Type::Asset(AssetKind::Image) => "image file",
            Type::Asset(AssetKind::Font) => "font file",
            Type::Asset(AssetKind::Sound) => "sound file",
            Type::Asset(_) => "file",
            Type::Scene => "scene name",
            Type::Node | Type::NodePath => "node path",
            Type::Names => "names, with commas",
            Type::Numbers => "numbers",
            Type::Layers => "`all`, or layers 1 to 64",
        };
        range(prop).map_or_else(|| name.into(), |range| format!("{name}, {range}"))
    }

    /// The name that a choice has at the foot of the page, unless another has it.
    fn note_choice(&mut self, prop: &Prop) -> Option<&'static str> {
        let name = prop.choices?.name;
        let is_named = self.types.of(prop).trim_end_matches('?') == name;
        is_named.then(|| self.choices.insert(name, prop.clone())).map(|_| name)
    }

    /// A section on the choices that the rows so far have named.
    pub fn choices(&self) -> String {
        let mut text = String::from(if self.choices.is_empty() { "" } else { "\n## Choices\n" });
        for (name, prop) in &self.choices {
            _ = write!(text, "\n### {name}\n\n{}\n\n", plain(prop.choices.map_or("", |choices| choices.doc)));
            let values = choices(prop);
            if values.iter().all(|(_, doc)| doc.is_empty()) {
                _ = writeln!(
                    text,
                    "{}",
                    values.iter().map(|(name, _)| code(name)).collect::<Vec<_>>().join(", ")
                );
            } else {
                text += "| Value | Meaning |\n|---|---|\n";
                values.iter().for_each(|(name, doc)| _ = writeln!(text, "| `{name}` | {} |", cell(doc)));
            }
        }
        text
    }
}
