use super::drawing::animated;
use super::*;

#[test]
fn look_ups_follow_the_maps_place_and_scale() {
    let file = map(&[("Ground", "13 4."), ("Front", "2")]);
    let code = r#"
        local function at(column, row) return vector.create(108 + 16 * column, 58 + 16 * row) end
        print(map:tileAt("Ground", at(0, 0)), map:tileAt(nil, at(0, 0)), map:tileAt("", at(1, 0)), map:tileAt(nil, at(1, 1)))
        print(map:layerAt(at(0, 0)), map:layerAt(at(0, 1)), map:layerAt(at(1, 1)))
        print(map:cellAt("Ground", at(7, 1)) == vector.create(7, 1), map:cellAt("Ground", at(8, 1)), map:cellAt("Ground", at(-1, 0)))
        print(map:cellCenter("Ground", 3, 2) == at(3, 2), map:getTile("Ground", 0, 1), map:getTile("Ground", 7, 7), map:getTile("Ground", 8, 0))
        print(map:propertyAt(nil, at(1, 0), "damage"), map:propertyAt(nil, at(0, 0), "damage"))
        print(table.concat(map:layerNames(), " "), map:find("Ground").columns)"#;
    let printed = scripted(&file, r#"x="100" y="50" scaleX="2" scaleY="2""#, code).run(1).printed();
    assert_eq!(
        printed,
        ["1 2 3 0", "Front Ground nil", "true nil nil", "true 4 0 nil", "2 nil", "Ground Front 8"]
    );
}

#[test]
fn cells_count_from_the_canvas_wherever_aseprite_trimmed_the_cel_to() {
    let mut file = map(&[("Ground", "4"), ("Overhang", "3")]);
    (file.frames[0].cels[0].x, file.frames[0].cels[0].y, file.frames[0].cels[1].x) = (24, 16, -16);
    let code = r#"print(map:getTile("Ground", 3, 2), map:getTile("Overhang", -2, 0), map:setTile("Ground", 0, 0, 2))"#;
    let mut run = scripted(&file, "", code).run(1);
    assert_eq!(run.printed(), ["4 3 true"]);
    assert_eq!([run.pixel(4, 4), run.pixel(28, 20)], [GREEN, YELLOW]);
}

#[test]
fn a_tile_has_its_own_properties_then_its_tilesets() {
    let mut file = map(&[("Ground", "1")]);
    let tiles = &mut file.tilesets[0];
    tiles.user_data = notes([("solid", Property::Bool(true)), ("sound", text("thud"))]);
    tiles.tile_user_data[1] = notes([("solid", Property::Bool(false)), ("push", Property::Point([3, -4]))]);
    tiles.tile_user_data[2].text = "sound = creak; springy; height=1.5".into();
    let code = r#"
        for tile = 0, 4 do print(map:collisionOf("Ground", tile), map:propertyOf("Ground", tile, "sound")) end
        print(map:propertyOf("Ground", 0x80000001, "push").y, map:propertyOf("Ground", 2, "springy"), map:propertyOf("Ground", 2, "height") * 2)"#;
    let printed = scripted(&file, "", code).run(1).printed();
    assert_eq!(printed, ["none nil", "none thud", "one-way creak", "area thud", "solid thud", "-4 true 3"]);
}

#[test]
fn a_set_tile_keeps_its_flips_and_stays_in_every_frame() {
    let code = r#"print(map:setTile("Ground", 0, 0, 0xa0000004), map:setTile("Ground", 8, 0, 1), map:getTile("Ground", 0, 0) == 0xa0000004)"#;
    let mut run = scripted(&animated(), r#"animate="true""#, code).run(1);
    assert_eq!(run.printed(), ["true false true"]);
    assert_eq!([(); 4].map(|()| run.step(6).pixel(4, 4)), [YELLOW; 4]);
}

#[test]
fn maps_on_one_file_share_its_tileset_and_not_their_changes() {
    let other = r#"<node kind="TileMap" name="Other" y="8" tilemap="map.aseprite"/>"#;
    let mut run = project_with(&map(&[("Ground", "1")]), &(map_node("", "") + other)).run(1);
    let layer = |name| playfield::nodes::TileMap::layer(&run.game.world(), run.node(name), "Ground").unwrap();
    assert!(std::ptr::eq(layer("Map").tileset(), layer("Other").tileset()));
    layer("Map").set_tile(glam::IVec2::ZERO, tile(4)).unwrap();
    assert_eq!([run.pixel(4, 4), run.pixel(4, 12)], [YELLOW, RED]);
}

#[test]
fn changing_a_property_keeps_the_tiles_that_were_set() {
    let code = r#"map:setTile("Ground", 1, 0, 1) wait() map.frame = 3 map.friction = 0.1"#;
    let mut run = scripted(&animated(), "", code).run(4);
    assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [YELLOW, RED]);
    assert_eq!(run.paths(), ["Map", "Map/Ground", "Map/Collision"]);
    assert_eq!(run.get("Map/Collision", "friction"), "0.1");
}

#[test]
fn starting_the_animation_keeps_the_maps_nodes() {
    let code = r#"local body = map:find("Collision") map.tag = "middle" map.animate = true wait(0.05) print(body:isAlive())"#;
    let mut run = scripted(&animated(), "", code).run(5);
    assert_eq!((run.printed(), run.pixel(4, 4)), (vec!["true".into()], GREEN));
}

#[test]
fn a_script_can_make_a_map() {
    let code = r#"function S:ready() scene.create("TileMap", nil, { tilemap = "map.aseprite", layers = "Ground" }):setTile("Ground", 1, 0, 4) end"#;
    let mut run = project_with(&map(&[("Ground", "1")]), r#"<node><script name="Test"/></node>"#)
        .script("Test", code)
        .run(2);
    assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [RED, YELLOW]);
    assert_eq!(run.paths(), ["Node2D", "TileMap", "TileMap/Ground", "TileMap/Collision"]);
}

#[test]
fn code_adds_a_layer_of_any_size_and_the_others_keep_their_tiles() {
    let code = r#"map:setTile("Ground", 0, 0, 2)
        map:addLayer("Dug", 40, 30)
        print(map:setTile("Dug", 39, 29, 3), map:setTile("Dug", 1, 0, 4), map:getTile("Dug", 40, 0))
        map:addLayer("Top", 1, 1)
        print(table.concat(map:layerNames(), " "), map:getTile("Dug", 39, 29), map:areaOf("Dug", 3) ~= nil, map:areaOf("Dug", 4))
        map:setTile("Top", 0, 0, 1)
        map:addLayer("Top", 1, 1)
        print(map:getTile("Top", 0, 0), #map:layerNames())"#;
    for attributes in ["", r#"layers="Ground""#] {
        let mut run = scripted(&map(&[("Ground", "1")]), attributes, code).run(2);
        assert_eq!(run.printed(), ["true true nil", "Ground Dug Top 3 true nil", "0 3"]);
        assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [GREEN, YELLOW]);
        assert_eq!(run.problems(), [""; 0]);
    }
}
