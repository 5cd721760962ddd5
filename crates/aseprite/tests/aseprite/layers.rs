use std::sync::Arc;

use playfield_aseprite::{Aseprite, CelContent, LayerKind};

use crate::draw::{pixels, show, shown};
use crate::file::{
    Chunk, EMBEDDED, File, LayerChunk, bytes, cel, cel_chunk, chunk, layer, link, tileset, zlib,
};

fn row(layer: u16, letters: &str) -> Chunk {
    raised(layer, letters, 0)
}

fn raised(layer: u16, letters: &str, z_index: i16) -> Chunk {
    cel_chunk(layer, [0, 0], z_index, 2, bytes![[letters.len() as u16, 1], zlib(&pixels(letters))])
}

fn inner(level: u16) -> LayerChunk {
    LayerChunk { level, ..LayerChunk::image() }
}

#[test]
fn only_the_part_of_a_cel_on_the_canvas_is_drawn() {
    let at = |position| cel_chunk(0, position, 0, 2, bytes![[2u16, 2], zlib(&pixels("RG BW"))]);
    let sprite = File::rgba(2, 2)
        .frame([layer("Ink"), at([-1, -1])])
        .frame([at([1, 1])])
        .frame([at([-9, 30000])])
        .read();
    assert_eq!([0, 1, 2].map(|frame| shown(&sprite, frame)), ["W. ..", ".. .R", ".. .."]);
}

#[test]
fn uncompressed_cels_empty_cels_and_unknown_chunks_are_no_obstacle() {
    let raw = cel_chunk(0, [0, 0], 0, 0, bytes![[2u16, 1], pixels("RG")]);
    let chunks = [layer("Raw"), layer("Empty"), chunk(0x7777, vec![1, 2, 3]), raw, cel(1, [0, 0], &[])];
    let sprite = File::rgba(2, 1).frame(chunks).frame([link(1, 0)]).read();
    assert_eq!([shown(&sprite, 0), shown(&sprite, 1)], ["RG", ".."]);
}

#[test]
fn a_linked_cel_shares_the_pixels_of_the_frame_it_points_to() {
    let file = File::rgba(1, 1).frame([layer("Ink"), row(0, "R")]).frame([row(0, "G")]);
    let sprite = file.frame([link(0, 1)]).frame([link(0, 2)]).read();
    assert_eq!([0, 1, 2, 3].map(|frame| shown(&sprite, frame)), ["R", "G", "G", "G"]);
    let contents = (&sprite.frames[1].cels[0].content, &sprite.frames[3].cels[0].content);
    assert!(matches!(contents, (CelContent::Image(a), CelContent::Image(b)) if Arc::ptr_eq(a, b)));
}

/// Each layer paints its own column.
fn partly_hidden() -> Aseprite {
    let layers = [
        LayerChunk { flags: 0, ..LayerChunk::image() }.named("Sketch"),
        LayerChunk::group().named("Hero"),
        inner(1).named("Body"),
        LayerChunk { flags: 0, ..inner(1) }.named("Hat"),
        LayerChunk { flags: 0, ..LayerChunk::group() }.named("Ghost"),
        inner(1).named("Body"),
        LayerChunk { flags: 1 | 64, ..LayerChunk::image() }.named("Photo"),
    ];
    let cels = [row(0, "R"), row(2, ".G"), row(3, "..B"), row(5, "...W"), row(6, "....R")];
    File::rgba(5, 1).frame(layers.into_iter().chain(cels)).read()
}

#[test]
fn hidden_layers_hidden_groups_and_reference_layers_are_left_out() {
    assert_eq!(shown(&partly_hidden(), 0), ".G...");
}

#[test]
fn layers_are_picked_by_name_or_path_and_then_drawn_even_when_hidden() {
    let sprite = partly_hidden();
    let only = |name| show(&sprite.render(0, Some(&sprite.layers_named(name))));
    assert_eq!(only("Sketch"), "R....");
    assert_eq!(only("Body"), ".G.W.");
    assert_eq!(only("Ghost/Body"), "...W.");
    assert_eq!(only("Hero/Hat"), "..B..");
    assert_eq!(only("Hero"), ".G...", "a group does not bring what is hidden within it");
    assert_eq!(only("Ghost"), "...W.");
    assert_eq!(only("Photo"), ".....");
    assert_eq!(sprite.layer_path(5), "Ghost/Body");
    for unknown in ["", "Cape", "ost/Body", "/Body", "Ghost/Hat"] {
        assert!(sprite.layers_named(unknown).is_empty(), "{unknown}");
    }
}

