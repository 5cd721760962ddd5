use super::{PATROL, inspecting};
use crate::support::*;

const GUARD: &str = "components/guard.component.xml";
const GUARD_XML: &str = r#"<component formatVersion="14">
  <node name="Guard" groups="enemies">
    <script name="Patrol">
      <prop name="speed" value="50"/>
    </script>
    <node kind="Label" name="Badge" text="guard"/>
    <node kind="Animator" name="Moves">
      <clip name="walk" length="2"/>
    </node>
  </node>
</component>
"#;
const ARCHER: &str = "components/archer.component.xml";
const ARCHER_XML: &str = r#"<component formatVersion="14">
  <node kind="Component" name="Archer" component="components/guard.component.xml"/>
</component>
"#;

/// An instance, with some lines inside it.
fn captain(component: &str, inside: &str) -> String {
    let opening = format!(r#"<node kind="Component" name="Captain" x="9" component="{component}""#);
    let lines = String::from_iter(inside.trim().lines().map(|line| format!("  {line}\n")));
    if inside.is_empty() { opening + "/>" } else { format!("{opening}>\n{lines}</node>") }
}

fn keep(nodes: &str, selected: &str) -> Session {
    let project = Project::with_scene(nodes).with(GUARD, GUARD_XML).with(ARCHER, ARCHER_XML);
    inspecting(project.with("scripts/Patrol.luau", PATROL).with("scripts/Shoot.luau", PATROL), selected)
}

const MANY: &str = r#"
<override node="Badge" text="captain" y="-4"/>
<override node="." zIndex="2">
  <script name="Patrol"><prop name="speed" value="70"/></script>
</override>
<override node="Moves"><clip name="walk" loop="true"/></override>
<script name="Shoot"><prop name="mode" value="Fly"/></script>"#;

#[test]
fn a_change_inside_an_instance_is_a_marked_override_that_goes_when_it_is_reverted() {
    let mut editor = keep(&captain(GUARD, ""), "Badge");
    assert!(!editor.has("Override of text"));
    editor.set("text", "captain");
    editor.expect_scene(&captain(GUARD, r#"<override node="Badge" text="captain"/>"#));
    editor.choose(&["Override of text", "Revert"]);
    editor.expect_scene(&captain(GUARD, ""));
    assert_eq!(editor.value_of("text"), "guard");
}

#[test]
fn an_instances_place_is_no_override_and_its_component_opens() {
    let mut editor = keep(&captain(GUARD, ""), "Captain");
    assert!(editor.has("Reset position") && !editor.has("1 override"));
    editor.click("Open its component");
    assert!(editor.has("guard tab"));
}

#[test]
fn applying_an_override_moves_it_to_the_component_in_one_step() {
    let before = captain(GUARD, r#"<override node="Badge" text="captain" y="-4"/>"#);
    let mut editor = keep(&before, "Badge");
    editor.choose(&["Override of text", "Apply to Component"]);
    editor.expect_scene(&captain(GUARD, r#"<override node="Badge" y="-4"/>"#));
    assert_eq!(editor.saved(GUARD), GUARD_XML.replace("\"guard\"", "\"captain\""));
    assert_eq!(editor.value_of("text"), "captain");
    editor.undo();
    editor.expect_scene(&before);
    assert_eq!(editor.saved(GUARD), GUARD_XML);
}

#[test]
fn a_scripts_prop_is_overridden_reverted_and_applied() {
    let mut editor = keep(&captain(GUARD, ""), "Captain");
    assert_eq!(editor.value_of("Patrol speed"), "50");
    assert!(!editor.has("Remove Patrol"));
    editor.set("Patrol speed", "70");
    let written = r#"
<override node=".">
  <script name="Patrol">
    <prop name="speed" value="70"/>
  </script>
</override>"#;
    editor.expect_scene(&captain(GUARD, written));
    editor.choose(&["Override of Patrol speed", "Revert"]);
    editor.expect_scene(&captain(GUARD, ""));
    editor.undo();
    editor.choose(&["Override of Patrol speed", "Apply to Component"]);
    editor.expect_scene(&captain(GUARD, ""));
    assert_eq!(editor.saved(GUARD), GUARD_XML.replace("50", "70"));
}

#[test]
fn a_script_on_an_inner_node_keeps_the_empty_element_that_attaches_it() {
    let mut editor = keep(&captain(GUARD, ""), "Badge");
    editor.choose(&["Attach Script", "Shoot"]);
    editor.set("Shoot speed", "1");
    let written = r#"
<override node="Badge">
  <script name="Shoot"/>
  <script name="Shoot">
    <prop name="speed" value="1"/>
  </script>
</override>"#;
    editor.expect_scene(&captain(GUARD, written));
    editor.choose(&["Reset Shoot speed"]);
    editor
        .expect_scene(&captain(GUARD, "<override node=\"Badge\">\n  <script name=\"Shoot\"/>\n</override>"));
    editor.undo();
    editor.choose(&["Remove Shoot"]);
    editor.expect_scene(&captain(GUARD, ""));
}

#[test]
fn an_inherited_item_is_overridden_by_its_name() {
    let mut editor = keep(&captain(ARCHER, ""), "Moves");
    assert_eq!(editor.value_of("walk length"), "2");
    editor.set("walk length", "3");
    editor.expect_scene(&captain(
        ARCHER,
        "<override node=\"Moves\">\n  <clip name=\"walk\" length=\"3\"/>\n</override>",
    ));
    editor.choose(&["Override of walk length", "Revert"]);
    editor.expect_scene(&captain(ARCHER, ""));
}

#[test]
fn all_of_an_instances_overrides_are_reverted_or_applied_together() {
    let mut editor = keep(&captain(GUARD, MANY), "Captain");
    editor.picture("overrides");
    editor.choose(&["6 overrides", "Revert All"]);
    editor.expect_scene(&captain(GUARD, ""));
    editor.undo();
    editor.choose(&["6 overrides", "Apply All to Component"]);
    editor.expect_scene(&captain(GUARD, ""));
    let applied = r#"<component formatVersion="14">
  <node name="Guard" groups="enemies" zIndex="2">
    <script name="Patrol">
      <prop name="speed" value="70"/>
    </script>
    <node kind="Label" name="Badge" text="captain" y="-4"/>
    <node kind="Animator" name="Moves">
      <clip name="walk" length="2" loop="true"/>
    </node>
    <script name="Shoot">
      <prop name="mode" value="Fly"/>
    </script>
  </node>
</component>
"#;
    assert_eq!(editor.saved(GUARD), applied);
}

#[test]
fn applying_to_a_variant_writes_its_overrides_and_leaves_its_base_alone() {
    let mut editor = keep(&captain(ARCHER, MANY), "Captain");
    editor.choose(&["6 overrides", "Apply All to Component"]);
    editor.expect_scene(&captain(ARCHER, ""));
    assert_eq!(editor.saved(GUARD), GUARD_XML);
    assert!(editor.saved(ARCHER).contains(r#"<override node="Badge" text="captain" y="-4"/>"#));
    assert_eq!([editor.value_of("zIndex"), editor.value_of("Patrol speed")], ["2", "70"]);
    assert!(editor.has("Shoot mode") && !editor.has("Remove Shoot"));
    let location = playfield_player::Location::on_disk(editor.project.folder()).unwrap();
    assert!(playfield_player::check(location, playfield_nodes::registry()).is_empty());
}

#[test]
fn applying_reaches_a_node_of_an_instance_inside_the_component() {
    let (post, inner) = ("components/post.component.xml", captain(GUARD, "").replace("Captain", "Sentry"));
    let xml = format!("<component formatVersion=\"14\">\n  <node name=\"Post\"/>\n  {inner}\n</component>\n");
    let nodes = captain(post, r#"<override node="Sentry/Badge" text="sentry"/>"#);
    let mut editor = inspecting(Project::with_scene(&nodes).with(GUARD, GUARD_XML).with(post, xml), "Badge");
    editor.choose(&["Override of text", "Apply to Component"]);
    editor.expect_scene(&captain(post, ""));
    assert!(editor.saved(post).contains(r#"<override node="Badge" text="sentry"/>"#));
    assert_eq!(editor.value_of("text"), "sentry");
}
