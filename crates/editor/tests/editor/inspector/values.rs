use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::inspecting;
use crate::support::*;

const HERO: &str = r#"<node kind="Sprite" name="Hero" x='1.50' note="mine"/>"#;

fn hero() -> Session {
    inspecting(Project::with_scene(HERO).with("art/hero.png", png(8, 8, [255; 4])), "Hero")
}

#[test]
fn a_typed_number_changes_only_its_attribute_and_keeps_within_its_limits() {
    let mut editor = hero();
    editor.set("x", "8");
    editor.set("layer", "99");
    editor.set("y", "not a number");
    editor.expect_scene(r#"<node kind="Sprite" name="Hero" x='8' note="mine" layer="7"/>"#);
    editor.undo();
    editor.undo();
    editor.expect_scene(HERO);
}

#[test]
fn a_drag_is_one_step_and_escape_takes_it_back() {
    let mut editor = hero();
    let from = editor.reach("y").place_of("y");
    editor.drag(from, from + vec2(40.0, 0.0));
    editor.expect_scene(r#"<node kind="Sprite" name="Hero" x='1.50' note="mine" y="40"/>"#);
    editor.undo();
    editor.expect_scene(HERO);

    let button = |pressed| Event::PointerButton {
        pos: from,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [Event::PointerMoved(from), button(true), Event::PointerMoved(from + vec2(30.0, 0.0))] {
        editor.ui.event(event);
    }
    editor.settle();
    assert_eq!(editor.value_of("y"), "30");
    editor.key(Key::Escape);
    editor.ui.event(button(false));
    editor.settle();
    editor.expect_scene(HERO);
}

#[test]
fn a_slider_stops_at_its_end() {
    let mut editor = hero();
    let from = editor.reach("opacity").place_of("opacity");
    editor.drag(from, from - vec2(400.0, 0.0));
    assert!(editor.saved(SCENE).contains(r#"opacity="0""#));
}

#[test]
fn tab_goes_to_the_next_field_and_escape_leaves_one_unchanged() {
    let mut editor = hero();
    editor.reach("x").fill("x", "5");
    editor.key(Key::Tab);
    editor.type_text("6");
    editor.key(Key::Tab);
    editor.type_text("7");
    editor.key(Key::Escape);
    editor.expect_scene(r#"<node kind="Sprite" name="Hero" x='5' note="mine" y="6"/>"#);
}

#[test]
fn text_is_taken_when_another_node_is_clicked_or_the_file_is_saved() {
    let nodes = "<node kind=\"Label\" name=\"Title\"/>\n<node kind=\"Label\" name=\"Score\"/>";
    let mut editor = inspecting(Project::with_scene(nodes), "Title");
    editor.fill("text", "Höhle");
    editor.press(Modifiers::SHIFT, Key::Enter);
    editor.type_text("<2>");
    editor.inspect("Score");
    editor.fill("text", "0");
    let saved = editor.saved(SCENE);
    assert!(saved.contains(r#"name="Title" text="Höhle&#10;&lt;2"#), "{saved}");
    assert!(saved.contains(r#"name="Score" text="0"/>"#), "{saved}");
}

#[test]
fn reset_removes_the_attribute_wherever_it_is_written() {
    let nodes = r#"
<node kind="ParticleEmitter" name="Sparks" x="3" y="4" rotation="9" amount="2">
  <particles amount="5" rotation="30"/>
</node>"#;
    let mut editor = inspecting(Project::with_scene(nodes), "Sparks");
    for name in ["amount", "position", "particleRotation"] {
        editor.fill("Filter properties", name);
        editor.click(&format!("Reset {name}"));
    }
    editor.expect_scene(r#"<node kind="ParticleEmitter" name="Sparks" rotation="9"/>"#);
}

#[test]
fn several_nodes_show_what_they_share_and_change_together() {
    let nodes = "<node kind=\"Sprite\" name=\"A\" x=\"1\" y=\"5\"/>\n<node kind=\"Label\" name=\"B\" x=\"2\" y=\"5\"/>";
    let mut editor = inspecting(Project::with_scene(nodes), "A");
    editor.inspect_too("B");
    editor.picture("several");
    assert!(editor.has("Inspecting 2 nodes") && !editor.has("texture"));
    assert_eq!([editor.value_of("x"), editor.value_of("y")], ["Mixed", "5"]);
    editor.set("x", "1");
    editor.expect_scene(&nodes.replace("x=\"2\"", "x=\"1\""));
    editor.click("Reset position");
    editor.expect_scene("<node kind=\"Sprite\" name=\"A\"/>\n<node kind=\"Label\" name=\"B\"/>");
}

#[test]
fn a_file_is_picked_from_those_that_fit() {
    let mut editor = hero();
    let count = |editor: &Session, path| editor.ui.query_all_by_label(path).count();
    let before = [count(&editor, "art/hero.png"), count(&editor, SCENE)];
    editor.click("Pick texture");
    editor.picture("file-picker");
    assert_eq!([count(&editor, "art/hero.png"), count(&editor, SCENE)], [before[0] + 1, before[1]]);
    editor.type_text("hero");
    editor.key(Key::Enter);
    assert!(editor.saved(SCENE).contains(r#"texture="art/hero.png""#));
}

#[test]
fn a_file_that_fits_can_be_dropped_on_a_field() {
    let mut editor = inspecting(Project::with_scene(HERO).with("hero.png", png(8, 8, [255; 4])), "Hero");
    editor.drag(editor.place_of("project.xml"), editor.place_of("texture"));
    editor.expect_scene(HERO);
    editor.drag(editor.place_of("hero.png"), editor.place_of("texture"));
    editor.expect_scene(&HERO.replace("/>", r#" texture="hero.png"/>"#));
}

#[test]
fn a_bad_value_and_a_missing_file_are_marked() {
    let nodes = r#"<node kind="Sprite" name="Hero" texture="art/gone.png" rotation="1,5"/>"#;
    let mut editor = inspecting(Project::with_scene(nodes), "Hero");
    editor.picture("problems");
    assert!(editor.says("rotation must be a number") && editor.says("art/gone.png"));
    editor.set("rotation", "1.5");
    assert!(!editor.says("rotation must be a number"));
}

#[test]
fn a_node_is_picked_from_the_tree_and_written_as_a_path() {
    let nodes =
        "<node name=\"Arm\">\n  <node kind=\"IKChain\" name=\"Reach\"/>\n</node>\n<node name=\"Goal\"/>";
    let mut editor = inspecting(Project::with_scene(nodes), "Reach");
    editor.choose(&["Pick ikTarget", "/Goal"]);
    assert!(editor.saved(SCENE).contains(r#"ikTarget="../../Goal""#));
}

#[test]
fn buses_actions_and_animations_are_offered_by_name() {
    let nodes = r#"
<node kind="AudioPlayer" name="Horn"/>
<node kind="TouchButton" name="Jump"/>
<node kind="Animator" name="Dance">
  <clip name="spin"/>
  <node kind="StateMachine" name="Brain">
    <state name="Idle"/>
  </node>
</node>"#;
    let project = PROJECT.replace("</project>", "<bus name=\"Effects\"/><action name=\"leap\"/></project>");
    let mut editor = Project::with_scene(nodes).with("project.xml", project).edit();
    for (node, field, name) in [
        ("Horn", "bus", "Effects"),
        ("Jump", "touchActions", "leap"),
        ("Dance", "autoplay", "spin"),
        ("Brain", "start", "Idle"),
        ("Brain", "Idle animation", "spin"),
    ] {
        editor.inspect(node);
        editor.choose(&[&format!("Pick {field}"), name]);
        let attribute = field.rsplit(' ').next().unwrap();
        assert!(editor.saved(SCENE).contains(&format!("{attribute}=\"{name}\"")), "{field}");
    }
}

#[test]
fn each_drag_in_the_colour_picker_is_one_step() {
    let mut editor = hero();
    editor.choose(&["Pick tint"]);
    let from = editor.place_of("Shade");
    editor.drag(from, from + vec2(200.0, -200.0));
    editor.click("Hue");
    editor.picture("color");
    editor.key(Key::Escape);
    assert_eq!(editor.value_of("tint"), "#00ffff");
    editor.undo();
    assert!(editor.saved(SCENE).contains("tint=\"#ff0000\""));
    editor.undo();
    editor.expect_scene(HERO);
}

#[test]
fn with_nothing_selected_the_scenes_settings_show_and_an_optional_one_can_be_unset() {
    let mut editor = Project::with_scene(HERO).edit();
    editor.click("lighting");
    editor.set("gravityY", "300");
    editor.picture("scene");
    assert!(editor.saved(SCENE).starts_with(r#"<scene formatVersion="14" lighting="true" gravityY="300">"#));
    editor.set("gravityY", " ");
    assert_eq!(editor.value_of("gravityY"), "Not set");
    editor.click("Reset lighting");
    editor.expect_scene(HERO);
}

#[test]
fn shader_parameters_are_written_as_elements() {
    let mut editor = hero();
    editor.choose(&["Pick shader", "builtin:dissolve"]);
    editor.set("shader amount", "0.25");
    editor.set("shader edgeColor", "#00ff00");
    editor.picture("shader");
    editor.click("Reset shader amount");
    editor.expect_scene(
        r##"
<node kind="Sprite" name="Hero" x='1.50' note="mine" shader="builtin:dissolve">
  <shaderParam name="edgeColor" value="#00ff00"/>
</node>"##,
    );
}

#[test]
fn layers_are_switched_in_a_grid_that_stays_open() {
    let mut editor = inspecting(Project::with_scene(r#"<node kind="Area" name="Pit"/>"#), "Pit");
    editor.choose(&["collisionMask", "No Layers", "Layer 3", "Layer 64"]);
    editor.picture("layers");
    editor.expect_scene(r#"<node kind="Area" name="Pit" collisionMask="3 64"/>"#);
}

#[test]
fn a_node_that_a_map_makes_is_read_only_and_says_why() {
    let mut editor = inspecting(Project::foxfire(), "Level");
    editor.picture("level");
    editor.command("Switch Dark and Light");
    editor.inspect("Camera");
    editor.picture("camera-light");
    editor.inspect("Water");
    editor.picture("generated");
    assert!(editor.says("A level or a map makes this node"));
    assert!(editor.widget("x").accesskit_node().is_disabled());
}

#[test]
fn typed_lists_of_numbers_are_written_as_the_format_has_them() {
    let mut editor = inspecting(Project::with_scene(r#"<node kind="Line2D" name="Rope"/>"#), "Rope");
    editor.set("points", "0, 0, 16 0  16,-8.5");
    editor.expect_scene(r#"<node kind="Line2D" name="Rope" points="0,0 16,0 16,-8.5"/>"#);
    let mut editor = inspecting(Project::with_scene(r#"<node kind="LDtkLevel" name="Cave"/>"#), "Cave");
    editor.set("collisionValues", "1, 4");
    editor.expect_scene(r#"<node kind="LDtkLevel" name="Cave" collisionValues="1 4"/>"#);
}
