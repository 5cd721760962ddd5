//! Everything that moves by itself keeps to the time scale, hit-stops and pauses.

use playfield::nodes::ParticleEmitter;
use playfield::prelude::*;

use super::{number, when_ready};
use crate::support::Run;

/// Each goes at 60 pixels a second.
const MOVERS: &str = r#"<node name="Keyed"><node kind="Animator" autoplay="go">
    <clip name="go" length="9"><track property="x"><key value="0"/><key time="9" value="540"/></track></clip>
  </node></node>
  <node name="Tweened"><node kind="Trail2D" name="Trail" lifetime="9" minDistance="0.1"/></node>
  <node kind="StateMachine" name="Machine"><state name="only"/></node>
  <node kind="ParticleEmitter" name="Emitter"><particles amount="1" lifetime="9" velocity="60" gravityVelocity="0"/></node>
  <node kind="NavRegion" width="900"/>
  <node name="Walker" y="8"><node kind="NavAgent" name="Agent" speed="60"/></node>"#;

const START: &str = "tween(scene.find('Tweened')):by({ x = 540 }, 9)
  scene.find('Agent'):setTarget(vector.create(800, 8))";

fn distances(run: &Run) -> [f32; 5] {
    let world = run.game.world();
    let (emitter, state) = world.node::<ParticleEmitter>(run.node("Emitter")).unwrap();
    let particle = emitter.particles(state).next().unwrap().position.x;
    let [keyed, tweened, walker] = ["Keyed", "Tweened", "Walker"].map(|node| run.position(node).x);
    [keyed, tweened, walker, particle, 60.0 * number(run, "Machine", "timeInState")]
}

/// How far each goes in 20 steps, after a script has done something to time; and the trail's new points.
fn progress(change: &str) -> ([f32; 5], f32) {
    let mut run = when_ready(MOVERS, &format!("{START} wait(5 / 60) {change}")).run(10);
    let (before, points) = (distances(&run), number(&run, "Trail", "pointCount"));
    let after = distances(run.step(20));
    let gone = std::array::from_fn(|index| ((after[index] - before[index]) * 100.0).round() / 100.0);
    (gone, number(&run, "Trail", "pointCount") - points)
}

#[test]
fn all_follow_the_time_scale() {
    assert_eq!(progress(""), ([20.0; 5], 20.0));
    assert_eq!(progress("game.timeScale = 0.25"), ([5.0; 5], 20.0));
    assert_eq!(progress("game.timeScale = 3"), ([60.0; 5], 20.0));
}

#[test]
fn all_hold_still_in_a_hit_stop_or_a_pause_and_go_on_afterwards() {
    for change in ["game.hitStop(1)", "game.timeScale = 0", "scene.paused = true"] {
        assert_eq!(progress(change), ([0.0; 5], 0.0), "{change}");
    }
    assert_eq!(progress("game.hitStop(14 / 60)"), ([10.0; 5], 10.0));
    assert_eq!(progress("self.node.processMode = 'Always' scene.paused = true"), ([20.0; 5], 20.0));
}

#[test]
fn a_real_time_tween_goes_on_while_game_time_stands_still() {
    let code = "game.timeScale = 0 tween(self.node):to({ x = 60 }, 1):realTime()";
    assert_eq!(when_ready("", code).run(30).position("Top"), vec2(30.0, 0.0));
}

#[test]
fn an_animator_that_is_paused_before_it_autoplays_holds_its_first_pose() {
    let animator = r#"<node kind="Animator" name="A" autoplay="go">
      <clip name="go"><track property="x"><key value="5"/><key time="1" value="65"/></track></clip></node>"#;
    let mut run = when_ready(animator, "local a = scene.find('A') a:pause() wait(0.5) a:play()").run(20);
    assert_eq!([run.get("Top", "x"), run.get("A", "playing")], ["5", "false"]);
    assert_eq!(run.step(20).get("Top", "x"), "15");
}
