use super::{assert_problems, scripted, when_ready};
use crate::support::Project;

#[test]
fn check_finds_each_mistake_at_its_line() {
    let nodes = r#"<node kind="Label" name="Door"/><node kind="Animator" autoplay="opne"><clip name="open">
      <track node="Dor" property="x"><key value="1"/></track>
      <track node="Door" property="opcity"><key value="1"/></track>
      <track node="Door" property="path"><key value="1"/></track>
      <track property="script.haet"><key value="1"/></track>
      <track property="rotation.x"><key value="1"/></track>
      <track property="position"><key value="1"/>
        <key value="1, 2" ease="OutBak"/></track>
      <track property="event"><key time="2" value="late"/></track></clip>
      <clip name="open"/></node>"#;
    let wanted = [
        r#":3 unknown-animation: the Animator has no clip "opne"; did you mean "open"?"#,
        r#":4 unknown-node: the path "Dor" leads nowhere: there is no "Dor" under "Top"; did you mean "Door"?"#,
        r#":5 unknown-name: the Label "Top/Door" has no property "opcity"; did you mean "opacity"?"#,
        ":6 unknown-name: path is read-only",
        r#":7 unknown-name: no script of "Top" has a prop "haet"; did you mean "heat"?"#,
        ":8 unknown-name: rotation is not a vector",
        r#":9 bad-value: a key of position must be a vector, not "1""#,
        r#"did you mean "OutBack"?"#,
        ":11 bad-value: the event at 2 is never sent",
        ":12 duplicate",
    ];
    let project = scripted(nodes, "S.props = { heat = 0 }");
    assert_problems(&project.check(), &wanted);
    assert_eq!(project.start().step(70).problems().len(), wanted.len());
}

#[test]
fn the_readable_keys_of_a_track_still_play() {
    let nodes = r#"<node kind="Animator" autoplay="go"><clip name="go"><track property="x">
      <key value="0"/><key time="0.5" value="far"/><key time="1" value="60"/></track></clip></node>"#;
    assert_eq!(scripted(nodes, "").start().step(31).get("Top", "x"), "30");
}

#[test]
fn a_component_may_animate_what_its_instances_add() {
    let nodes = r#"<node><node kind="Animator" autoplay="go"><clip name="go">
      <track property="script.t"><key value="1"/></track><track node="../Gate" property="x"><key value="1"/></track>
    </clip></node></node>"#;
    assert_eq!(Project::new("").component("lift", nodes).check(), [""; 0]);
}

#[test]
fn an_unknown_clip_is_reported_at_the_scripts_line() {
    let nodes = r#"<node kind="Animator" name="A"><clip name="opens"/><clip name="open"/></node>"#;
    let project = when_ready(nodes, "local a = self.node:find('A') a:play('open')\na:play('opem')");
    assert_problems(&project.check(), &["Main.luau:2 unknown-animation"]);
    assert_problems(
        &project.start().step(2).problems(),
        &[r#"Main.luau:2 unknown-animation: the Animator has no clip "opem""#],
    );
}

#[test]
fn an_unknown_animation_is_reported_at_its_track() {
    let nodes = r#"<node kind="AnimatedSprite" name="It" texture="red.png"/><node kind="Animator" autoplay="go"><clip name="go">
      <track node="It" property="animation"><key value="fly"/></track></clip></node>"#;
    assert_problems(&scripted(nodes, "").start().step(9).problems(), &["xml:4 unknown-animation"]);
}

#[test]
fn check_finds_what_keys_name_and_playing_does_not_report_it_again() {
    let nodes = r#"<node kind="Sprite" name="P" texture="red.png"/><node kind="AnimatedSprite" name="S" texture="red.png"><animation name="idle"/></node><node kind="StateMachine" name="M"><state name="calm"/></node><node kind="Animator" name="B"><clip name="open"/></node>
      <node kind="Animator" autoplay="go"><clip name="go">
      <track node="P" property="texture"><key value="blue.png"/><key time="0.1" value="nope.png"/></track>
      <track node="P" property="shader"><key value="builtin:bloom"/><key time="0.1" value="builtin:nope"/></track>
      <track node="S" property="animation"><key value="idle"/><key time="0.1" value="nope"/></track>
      <track node="B" property="clip"><key value="open"/><key time="0.1" value="nope"/></track>
      <track node="M" property="state"><key value="calm"/><key time="0.1" value="nope"/></track></clip></node>"#;
    let wanted = [
        ":5 missing-file",
        ":6 unknown-name",
        ":7 unknown-animation",
        ":8 unknown-animation",
        ":9 unknown-name",
    ];
    assert_problems(&scripted(nodes, "").check(), &wanted);
    assert_problems(&scripted(nodes, "").start().step(20).problems(), &wanted);
}

#[test]
fn a_key_may_name_a_clip_that_a_script_is_to_add() {
    let nodes = r#"<node kind="Animator" name="B"/><node kind="Animator"><clip name="go">
      <track node="B" property="clip"><key value="later"/></track></clip></node>"#;
    assert_problems(&scripted(nodes, "").check(), &[]);
    assert_problems(&Project::new(nodes).check(), &[":3 unknown-animation"]);
}

#[test]
fn a_key_past_the_end_is_a_mistake_unless_the_track_is_meant_to_head_for_it() {
    let check = |clip: &str, track: &str, before: &str| {
        let nodes = format!(
            r#"<node kind="Animator"><clip name="go" {clip}><track property="x" {track}>
            <key time="{before}" value="0"/><key time="3" value="9"/></track></clip></node>"#
        );
        scripted(&nodes, "").check()
    };
    let (late, length) =
        ([":4 no-effect: the key at 3 is never reached: the clip's length is 1"], r#"length="1""#);
    assert_problems(&check("", "", "0"), &late);
    assert_problems(&check(length, r#"step="true""#, "0"), &late);
    assert_problems(&check(length, "", "1"), &late);
    assert_problems(&check(length, "", "0"), &[]);
}

#[test]
fn extreme_clips_neither_hang_nor_poison_a_node() {
    for clip in [r#"length="0""#, r#"length="1e-6""#, r#"length="3e38""#] {
        let nodes = format!(
            r#"<node kind="Animator" name="A" autoplay="go" speed="3e38"><clip name="go" loop="true" {clip}>
            <track property="x"><key value="-3e38" ease="OutBack"/><key time="1" value="3e38"/></track>
            <track node="A" property="time"><key value="0.5"/></track><track node="A" property="clip"><key value="go"/></track>
            <track property="event"><key time="0" value="tick"/></track></clip></node>"#
        );
        assert!(scripted(&nodes, "").start().step(20).position("Top").is_finite());
    }
}
