//! What lights cost as a level grows: `cargo bench --bench lights`.

use std::error::Error;
use std::time::Instant;

use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

const LIGHTS: u32 = 32;
const FRAMES: usize = 101;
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

/// The median milliseconds to record a frame, and to draw it.
fn time(game: &mut Game) -> [f64; 2] {
    let frame = Frame::of_size(game.world().assets.project.size());
    let (mut renderer, mut pixels) =
        (SoftwareRenderer::default(), vec![0; frame.size.element_product() as usize]);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..FRAMES {
        let start = Instant::now();
        let list = game.draw_list(frame);
        times[0].push(start.elapsed());
        let start = Instant::now();
        renderer.render(list, std::hint::black_box(&mut pixels));
        times[1].push(start.elapsed());
    }
    times.map(|mut times| times.select_nth_unstable(FRAMES / 2).1.as_secs_f64() * 1000.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Boxes | Draw list | The same, unlit | Software drawing |\n|---|---|---|---|");
    for (side, kind, name) in
        [(24, OCCLUDER, "occluders"), (200, OCCLUDER, "occluders"), (200, BODY_SHAPE, "body shapes")]
    {
        let files = MemoryFiles::default().with("Main.scene.xml", scene(side, kind));
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        game.step();
        assert_eq!(game.problems(), []);
        let [recording, drawing] = time(&mut game);
        game.world_mut().scene_mut().settings.lighting = false;
        let [unlit, _] = time(&mut game);
        println!("| {} {name} | {recording:.1} ms | {unlit:.1} ms | {drawing:.1} ms |", side * side);
    }
    Ok(())
}
