//! Where a node's properties are written: in its element, or in an override.

use std::collections::BTreeMap;

use playfield_document::{Diagnostic, Document, Edit, Element, empty_tag};
use playfield_schema::{POINTS, Text, Value};
use playfield_world::{INSTANCE_KIND, PLACEMENT, format_version, holder_of, upgrade};

use super::{Home, NodeKey, Row, Workspace, refusal};

/// A value for one property of one node.
#[derive(Clone, Debug)]
pub struct Setting {
    pub node: NodeKey,
    /// Its name in files: `x`, not `position`.
    pub property: Text,
    pub value: Value,
}

impl Setting {
    pub fn new(node: NodeKey, property: &str, value: impl Into<Value>) -> Self {
        Self { node, property: property.into(), value: value.into() }
    }
}

/// A value as the editor writes it. Numbers have at most four decimals, so that dragging leaves no noise.
pub fn text_of(value: &Value) -> String {
    let tidy = |number: f64| Value::Number((number * 1e4).round() / 1e4 + 0.0).to_string();
    match value {
        // One that was typed this small was meant.
        Value::Number(number) if (1e-6..1e-3).contains(&number.abs()) => (*number as f32).to_string(),
        Value::Number(number) => tidy(*number),
        Value::Vector(vector) => format!("{}, {}", tidy(vector.x.into()), tidy(vector.y.into())),
        Value::List(items) => {
            let has_numbers = items.iter().any(|item| item.as_number().is_some());
            Vec::from_iter(items.iter().map(text_of)).join(if has_numbers { " " } else { "," })
        }
        other => other.to_string(),
    }
}

/// [`text_of`], for the property of this name.
pub fn property_text(name: &str, value: &Value) -> String {
    match value {
        Value::List(items) if name == POINTS => {
            let pairs = items.chunks(2).map(|pair| Vec::from_iter(pair.iter().map(text_of)).join(","));
            Vec::from_iter(pairs).join(" ")
        }
        other => text_of(other),
    }
}

/// Upgrades a scene in format 1, whose positions are in the world. Any other file needs nothing.
pub fn upgrade_for_placing(document: &Document) -> Result<Edit, Diagnostic> {
    let is_old = document.root().name() == "scene" && format_version(document) == 1;
    if is_old { upgrade(document) } else { Ok(Edit::default()) }
}

