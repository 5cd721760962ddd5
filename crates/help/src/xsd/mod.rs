//! The XML schema. It is XSD 1.0, the only version that most editors read. There an element's type
//! cannot depend on an attribute, so `<node>` takes the attributes of every kind, and the documentation
//! of each says which kinds have it.

mod elements;
mod tag;
mod values;

use std::fmt::Write;

use playfield_schema::{Prop, Props, Schema, Type, Value};
use playfield_world::{FORMAT_VERSION, PROJECT_FILE, Project, SceneSettings};

pub use elements::{Instance, NodeElements};

use crate::catalog::Catalog;
use crate::wording::plain;
use elements::{AnimationsRoot, ComponentRoot, ProjectRoot, SceneRoot};
use tag::Tag;

const HEADER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!-- Playfield's XML files, for text editors. Generated: changes made here are lost. -->
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
"#;

/// A type of XML file.
pub struct XmlFile {
    pub root: &'static str,
    /// Its name, with `*` for what is free.
    pub pattern: String,
    /// What the root has. The first one's doc is the file's.
    pub schemas: Vec<&'static Schema>,
}

pub fn xml_files() -> Vec<XmlFile> {
    let ending_in = |ending, root, schemas| XmlFile { root, pattern: format!("*{ending}"), schemas };
    let mut files = vec![
        XmlFile {
            root: "project",
            pattern: PROJECT_FILE.into(),
            schemas: vec![Project::schema(), ProjectRoot::schema()],
        },
        ending_in(".scene.xml", "scene", vec![SceneRoot::schema(), SceneSettings::schema()]),
        ending_in(".component.xml", "component", vec![ComponentRoot::schema()]),
    ];
    for (root, ending, schema) in playfield_nodes::xml_files() {
        let extra = (root == "animations").then(AnimationsRoot::schema);
        files.push(ending_in(ending, root, [schema].into_iter().chain(extra).collect()));
    }
    files
}

/// The files that the schema is for, as one pattern.
pub fn file_pattern() -> String {
    let patterns: Vec<_> = xml_files().into_iter().map(|file| file.pattern).collect();
    format!("**/{{{}}}", patterns.join(","))
}

pub fn schema(catalog: &Catalog<'_>) -> String {
    let mut out = Writer { text: HEADER.into(), depth: 1 };
    for file in xml_files() {
        let mut tag = root(&file.schemas);
        match file.root {
            "project" => {
                tag.child("grid", "", "An editor's grid. It has no effect on the game.").is_open = true
            }
            "scene" | "component" => tag.refer_to("node", NODE_DOC),
            _ => {}
        }
        tag.write(file.root, &mut out);
    }
    write_nodes(catalog, &mut out);
    out.text + values::NAMED_TYPES + "</xs:schema>\n"
}

const NODE_DOC: &str = "A node. Its `kind` says which attributes it has.";

/// A file's root element, which has the doc of its first schema.
fn root(schemas: &[&Schema]) -> Tag {
    let mut tag = Tag::default();
    tag.describe("", schemas[0].doc);
    let doc = "The version of the format that the file is in; 1 without it.";
    tag.attribute(
        "",
        &Prop {
            min: 1.0,
            max: FORMAT_VERSION.into(),
            ..Prop::new("formatVersion", doc, Type::Int, Value::Nil)
        },
    );
    schemas.iter().for_each(|schema| tag.absorb("", schema));
    tag
}

/// `<node>` and `<override>` differ only in how they say what they are.
fn write_nodes(catalog: &Catalog<'_>, out: &mut Writer) {
    let mut shared = Tag::default();
    shared.refer_to("node", NODE_DOC);
    shared.absorb("", NodeElements::schema());
    catalog.every_node.attributes().for_each(|prop| shared.attribute("", prop));
    for kind in &catalog.kinds {
        let owner = kind.info.name();
        kind.attributes().for_each(|prop| shared.attribute(owner, prop));
        shared.absorb_children(owner, kind.info.schema());
        if let Some(settings) = kind.info.settings_element() {
            let element = shared.child(
                settings.name,
                owner,
                "Its settings, which can be the node's own attributes too.",
            );
            for prop in kind.info.schema().props.iter().filter(|prop| prop.in_files) {
                element.attribute(
                    owner,
                    &Prop { name: settings.attribute_for(&prop.name).into(), ..prop.clone() },
                );
            }
        }
    }
    shared.absorb("Component", Instance::schema());
    shared
        .refer_to("override", "In a Component: changes one of the component's nodes, in this instance only.");
    out.nest("xs:complexType", &[("name", "anyNode")], |out| shared.write_content(out));

    let kinds: Vec<_> =
        catalog.kinds.iter().map(|kind| (kind.info.name(), plain(kind.info.schema().doc))).collect();
    extend_any_node("node", out, |out| {
        let with_instances = [&kinds[..], &[("Component", plain(Instance::schema().doc))]].concat();
        let doc = "What it is: a built-in kind, or the name of a custom kind's script. Default: `Node2D`.";
        let any_name = values::Values::Named("xs:string");
        values::write_attribute("kind", doc, &[values::Values::choice(&with_instances), any_name], out);
        let doc = "The built-in kind that a custom kind adds its script to.";
        values::write_attribute("baseKind", doc, &[values::Values::choice(&kinds)], out);
    });
    extend_any_node("override", out, |out| {
        out.nest("xs:attribute", &[("name", "node"), ("type", "xs:string"), ("use", "required")], |out| {
            out.documentation(
                "The path from the component's root to the node that it changes; `.` is the root.",
            );
        });
    });
}

fn extend_any_node(name: &str, out: &mut Writer, attributes: impl FnOnce(&mut Writer)) {
    out.nest("xs:complexType", &[("name", name)], |out| {
        out.nest("xs:complexContent", &[], |out| {
            out.nest("xs:extension", &[("base", "anyNode")], attributes)
        });
    });
}

/// Indented XML.
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        _ = writeln!(self.text, "{}{line}", "  ".repeat(self.depth));
    }

    /// An element, and whatever `inside` writes in it.
    fn nest(&mut self, name: &str, attributes: &[(&str, &str)], inside: impl FnOnce(&mut Self)) {
        let empty = playfield_document::empty_tag(name, attributes.iter().copied());
        let mut inner = Self { text: String::new(), depth: self.depth + 1 };
        inside(&mut inner);
        if inner.text.is_empty() {
            return self.line(&empty);
        }
        self.line(&format!("{}>", empty.trim_end_matches("/>")));
        self.text += &inner.text;
        self.line(&format!("</{name}>"));
    }

    fn documentation(&mut self, doc: &str) {
        if !doc.is_empty() {
            let doc = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            self.line(&format!("<xs:annotation><xs:documentation>{doc}</xs:documentation></xs:annotation>"));
        }
    }
}
