//! Time, light and transitions with the features that they act on.

use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;

/// One of everything that moves by itself. `Keyed`, `Tweened` and `Walker` go 30 pixels a second.
const BUSY: &str = r#"
<node kind="AnimatedSprite" name="Flip" texture="red.png" columns="8" fps="4" x="4" y="4"/>
<node kind="Sprite" name="Keyed" texture="green.png" y="12"><node kind="Trail2D" lifetime="0.3"/>
  <node kind="Animator" autoplay="go"><clip name="go" length="2"><track property="x"><key value="0"/><key time="2" value="60"/></track></clip></node>
</node>
<node kind="Sprite" name="Tweened" texture="blue.png" y="24"/>
<node kind="NavRegion" width="200" height="64" cellSize="8" agentRadius="2"/>
<node kind="Sprite" name="Walker" texture="red.png" x="4" y="36"><node kind="NavAgent" name="Agent" speed="30"/></node>
<node kind="ParticleEmitter" name="Sparks" y="50"><particles amount="20" lifetime="2" velocity="30" gravityVelocity="0" size="1,1"/></node>
<node kind="StateMachine" name="Mood"><state name="calm"/><state name="cross"/><transition from="calm" to="cross" after="1.3"/></node>
<node><script name="S"/></node>"#;

fn busy(code: &str) -> Project {
    let start = "tween(scene.find('Tweened')):to({ x = 60 }, 2) scene.find('Agent'):setTarget(vector.create(196, 36))";
    Project::new(BUSY).script("S", &format!("function S:ready() {start} {code} end"))
}

#[test]
fn everything_that_moves_by_itself_follows_the_time_scale() {
    for (scale, steps) in [(0.25, 264), (1.0, 66), (3.0, 22)] {
        let run = busy(&format!("game.timeScale = {scale}")).run(steps);
        for (node, start) in [("Keyed", 0.0), ("Tweened", 0.0), ("Walker", 4.0)] {
            let gone = run.position(node).x - start;
            assert!((gone - 33.0).abs() < 2.0, "{node} went {gone} at {scale}");
        }
        let states = [("Flip", "frame"), ("Sparks", "aliveCount"), ("Mood", "state")];
        let [frame, alive, mood] = states.map(|(node, property)| run.get(node, property));
        assert_eq!([frame, mood], ["4", "calm"], "at {scale}");
        assert!(["11", "12"].contains(&alive.as_str()), "{alive} particles at {scale}");
    }
}

#[test]
fn the_picture_holds_still_in_a_hit_stop_even_between_steps() {
    let mut run = busy("wait(0.5) game.hitStop(1)").run(35);
    let frozen = run.picture().pixels;
    for part in [0.0, 0.5, 1.0] {
        run.step(10).game.world_mut().tree.remember_transforms();
        let mut frame = Frame::of_size([64, 64].into());
        frame.part = part;
        assert!(
            SoftwareRenderer::default().picture(run.step(1).game.draw_list(frame)).pixels == frozen,
            "{part}"
        );
    }
    assert!(run.step(40).picture().pixels != frozen);
}

#[test]
fn sounds_and_conversations_keep_real_time_while_the_games_stands_still() {
    let nodes = r#"<node kind="AudioPlayer" name="Tone" sound="tone.ogg" autostart="true" loop="true"/>
        <node kind="DialogueBox" name="Talk" dialogue="talk.yarn" boxAutostart="true"/>"#;
    let heard_and_read = |scale| {
        let run = game("", &format!("game.timeScale = {scale}"))
            .scene("Main", "", nodes)
            .file("tone.ogg", include_bytes!("../sound/files/tone.ogg"))
            .file("talk.yarn", "title: Start\n---\n<<wait 0.1>>\nAt last\n===\n")
            .run(12);
        [run.get("Tone", "playhead"), run.get("Talk", "text")]
    };
    let [playhead, text] = heard_and_read(0);
    assert_eq!([playhead.as_str(), &text], heard_and_read(1));
    assert!(playhead != "0" && text == "At last", "{playhead} {text}");
}

#[test]
fn light_falls_on_particles_lines_and_meshes_and_a_node_shader_leaves_it_alone() {
    let nodes = r##"<node shader="builtin:hit_flash"><shaderParam name="amount" value="1"/>
        <node kind="Light2D" x="8" y="8" lightColor="#ffff00" lightRadius="100000"/>
        <node kind="ParticleEmitter" x="8" y="8">
          <particles velocity="0" gravityVelocity="0" shape="Rectangle" size="8,8" useColorRamp="false"/></node>
        <node kind="Line2D" points="16,8 32,8" lineWidth="8"/>
        <node kind="SkinnedMesh" x="40" texture="red.png"><mesh vertices="0,0 16,0 0,16" uvs="0,0 8,0 0,8" triangles="0,1,2"/></node>
        </node>"##;
    let mut run = Project::new("").scene("Main", r##"lighting="true" ambient="#000040""##, nodes).run(2);
    assert_eq!([(8, 8), (24, 8), (44, 4)].map(|(x, y)| run.pixel(x, y)), [Color::hex(0xffff40); 3]);
    assert_same_on_gpu(&mut run, 0);
}

#[test]
fn every_transition_lies_over_lighting_and_screen_effects_on_both_renderers() {
    let grey = r#"<node kind="Light2D" x="32" y="32" lightRadius="1000"/>
        <node kind="ScreenEffect" shader="builtin:color_grade"><shaderParam name="saturation" value="0"/></node>"#;
    for kind in ["Fade", "Wipe_Left", "Wipe_Right", "Wipe_Up", "Wipe_Down", "Circle"] {
        let settings = format!(r##"transition="{kind}" transitionColor="#0000ff""##);
        let mut run = game(&settings, &at_first("game.switchScene('Next')"))
            .scene("Main", r##"background="#ff0000" lighting="true""##, grey)
            .run(8);
        let picture = run.picture();
        assert!(
            extent(&picture, |color| color.b > color.r.saturating_add(100)).is_some(),
            "{kind} is graded"
        );
        assert_eq!(extent(&picture, |color| color.r != color.g), None, "{kind} shows the scene ungraded");
        assert_same_on_gpu(&mut run, 4);
        assert_eq!(extent(&run.step(8).picture(), |color| color != BLUE), None, "{kind}");
    }
}
