use super::*;

#[test]
fn a_reparented_node_stays_where_it_is_in_the_world() {
    let mut editor = edit(
        r#"
<node name="Arm" x="100" y="50" rotation="90" scaleX="2" scaleY="2"/>
<node name="Ring" x="100" y="70"/>"#,
    );
    editor.drop_row("Ring", "Arm", 0);
    assert_eq!(editor.rows(), "Arm *Ring");
    editor.expect_one_step(
        r#"
<node name="Arm" x="100" y="50" rotation="90" scaleX="2" scaleY="2">
  <node name="Ring" x="10" y="0" rotation="-90" scaleX="0.5" scaleY="0.5"/>
</node>"#,
    );
}

#[test]
fn a_node_that_leaves_a_mirrored_parent_is_mirrored_and_not_turned() {
    let mut editor = edit("<node name=\"Fox\" scaleX=\"-1\">\n  <node name=\"Tail\" x=\"8\"/>\n</node>");
    editor.drop_row("Tail", "Fox", -1);
    editor.expect_one_step(
        "<node name=\"Tail\" x=\"-8\" scaleX=\"-1\"/>\n<node name=\"Fox\" scaleX=\"-1\">\n</node>",
    );
}

#[test]
fn paths_from_and_to_a_reparented_node_follow_it() {
    let mut editor = edit(
        r#"
<node name="Group">
  <node name="Hero"/>
</node>
<node name="Hero">
  <listener event="onEnter" target="../Camera" handler="look"/>
</node>
<node kind="Camera" target="../Hero"/>"#,
    );
    editor.drop_row("Hero", "Group", 1);
    editor.expect_one_step(
        r#"
<node name="Group">
  <node name="Hero2">
    <listener event="onEnter" target="../../Camera" handler="look"/>
  </node>
  <node name="Hero"/>
</node>
<node kind="Camera" target="../Group/Hero2"/>"#,
    );
}

const LETTERS: &str = r#"
<!-- first -->
<node name="A"/>
<node name="B"/>
<!-- third -->
<node name="C"/>
<node name="D"/>"#;

#[test]
fn several_nodes_are_dragged_at_once_with_their_comments() {
    let mut editor = edit(LETTERS);
    editor.select("D");
    editor.select_with(CTRL, "C");
    editor.drop_row("D", "A", -1);
    assert_eq!(editor.rows(), "*C *D A B");
    editor.expect_one_step(
        r#"
<!-- third -->
<node name="C"/>
<node name="D"/>
<!-- first -->
<node name="A"/>
<node name="B"/>"#,
    );
}

#[test]
fn moving_down_and_up_again_restores_the_text() {
    let mut editor = edit(LETTERS);
    editor.select("A");
    editor.select_with(CTRL, "C");
    editor.press(CTRL, Key::ArrowDown);
    assert_eq!(editor.rows(), "B *A D *C");
    editor.press(CTRL, Key::ArrowUp);
    assert_eq!(editor.saved(SCENE), scene(LETTERS));
}

#[test]
fn a_node_stays_selected_when_it_passes_one_of_the_same_name() {
    let mut editor = edit("<node kind=\"Sprite\" x=\"1\"/>\n<node kind=\"Sprite\" x=\"2\"/>");
    editor.select("Sprite");
    editor.press(CTRL, Key::ArrowUp);
    assert_eq!(editor.rows(), "*Sprite Sprite");
    editor.expect_one_step("<node kind=\"Sprite\" x=\"2\"/>\n<node kind=\"Sprite\" x=\"1\"/>");
}

#[test]
fn a_node_cannot_be_dropped_under_itself() {
    let nodes = "<node name=\"A\">\n  <node name=\"B\"/>\n</node>";
    let mut editor = edit(nodes);
    editor.drop_row("A", "B", 0);
    assert_eq!(editor.saved(SCENE), scene(nodes));
}

#[test]
fn escape_gives_up_a_drag() {
    let mut editor = edit(LETTERS);
    let to = editor.row("B") - vec2(0.0, 9.0);
    editor.hold_row("D", to);
    editor.picture("tree-drag");
    editor.key(Key::Escape);
    editor.send(primary_button(to, false));
    assert_eq!(editor.rows(), "A B C D");
}
