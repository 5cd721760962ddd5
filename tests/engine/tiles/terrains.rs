use glam::{IVec2, ivec2};
use playfield::nodes::TileMap;

use super::*;

const AROUND: [[i32; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/// A file whose tiles, from 1, are of these terrains and have these masks.
fn with_terrains(tiles: &[(&str, Property)]) -> Aseprite {
    let mut file = map(&[("Ground", ".")]);
    file.tilesets[0] = tileset([8, 8], tiles.len() as u32 + 1, |_, _, _| RED);
    let described =
        tiles.iter().map(|(terrain, mask)| notes([("terrain", text(terrain)), ("mask", mask.clone())]));
    file.tilesets[0].tile_user_data = std::iter::once(UserData::default()).chain(described).collect();
    file
}

fn blob(mask: u8) -> u8 {
    let has = |bit: u8| mask >> (bit % 8) & 1 == 1;
    (0..8).filter(|&bit| has(bit) && (bit % 2 == 0 || has(bit + 7) && has(bit + 1))).map(|bit| 1 << bit).sum()
}

/// Paints and erases all over a map, and expects each cell to have the tile drawn for its neighbours.
fn every_cell_fits(masks: Vec<u8>, reduce: fn(u8) -> u8) {
    let tiles: Vec<_> = masks.iter().map(|&mask| ("Grass", Property::Int(mask.into()))).collect();
    let run = project(&with_terrains(&tiles), "", "").run(1);
    let layer = TileMap::layer(&run.game.world(), run.node("Map"), "Ground").unwrap();
    let (mut grass, mut seen) = ([[false; 8]; 8], std::collections::BTreeSet::new());
    let mut plain =
        playfield::aseprite::TileGrid { width: 8, height: 8, tiles: vec![Default::default(); 64] };
    for turn in 1..1500_u32 {
        let scattered = turn.wrapping_mul(turn).wrapping_mul(2_654_435_761) >> 16;
        let (cell, paints) = (ivec2(scattered as i32 % 8, scattered as i32 / 8 % 8), scattered / 64 % 3 != 0);
        grass[cell.y as usize][cell.x as usize] = paints;
        assert!(layer.set_terrain(cell, paints.then_some("Grass")).unwrap());
        assert!(layer.tileset().paint_terrain(&mut plain, cell, paints.then_some("Grass")));

        let is_grass =
            |cell: IVec2| grass.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) != Some(&false);
        for cell in (0..64).map(|at| ivec2(at % 8, at / 8)) {
            let around = (0..8).map(|bit| u8::from(is_grass(cell + IVec2::from(AROUND[bit]))) << bit).sum();
            let shown = layer.tile(cell).unwrap().index.checked_sub(1).map(|at| masks[at as usize]);
            assert_eq!(shown, is_grass(cell).then(|| reduce(around)), "cell {cell} in turn {turn}");
            assert_eq!(Some(plain.tiles[(cell.y * 8 + cell.x) as usize]), layer.tile(cell));
            seen.extend(shown);
        }
    }
    assert_eq!(seen.len(), masks.len());
}

#[test]
fn a_blob_of_47_tiles_always_fits_its_neighbours() {
    let masks: Vec<_> = (0..=255).filter(|&mask| blob(mask) == mask).collect();
    assert_eq!(masks.len(), 47);
    every_cell_fits(masks, blob);
}

#[test]
fn an_edge_set_of_16_tiles_ignores_corners() {
    every_cell_fits((0..=255).filter(|mask| mask & 0xaa == 0).collect(), |mask| mask & 0x55);
}

#[test]
fn terrains_keep_apart_and_take_the_nearest_tile_they_have() {
    let file = with_terrains(&[
        ("Pipe", text("E")),
        ("Pipe", text("w")),
        ("Pipe", text("e, W")),
        ("Rock", text("")),
        ("Pipe", text("e,w")),
    ]);
    let code = r#"
        local function row() local tiles = {} for x = 1, 5 do tiles[x] = map:getTile("Ground", x, 3) end print(table.concat(tiles)) end
        for x = 1, 4 do map:setTerrain("Ground", x, 3, "Pipe") end row()
        map:setTerrain("Ground", 5, 3, "Rock") map:setTerrain("Ground", 2, 4, "Pipe") row()
        map:setTerrain("Ground", 4, 3, nil) row()
        print(table.concat(map:terrains("Ground"), " "), map:terrainOf("Ground", 4), map:setTerrain("Ground", 9, 9, "Rock"))"#;
    assert_eq!(
        scripted(&file, "", code).run(1).printed(),
        ["13320", "13324", "13204", "Pipe Rock Rock false"]
    );
}

#[test]
fn a_script_asks_which_tile_fits_some_neighbours() {
    let file = with_terrains(&[("Grass", Property::Int(0)), ("Grass", Property::Int(4))]);
    let run = project(&file, "", "").run(1);
    let (map, world) = (run.node("Map"), &mut *run.game.world_mut());
    let tiles = [("Grass", 0), ("Grass", 4), ("Sand", 4)].map(|(terrain, mask)| {
        world
            .call(map, "terrainTile", vec!["Ground".into(), terrain.into(), mask.into()])
            .unwrap()
            .as_number()
    });
    assert_eq!(tiles, [Some(1.0), Some(2.0), None]);
}
