//! Plays the sample game with no window, steers it from code, and saves a picture.
//!
//! `cargo run --example headless`

use playfield::prelude::*;
use playfield::world::{Control, InputEvent};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.scene = Some("Play".into());
    let mut game = Game::open(concat!(env!("CARGO_MANIFEST_DIR"), "/games/star-skiff"), options)?;

    // Put a row of rocks in the skiff's way, and hold the trigger.
    for x in [200.0, 240.0, 280.0] {
        game.world_mut().spawn("components/rock.component.xml", None, vec2(x, 90.0))?;
    }
    game.send(InputEvent::Down(Control::Action("fire".into())));
    for _ in 0..130 {
        game.step();
    }

    let label = game.world().find("Hud/Score").ok_or("the scene has no score")?;
    println!("Score: {}", game.world().get(label, "text")?);

    let path = std::env::temp_dir().join("headless.png");
    playfield::save_png(&game.picture()?, &path)?;
    println!("Picture: {}", path.display());
    Ok(())
}
