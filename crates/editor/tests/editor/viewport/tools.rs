use super::*;

const PAIR: &str = r#"
<node kind="Sprite" name="A" x="140" y="90" texture="box.png"/>
<node kind="Sprite" name="B" x="180" y="90" texture="box.png"/>"#;

#[test]
fn a_drag_moves_by_whole_pixels_and_writes_only_what_changed() {
    let mut editor = project(&BOX.replace("\"90\"", "'90.00'")).edit();
    editor.pull((160.0, 90.0), (180.4, 90.2));
    editor.expect_one_step(&[("160", "180")]);
    editor.pull_with((160.0, 90.0), (170.5, 90.0), Modifiers::ALT);
    editor.expect_one_step(&[("160", "170.5")]);
    editor.pull_with((160.0, 90.0), (164.0, 120.0), Modifiers::SHIFT);
    editor.expect_one_step(&[("90.00", "120")]);
}

#[test]
fn a_drag_has_a_readout_and_escape_cancels_it() {
    let mut editor = project(BOX).edit();
    editor.point_at((160.0, 90.0));
    editor.ui.drag_at(editor.place_in_scene(160.0, 90.0));
    editor.point_at((200.0, 100.0));
    assert!(editor.says("200, 100   (moved 40, 10)"));
    editor.picture("dragging");
    editor.key(Key::Escape);
    editor.point_at((210.0, 100.0));
    editor.ui.drop_at(editor.place_in_scene(210.0, 100.0));
    assert_eq!(editor.saved(SCENE), scene(BOX));
}

#[test]
fn snapping_lands_on_the_projects_grid_and_ctrl_turns_it_off() {
    let grid = PROJECT.replace("</project>", "<grid width=\"25\" height=\"20\"/></project>");
    let mut editor = project(BOX).with("project.xml", grid).edit();
    editor.click("Snap to Grid");
    editor.pull((163.0, 93.0), (183.0, 108.0));
    editor.expect_one_step(&[("160", "175"), ("\"90", "\"100")]);
    editor.pull_with((163.0, 93.0), (183.0, 93.0), CTRL);
    editor.expect_one_step(&[("160", "180")]);
    editor.press(Modifiers::SHIFT, Key::ArrowLeft);
    editor.expect_one_step(&[("160", "135")]);
}

#[test]
fn a_node_follows_the_pointer_under_a_turned_and_scaled_parent() {
    let nodes = r#"
<node name="Parent" x="100" y="50" rotation="90" scaleX="2" scaleY="2">
  <node kind="Sprite" x="10" y="5" texture="box.png"/>
</node>"#;
    let mut editor = project(nodes).edit();
    editor.pull((90.0, 70.0), (110.0, 100.0));
    editor.expect_one_step(&[(r#"x="10" y="5""#, r#"x="25" y="-5""#)]);
}

#[test]
fn a_node_on_a_screen_layer_moves_in_the_games_pixels() {
    let nodes = format!(
        "<node kind=\"Camera\" zoom=\"2\" x=\"-500\"/>\n{}",
        BOX.replace("x=\"160\"", "layer=\"7\" x=\"60\"")
    );
    let mut editor =
        project("").with(SCENE, scene(&nodes).replace("<scene", "<scene screenLayers=\"8\"")).edit();
    editor.pull((-550.0, 0.0), (-539.5, 0.0));
    editor.expect_one_step(&[("\"60", "\"81")]);
}

#[test]
fn the_move_tools_arrows_keep_to_an_axis() {
    let mut editor = project(PAIR).edit();
    editor.pull((100.0, 60.0), (220.0, 120.0));
    editor.key(Key::W);
    editor.picture("move");
    editor.pull_handle("Y axis", (15.0, 10.0));
    editor.expect_one_step(&[("\"90", "\"100"), ("\"90", "\"100")]);
}

#[test]
fn the_rotate_tool_turns_one_node_in_place_and_many_about_their_middle() {
    let mut editor = project(PAIR).edit();
    editor.click("Rotate Tool");
    editor.pick((143.0, 93.0));
    editor.pull_with((200.0, 90.0), (200.0, 122.0), Modifiers::SHIFT);
    editor.picture("rotate");
    editor.expect_one_step(&[("png\"", "png\" rotation=\"30\"")]);
    editor.click_with((183.0, 93.0), PointerButton::Primary, Modifiers::SHIFT);
    editor.pull((220.0, 90.0), (160.0, 150.0));
    editor.expect_one_step(&[
        (r#""140" y="90" texture="box.png""#, r#""160" y="70" texture="box.png" rotation="90""#),
        (r#""180" y="90" texture="box.png""#, r#""160" y="110" texture="box.png" rotation="90""#),
    ]);
}

#[test]
fn a_mirrored_node_turns_the_way_of_the_pointer() {
    let mut editor = project(&format!("<node x=\"320\" scaleX=\"-1\">{BOX}</node>")).edit();
    editor.key(Key::E);
    editor.pick((163.0, 93.0));
    editor.pull((220.0, 90.0), (160.0, 150.0));
    editor.expect_one_step(&[("png\"", "png\" rotation=\"-90\"")]);
}

#[test]
fn the_scale_tool_stretches_along_a_nodes_own_axes_or_evenly() {
    let mut editor = project(&BOX.replace("/>", " rotation=\"90\"/>")).edit();
    editor.click("Scale Tool");
    editor.pick((163.0, 93.0));
    editor.pull_handle("X axis", (5.0, 32.0));
    editor.picture("scale");
    editor.expect_one_step(&[("\"/>", "\" scaleX=\"2\"/>")]);
    editor.pull_handle("Both axes", (-8.0, 8.0));
    editor.expect_one_step(&[("\"/>", "\" scaleX=\"1.5\" scaleY=\"1.5\"/>")]);
}

#[test]
fn scaling_many_nodes_spreads_them_too() {
    let mut editor = project(PAIR).edit();
    editor.pull((100.0, 60.0), (220.0, 120.0));
    editor.key(Key::R);
    editor.pull_handle("X axis", (32.0, 0.0));
    let wider = ("png\"/>", "png\" scaleX=\"2\"/>");
    editor.expect_one_step(&[("140", "120"), ("180", "200"), wider, wider]);
}
