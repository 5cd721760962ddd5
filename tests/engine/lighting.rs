//! Lights and shadows. The background is white and the ambient black, so a picture is its light map.

use glam::uvec2;
use playfield::prelude::*;
use playfield::render::{Picture, SoftwareRenderer};
use playfield::world::{Frame, Random};

use crate::support::{Project, RED, Run, assert_same_on_gpu, extent};

const DARK: &str = r##"lighting="true" ambient="#000000" background="#ffffff""##;

fn lit(attributes: &str, nodes: &str) -> Project {
    Project::new("").scene("Main", &format!("{DARK} {attributes}"), nodes)
}

fn light(x: f32, y: f32, attributes: &str) -> String {
    let radius = if attributes.contains("lightRadius") { "" } else { r#"lightRadius="500""# };
    format!(r##"<node kind="Light2D" x="{x}" y="{y}" lightColor="#ffffff" {radius} {attributes}/>"##)
}

/// A wall from x = 24 to 28 and y = 28 to 36. From (8, 32), its shadow on column 56 is rows 20 to 43.
const WALL: &str = r#"x="26" y="32" width="4" height="8""#;

fn dark_rows(picture: &Picture, x: u32) -> Vec<u32> {
    (0..picture.height).filter(|&y| picture.pixel(x, y) == Color::BLACK).collect()
}

fn drawn(run: &mut Run, frame: Frame) -> Picture {
    SoftwareRenderer::default().picture(run.game.draw_list(frame))
}

#[test]
fn a_light_fades_evenly_to_its_radius_whatever_its_scale() {
    let picture =
        lit("", &light(30.3, 31.0, r#"lightRadius="28" scaleX="3" rotation="20""#)).run(1).picture();
    for (x, y) in (0..64 * 64).map(|index| (index % 64, index / 64)) {
        let distance = (uvec2(x, y).as_vec2() + 0.5).distance(vec2(30.3, 31.0));
        let expected = 255.0 * (1.0 - distance / 28.0).max(0.0);
        assert!((f32::from(picture.pixel(x, y).g) - expected).abs() < 0.6, "at {x},{y}");
    }
}

#[test]
fn energy_is_clamped_before_the_falloff_and_lights_add_to_the_ambient() {
    let nodes = r##"<node kind="Light2D" x="0.5" y="0.5" lightColor="#ff400000" energy="2" lightRadius="40" tint="#000000"/>
        <node kind="Light2D" x="40.5" y="0.5" lightColor="#0000c8" lightRadius="40"/>
        <node kind="Light2D" visible="false"/><node kind="Light2D" energy="0"/><node kind="Light2D" lightRadius="0"/>"##;
    let settings = r##"lighting="true" ambient="#102030" background="#ffffff""##;
    let picture = Project::new("").scene("Main", settings, nodes).run(1).picture();
    assert_eq!(picture.pixel(20, 0), Color::rgba(0x10 + 128, 0x20 + 64, 0x30 + 100, 255));
    assert_eq!(picture.pixel(0, 0), Color::rgba(255, 0x20 + 128, 0x30, 255));
    assert_eq!(picture.pixel(63, 63), Color::hex(0x102030));
}

#[test]
fn a_spot_has_hard_edges_and_turns_and_mirrors_with_its_node() {
    let spot = |attributes| {
        lit("", &light(32.0, 32.0, &format!(r#"lightKind="Spot" {attributes}"#))).run(1).picture()
    };
    let lit_part = |attributes| extent(&spot(attributes), |color| color != Color::BLACK).unwrap();
    // 31.5 tan 30 degrees is 18.2.
    assert_eq!(lit_part(""), [33, 14, 31, 36]);
    assert_eq!(lit_part(r#"rotation="90""#), [14, 33, 36, 31]);
    assert_eq!(lit_part(r#"scaleX="-1""#), [0, 14, 31, 36]);
    assert_eq!(dark_rows(&spot(r#"spotAngle="300""#), 0), Vec::from_iter(14..50));
}

#[test]
fn an_inset_lights_the_face_of_an_occluder_and_leaves_its_shadow() {
    let nodes = format!(r#"{}<node kind="LightOccluder" {WALL}/>"#, light(8.0, 32.0, r#"shadowInset="3""#));
    let picture = lit("", &nodes).run(1).picture();
    assert_eq!([24, 26, 27].map(|x| picture.pixel(x, 32) == Color::BLACK), [false, false, true]);
    assert_eq!(dark_rows(&picture, 56), Vec::from_iter(20..44));
}

#[test]
fn light_stops_at_the_first_edge_of_an_occluder() {
    let picture = |light: String, wall: &str| {
        lit("", &format!(r#"{light}<node kind="LightOccluder" {WALL} {wall}/>"#)).run(1).picture()
    };
    let shadowed = picture(light(8.0, 32.0, ""), "");
    assert_eq!(dark_rows(&shadowed, 56), Vec::from_iter(20..44));
    assert_eq!([23, 24].map(|x| dark_rows(&shadowed, x).len()), [0, 8]);
    assert_eq!(
        extent(&picture(light(26.0, 32.0, ""), ""), |color| color != Color::BLACK),
        Some([24, 28, 4, 8])
    );
    assert_eq!(dark_rows(&picture(light(8.0, 32.0, r#"shadows="false""#), ""), 56), [0_u32; 0]);
    assert_eq!(dark_rows(&picture(light(8.0, 32.0, ""), r#"visible="false""#), 56), [0_u32; 0]);
}

#[test]
fn every_shape_casts_the_same_shadow_as_an_occluder_and_as_a_static_body() {
    let shapes = [
        (r#"width="4" height="8" scaleY="2""#, 24),
        (r#"shape="Circle" radius="6""#, 17),
        (r#"shape="Capsule" radius="2" height="8""#, 12),
        (r#"shape="Polygon" points="-2,-4 6,0 -2,4""#, 12),
        (r#"shape="Segment" points="-2,-4 -2,0 -2,4""#, 12),
    ];
    for (shape, half_shadow) in shapes {
        let with = |attributes, wall| lit(attributes, &(light(8.0, 32.0, "") + wall)).run(1).picture();
        let occluder = format!(r#"<node kind="LightOccluder" x="26" y="32" {shape}/>"#);
        let body =
            format!(r#"<node kind="StaticBody" x="26" y="32"><node kind="CollisionShape" {shape}/></node>"#);
        let rows = dark_rows(&with("", &occluder), 56);
        assert_eq!(rows, Vec::from_iter(32 - half_shadow..32 + half_shadow), "{shape}");
        assert_eq!(dark_rows(&with(r#"bodyShadows="true""#, &body), 56), rows, "{shape}");
        assert_eq!(dark_rows(&with("", &body), 56), [0_u32; 0], "{shape}");
    }
}

#[test]
fn only_visible_solid_static_shapes_cast_shadows() {
    let shapes =
        [r#"disabled="true""#, r#"oneWay="true""#, r#"visible="false""#].map(|shape| ("StaticBody", shape));
    for (kind, shape) in shapes.into_iter().chain([("Area", ""), ("CharacterMover", "")]) {
        let body = format!(r#"<node kind="{kind}"><node kind="CollisionShape" {WALL} {shape}/></node>"#);
        let picture = lit(r#"bodyShadows="true""#, &(light(8.0, 32.0, "") + &body)).run(1).picture();
        assert_eq!(dark_rows(&picture, 56), [0_u32; 0], "{kind} {shape}");
    }
}

#[test]
fn shadows_among_crossing_walls_agree_with_casting_a_ray_to_each_pixel() {
    let mut random = Random::new(4);
    let mut point = || vec2(random.between(-16.0, 80.0), random.between(-16.0, 80.0)).round() + 0.125;
    for _ in 0..40 {
        let (center, walls) =
            (point().clamp(Vec2::ZERO, Vec2::splat(64.0)) + 0.2, [(); 9].map(|()| [point(), point()]));
        let occluder = |[a, b]: &[Vec2; 2]| {
            format!(
                r#"<node kind="LightOccluder" shape="Segment" points="{},{} {},{}"/>"#,
                a.x, a.y, b.x, b.y
            )
        };
        // Dim enough that a pixel lit twice would show.
        let nodes =
            light(center.x, center.y, r#"energy="0.4""#) + &String::from_iter(walls.iter().map(occluder));
        let picture = lit("", &nodes).run(1).picture();
        let parts =
            |[a, b]: [Vec2; 2], p: Vec2, q: Vec2| (b - a).perp_dot(p - a) * (b - a).perp_dot(q - a) < 0.0;
        let is_hidden =
            |at| walls.iter().any(|&[a, b]| parts([a, b], center, at) && parts([center, at], a, b));
        for pixel in (0..64 * 64).map(|index| uvec2(index % 64, index / 64)) {
            let (at, level) = (pixel.as_vec2() + 0.5, picture.pixel(pixel.x, pixel.y).r);
            let nudges = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            let agrees = nudges.iter().any(|&nudge| is_hidden(at + nudge * 0.03) == (level == 0));
            assert!(agrees && level <= 102, "{level} at {pixel} among {nodes}");
        }
    }
}

#[test]
fn only_screen_layers_above_the_world_stay_unlit() {
    let sprite =
        |x, layer| format!(r#"<node kind="Sprite" texture="red.png" x="{x}" y="4" layer="{layer}"/>"#);
    let picture =
        lit(r#"screenLayers="1 8""#, &(sprite(4, 0) + &sprite(12, 6) + &sprite(20, 7))).run(1).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([16, 0, 8, 8]));
}

#[test]
fn the_camera_moves_and_zooms_a_light_unless_it_is_on_a_screen_layer() {
    let lit_part = |layer: u8| {
        let camera = r#"<node kind="Camera" x="20" y="20" zoom="2"/>"#;
        let nodes = light(10.0, 20.0, &format!(r#"lightRadius="4" layer="{layer}""#)) + camera;
        extent(&lit(r#"screenLayers="8""#, &nodes).run(1).picture(), |color| color != Color::BLACK)
    };
    assert_eq!([0, 7].map(lit_part), [Some([4, 24, 16, 16]), Some([6, 16, 8, 8])]);
}

#[test]
fn a_camera_view_has_the_lights_of_what_it_sees() {
    let nodes = r#"<node kind="Camera"/><node kind="Camera" name="Far" x="900" y="900"/>
        <node kind="CameraView" layer="7" x="40" y="8" width="16" height="16" border="0" viewCamera="Far"/>"#;
    let nodes = light(900.0, 908.0, r#"lightRadius="4""#) + nodes;
    let mut run = lit(r#"screenLayers="8""#, &nodes).run(1);
    assert_eq!(extent(&run.picture(), |color| color != Color::BLACK), Some([44, 20, 8, 4]));
    assert_same_on_gpu(&mut run, 0);
}

#[test]
fn lighting_fills_a_letterboxed_window_and_leaves_a_pushed_scene_alone() {
    let nodes = light(0.0, 32.0, r#"lightRadius="8""#) + r#"<node><script name="Push"/></node>"#;
    let mut run = lit("", &nodes)
        .settings("", r#"<scene name="Pause" path="scenes/Pause.scene.xml"/>"#)
        .scene("Pause", "", r#"<node kind="Sprite" texture="red.png" x="60" y="4"/>"#)
        .script("Push", "function S:ready() game.pushScene('Pause') end")
        .run(3);
    let picture = drawn(&mut run, Frame::of_size(uvec2(200, 128)));
    assert_eq!(extent(&picture, |color| color.g > 0), Some([36, 48, 16, 32]));
    assert_eq!(extent(&picture, |color| color == RED), Some([148, 0, 16, 16]));
}

#[test]
fn lights_and_shadows_are_drawn_on_their_way_between_two_steps() {
    let occluder = format!(r#"<node kind="LightOccluder" {WALL}/>"#);
    let body = format!(r#"<node kind="StaticBody"><node kind="CollisionShape" {WALL}/></node>"#);
    for wall in [occluder, body] {
        let nodes = format!(r#"<node y="-15"><script name="Sink"/>{}{wall}</node>"#, light(8.0, 32.0, ""));
        let sink = "function S:update() self.node.y += 10 end";
        let mut run = lit(r#"bodyShadows="true""#, &nodes).script("Sink", sink).run(1);
        run.game.world_mut().tree.remember_transforms();
        let mut frame = Frame::of_size(uvec2(64, 64));
        frame.part = 0.5;
        assert_eq!(dark_rows(&drawn(run.step(1), frame), 56), Vec::from_iter(20..44));
    }
}

#[test]
fn scripts_turn_lighting_on_and_make_lights_and_occluders() {
    let code = r##"function S:ready()
        print(scene.lighting, scene.ambient, scene.bodyShadows)
        scene.lighting, scene.ambient, scene.background = true, "#000000", "#ffffff"
        scene.create("Light2D", nil, { x = 8, y = 32 }).lightRadius = 500
        local wall = scene.create("LightOccluder")
        wall.shape = "Segment"
        wall.points = { 24, 28, 24, 36 }
    end"##;
    let mut run = Project::new(r#"<node><script name="Night"/></node>"#).script("Night", code).run(2);
    assert_eq!(run.printed(), ["false #282a3c false"]);
    assert_eq!(dark_rows(&run.picture(), 56), Vec::from_iter(20..44));
}

#[test]
fn mistakes_in_occluders_are_reported_and_extreme_numbers_do_no_harm() {
    let nodes = r#"<node kind="LightOccluder" shape="Polygon" points="0,0 4,4"/>
        <node kind="LightOccluder" points="0,0 4,4"/>
        <node kind="LightOccluder" shape="Segment" points="0,0 4,4 9"/>"#;
    let expected = [
        "Main.scene.xml:2 bad-value: a Polygon needs 3 points, and has 2",
        "Main.scene.xml:3 bad-value: a Rectangle has no points; ignoring them",
        "Main.scene.xml:4 bad-value: the last point has an x and no y; ignoring it",
    ];
    assert_eq!(lit("", nodes).check(), expected);

    let sizes = ["0", "1e-30", "1e9", "3e38"];
    let extremes = sizes.map(|size| {
        format!(r#"<node kind="LightOccluder" x="32" y="32" width="{size}" height="{size}" rotation="9" scaleX="{size}"/>"#)
            + &light(32.0, 32.0, &format!(r#"lightRadius="{size}" energy="{size}""#))
    });
    lit(r#"bodyShadows="true""#, &extremes.concat()).run(1).picture();
    let sun = light(-50_000.0, 32.0, r#"lightRadius="100000""#)
        + &format!(r#"<node kind="LightOccluder" {WALL}/>"#);
    let picture = lit("", &sun).run(1).picture();
    assert_eq!((picture.pixel(0, 0).r, dark_rows(&picture, 56)), (127, Vec::from_iter(28..36)));
}

#[test]
fn the_gallery_scenes_play_and_look_the_same_on_both_renderers() {
    for scene in ["Lighting", "ScreenEffects"] {
        let path = format!("{}/games/gallery/scenes/{scene}.scene.xml", env!("CARGO_MANIFEST_DIR"));
        let mut run = Run::open(&path, "5 mouse 700 300\n10 press use\n12 release use");
        assert_same_on_gpu(run.step(40), 400);
        assert_eq!(run.problems(), [""; 0]);
    }
}
