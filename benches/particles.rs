//! What particles cost: `cargo bench --bench particles`.

mod support;

use std::error::Error;
use std::hint::black_box;

use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;
use support::median_ms;

/// They are born all over the view and drift slowly, so that nearly all are drawn.
const DRIFT: &str = r#"lifetime="2" spread="620,340" size="2,2" velocity="10" angleVariance="1"
    angleSpread="180" gravityVelocity="5" torque="90""#;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Particles | A step | Its draw list | Software drawing |\n|---|---|---|---|");
    for (name, amount, settings) in [
        ("circles", 100_000, ""),
        ("pixels", 100_000, r#"shape="Pixel""#),
        ("spinning rectangles", 100_000, r#"shape="Rectangle""#),
        ("colliding circles", 10_000, r#"collisionEnabled="true""#),
    ] {
        let scene = format!(
            r#"<scene formatVersion="14"><node kind="ParticleEmitter" name="Dust" x="640" y="360">
                <particles amount="{amount}" {DRIFT} {settings}/>
            </node></scene>"#
        );
        let files = MemoryFiles::default().with("Main.scene.xml", scene);
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        (0..150).for_each(|_| game.step());
        let dust = game.world().find("Dust").expect("it is in the scene");
        assert_eq!(game.world().get(dust, "aliveCount")?, Value::from(amount));

        let step = median_ms(|_| game.step());
        let view = Frame::of_size(game.world().assets.project.size());
        let listing = median_ms(|_| _ = black_box(game.draw_list(view)));
        let (list, mut renderer) = (game.draw_list(view), SoftwareRenderer::default());
        let mut pixels = vec![0; view.size.element_product() as usize];
        let drawing = median_ms(|_| renderer.render(list, &mut pixels));
        println!("| {amount} {name} | {step:.2} ms | {listing:.1} ms | {drawing:.1} ms |");
    }
    Ok(())
}