#[test]
fn a_z_index_moves_a_cel_among_the_layers_and_the_lower_one_loses_a_tie() {
    let layers = [layer("Low"), LayerChunk::group().named("Group"), inner(1).named("High")];
    let mut file = File::rgba(1, 1).frame(layers);
    for (low, high) in [(1, 0), (2, 0), (0, -2), (3, 0), (3, 2)] {
        file = file.frame([raised(0, "R", low), raised(2, "G", high)]);
    }
    let sprite = file.read();
    assert_eq!([1, 2, 3, 4, 5].map(|frame| shown(&sprite, frame)), ["G", "R", "R", "R", "G"]);
}

#[test]
fn no_z_index_goes_behind_the_background() {
    let background = LayerChunk { flags: 1 | 8, ..LayerChunk::image() }.named("Background");
    let sprite = File::rgba(2, 1).frame([background, layer("Ink"), row(0, "RR"), raised(1, "G", -5)]).read();
    assert_eq!(shown(&sprite, 0), "GR");
}

#[test]
fn layer_opacity_counts_only_when_the_header_says_it_is_valid() {
    let file =
        File::rgba(1, 1).frame([LayerChunk { opacity: 51, ..LayerChunk::image() }.named("Ink"), row(0, "R")]);
    assert_eq!(file.read().render(0, None).pixels, [255, 0, 0, 51]);
    assert_eq!(shown(&File { flags: 0, ..file }.read(), 0), "R");
}

#[test]
fn a_group_is_blended_as_one_picture_only_when_the_header_asks() {
    let multiply = LayerChunk { blend_mode: 1, opacity: 128, ..LayerChunk::group() };
    let layers = [layer("Paper"), multiply.named("Group"), inner(1).named("Under"), inner(1).named("Over")];
    let file = File::rgba(2, 1).frame(layers.into_iter().chain([row(0, "WW"), row(2, "RR"), row(3, ".G")]));
    assert_eq!(shown(&file.read(), 0), "RG");
    let apart = File { flags: 1 | 2, ..file }.read();
    assert_eq!(apart.render(0, None).pixels, [255, 127, 127, 255, 127, 255, 127, 255]);
}

#[test]
fn a_z_index_stays_within_a_group_that_is_blended_apart() {
    let layers = [LayerChunk::group().named("Group"), inner(1).named("A"), inner(1).named("B"), layer("Top")];
    let file =
        File::rgba(2, 1).frame(layers.into_iter().chain([raised(1, "RR", 9), row(2, "GG"), row(3, "B")]));
    assert_eq!(shown(&file.read(), 0), "RR");
    assert_eq!(shown(&File { flags: 1 | 2, ..file }.read(), 0), "BR");
}

#[test]
fn layer_ids_come_after_the_tileset_index() {
    let image = LayerChunk { tail: vec![7; 16], ..LayerChunk::image() }.named("Ink");
    let tilemap = LayerChunk { tail: bytes![0u32, [9u8; 16]], ..LayerChunk::tilemap(0) }.named("Ground");
    let tileset = tileset(0, EMBEDDED, 1, [1, 1], &pixels("."));
    let sprite = File { flags: 1 | 4, ..File::rgba(1, 1) }.frame([tileset, image, tilemap]).read();
    assert_eq!([sprite.layers[0].uuid, sprite.layers[1].uuid], [Some([7; 16]), Some([9; 16])]);
    assert_eq!(sprite.layers[1].kind, LayerKind::Tilemap { tileset: 0 });
}

#[test]
fn a_layer_in_a_hidden_group_is_not_shown_and_still_has_its_cel() {
    let mut sprite = File::rgba(1, 1).frame([layer("Group"), layer("Ink"), row(1, "R")]).read();
    (sprite.layers[0].kind, sprite.layers[1].parent) = (LayerKind::Group, Some(0));
    assert!(sprite.is_layer_shown(1) && !sprite.is_layer_shown(2));
    sprite.layers[0].visible = false;
    assert!(!sprite.is_layer_shown(1));
    let has_cel = [(0, 1), (0, 0), (1, 1)].map(|(frame, layer)| sprite.cel(frame, layer).is_some());
    assert_eq!(has_cel, [true, false, false]);
}
