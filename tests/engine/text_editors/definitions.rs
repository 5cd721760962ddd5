//! The Luau definitions, against the engine that they describe.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use playfield::document::Report;
use playfield::nodes;
use playfield::prelude::*;
use playfield::schema::Type;
use playfield::world::Assets;

use super::generated;
use crate::support::Project;

/// Each symbol's doc, by a name such as `global/scene.spawn` or `globaltype/Sprite.texture`.
fn docs() -> BTreeMap<String, String> {
    let entries: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(&generated("playfield.docs.json")).unwrap();
    let entry = |(symbol, entry): (String, BTreeMap<String, String>)| {
        (symbol.strip_prefix("@playfield/").unwrap().into(), entry["documentation"].clone())
    };
    entries.into_iter().map(entry).collect()
}

#[test]
fn the_definitions_declare_what_scripts_are_offered_and_nothing_else() {
    let registry = Rc::new(nodes::registry());
    let world = World::new(registry.clone(), Assets::new(MemoryFiles::default()), Report::default(), 0);
    let luau = playfield_script::Luau::new(Rc::new(RefCell::new(world)), Box::new(|_| {})).unwrap();
    // Nodes' methods are in one table, whatever their kind.
    let plain = &registry.kinds()[0];
    let is_of_a_kind = |name: &str| {
        plain.method(name).is_none() && registry.kinds().iter().any(|kind| kind.method(name).is_some())
    };
    let mut offered = BTreeSet::from_iter(luau.offered_names());
    offered.retain(|(name, _)| !name.strip_prefix("Node.").is_some_and(is_of_a_kind));
    offered.extend(
        plain
            .properties()
            .iter()
            .map(|property| (format!("Node.{}", property.prop.name), property.is_read_only())),
    );
    offered.insert(("Script.node".into(), false));

    let compared = |(symbol, doc): (String, String)| {
        let (scope, name) = symbol.split_once('/')?;
        let is_api =
            scope == "global" || ["Node.", "Script.", "Tween."].iter().any(|owner| name.starts_with(owner));
        is_api.then(|| (name.to_owned(), doc.ends_with("Read-only.")))
    };
    let declared: BTreeSet<_> = docs().into_iter().filter_map(compared).collect();
    let (missing, untrue): (Vec<_>, Vec<_>) =
        (offered.difference(&declared).collect(), declared.difference(&offered).collect());
    assert!(
        missing.is_empty() && untrue.is_empty(),
        "in crates/help/src/playfield.d.luau.in, as (name, is read-only):\n  offered but not declared: {missing:?}\n  declared but not offered: {untrue:?}"
    );
}

#[test]
fn everything_is_documented() {
    let bare: Vec<_> =
        docs().into_iter().filter(|(_, doc)| doc.is_empty()).map(|(symbol, _)| symbol).collect();
    assert!(bare.is_empty(), "these have no doc: {bare:?}");
}

#[test]
fn every_result_and_every_events_data_has_a_type() {
    let registry = nodes::registry();
    let mut untyped = Vec::new();
    for kind in registry.kinds() {
        let vague = |result: &playfield::schema::Prop| result.ty == Type::Any && result.script_type.is_none();
        let methods = kind.methods().iter().filter(|method| method.result.as_ref().is_some_and(vague));
        untyped.extend(methods.map(|method| format!("{}:{} needs .gives(...)", kind.name(), method.name)));
        let events =
            kind.events().iter().filter(|event| event.doc.contains("Carries") && event.data.is_none());
        untyped.extend(events.map(|event| format!("{}'s {} needs .carries(...)", kind.name(), event.name)));
    }
    assert_eq!(untyped, [""; 0]);
}

#[test]
fn a_new_nodes_properties_have_their_declared_types() {
    let definitions = generated("playfield.d.luau");
    let mut reads = String::new();
    for declaration in
        definitions.split("declare extern type ").filter(|text| text.contains(" extends Node with"))
    {
        let (kind, body) = declaration.split_once("\nend").unwrap().0.split_once(' ').unwrap();
        reads += &format!("node = scene.create({kind:?})\n");
        for (name, ty) in members(body).filter(|(_, ty)| *ty != "any") {
            let sort = sort_of(ty);
            let access = if name.starts_with('[') { "" } else { "." };
            reads +=
                &format!("expect(node{access}{name}, {sort:?}, {}, [[{kind} {name} ]])\n", ty.ends_with('?'));
        }
    }
    let code = format!(
        "local function expect(value, sort, optional, name)
            if type(value) ~= sort and not (optional and value == nil) then print(name, type(value)) end
        end
        function S:ready() local node\n{reads} print('read') end"
    );
    let mut run = Project::new(r#"<node><script name="Read"/></node>"#).script("Read", &code).start();
    assert!(reads.lines().count() > 500);
    assert_eq!(run.step(1).printed(), ["read"]);
}

#[test]
fn the_tables_that_scripts_are_given_have_their_declared_fields() {
    let nodes = r#"<node kind="StaticBody" y="30"><node kind="CollisionShape"/></node>
        <node kind="DynamicBody"><node kind="CollisionShape"/><script name="Look"/></node>
        <node kind="ParticleEmitter" name="Sparks"/>
        <node kind="TiledMap" name="Map" map="map.tmx"/>"#;
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="Red" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <image source="red.png" width="8" height="8"/></tileset>
        <layer id="1" name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>
        <objectgroup id="2" name="Things"><object id="1" x="1" y="1" width="4" height="4"/></objectgroup></map>"#;
    let code = "local function show(owner, fields)
            for name, value in fields do print(`{owner}.{name} {type(value)}`) end
        end
        function S:ready()
            show('Collision', waitFor(self.node, 'onCollisionEnter'))
            show('Hit', physics.castRay(vector.create(90, 40), vector.create(0, 40)))
            scene.find('Sparks'):emit(1)
            show('Particle', scene.find('Sparks'):particles()[1])
            local map = scene.find('Map')
            show('LevelEntity', map:entityOf(map:entities()[1]))
            show('LevelTile', scene.find('Ground'):tile(0, 0))
            show('Achievement', steam.achievements()[1])
            show('DialogueState', dialogue.state())
        end";
    let project = Project::new(nodes).settings("", r#"<achievement name="A"/>"#).file("map.tmx", map);
    let given = BTreeSet::from_iter(project.script("Look", code).run(10).printed());

    let definitions = generated("playfield.d.luau");
    let mut declared = BTreeSet::new();
    for owner in ["Collision", "Hit", "Particle", "LevelEntity", "LevelTile", "Achievement", "DialogueState"]
    {
        let body = definitions.split_once(&format!("export type {owner} = {{")).unwrap().1;
        let fields = members(body.split_once("\n}").unwrap().0);
        declared.extend(fields.map(|(name, ty)| format!("{owner}.{name} {}", sort_of(ty))));
    }
    assert_eq!(given, declared);
}

/// The name and type of each member of a declaration that is not a method.
fn members(body: &str) -> impl Iterator<Item = (&str, &str)> {
    let all = body.lines().filter_map(|line| line.strip_prefix('\t')?.trim_end_matches(',').split_once(": "));
    all.filter(|(name, _)| !name.contains(' '))
}

/// What Luau's `type` says of a declared type's values.
fn sort_of(ty: &str) -> &str {
    match ty.trim_end_matches('?') {
        "Node" => "userdata",
        plain @ ("number" | "boolean" | "vector") => plain,
        table if table.starts_with('{') => "table",
        _ => "string",
    }
}
