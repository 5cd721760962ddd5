//! What bodies meet in a level.

use playfield::nodes::physics::{Layers, query_point};

use super::*;

/// The first letter of the body at the middle of each square of `step` pixels, or a dot.
fn bodies(run: &Run, step: u32, columns: u32, rows: u32) -> String {
    let world = &mut *run.game.world_mut();
    let mut letter = |x: u32, y: u32| {
        let found = query_point(world, (vec2(x as f32, y as f32) + 0.5) * step as f32, Layers::ALL);
        found.first().and_then(|&body| world.tree.common(body).name.chars().next()).unwrap_or('.')
    };
    (0..rows).map(|y| (0..columns).map(|x| letter(x, y)).collect()).collect::<Vec<String>>().join(" ")
}

/// Throws a 4 x 4 body upwards from y = 28, and gives the y that it comes to rest at.
fn resting_height(game: Project, map: &str) -> f32 {
    let ball = r#"<node kind="DynamicBody" name="Ball" x="4" y="28">
        <node kind="CollisionShape" width="4" height="4"/><script name="Throw"/></node>"#;
    let throw = "function S:ready() self.node.velocity = vector.create(0, -240) end";
    game.scene("Main", "", &format!("{map}{ball}")).script("Throw", throw).run(90).position("Ball").y.round()
}

