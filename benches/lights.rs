//! What lights cost as a level grows: `cargo bench --bench lights`.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

const LIGHTS: u32 = 32;
const OCCLUDER: &str = r#"kind="LightOccluder""#;
const BODY_SHAPE: &str = r#"kind="CollisionShape""#;

/// Lights of radius 200 all over the view, among turned boxes that are 64 pixels apart.
fn scene(side: u32, box_kind: &str) -> String {
    let light = |at| format!(r#"<node kind="Light2D" x="{}" y="{}"/>"#, 96 + at % 8 * 155, 96 + at / 8 * 175);
    let crate_at = |at| {
        let (x, y, angle) = (at % side * 64, at / side * 64, at * 7 % 90);
        format!(r#"<node {box_kind} x="{x}" y="{y}" width="16" height="16" rotation="{angle}"/>"#)
    };
    let (lights, boxes) =
        (String::from_iter((0..LIGHTS).map(light)), String::from_iter((0..side * side).map(crate_at)));
    let holder = if box_kind == BODY_SHAPE { "StaticBody" } else { "Node2D" };
    format!(
        r#"<scene formatVersion="14" lighting="true" bodyShadows="true">{lights}<node kind="{holder}">{boxes}</node></scene>"#
    )
}

fn lights(criterion: &mut Criterion) {
    for (side, kind, name) in
        [(24, OCCLUDER, "occluders"), (200, OCCLUDER, "occluders"), (200, BODY_SHAPE, "body shapes")]
    {
        let files = MemoryFiles::default().with("Main.scene.xml", scene(side, kind));
        let location = Location::new(files, "Main.scene.xml").expect("the scene is there");
        let mut game = Game::new(location, Options::default()).expect("the scene loads");
        game.step();
        assert_eq!(game.problems(), []);
        let frame = Frame::of_size(game.world().assets.project.size());
        let (mut renderer, mut pixels) =
            (SoftwareRenderer::default(), vec![0; frame.size.element_product() as usize]);

        let mut group = criterion.benchmark_group(format!("{} {name}", side * side));
        group.bench_function("list", |bencher| bencher.iter(|| _ = black_box(game.draw_list(frame))));
        let list = game.draw_list(frame);
        group.bench_function("software", |bencher| bencher.iter(|| renderer.render(list, &mut pixels)));
        game.world_mut().scene_mut().settings.lighting = false;
        group.bench_function("unlit list", |bencher| bencher.iter(|| _ = black_box(game.draw_list(frame))));
    }
}

criterion_group!(benches, lights);
criterion_main!(benches);
