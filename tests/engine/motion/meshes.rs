use playfield::nodes::SkinnedMesh;
use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::{assert_near, assert_problems, when_ready};
use crate::support::{BLUE, GREEN, Project, RED, Run, extent, png};

const QUAD: &str = r#"vertices="0,0 16,0 0,8 16,8" uvs="0,0 8,0 0,8 8,8" triangles="0,1,2 2,1,3" bones="../A, ../A/B" weights="0:1;1:1;0:1;1:1""#;

/// A mesh on line 4 whose left side follows the bone `A` and whose right follows `B`.
fn rig(mesh: &str, code: &str) -> Project {
    let nodes = format!(
        r#"<node kind="Bone2D" name="A" x="8" y="8"><node kind="Bone2D" name="B" x="8"/></node>
        <node kind="SkinnedMesh" name="Skin" x="8" y="8" texture="red.png"><mesh {mesh}/></node>"#
    );
    when_ready(
        &nodes,
        &format!(r#"local a, b, skin = scene.find("A"), scene.find("B"), scene.find("Skin") {code}"#),
    )
}

fn vertex(run: &Run, index: usize) -> Vec2 {
    SkinnedMesh::vertex(&run.game.world(), run.node("Skin"), index).unwrap()
}

#[test]
fn it_is_drawn_at_rest_in_the_files_pose_and_follows_its_bones() {
    let red = |code| extent(&rig(QUAD, code).run(1).picture(), |color| color == RED);
    assert_eq!(red(""), Some([8, 8, 16, 8]));
    assert_eq!(red("b.x += 10"), Some([8, 8, 26, 8]));
    assert_eq!(red("a.rotation = 90"), Some([0, 8, 8, 16]));
    assert_eq!(red("self.node.scale = vector.create(2, 3)"), Some([16, 24, 32, 24]));
}

#[test]
fn weights_are_shared_among_the_bones_that_can_be_used() {
    let mesh = QUAD.replace("0:1;1:1;0:1;1:1", "0:1 1:3;1:0.2;;1:0 0:0;");
    let mut run = rig(&mesh, "b.y += 8 wait() b:remove()").run(1);
    let places = [0, 1, 2, 3].map(|index| vertex(&run, index));
    assert_eq!(places, [vec2(0.0, 6.0), vec2(16.0, 8.0), vec2(0.0, 8.0), vec2(16.0, 8.0)]);
    assert_eq!(vertex(run.step(3), 0), Vec2::ZERO);
}

#[test]
fn a_rig_that_starts_scaled_to_nothing_is_bound_all_the_same() {
    let nodes = r#"<node name="Top" scaleX="0" scaleY="0"><node kind="Bone2D" name="A"><node name="B" x="8"/></node>"#;
    let mut run =
        Project::new(&format!(r#"{nodes}<node kind="SkinnedMesh" name="Skin"><mesh {QUAD}/></node></node>"#))
            .run(1);
    let bone = run.node("B");
    run.game.world_mut().set(bone, "rotation", 90.0).unwrap();
    assert_near(vertex(run.step(1), 1), vec2(8.0, 8.0), 1e-4);
}

#[test]
fn uvs_are_pixels_of_an_atlas_region() {
    let atlas = r#"<atlas formatVersion="14" image="pair.png" filter="Pixel"><region name="right" x="8" w="8" h="8"/></atlas>"#;
    let pair = png(16, 8, |x, _| [RED, RED, GREEN, BLUE][x as usize / 4]);
    let project = rig(QUAD, r#"skin.texture = "pair.atlas.xml" skin.region = "right""#);
    let mut run = project.file("pair.atlas.xml", atlas).file("pair.png", pair).run(1);
    assert_eq!([run.pixel(15, 12), run.pixel(16, 12)], [GREEN, BLUE]);
}

#[test]
fn between_two_steps_it_is_where_its_bones_are_drawn() {
    let mut run = rig(QUAD, "wait() b.x += 20").run(1);
    run.game.world_mut().tree.remember_transforms();
    run.step(1);
    let mut frame = Frame::of_size([64, 64].into());
    frame.part = 0.5;
    let picture = SoftwareRenderer::default().picture(run.game.draw_list(frame));
    assert_eq!(extent(&picture, |color| color == RED), Some([8, 8, 26, 8]));
}

#[test]
fn scripts_bind_it_again_and_give_it_another_mesh() {
    let code = r#"b.x += 10 print(skin:vertex(1).x) skin:bind() print(skin:vertex(1).x, skin:vertex(4))
      skin:setMesh({ vertices = "1,2", uvs = "0,0", bones = "../A", weights = "0:1" }) a.y += 5
      print(skin.vertexCount, skin:vertex(0).y)"#;
    assert_eq!(rig(QUAD, code).run(1).printed(), ["26", "16 nil", "1 7"]);
}

#[test]
fn each_mistake_in_a_mesh_is_reported_and_the_game_goes_on() {
    let cases = [
        ("16,0 ", "16, 0 ", r#"vertices holds "16,", which is not a point"#),
        ("16,0 ", "inf,0 ", "which is not a point"),
        (" 8,8\"", "\"", "there are 4 vertices, and uvs for 3"),
        ("2,1,3", "2,1,4", "there is no vertex 4"),
        ("2,1,3", "2,1,-3", "which is not a vertex's number"),
        ("2,1,3", "2,1", "three numbers for each, and has 5"),
        ("../A/B", "../A/C", r#"unknown-node: the path "../A/C" leads nowhere"#),
        (";1:1\"", "\"", "there are 4 vertices, and weights for 3"),
        (";1:1\"", ";1:1;0:1\"", "there are 4 vertices, and weights for 5"),
        (";1:1\"", ";2:1\"", "vertex 3 follows bone 2, but there are 2"),
        (";1:1\"", ";1:-1\"", "below 0"),
        (";1:1\"", ";1:NaN\"", "which is not like 0:0.75"),
        (";1:1\"", ";0:1 0:1 0:1 0:1 1:1\"", "more than 4 weights"),
    ];
    for (right, wrong, wanted) in cases {
        let project = rig(&QUAD.replace(right, wrong), "b.rotation = 30");
        assert_problems(&project.check(), &[wanted]);
        assert!(project.check()[0].starts_with("Main.scene.xml:4 "));
        project.start().step(2).picture();
    }
}
