use super::*;

#[test]
fn an_instance_is_added_by_its_component_s_name() {
    let mut editor = edit(r#"<node name="Keep"/>"#);
    editor.select("Keep");
    editor.click("Add Instance…");
    editor.picture("add-instance");
    editor.key(Key::Enter);
    assert_eq!(editor.rows(), "Keep *Guard");
    editor.expect_one_step(&format!(
        "<node name=\"Keep\">\n  {}\n</node>",
        CAPTAIN.replace("Captain", "Guard")
    ));
}

#[test]
fn a_node_under_an_instance_s_inner_node_goes_in_an_override() {
    let mut editor = edit(CAPTAIN);
    editor.click("Unfold Captain");
    editor.select("Body");
    editor.key(Key::Delete);
    assert!(editor.says("is part of a component"));
    editor.add("Node2D");
    assert_eq!(editor.rows(), "Captain Body Tag *Node2D");
    assert!(editor.has("Body has overrides"));
    let inside =
        ">\n  <override node=\"Body\">\n    <node kind=\"Node2D\" name=\"Node2D\"/>\n  </override>\n</node>";
    editor.expect_one_step(&CAPTAIN.replace("/>", inside));
}

#[test]
fn a_component_keeps_its_one_root_and_never_holds_itself() {
    let mut editor = edit(CAPTAIN);
    editor.double_click_at(editor.row("Captain"));
    editor.select("Guard");
    editor.key(Key::Delete);
    assert!(editor.says("keeps its one root"));
    editor.send(Event::Paste(CAPTAIN.into()));
    assert!(editor.says("cannot be put inside itself"));
    editor.click("guard component");
    editor.add("Node2D");
    let added = "    <node kind=\"Node2D\" name=\"Node2D\"/>\n  </node>\n</component>";
    assert_eq!(editor.saved(GUARD), GUARD_TEXT.replace("  </node>\n</component>", added));
}

#[test]
fn overrides_in_other_files_follow_a_component_s_renamed_node() {
    let patrol =
        format!("<component formatVersion=\"14\"><node name=\"Patrol\">{CAPTAIN}</node></component>");
    let nodes = r#"
<node kind="Component" name="Gate" component="components/guard.component.xml">
  <override node="Body/Tag" text="Halt"/>
</node>
<node kind="Component" name="Night" component="patrol.component.xml">
  <override node="Captain/Body" x="4"/>
</node>"#;
    let mut editor = open(Project::with_scene(nodes).with("patrol.component.xml", patrol));
    editor.click("Open the component of Gate");
    editor.rename("Body", "Torso");
    editor.expect_one_step(&nodes.replace("Body", "Torso"));
    assert_eq!(editor.project.read(GUARD), GUARD_TEXT);
}

#[test]
fn a_branch_is_saved_as_a_component_in_one_step() {
    let mut editor = edit("<node name=\"IronGate\" x=\"5\">\n  <node name=\"Bar\"/>\n</node>");
    editor.right_click("IronGate node");
    editor.click("Save Branch as Component…");
    editor.picture("save-branch");
    editor.key(Key::Enter);
    let path = "components/iron_gate.component.xml";
    assert!(editor.saved(path).contains("<node name=\"IronGate\">\n    <node name=\"Bar\"/>"));
    assert!(
        editor.project.read(SCENE).contains(&format!("name=\"IronGate\" x=\"5\" component=\"{path}\"/>"))
    );
    editor.undo();
    assert!(editor.saved(SCENE).contains("Bar") && !editor.project.folder().join(path).exists());
}

#[test]
fn a_branch_is_not_saved_over_another_file() {
    let mut editor = edit(r#"<node name="Guard"/>"#);
    editor.select("Guard");
    editor.command("Save Branch");
    editor.key(Key::Enter);
    assert!(editor.says("There is already a file"));
}

#[test]
fn making_an_instance_local_applies_its_overrides() {
    let mut editor = edit(
        r#"
<node kind="Component" name="Captain" x="8" groups="bosses" component="components/guard.component.xml">
  <override node="Body/Tag" text="Captain"/>
  <override node="."><script name="Patrol"><prop name="speed" value="70"/></script></override>
  <node name="Hat"/>
</node>"#,
    );
    editor.select("Captain");
    editor.command("Make Local");
    editor.expect_one_step(
        r#"
<node kind="Node2D" name="Captain" groups="enemies,bosses" x="8">
  <script name="Patrol"><prop name="speed" value="70"/></script>
  <node kind="Node2D" name="Body">
    <node kind="Label" name="Tag" text="Captain"/>
  </node>
  <node name="Hat"/>
</node>"#,
    );
}
