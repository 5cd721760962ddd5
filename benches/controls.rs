//! What a long list of controls costs in each step and frame: `cargo bench --bench controls`.

mod support;

use std::error::Error;
use std::hint::black_box;

use playfield::prelude::*;
use playfield::world::Frame;
use support::median_ms;

/// A ScrollBox whose rows each hold a text, a slider and a button.
fn scene(rows: u32) -> String {
    let row = |number| {
        format!(
            r#"<node kind="Panel" layout="Row"><node kind="RichText" text="Row {number}" expand="true"/>
            <node kind="Slider" showValue="true"/><node kind="Button" text="Choose"/></node>"#
        )
    };
    let rows = String::from_iter((0..rows).map(row));
    format!(
        r#"<scene formatVersion="14"><node kind="ScrollBox" anchor="Full" align="Stretch">{rows}</node></scene>"#
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Controls | A step | A draw list |\n|---|---|---|");
    for rows in [25, 250, 2500] {
        let files = MemoryFiles::default().with("Main.scene.xml", scene(rows));
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        let frame = Frame::of_size(game.world().assets.project.size());
        let step = median_ms(|_| game.step());
        let drawing = median_ms(|_| _ = black_box(game.draw_list(frame)));
        assert_eq!(game.problems(), []);
        println!("| {} | {step:.2} ms | {drawing:.2} ms |", rows * 4);
    }
    Ok(())
}
