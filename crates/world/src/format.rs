//! The versions of the XML format, and what changed between them.

use playfield_document::{Code, Diagnostic, Document, Edit, Element};
use playfield_schema::Type;

use crate::Assets;

/// The newest `formatVersion`. Every older one is read too.
pub const FORMAT_VERSION: u32 = 14;
/// From this version on, a ping-pong animation's `repeat` counts passes rather than round trips.
pub const REPEAT_COUNTS_PASSES_SINCE: u32 = 14;

/// A document's `formatVersion`; 1 where it has none.
pub fn format_version(document: &Document) -> u32 {
    document.root().get("formatVersion").and_then(|text| text.trim().parse().ok()).unwrap_or(1)
}

/// Reads an XML file that should have the element `root` and a version that can be read.
pub fn open_document(path: &str, root: &str, assets: &mut Assets) -> Result<Document, Diagnostic> {
    let bytes = assets.folder.read(path)?;
    let document = Document::from_bytes(&assets.folder.shown_name(path), bytes)?;
    let found = document.root();
    if found.name() != root {
        return Err(found.problem(
            "",
            Code::WrongRoot,
            format!("the root element must be <{root}>, not <{}>", found.name()),
        ));
    }
    check_version(&document)?;
    Ok(document)
}

/// Refuses a document whose `formatVersion` cannot be read.
pub fn check_version(document: &Document) -> Result<(), Diagnostic> {
    let Some(text) = document.root().get("formatVersion") else { return Ok(()) };
    let problem = |message| Err(document.root().problem("formatVersion", Code::UnsupportedVersion, message));
    match text.trim().parse::<u32>() {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(newer @ 1..) => problem(format!(
            "formatVersion {newer} is newer than this Playfield reads (1 to {FORMAT_VERSION})"
        )),
        _ => {
            problem(format!("formatVersion must be a whole number from 1 to {FORMAT_VERSION}, not {text:?}"))
        }
    }
}

/// Whether a document's nodes are placed in the world rather than in their parents.
pub(crate) fn has_world_positions(document: &Document) -> bool {
    document.root().name() == "scene" && format_version(document) == 1
}

/// The attributes of a version 1 node whose values are different in later versions.
pub(crate) fn converted_placement(
    node: Element<'_>,
    parent: Element<'_>,
) -> impl Iterator<Item = (&'static str, f64)> {
    let number =
        |element: Element<'_>, name| element.get(name).and_then(|text| Type::Number.parse(text)?.as_number());
    let relative = |axis| {
        let offset = number(parent, axis).filter(|offset| *offset != 0.0 && parent.name() == "node")?;
        // Rounded, so that 0.3 - 0.1 is written 0.2.
        Some((axis, ((number(node, axis).unwrap_or(0.0) - offset) * 1e6).round() / 1e6))
    };
    let turn = number(node, "rotation").filter(|turn| *turn != 0.0 && node.get("kind") == Some("Camera"));
    [relative("x"), relative("y"), turn.map(|turn| ("rotation", -turn))].into_iter().flatten()
}

/// The edit that puts a document in the current format, with its meaning unchanged.
pub fn upgrade(document: &Document) -> Result<Edit, Diagnostic> {
    check_version(document)?;
    let root = document.root();
    let mut edits = vec![Edit::set_attribute(root, "formatVersion", &FORMAT_VERSION.to_string())];
    if has_world_positions(document) {
        for parent in std::iter::once(root).chain(root.descendants()) {
            for node in parent.children_named("node") {
                let changes = converted_placement(node, parent);
                edits
                    .extend(changes.map(|(name, value)| Edit::set_attribute(node, name, &value.to_string())));
            }
        }
    }
    if format_version(document) < REPEAT_COUNTS_PASSES_SINCE {
        edits.extend(root.descendants().filter_map(round_trips_to_passes));
    }
    Ok(edits.into_iter().collect())
}

fn round_trips_to_passes(animation: Element<'_>) -> Option<Edit> {
    let turns_round =
        animation.name() == "animation" && animation.get("playMode")?.trim().starts_with("PingPong");
    let trips =
        Type::Int.parse(animation.get("repeat")?)?.as_number().filter(|trips| turns_round && *trips > 0.0)?;
    Some(Edit::set_attribute(animation, "repeat", &(trips * 2.0).to_string()))
}
