//! What a Tiled map's layers look like.

use super::*;
use crate::support::extent;

const X: u32 = 0x8000_0000;
const Y: u32 = 0x4000_0000;
const DIAGONAL: u32 = 0x2000_0000;

fn shown(attributes: &str, layers: &str) -> Run {
    tiled_game(attributes, &format!("{TILESET}{layers}")).run(1)
}

fn row(gids: &[u32]) -> String {
    csv("", &gids.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

#[test]
fn every_encoding_gives_the_same_cells_in_xml_and_json() {
    let plain = "AQAAAAIAAAADAAAAAAAAAAEAAAACAAAAAwAAAAAAAAABAAAAAgAAAAMAAAAAAAAAAQAAAAIAAAADAAAAAAAAAA==";
    let packed = [
        ("", plain),
        ("zlib", "eJxjZGBgYAJiZgYIYCSRDwADgAAZ"),
        ("gzip", "H4sIAAAAAAACA2NkYGBgAmJmBghgJJEPAEAT/7dAAAAA"),
        ("zstd", "KLUv/SBAlQAAUAEAAAACAAAAAwACAM2MYABI"),
    ];
    let mut xml = vec![
        format!("<data encoding=\"csv\">\r\n{}1,2,3,0\r\n</data>", "1,2,3,0,\r\n".repeat(3)),
        format!("<data>{}</data>", r#"<tile gid="1"/><tile gid="2"/><tile gid="3"/><tile/>"#.repeat(4)),
    ];
    let mut layers = vec![json!({ "data": ([1, 2, 3, 0].repeat(4)) })];
    for (compression, data) in packed {
        xml.push(format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {data}\n  </data>"));
        layers.push(json!({ "encoding": "base64", "compression": compression, "data": data }));
    }
    let tileset = json!({ "firstgid": 1, "image": "tiles.png", "tilewidth": 8, "tileheight": 8 });
    let json = layers.into_iter().map(|data| {
        let layer = with(json!({ "type": "tilelayer", "width": 4, "height": 4 }), data);
        json!({ "width": 4, "height": 4, "tilewidth": 8, "tileheight": 8, "tilesets": [tileset], "layers": [layer] }).to_string()
    });
    for file in xml
        .iter()
        .map(|data| tmx("", &format!(r#"{TILESET}<layer width="4" height="4">{data}</layer>"#)))
        .chain(json)
    {
        let mut run = tiled_game("", "").file("maps/cave.tmx", &file).run(1);
        assert_eq!(run.letters(8, 4, 5), "RGB. RGB. RGB. RGB. ....", "{file}");
    }
}

#[test]
fn the_diagonal_flip_comes_before_the_other_two() {
    let flips = [0, X, Y, X | Y, DIAGONAL, DIAGONAL | X, DIAGONAL | Y, DIAGONAL | X | Y];
    assert_eq!(
        shown("", &row(&flips.map(|flip| 4 | flip))).letters(4, 16, 2),
        "RGGRBWWBRBBRGWWG BWWBRGGRGWWGRBBR"
    );
}

#[test]
fn the_fourth_top_bit_is_cleared_on_every_map_and_turns_only_hexagons() {
    assert_eq!(shown("", &row(&[0x1000_0004])).letters(4, 2, 2), "RG BW");
    let half_turn = row(&[0x1000_0004 | DIAGONAL]);
    assert_eq!(shown(r#"orientation="hexagonal" hexsidelength="4""#, &half_turn).letters(4, 2, 2), "WB GR");
}

#[test]
fn chunks_of_an_infinite_map_lie_at_their_own_places_even_negative_ones() {
    let chunks = r#"<chunk x="-2" y="-2" width="2" height="2">1,0,0,2</chunk><chunk x="0" y="0" width="2" height="1">0,3</chunk>"#;
    let game = tiled_game(
        r#"infinite="1""#,
        &format!(r#"{TILESET}<layer><data encoding="csv">{chunks}</data></layer>"#),
    );
    let mut run = game
        .scene("Main", "", r#"<node kind="TiledMap" name="Map" map="maps/cave.tmx" x="16" y="16"/>"#)
        .run(1);
    assert_eq!(run.letters(8, 4, 3), "R... .G.. ...B");
    assert_eq!([run.get("Map", "topLeft"), run.get("Map", "size")], ["-128, -128", "256, 256"]);
}

#[test]
fn a_collection_finds_tiles_by_id_in_the_tileset_with_the_highest_first_gid_below() {
    let collection = r#"<tileset firstgid="5" name="Things" tilewidth="8" tileheight="8" tilecount="2" columns="0">
        <tile id="1"><image source="../blue.png"/></tile>
        <tile id="40" x="8" y="0" width="8" height="8"><image source="tiles.png"/></tile></tileset>"#;
    assert_eq!(shown("", &format!("{collection}{}", row(&[6, 45, 1]))).letters(8, 3, 1), "BGR");
}

#[test]
fn an_external_tilesets_image_is_found_from_its_own_folder() {
    let listed =
        r#"<tileset firstgid="1" source="..\art\sets\a.tsx"/><tileset firstgid="2" source="../art/b.tsj"/>"#;
    let game = tiled_game("", &format!("{listed}{}", row(&[1, 2])))
        .file(
            "art/sets/a.tsx",
            r#"<tileset tilewidth="8" tileheight="8"><image source="../../green.png"/></tileset>"#,
        )
        .file(
            "art/b.tsj",
            r#"{"type": "tileset", "tilewidth": 8, "tileheight": 8, "image": "..\/blue.png"}"#,
        );
    assert_eq!(game.run(1).letters(8, 2, 1), "GB");
}

#[test]
fn margin_and_spacing_do_not_drift_on_later_rows() {
    let tileset = r#"<tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="tiles.png"/></tileset>"#;
    let sheet = png(30, 40, |x, y| if (21..29).contains(&x) && (31..39).contains(&y) { GREEN } else { RED });
    let picture =
        tiled_game("", &format!("{tileset}{}", row(&[12]))).file("maps/tiles.png", sheet).run(1).picture();
    assert_eq!(
        (extent(&picture, |color| color == GREEN), extent(&picture, |color| color == RED)),
        (Some([0, 0, 8, 8]), None)
    );
}

#[test]
fn an_animation_names_frames_within_its_own_tileset_and_stops_while_paused() {
    let animated = r#"<tileset firstgid="10" tilewidth="8" tileheight="8"><image source="tiles.png"/><tile id="0">
        <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation></tile></tileset>"#;
    let other =
        r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="../red.png"/></tileset>"#;
    let mut run = tiled_game("", &format!("{other}{animated}{}", row(&[10]))).run(1);
    assert_eq!([5, 1, 11, 1].map(|steps| run.step(steps).letters(8, 1, 1)), ["G", "B", "B", "G"]);
    run.game.world_mut().scene_mut().paused = true;
    assert_eq!(run.step(8).letters(8, 1, 1), "G");
}

#[test]
fn a_large_tile_stands_on_its_cells_bottom_left_and_then_takes_the_offset() {
    let tileset = TILESET.replace("<image", r#"<tileoffset x="1" y="2"/><image"#);
    let game = tiled_game(r#"tilewidth="4" tileheight="4""#, &format!("{tileset}{}", csv("", "0,0 0,0 0,1")));
    assert_eq!(extent(&game.run(1).picture(), |color| color == RED), Some([5, 6, 8, 8]));
}

#[test]
fn a_tileset_can_ask_for_its_tiles_to_fit_the_grid() {
    for (mode, expected) in [("stretch", [0, 0, 32, 16]), ("preserve-aspect-fit", [8, 0, 16, 16])] {
        let tileset = TILESET.replace("name=", &format!(r#"tilerendersize="grid" fillmode="{mode}" name="#));
        let game = tiled_game(r#"tilewidth="32" tileheight="16""#, &format!("{tileset}{}", row(&[1])));
        assert_eq!(extent(&game.run(1).picture(), |color| color == RED), Some(expected));
    }
}

#[test]
fn the_render_order_decides_which_of_two_overlapping_tiles_is_in_front() {
    for (order, expected) in [("right-down", "RGG"), ("left-down", "RRG")] {
        assert_eq!(
            shown(&format!(r#"tilewidth="4" renderorder="{order}""#), &row(&[1, 2])).letters(4, 3, 1),
            expected
        );
    }
}

#[test]
fn groups_add_offsets_multiply_opacity_and_tint_and_hide_what_they_hold() {
    let inner = csv(r##"name="Deep" offsetx="4" opacity="0.5" tintcolor="#ff00ff""##, "4");
    let layers = format!(
        r##"<group name="A" offsetx="1" offsety="8" tintcolor="#ffff00"><group name="B" offsetx="3" opacity="0.5">{inner}</group></group>
        <group visible="0"><group>{}</group></group>"##,
        row(&[1])
    );
    let mut run = shown("", &layers);
    assert_eq!(run.position("Map/A/B/Deep"), vec2(8.0, 8.0));
    assert_eq!([run.pixel(14, 14), run.pixel(4, 4)], [Color::hex(0x400000), Color::BLACK]);
}

#[test]
fn an_image_layer_can_repeat_and_have_a_clear_colour_over_the_maps_background() {
    let layer = r#"<imagelayer offsetx="8" offsety="8" repeatx="1"><image source="tiles.png" trans="00ff00"/></imagelayer>"#;
    assert_eq!(shown(r##"backgroundcolor="#ffffff""##, layer).letters(8, 8, 3), "WWWW.... WRWBWR.B WWWW....");
}

#[test]
fn a_layer_can_add_its_colours() {
    assert_eq!(shown("", &(row(&[1]) + &csv(r#"mode="add""#, "3"))).pixel(4, 4), Color::hex(0xff00ff));
}

#[test]
fn every_orientation_puts_cells_where_tiled_does_and_finds_them_again() {
    let grids = [
        (r#"orientation="orthogonal""#, "64, 32", [16, 8]),
        (r#"orientation="isometric""#, "64, 32", [24, 8]),
        (r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#, "72, 20", [24, 4]),
        (r#"orientation="staggered" staggeraxis="x" staggerindex="even""#, "40, 36", [8, 8]),
        (
            r#"orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="even""#,
            "72, 26",
            [16, 6],
        ),
        (
            r#"orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd""#,
            "52, 36",
            [12, 12],
        ),
        (r#"orientation="oblique" skewx="2""#, "72, 32", [20, 8]),
    ];
    let code = r#"function S:ready()
        local lost, steps = 0, { vector.zero, vector.create(3, 1), vector.create(-3, -1), vector.create(0, 3) }
        local ground = self.node:find("Ground")
        for x = -3, 3 do for y = -3, 3 do for _, step in steps do
            if ground:cellAt(ground:cellCenter(x, y) + step) ~= vector.create(x, y) then lost += 1 end
        end end end
        print(lost)
    end"#;
    for (grid, size, [x, y]) in grids {
        let game = tiled_game(
            &format!(r#"{grid} tilewidth="16""#),
            &format!("{TILESET}{}", csv(r#"name="Ground""#, "0,0 0,1")),
        );
        let scene = r#"<node kind="TiledMap" name="Map" map="maps/cave.tmx"><script name="Probe"/></node>"#;
        let mut run = game.scene("Main", "", scene).script("Probe", code).run(1);
        assert_eq!(extent(&run.picture(), |color| color == RED), Some([x, y, 8, 8]), "{grid}");
        assert_eq!((run.get("Map", "size"), run.printed()), (size.into(), vec!["0".into()]), "{grid}");
    }
}

#[test]
fn scrolling_sends_no_tile_to_the_gpu_again() {
    let rows = vec![["1,2,3,4"; 8].join(","); 32].join(" ");
    let mut run = tiled_game(r#"width="32" height="32""#, &(TILESET.to_owned() + &csv("", &rows))).run(1);
    crate::support::assert_tiles_are_sent_once(&mut run, "Map");
}
