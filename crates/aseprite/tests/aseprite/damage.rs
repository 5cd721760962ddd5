//! Files that are cut off, lie or ask for too much, and sprites that contradict themselves.

use playfield_aseprite::limits::{MAX_GROUP_DEPTH, MAX_PROPERTY_DEPTH};
use playfield_aseprite::{Aseprite, Cel, Error, Image, Layer, LayerKind, Tile, TileGrid, Tileset};

use crate::draw::{RED, flipbook, image, pixels, shown};
use crate::file::{
    Chunk, EMBEDDED, File, LayerChunk, TILE_MASKS, bytes, cel, cel_chunk, chunk, layer, link, palette,
    properties, tags, text, tilemap_cel, tileset, zlib,
};

fn some_of_everything() -> Vec<u8> {
    let first = [
        palette(1, 0, &[RED]),
        properties(1, bytes![0u32, 1u32, "list", 0x11u16, 1u32, 0x03u16, 5u8]),
        tileset(0, EMBEDDED, 2, [1, 1], &pixels(". G")),
        tags(&[("run", [0, 1], 2, 0)]),
        layer("Ink"),
        LayerChunk::tilemap(0).named("Ground"),
        chunk(0x2022, bytes![1u32, 0u32, 0u32, "hit", [0, 0, 0, 1, 1]]),
        cel(0, [2, 1], &pixels("RB")),
        tilemap_cel(1, [1, 1], 32, TILE_MASKS, bytes![1u32]),
    ];
    File::rgba(2, 1).frame(first).frame([link(0, 0), text("step")]).bytes()
}

fn error_in(chunks: impl IntoIterator<Item = Chunk>) -> Error {
    File::rgba(1, 1).frame(chunks).error()
}

#[test]
fn a_file_cut_off_anywhere_is_an_error_that_says_where() {
    let file = some_of_everything();
    assert_eq!(shown(&Aseprite::parse(&file).unwrap(), 0), "GB");
    for length in 0..file.len() {
        let error = Aseprite::parse(&file[..length]).unwrap_err();
        assert_eq!(error.to_string(), format!("the file is cut off at byte {length}"));
    }
}

#[test]
fn any_one_damaged_byte_gives_an_error_with_its_place_or_a_usable_sprite() {
    let file = some_of_everything();
    for (index, flip) in (0..file.len()).flat_map(|index| [(index, 0x01), (index, 0x80), (index, 0xff)]) {
        let mut damaged = file.clone();
        damaged[index] ^= flip;
        match Aseprite::parse(&damaged) {
            Ok(sprite) => assert_eq!(sprite.render(0, None).width, sprite.width),
            Err(error) => assert!(error.to_string().contains("at byte"), "{error}"),
        }
    }
}

#[test]
fn a_bad_header_is_named() {
    let file = File::rgba(1, 1).frame([]);
    assert_eq!(Aseprite::parse(b"\x89PNG\r\n\x1a\n"), Err(Error::NotAseprite));
    assert_eq!(File::rgba(1, 1).error().to_string(), "the sprite has no frames (at byte 8)");
    assert!(File { depth: 24, ..file.clone() }.error().to_string().contains("depth of 24 bits"));
    assert!(!File { size: [0, 1], ..file.clone() }.error().is_limit());
    assert!(File { size: [16385, 1], ..file.clone() }.error().is_limit());
    assert!(File { size: [16384, 16384], ..file }.error().is_limit());
}

#[test]
fn a_contradiction_is_named() {
    let dot = || cel(0, [1, 1], &pixels("R"));
    let cases = [
        (vec![dot()], "layer 0, which does not exist"),
        (vec![layer("Ink"), dot(), dot()], "two cels in frame 0"),
        (vec![layer("Ink"), link(0, 0)], "links to frame 0"),
        (vec![LayerChunk::group().named("Arm"), dot()], "\"Arm\" cannot hold a cel"),
        (vec![LayerChunk::tilemap(4).named("Ground")], "tileset 4, which is missing"),
        (vec![LayerChunk { blend_mode: 19, ..LayerChunk::image() }.named("Ink")], "unknown blend mode 19"),
        (vec![bytes![0u32, 0x2004u16]], "a chunk of 0 bytes"),
        (vec![bytes![900u32, 0x2004u16]], "the frame is cut off"),
    ];
    for (chunks, cause) in cases {
        let error = error_in(chunks);
        assert!(error.to_string().contains(cause) && !error.is_limit(), "{error}");
    }
}

#[test]
fn pixels_must_unpack_to_exactly_their_size_and_checksum() {
    let mut wrong_sum = zlib(&pixels("RG"));
    *wrong_sum.last_mut().unwrap() ^= 1;
    let cels = [
        cel(0, [2, 1], &pixels("R")),
        cel(0, [2, 1], &vec![0; 1 << 20]),
        cel(0, [16384, 16384], &pixels("R")),
        cel_chunk(0, [0, 0], 0, 2, bytes![[2u16, 1], wrong_sum]),
    ];
    for cel in cels {
        assert!(error_in([layer("Ink"), cel]).to_string().contains("does not unpack"));
    }
}

