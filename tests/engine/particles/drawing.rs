//! What particles look like.

use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;
use crate::support::{GREEN, RED, extent};

const MIDDLE: &str = r#"x="32" y="32""#;

/// The box round what is drawn at half strength or more, and the pixels' worth of ink.
fn drawn(attributes: &str, settings: &str) -> ([u32; 4], f32) {
    let picture = project(&format!("{MIDDLE} {attributes}"), settings).run(1).picture();
    let ink = picture.pixels.chunks(4).map(|pixel| f32::from(pixel[0]) / 255.0).sum();
    (extent(&picture, |color| color.r > 127).unwrap_or_default(), ink)
}

#[test]
fn each_shape_has_its_size() {
    for (settings, bounds, area) in [
        (r#"size="10,3""#, [22, 22, 20, 20], 314.2),
        (r#"shape="Ellipse" size="12,4" rotation="90""#, [28, 20, 8, 24], 150.8),
        (r#"shape="Rectangle" size="12,4""#, [26, 30, 12, 4], 48.0),
        (r#"shape="Texture" size="12,4" rotation="90""#, [30, 26, 4, 12], 48.0),
        (r#"shape="Pixel""#, [31, 31, 1, 1], 1.0),
        (r#"shape="Line" size="20,9" scaleStart="1,2""#, [22, 31, 20, 2], 40.0),
        (r#"shape="Line" size="20,9" scaleStart="1,0""#, [22, 31, 20, 1], 20.0),
        (r#"shape="Custom" size="10,10""#, [22, 22, 20, 20], 314.2),
        (r#"shape="Custom" size="10,4" points="0,0 2,0 2,1 1,1 1,2 0,2""#, [32, 32, 20, 8], 120.0),
    ] {
        let (found, ink) = drawn("", settings);
        assert!(found == bounds && (ink / area - 1.0).abs() < 0.03, "{settings}: {found:?}, {ink}");
    }
}

#[test]
fn a_disc_smaller_than_a_pixel_is_faint_rather_than_missing() {
    assert!((0.1..0.3).contains(&drawn("", r#"size="0.25,0.25""#).1));
}

#[test]
fn only_local_particles_scale_with_their_emitter_and_a_pixel_never_does() {
    let (big, square) = (r#"scaleX="3" scaleY="3""#, r#"shape="Rectangle" size="4,4""#);
    assert_eq!(drawn(big, square).1, 16.0);
    assert_eq!(drawn(r#"scaleX="0""#, square).1, 16.0);
    assert_eq!(drawn(big, &format!(r#"{square} localSpace="true""#)).1, 144.0);
    assert_eq!(drawn(big, r#"shape="Pixel" localSpace="true""#).1, 1.0);
}

#[test]
fn a_texture_is_multiplied_by_the_colour_and_the_tint() {
    let attributes = format!(r##"{MIDDLE} texture="red.png" tint="#80ffff""##);
    let mut run = project(&attributes, r##"shape="Texture" particleColor="#80ffff""##).run(1);
    assert_eq!(run.pixel(32, 32), Color::hex(0x400000));
}

#[test]
fn a_disc_has_no_black_corners_in_any_blend_mode() {
    for mode in ["Modulate", "None"] {
        let project =
            project(&format!(r#"{MIDDLE} blendMode="{mode}""#), r##"size="10,10" particleColor="#ff0000""##);
        let mut run = project.settings(r##"background="#ffffff""##, "").run(1);
        assert_eq!([run.pixel(32, 32), run.pixel(23, 23)], [RED, Color::WHITE]);
    }
}

#[test]
fn rust_draws_a_custom_shape() {
    let mut run = project(MIDDLE, r#"shape="Custom""#).run(1);
    let node = run.node("E");
    run.game.world_mut().node_mut::<ParticleEmitter>(node).unwrap().state.draw_with(|particle, canvas| {
        canvas.fill_rect(Rect::new(particle.position, particle.size), 0.0, GREEN);
    });
    assert_eq!(extent(&run.picture(), |color| color == GREEN), Some([32, 32, 5, 5]));
}

#[test]
fn particles_glide_between_steps_and_hold_still_in_a_pause() {
    let mut run = project(r#"y="32""#, r#"shape="Rectangle" size="2,2" velocity="480""#).run(3);
    let left_edge = |run: &mut Run, part| {
        let mut frame = Frame::of_size([64, 64].into());
        frame.part = part;
        extent(&SoftwareRenderer::default().picture(run.game.draw_list(frame)), |color| color.r > 0).unwrap()
            [0]
    };
    assert_eq!([0.0, 0.25, 1.0].map(|part| left_edge(&mut run, part)), [7, 9, 15]);
    run.game.world_mut().scene_mut().paused = true;
    assert_eq!(left_edge(run.step(5), 0.25), 15);
}

#[test]
fn a_shader_from_above_reaches_textured_particles_and_the_next_node_and_no_disc() {
    let colors = |settings: &str| {
        let nodes = format!(
            r##"<node shader="builtin:hit_flash">
              <shaderParam name="amount" value="1"/><shaderParam name="flashColor" value="#00ff00"/>
              {}<node kind="Sprite" texture="red.png" x="4" y="4"/>
            </node>"##,
            emitter(&format!(r#"{MIDDLE} texture="red.png""#), settings, "")
        );
        let mut run = Project::new(&nodes).run(1);
        [run.pixel(32, 32), run.pixel(4, 4)]
    };
    assert_eq!(colors(r#"shape="Texture""#), [GREEN, GREEN]);
    assert_eq!(colors(r#"shape="Circle""#), [Color::WHITE, GREEN]);
}
