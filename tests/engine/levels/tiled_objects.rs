//! A Tiled map's objects, templates and properties.

use super::*;
use crate::support::extent;

fn objects(inside: &str) -> String {
    format!(r#"<objectgroup name="Things">{inside}</objectgroup>"#)
}

fn red_box(game: &Project) -> Option<[u32; 4]> {
    extent(&game.run(1).picture(), |color| color == RED)
}

#[test]
fn a_tile_object_stands_on_its_place_and_a_rectangle_hangs_from_it() {
    let inside = format!(
        "{TILESET}{}",
        objects(r#"<object gid="1" x="16" y="16"/><object name="Box" x="16" y="8" width="4" height="6"/>"#)
    );
    assert_eq!(red_box(&tiled_game("", &inside)), Some([16, 8, 8, 8]));
    let run = tiled_game("", &inside).run(1);
    assert_eq!((run.position("Box"), run.get("Box", "topLeft")), (vec2(16.0, 8.0), "0, 0".into()));
    assert_eq!(
        red_box(&tiled_game(r#"orientation="isometric" tilewidth="16""#, &inside)),
        Some([28, 8, 8, 8])
    );
}

#[test]
fn object_alignment_chooses_the_point_that_is_at_the_objects_place() {
    for (alignment, corner) in
        [("topleft", [16, 16]), ("center", [8, 12]), ("bottomright", [0, 8]), ("top", [8, 16])]
    {
        let tileset = TILESET.replace("name=", &format!(r#"objectalignment="{alignment}" name="#));
        let game =
            tiled_game("", &(tileset + &objects(r#"<object gid="1" x="16" y="16" width="16" height="8"/>"#)));
        assert_eq!(red_box(&game), Some([corner[0], corner[1], 16, 8]), "{alignment}");
    }
}

#[test]
fn tile_objects_are_mirrored_turned_hidden_and_drawn_from_the_top_down() {
    let inside = r#"<object gid="2147483652" x="0" y="8"/><object gid="4" x="8" y="0" rotation="90"/>
        <object gid="1" x="16" y="8" visible="0"/><object gid="2" x="24" y="9"/><object gid="3" x="24" y="8"/>"#;
    assert_eq!(
        tiled_game("", &format!("{TILESET}{}", objects(inside))).run(1).letters(4, 8, 2),
        "GRBR..GG WBWG..GG"
    );
}

#[test]
fn class_and_type_mean_the_same_on_objects_and_tiles() {
    let tileset =
        TILESET.replace("</tileset>", r#"<tile id="0" class="Coin"/><tile id="1" type="Coin"/></tileset>"#);
    let inside = r#"<object class="Coin"/><object type="Coin"/><object gid="1"/><object gid="2"/>
        <object name="Plain"><properties><property name="n" type="int" value="1"/></properties></object>"#;
    let game =
        tiled_game("", &(tileset + &objects(inside))).script("int", "function S:ready() print('wrong') end");
    assert_eq!(
        game.script("Coin", "function S:ready() print(self.node.name) end").run(1).printed(),
        ["Coin"; 4]
    );
}

#[test]
fn an_object_takes_what_it_does_not_say_from_its_template_and_tile() {
    let property = |name, value| format!(r#"<property name="{name}" type="int" value="{value}"/>"#);
    let properties = |all: &[(&'static str, i32)]| {
        format!(
            "<properties>{}</properties>",
            all.iter().map(|&(name, value)| property(name, value)).collect::<String>()
        )
    };
    let template = format!(
        r#"<template><tileset firstgid="1" source="../set.tsx"/><object name="Oak" type="Chest" gid="1" width="10" height="12">{}</object></template>"#,
        properties(&[("gold", 5), ("locks", 1)])
    );
    let tileset = TILESET.replace(
        "</tileset>",
        &format!(r#"<tile id="0">{}</tile></tileset>"#, properties(&[("locks", 0), ("age", 80)])),
    );
    let object = format!(
        r#"<object template="kit/chest.tx" x="3" width="20">{}</object>"#,
        properties(&[("gold", 9)])
    );
    let code = "S.props = { gold = 0, locks = 0, age = 0 }
        function S:ready() print(self.node.name, self.node.x, self.node.size.x, self.node.size.y, self.gold, self.locks, self.age) end";
    let game =
        tiled_game("", &objects(&object)).file("maps/kit/chest.tx", template).file("maps/set.tsx", tileset);
    assert_eq!(game.script("Chest", code).run(1).printed(), ["Oak 3 20 12 9 1 80"]);
}

#[test]
fn a_templates_tile_is_found_in_the_templates_own_tileset() {
    let template =
        r#"{"type": "template", "tileset": {"firstgid": 1, "source": "blue.tsx"}, "object": {"gid": 1}}"#;
    let placed = objects(r#"<object template="a.tj" y="8"/><object template="a.tj" gid="2" x="8" y="8"/>"#);
    let game = tiled_game("", &format!("{TILESET}{placed}")).file("maps/a.tj", template).file(
        "maps/blue.tsx",
        r#"<tileset tilewidth="8" tileheight="8"><image source="../blue.png"/></tileset>"#,
    );
    assert_eq!(game.run(1).letters(8, 2, 1), "BG");
}

#[test]
fn every_type_of_property_reaches_the_script_from_xml_and_json() {
    let xml = objects(
        r##"<object id="1" type="Sign"><properties>
        <property name="text">a &amp; b
c</property>
        <property name="Top Speed" type="float" value="1.5"/><property name="lit" type="bool" value="true"/>
        <property name="glow" type="color" value="#80ff0000"/><property name="skin" type="file" value="../red.png"/>
        <property name="door" type="object" value="2"/>
        <property name="stats" type="class"><properties><property name="hp" type="int" value="4"/></properties></property>
        <property name="loot" type="list"><item value="Key"/><item type="int" value="7"/></property>
        </properties></object><object id="2" name="Door" y="1"><polyline points="0,0 4,9"/></object>"##,
    );
    let property = |name: &str, ty: &str, value: Json| json!({ "name": name, "type": ty, "value": value });
    let properties = json!([
        property("text", "string", json!("a & b\nc")),
        property("Top Speed", "float", json!(1.5)),
        property("lit", "bool", json!(true)),
        property("glow", "color", json!("#80ff0000")),
        property("skin", "file", json!("../red.png")),
        property("door", "object", json!(2)),
        property("stats", "class", json!({ "hp": 4 })),
        property(
            "loot",
            "list",
            json!([{ "type": "string", "value": "Key" }, { "type": "int", "value": 7 }])
        ),
    ]);
    let door =
        json!({ "id": 2, "name": "Door", "y": 1, "polyline": [{ "x": 0, "y": 0 }, { "x": 4, "y": 9 }] });
    let layer = json!({ "type": "objectgroup", "objects": [{ "id": 1, "type": "Sign", "properties": properties }, door] });
    let code = r#"S.props = { text = "", topSpeed = 0, lit = false, glow = prop.color(), skin = prop.image(), door = prop.node(), stats = {}, loot = {} }
    function S:ready()
        local door = scene.find("Map"):entityOf(self.door)
        print(self.text, self.topSpeed, self.lit, self.glow, self.skin, self.stats.hp, self.loot[2], door.shape, door.points[2].y)
    end"#;
    for file in [tmx("", &xml), json!({ "tilewidth": 8, "tileheight": 8, "layers": [layer] }).to_string()] {
        let run = tiled_game("", "").file("maps/cave.tmx", file).script("Sign", code).run(1);
        assert_eq!(run.printed(), ["a & b\nc 1.5 true #ff000080 red.png 4 7 Path 9"]);
    }
}

#[test]
fn scripts_can_read_the_properties_of_the_map_its_layers_and_its_tiles() {
    let properties = |value| format!(r#"<properties><property name="note" value="{value}"/></properties>"#);
    let tileset = TILESET.replace(
        "</tileset>",
        &format!(r#"<tile id="1" type="Grass">{}</tile></tileset>"#, properties("tile")),
    );
    let ground = csv(r#"name="Ground""#, "0,2").replace("<data", &(properties("layer") + "<data"));
    let code = r#"function S:ready()
        local ground = self.node:find("Ground")
        print(self.node:fields().note, ground:fields().note, ground:tile(1, 0).fields.note, ground:tile(1, 0).class, ground:tile(0, 0))
    end"#;
    let game = tiled_game("", &(properties("map") + &tileset + &ground)).script("Look", code);
    let run = game
        .scene("Main", "", r#"<node kind="TiledMap" map="maps/cave.tmx"><script name="Look"/></node>"#)
        .run(1);
    assert_eq!(run.printed(), ["map layer tile Grass nil"]);
}

#[test]
fn a_text_object_wraps_and_is_aligned_in_its_box() {
    let text = r##"<object width="30" height="60"><text pixelsize="12" color="#ff0000" wrap="1" halign="right" valign="bottom">HH HH</text></object>"##;
    let picture = tiled_game("", &objects(text)).run(1).picture();
    let [left, top, width, height] = extent(&picture, |color| color.r > 100).unwrap();
    assert!((27..=30).contains(&(left + width)) && width < 20, "{left} {width}");
    assert!((54..=60).contains(&(top + height)) && height > 20, "{top} {height}");
}
