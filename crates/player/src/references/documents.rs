//! The references in XML files, found by what kinds and settings declare.

use std::collections::BTreeMap;

use playfield_document::{Attribute, Diagnostic, Document, Element};
use playfield_schema::{Prop, Props, Refers, Schema, Type};
use playfield_world::{KindInfo, Project, Registry, SceneSettings};

use super::scan::{Scanner, Spot};
use super::{Form, Need, Quoting, texts};

/// A registry's kinds, arranged for looking up names.
pub(super) struct Declarations<'r> {
    kinds: BTreeMap<&'r str, &'r KindInfo>,
    /// What the kinds call a property, for where it is not known which kind has it.
    props: BTreeMap<&'r str, Vec<&'r Prop>>,
    lists: BTreeMap<&'r str, Vec<&'static Schema>>,
}

impl<'r> Declarations<'r> {
    pub fn of(registry: &'r Registry) -> Self {
        let mut all = Self { kinds: BTreeMap::new(), props: BTreeMap::new(), lists: BTreeMap::new() };
        for kind in registry.kinds() {
            all.kinds.insert(kind.name(), kind);
            for property in kind.properties() {
                all.props.entry(&property.prop.name).or_default().push(&property.prop);
            }
            kind.schema()
                .children
                .iter()
                .for_each(|list| all.lists.entry(list.element).or_default().push(list.schema));
        }
        all
    }

    pub fn has_kind(&self, name: &str) -> bool {
        name == "Component" || self.kinds.contains_key(name)
    }

    /// What a property's text is, whichever kind has it; `None` if it is never a path.
    pub fn need_of(&self, property: &str) -> Option<Need> {
        let Some(props) = self.props.get(property) else { return Some(Need::Guessed) };
        let files = props.iter().filter(|prop| prop.in_files);
        let is_path = |prop: &&Prop| matches!(prop.ty, Type::Asset(_));
        let is_certain = files.clone().all(is_path);
        props.iter().any(is_path).then_some(if is_certain { Need::Loaded } else { Need::Guessed })
    }
}

