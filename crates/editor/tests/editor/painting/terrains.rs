//! With the starter tileset, whose terrain is tiles 1 to g: four rows, for a top, a middle, a bottom and both,
//! of a left end, a middle, a right end and both.

use super::*;

fn starter(tiles: &str) -> Session {
    let mut editor =
        Project::with_scene(&format!(r#"<node kind="TileMap" name="Cave">{tiles}</node>"#)).edit();
    editor.key(Key::B);
    editor.click("Make a Starter Tileset");
    editor
}

fn ground(rows: &str) -> String {
    let TileGrid { width, height, tiles } = grid(rows);
    format!(
        r#"<tiles layer="Ground" columns="{width}" rows="{height}" data="{}"/>"#,
        PaintedTiles::encode(tiles)
    )
}

#[test]
fn a_terrain_joins_up_with_every_tool() {
    let mut editor = starter(&ground("....... ....... ....... ......."));
    editor.click("Ground terrain");
    editor.stroke(&[(0, 0), (2, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "def.... ....... ....... .......");
    editor.key(Key::U);
    editor.stroke(&[(0, 1), (2, 2)]);
    editor.key(Key::L);
    editor.stroke(&[(4, 0), (4, 3)]);
    assert_eq!(editor.painted("Ground").rows(), "123.4.. 567.8.. 9ab.8.. ....c..");
    editor.key(Key::G);
    editor.stroke(&[(6, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "123.123 567.567 9ab.567 ....9ab");
    editor.key(Key::X);
    editor.stroke(&[(1, 1)]);
    assert_eq!(editor.painted("Ground").rows(), "1e3.123 8.8.567 9eb.567 ....9ab");
    editor.key(Key::G);
    editor.right_stroke(&[(5, 1)]);
    assert_eq!(editor.painted("Ground").rows(), "1e3.... 8.8.... 9eb.... .......");
}

#[test]
fn ground_that_runs_off_the_grid_gets_no_border_there() {
    let mut editor = starter(&ground("... 222 666"));
    editor.stroke(&[(1, 0)]);
    assert_eq!(editor.painted("Ground").rows(), ".4. 262 666");
}

#[test]
fn plain_tiles_leave_a_terrains_neighbours_alone() {
    let mut editor = starter(&ground("def"));
    editor.click("Tile 17");
    editor.stroke(&[(1, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "dhf");
    editor.key(Key::T);
    editor.stroke(&[(3, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "dhdf");
}

#[test]
fn a_level_is_painted_from_a_project_with_no_art() {
    let mut editor = starter("");
    editor.key(Key::U);
    editor.stroke(&[(0, 9), (19, 10)]);
    editor.stroke(&[(14, 6), (19, 9)]);
    for (tile, from, to) in
        [("Tile 17", (1, 6), (2, 8)), ("Tile 18", (5, 5), (9, 5)), ("Tile 19", (7, 8), (9, 8))]
    {
        editor.click(tile);
        editor.stroke(&[from, to]);
    }
    editor.key(Key::T);
    editor.hover_cell((11, 3));
    editor.picture("starter");
    editor.click("Show Collision");
    editor.command("Switch Dark and Light");
    editor.picture("collision");
    assert_eq!(
        editor.painted("Ground").tiles.iter().filter(|tile| tile.index > 0).count(),
        40 + 18 + 6 + 5 + 3
    );
    assert!(editor.project.folder().join("art/tiles.aseprite").is_file());
}
