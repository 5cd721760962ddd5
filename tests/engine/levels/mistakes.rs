//! Bad files get a message that names the place, and the rest plays.

use playfield::nodes::physics::{Layers, query_point};

use super::*;

/// The one problem of a map whose line 3 holds `bad`, once its good layer is seen to play.
fn only_problem(bad: &str) -> String {
    let game = tiled_game("", &format!("{TILESET}\n{bad}\n{}", csv("", "0,0,0,0,2")));
    let mut run = game.start();
    assert_eq!(run.step(1).pixel(36, 4), GREEN);
    assert_eq!((run.problems().len(), run.problems()), (1, game.check()));
    run.problems().remove(0)
}

#[test]
fn a_damaged_tiled_layer_is_named_with_its_cause() {
    let base64 = |more: &str, data: &str| format!(r#"<data encoding="base64" {more}>{data}</data>"#);
    let cases = [
        (base64("", "AQ!A"), "its base64 is damaged"),
        (base64(r#"compression="zlib""#, "eJxjZGBgYA"), "its zlib data is damaged"),
        (base64(r#"compression="zstd""#, "AAAA"), "its zstd data is damaged"),
        (base64(r#"compression="lz4""#, "AAAA"), "the compression \"lz4\" is not"),
        (
            base64(r#"compression="zlib""#, "eJxjZGBgYAJiZgYIYCSRDwADgAAZ"),
            "its size of 2 x 2 needs 4 cells, but it has more",
        ),
        (r#"<data encoding="csv">1,2,x,1</data>"#.into(), "\"x\" is not a tile's number"),
        (r#"<data encoding="csv">1,2,1</data>"#.into(), "its size of 2 x 2 needs 4 cells, but it has only 3"),
    ];
    for (data, cause) in cases {
        let problem = only_problem(&format!(r#"<layer name="Bad" width="2" height="2">{data}</layer>"#));
        assert!(
            problem.starts_with(&format!("cave.tmx:3 invalid-file: level \"cave\", layer \"Bad\": {cause}")),
            "{problem}"
        );
    }
}

#[test]
fn other_mistakes_in_a_map_are_named_too() {
    let deep = "<group>".repeat(40) + &"</group>".repeat(40);
    let cases = [
        (csv(r#"name="A""#, "9,77"), "bad-value", "layer \"A\": no tileset has the tile 9"),
        (csv(r#"name="A" opacity="0,5""#, "1"), "bad-value", "opacity must be a number"),
        (
            r#"<layer name="A" width="99999" height="99999"/>"#.into(),
            "limit",
            "99999 x 99999 cells are more than",
        ),
        (
            r#"<imagelayer name="Sky"><image source="sky.png"/></imagelayer>"#.into(),
            "missing-file",
            "layer \"Sky\": there is no file \"sky.png\"",
        ),
        (
            r#"<objectgroup><object id="7" template="no.tx"/></objectgroup>"#.into(),
            "missing-file",
            "object \"7\": there is no file \"no.tx\"",
        ),
        (
            r#"<objectgroup><object><polygon points="0,0 1,1"/></object></objectgroup>"#.into(),
            "bad-value",
            "needs at least 3 points",
        ),
        (
            r#"<tileset firstgid="9" source="../../outside.tsx"/>"#.into(),
            "missing-file",
            "is outside the project's folder",
        ),
        (
            r#"<tileset firstgid="9" source="cave.tmx"/>"#.into(),
            "wrong-root",
            "this is a Tiled map, not a tileset",
        ),
        (deep, "limit", "groups nest deeper than the limit of 32"),
    ];
    for (bad, code, message) in cases {
        let problem = only_problem(&bad);
        assert!(
            problem.contains(&format!(" {code}: level \"cave\"")) && problem.contains(message),
            "{problem}"
        );
    }
}

#[test]
fn a_missing_tileset_shows_as_placeholders() {
    let game = tiled_game(
        "",
        &format!(
            "{TILESET}\n<tileset firstgid=\"5\" source=\"gone.tsx\"/>\n{}",
            csv(r#"name="Ground""#, "6,2")
        ),
    );
    let mut run = game.start();
    assert_eq!(run.step(1).letters(8, 2, 1), "?G");
    let expected = [
        r#"cave.tmx:3 missing-file: level "cave": there is no file "gone.tsx""#,
        r#"cave.tmx:4 bad-value: level "cave", layer "Ground": the tileset "gone.tsx" cannot be used; its tiles are placeholders"#,
    ];
    assert_eq!(run.problems(), expected);
}

#[test]
fn mistakes_in_an_ldtk_project_name_the_level_and_layer() {
    let short = with(int_grid("Walls", "11"), json!({ "__cHei": 2 }));
    let lost = with(tiles("Lost", &[[8, 0, 0, 0]]), json!({ "__tilesetDefUid": 2 }));
    let gone = with(level("Pit", Json::Null), json!({ "externalRelPath": "Pit.ldtkl" }));
    let mut file = ldtk(json!([level("Cave", json!([tiles("Good", &[[0, 0, 1, 0]]), lost, short])), gone]));
    file["defs"]["tilesets"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "uid": 2, "relPath": "Tiles.png", "tileGridSize": 8 }));
    let mut run = ldtk_game("", "", &file).start();
    assert_eq!(run.step(1).letters(8, 2, 1), "G?");
    let messages: Vec<_> = run.game.problems().iter().map(|problem| problem.message().to_owned()).collect();
    let expected = [
        r#"level "Cave", layer "Lost": "Tiles.png" differs in letter case from the file "tiles.png""#,
        r#"level "Cave", layer "Walls": it has 2 values, but 2 x 2 cells need 4"#,
        r#"level "Pit": there is no file "Pit.ldtkl""#,
    ];
    assert_eq!(messages, expected);
}

#[test]
fn a_file_that_is_cut_off_or_of_the_other_format_builds_nothing() {
    let cases = [
        ("{\n\"defs\": [1,\n", "world.ldtk:3 invalid-file: the file ends early, in the middle of its JSON"),
        ("", "world.ldtk:1 invalid-file: the file is empty"),
        (&tmx("", ""), "Main.scene.xml:2 invalid-file: \"maps/world.ldtk\" is a Tiled map"),
    ];
    for (text, expected) in cases {
        let mut run = ldtk_game("", "", &Json::Null).file("maps/world.ldtk", text).start();
        assert_eq!((run.step(1).paths(), run.problems()), (vec!["Map".into()], vec![expected.into()]));
    }
}

#[test]
fn mistakes_in_the_node_are_reported_at_their_lines() {
    let file = cave(json!([
        things(json!([entity("Bat", "b", 0, 0), entity("Rat", "r", 0, 0), entity("Owl", "o", 0, 0)])),
        int_grid("Walls", "1")
    ]));
    let rules = r#"
        <entity name="Rat" make="Code" script="Nope"/>
        <entity name="Owl" component="owl.component.xml"/>
        <entity name="bat" noScript="true"/>"#;
    let game = ldtk_game(r#"intGridCollision="Wals""#, rules, &file);
    let expected = [
        r#"Main.scene.xml:2 unknown-name: the level has no IntGrid layer "Wals"; did you mean "Walls"?"#,
        r#"Main.scene.xml:3 unknown-name: no spawner is registered for "Rat"; it is made as a Rectangle"#,
        r#"Main.scene.xml:3 missing-script: there is no script "Nope""#,
        r#"Main.scene.xml:4 missing-file: there is no file "owl.component.xml""#,
        r#"Main.scene.xml:5 unknown-name: the file has no entity "bat"; did you mean "Bat"?"#,
    ];
    assert_eq!(game.check(), expected);
    assert_eq!(game.start().step(1).get("Owl", "kind"), "MapEntity");
    let unknown = r#"Main.scene.xml:2 not-in-file: the file has no level "Cove"; did you mean "Cave"?"#;
    assert_eq!(ldtk_game(r#"level="Cove""#, "", &file).check(), [unknown]);
}

#[test]
fn a_field_of_the_wrong_type_is_reported_at_its_entity() {
    let with_script = |game: Project| game.script("Bat", "S.props = { speed = 1 }");
    let message = r#"bad-value: the Bat at 0, 0: speed is "fast", but the script Bat needs a number"#;

    let field = json!({ "__identifier": "speed", "__type": "String", "__value": "fast" });
    let bat = with(entity("Bat", "b", 0, 0), json!({ "fieldInstances": [field] }));
    let file = cave(json!([things(json!([bat]))]));
    let line_of_list =
        format!("{file:#}").lines().position(|line| line.contains("entityInstances")).unwrap() + 1;
    let game = with_script(ldtk_game("", "", &file));
    assert_eq!(game.check(), [format!("world.ldtk:{} {message}", line_of_list + 1)]);

    let objects = r#"<objectgroup>
        <object id="1" class="Bat"><properties><property name="speed" value="fast"/></properties></object>
        </objectgroup>"#;
    let game = with_script(tiled_game("", objects));
    assert_eq!(game.check(), [format!("cave.tmx:3 {message}")]);
    assert_eq!(game.start().step(1).problems(), game.check());
}

#[test]
fn a_shape_that_cannot_collide_is_reported_and_the_others_still_do() {
    let objects = r#"<objectgroup name="Walls"><object id="1"><polygon points="0,0 4,4 8,8"/></object>
        <object id="2" x="20" width="8" height="8"/></objectgroup>"#;
    let map = r#"<node kind="TiledMap" name="Map" map="maps/cave.tmx" solidLayers="Walls"/>"#;
    let mut run = tiled_game("", objects).scene("Main", "", map).start();
    let expected =
        r#"cave.tmx:2 bad-value: level "cave", layer "Walls", object "1": the polygon has no area"#;
    assert_eq!(run.step(2).problems(), [expected]);
    assert_eq!(query_point(&mut run.game.world_mut(), vec2(24.0, 4.0), Layers::ALL).len(), 1);
}

#[test]
fn a_polygon_that_crosses_itself_is_reported_once_and_left_out() {
    // The second crosses at one of its own points.
    for points in ["0,0 8,8 8,0 0,8", "0,0 4,4 8,8 8,0 4,4 0,8"] {
        let shape = format!(r#"<object id="7"><polygon points="{points}"/></object>"#);
        let tile = format!("\n<tile id=\"2\"><objectgroup>{shape}</objectgroup></tile></tileset>");
        let solid = r#"<properties><property name="solid" value="true"/></properties>"#;
        let objects = format!("\n<objectgroup name=\"Walls\">{solid}{shape}</objectgroup>");
        let map = tiled_game("", &(TILESET.replace("</tileset>", &tile) + &csv("", "3,3,3") + &objects));
        let mut file = cave(json!([tiles("Ground", &[[0, 0, 2, 0], [8, 0, 2, 0]])]));
        file["defs"]["tilesets"][0]["customData"] =
            json!([{ "tileId": 2, "data": format!("polygon = {points}") }]);
        let in_map = [
            r#"cave.tmx:3 bad-value: level "cave", tileset "Colours", tile "2", object "7": the polygon crosses itself"#,
            r#"cave.tmx:4 bad-value: level "cave", layer "Walls", object "7": the polygon crosses itself"#,
        ];
        let in_project = [r#"bad-value: tileset "Colours", tile "2": the polygon crosses itself"#];
        for (game, expected) in [(map, &in_map[..]), (ldtk_game("", "", &file), &in_project)] {
            let mut run = game.start();
            let problems = run.step(2).problems();
            assert_eq!((problems.len(), &problems), (expected.len(), &game.check()));
            assert!(problems.iter().zip(expected).all(|(found, end)| found.ends_with(end)), "{problems:?}");
            assert!(!run.paths().iter().any(|path| path.ends_with("Collision")));
        }
    }
}

#[test]
fn a_polygon_that_is_hollow_or_only_touches_itself_is_no_mistake() {
    for points in ["0,0 8,0 8,8 4,2 0,8", "0,0 4,0 8,0 8,8 0,8 0,0", "0,0 8,0 8,8 4,0 0,8"] {
        let objects = format!(r#"<objectgroup><object><polygon points="{points}"/></object></objectgroup>"#);
        assert_eq!(tiled_game("", &objects).check(), [""; 0], "{points}");
    }
}

#[test]
fn a_collision_property_that_means_nothing_is_reported() {
    let property =
        |name, value| format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#);
    let layer = |name, value| format!(r#"<objectgroup name="A">{}</objectgroup>"#, property(name, value));
    let slip = r#"collision must be solid, one-way, area or none, not "soild"; did you mean "solid"?"#;
    let tileset = format!(
        r#"<tileset firstgid="9" name="B"><tile id="1">{}</tile></tileset>"#,
        property("collision", "soild")
    );
    assert_eq!(
        only_problem(&tileset),
        format!(r#"cave.tmx:3 bad-value: level "cave", tileset "B", tile "1": {slip}"#)
    );
    assert!(
        only_problem(&layer("oneWay", "yes"))
            .ends_with(r#"layer "A": oneWay must be true or false, not "yes""#)
    );
    let fine =
        layer("Collision", "One_Way") + &layer("collision", "") + &property("collision", "the map's own");
    assert_eq!(tiled_game("", &fine).check(), [""; 0]);

    let mut file = cave(json!([]));
    file["defs"]["tilesets"][0]["customData"] = json!([{ "tileId": 0, "data": "collision = soild" }]);
    let problems = ldtk_game("", "", &file).check();
    assert!(problems.len() == 1 && problems[0].ends_with(slip), "{problems:?}");
}

#[test]
fn a_rule_that_no_entity_uses_is_still_checked() {
    let map = r#"<node kind="TiledMap" map="maps/cave.tmx">
        <entity name="Crabb" script="Nope"/>
        <entity name="Crab"/><entity name="Crab2"/><entity name="KeyA"/><entity name="KeyB"/></node>"#;
    let objects = r#"<objectgroup><object type="Crab"/><object type="KeyA"/></objectgroup>"#;
    let expected = [
        r#"Main.scene.xml:3 unknown-name: the file has no entity "Crabb"; did you mean "Crab"?"#,
        r#"Main.scene.xml:3 missing-script: there is no script "Nope""#,
    ];
    assert_eq!(tiled_game("", objects).scene("Main", "", map).check(), expected);
}

#[test]
fn an_int_grid_value_that_the_layer_does_not_define_is_reported() {
    let mut file = cave(json!([int_grid("Walls", "1")]));
    file["defs"]["layers"] = json!([{ "uid": 10, "intGridValues": [{ "value": 1 }, { "value": 3 }] }]);
    let check = |values: &str| ldtk_game(&format!(r#"intGridCollision="Walls" {values}"#), "", &file).check();
    for list in ["collisionValues", "oneWayValues", "areaValues"] {
        let expected =
            format!(r#"Main.scene.xml:2 bad-value: {list}: the IntGrid layer "Walls" has no value 2"#);
        assert_eq!(check(&format!(r#"{list}="1 2 3""#)), [expected]);
    }
    assert_eq!(check(r#"collisionValues="0""#), [""; 0]);
}

#[test]
fn a_level_that_spawns_itself_stops_at_a_limit() {
    let node = r#"<node kind="LDtkLevel" ldtk="maps/world.ldtk"><entity name="Bat" component="again.component.xml"/></node>"#;
    let bats: Json = (0..30).map(|_| entity("Bat", "b", 0, 0)).collect();
    let problems = ldtk_game("", "", &cave(json!([things(bats)])))
        .scene("Main", "", node)
        .component("again", node)
        .check();
    assert!(
        !problems.is_empty() && problems.iter().all(|problem| problem.contains(" limit: ")),
        "{problems:?}"
    );
}

#[test]
fn files_as_windows_saves_them_read_like_clean_ones() {
    let files = [
        (tiled_game("", ""), "maps/cave.tmx", tmx("", &format!("{TILESET}\n{}", csv("", "2")))),
        (
            ldtk_game("", "", &Json::Null),
            "maps/world.ldtk",
            format!("{:#}", cave(json!([tiles("Ground", &[[0, 0, 1, 0]])]))),
        ),
    ];
    for (game, path, text) in files {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            assert_eq!(game.clone().file(path, bytes).run(1).letters(8, 1, 1), "G");
        }
    }
}
