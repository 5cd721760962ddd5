use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;
use crate::support::Run;

/// A game in which `Comet` goes right along y = 32, and is at x = 2 after the first step.
fn comet(attributes: &str, code: &str) -> Project {
    let nodes = format!(
        r#"<node name="Comet" y="32" scaleY="3"><script name="Fly"/>
            <node kind="Trail2D" name="Tail" y="100" lineWidth="8" {attributes}/>
        </node>"#
    );
    let fly = "function S:update() self.node.x += 2 end";
    project(&nodes)
        .script("Fly", &format!("{fly} function S:ready() local tail = self.node:find('Tail') {code} end"))
}

#[test]
fn a_trail_follows_its_parent_for_its_lifetime_and_tapers() {
    let mut run = comet(r#"lifetime="0.25" endWidth="8""#, "").run(25);
    assert_eq!(bounds(&run.picture()), Some([20, 28, 30, 8]));
    assert_eq!(run.get("Tail", "pointCount"), "8");
    let tapered = ink(&comet(r#"lifetime="0.25""#, "").run(25).picture());
    assert!((tapered - 121.0).abs() < 3.0, "{tapered}");
}

#[test]
fn colour_follows_age_and_the_texture_starts_at_the_head() {
    let mut run = comet(r##"lifetime="0.25" endWidth="8" endColor="#000000""##, "").run(25);
    assert!(run.pixel(35, 32).r.abs_diff(132) <= 2);
    let mut run = comet(r#"lifetime="0.25" endWidth="8" texture="flag.png""#, "").run(25);
    assert_eq!([run.pixel(45, 34), run.pixel(25, 34)], [RED, BLUE]);
}

#[test]
fn a_trail_that_is_turned_off_dies_away_and_does_not_bridge_the_gap_when_turned_on() {
    let code = "wait(10 / 60) tail.emitting = false wait(10 / 60) tail.emitting = true";
    let mut run = comet(r#"lifetime="9" endWidth="8" minDistance="1""#, code).run(30);
    assert_eq!([10, 30, 50].map(|x| run.pixel(x, 32).r), [255, 0, 255]);
    let mut run = comet("", "wait(0.1) tail.emitting = false").run(40);
    assert_eq!((bounds(&run.picture()), run.get("Tail", "pointCount")), (None, "0".into()));
}

#[test]
fn clearing_starts_it_afresh() {
    let mut run = comet(r#"lifetime="9" endWidth="8""#, "wait(10 / 60) tail:clear()").run(20);
    assert_eq!(bounds(&run.picture()), Some([22, 28, 18, 8]));
}

#[test]
fn both_ends_glide_between_steps() {
    let mut run: Run = comet(r#"lifetime="0.25" endWidth="8" minDistance="1""#, "").run(24);
    run.game.world_mut().tree.remember_transforms();
    let mut frame = Frame::of_size([64, 64].into());
    frame.part = 0.5;
    let picture = SoftwareRenderer::default().picture(run.step(1).game.draw_list(frame));
    assert_eq!(bounds(&picture), Some([19, 28, 30, 8]));
}

#[test]
fn it_goes_where_its_parent_ends_each_step_whatever_moves_that_last() {
    // The Animator points the bone down in every step, and the chain then points it at the goal.
    let nodes = r#"<node kind="Bone2D" name="Arm" x="8" y="8" boneLength="40">
          <node kind="Animator" autoplay="droop"><clip name="droop" loop="true">
            <track property="rotation"><key value="90"/></track></clip></node>
          <node x="40"><node kind="Trail2D" lineWidth="4" endWidth="4"/></node>
        </node>
        <node name="Goal" x="60" y="8"/><node kind="IKChain" ikTip="../Arm" ikTarget="../Goal" ikLength="1"/>"#;
    assert_eq!(bounds(&project(nodes).run(10).picture()), None);
}
