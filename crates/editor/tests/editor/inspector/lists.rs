use super::inspecting;
use crate::support::*;

#[test]
fn items_are_added_and_edited_at_any_depth() {
    let before = r#"<node kind="Animator" name="Dance"/>"#;
    let mut editor = inspecting(Project::with_scene(before), "Dance");
    for label in ["Add Clip", "Add Track to clip", "Add Key to clip Track 1"] {
        editor.choose(&[label]);
    }
    editor.set("clip Track 1 Key 1 time", "0.5");
    editor.set("clip name", "spin");
    editor.picture("lists");
    editor.expect_scene(
        r#"
<node kind="Animator" name="Dance">
  <clip name="spin">
    <track>
      <key time="0.5"/>
    </track>
  </clip>
</node>"#,
    );
    (0..5).for_each(|_| editor.undo());
    editor.expect_scene(before);
}

#[test]
fn items_are_reordered_and_removed() {
    let menu = |first: &str, second: &str| {
        format!("<node kind=\"Animator\" name=\"Dance\">\n  {first}\n  <!-- kept -->\n  {second}\n</node>")
    };
    let (walk, run) = ("<clip name='walk'/>", r#"<clip name="run"  loop="1"/>"#);
    let mut editor = inspecting(Project::with_scene(&menu(walk, run)), "Dance");
    editor.choose(&["More for walk", "Move Down"]);
    editor.expect_scene(&menu(run, walk));
    editor.choose(&["Remove walk"]);
    editor.choose(&["Remove run"]);
    editor.expect_scene("<node kind=\"Animator\" name=\"Dance\">\n  <!-- kept -->\n</node>");
}

#[test]
fn painted_tiles_never_reach_a_text_field() {
    let data = "A".repeat(40_000);
    let nodes =
        format!("<node kind=\"TileMap\" name=\"Map\">\n  <tiles layer=\"Ground\" data=\"{data}\"/>\n</node>");
    let mut editor = inspecting(Project::with_scene(&nodes), "Map");
    editor.choose(&["Tiles 1 section"]);
    assert!(editor.has("Tiles 1 layer") && editor.has("40 KB of data") && !editor.has("Tiles 1 data"));
}

#[test]
fn another_xml_file_has_a_page_from_its_schema() {
    let before = "<material formatVersion=\"14\"/>\n";
    let mut editor = Project::with_scene("").with("ice.material.xml", before).edit();
    editor.command("ice.material");
    editor.set("friction", "0.05");
    editor.picture("material");
    assert_eq!(editor.saved("ice.material.xml"), "<material formatVersion=\"14\" friction=\"0.05\"/>\n");
    editor.undo();
    assert_eq!(editor.saved("ice.material.xml"), before);
}
