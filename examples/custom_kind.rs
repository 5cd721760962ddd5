//! A node kind and a script written in Rust, used from a scene file as built-in ones are.
//!
//! `cargo run --example custom_kind` opens a window; Escape closes it.

use playfield::prelude::*;

/// Rays around a point.
#[derive(Props)]
struct Starburst {
    /// How many there are.
    #[prop(default = 12, min = 1, max = 360)]
    rays: u32,
    /// How far they reach, in pixels.
    #[prop(default = 100.0)]
    radius: f32,
    /// Their colour.
    color: Color,
}

impl Kind for Starburst {
    type State = ();

    fn draw(&self, (): &(), canvas: &mut Canvas<'_>) {
        for ray in 0..self.rays {
            let tip = Vec2::from_angle(std::f32::consts::TAU * ray as f32 / self.rays as f32) * self.radius;
            canvas.line(tip * 0.5, tip, 6.0, self.color);
        }
    }
}

/// Turns its node.
#[derive(Props)]
struct Spin {
    /// Degrees a second.
    #[prop(default = 30.0)]
    speed: f32,
}

impl Script for Spin {
    fn update(&mut self, context: &mut ScriptContext<'_>, dt: f32) -> ScriptResult {
        context.transform().rotation += self.speed * dt;
        Ok(())
    }
}

const SCENE: &str = r##"<scene formatVersion="14" background="#141828">
  <node kind="Starburst" x="640" y="360" rays="24" radius="280" color="#ffc94d">
    <script name="Spin"><prop name="speed" value="15"/></script>
  </node>
  <node kind="Label" x="640" y="360" fontSize="48" text="Hello"/>
</scene>"##;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.registry.kind::<Starburst>().script::<Spin>();
    let files = MemoryFiles::default().with("Main.scene.xml", SCENE);
    let mut game = Game::new(Location::new(files, "Main.scene.xml")?, options)?;
    game.play(&Playthrough::default())?;
    Ok(())
}
