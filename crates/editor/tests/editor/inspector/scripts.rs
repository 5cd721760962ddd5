use egui::Key;

use super::{PATROL, inspecting};
use crate::support::*;

fn guard(nodes: &str) -> Session {
    inspecting(Project::with_scene(nodes).with("scripts/Patrol.luau", PATROL), "Guard")
}

#[test]
fn a_script_is_attached_given_props_and_removed() {
    let before = "<node name=\"Guard\"/>\n<node name=\"Gate\"/>";
    let mut editor = guard(before);
    editor.choose(&["Attach Script", "Patrol"]);
    assert_eq!(editor.value_of("Patrol speed"), "40");
    editor.set("Patrol speed", "70");
    editor.set("Patrol drift x", "2");
    editor.choose(&["Patrol mode", "Fly"]);
    editor.choose(&["Pick Patrol goal", "/Gate"]);
    editor.picture("script");
    editor.choose(&["Reset Patrol speed"]);
    editor.expect_scene(
        r#"
<node name="Guard">
  <script name="Patrol">
    <prop name="drift" value="2, 1"/>
    <prop name="mode" value="Fly"/>
    <prop name="goal" value="../Gate"/>
  </script>
</node>
<node name="Gate"/>"#,
    );
    editor.choose(&["Remove Patrol"]);
    editor.expect_scene(before);
}

#[test]
fn a_new_script_is_made_from_a_template_that_loads_and_one_undo_takes_it_back() {
    let before = r#"<node kind="Sprite" name="Guard"/>"#;
    let mut editor = guard(before);
    editor.choose(&["New Script"]);
    editor.type_text("Patrol");
    assert!(editor.says("already"));
    editor.fill("Script name", "Sentry");
    editor.key(Key::Enter);
    assert!(editor.has("Edit Sentry") && editor.says("its props table"));
    assert!(editor.saved("scripts/Sentry.luau").contains("type Self = ScriptOn<Sprite>"));
    assert!(editor.saved(SCENE).contains(r#"<script name="Sentry"/>"#));
    editor.undo();
    editor.expect_scene(before);
    assert!(!editor.project.folder().join("scripts/Sentry.luau").exists());
}

#[test]
fn a_broken_script_says_why_and_is_read_again_once_it_is_mended() {
    let nodes = r#"<node name="Guard"><script name="Patrol"><prop name="sped" value="3"/></script></node>"#;
    let project = Project::with_scene(nodes).with("scripts/Patrol.luau", "return {");
    let mut editor = inspecting(project, "Guard");
    assert!(editor.says("scripts/Patrol.luau:1"));
    editor.project.write("scripts/Patrol.luau", PATROL);
    editor.wait_until(|editor| editor.has("Patrol speed"));
    assert!(editor.says("has no such prop"));
    editor.choose(&["Reset Patrol sped"]);
    editor.expect_scene(r#"<node name="Guard"><script name="Patrol"/></node>"#);
}

#[test]
fn a_custom_kinds_props_go_directly_in_its_node() {
    let mut editor = guard(r#"<node kind="Patrol" baseKind="Sprite" name="Guard"/>"#);
    editor.set("Patrol speed", "5");
    editor.expect_scene(
        "<node kind=\"Patrol\" baseKind=\"Sprite\" name=\"Guard\">\n  <prop name=\"speed\" value=\"5\"/>\n</node>",
    );
}

#[test]
fn a_listener_joins_a_scripts_event_to_another_nodes_handler() {
    let patrolling = |name: &str| format!("<node name=\"{name}\">\n  <script name=\"Patrol\"/>\n</node>\n");
    let mut editor = guard(&(patrolling("Guard") + &patrolling("Captain")));
    editor.choose(&["Add Listener", "script.onTurned"]);
    editor.choose(&["Pick Listener 1 target", "/Captain"]);
    editor.choose(&["Pick Listener 1 handler"]);
    assert!(!editor.has("update"));
    editor.click("onAlarm");
    editor.picture("listener");
    let listener = r#"<listener event="script.onTurned" target="../Captain" handler="onAlarm"/>"#;
    assert!(editor.saved(SCENE).contains(listener));
}
