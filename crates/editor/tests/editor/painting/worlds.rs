use playfield_levels::binary::BinaryWorld;

use super::*;

const WORLD: &str = "data/world.dat";
const NODE: &str = r#"<node kind="WorldMap" name="World" world="data/world.dat"/>"#;

fn numbers(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn header(minor: i32) -> Vec<u8> {
    [b"PVGW".to_vec(), numbers(&[0, minor, 0, 2, 0])].concat()
}

fn level(id: i32, x: i32, rows: &str) -> Vec<u8> {
    let TileGrid { width, height, tiles } = grid(rows);
    let start = numbers(&[0xbebafeca_u32.cast_signed(), id, x, 0, width as i32, height as i32]);
    start.into_iter().chain(tiles.iter().map(|tile| tile.index as u8)).collect()
}

/// Two levels side by side, each with its spawners' types and cells.
fn world(names: &[&str], levels: [(&str, &[[i32; 3]]); 2]) -> Vec<u8> {
    let lengths = Vec::from_iter(names.iter().map(|name| name.len() as i32));
    let mut bytes =
        [header(1), numbers(&[0xefbeefbe_u32.cast_signed(), names.len() as i32]), numbers(&lengths)].concat();
    bytes.extend(names.concat().bytes());
    for (at, (rows, spawners)) in (0..).zip(levels) {
        bytes.extend(level(at + 1, at * 4, rows));
        if !spawners.is_empty() {
            bytes.extend(numbers(&[0xefbedec0_u32.cast_signed(), spawners.len() as i32]));
            bytes.extend(numbers(spawners.as_flattened()));
        }
    }
    bytes
}

fn usual_world() -> Vec<u8> {
    world(&["walker"], [("9... .... 1111", &[[0, 1, 1]]), (".... .... 1111", &[])])
}

fn editing(nodes: &str, bytes: &[u8]) -> Session {
    let mut editor = Project::with_scene(nodes).with(WORLD, bytes).edit();
    editor.key(Key::B);
    editor
}

fn saved_world(editor: &mut Session) -> Vec<u8> {
    editor.press(CTRL, Key::S);
    editor.project.bytes(WORLD)
}

#[test]
fn a_stroke_crosses_levels_and_spares_spawners_and_all_else_in_the_file() {
    let mut editor = editing(NODE, &usual_world());
    editor.begin_stroke((0, 1), (9, 1));
    editor.picture("world-stroke");
    editor.ui.drop_at(editor.place_of_cell((9, 1)));
    editor.settle();
    assert_eq!(editor.project.bytes(WORLD), usual_world());
    assert_eq!(
        saved_world(&mut editor),
        world(&["walker"], [("9... 1.11 1111", &[[0, 1, 1]]), (".... 1111 1111", &[])])
    );
    editor.undo();
    assert_eq!(saved_world(&mut editor), usual_world());
}

#[test]
fn spikes_face_the_way_they_are_chosen_or_turned() {
    let mut editor = editing(NODE, &usual_world());
    editor.click("Spikes right");
    for (column, key) in [(4, Key::Z), (5, Key::V), (6, Key::Z), (7, Key::H)] {
        editor.stroke(&[(column, 0)]);
        editor.key(key);
    }
    editor.stroke(&[(7, 1)]);
    assert_eq!(
        saved_world(&mut editor),
        world(&["walker"], [("9... .... 1111", &[[0, 1, 1]]), ("3423 ...5 1111", &[])])
    );
}

#[test]
fn spawners_of_old_and_new_types_go_on_free_cells_and_are_removed() {
    let mut editor = editing(NODE, &usual_world());
    editor.key(Key::N);
    editor.stroke(&[(1, 2), (1, 0)]);
    editor.click("New Type…");
    editor.enter("Name", "Käfer");
    editor.stroke(&[(7, 1), (9, 1)]);
    let tiles = ["9... .... 1111", ".... .... 1111"];
    let names = ["walker", "Käfer"];
    assert_eq!(
        saved_world(&mut editor),
        world(&names, [(tiles[0], &[[0, 1, 1], [0, 1, 0]]), (tiles[1], &[[1, 7, 1]])])
    );
    editor.picture("spawners");
    editor.right_stroke(&[(0, 1), (7, 1)]);
    assert_eq!(saved_world(&mut editor), world(&names, [(tiles[0], &[[0, 1, 0]]), (tiles[1], &[])]));
}

#[test]
fn a_level_that_is_shown_alone_is_painted_at_the_nodes_origin() {
    let mut editor = editing(&NODE.replace("/>", r#" level="2"/>"#), &usual_world());
    editor.key(Key::G);
    editor.stroke(&[(0, 0)]);
    assert_eq!(
        saved_world(&mut editor),
        world(&["walker"], [("9... .... 1111", &[[0, 1, 1]]), ("1111 1111 1111", &[])])
    );
}

#[test]
fn a_world_is_edited_in_a_tab_by_itself() {
    let project = Project::with_scene("").with(WORLD, usual_world());
    let path = project.folder().join(WORLD);
    let mut editor = project.start(Some(&path));
    editor.right_stroke(&[(3, 2), (4, 2)]);
    editor.picture("world-tab");
    assert_eq!(
        saved_world(&mut editor),
        world(&["walker"], [("9... .... 111.", &[[0, 1, 1]]), (".... .... .111", &[])])
    );
    editor.undo();
    assert_eq!(saved_world(&mut editor), usual_world());
}

#[test]
fn an_older_file_keeps_its_layout_until_it_gets_a_spike() {
    let placed = |second| [header(1), level(1, 0, "7..."), level(2, 4, second)].concat();
    let mut editor = editing(NODE, &placed("...."));
    editor.stroke(&[(5, 0)]);
    assert_eq!(saved_world(&mut editor), placed(".1.."));
    editor.click("Spikes up");
    editor.stroke(&[(6, 0)]);
    assert_eq!(saved_world(&mut editor), world(&[], [("1...", &[]), (".12.", &[])]));
}

#[test]
fn a_file_with_lists_keeps_them_until_it_is_converted() {
    let enemy =
        [numbers(&[1]), vec![1], [20.5_f32, 3.0].map(f32::to_le_bytes).concat(), numbers(&[0])].concat();
    let listed = |second| {
        [header(3), level(1, 0, "...."), enemy.clone(), level(2, 4, second), numbers(&[0, 0])].concat()
    };
    let mut editor = editing(NODE, &listed("...."));
    editor.stroke(&[(5, 0)]);
    editor.click("Spikes up");
    editor.stroke(&[(6, 0)]);
    assert!(editor.says("Convert the world first"));
    editor.picture("lists");
    assert_eq!(saved_world(&mut editor), listed(".1.."));
    editor.click("Convert the World");
    editor.stroke(&[(6, 0)]);
    let converted = BinaryWorld::parse(&saved_world(&mut editor)).unwrap();
    assert_eq!(converted.entities, ["jumper"]);
    assert_eq!(converted.levels[1].tiles, [0, 1, 2, 0]);
}

#[test]
fn a_tiled_map_is_shown_by_itself_and_not_painted() {
    let map = r##"<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16" backgroundcolor="#336699"/>"##;
    let project = Project::with_scene("").with("beach.tmx", map);
    let path = project.folder().join("beach.tmx");
    let editor = project.start(Some(&path));
    assert!(editor.says("edited in the program that made it"));
}
