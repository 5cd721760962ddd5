use super::*;

const RING: &str = r#"<node kind="Sprite" name="Ring" x="160" y="90" texture="ring.png"/>"#;
const CRATE: &str = r#"<component formatVersion="14">
  <node name="Crate">
    <node kind="Sprite" name="Lid" texture="box.png"/>
  </node>
</component>
"#;
const BODY: &str = r#"
<node kind="StaticBody" name="Wall" x="100" y="100">
  <node kind="CollisionShape" name="Shape" width="60" height="40"/>
  <node kind="Sprite" name="Art" texture="box.png"/>
</node>"#;

#[test]
fn a_click_goes_through_clear_pixels() {
    let mut editor = project(&format!("{BOX}\n{RING}")).edit();
    editor.pick((163.0, 93.0));
    assert_eq!(editor.selected(), ["Box"]);
    editor.pick((172.0, 90.0));
    assert_eq!(editor.selected(), ["Ring"]);
    editor.pick((180.0, 90.0));
    assert!(editor.selected().is_empty());
}

#[test]
fn shift_and_ctrl_add_and_take_away() {
    let mut editor = project(&format!("{BOX}\n{RING}")).edit();
    editor.pick((163.0, 93.0));
    editor.click_with((172.0, 90.0), PointerButton::Primary, Modifiers::SHIFT);
    assert_eq!(editor.selected(), ["Box", "Ring"]);
    editor.click_with((163.0, 93.0), PointerButton::Primary, CTRL);
    assert_eq!(editor.selected(), ["Ring"]);
}

#[test]
fn what_draws_nothing_is_picked_by_its_marker_or_its_gizmo() {
    let nodes = r#"
<node name="Spawn" x="40" y="40"/>
<node kind="CameraZone" name="Zone" x="100" y="20" width="80" height="60"/>"#;
    let mut editor = project(nodes).edit();
    editor.pick((42.0, 41.0));
    assert_eq!(editor.selected(), ["Spawn"]);
    editor.pick((150.0, 80.0));
    assert_eq!(editor.selected(), ["Zone"]);
    editor.click("Show Gizmos");
    editor.pick((42.0, 41.0));
    assert!(editor.selected().is_empty());
}

#[test]
fn a_marker_and_a_gizmo_keep_up_with_a_drag() {
    let mut editor = project(r#"<node kind="RayCast" name="Ray" x="40" y="40"/>"#).edit();
    editor.pull((42.0, 41.0), (142.0, 41.0));
    editor.pick((40.0, 70.0));
    assert!(editor.selected().is_empty());
    editor.pick((140.0, 70.0));
    assert_eq!(editor.selected(), ["Ray"]);
}

#[test]
fn a_click_picks_an_instance_and_a_double_click_goes_inside() {
    let instance = r#"<node kind="Component" name="One" x="50" y="50" component="crate.component.xml"/>"#;
    let mut editor = project(instance).with("crate.component.xml", CRATE).edit();
    editor.pick((54.0, 54.0));
    assert_eq!(editor.selected(), ["One"]);
    editor.double_click_at(editor.place_in_scene(54.0, 54.0));
    editor.pull((54.0, 54.0), (64.0, 54.0));
    editor.expect_one_step(&[("xml\"/>", "xml\">\n    <override node=\"Lid\" x=\"10\"/>\n  </node>")]);
}

#[test]
fn a_body_is_moved_by_its_sprite_or_its_shape() {
    let mut editor = project(BODY).edit();
    for from in [(104.0, 104.0), (120.0, 110.0)] {
        editor.pick((10.0, 10.0));
        editor.pull(from, (from.0 + 20.0, from.1));
        editor.expect_one_step(&[(r#"x="100""#, r#"x="120""#)]);
    }
    editor.double_click_at(editor.place_in_scene(120.0, 110.0));
    assert_eq!(editor.selected(), ["Shape"]);
    editor.picture("body");
    editor.pick((104.0, 104.0));
    assert_eq!(editor.selected(), ["Art"]);
}

#[test]
fn alt_and_the_context_menu_list_what_is_under_the_pointer() {
    let mut editor = project(BODY).edit();
    editor.click_with((104.0, 104.0), PointerButton::Primary, Modifiers::ALT);
    assert!(editor.has("Select Wall") && editor.has("Select Wall/Art"));
    editor.picture("list");
    editor.click("Select Wall/Shape");
    editor.point_at((10.0, 10.0));
    assert_eq!(editor.selected(), ["Shape"]);

    editor.click_with((104.0, 104.0), PointerButton::Secondary, Modifiers::NONE);
    editor.click("Select Under Pointer");
    editor.picture("menu");
    editor.click("Select Wall/Art");
    editor.point_at((10.0, 10.0));
    assert_eq!(editor.selected(), ["Art"]);
}

#[test]
fn a_box_selects_what_is_wholly_inside_it() {
    let mut editor =
        project(&format!("{BOX}\n{RING}{BODY}\n<node name=\"Spawn\" x=\"200\" y=\"90\"/>")).edit();
    editor.pull((210.0, 70.0), (149.0, 101.0));
    assert_eq!(editor.selected(), ["Box", "Spawn"]);
    editor.pull_with((60.0, 70.0), (135.0, 125.0), Modifiers::SHIFT);
    assert_eq!(editor.selected(), ["Box", "Wall", "Spawn"]);
}

#[test]
fn a_drag_on_the_selection_moves_it_even_under_something_else() {
    let mut editor = project(&format!("{RING}\n{}", BOX.replace("160", "172"))).edit();
    editor.pick((148.0, 90.0));
    editor.pull((172.0, 90.0), (182.0, 90.0));
    editor.expect_one_step(&[("160", "170")]);
}

#[test]
fn a_click_on_a_level_picks_its_map_and_a_drag_there_moves_nothing() {
    let mut editor = Project::foxfire().edit();
    let (path, ground) = ("scenes/Forest.scene.xml", (40.0, 280.0));
    let before = editor.project.read(path);
    editor.pull(ground, (80.0, 290.0));
    assert_eq!(editor.saved(path), before);
    editor.pick(ground);
    editor.key(Key::ArrowRight);
    assert_eq!(editor.saved(path), before.replace("forest.tmx\"", "forest.tmx\" x=\"1\""));
}
