use egui::Event;

use super::*;

#[test]
fn a_fast_stroke_leaves_no_gap_keeps_the_files_tiles_and_is_one_step() {
    let mut editor = painting("4..... ...... ...... 111111");
    let before = editor.project.read(SCENE);
    editor.click("Tile 2");
    editor.stroke(&[(1, 0), (5, 0), (3, 2)]);
    let after = editor.saved(SCENE);
    let data = PaintedTiles::encode(grid("422222 ....2. ...2.. 111111").tiles);
    let tiles = format!(
        "-->\n    <tiles layer=\"Ground\" x=\"0\" y=\"0\" columns=\"6\" rows=\"4\" data=\"{data}\"/>"
    );
    assert_eq!(after, before.replace("-->", &tiles));
    editor.click("Show Collision");
    editor.hover_cell((1, 1));
    editor.picture("brush");
    editor.undo();
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn a_click_that_comes_within_one_frame_paints() {
    let mut editor = painting(".");
    editor.hover_cell((2, 1));
    let (pos, button, modifiers) = (editor.place_of_cell((2, 1)), PointerButton::Primary, Modifiers::NONE);
    editor.ui.input_mut().events.extend([true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }));
    editor.settle();
    assert_eq!(editor.painted("Ground").rows(), "...... ..1... ...... ......");
}

