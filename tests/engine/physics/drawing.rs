use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;
use crate::support::{RED, extent};

/// Where the left edge of a red square is drawn, half way through a step in which it goes 20 pixels.
fn left_edge_half_way(settings: &str, before_step: impl Fn(&mut Run)) -> u32 {
    let crate_ = body(
        "DynamicBody",
        r#"name="Crate" x="10" y="30" gravityScale="0""#,
        BOX,
        r#"<node kind="Sprite" texture="red.png"/>"#,
    );
    let mut run = Project::new(&crate_).settings(settings, "").run(1);
    run.set("Crate", "velocity", vec2(1200.0, 0.0));
    run.game.world_mut().tree.remember_transforms();
    before_step(&mut run);
    let mut frame = Frame::of_size([64, 64].into());
    frame.part = 0.5;
    let picture = SoftwareRenderer::default().picture(run.step(1).game.draw_list(frame));
    extent(&picture, |color| color == RED).unwrap()[0]
}

#[test]
fn a_body_is_drawn_on_its_way_between_steps_unless_smoothing_is_off() {
    assert_eq!(left_edge_half_way("", |_| {}), 16);
    assert_eq!(left_edge_half_way(r#"physicsSmoothing="false""#, |_| {}), 26);
}

#[test]
fn a_teleport_is_not_drawn_along_the_way() {
    let teleport = |run: &mut Run| {
        let node = run.node("Crate");
        run.game.world_mut().call(node, "teleport", vec![30.0.into(), 30.0.into()]).unwrap();
    };
    assert_eq!(left_edge_half_way("", teleport), 46);
}

#[test]
fn debug_drawing_outlines_shapes_when_the_project_or_a_script_asks() {
    let wall = block("", [10.5, 20.5, 30.0, 10.0], "", "");
    let outline = |mut run: Run| extent(&run.picture(), |color| color != Color::BLACK);
    assert_eq!(outline(Project::new(&wall).run(1)), None);
    assert_eq!(
        outline(Project::new(&wall).settings(r#"physicsDebug="true""#, "").run(1)),
        Some([10, 20, 31, 11])
    );
    assert_eq!(outline(with_code(&wall, "physics.debug = true").run(1)), Some([10, 20, 31, 11]));
}