/// What says which of an element's attributes are references.
#[derive(Clone, Copy)]
enum Shape<'r> {
    /// A `<scene>` or `<component>`.
    Tree,
    Kind(&'r KindInfo),
    /// A kind's settings element, such as `<particles>`.
    Settings(&'r KindInfo),
    /// A node of some kind: an instance, or an override.
    AnyKind,
    Props(&'static Schema),
    /// An element whose attribute of this name names a script.
    Script(&'static str),
    /// A `<prop>`, or something that nothing declares.
    Unknown,
    Dialogue,
    Listener,
}

impl Scanner<'_> {
    pub fn read_document(&mut self, declarations: &Declarations<'_>) -> Result<(), Diagnostic> {
        let document = Document::from_source(self.source.clone())?;
        let root = document.root();
        let shape = match root.name() {
            "scene" | "component" => Shape::Tree,
            "project" => Shape::Props(Project::schema()),
            "dialogue" => Shape::Dialogue,
            "map" | "tileset" | "template" => return self.read_level(),
            name => {
                let file = playfield_nodes::xml_files().into_iter().find(|(other, ..)| *other == name);
                file.map_or(Shape::Unknown, |(.., schema)| Shape::Props(schema))
            }
        };
        let mut waiting = vec![(root, root, shape)];
        while let Some((element, parent, shape)) = waiting.pop() {
            for attribute in element.attributes() {
                self.read_attribute(attribute, (element, parent), shape, declarations);
            }
            waiting.extend(
                element.children().map(|child| (child, element, shape_of(child, shape, declarations))),
            );
        }
        Ok(())
    }

    fn read_attribute(
        &mut self,
        attribute: Attribute<'_>,
        (element, parent): (Element<'_>, Element<'_>),
        shape: Shape<'_>,
        declarations: &Declarations<'_>,
    ) {
        let (name, span) = (attribute.name(), attribute.value_span());
        let quote = char::from(self.source.text().as_bytes()[span.end]);
        let spot = Spot { span, text: attribute.value(), quoting: Quoting::Xml(quote) };
        let declared = match (shape, element.name(), name) {
            (Shape::Dialogue, "command", "text") | (Shape::Dialogue, "set", "value") => {
                return texts::words(self, spot.span, Quoting::XmlWord(quote));
            }
            (_, _, "xsi:noNamespaceSchemaLocation") => {
                self.add_path_from(Form::Beside(self.file.clone()), spot, Need::Tool);
                return;
            }
            (Shape::Listener, _, "global") => return self.add_script_name(Form::Script, spot),
            (Shape::Tree, _, "name") | (Shape::Dialogue | Shape::Listener, ..) => return,
            (Shape::Tree, ..) => SceneSettings::schema().prop(name).map(|(_, prop)| prop),
            (Shape::Script(_), "global", "script") => return self.add_script_name(Form::Global, spot),
            (Shape::Script(naming), ..) if name == naming => return self.add_script_name(Form::Script, spot),
            (_, "node", "kind") if !declarations.has_kind(spot.text) => {
                return self.add_script_name(Form::Kind, spot);
            }
            (_, "node", "kind" | "baseKind") | (_, "override", "node") | (Shape::Unknown, _, "name") => {
                return;
            }
            (Shape::AnyKind, "node", "component") => {
                self.add_path(spot, Need::Loaded);
                return;
            }
            (Shape::AnyKind, ..) if declarations.need_of(name).is_none() => return,
            (Shape::Kind(kind), ..) => kind.property(name).map(|property| &property.prop),
            (Shape::Settings(kind), ..) => {
                let is_held = |prop: &&Prop| {
                    kind.settings_element().is_some_and(|own| own.attribute_for(&prop.name) == name)
                };
                kind.schema().props.iter().find(is_held)
            }
            (Shape::Props(schema), ..) => schema.prop(name).map(|(_, prop)| prop),
            _ => None,
        };
        let need = match declared.map(|prop| (&prop.ty, prop.refers)) {
            None => Some(Need::Guessed),
            Some((Type::Asset(_), _)) => Some(Need::Loaded),
            Some((_, Some(Refers::Script))) => return self.add_script_name(Form::Script, spot),
            Some((_, Some(Refers::Source))) => Some(Need::Tool),
            Some((_, Some(Refers::ValueOf(naming)))) => {
                declarations.need_of(parent.get(naming).unwrap_or_default().trim())
            }
            Some(_) => None,
        };
        if let Some(need) = need {
            self.add_path(spot, need);
        }
    }
}

fn shape_of<'r>(element: Element<'_>, parent: Shape<'r>, declarations: &Declarations<'r>) -> Shape<'r> {
    let listed = |schema: &Schema| {
        schema.children.iter().find(|list| list.element == element.name()).map(|list| list.schema)
    };
    let list = match (parent, element.name()) {
        (Shape::Dialogue, _) => return Shape::Dialogue,
        (Shape::Props(_), "global") => return Shape::Script("script"),
        (Shape::Props(schema), _) => listed(schema),
        (_, "node") => {
            let kind = |attribute| declarations.kinds.get(element.get(attribute)?).copied();
            return kind("kind").or_else(|| kind("baseKind")).map_or(Shape::AnyKind, Shape::Kind);
        }
        (_, "override") => return Shape::AnyKind,
        (_, "script") => return Shape::Script("name"),
        (_, "listener") => return Shape::Listener,
        (Shape::Kind(kind), name) if kind.settings_element().is_some_and(|own| own.name == name) => {
            return Shape::Settings(kind);
        }
        (Shape::Kind(kind), _) => listed(kind.schema()),
        (Shape::AnyKind, name) => {
            let schemas = declarations.lists.get(name).map(Vec::as_slice).unwrap_or_default();
            schemas.first().copied().filter(|first| schemas.iter().all(|schema| schema.name == first.name))
        }
        _ => None,
    };
    list.map_or(Shape::Unknown, Shape::Props)
}
