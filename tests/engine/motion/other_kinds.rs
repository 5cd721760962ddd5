//! Tracks and tweens on shaders, lights and controls; and the gizmos of what moves.

use playfield::prelude::*;
use playfield::render::{Picture, SoftwareRenderer};
use playfield::world::Frame;

use super::{assert_problems, number, when_ready};
use crate::support::{Project, Run, extent};

const FLASHING: &str = r#"kind="Sprite" texture="red.png" x="4" y="4" shader="builtin:hit_flash""#;

/// A property of `It` goes to a value in a second: once by a track, and once by a tween.
fn both_ways(it: &str, property: &str, [from, to]: [&str; 2], code_value: &str) -> [Project; 2] {
    let node = format!(r#"<node name="It" {it}/>"#);
    let animator = format!(
        r#"<node kind="Animator" autoplay="go"><clip name="go"><track node="It" property="{property}">
          <key value="{from}"/><key time="1" value="{to}"/></track></clip></node>"#
    );
    let tween = format!(r#"wait() tween(scene.find("It")):to({{ ["{property}"] = {code_value} }}, 1)"#);
    [when_ready(&format!("{node}{animator}"), ""), when_ready(&node, &tween)]
}

#[test]
fn tracks_and_tweens_reach_shaders_lights_and_controls() {
    for (it, property, ends, code_value, halfway) in [
        (FLASHING, "shader.amount", ["0", "1"], "1", "0.5"),
        (FLASHING, "shader.flashColor", ["#ffffff", "#0000ff"], "'#0000ff'", "#8080ff"),
        (r#"kind="ScreenEffect" shader="builtin:bloom""#, "shader.radius", ["6", "10"], "10", "8"),
        (r#"kind="Light2D""#, "energy", ["1", "-3"], "-3", "0"),
        (r#"kind="Light2D""#, "lightRadius", ["200", "100"], "100", "150"),
        (
            r##"kind="Light2D" lightColor="#000000""##,
            "lightColor",
            ["#000000", "#ff0000"],
            "'#ff0000'",
            "#800000",
        ),
        (r#"kind="Panel" padding="0""#, "padding", ["0", "1"], "1", "0.5"),
        (r#"kind="Button" width="10""#, "width", ["10", "30"], "30", "20"),
        (r#"kind="ParticleEmitter""#, "wind.x", ["0", "80"], "80", "40, 0"),
        (r#"kind="Line2D" points="0,0 2,2""#, "points", ["0,0 2,2", "0,0 4,8"], "{ 0, 0, 4, 8 }", "0,0,3,5"),
    ] {
        for project in both_ways(it, property, ends, code_value) {
            let unlit: &[_] = if it.contains("Light2D") { &["a scene without lighting"] } else { &[] };
            assert_problems(&project.check(), unlit);
            assert_eq!(project.run(31).get("It", property.trim_end_matches(".x")), halfway, "{property}");
        }
    }
}

#[test]
fn a_shaders_parameter_shows_in_the_step_that_it_changes() {
    for project in both_ways(FLASHING, "shader.amount", ["0", "1"], "1") {
        assert!(project.run(31).pixel(4, 4).g.abs_diff(128) <= 1);
    }
}

#[test]
fn a_controls_position_is_its_offset_from_its_anchor() {
    let panel = r#"kind="Panel" anchor="Center" width="10" height="10""#;
    for project in both_ways(panel, "position", ["0, 0", "20, 0"], "vector.create(20, 0)") {
        assert_eq!(project.run(31).get("It", "screenPosition"), "5, -5");
    }
}

#[test]
fn a_shader_that_cannot_be_used_is_the_only_problem_of_those_that_animate_it() {
    let broken = r#"kind="Sprite" texture="red.png" shader="gone.frag""#;
    for project in both_ways(broken, "shader.amount", ["0", "1"], "1") {
        assert_problems(&project.start().step(70).problems(), &["missing-file"]);
    }
    let code = "tween(scene.find('It')):to({ ['shader.amount'] = 1 }, 0.5):to({ x = 60 }, 1)";
    let mut run = when_ready(&format!(r#"<node name="It" {broken}/>"#), code).start();
    assert_eq!(number(run.step(60), "It", "x"), 30.0);
}

#[test]
fn a_misspelt_parameter_of_a_shader_is_named() {
    for project in both_ways(FLASHING, "shader.amout", ["0", "1"], "1") {
        assert_problems(&project.start().step(3).problems(), &[r#"did you mean "amount"?"#]);
    }
}

fn with_debug_drawing(mut run: Run) -> Picture {
    SoftwareRenderer::default().picture(run.game.draw_list(Frame::of_size([64, 64].into())))
}

#[test]
fn a_script_shows_the_gizmos_of_one_branch_or_of_all() {
    let nodes = r#"<node kind="Bone2D" name="Arm" x="4" y="10" boneLength="50"/>
        <node kind="Bone2D" x="4" y="40" boneLength="50"/>"#;
    let shown = |run| {
        let picture = with_debug_drawing(run);
        [10, 40].map(|middle| (middle - 6..middle + 6).any(|y| picture.pixel(20, y) != Color::BLACK))
    };
    assert_eq!(shown(when_ready(nodes, "draw.gizmos(scene.find('Arm'))").run(1)), [true, false]);
    assert_eq!(shown(when_ready(nodes, "draw.gizmos()").run(1)), [true, true]);
    assert_eq!(shown(when_ready(nodes, "draw.gizmos()").run(2)), [false, false]);
}

#[test]
fn a_meshs_gizmo_is_in_its_present_pose_though_nothing_has_been_drawn() {
    let nodes = r#"<node kind="Bone2D" name="Arm"/><node kind="SkinnedMesh" name="Skin">
        <mesh vertices="4,4 14,4 4,14" uvs="0,0 0,0 0,0" triangles="0,1,2" bones="../Arm" weights="0:1;0:1;0:1"/></node>"#;
    let run = when_ready(nodes, "scene.find('Arm').x = 30 draw.gizmos(scene.find('Skin'))").run(1);
    let [left, ..] = extent(&with_debug_drawing(run), |color| color != Color::BLACK).unwrap();
    assert!(left.abs_diff(34) <= 1, "{left}");
}
