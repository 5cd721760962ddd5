//! What a reload costs as a game grows, and what watching does: `cargo bench --bench reloading`.

mod support;

use std::error::Error;
use std::fs;
use std::time::Duration;

use playfield::Watcher;
use playfield::prelude::*;
use playfield::render::Picture;
use support::median_ms;

const SCRIPT: &str =
    "local S = { props = { speed = 1 } } function S:update(dt) self.node.x += dt * 0 end return S";
/// There is an image for every so many nodes.
const NODES_AN_IMAGE: usize = 10;

fn scene(nodes: usize) -> String {
    let node = |index| {
        let attributes = format!(r#"name="N{index}" y="{index}" texture="{}.png""#, index / NODES_AN_IMAGE);
        format!(r#"<node kind="Sprite" {attributes}><script name="Drift"/></node>"#)
    };
    format!(r#"<scene formatVersion="14">{}</scene>"#, String::from_iter((0..nodes).map(node)))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("Milliseconds, with a script on every node\n");
    println!(
        "| Nodes | Files | Start | Start, watched | Poll | Image | Script | Scene |\n{}|",
        "|---".repeat(8)
    );
    for nodes in [100, 1000, 10_000] {
        let folder = tempfile::tempdir()?;
        let (top, images) = (folder.path(), nodes / NODES_AN_IMAGE);
        fs::create_dir(top.join("scripts"))?;
        fs::write(top.join("scripts/Drift.luau"), SCRIPT)?;
        fs::write(top.join("Main.scene.xml"), scene(nodes))?;
        let picture = Picture { width: 16, height: 16, pixels: vec![255; 16 * 16 * 4] };
        (0..images).try_for_each(|index| playfield::save_png(&picture, top.join(format!("{index}.png"))))?;

        let start = |reloadable| {
            let mut location = Location::on_disk(top.join("Main.scene.xml")).expect("it was just written");
            let mut options = Options::default();
            options.reloadable = reloadable;
            let watcher = reloadable.then(|| Watcher::new(&mut location));
            let mut game = Game::new(location, options).expect("it has no mistakes");
            game.step();
            (game, watcher)
        };
        let starts = [false, true].map(|reloadable| median_ms(|_| _ = start(reloadable)));
        let (mut game, mut watcher) = start(true);
        let mut now = Duration::ZERO;
        let poll = median_ms(|_| {
            now += Duration::from_secs(1);
            _ = watcher.as_mut().map(|watcher| watcher.poll(now));
        });
        let reloads = ["0.png", "scripts/Drift.luau", "Main.scene.xml"]
            .map(|path| median_ms(|_| assert!(game.reload(&[path]))));
        let times = starts.into_iter().chain([poll]).chain(reloads).map(|time| format!(" {time:.2} |"));
        println!("| {nodes} | {} |{}", images + 2, String::from_iter(times));
    }
    Ok(())
}
