use crate::draw::{BLUE, GREEN, RED, WHITE, saved, shown};
use crate::file::{File, LayerChunk, bytes, cel, chunk, layer, link, palette};

#[test]
fn grayscale_pixels_become_rgba() {
    let sprite =
        File { depth: 16, ..File::rgba(1, 1) }.frame([layer("Ink"), cel(0, [1, 1], &[90, 200])]).read();
    assert_eq!(sprite.render(0, None).pixels, [90, 90, 90, 200]);
}

#[test]
fn an_old_palette_supplies_the_colours_and_a_count_of_zero_means_256() {
    let mut colors = vec![0; 256 * 3];
    colors[255 * 3] = 255;
    let old = chunk(0x0004, bytes![1u16, 0u8, 0u8, colors]);
    let sprite = File::indexed(1, 0).frame([old, layer("Ink"), cel(0, [1, 1], &[255])]).read();
    assert_eq!((sprite.palette.len(), shown(&sprite, 0).as_str()), (256, "R"));
}

#[test]
fn six_bit_palettes_are_widened_and_their_packets_skip_entries() {
    let old = chunk(0x0011, bytes![2u16, [1u8, 1, 63, 0, 0], [1u8, 1, 0, 63, 0]]);
    let sprite = File::indexed(2, 0).frame([old, layer("Ink"), cel(0, [2, 1], &[1, 3])]).read();
    assert_eq!(shown(&sprite, 0), "RG");
}

#[test]
fn the_new_palette_wins_over_the_old_in_either_order() {
    let (old, new) = (chunk(0x0004, bytes![1u16, 0u8, 2u8, [9u8; 6]]), palette(1, 0, &[GREEN]));
    for chunks in [[old.clone(), new.clone()], [new, old]] {
        assert_eq!(File::indexed(1, 0).frame(chunks).read().palette, [GREEN]);
    }
}

#[test]
fn named_colours_are_read_past_their_names() {
    let named = chunk(0x2019, bytes![2u32, 0u32, 1u32, [0u8; 8], 1u16, RED, "blood", 0u16, BLUE]);
    assert_eq!(File::rgba(1, 1).frame([named]).read().palette, [RED, BLUE]);
}

#[test]
fn the_transparent_index_is_see_through_except_on_the_background() {
    let on = |layer| {
        File::indexed(3, 1).frame([palette(2, 0, &[RED, GREEN]), layer, cel(0, [3, 1], &[0, 1, 0])]).read()
    };
    let background = on(LayerChunk { flags: 1 | 8, ..LayerChunk::image() }.named("Background"));
    assert_eq!(shown(&on(layer("Ink")), 0), "R.R");
    assert_eq!(shown(&background, 0), "RGR");
    assert_eq!(saved(&background), background);
}

#[test]
fn an_index_past_the_palette_is_clear() {
    let sprite = File::indexed(2, 0)
        .frame([palette(2, 0, &[WHITE, RED]), layer("Ink"), cel(0, [2, 1], &[1, 77])])
        .read();
    assert_eq!(shown(&sprite, 0), "R.");
}

#[test]
fn a_palette_change_recolours_linked_cels_from_its_frame_on() {
    let sprite = File::indexed(2, 0)
        .frame([palette(3, 0, &[WHITE, RED, GREEN]), layer("Water"), cel(0, [2, 1], &[1, 2])])
        .frame([link(0, 0), palette(3, 2, &[BLUE])])
        .frame([link(0, 0)])
        .read();
    assert_eq!([0, 1, 2].map(|frame| shown(&sprite, frame)), ["RG", "RB", "RB"]);
    assert_eq!(sprite.palette, [WHITE, RED, GREEN]);
    assert_eq!(sprite.palette_at(2), [WHITE, RED, BLUE]);
    assert_eq!(saved(&sprite), sprite);
}