#[test]
fn int_grid_values_make_one_body_and_an_area_each() {
    let mut file = cave(json!([with(
        int_grid("Walls", "1130 2045"),
        json!({ "__pxTotalOffsetX": 8, "visible": false })
    )]));
    let values = [1, 2, 3, 4, 5, 9]
        .map(|value| json!({ "value": value, "identifier": (value == 3).then_some("Water") }));
    file["defs"]["layers"] = json!([{ "uid": 10, "intGridValues": values }]);
    let attributes = r#"intGridCollision="Walls" collisionValues="1 3" oneWayValues="2" areaValues="2 3 4 9" friction="0.1" collisionLayer="3""#;
    let run = ldtk_game(attributes, "", &file).run(1);
    assert_eq!(bodies(&run, 8, 5, 2), ".CCW. .C.A.");
    assert_eq!(
        run.paths()[2..],
        ["Map/Cave/Walls", "Map/Cave/Collision", "Map/Cave/Area4", "Map/Cave/Water"]
    );
    assert_eq!(
        [run.get("Collision", "friction"), run.get("Water", "collisionLayer")],
        ["0.1".into(), run.get("Map", "collisionLayer")]
    );
    for (values, expected) in [("", ".CCC. .C.CC"), ("0", "..... .....")] {
        let run =
            ldtk_game(&format!(r#"intGridCollision="Walls" collisionValues="{values}""#), "", &file).run(1);
        assert_eq!(bodies(&run, 8, 5, 2), expected);
    }
}

#[test]
fn a_body_jumps_through_one_way_cells_and_lands_on_them() {
    let game = ldtk_game("", "", &cave(json!([int_grid("Walls", "0 0 2 0 1")])));
    let map =
        |more| format!(r#"<node kind="LDtkLevel" ldtk="maps/world.ldtk" intGridCollision="Walls" {more}/>"#);
    assert_eq!(resting_height(game.clone(), &map(r#"oneWayValues="2""#)), 14.0);
    assert_eq!(resting_height(game, &map("")), 30.0);
}

#[test]
fn a_mirrored_ldtk_tile_mirrors_its_slope() {
    let mut file =
        cave(json!([tiles("Ground", &[[0, 0, 0, 0], [8, 0, 0, 1], [16, 0, 0, 2], [24, 0, 1, 0]])]));
    file["defs"]["tilesets"][0]["customData"] = json!([{ "tileId": 0, "data": "polygon = 0,8 7,8 0,1" }, { "tileId": 1, "data": r#"{"solid": true}"# }]);
    assert_eq!(bodies(&ldtk_game("", "", &file).run(1), 4, 8, 2), "....C.CC C..C..CC");
}

fn shaped(tiles: &[&str]) -> String {
    let tiles: String =
        tiles.iter().enumerate().map(|(id, inside)| format!(r#"<tile id="{id}">{inside}</tile>"#)).collect();
    TILESET.replace("</tileset>", &format!("{tiles}</tileset>"))
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

#[test]
fn shapes_drawn_on_a_tiled_tile_follow_its_flips() {
    let slope = r#"<objectgroup><object y="8"><polygon points="0,0 7,0 0,-7"/></object></objectgroup>"#;
    let ball = r#"<objectgroup><object x="4" width="4" height="4"><ellipse/></object></objectgroup>"#;
    let game = tiled_game("", &(shaped(&[slope, ball]) + &csv("", "1,2147483649,536870913,2,3")));
    assert_eq!(bodies(&game.run(1), 4, 10, 2), ".....C.C.. C..C......");
    let off = game.scene("Main", "", r#"<node kind="TiledMap" map="maps/cave.tmx" tileCollision="false"/>"#);
    assert_eq!(bodies(&off.run(1), 4, 4, 2), ".... ....");
}

#[test]
fn tile_properties_make_solid_one_way_and_area_cells() {
    let tileset =
        shaped(&[&property("solid", "true"), &property("collision", "one-way"), &property("area", "Lava")]);
    let game = tiled_game("", &(tileset + &csv("", "0,3 0,4 2,0 0,0 1,1")));
    assert_eq!(bodies(&game.run(1), 8, 2, 5), ".L .. C. .. CC");
    assert_eq!(resting_height(game, r#"<node kind="TiledMap" map="maps/cave.tmx"/>"#), 14.0);
}

#[test]
fn a_layer_or_a_group_turns_off_the_collision_of_the_tiles_in_it() {
    let (tileset, off) = (shaped(&[&property("solid", "true")]), property("solid", "false"));
    let layer = |properties: &str| csv("", "1").replace("<data", &format!("{properties}<data"));
    for (layers, expected) in [
        (layer(""), "C"),
        (layer(&off), "."),
        (format!("<group>{off}<group>{}</group></group>", layer("")), "."),
        (format!("<group>{off}{}</group>", layer(&property("solid", "true"))), "C"),
    ] {
        assert_eq!(
            bodies(&tiled_game("", &format!("{tileset}{layers}")).run(1), 8, 1, 1),
            expected,
            "{layers}"
        );
    }
}

#[test]
fn solid_layers_fill_cells_and_objects_even_when_hidden_but_not_scripted_objects() {
    let objects = format!(
        r#"<objectgroup><object x="16" width="8" height="8"/><object type="Bat" x="24" width="8" height="8"/>
        <object x="32" width="8" height="8">{}</object><object x="48" width="8" height="8" rotation="90"/></objectgroup>"#,
        property("area", "Goal")
    );
    let layers = format!(
        r#"{TILESET}<group name="Walls" visible="0" offsety="8">{}{objects}</group>{}"#,
        csv("", "0,1"),
        csv("", "1")
    );
    let game = tiled_game("", &layers).script("Bat", "");
    let run =
        game.scene("Main", "", r#"<node kind="TiledMap" map="maps/cave.tmx" solidLayers="Walls"/>"#).run(1);
    assert_eq!(bodies(&run, 8, 7, 2), "....... .CC.GC.");
}

#[test]
fn a_solid_cell_of_an_isometric_or_hexagonal_map_has_the_cells_outline() {
    let layer = csv("", "1").replace("<data", &(property("solid", "true") + "<data"));
    let grids = [
        (r#"orientation="isometric" height="1""#, "..C.. .CCC. CCCCC .CCC. ..C.."),
        (r#"orientation="hexagonal" hexsidelength="12""#, ".CCC. CCCCC CCCCC CCCCC .CCC."),
    ];
    for (grid, expected) in grids {
        let game =
            tiled_game(&format!(r#"{grid} tilewidth="20" tileheight="20""#), &format!("{TILESET}{layer}"));
        assert_eq!(bodies(&game.run(1), 4, 5, 5), expected);
    }
}

#[test]
fn paths_go_round_the_walls_of_both_kinds_of_level() {
    let yard = r#"<node kind="NavRegion" name="Yard" width="24" height="16" cellSize="8" agentRadius="2"/>"#;
    let ldtk = ldtk_game(r#"intGridCollision="Walls""#, yard, &cave(json!([int_grid("Walls", "010 000")])));
    let map = r#"<node kind="TiledMap" map="maps/cave.tmx" solidLayers="Walls"/>"#;
    let tiled =
        tiled_game("", &(TILESET.to_owned() + &csv(r#"name="Walls""#, "0,1,0,0 0,0,0,0 0,0,0,0 0,0,0,0")));
    for game in [ldtk, tiled.scene("Main", "", &(map.to_owned() + yard))] {
        let path = crate::navigation::path(&game.run(1), vec2(4.0, 4.0), vec2(20.0, 4.0));
        assert_eq!(path.unwrap(), [vec2(4.0, 12.0), vec2(20.0, 12.0), vec2(20.0, 4.0)]);
    }
}

#[test]
fn walls_cast_shadows_even_from_a_hidden_layer() {
    let file = cave(json!([with(int_grid("Walls", "0100 0000"), json!({ "visible": false }))]));
    let nodes = r#"<node kind="LDtkLevel" ldtk="maps/world.ldtk" intGridCollision="Walls"/>
        <node kind="Light2D" x="2" y="4"/>"#;
    let settings = r##"lighting="true" bodyShadows="true" ambient="#000000" background="#ffffff""##;
    let mut run = ldtk_game("", "", &file).scene("Main", settings, nodes).run(1);
    assert_eq!([(60, 4), (4, 60)].map(|(x, y)| run.pixel(x, y) == Color::BLACK), [true, false]);
}
