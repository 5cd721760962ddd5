//! The definitions file that luau-lsp and other Luau checkers read.

mod outline;
mod types;

use std::fmt::Write;

use playfield_schema::Prop;
use playfield_world::{Key, Library, MouseButton, TransitionKind};

pub use outline::{Declared, documentation, outline};
pub use types::Types;

use crate::catalog::{Catalog, Entry};
use crate::wording::{plain, sentences, summary};

/// The part of the API that the registry does not hold.
const HANDWRITTEN: &str = include_str!("../playfield.d.luau.in");
/// The line of it that stands for the members which the registry gives every node.
const EVERY_NODE: &str = "\t-- <every node>\n";
/// What luau-lsp's settings call the definitions. Their documentation's keys start with it.
pub const PACKAGE: &str = "@playfield";

const HEADER: &str =
    "-- Playfield's script API, for luau-lsp and other checkers. Generated: changes made here are lost.\n";

pub fn definitions(catalog: &Catalog<'_>) -> String {
    let mut types = Types::new(catalog);
    // The handwritten part names these.
    for prop in [
        Prop::for_code::<Key>("", ""),
        Prop::for_code::<MouseButton>("", ""),
        Prop::for_code::<TransitionKind>("", ""),
        Prop::for_code::<playfield_nodes::Ease>("", ""),
    ] {
        types.of(&prop);
    }
    let body = HANDWRITTEN.split_once("\n\n").map_or(HANDWRITTEN, |(_about_the_file, body)| body);
    let mut text =
        format!("{HEADER}\n{}", body.replace(EVERY_NODE, &members(&catalog.every_node, "Node", &mut types)));
    text += &events(&catalog.every_node, "Node");
    // One that is declared by hand, as `tween` is, reaches scripts in another shape.
    let handwritten = outline(HANDWRITTEN);
    for library in &catalog.libraries {
        if !handwritten.iter().any(|declared| declared.is_global && declared.name == library.name()) {
            text += &table(library, &mut types);
        }
    }
    for kind in &catalog.kinds {
        let name = types.of_kind(kind.info.name());
        let doc = comment("", &plain(kind.info.schema().doc));
        let members = members(kind, &name, &mut types);
        _ = write!(text, "\n{doc}declare extern type {name} extends Node with\n{members}end\n");
        text += &events(kind, &name);
    }
    text + &types.aliases()
}

fn comment(indent: &str, doc: &str) -> String {
    if doc.is_empty() { String::new() } else { format!("{indent}--- {doc}\n") }
}

/// `read` would be an error to the type solver that luau-lsp uses by default, so the doc says it.
fn property_comment(doc: String, is_read_only: bool) -> String {
    comment("\t", &sentences([Some(doc), is_read_only.then(|| "Read-only.".into())]))
}

fn members(kind: &Entry<'_>, owner: &str, types: &mut Types) -> String {
    let mut text = String::new();
    for property in &kind.properties {
        text += &property_comment(summary(&property.prop), property.is_read_only());
        _ = writeln!(text, "\t{}: {}", types::key(&property.prop.name), types.of(&property.prop));
    }
    for method in &kind.methods {
        text += &comment("\t", &plain(method.doc));
        let parameters: String =
            types.parameters(&method.parameters).iter().map(|one| format!(", {one}")).collect();
        let result = types.of_result(method.result.as_ref());
        _ = match types::key(method.name) {
            name if name == method.name => writeln!(text, "\tfunction {name}(self{parameters}): {result}"),
            quoted => writeln!(text, "\t{quoted}: (self: {owner}{parameters}) -> {result}"),
        };
    }
    text
}

fn events(kind: &Entry<'_>, owner: &str) -> String {
    if kind.events.is_empty() {
        return String::new();
    }
    let mut text =
        format!("\n--- The data of each event that {owner} sends.\nexport type {owner}Events = {{\n");
    for event in &kind.events {
        text += &comment("\t", &plain(event.doc));
        let short_name = event.name.rsplit('.').next().unwrap_or(event.name);
        _ = writeln!(text, "\t{}: {},", types::key(short_name), event.data.unwrap_or("nil"));
    }
    text + "}\n"
}

fn table(library: &Library, types: &mut Types) -> String {
    let mut text = format!("\n{}declare {}: {{\n", comment("", &plain(library.doc())), library.name());
    let functions = library.functions();
    for function in functions.iter().filter(|function| !function.name.starts_with("set.")) {
        let (doc, result) = (plain(function.doc), types.of_result(function.result.as_ref()));
        if let Some(field) = function.name.strip_prefix("get.") {
            let has_setter = functions.iter().any(|other| other.name.strip_prefix("set.") == Some(field));
            _ = writeln!(text, "{}\t{}: {result},", property_comment(doc, !has_setter), types::key(field));
        } else {
            let (name, parameters) =
                (types::key(&function.name), types.parameters(&function.parameters).join(", "));
            _ = writeln!(text, "{}\t{name}: ({parameters}) -> {result},", comment("\t", &doc));
        }
    }
    text + "}\n"
}
