use playfield_aseprite::{ExternalTileset, LayerKind, Tile};

use crate::draw::{pixels, saved, show, shown};
use crate::file::{EMBEDDED, File, LayerChunk, TILE_MASKS, bytes, chunk, text, tilemap_cel, tileset};

/// What a canvas of one tile shows for a stored tile, when tile 1 is `RG BW`.
fn placed(bits: u16, masks: [u32; 4], tile: Vec<u8>) -> String {
    let tiles = tileset(0, EMBEDDED, 2, [2, 2], &pixels(".. .. RG BW"));
    let chunks = [tiles, LayerChunk::tilemap(0).named("Ground"), tilemap_cel(0, [1, 1], bits, masks, tile)];
    shown(&File::rgba(2, 2).frame(chunks).read(), 0)
}

#[test]
fn flips_swap_the_axes_first_and_then_mirror() {
    let [_, x, y, diagonal] = TILE_MASKS;
    let expected = [
        (0, "RG BW"),
        (x, "GR WB"),
        (y, "BW RG"),
        (x | y, "WB GR"),
        (diagonal, "RB GW"),
        (diagonal | x, "BR WG"),
        (diagonal | y, "GW RB"),
        (diagonal | x | y, "WG BR"),
    ];
    for (flips, picture) in expected {
        assert_eq!(placed(32, TILE_MASKS, bytes![1 | flips]), picture, "{flips:#x}");
    }
}

#[test]
fn each_cel_says_how_wide_its_tiles_are_and_which_bit_is_which() {
    assert_eq!(
        placed(32, [0x1fff_ffff, 0x2000_0000, 0x4000_0000, 0x8000_0000], bytes![0x2000_0001u32]),
        "GR WB"
    );
    assert_eq!(placed(16, [0x1fff, 0x8000, 0x4000, 0x2000], bytes![0x4001u16]), "BW RG");
    assert_eq!(placed(8, [0xf8, 1, 2, 4], bytes![0x0cu8]), "RB GW");
}

#[test]
fn the_empty_tile_and_tiles_past_the_tileset_draw_nothing() {
    assert_eq!(placed(32, TILE_MASKS, bytes![0u32]), ".. ..");
    assert_eq!(placed(32, TILE_MASKS, bytes![500u32]), ".. ..");
}

#[test]
fn a_tilemap_finds_its_tileset_by_id_and_is_cut_at_the_canvas() {
    let mut sprite = File::rgba(4, 2)
        .frame([
            tileset(8, EMBEDDED, 1, [1, 1], &pixels(".")),
            tileset(3, EMBEDDED, 3, [2, 1], &pixels(".. RG BW")),
            LayerChunk::tilemap(3).named("Ground"),
            tilemap_cel(0, [3, 2], 32, TILE_MASKS, bytes![[1u32, 2, 1, 2, 0, 2]]),
        ])
        .read();
    sprite.frames[0].cels[0].x = -1;
    assert_eq!(sprite.layers[0].kind, LayerKind::Tilemap { tileset: 1 });
    assert_eq!(shown(&sprite, 0), "GBWR W..B");

    let tile = |tile| sprite.tilesets[1].tile_image(tile).as_ref().map(show);
    assert_eq!(tile(Tile { index: 2, flip_x: true, ..Tile::default() }).unwrap(), "WB");
    assert_eq!(tile(Tile { index: 2, flip_diagonal: true, ..Tile::default() }).unwrap(), "B.");
    assert_eq!(tile(Tile::default()), None);
}

#[test]
fn a_tileset_from_before_the_empty_tile_gains_one() {
    let sprite = File::rgba(3, 1)
        .frame([
            tileset(0, 2, 2, [1, 1], &pixels("R G")),
            LayerChunk::tilemap(0).named("Ground"),
            tilemap_cel(0, [3, 1], 32, TILE_MASKS, bytes![[0, u32::MAX, 1]]),
        ])
        .read();
    assert_eq!((shown(&sprite, 0).as_str(), sprite.tilesets[0].tile_count), ("R.G", 3));
}

#[test]
fn an_external_tileset_is_named_and_draws_nothing() {
    let sprite = File::rgba(1, 1)
        .frame([
            chunk(0x2008, bytes![1u32, [0u8; 8], 5u32, 1u8, [0u8; 7], "cave.aseprite"]),
            chunk(0x2023, bytes![0u32, 5u32, 9u32, [1u16, 1], 1i16, [0u8; 14], "Cave", 5u32, 2u32]),
            LayerChunk::tilemap(0).named("Ground"),
            tilemap_cel(0, [1, 1], 32, TILE_MASKS, bytes![1u32]),
        ])
        .read();
    assert_eq!(sprite.tilesets[0].external, Some(ExternalTileset { file: "cave.aseprite".into(), id: 2 }));
    assert_eq!(shown(&sprite, 0), ".");
    assert_eq!(saved(&sprite), sprite);
}

#[test]
fn user_data_after_a_tileset_is_its_own_and_then_each_tiles() {
    let tiles = tileset(0, EMBEDDED, 3, [1, 1], &pixels(". R G"));
    let sprite = File::rgba(1, 1).frame([tiles, text("cave"), text(""), text("lava"), text("")]).read();
    let tileset = &sprite.tilesets[0];
    assert_eq!(tileset.user_data.text, "cave");
    assert_eq!(tileset.tile_user_data.iter().map(|data| &data.text).collect::<Vec<_>>(), ["", "lava"]);
    assert_eq!(saved(&sprite), sprite);
}
