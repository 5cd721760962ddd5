//! What an LDtk project looks like.

use playfield::aseprite::{Aseprite, Cel, Frame, Layer};

use super::*;
use crate::support::{extent, image};

fn shown(file: &Json) -> Run {
    ldtk_game("", "", file).run(1)
}

#[test]
fn tiles_that_share_a_cell_are_all_drawn_with_later_ones_on_top() {
    let mut file = cave(json!([tiles("Ground", &[[0, 0, 0, 0], [0, 0, 2, 0], [8, 0, 2, 0], [8, 0, 1, 0]])]));
    file["levels"][0]["layerInstances"][0]["gridTiles"][1]["a"] = json!(0.5);
    let mut run = shown(&file);
    assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [Color::hex(0x7f0080), GREEN]);
}

#[test]
fn the_first_layer_is_in_front_and_becomes_the_last_node() {
    let mut run =
        shown(&cave(json!([tiles("Front", &[[0, 0, 0, 0]]), tiles("Back", &[[0, 0, 1, 0], [8, 0, 1, 0]])])));
    assert_eq!(run.letters(8, 2, 1), "RG");
    assert_eq!(run.paths(), ["Map", "Map/Cave", "Map/Cave/Back", "Map/Cave/Front"]);
}

#[test]
fn a_tile_shows_the_pixels_at_its_src_whatever_the_padding_and_spacing() {
    let mut file = cave(json!([layer(
        "Ground",
        "AutoLayer",
        json!({
            "__tilesetDefUid": 1, "autoLayerTiles": [{ "px": [0, 0], "src": [12, 1], "t": 1 }],
        })
    )]));
    file["defs"]["tilesets"][0] =
        with(file["defs"]["tilesets"][0].take(), json!({ "padding": 1, "spacing": 3 }));
    let sheet = png(21, 10, |x, y| if (12..20).contains(&x) && (1..9).contains(&y) { GREEN } else { RED });
    let picture = ldtk_game("", "", &file).file("maps/tiles.png", sheet).run(1).picture();
    assert_eq!(extent(&picture, |color| color == GREEN), Some([0, 0, 8, 8]));
    assert_eq!(extent(&picture, |color| color == RED), None);
}

#[test]
fn flip_bits_mirror_a_tile_in_x_in_y_or_in_both() {
    let file = cave(json!([tiles("Ground", &[[0, 0, 3, 0], [8, 0, 3, 1], [16, 0, 3, 2], [24, 0, 3, 3]])]));
    assert_eq!(shown(&file).letters(4, 8, 2), "RGGRBWWB BWWBRGGR");
}

#[test]
fn each_layer_has_its_own_grid() {
    let sized = |name, rows, size, definition| {
        with(int_grid(name, rows), json!({ "__gridSize": size, "layerDefUid": definition }))
    };
    let mut file = cave(json!([sized("Fine", "00001", 4, 10), sized("Coarse", "01", 16, 11)]));
    let definition = |uid, color| json!({ "uid": uid, "intGridValues": [{ "value": 1, "color": color }] });
    file["defs"]["layers"] = json!([definition(10, "#FF0000"), definition(11, "#0000FF")]);
    let picture = shown(&file).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([16, 0, 4, 4]));
    assert_eq!(extent(&picture, |color| color == BLUE), Some([16, 0, 16, 16]));
}

#[test]
fn tiles_of_another_size_than_their_cells_keep_it_and_sit_by_the_layers_pivot() {
    for (grid, expected) in [(16, [20, 24, 8, 8]), (4, [14, 12, 8, 8])] {
        let mut file = cave(json!([with(tiles("Ground", &[[16, 16, 0, 0]]), json!({ "__gridSize": grid }))]));
        file["defs"]["layers"] = json!([{ "uid": 10, "tilePivotX": 0.5, "tilePivotY": 1 }]);
        assert_eq!(extent(&shown(&file).picture(), |color| color == RED), Some(expected));
    }
}

#[test]
fn a_layers_total_offset_moves_it_once() {
    let offsets = json!({ "pxOffsetX": 1, "pxOffsetY": 2, "__pxTotalOffsetX": 3, "__pxTotalOffsetY": 5 });
    let mut file = cave(json!([with(tiles("Ground", &[[8, 0, 0, 0]]), offsets)]));
    file["defs"]["layers"] = json!([{ "uid": 10, "pxOffsetX": 2, "pxOffsetY": 3 }]);
    assert_eq!(extent(&shown(&file).picture(), |color| color == RED), Some([11, 5, 8, 8]));
}

