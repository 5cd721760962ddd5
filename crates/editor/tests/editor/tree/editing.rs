use super::*;

const COINS: &str = r#"
<node name='Coin'>
  <node name="Glow"/>
</node>
<!-- keep clear -->
<node name="Door"/>"#;

#[test]
fn every_path_to_a_renamed_node_follows_it() {
    let nodes = r#"
<node name="World">
  <node kind="DynamicBody" name="Hero">
    <node kind="Bone2D" name="Arm"/>
  </node>
  <node kind="Joint" bodyB="Hero"/>
</node>
<node kind="Camera" target="Hero"/>
<node kind="IKChain" ikTip="/World/Hero/Arm" ikTarget="World/Hero"/>
<node kind="SkinnedMesh"><mesh bones="../World, ../World/Hero/Arm"/></node>
<node kind="Animator"><clip name="a"><track node="World/Hero" property="x"/></clip></node>
<node name="Door">
  <listener event="onEnter" target="../World/Hero" handler="greet"/>
  <script name="Door"><prop name="guest" value="../World/Hero"/></script>
</node>"#;
    let script = "return { props = { guest = prop.node() } }";
    let mut editor = open(Project::with_scene(nodes).with("scripts/door.luau", script));
    editor.rename("Hero", "Fox");
    editor.expect_one_step(&nodes.replace("Hero", "Fox"));
}

#[test]
fn text_that_only_looks_like_a_node_s_name_is_left_alone() {
    let nodes = r#"
<node name="Sign">
  <script name="Sign"><prop name="word" value="Post"/></script>
  <node name="Post"/>
</node>"#;
    let mut editor =
        open(Project::with_scene(nodes).with("scripts/Sign.luau", "return { props = { word = '' } }"));
    editor.rename("Post", "Pole");
    editor.expect_one_step(&nodes.replace("name=\"Post\"", "name=\"Pole\""));
}

#[test]
fn a_name_is_made_unique_and_a_bad_one_is_refused() {
    let mut editor = edit(COINS);
    editor.rename("Door", "a/b");
    assert!(editor.says("cannot have a /"));
    editor.double_click_at(editor.row("Door"));
    editor.type_text("Gate");
    editor.picture("tree-rename");
    editor.key(Key::Escape);
    assert_eq!(editor.rows(), "Coin Glow *Door");
    editor.rename("Door", " Coin ");
    editor.expect_one_step(&COINS.replace("Door", "Coin2"));
}

#[test]
fn a_duplicate_comes_after_its_original_and_leaves_comments_with_their_nodes() {
    let mut editor = edit(COINS);
    editor.select("Coin");
    editor.press(CTRL, Key::D);
    assert_eq!(editor.rows(), "Coin Glow *Coin2 Glow Door");
    editor.expect_one_step(
        &COINS.replace("<!--", "<node name='Coin2'>\n  <node name=\"Glow\"/>\n</node>\n<!--"),
    );
}

#[test]
fn deleting_keeps_the_comment_above() {
    let mut editor = edit(COINS);
    editor.select("Glow");
    editor.select_with(CTRL, "Coin");
    editor.select_with(CTRL, "Door");
    editor.key(Key::Delete);
    editor.expect_one_step("<!-- keep clear -->");
}

#[test]
fn a_paste_goes_beside_what_was_copied_and_inside_anything_else() {
    let mut editor = edit(COINS);
    editor.select("Glow");
    editor.send(Event::Copy);
    editor.command("Paste");
    editor.right_click("Glow2 node");
    editor.click("Paste");
    assert_eq!(editor.rows(), "Coin Glow Glow2 *Glow3 Door");
    editor.send(Event::Cut);
    editor.saved(SCENE);
    editor.select("Door");
    editor.command("Paste");
    editor.expect_one_step(
        r#"
<node name='Coin'>
  <node name="Glow"/>
  <node name="Glow2"/>
</node>
<!-- keep clear -->
<node name="Door">
  <node name="Glow3"/>
</node>"#,
    );
}

#[test]
fn xml_from_another_program_is_pasted_and_other_text_is_not() {
    let mut editor = edit("<node name=\"A\"/>");
    editor.send(Event::Paste("Dear reader".into()));
    assert!(editor.says("not nodes"));
    editor.click("Filter nodes");
    editor.send(Event::Paste("<node/>".into()));
    editor.fill("Filter nodes", " ");
    editor.key(Key::Enter);
    editor.send(Event::Paste("<node name=\"A\"/>\r\n<node name=\"A\"/>".into()));
    editor.expect_one_step("<node name=\"A\"/>\n<node name=\"A2\"/>\n<node name=\"A3\"/>");
}
