//! The tree as it is drawn: places, order, tints, blending and the fit in a window.

use glam::uvec2;
use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use crate::support::*;

fn sprite(color: &str, attributes: &str) -> String {
    format!(r#"<node kind="Sprite" texture="{color}.png" x="32" y="32" {attributes}/>"#)
}

fn on_top(nodes: &[String]) -> Color {
    Project::new(&nodes.concat()).run(1).pixel(32, 32)
}

#[test]
fn a_child_is_moved_turned_and_scaled_by_its_parent() {
    let mut run = Project::new(
        r#"<node name="Arm" x="20" y="10" rotation="90" scaleX="2" scaleY="0.5">
             <node kind="Sprite" name="Hand" x="10" y="4" texture="red.png"/>
           </node>"#,
    )
    .run(1);
    assert_eq!(run.position("Hand"), vec2(18.0, 30.0));
    assert_eq!(extent(&run.picture(), |color| color == RED), Some([16, 22, 4, 16]));
}

#[test]
fn later_nodes_cover_earlier_ones_unless_layer_or_z_index_says_otherwise() {
    assert_eq!(on_top(&[sprite("red", ""), sprite("green", "")]), GREEN);
    assert_eq!(on_top(&[sprite("red", r#"zIndex="1""#), sprite("green", "")]), RED);
    assert_eq!(on_top(&[sprite("red", r#"layer="1" zIndex="-9""#), sprite("green", r#"zIndex="9""#)]), RED);
}

#[test]
fn layer_and_z_index_are_not_inherited() {
    let raised = format!(r#"<node layer="5" zIndex="5">{}</node>"#, sprite("red", ""));
    assert_eq!(on_top(&[raised, sprite("green", "")]), GREEN);
}

#[test]
fn y_sort_draws_lower_children_in_front_and_ties_in_file_order() {
    let scene = |red_y: i32| {
        format!(
            r#"<node ySort="true"><node kind="Sprite" texture="red.png" x="32" y="{red_y}"/>{}</node>"#,
            sprite("green", "")
        )
    };
    assert_eq!(on_top(&[scene(33)]), RED);
    assert_eq!(on_top(&[scene(31)]), GREEN);
    let mut tied = Project::new(&scene(32)).start();
    assert!((0..5).all(|_| tied.step(1).pixel(32, 32) == GREEN));
}

#[test]
fn an_object_of_several_sprites_sorts_as_one_by_its_own_origin() {
    let tree = r#"<node y="40"><node kind="Sprite" texture="red.png" x="32" y="-10"/></node>"#;
    assert_eq!(on_top(&[format!(r#"<node ySort="true">{tree}{}</node>"#, sprite("green", ""))]), RED);
}

#[test]
fn hiding_a_node_hides_all_under_it() {
    assert_eq!(on_top(&[format!(r#"<node visible="false">{}</node>"#, sprite("red", ""))]), Color::BLACK);
}

#[test]
fn tints_multiply_down_the_tree() {
    let nested = format!(r##"<node tint="#80ffff">{}</node>"##, sprite("red", r##"tint="#80ffff""##));
    assert_eq!(on_top(&[nested]), Color::hex(0x400000));
}

#[test]
fn a_slow_fade_takes_as_long_as_it_should() {
    let node = r#"<node kind="Sprite" texture="red.png" x="32" y="32"><script name="S"/></node>"#;
    let mut run =
        Project::new(node).script("S", "function S:update(dt) self.node.opacity -= dt / 10 end").run(480);
    assert_eq!(run.pixel(32, 32), Color::hex(0x330000));
}

#[test]
fn each_blend_mode_gives_its_formula() {
    let blended = |mode: &str, source: Color| {
        let project = Project::new(&sprite("source", &format!(r#"blendMode="{mode}""#)));
        project
            .settings(r##"background="#6464c8""##, "")
            .file("source.png", png(8, 8, |_, _| source))
            .run(1)
            .pixel(32, 32)
    };
    assert_eq!(blended("Blend", Color::rgba(200, 0, 0, 51)), Color::rgba(120, 80, 160, 255));
    assert_eq!(blended("Add", Color::rgba(200, 0, 100, 255)), Color::rgba(255, 100, 255, 255));
    assert_eq!(blended("Multiply", Color::rgba(51, 255, 0, 255)), Color::rgba(20, 100, 0, 255));
    assert_eq!(blended("Modulate", Color::rgba(51, 255, 0, 255)), Color::rgba(20, 100, 0, 255));
    assert_eq!(blended("None", Color::rgba(255, 0, 0, 51)), Color::rgba(255, 0, 0, 51));
}

#[test]
fn the_camera_moves_the_world_and_leaves_screen_layers_alone() {
    let nodes = r#"<node kind="Camera" x="100" y="100" zoom="2"/>
        <node kind="Sprite" texture="red.png" x="108" y="100"/>
        <node kind="Sprite" texture="green.png" x="4" y="4" layer="7"/>"#;
    let picture = Project::new("").scene("Main", r#"screenLayers="8""#, nodes).run(1).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([40, 24, 16, 16]));
    assert_eq!(extent(&picture, |color| color == GREEN), Some([0, 0, 8, 8]));
}

#[test]
fn a_turned_camera_makes_the_world_seem_to_turn_the_other_way() {
    let nodes = r#"<node kind="Camera" rotation="90"/><node kind="Sprite" texture="red.png" x="20"/>"#;
    assert_eq!(extent(&Project::new(nodes).run(1).picture(), |color| color == RED), Some([28, 8, 8, 8]));
}

#[test]
fn each_scale_mode_fits_the_game_into_a_window_in_its_own_way() {
    let fitted = |mode: &str| {
        let settings = format!(r##"scaleMode="{mode}" textureFilter="Pixel" background="#0000ff""##);
        let mut run = Project::new(&sprite("red", "")).settings(&settings, "").run(1);
        let picture =
            SoftwareRenderer::default().picture(run.game.draw_list(Frame::of_size(uvec2(320, 160))));
        [RED, BLUE].map(|wanted| extent(&picture, |color| color == wanted).unwrap())
    };
    assert_eq!(fitted("Letterbox"), [[150, 70, 20, 20], [80, 0, 160, 160]]);
    assert_eq!(fitted("Stretch"), [[140, 70, 40, 20], [0, 0, 320, 160]]);
    assert_eq!(fitted("IntegerScale"), [[152, 72, 16, 16], [96, 16, 128, 128]]);
    assert_eq!(fitted("Overscan"), [[140, 60, 40, 40], [0, 0, 320, 160]]);
    assert_eq!(fitted("None"), [[28, 28, 8, 8], [0, 0, 320, 160]]);
}

#[test]
fn a_frame_between_steps_shows_a_move_part_way_but_never_a_teleport() {
    let left_edge = |code: &str| {
        let node = r#"<node kind="Sprite" texture="red.png" x="4" y="32"><script name="S"/></node>"#;
        let mut run = Project::new(node).script("S", &format!("function S:update() {code} end")).run(1);
        run.game.world_mut().tree.remember_transforms();
        run.step(1);
        let mut frame = Frame::of_size(uvec2(64, 64));
        frame.part = 0.25;
        extent(&SoftwareRenderer::default().picture(run.game.draw_list(frame)), |color| color == RED).unwrap()
            [0]
    };
    assert_eq!(left_edge("self.node.x += 20"), 25);
    assert_eq!(left_edge("self.node:teleport(self.node.x + 20, 32)"), 40);
}

#[test]
fn a_label_follows_only_its_position_unless_it_asks_for_more() {
    let ink = |attributes: &str| {
        let label = format!(r#"<node kind="Label" x="32" y="32" text="HH" fontSize="12" {attributes}/>"#);
        extent(&Project::new(&label).run(1).picture(), |color| color != Color::BLACK).unwrap()
    };
    let [left, _, width, _] = ink("");
    assert!((left * 2 + width).abs_diff(64) <= 1, "it is centred");
    assert_eq!(ink(r#"scaleX="2" rotation="45""#), ink(""));
    assert!(ink(r#"scaleX="2" followTransform="true""#)[2] >= width * 2 - 2);
    assert!(ink(r#"centered="false""#)[0] >= 32);
}

#[test]
fn debug_drawing_lies_in_the_world_and_lasts_one_step() {
    let code = r##"function S:update()
        if game.step == 0 then draw.rect(vector.create(0, 0), vector.create(5, 4), "#ff0000", true) end
    end"##;
    let mut run =
        Project::new(r#"<node kind="Camera" zoom="2"><script name="S"/></node>"#).script("S", code).run(1);
    assert_eq!(extent(&run.picture(), |color| color == RED), Some([32, 32, 10, 8]));
    assert_eq!(extent(&run.step(1).picture(), |color| color == RED), None);
}

#[test]
fn a_draw_hook_works_in_its_nodes_space_and_a_globals_on_the_screen() {
    let square = |color: &str| {
        format!(r#"function S:draw() draw.rect(vector.zero, vector.create(4, 4), "{color}", true) end"#)
    };
    let picture = Project::new(r#"<node kind="Camera"/><node x="10"><script name="Own"/></node>"#)
        .settings("", r#"<global script="Overlay"/>"#)
        .script("Own", &square("#ff0000"))
        .script("Overlay", &square("#00ff00"))
        .run(1)
        .picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([42, 32, 4, 4]));
    assert_eq!(extent(&picture, |color| color == GREEN), Some([0, 0, 4, 4]));
}
