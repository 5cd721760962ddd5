//! What selecting a map does to the tool in hand.

use super::*;

fn cave_and_torch() -> Session {
    let nodes = map_node("", "") + "\n<node kind=\"Light2D\" name=\"Torch\" x=\"200\"/>";
    project(&nodes, &[("Ground", "."), ("Front", "44 44")]).edit()
}

#[test]
fn selecting_a_map_in_the_tree_brings_the_panel_and_the_brush() {
    let mut editor = cave_and_torch();
    editor.click("Console panel");
    editor.click("Cave node");
    assert!(editor.has("Ground layer"));
    editor.stroke(&[(3, 0)]);
    editor.click("Torch node");
    editor.stroke(&[(4, 0)]);
    assert_eq!(editor.painted("Ground").rows(), "...1.. ...... ...... ......");
}

#[test]
fn a_brush_that_is_put_away_unused_stays_away_until_it_is_asked_for() {
    let mut editor = cave_and_torch();
    let before = editor.project.read(SCENE);
    editor.click("Cave node");
    editor.key(Key::Escape);
    editor.click("Torch node");
    editor.click("Cave node");
    editor.stroke(&[(0, 0)]);
    assert_eq!(editor.saved(SCENE), before);
    editor.click("Tile 2");
    editor.stroke(&[(0, 0)]);
    assert_eq!(editor.painted("Ground").tiles[0].index, 2);
}

#[test]
fn a_map_that_is_picked_in_the_viewport_is_moved_and_not_painted() {
    let mut editor = cave_and_torch();
    editor.stroke(&[(1, 1)]);
    assert!(editor.has("Ground layer"));
    editor.stroke(&[(1, 1), (2, 1), (3, 1)]);
    let after = editor.saved(SCENE);
    assert!(after.contains(r#" x="32""#) && !after.contains("<tiles"), "{after}");
}