#[test]
fn a_stroke_that_changes_nothing_writes_nothing() {
    let mut editor = painting("111");
    let before = editor.project.read(SCENE);
    editor.stroke(&[(0, 0), (2, 0)]);
    editor.right_stroke(&[(0, 2), (8, 2)]);
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn the_grid_grows_every_way_and_the_old_tiles_stay_where_they_were() {
    let mut editor = painting("4");
    editor.stroke(&[(-2, -1)]);
    editor.stroke(&[(6, 4)]);
    let ground = editor.painted("Ground");
    assert_eq!(ground.corner, (-32, -16));
    assert_eq!(ground.rows(), "1........ ..4...... ......... ......... ......... ........1");
}

#[test]
fn a_layer_does_not_grow_past_what_the_engine_reads() {
    for (tiles, why) in [
        (r#"<tiles layer="Far" x="-262144" columns="1" rows="1"/>"#, "Too far from the rest"),
        (r#"<tiles layer="Far" x="-160000" y="-160000" columns="1" rows="1"/>"#, "past the limit of 128 MiB"),
    ] {
        let mut editor = project(&map_node("", tiles), &[]).edit();
        let before = editor.project.read(SCENE);
        editor.key(Key::B);
        editor.stroke(&[(1, 1)]);
        assert!(editor.says(why), "{why}");
        assert_eq!(editor.saved(SCENE), before);
    }
}

#[test]
fn a_line_and_a_rectangle_leave_only_their_last_shape() {
    let mut editor = painting(".");
    editor.click("Line of Tiles");
    editor.stroke(&[(0, 0), (5, 0), (3, 3)]);
    editor.click("Tile 3");
    editor.click("Rectangle of Tiles");
    editor.stroke(&[(5, 0), (0, 3), (4, 1)]);
    assert_eq!(editor.painted("Ground").rows(), "1...33 .1..33 ..1... ...1..");
    editor.right_stroke(&[(0, 0), (4, 1)]);
    assert_eq!(editor.painted("Ground").rows(), ".....3 .....3 ..1... ...1..");
}

#[test]
fn a_fill_stops_at_other_tiles_and_at_the_edge_of_the_grid() {
    let mut editor = painting("..1... ..1... 11....");
    editor.click("Tile 3");
    editor.click("Fill with Tiles");
    editor.stroke(&[(4, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "..1333 ..1333 113333 333333");
}

#[test]
fn a_fill_in_the_open_covers_what_is_in_sight() {
    let mut editor = painting("1");
    editor.key(Key::G);
    editor.stroke(&[(8, 2)]);
    let (ground, view) = (editor.painted("Ground"), editor.widget("Scene view").rect());
    let across = view.width() / (editor.place_of_cell((1, 0)).x - editor.place_of_cell((0, 0)).x);
    assert!((across..across + 2.0).contains(&(ground.columns as f32)));
    assert!(ground.tiles.iter().all(|tile| tile.index == 1));
}

#[test]
fn data_that_is_wrapped_short_or_damaged_is_written_whole() {
    for (data, after) in
        [("BAAA AAQA AAA=", "41"), ("BAAAAA==", "41"), ("BAAA!AQAAAA=", ".1"), ("BAAAAAQAAAA=", "41")]
    {
        let tiles = format!(r#"<tiles layer="Ground" columns="2" rows="1" data="{data}"/>"#);
        let mut editor = project(&map_node("", &tiles), &[]).edit();
        editor.key(Key::B);
        editor.stroke(&[(1, 0)]);
        assert_eq!(editor.painted("Ground").rows(), after, "{data}");
    }
}

#[test]
fn a_drag_with_space_held_paints_nothing() {
    let mut editor = painting(".");
    let before = editor.project.read(SCENE);
    editor.hover_cell((0, 0));
    editor.ui.key_down(Key::Space);
    editor.stroke(&[(0, 0), (2, 0), (4, 0)]);
    editor.ui.key_up(Key::Space);
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn the_eraser_and_the_right_button_erase() {
    let mut editor = painting("111111 111111");
    editor.right_stroke(&[(0, 0), (2, 0)]);
    editor.click("Eraser");
    editor.stroke(&[(5, 1), (4, 1)]);
    assert_eq!(editor.painted("Ground").rows(), "...111 1111.. ...... ......");
}

#[test]
fn a_drag_in_the_palette_takes_a_stamp_as_the_artist_laid_it_out() {
    let mut file = art(&[("Sheet", "31 42"), ("Ground", ".")]);
    file.layers[0].visible = false;
    let mut editor = Project::with_scene(&map_node("", "")).with(ART, file.to_bytes().unwrap()).edit();
    editor.key(Key::B);
    editor.drag(editor.place_of("Tile 2"), editor.place_of("Tile 3"));
    editor.stroke(&[(0, 0), (3, 0)]);
    editor.key(Key::U);
    editor.stroke(&[(5, 3), (1, 2)]);
    assert_eq!(editor.painted("Ground").rows(), "3131.. 4242.. .31313 .42424");
}

#[test]
fn the_picker_and_alt_take_tiles_from_the_map() {
    let mut editor = painting("2. 34");
    editor.click("Pick Tiles");
    editor.stroke(&[(0, 0), (1, 1)]);
    editor.stroke(&[(3, 0)]);
    editor.stroke_with(PointerButton::Primary, Modifiers::ALT, &[(1, 1)]);
    editor.stroke(&[(5, 3)]);
    assert_eq!(editor.painted("Ground").rows(), "2..2.. 34.34. ...... .....4");
}

#[test]
fn flips_and_turns_move_a_stamps_tiles_and_turn_each() {
    let mut editor = painting(".");
    editor.drag(editor.place_of("Tile 1"), editor.place_of("Tile 2"));
    editor.click("Turn Tiles Right");
    editor.stroke(&[(0, 0)]);
    editor.click("Flip Tiles Vertically");
    editor.stroke(&[(1, 0)]);
    editor.key(Key::V);
    editor.press(Modifiers::SHIFT, Key::Z);
    editor.key(Key::H);
    editor.stroke(&[(2, 0)]);
    let ground = editor.painted("Ground");
    assert_eq!(ground.rows(), "1221.. 21.... ...... ......");
    let flips = Vec::from_iter(ground.tiles[..3].iter().map(|it| (it.flip_x, it.flip_y, it.flip_diagonal)));
    assert_eq!(flips, [(true, false, true), (true, true, true), (true, false, false)]);
    editor.key(Key::Z);
    editor.stroke(&[(3, 2)]);
    editor.hover_cell((4, 2));
    editor.picture("flips");
}

#[test]
fn a_map_that_is_moved_turned_and_scaled_is_painted_under_the_pointer() {
    let map = map_node(r#" x="200" y="20" rotation="90" scaleX="2" scaleY="2""#, "");
    let mut editor = project(&map, &[("Ground", ".")]).edit();
    editor.key(Key::B);
    editor.click_at(
        editor.place_in_scene(200.0 - 48.0, 20.0 + 80.0),
        PointerButton::Primary,
        Modifiers::NONE,
    );
    assert_eq!(editor.painted("Ground").rows(), "...... ..1... ...... ......");
}

#[test]
fn escape_gives_up_a_stroke_and_then_puts_the_tool_away() {
    let mut editor = painting(".");
    let before = editor.project.read(SCENE);
    editor.key(Key::U);
    editor.begin_stroke((1, 1), (8, 3));
    assert!(editor.has("8 x 3"));
    editor.picture("rectangle");
    editor.key(Key::Escape);
    editor.ui.drop_at(editor.place_of_cell((8, 3)));
    editor.settle();
    editor.key(Key::Escape);
    editor.stroke(&[(8, 8)]);
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn a_map_with_no_tileset_offers_the_files_that_have_one() {
    let sprite = Aseprite { frames: vec![Frame::default()], ..Aseprite::new(8, 8) };
    let project = project(r#"<node kind="TileMap" name="Cave"/>"#, &[("Ground", ".")]);
    let mut editor = project.with("art/hero.aseprite", sprite.to_bytes().unwrap()).edit();
    editor.key(Key::B);
    assert!(editor.has("This map has no tileset.") && !editor.has("art/hero.aseprite"));
    editor.picture("no-tileset");
    editor.click(ART);
    editor.stroke(&[(0, 0)]);
    assert!(editor.saved(SCENE).contains(ART));
    assert_eq!(editor.painted("Ground").tiles[0].index, 1);
}

#[test]
fn a_map_in_a_component_is_painted_there() {
    let room = format!("<component formatVersion=\"14\">{}</component>", map_node("", ""));
    let instance = r#"<node kind="Component" name="Room" component="room.component.xml"/>"#;
    let mut editor = project(instance, &[("Ground", ".")]).with("room.component.xml", room).edit();
    editor.key(Key::B);
    editor.click("Open the Component");
    editor.key(Key::B);
    editor.stroke(&[(1, 0)]);
    assert_eq!(Painted::of(&editor.saved("room.component.xml"), "Ground").tiles[1].index, 1);
}

#[test]
fn a_layer_of_a_million_cells_changes_only_where_it_is_painted() {
    let tile_at = |at: u32| Tile { index: (at * 7 + at / 1024) % 5, ..Tile::default() };
    let data = PaintedTiles::encode((0..1 << 20).map(tile_at));
    let tiles = format!(r#"<tiles layer="Ground" columns="1024" rows="1024" data="{data}"/>"#);
    let mut editor = project(&map_node("", &tiles), &[]).edit();
    editor.key(Key::B);
    editor.stroke(&[(0, 1), (9, 1)]);
    let wanted = (0..1 << 20).map(|at| if (1024..1034).contains(&at) { tile_at(3) } else { tile_at(at) });
    assert!(editor.painted("Ground").tiles.into_iter().eq(wanted));
}
