//! What a tile map costs as it grows: `cargo bench --bench tile_maps`.

mod support;

use std::error::Error;
use std::time::Instant;

use glam::ivec2;
use playfield::aseprite::{Aseprite, Cel, Frame, Layer, LayerKind, Tile, TileGrid, Tileset, UserData};
use playfield::nodes::TileMap;
use playfield::prelude::*;
use support::median_ms;

const SCENE: &str = r#"<scene formatVersion="14">
  <node kind="TileMap" name="Map" tilemap="map.aseprite"/>
  <node kind="Camera" name="Camera"/>
</scene>"#;
const SOLID: Tile = Tile { index: 1, flip_x: false, flip_y: false, flip_diagonal: false };

/// Every cell has a tile of 16 x 16 pixels, and every sixteenth row has solid ledges.
fn map(side: u32) -> Aseprite {
    let tileset = Tileset {
        tile_width: 16,
        tile_height: 16,
        tile_count: 4,
        pixels: (0..4 * 16 * 16_u32).flat_map(|at| [at as u8, (at / 4) as u8, 90, 255]).collect(),
        tile_user_data: vec![UserData::default(), UserData { text: "solid".into(), ..UserData::default() }],
        ..Tileset::default()
    };
    let tile = |at: u32| match (at % side % 32, at / side % 16) {
        (8..24, 0) => SOLID,
        _ => Tile { index: 2 + at % 2, ..SOLID },
    };
    let grid = TileGrid { width: side, height: side, tiles: (0..side * side).map(tile).collect() };
    Aseprite {
        tilesets: vec![tileset],
        layers: vec![Layer { kind: LayerKind::Tilemap { tileset: 0 }, ..Layer::new("Ground") }],
        frames: vec![Frame { cels: vec![Cel::new(0, grid)], ..Frame::default() }],
        ..Aseprite::new(64, 64)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Cells | Loading | A step and its draw list | `setTile` and a step |\n|---|---|---|---|");
    for side in [128, 1024, 4096] {
        let files =
            MemoryFiles::default().with("Main.scene.xml", SCENE).with("map.aseprite", map(side).to_bytes()?);
        let start = Instant::now();
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        game.step();
        let loading = start.elapsed().as_secs_f64() * 1000.0;
        assert_eq!(game.problems(), []);

        let [camera, map] =
            ["Camera", "Map"].map(|name| game.world().find(name).expect("it is in the scene"));
        let view = playfield::world::Frame::of_size(game.world().assets.project.size());
        let frame = median_ms(|turn| {
            game.world_mut().tree.transform_mut(camera).position =
                Vec2::splat(side as f32 * 8.0 + turn as f32);
            game.step();
            std::hint::black_box(game.draw_list(view));
        });
        let ground = TileMap::layer(&game.world(), map, "Ground")?;
        let change = median_ms(|turn| {
            let tile = if turn % 2 == 0 { SOLID } else { Tile::default() };
            assert_eq!(ground.set_tile(ivec2(70, 70), tile), Ok(true));
            game.step();
        });
        println!("| {side} x {side} | {loading:.0} ms | {frame:.3} ms | {change:.3} ms |");
    }
    Ok(())
}
