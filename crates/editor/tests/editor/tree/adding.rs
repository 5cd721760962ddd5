use super::*;

const PARENT: &str = r#"<node name="World"/>"#;

fn under_world(nodes: &str) -> String {
    format!(
        "<node name=\"World\">\n{}</node>",
        String::from_iter(nodes.lines().map(|it| format!("  {it}\n")))
    )
}

#[test]
fn a_body_comes_with_a_shape() {
    let mut editor = edit(PARENT);
    editor.select("World");
    editor.add("static");
    assert_eq!(editor.rows(), "World *StaticBody Shape");
    editor.expect_one_step(&under_world(
        "<node kind=\"StaticBody\" name=\"StaticBody\">\n  <node kind=\"CollisionShape\" name=\"Shape\"/>\n</node>",
    ));
}

#[test]
fn kinds_are_found_by_what_they_do_and_the_last_used_comes_first() {
    let mut editor = edit("");
    editor.picture("tree-empty");
    editor.click("Add the First Node");
    editor.picture("add-node");
    editor.type_text("line of sight");
    assert!(editor.says("Reports the first body in its way"));
    editor.picture("add-node-search");
    editor.click("Add");
    editor.click("Main scene");
    editor.press(CTRL, Key::A);
    assert!(editor.has("Recently used"));
    editor.key(Key::Enter);
    editor.click("Main scene");
    editor.press(CTRL, Key::A);
    editor.key(Key::ArrowDown);
    editor.key(Key::Enter);
    assert_eq!(editor.rows(), "RayCast RayCast2 *Node2D");
}

#[test]
fn a_node_at_the_top_goes_to_the_middle_of_the_view() {
    let mut editor = edit("");
    editor.add("Label");
    let saved = playfield_document::Document::parse(SCENE, &editor.saved(SCENE)).unwrap();
    let label = saved.root().children().next().unwrap();
    let [x, y] = ["x", "y"].map(|axis| label.get(axis).unwrap().parse().unwrap());
    assert!(editor.place_in_scene(x, y).distance(editor.place_of("Scene view")) < 16.0);
}

#[test]
fn a_child_is_on_its_parent_s_layer() {
    let mut editor = edit(r#"<node name="Hud" layer="7"/>"#);
    editor.select("Hud");
    editor.add("Label");
    assert!(editor.saved(SCENE).contains(r#"<node kind="Label" name="Label" text="Label" layer="7"/>"#));
}

#[test]
fn a_level_takes_the_project_s_only_map() {
    let mut editor = Project::foxfire().edit();
    editor.add("TiledMap");
    let saved = editor.saved("scenes/Forest.scene.xml");
    assert!(saved.contains(r#"<node kind="TiledMap" name="TiledMap" map="levels/forest.tmx"/>"#));
}

#[test]
fn a_script_that_names_its_base_is_offered_as_a_kind() {
    let mut editor =
        open(Project::with_scene(PARENT).with("scripts/Door.luau", "return { baseKind = \"Sprite\" }"));
    editor.select("World");
    editor.add("Door");
    editor.expect_one_step(&under_world(r#"<node kind="Door" baseKind="Sprite" name="Door"/>"#));
}

#[test]
fn a_scene_in_format_1_is_upgraded_with_the_first_node_that_is_added() {
    let old = "<scene>\n  <node name=\"A\" x=\"10\">\n    <node name=\"B\" x=\"30\"/>\n  </node>\n</scene>\n";
    let mut editor = open(Project::with_scene("").with(SCENE, old));
    editor.select("A");
    editor.add("Node2D");
    editor.expect_one_step(
        r#"
<node name="A" x="10">
  <node name="B" x="20"/>
  <node kind="Node2D" name="Node2D"/>
</node>"#,
    );
}

#[test]
fn changing_a_kind_keeps_the_name_and_what_both_kinds_have() {
    let mut editor = edit(r#"<node kind="Label" x="4" text="Play" fontSize="12" note="mine"/>"#);
    editor.right_click("Label node");
    editor.click("Change Kind…");
    editor.type_text("Button");
    editor.key(Key::Enter);
    editor.expect_one_step(r#"<node kind="Button" x="4" text="Play" note="mine" name="Label"/>"#);
}
