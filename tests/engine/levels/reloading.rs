//! Saving a level while it is played.

use super::*;
use crate::reload::Live;

const WORLD: &str = "maps/world.ldtk";

impl Live {
    fn save_cave(&mut self, layers: Json) -> &mut Self {
        self.save(WORLD, cave(layers).to_string())
    }

    /// The top row of cells, with `#` for those in a body.
    fn walls(&mut self) -> String {
        let world = &mut *self.step(1).game.world_mut();
        let mut hits = |x| physics::query_point(world, vec2(x, 4.0), physics::Layers::ALL).len();
        [4.0, 12.0, 20.0, 28.0].map(|x| [".", "#", "2"][hits(x)]).concat()
    }
}

#[test]
fn a_tilesets_image_or_file_reloads_the_maps_that_use_it() {
    let tileset =
        r#"<tileset name="Colours" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;
    let inside = format!(r#"<tileset firstgid="1" source="set.tsx"/>{}"#, csv("", "1,2"));
    let mut live = tiled_game("", &inside).file("maps/set.tsx", tileset).live();
    assert_eq!(live.save("maps/tiles.png", png(32, 8, |x, y| tile_pixel(x ^ 8, y))).letters(8, 2, 1), "GR");
    live.write("maps/other.png", png(32, 8, |_, _| BLUE));
    assert_eq!(live.edit("maps/set.tsx", "tiles.png", "other.png").letters(8, 2, 1), "BB");
    live.assert_sound();
}

#[test]
fn new_layers_and_collision_follow_with_no_old_shapes_left() {
    let (red, green) = (tiles("Red", &[[0, 0, 0, 0], [8, 0, 0, 0]]), tiles("Green", &[[0, 0, 1, 0]]));
    let file = cave(json!([green, int_grid("Walls", "1100")]));
    let mut live = ldtk_game(r#"intGridCollision="Walls""#, "", &file).live();
    let nodes = ["Green", "Collision"].map(|name| live.node(name));
    assert_eq!(live.walls(), "##..");

    live.save_cave(json!([green, red, int_grid("Walls", "0101")]));
    assert_eq!((live.letters(8, 2, 1), live.walls()), ("GR".into(), ".#.#".into()));
    assert_eq!(["Green", "Collision"].map(|name| live.node(name)), nodes, "scripts may hold them");

    live.save_cave(json!([red, int_grid("Walls", "0000")]));
    assert_eq!((live.letters(8, 2, 1), live.walls()), ("RR".into(), "....".into()));
    assert_eq!(live.paths(), ["Map", "Map/Cave", "Map/Cave/Walls", "Map/Cave/Red"]);
    live.assert_sound();
}

#[test]
fn level_files_that_are_deleted_and_written_again_one_by_one_reload_together() {
    let listed = |name| with(level(name, Json::Null), json!({ "externalRelPath": format!("{name}.ldtkl") }));
    let room = |name, x, tile| level(name, json!([tiles("Tiles", &[[x, 0, tile, 0]])])).to_string();
    let file = ldtk(json!([listed("A"), listed("B")]));
    let game = ldtk_game(r#"allLevels="true""#, "", &file);
    let mut live = game.file("maps/A.ldtkl", room("A", 0, 0)).file("maps/B.ldtkl", room("B", 8, 0)).live();
    for (pause, tile, expected) in [(300, 1, "GG"), (1500, 2, "BB")] {
        let before = live.letters(8, 2, 1);
        live.write(WORLD, file.to_string());
        live.delete("maps/A.ldtkl");
        live.delete("maps/B.ldtkl");
        live.wait(pause).write("maps/A.ldtkl", room("A", 0, tile));
        assert_eq!(live.wait(pause).letters(8, 2, 1), before);
        assert_eq!(live.game.has_errors(), pause > 1000);
        assert_eq!(live.save("maps/B.ldtkl", room("B", 8, tile)).letters(8, 2, 1), expected);
        live.assert_sound();
    }
}

fn with_things(entities: Json) -> Live {
    let rules = r#"<entity name="Hero" component="hero.component.xml"/>
        <script name="Map"/><listener event="onEntitySpawned" handler="spawned"/><listener event="onReloaded" handler="reloaded"/>"#;
    ldtk_game("", rules, &cave(json!([things(entities)])))
        .component("hero", r#"<node><script name="Hero"/></node>"#)
        .script("Hero", "S.props = { speed = 1 } function S:ready() print('ready') end function S:update() self.node.x += self.speed end")
        .script("Map", "function S:spawned(_, node) print(node.name) end function S:reloaded() print('reloaded') end")
        .live()
}

#[test]
fn the_hero_stays_where_he_is_and_a_collected_coin_stays_collected() {
    let (hero, coin) = (entity("Hero", "h", 0, 0), |id, x| entity("Coin", id, x, 0));
    let mut live = with_things(json!([hero, coin("a", 8), coin("b", 16), coin("c", 24)]));
    live.remove("Coin");
    let (node, printed) = (live.step(8).node("Hero"), live.printed().len());

    live.save_cave(json!([things(json!([entity("Key", "k", 0, 8), coin("a", 9), hero, coin("b", 20)]))]));
    assert_eq!((live.node("Hero"), live.position("Hero").x, live.position("Coin").x), (node, 10.0, 20.0));
    assert_eq!(live.paths()[3..], ["Map/Cave/Things/Hero", "Map/Cave/Things/Coin", "Map/Cave/Things/Key"]);
    assert_eq!(live.step(1).printed()[printed..], ["Key", "reloaded"]);

    // Nor does an edit to the level's own node, or a new name for the level, bring anything back.
    live.edit_scene("ldtk=", r#"friction="0.1" ldtk="#).edit(WORLD, r#""Cave""#, r#""Den""#).step(1);
    assert_eq!((live.node("Map/Den/Things/Hero"), live.paths().len()), (node, 6));
    live.assert_sound();
}

#[test]
fn an_entitys_fields_reach_its_script_and_a_new_size_starts_it_afresh() {
    let hero = entity("Hero", "h", 0, 0);
    let mut live = with_things(json!([hero]));
    let fields = json!({ "fieldInstances": [{ "__identifier": "speed", "__type": "Int", "__value": 5 }] });
    live.save_cave(json!([things(json!([with(hero.clone(), fields)]))]));
    assert_eq!(live.step(1).position("Hero").x, 6.0);
    assert_eq!(live.save_cave(json!([things(json!([hero]))])).step(1).position("Hero").x, 7.0);
    live.edit("hero.component.xml", "</node>", r#"<node name="Hat"/></node>"#);
    assert_eq!(live.position("Hat").x, 7.0);

    live.save_cave(json!([things(json!([with(hero, json!({ "width": 16 }))]))]));
    assert_eq!(live.position("Hero").x, 0.0);
    assert_eq!(live.printed().iter().filter(|line| *line == "ready").count(), 2);
}

#[test]
fn a_template_and_a_new_script_of_an_objects_class_reach_the_object() {
    let inside = r#"<objectgroup name="Things"><object id="1" template="chest.tx" x="3"/></objectgroup>"#;
    let template = r#"<template><object name="Oak" type="Chest"/></template>"#;
    let mut live = tiled_game("", inside).file("maps/chest.tx", template).live();
    let chest = live.node("Oak");
    assert_eq!(live.edit("maps/chest.tx", "Oak", "Elm").node("Elm"), chest);
    live.save("scripts/Chest.luau", "return { ready = function(self) print(self.node.name) end }");
    assert_eq!(live.printed(), ["Elm"]);
}

#[test]
fn a_level_that_is_cut_short_stays_as_it_was() {
    let mut live = tiled_game("", &format!("{TILESET}{}", csv("", "1,2"))).live();
    assert_eq!(live.edit("maps/cave.tmx", "</map>", "</ma").problems().len(), 1);
    assert_eq!(live.letters(8, 1, 1), "R");
    assert_eq!(
        live.edit("maps/cave.tmx", "1,2</data></layer>\n</ma", "3,2</data></layer></map>").letters(8, 2, 1),
        "BG"
    );
}
