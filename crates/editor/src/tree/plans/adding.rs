use glam::Vec2;
use playfield_document::{Diagnostic, Document, Edit, Element};
use playfield_schema::Text;
use playfield_world::name_of;
use rustc_hash::FxHashMap;

use super::draft::Draft;
use super::names::Names;
use super::{Place, component_of, loose_branches, would_hold_itself};
use crate::model::{NodeKey, Outcome, Workspace, refusal, text_of};

/// Adds a node as the last child of `parent`, and selects it. `xml` is one `<node>`, whose name is made
/// unique among its siblings, and which is on its parent's layer unless it names another. `place` is in the
/// world as the viewport shows it.
pub fn add_node(workspace: &Workspace, parent: NodeKey, xml: &str, place: Option<Vec2>) -> Outcome {
    add_node_at_each(workspace, parent, xml, &[place])
}

/// [`add_node`], once for each place.
pub fn add_node_at_each(
    workspace: &Workspace,
    parent: NodeKey,
    xml: &str,
    places: &[Option<Vec2>],
) -> Outcome {
    let (parent, mut fragment) =
        (Place::inside(parent).allowed(workspace).parent, parse(&xml.repeat(places.len()))?);
    let edits = nodes_in(&fragment).zip(places).map(|(node, &place)| situate(workspace, parent, node, place));
    fragment.apply(edits.collect())?;
    add_fragment(workspace, Place::inside(parent), fragment)
}

/// Adds the `<node>`s of some text as they are, but for their names, and selects them.
pub fn add_nodes(workspace: &Workspace, place: Place, xml: &str) -> Outcome {
    add_fragment(workspace, place.allowed(workspace), parse(xml)?)
}

/// Puts a copy after each branch, and selects the copies.
pub fn duplicate(workspace: &Workspace, nodes: &[NodeKey]) -> Outcome {
    let mut draft = Draft::of(workspace)?;
    let (mut names, mut additions, mut copies) = (FxHashMap::default(), Vec::new(), Vec::new());
    for row in loose_branches(workspace, nodes)? {
        let place = Place::after(workspace.outline(), row.key);
        let names =
            names.entry(place.parent).or_insert_with(|| Names::under(workspace, place.parent, |_| true));
        let (xml, given) = named_apart(parse(&draft.element(row.key)?.to_xml())?, names)?;
        copies.extend(given.iter().map(|name| place.parent.child(name)));
        additions.push((place, xml));
    }
    draft.insert(additions)?;
    Ok(draft.finish().select(copies))
}

fn add_fragment(workspace: &Workspace, place: Place, fragment: Document) -> Outcome {
    let mut draft = Draft::of(workspace)?;
    if fragment.root().descendants().filter_map(component_of).any(|it| would_hold_itself(workspace, &it)) {
        return Err(refusal("a component cannot be put inside itself"));
    }
    let (xml, names) = named_apart(fragment, &mut Names::under(workspace, place.parent, |_| true))?;
    draft.insert(vec![(place, xml)])?;
    Ok(draft.finish().select(names.iter().map(|name| place.parent.child(name))))
}

/// A document whose root holds the text.
fn parse(xml: &str) -> Result<Document, Diagnostic> {
    let fragment = Document::parse("", &format!("<nodes>\n{}\n</nodes>", xml.trim_start_matches('\u{feff}')));
    let fragment = fragment.ok().filter(|fragment| nodes_in(fragment).next().is_some());
    fragment
        .ok_or_else(|| refusal("the text is not nodes").help("copy some in the tree, or as <node> elements"))
}

fn nodes_in(fragment: &Document) -> impl Iterator<Item = Element<'_>> {
    fragment.root().children_named("node")
}

/// A fragment's XML with names that are not taken, and those names.
fn named_apart(mut fragment: Document, names: &mut Names) -> Result<(String, Vec<Text>), Diagnostic> {
    let given = Vec::from_iter(nodes_in(&fragment).map(|node| names.take(name_of(node))));
    let renamed = nodes_in(&fragment).zip(&given).filter(|(node, name)| name_of(*node) != *name);
    fragment.apply(renamed.map(|(node, name)| Edit::set_attribute(node, "name", name)).collect())?;
    Ok((Vec::from_iter(nodes_in(&fragment).map(Element::to_xml)).join("\n"), given))
}

/// Gives a new node its layer and its position.
fn situate(workspace: &Workspace, parent: NodeKey, node: Element<'_>, place: Option<Vec2>) -> Edit {
    let (world, scene) = (workspace.world(), workspace.world().scene());
    let parent = workspace.outline().get(parent).map_or(scene.root, |row| row.node);
    let layer =
        node.get("layer").and_then(|it| it.trim().parse().ok()).unwrap_or(world.tree.drawn_layer(parent));
    let in_layer =
        |place| if scene.is_screen_layer(layer) { scene.view().transform_point2(place) } else { place };
    let position =
        place.map(|place| world.tree.world_transform(parent).inverse().transform_point2(in_layer(place)));
    let position = position.map(|it| (it.as_dvec2() * 1e3).round() / 1e3).filter(|it| it.is_finite());
    let values =
        position.into_iter().flat_map(|it| [("x", it.x), ("y", it.y)]).chain([("layer", layer.into())]);
    let needed = values.filter(|(name, value)| *value != 0.0 || node.get(name).is_some());
    needed.map(|(name, value)| Edit::set_attribute(node, name, &text_of(&value.into()))).collect()
}
