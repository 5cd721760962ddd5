use egui::{Key, Modifiers, PointerButton, Pos2, vec2};

use crate::support::*;

fn with_clip(clip: &str) -> String {
    let lines: String = clip.trim_matches('\n').lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "<node kind=\"Sprite\" name=\"Box\" x=\"40\" y=\"40\" texture=\"box.png\"/>\n\
         <node kind=\"Animator\" name=\"Moves\">\n  <clip name=\"slide\" length=\"2\">\n{lines}  </clip>\n</node>"
    )
}

const SLIDE: &str = r#"
<track node="Box" property="position">
  <key time="0" value="40, 40"/>
  <key time="1" value="140, 40"/>
</track>"#;

fn animating(nodes: &str) -> Session {
    let mut editor = Project::with_scene(nodes).with("box.png", png(16, 16, [255, 160, 0, 255])).edit();
    editor.click("Moves node");
    editor
}

/// Where a time is on the ruler, going by the keys at 0 and 1.
fn on_ruler(editor: &Session, time: f32) -> Pos2 {
    let [zero, one] = ["position key at 0", "position key at 1"].map(|key| editor.place_of(key));
    Pos2::new(zero.lerp(one, time).x, editor.place_of("Ruler").y)
}

fn scrub(editor: &mut Session, time: f32) {
    editor.click_at(on_ruler(editor, time), PointerButton::Primary, Modifiers::NONE);
}

#[track_caller]
fn expect_one_step(editor: &mut Session, clip: &str) {
    assert_eq!(editor.saved(SCENE), scene(&with_clip(clip)));
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(&with_clip(SLIDE)));
}

#[test]
fn a_first_clip_and_its_track_are_made_from_the_panel_and_the_inspector() {
    let mut editor = animating(
        "<node kind=\"Sprite\" name=\"Box\" rotation=\"30\"/>\n<node kind=\"Animator\" name=\"Moves\"/>",
    );
    editor.click("New Clip");
    editor.click("Box node");
    editor.click("Key rotation");
    editor.click("Loop");
    editor.enter("Clip length", "3");
    let expected = r#"
<node kind="Sprite" name="Box" rotation="30"/>
<node kind="Animator" name="Moves" autoplay="clip">
  <clip name="clip" length="3" loop="true">
    <track node="Box" property="rotation">
      <key time="0" value="30"/>
    </track>
  </clip>
</node>"#;
    assert_eq!(editor.saved(SCENE), scene(expected));
}

#[test]
fn scrubbing_poses_the_scene_without_changing_the_file() {
    let mut editor = animating(&with_clip(SLIDE));
    scrub(&mut editor, 0.5);
    editor.click_at(editor.place_in_scene(90.0, 40.0), PointerButton::Primary, Modifiers::NONE);
    assert!(editor.has("Inspecting Box"));
    editor.picture("timeline");
    editor.click("Leave Pose");
    editor.click_at(editor.place_in_scene(90.0, 40.0), PointerButton::Primary, Modifiers::NONE);
    assert!(!editor.has("Inspecting Box"));
    assert_eq!(editor.saved(SCENE), scene(&with_clip(SLIDE)));
}

#[test]
fn moving_a_posed_node_sets_a_key_and_leaves_its_own_place() {
    let mut editor = animating(&with_clip(SLIDE));
    scrub(&mut editor, 0.5);
    editor.drag(editor.place_in_scene(90.0, 40.0), editor.place_in_scene(90.0, 100.0));
    expect_one_step(
        &mut editor,
        &SLIDE.replace("  <key time=\"1\"", "  <key time=\"0.5\" value=\"90, 100\"/>\n  <key time=\"1\""),
    );

    editor.click("Box node");
    editor.enter("y", "7");
    expect_one_step(
        &mut editor,
        &SLIDE.replace("  <key time=\"1\"", "  <key time=\"0.5\" value=\"90, 7\"/>\n  <key time=\"1\""),
    );
}

#[test]
fn keys_are_dragged_eased_edited_and_deleted() {
    let mut editor = animating(&with_clip(SLIDE));
    let key = editor.place_of("position key at 1");
    editor.drag(key, Pos2::new(on_ruler(&editor, 1.5).x, key.y));
    expect_one_step(&mut editor, &SLIDE.replace("time=\"1\"", "time=\"1.5\""));

    editor.click("position key at 0");
    editor.click("Key ease");
    editor.picture("eases");
    editor.click("OutBounce");
    expect_one_step(&mut editor, &SLIDE.replace("\"40, 40\"", "\"40, 40\" ease=\"OutBounce\""));

    editor.enter("Key time", "0.25");
    expect_one_step(&mut editor, &SLIDE.replace("time=\"0\"", "time=\"0.25\""));

    editor.drag(key + vec2(30.0, 40.0), editor.place_of("position key at 0") - vec2(10.0, 0.0));
    editor.key(Key::Delete);
    expect_one_step(&mut editor, "<track node=\"Box\" property=\"position\">\n</track>");
}

#[test]
fn a_double_click_adds_a_key_with_the_value_that_the_track_has_there() {
    let mut editor = animating(&with_clip(SLIDE));
    editor.double_click_at(Pos2::new(on_ruler(&editor, 0.5).x, editor.place_of("position key at 0").y));
    expect_one_step(
        &mut editor,
        &SLIDE.replace("  <key time=\"1\"", "  <key time=\"0.5\" value=\"90, 40\"/>\n  <key time=\"1\""),
    );
}

#[test]
fn a_renamed_clip_keeps_playing_at_the_start() {
    let mut editor = animating(&with_clip(SLIDE));
    editor.click("Play at Start");
    editor.click("More for the Clip");
    editor.click("Rename Clip…");
    editor.enter("Clip name", "glide");
    let expected =
        with_clip(SLIDE).replace("slide", "glide").replace("\"Moves\"", "\"Moves\" autoplay=\"glide\"");
    assert_eq!(editor.saved(SCENE), scene(&expected));
}

#[test]
fn a_clip_that_does_not_loop_plays_to_its_end_and_stops() {
    let mut editor = animating(&with_clip(SLIDE).replace("length=\"2\"", "length=\"0.5\""));
    editor.click("Play Clip");
    assert!(editor.has("Pause Clip"));
    editor.wait_until(|editor| editor.has("Play Clip") && editor.says("0.50 /"));
}