impl Workspace {
    /// A node's own element in the current document.
    pub fn element(&self, node: NodeKey) -> Option<Element<'_>> {
        let Home::Own(element) = self.outline().get(node)?.home else { return None };
        Some(self.document()?.element(element))
    }

    /// The instance whose overrides change a node, and the path that they name it by. An instance's
    /// root is `.`. `None` for a node that comes from no component.
    pub fn override_place(&self, node: NodeKey) -> Option<(Element<'_>, String)> {
        let outline = self.outline();
        let instance = if let Home::Inside(instance) = outline.get(node)?.home { instance } else { node };
        let element = self.element(instance).filter(|element| element.get("kind") == Some(INSTANCE_KIND))?;
        let under = outline.lineage(node).take_while(|row| row.key != instance);
        let mut names: Vec<_> = under.map(|row| self.world().tree.common(row.node).name.as_str()).collect();
        names.reverse();
        Some((element, if names.is_empty() { ".".into() } else { names.join("/") }))
    }

    /// The path that leads from one node to another.
    pub fn path_between(&self, from: NodeKey, to: NodeKey) -> String {
        let name = |node| self.outline().get(node).map_or("", |row| &self.world().tree.common(row.node).name);
        super::path_between([from, to], |node| self.outline().get(node)?.parent, name)
    }

    /// The current document's overrides of a node. The last wins.
    pub fn overrides(&self, node: NodeKey) -> Vec<Element<'_>> {
        let Some((instance, path)) = self.override_place(node) else { return Vec::new() };
        let is_own = |change: &Element<'_>| change.get("node").is_some_and(|named| named.trim() == path);
        instance.children_named("override").filter(is_own).collect()
    }

    /// The element that takes a node's lists, scripts and listeners: its own, or its last override if it
    /// comes from a component. `None` until it has one; see [`Workspace::make_holder`].
    pub fn holder(&self, node: NodeKey) -> Option<Element<'_>> {
        if self.override_place(node).is_some() { self.overrides(node).pop() } else { self.element(node) }
    }

    /// Gives a node a [holder](Workspace::holder), if it has none.
    pub fn make_holder(&self, node: NodeKey) -> Result<Edit, Diagnostic> {
        if self.holder(node).is_some() {
            return Ok(Edit::default());
        }
        let (instance, path) = self.override_place(node).ok_or_else(not_in_file)?;
        Ok(Edit::append_child(instance, &empty_tag("override", [("node", path.as_str())])))
    }

    /// The element and attribute of the current document that give a node's property, if any does.
    pub fn written<'p>(&self, node: NodeKey, property: &'p str) -> Option<(Element<'_>, &'p str)> {
        let candidates = self.element(node).into_iter().chain(self.overrides(node));
        let holders = candidates.map(|element| holder_of(element, property, self.world().registry()));
        holders.filter(|(holder, attribute)| holder.get(attribute).is_some()).last()
    }

    /// Writes settings, each where it takes effect. No node may have one property twice.
    pub fn write_settings(&self, settings: &[Setting]) -> Result<Edit, Diagnostic> {
        let mut edits = Vec::new();
        let mut new_overrides =
            BTreeMap::<usize, (Element<'_>, BTreeMap<String, Vec<(&str, String)>>)>::new();
        for Setting { node, property, value } in settings {
            let (row, text) =
                (self.outline().get(*node).ok_or_else(not_in_file)?, property_text(property, value));
            if let Some((holder, attribute)) = self.place_for(row, property, &text) {
                let is_needed = holder.get(attribute).is_some() || !self.goes_unsaid(row, property, &text);
                edits.extend(is_needed.then(|| Edit::set_attribute(holder, attribute, &text)));
            } else {
                let (instance, path) = self.override_place(*node).ok_or_else(not_in_file)?;
                let (_, by_path) =
                    new_overrides.entry(instance.span().start).or_insert((instance, BTreeMap::new()));
                by_path.entry(path).or_default().push((property, text));
            }
        }
        for (instance, by_path) in new_overrides.into_values() {
            let tags = by_path.iter().map(|(path, values)| {
                let values = values.iter().map(|(name, text)| (*name, text.as_str()));
                empty_tag("override", [("node", path.as_str())].into_iter().chain(values))
            });
            edits.push(Edit::append_child(instance, &Vec::from_iter(tags).join("\n")));
        }
        Ok(edits.into_iter().collect())
    }

    /// `None` if it needs a new override.
    fn place_for<'p>(&self, row: &Row, property: &'p str, text: &str) -> Option<(Element<'_>, &'p str)> {
        let (own, kind) = (self.element(row.key), self.world().kind_of(row.node));
        let is_instances =
            property == "name" || PLACEMENT.contains(&property) || kind.instance_props().contains(&property);
        let Some((holder, attribute)) = self.written(row.key, property) else {
            let holder = own.filter(|_| is_instances).or_else(|| self.holder(row.key))?;
            // It joins the settings that are kept in an element of their own.
            let settings = kind.settings_element().filter(|_| kind.schema().prop(property).is_some());
            let beside = settings
                .and_then(|it| Some((holder.children_named(it.name).last()?, it.attribute_for(property))));
            return Some(beside.unwrap_or((holder, property)));
        };
        // On an instance itself, a default only leaves the component's value in force.
        let is_mute = !is_instances
            && holder.get("kind") == Some(INSTANCE_KIND)
            && self.is_default(row, property, text);
        if is_mute {
            self.holder(row.key).map(|holder| (holder, property))
        } else {
            Some((holder, attribute))
        }
    }

    /// Whether a file that leaves a property out gives it this value.
    fn goes_unsaid(&self, row: &Row, property: &str, text: &str) -> bool {
        let is_placed = PLACEMENT.contains(&property) && self.element(row.key).is_some();
        (is_placed || self.override_place(row.key).is_none()) && self.is_default(row, property, text)
    }

    fn is_default(&self, row: &Row, property: &str, text: &str) -> bool {
        let declared = self.world().kind_of(row.node).property(property);
        declared.is_some_and(|declared| property_text(property, &declared.prop.default) == text)
    }
}

fn not_in_file() -> Diagnostic {
    refusal("a level or a map made this node, so it is changed there and not in the scene")
}