#[test]
fn a_layer_has_its_opacity_and_may_be_hidden() {
    let faint = with(tiles("Faint", &[[0, 0, 0, 0]]), json!({ "__opacity": 0.5 }));
    let mut run =
        shown(&cave(json!([faint, with(tiles("Hidden", &[[8, 0, 1, 0]]), json!({ "visible": false }))])));
    assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [Color::hex(0x800000), Color::BLACK]);
}

#[test]
fn what_only_the_editor_needs_may_hold_nulls() {
    let mut file = cave(json!([tiles("Ground", &[[0, 0, 0, 0]])]));
    file["defs"]["layers"] =
        json!([{ "uid": 10, "autoRuleGroups": [{ "rules": [{ "tileRectsIds": [[null], null] }] }] }]);
    assert_eq!(shown(&file).letters(8, 1, 1), "R");
}

#[test]
fn a_tileset_without_a_file_is_not_looked_for() {
    let icon = with(
        entity("Key", "k", 0, 0),
        json!({ "__tile": { "tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8 } }),
    );
    let mut file = cave(json!([things(json!([icon])), tiles("Ground", &[[8, 0, 0, 0]])]));
    file["defs"]["tilesets"][0]["relPath"] = Json::Null;
    assert_eq!(shown(&file).letters(8, 2, 1), "..");
}

#[test]
fn an_aseprite_file_can_be_a_tileset() {
    let mut art = Aseprite::new(32, 8);
    art.layers.push(Layer::new("Tiles"));
    art.frames = vec![Frame { duration_ms: 100, cels: vec![Cel::new(0, image(32, 8, tile_pixel))] }];
    let mut file = cave(json!([tiles("Ground", &[[0, 0, 2, 0]])]));
    file["defs"]["tilesets"][0]["relPath"] = json!("../art/tiles.aseprite");
    let game = ldtk_game("", "", &file).file("art/tiles.aseprite", art.to_bytes().unwrap());
    assert_eq!(game.run(1).letters(8, 1, 1), "B");
}

fn room(name: &str, tile: i32, x: i32, y: i32) -> Json {
    with(level(name, json!([tiles("Ground", &[[0, 0, tile, 0]])])), json!({ "worldX": x, "worldY": y }))
}

#[test]
fn with_several_worlds_levels_and_layout_come_from_each() {
    let worlds = json!([
        { "identifier": "Over", "worldLayout": "Free", "levels": [room("A", 0, 0, 0)] },
        { "identifier": "Under", "worldLayout": "GridVania", "levels": [room("B", 1, 32, 0), room("C", 2, 0, 32)] },
    ]);
    let file =
        with(ldtk(json!([])), json!({ "worlds": worlds, "worldLayout": null, "worldGridWidth": null }));
    assert_eq!(ldtk_game(r#"level="C-id""#, "", &file).run(1).letters(8, 1, 1), "B");
    let mut run = ldtk_game(r#"level="C" allLevels="true""#, "", &file).run(1);
    assert_eq!(run.letters(8, 5, 5), "....G ..... ..... ..... B....");
    assert_eq!([run.get("Map", "topLeft"), run.get("Map", "size")], ["0, 0", "64, 64"]);
}

#[test]
fn levels_in_a_line_go_end_to_end_in_the_order_of_the_list() {
    for (layout, second) in [("LinearHorizontal", vec2(32.0, 0.0)), ("LinearVertical", vec2(0.0, 32.0))] {
        let file =
            with(ldtk(json!([room("B", 0, -1, -1), room("A", 1, -1, -1)])), json!({ "worldLayout": layout }));
        let run = ldtk_game(r#"allLevels="true""#, "", &file).run(1);
        assert_eq!([run.position("Map/B"), run.position("Map/A")], [Vec2::ZERO, second]);
    }
}

#[test]
fn the_camera_keeps_to_the_level_that_its_target_is_in_if_levels_are_zones() {
    let file = ldtk(json!([room("A", 0, 0, 0), room("B", 1, 32, 0)]));
    let hero =
        r#"<node name="Hero" x="33" y="1"/><node kind="Camera" name="Camera" target="../Hero" zoom="4"/>"#;
    let eye =
        |zones| ldtk_game(&format!(r#"allLevels="true" {zones}"#), hero, &file).run(2).position("Camera");
    assert_eq!(["", r#"cameraZones="true""#].map(eye), [vec2(33.0, 1.0), vec2(40.0, 8.0)]);
}

#[test]
fn a_level_at_a_greater_depth_is_in_front() {
    let file = ldtk(json!([with(room("Attic", 0, 0, 0), json!({ "worldDepth": 1 })), room("Hall", 1, 0, 0)]));
    assert_eq!(ldtk_game(r#"allLevels="true""#, "", &file).run(1).letters(8, 1, 1), "R");
}

#[test]
fn levels_saved_separately_are_read_from_their_files() {
    let file =
        ldtk(json!([with(level("Cave", Json::Null), json!({ "externalRelPath": "world/Cave.ldtkl" }))]));
    let game = ldtk_game("", "", &file).file("maps/world/Cave.ldtkl", room("Cave", 1, 0, 0).to_string());
    assert_eq!(game.run(1).letters(8, 1, 1), "G");
}

#[test]
fn the_background_is_a_colour_under_a_cropped_and_scaled_or_repeated_image() {
    let fit = json!({ "topLeftPx": [8, 0], "scale": [2, 2], "cropRect": [8, 0, 8, 4] });
    let backed = with(
        level("Cave", json!([])),
        json!({ "__bgColor": "#FFFFFF", "bgRelPath": "tiles.png", "__bgPos": fit }),
    );
    let mut file = ldtk(json!([backed]));
    assert_eq!(shown(&file).letters(8, 5, 2), "WGGW. WWWW.");
    assert_eq!(ldtk_game(r#"background="false""#, "", &file).run(1).letters(8, 5, 1), ".....");
    file["levels"][0]["bgPos"] = json!("Repeat");
    assert_eq!(shown(&file).letters(8, 5, 2), "GGGG. GGGG.");
}

#[test]
fn an_entitys_tile_fits_its_box_as_its_render_mode_says() {
    let modes = [
        ("Stretch", "RRGG BBWW"),
        ("FitInside", "RG.. BW.."),
        ("Cover", "RRGG RRGG"),
        ("Repeat", "RGRG BWBW"),
        ("FullSizeCropped", "RG.. BW.."),
        ("NineSlice", "RGGG BWWW"),
    ];
    for (mode, expected) in modes {
        let look = json!({ "width": 16, "__tile": { "tilesetUid": 1, "x": 24, "y": 0, "w": 8, "h": 8 } });
        let mut file = cave(json!([things(json!([with(entity("Door", "d", 0, 0), look)]))]));
        file["defs"]["entities"] =
            json!([{ "uid": 20, "tileRenderMode": mode, "nineSliceBorders": [0, 0, 0, 4] }]);
        assert_eq!(shown(&file).letters(4, 4, 3), format!("{expected} ...."), "{mode}");
    }
}

#[test]
fn setting_level_swaps_the_nodes_and_says_so() {
    let file = ldtk(json!([room("A", 0, 0, 0), room("B", 1, 0, 0)]));
    let children =
        r#"<script name="Door"/><listener event="onReloaded" handler="onReloaded"/><node name="Own"/>"#;
    let code = r#"function S:ready() self:after(0.05, function() self.node.level = self.node:levelNames()[2] end) end
        function S:onReloaded() print(self.node:find("B").id) end"#;
    let mut run = ldtk_game("", children, &file).script("Door", code).run(10);
    assert_eq!(run.printed(), ["B-id"]);
    assert_eq!(run.paths(), ["Map", "Map/B", "Map/B/Ground", "Map/Own"]);
    assert_eq!(run.letters(8, 1, 1), "G");
}

#[test]
fn scripts_can_read_cells_tiles_neighbours_and_level_fields() {
    let more = json!({
        "fieldInstances": [{ "__identifier": "music", "__type": "String", "__value": "drips" }],
        "__neighbours": [{ "levelIid": "Pit-id", "dir": "s" }],
    });
    let mut file = ldtk(json!([with(
        level("Cave", json!([tiles("Ground", &[[8, 0, 2, 0]]), int_grid("Walls", "00 07")])),
        more
    )]));
    file["defs"]["tilesets"][0]["enumTags"] = json!([{ "enumValueId": "Wet", "tileIds": [2] }]);
    file["defs"]["tilesets"][0]["customData"] = json!([{ "tileId": 2, "data": "damage = 3" }]);
    let code = r#"function S:ready()
        local cave = self.node:find("Cave")
        local walls, tile = cave:find("Walls"), cave:find("Ground"):tile(1, 0)
        local cell = walls:cellAt(vector.create(109, 9))
        print(walls:value(cell.x, cell.y), walls:value(-1, 9), walls:cellCenter(1, 1).x)
        print(tile.tileset, tile.id, tile.tags[1], tile.fields.damage)
        print(cave:fields().music, cave:neighbours()[1].level, cave:neighbours()[1].direction)
    end"#;
    let run = ldtk_game(r#"x="100""#, r#"<script name="Look"/>"#, &file).script("Look", code).run(1);
    assert_eq!(run.printed(), ["7 0 112", "Colours 2 Wet 3", "drips Pit-id s"]);
}
