use playfield::document::{Diagnostic, Report};
use playfield::import::{Format, NewProject};
use playfield::prelude::*;
use playfield::world::Assets;
use proptest::prelude::*;

use super::*;
use crate::imported::{Imported, assert_near};
use crate::support::seeded;

/// A quarter turn to the left, about the upright axis.
const LEFT: &str = "rotation: 0 0.707 0 0.707";

fn try_import(scene: &str, archetypes: &[(&str, String)]) -> Result<NewProject, Diagnostic> {
    let mut files = MemoryFiles::default().with("scenes/hall.symtres", scene);
    for (name, text) in archetypes {
        files = files.with(&format!("entities/{name}.symtres"), text);
    }
    Format::Symmetry.import("scenes/hall.symtres", &mut Assets::new(files), &mut Report::default())
}

/// A scene of some blocks, after a player who stands at the origin.
#[track_caller]
fn import(blocks: &[String], archetypes: &[(&str, String)]) -> Imported {
    let scene = block("Player", "position: 0 1.5 0") + &blocks.concat();
    Imported::new(try_import(&scene, archetypes).unwrap_or_else(|problem| panic!("{problem}")))
}

fn entity(name: &str, sort: u32, rest: &str) -> String {
    block("Entity", &format!("name: {name}; type: {sort}; {rest}"))
}

fn entry(archetype: &str, rest: &str) -> String {
    block("Scene_Entity_Entry", &format!("filename: {archetype}; {rest}"))
}

fn door() -> String {
    entity("Door", 10, "door_mask: 1; door_speed: 30; door_open_position: -7")
        + &entity("Leaf", 6, "geometry: cube.symbres; position: 0 2 0; scale: 6 4 1")
        + &entity("Mat", 9, "scale: 6 4 8; trigger_mask: 1")
}

#[test]
fn an_entry_replaces_its_archetypes_place_and_name_and_children_turn_with_it() {
    let lamp = entity("Lamp", 1, "position: 50 0 50; scale: 9 9 9") + &entity("Bulb", 1, "position: 0 7 -2");
    let blocks = [entry("lamp", &format!("name: Hall; position: 3 1 5; {LEFT}")), entry("LAMP", "")];
    let game = import(&blocks, &[("Lamp", lamp)]).play("", 1);
    assert_near(game.at("Hall"), 48.0, 80.0);
    assert_near(game.at("Hall/Bulb"), 16.0, 80.0);
    assert_near(game.at("Lamp/Bulb"), 0.0, -32.0);
    assert_eq!(game.run.get("Hall", "component"), game.run.get("Lamp/Bulb/..", "component"));
}

