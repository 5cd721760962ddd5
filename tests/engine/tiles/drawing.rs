use glam::uvec2;
use playfield::aseprite::{BlendMode, ExternalTileset, Tag};
use playfield::world::RendererChoice;

use super::*;
use crate::support::{Run, assert_tiles_are_sent_once};

/// The colours in the middles of the top row's first cells.
fn top_row<const N: usize>(run: &mut Run) -> [Color; N] {
    let picture = run.picture();
    std::array::from_fn(|column| picture.pixel(column as u32 * 8 + 4, 4))
}

#[test]
fn each_visible_layer_is_a_node_drawn_bottom_first_at_its_cels_place() {
    let mut file = map(&[("Back", "444"), ("Secret", "111"), ("Front", "2")]);
    file.layers[1].visible = false;
    file.frames[0].cels[2].x = 8;
    let mut run = project(&file, r#"tileCollision="false""#, r#"<node name="Own"/>"#).run(1);
    assert_eq!(run.paths(), ["Map", "Map/Back", "Map/Front", "Map/Own"]);
    assert_eq!(run.get("Map/Front", "kind"), "TileMapLayer");
    assert_eq!(run.position("Map/Front"), vec2(8.0, 0.0));
    assert_eq!(top_row(&mut run), [YELLOW, GREEN, YELLOW, BLACK]);

    assert_eq!(top_row(&mut project(&file, r#"layers="Front, Secret""#, "").run(1)), [RED, GREEN, RED]);
}

#[test]
fn a_group_hides_its_layers_and_its_name_picks_them() {
    let mut file = map(&[("Cave", "."), ("Rock", "1"), ("Sky", ".3")]);
    file.layers[0] = Layer { kind: LayerKind::Group, visible: false, ..Layer::new("Cave") };
    file.layers[1].parent = Some(0);
    file.frames[0].cels.remove(0);
    assert_eq!(top_row(&mut project(&file, "", "").run(1)), [BLACK, BLUE]);
    assert_eq!(top_row(&mut project(&file, r#"layers="Cave""#, "").run(1)), [RED, BLACK]);
}

#[test]
fn all_eight_flips_look_as_they_do_in_aseprite_whatever_the_tiles_shape() {
    for size in [[8, 8], [8, 5], [3, 7]] {
        let mut file = map(&[("Ground", "1")]);
        file.tilesets = vec![tileset(size, 12, |index, x, y| Color::hex(index << 20 | x << 13 | y << 5))];
        let flipped = |at: u32| Tile {
            index: 1 + at % 11,
            flip_x: at & 1 != 0,
            flip_y: at & 2 != 0,
            flip_diagonal: at & 4 != 0,
        };
        let tiles = TileGrid { width: 8, height: 4, tiles: (0..32).map(flipped).collect() };
        file.frames[0].cels[0] = Cel { x: -3, y: 5, ..Cel::new(0, tiles) };

        let (picture, exported) = (project(&file, "", "").run(1).picture(), file.render(0, None));
        for (x, y) in (0..64).flat_map(|y| (0..64).map(move |x| (x, y))) {
            let [r, g, b, _] = exported.pixel(x, y).unwrap();
            assert_eq!(picture.pixel(x, y), Color { r, g, b, a: 255 }, "tiles of {size:?}, at {x}, {y}");
        }
    }
}

#[test]
fn layers_keep_their_opacity_and_their_adding() {
    let mut file = map(&[("Ground", "11"), ("Glow", ".2")]);
    (file.layers[0].opacity, file.frames[0].cels[0].opacity) = (128, 128);
    file.layers[1].blend_mode = BlendMode::Addition;
    assert_eq!(top_row(&mut project(&file, "", "").run(1)), [Color::hex(0x400000), Color::hex(0x40ff00)]);
}

#[test]
fn layers_are_drawn_at_the_maps_layer_and_z_index_even_in_a_component() {
    let (file, sprite) = (map(&[("Ground", "4")]), r#"<node kind="Sprite" x="4" y="4" texture="red.png"/>"#);
    let instance = r#"<node kind="Component" component="map.component.xml" layer="1"/>"#;
    for (node, seen) in [
        (map_node("", ""), RED),
        (map_node(r#"layer="1""#, ""), YELLOW),
        (map_node(r#"zIndex="1""#, ""), YELLOW),
        (instance.into(), YELLOW),
    ] {
        let mut run =
            project_with(&file, &format!("{node}{sprite}")).component("map", &map_node("", "")).run(1);
        assert_eq!(top_row(&mut run), [seen], "{node}");
    }
}

#[test]
fn a_painted_layer_replaces_the_files_or_goes_on_top() {
    let mut file = map(&[("Ground", "1111"), ("Front", "..2")]);
    file.layers[0].visible = false;
    let layers = painted("New", r#"x="24""#, "4") + &painted("Ground", r#"x="8""#, "333");
    assert_eq!(top_row(&mut project(&file, "", &layers).run(1)), [BLACK, BLUE, GREEN, YELLOW]);
    assert_eq!(
        top_row(&mut project(&file, r#"layers="New""#, &layers).run(1)),
        [BLACK, BLACK, BLACK, YELLOW]
    );
}

#[test]
fn painted_data_is_little_endian_base64_with_flip_bits() {
    let mirrored = Tile { flip_x: true, ..tile(3) };
    assert_eq!(PaintedTiles::encode([mirrored]), "AwAAgA==");
    assert_eq!(PaintedTiles::decode(" AwAA\r\n gA").unwrap(), [mirrored]);
    let others = [Tile { flip_y: true, ..tile(1) }, Tile { flip_diagonal: true, ..tile(2) }];
    assert_eq!(PaintedTiles::encode(others), "AQAAQAIAACA=");
    assert_eq!(PaintedTiles::decode("AQAAQAIAACA=").unwrap(), others);
}

/// Four frames of 100 ms, each with its own tile in the first cell. The tag `middle` has 1 and 2.
pub(super) fn animated() -> Aseprite {
    let mut file = map(&[("Ground", "1")]);
    file.frames
        .extend(["2", "3", "4"].map(|rows| Frame { duration_ms: 100, cels: vec![Cel::new(0, grid(rows))] }));
    file.tags.push(Tag { name: "middle".into(), from: 1, to: 2, ..Tag::default() });
    file
}

#[test]
fn it_shows_one_frame_or_loops_over_all_or_a_tags() {
    let every_tenth_of_a_second = |attributes| {
        let mut run = project(&animated(), attributes, "").run(5);
        [(); 5].map(|()| (top_row::<1>(&mut run)[0], run.step(6)).0)
    };
    assert_eq!(every_tenth_of_a_second(r#"frame="2""#), [BLUE; 5]);
    assert_eq!(every_tenth_of_a_second(r#"animate="true""#), [RED, GREEN, BLUE, YELLOW, RED]);
    assert_eq!(every_tenth_of_a_second(r#"animate="true" tag="middle""#), [GREEN, BLUE, GREEN, BLUE, GREEN]);
    assert_eq!(project(&animated(), r#"animate="true""#, "").run(6).get("Map", "shownFrame"), "1");
}

#[test]
fn a_tileset_kept_in_another_file_is_read_from_there() {
    let mut file = map(&[("Ground", "14")]);
    let external = Some(ExternalTileset { file: r"art\tiles.aseprite".into(), id: 0 });
    file.tilesets[0] =
        Tileset { external, pixels: Vec::new(), tile_user_data: Vec::new(), ..file.tilesets[0].clone() };
    let mut run = project(&file, "", "").file("art/tiles.aseprite", map(&[]).to_bytes().unwrap()).run(1);
    assert_eq!(top_row(&mut run), [RED, YELLOW]);
    assert!(run.paths().contains(&"Map/Collision".into()));

    let problems = project(&file, "", "").check();
    assert!(
        problems[0].starts_with(
            r#"Main.scene.xml:2 missing-file: the tileset "Tiles" of "map.aseprite": there is no file"#
        ),
        "{problems:?}"
    );
}

#[test]
fn no_gap_or_neighbours_colour_shows_at_any_zoom_on_either_renderer() {
    // The tile in use is green, among red ones. The map is long enough for its far end to be coarse.
    let mut file = map(&[("Ground", "1")]);
    file.tilesets = vec![tileset([16, 16], 16, |index, _, _| if index == 5 { GREEN } else { RED })];
    let flipped =
        |at: u32| Tile { flip_x: at.is_multiple_of(3), flip_diagonal: at.is_multiple_of(5), ..tile(5) };
    file.frames[0].cels[0] =
        Cel::new(0, TileGrid { width: 8192, height: 64, tiles: (0..8192 * 64).map(flipped).collect() });
    let nodes = map_node("", "") + r#"<node kind="Camera" name="Camera"/>"#;

    for (filter, renderer) in ["Pixel", "Smooth"]
        .into_iter()
        .flat_map(|filter| [(filter, RendererChoice::Software), (filter, RendererChoice::Gpu)])
    {
        let settings = format!(r##"width="160" height="90" background="#0000ff" textureFilter="{filter}""##);
        let mut run = project_with(&file, &nodes).settings(&settings, "").run(1);
        if let Err(problem) = run.game.use_renderer(renderer) {
            crate::support::skip("PLAYFIELD_REQUIRE_GPU", problem.message());
            continue;
        }
        let camera = run.node("Camera");
        for turn in 0..200 {
            let (zoom, drift) = (0.3 + turn as f32 * 0.0171, turn as f32 * 0.377);
            let position = vec2([400.0, 130_000.0][turn % 2], 400.0) + drift;
            run.game.world_mut().set(camera, "zoom", zoom).unwrap();
            run.game.world_mut().set(camera, "position", position).unwrap();
            let picture = run.step(1).picture();
            let is_green = picture.pixels.chunks(4).all(|pixel| pixel == [0, 255, 0, 255]);
            assert!(is_green, "{filter} on {renderer:?}, at {position} and zoom {zoom}");
        }
    }
}

#[test]
fn a_vast_map_shows_a_tile_set_at_its_far_corner() {
    let vast = r#"<tiles layer="Vast" columns="16384" rows="16384"/>"#;
    let nodes = map_node("", vast) + r#"<node kind="Camera" x="131040" y="131040"/>"#;
    let mut run = project_with(&map(&[]), &nodes).run(1);
    let layer = playfield::nodes::TileMap::layer(&run.game.world(), run.node("Map"), "Vast").unwrap();
    assert_eq!(layer.size(), uvec2(16384, 16384));
    layer.set_tile(glam::ivec2(16383, 16383), tile(4)).unwrap();
    assert_eq!(crate::support::extent(&run.picture(), |color| color == YELLOW), Some([56, 56, 8, 8]));
}

#[test]
fn a_tile_that_is_set_after_a_frame_shows_in_the_next() {
    let code = "wait(0.1) map:setTile('Ground', 1, 0, 3) wait(0.1) map:setTile('Ground', 1, 0, 0)";
    let mut run = scripted(&map(&[("Ground", "111")]), "", code).run(1);
    assert_eq!(top_row(&mut run), [RED, RED, RED]);
    assert_eq!(top_row(run.step(8)), [RED, BLUE, RED]);
    assert_eq!(top_row(run.step(8)), [RED, BLACK, RED]);
}

#[test]
fn a_long_pan_shows_the_right_tiles_all_the_way_there_and_back() {
    let digit = |column: u32| 1 + (column / 3 + column / 37) % 4;
    let row: String = (0..2000).map(|column| digit(column).to_string()).collect();
    let mut run = project(&map(&[("Ground", &row)]), r#"tileCollision="false""#, "").run(1);
    let node = run.node("Map");
    for first in (0..1990).step_by(13).chain((0..1990).rev().step_by(29)) {
        run.game.world_mut().tree.transform_mut(node).position.x = -8.0 * first as f32;
        let color = |at| [RED, GREEN, BLUE, YELLOW][digit(first + at as u32) as usize - 1];
        assert_eq!(top_row::<8>(&mut run), std::array::from_fn(color), "from column {first}");
    }
}

#[test]
fn scrolling_sends_no_tile_to_the_gpu_again() {
    let rows = vec!["1234".repeat(8); 32].join(" ");
    let mut run = project(&map(&[("Ground", &rows)]), r#"tileCollision="false""#, "").run(1);
    assert_tiles_are_sent_once(&mut run, "Map");
}
