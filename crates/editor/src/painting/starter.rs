//! A tileset to begin with, for a project that has none. It is an Aseprite file like any other.

use glam::UVec2;
use playfield_aseprite::{Aseprite, Cel, Frame, Layer, LayerKind, TileGrid, Tileset, UserData};

use super::stamp::upright;

const SIDE: u32 = 16;
const LAST: u32 = SIDE - 1;
const CLEAR: u32 = 0;

/// A tile's colour at a place in it, as `0xRRGGBBAA`.
type Drawing = Box<dyn Fn(u32, u32) -> u32>;

/// An empty layer, `Ground`, as large as the game's view, and a hidden one that lays the tiles out.
pub fn starter_tileset(view: UVec2) -> Aseprite {
    // Down and across, each of the four is a start, a middle, an end, or alone.
    let joins = [(false, true), (true, true), (true, false), (false, false)];
    let ground = joins
        .into_iter()
        .flat_map(|(north, south)| joins.map(|(west, east)| ground([north, east, south, west])));
    let others: [(&str, Drawing); 4] = [
        ("solid", Box::new(bricks)),
        ("collision=one-way", Box::new(plank)),
        ("area=Spikes", Box::new(spikes)),
        ("area=Water", Box::new(water)),
    ];
    let empty: (String, Drawing) = (String::new(), Box::new(|_, _| CLEAR));
    let tiles =
        Vec::from_iter([empty].into_iter().chain(ground).chain(others.map(|(notes, it)| (notes.into(), it))));
    let pixels =
        tiles.iter().flat_map(|(_, drawing)| (0..SIDE * SIDE).map(|at| drawing(at % SIDE, at / SIDE)));
    let tileset = Tileset {
        name: "Starter".into(),
        tile_width: SIDE,
        tile_height: SIDE,
        tile_count: tiles.len() as u32,
        base_index: 1,
        pixels: pixels.flat_map(u32::to_be_bytes).collect(),
        tile_user_data: tiles
            .iter()
            .map(|(text, _)| UserData { text: text.clone(), ..UserData::default() })
            .collect(),
        ..Tileset::default()
    };
    let laid_out =
        (0..4).flat_map(|row| [1, 2, 3, 4].map(|column| row * 4 + column).into_iter().chain([17 + row]));
    let sheet = TileGrid { width: 5, height: 4, tiles: laid_out.map(upright).collect() };
    let layer =
        |name, visible| Layer { kind: LayerKind::Tilemap { tileset: 0 }, visible, ..Layer::new(name) };
    let canvas = view.clamp(UVec2::splat(SIDE * 5), UVec2::splat(4096));
    Aseprite {
        tilesets: vec![tileset],
        layers: vec![layer("Ground", true), layer("Palette", false)],
        frames: vec![Frame { cels: vec![Cel::new(1, sheet)], ..Frame::default() }],
        ..Aseprite::new(canvas.x, canvas.y)
    }
}

fn ground(joins @ [north, east, south, west]: [bool; 4]) -> (String, Drawing) {
    let mask: u8 = joins.into_iter().zip([1, 4, 16, 64]).map(|(joins, bit)| u8::from(joins) * bit).sum();
    let drawing = move |x: u32, y: u32| {
        let gap = |joins, distance| if joins { SIDE } else { distance };
        let (top, bottom, side) =
            (gap(north, y), gap(south, LAST - y), gap(west, x).min(gap(east, LAST - x)));
        match (top, bottom.min(side)) {
            _ if top.min(bottom) + side < 2 => CLEAR,
            (0..2, _) => 0x8fd65cff,
            _ if top < 4 + (x * 7 / 3) % 2 => 0x4fa34aff,
            (_, 0) => 0x4a2f26ff,
            _ if top == 4 + (x * 7 / 3) % 2 || (x * 7 + y * y * 3) % 29 == 5 => 0x66422fff,
            _ if (x * x * 5 + y * 11) % 37 == 3 => 0x9c7048ff,
            _ => 0x82583aff,
        }
    };
    (format!("solid; terrain=Ground; mask={mask}"), Box::new(drawing))
}

fn bricks(x: u32, y: u32) -> u32 {
    match ((x + y / 4 * 4) % 8, y % 4) {
        (7, _) | (_, 3) => 0x474d63ff,
        (_, 0) => 0x99a1b8ff,
        _ => 0x7a829cff,
    }
}

fn plank(x: u32, y: u32) -> u32 {
    match (x, y) {
        (_, 5..) => CLEAR,
        (LAST, _) | (_, 4) | (2 | 12, 2) => 0x7a4f2bff,
        (_, 0) => 0xe8bd78ff,
        _ => 0xc7924fff,
    }
}

fn spikes(x: u32, y: u32) -> u32 {
    let from_middle = (x % 8 * 2).abs_diff(7) / 2;
    match y.checked_sub(8) {
        Some(depth) if from_middle <= depth / 2 => [0xe8ecf5ff, 0xa3abc2ff][(x % 8 / 4) as usize],
        _ => CLEAR,
    }
}

fn water(x: u32, y: u32) -> u32 {
    if y % 8 == 2 && (x + y) % SIDE < 4 { 0x9fd8ffd0 } else { 0x3d8be0b0 }
}
