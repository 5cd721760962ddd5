use super::*;

#[test]
fn a_file_that_is_dropped_becomes_a_node_on_the_grid() {
    let mut editor = project("").edit();
    editor.click("Snap to Grid");
    editor.drag(editor.place_of("box.png"), editor.place_in_scene(100.0, 60.0));
    let saved = editor.saved(SCENE);
    assert!(saved.contains(r#"texture="box.png""#) && saved.contains(r#"x="96" y="64""#), "{saved}");
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(""));
}

#[test]
fn a_script_is_attached_to_the_node_that_it_is_dropped_on() {
    let mut editor = project(BOX).with("scripts/spin.luau", "return {}").edit();
    if !editor.has("scripts/spin.luau") {
        editor.click("scripts");
    }
    editor.drag(editor.place_of("scripts/spin.luau"), editor.place_in_scene(20.0, 20.0));
    assert!(editor.says("Drop a script on a node"));
    editor.drag(editor.place_of("scripts/spin.luau"), editor.place_in_scene(160.0, 90.0));
    assert!(editor.saved(SCENE).contains("box.png\">\n    <script name="));
}

#[test]
fn the_context_menu_adds_a_node_at_the_pointer_and_has_the_trees_commands() {
    let mut editor = project(BOX).edit();
    editor.click_with((164.0, 94.0), PointerButton::Secondary, Modifiers::NONE);
    editor.click("Add Node Here…");
    editor.type_text("Node2D");
    editor.key(Key::Enter);
    editor.expect_one_step(&[(
        "</scene>",
        "  <node kind=\"Node2D\" name=\"Node2D\" x=\"164\" y=\"94\"/>\n</scene>",
    )]);
    editor.click_with((164.0, 94.0), PointerButton::Secondary, Modifiers::NONE);
    editor.click("Delete");
    assert!(!editor.saved(SCENE).contains("Box"));
}