#[test]
fn lights_sounds_triggers_and_settings_become_their_nodes() {
    let blocks = [
        block("Scene_Config", "ambient_light: 0.2 0.4 0"),
        entity("Bulb", 5, "color: 1 0 0; radius: 4.9; intensity: 2"),
        entity("Spot", 5, &format!("light_type: 0; outer_angle: 25; {LEFT}")),
        entity("Hum", 7, "volume: 0.5; loop: true; sound_max_distance: 10; source_filename: sounds/hum.wav"),
        entity("Mat", 9, "scale: 4 1 4"),
    ];
    let imported = import(&blocks, &[]);
    assert!(imported.losses.iter().any(|loss| loss.contains(r#""sounds/hum.wav" is missing"#)));
    let game = imported.play("", 2);
    let of = |node, names: &str| names.split(' ').map(|name| game.run.get(node, name)).collect::<Vec<_>>();
    assert_eq!(of("Bulb", "kind lightColor lightRadius energy"), ["Light2D", "#ff0000", "64", "2"]);
    assert_eq!(of("Spot", "lightKind spotAngle"), ["Spot", "50"]);
    assert_eq!(game.number("Spot", "rotation").abs(), 180.0);
    assert_eq!(of("Hum", "kind volume loop maxDistance"), ["AudioPlayer2D", "0.5", "true", "160"]);
    assert_eq!(of("Mat", "kind"), ["Area"]);
    assert_eq!(game.run.game.world().scene().settings.ambient, Color::hex(0x336600));
}

#[test]
fn the_player_walks_over_floors_and_under_roofs_and_is_stopped_by_walls() {
    let cube = |name, place| entity(name, 6, &format!("geometry: cube.symbres; {place}"));
    let blocks = [
        cube("Floor", "position: 5 -0.5 0; scale: 4 1 4"),
        cube("Roof", "position: 5 6 0; scale: 4 1 4"),
        cube("Wall", "position: 11 2 0; scale: 2 4 8"),
    ];
    assert_near(import(&blocks, &[]).play("0 press right", 90).at("Player"), 144.0, 0.0);
}

#[test]
fn one_archetype_is_a_wall_here_and_a_floor_there() {
    let slab = entity("Slab", 6, "geometry: cube.symbres");
    let blocks =
        [entry("slab", "position: 9 2 0; scale: 2 4 8"), entry("slab", "position: 4 -2 0; scale: 2 4 8")];
    assert_near(import(&blocks, &[("slab", slab)]).play("0 press right", 90).at("Player"), 112.0, 0.0);
}

#[test]
fn a_door_opens_only_for_a_player_who_has_picked_up_its_key() {
    let key =
        entity("Key", 11, "pickup_type: 0; pickup_key_type: 1") + &entity("Reach", 9, "trigger_mask: 1");
    let walk = |key_place| {
        let blocks = [entry("door", "position: 0 0 -10"), entry("key", key_place)];
        import(&blocks, &[("door", door()), ("key", key.clone())]).play("0 press up", 90).at("Player").y
    };
    assert!(walk("position: 0 1 -3") < -200.0);
    assert!(walk("position: 9 1 -3") > -160.0);
}

#[test]
fn what_has_no_meaning_in_two_dimensions_is_kept_as_props_and_names_stay_text() {
    let name = r#"<a b="&">/../x"#;
    let imported =
        import(&[entity(name, 8, "position: 1 2.5 3; health: 40; a\"]=os: ]] <&> é; update: 1")], &[]);
    let scene = imported.read("scenes/Main.scene.xml");
    for prop in
        [r#""elevation" value="2.5""#, r#""health" value="40""#, r#"value="]] &lt;&amp;"#, r#""update_""#]
    {
        assert!(scene.contains(prop), "{prop}: {scene}");
    }
    imported.play("", 2);
}

#[test]
fn a_missing_or_damaged_archetype_is_a_visible_placeholder_and_is_listed() {
    let blocks = [entry("../gone", "position: 6 0 0"), entry("cut", "position: -6 0 0")];
    let imported = import(&blocks, &[("cut", "Entity\n{\n".into())]);
    for part in [r#""../gone" is missing"#, r#""cut" is damaged on line 1"#] {
        assert!(imported.losses.iter().any(|loss| loss.contains(part)), "{:?}", imported.losses);
    }
    let picture = imported.play("", 1).run.picture();
    assert_ne!(picture.pixel(640 + 90, 360), picture.pixel(640, 360 + 90));
}

const JUMBLE: &[&str] = &[
    "0",
    "-1",
    "1",
    "5",
    "6",
    "9",
    "10",
    "11",
    "1e30",
    "nan",
    "0 0 0",
    "0 0 0 0",
    "1e9 -1e9 1e-9",
    "1 0 0 0",
    "-1 -1 -1",
    "true",
    "door",
    "cube.symbres",
    "Player",
];
const KEYS: &[&str] = &[
    "name",
    "type",
    "position",
    "rotation",
    "scale",
    "flags",
    "radius",
    "light_type",
    "outer_angle",
    "intensity",
    "color",
    "geometry",
    "filename",
    "volume",
    "trigger_mask",
    "bounding_box_min",
    "door_speed",
    "ambient_light",
];

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_values_give_a_project_that_checks_and_plays(blocks in prop::collection::vec((
        prop::sample::select(&["Entity", "Entity", "Scene_Entity_Entry", "Player", "Scene_Config"][..]),
        4..12_u32,
        prop::collection::vec((prop::sample::select(KEYS), prop::sample::select(JUMBLE)), 0..8),
    ), 0..8)) {
        let blocks = blocks.iter().map(|(word, sort, entries)| {
            let entries: String = entries.iter().map(|(key, value)| format!("; {key}: {value}")).collect();
            block(word, &format!("type: {sort}; filename: door{entries}"))
        });
        import(&blocks.collect::<Vec<_>>(), &[("door", door())]).play("0 press up", 3);
    }
}