#[test]
fn counts_that_lie_run_into_the_end_of_their_chunk() {
    let chunks = [
        chunk(0x2022, bytes![u32::MAX, 0u32, 0u32, "hit"]),
        chunk(0x2018, bytes![u16::MAX, [0u8; 8]]),
        chunk(0x2008, bytes![u32::MAX, [0u8; 8]]),
        chunk(0x2019, bytes![1u32, 0u32, u32::MAX, [0u8; 8]]),
        properties(u32::MAX, Vec::new()),
        properties(1, bytes![0u32, 1u32, "list", 0x11u16, u32::MAX, 0x01u16]),
    ];
    for chunk in chunks {
        assert!(matches!(error_in([chunk]), Error::Truncated { part: "chunk", .. }));
    }
}

#[test]
fn too_much_to_unpack_is_refused_before_unpacking() {
    let bomb = cel_chunk(0, [0, 0], 0, 2, bytes![[16384u16, 16384], vec![0u8; 2 << 20]]);
    assert!(error_in([layer("Ink"), bomb]).is_limit());
    assert!(error_in([palette(u32::MAX, 0, &[RED])]).is_limit());
    assert!(error_in([tileset(0, 4, u32::MAX, [1, 1], &[])]).is_limit());
}

#[test]
fn nesting_is_read_up_to_its_limit_and_refused_past_it() {
    let groups =
        |depth: usize| (0..=depth as u16).map(|level| LayerChunk { level, ..LayerChunk::group() }.named("G"));
    assert_eq!(File::rgba(1, 1).frame(groups(MAX_GROUP_DEPTH)).read().layers.len(), MAX_GROUP_DEPTH + 1);
    assert!(error_in(groups(MAX_GROUP_DEPTH + 1)).is_limit());

    let maps = |depth| properties(1, bytes![0u32, bytes![1u32, "in", 0x12u16].repeat(depth), 0u32]);
    assert!(!File::rgba(1, 1).frame([maps(MAX_PROPERTY_DEPTH)]).read().user_data.is_empty());
    assert!(error_in([maps(50_000)]).is_limit());
}

#[test]
fn thousands_of_links_to_a_large_cel_cost_nothing_until_a_sheet_is_asked_for() {
    let first = File::rgba(1024, 1024).frame([layer("Ink"), cel(0, [1024, 1024], &vec![255; 4 << 20])]);
    let sprite = (1..5000).fold(first, |file, _| file.frame([link(0, 0)])).read();
    assert_eq!(sprite.render(4999, None).pixel(1023, 1023), Some([255; 4]));
    assert!(sprite.render_sheet(None).unwrap_err().is_limit());
}

#[test]
fn a_few_tiles_cannot_stand_for_endless_drawing() {
    let tiled = |side: u16, layers: u16, frames: usize| {
        let tiles = tileset(0, EMBEDDED, 1, [256, 256], &vec![0; 4 << 16]);
        let cel = |layer| tilemap_cel(layer, [32, 32], 8, TILE_MASKS, vec![0; 1024]);
        let chunks = (0..layers).flat_map(|layer| [LayerChunk::tilemap(0).named("Ground"), cel(layer)]);
        let first = File::rgba(side, side).frame(std::iter::once(tiles).chain(chunks));
        (1..frames).fold(first, |file, _| file.frame((0..layers).map(|layer| link(layer, 0))))
    };
    assert!(tiled(8192, 9, 1).error().is_limit());
    assert!(tiled(1024, 100, 36).read().render_sheet(None).unwrap_err().is_limit());
}

#[test]
fn a_sprite_built_wrongly_by_hand_draws_what_makes_sense() {
    let mut sprite = flipbook(&["RG"]);
    let grid = |width, count| TileGrid {
        width,
        height: 1,
        tiles: vec![Tile { index: 1, ..Tile::default() }; count],
    };
    let tilemap =
        |tileset| Layer { kind: LayerKind::Tilemap { tileset }, parent: Some(1), ..Layer::default() };
    sprite.group_blending = true;
    sprite.layers.extend([tilemap(0), tilemap(1), tilemap(2)]);
    sprite.tilesets = vec![
        Tileset { tile_width: u32::MAX, tile_height: u32::MAX, ..Tileset::default() },
        Tileset::default(),
    ];
    sprite.frames[0].cels.extend([
        Cel::new(99, image("B")),
        Cel::new(0, Image { width: 9, ..image("B") }),
        Cel { x: i32::MAX, y: i32::MIN, z_index: i32::MAX, ..Cel::new(0, image("B")) },
        Cel::new(1, grid(2, 1)),
    ]);
    sprite.frames[0].cels.extend((0..4).map(|layer| Cel::new(layer, grid(2, 2))));
    assert_eq!(shown(&sprite, 0), "RG");
    assert_eq!(sprite.render(0, Some(&[77])), image(".."));
    assert_eq!(sprite.layer_path(77), "");
    assert_eq!(Aseprite { width: u32::MAX, ..sprite.clone() }.render(0, None), Image::default());
    assert!(Aseprite { width: 0, ..sprite }.render_sheet(None).unwrap().pixels.is_empty());
}
